//! The review's controls, and what it has to say.

use bevy::prelude::*;
use solitaire_core::{
    SharedGame,
    review::{Cause, Finding},
};

use super::{Control, Viewer, Viewing, timeline::timeline};
use crate::{
    contract::*,
    kit::{keymap::Chord, text::Strings, theme::Colour, ui::*},
};

pub fn page(viewer: Res<Viewer>, words: Words) -> Page {
    let Some(viewing) = &viewer.0 else {
        return Page { title: words.get("review-open"), width: 0.0, body: vec![], footer: vec![] };
    };
    let SharedGame { deal, game } = &viewing.shared;
    let order = |id, control| button(Look::Plain, words.get(id), Act::send(control));
    let step = |face: &str, id, position: Option<usize>| {
        let position = position.filter(|&position| position <= viewing.length());
        step_button(face.into(), position.map(|position| Act::send(Control::Seek(position))))
            .with(Spoken::name(words.get(id)))
    };
    let play = order(
        if viewing.next_step.is_some() { "review-pause" } else { "review-play" },
        Control::PlayOrPause,
    );
    let play = play
        .style(|node| (node.min_width, node.justify_content) = (px(76), JustifyContent::Center));
    let last_move = viewing
        .position
        .checked_sub(1)
        .map(|index| words.move_to_make(&game.position(index), game.moves()[index]));
    let count = format!("{} / {}", viewing.position, viewing.length());
    let spoken = Spoken::name(format!("{count}. {}", last_move.unwrap_or_default()));
    let transport = wrapping(
        6.0,
        [
            timeline(viewing).with(Spoken::name(words.get("review-timeline"))),
            figure(count, 14.0, Colour::Muted)
                .with((Meaning::Status, spoken))
                .style(|node| node.min_width = px(68)),
            row(
                6.0,
                [
                    step("←", "review-back", viewing.position.checked_sub(1)),
                    play,
                    step("→", "review-forward", Some(viewing.position + 1)),
                ],
            ),
        ],
    );

    let turn = viewing.missed().map(|(position, _)| order("review-turn", Control::Seek(position)));
    let unfinished = !game.position(viewing.position).is_won();
    let copy = Act::send(CopyRequestEvent(SharedGame::game_line(*deal, game)));
    let copy =
        button(Look::Plain, words.get("review-copy"), copy).with(Shortcut(Chord::command('c')));
    let story = styled(story(viewing, &words), 14.0, 400, Colour::Ink).with(Meaning::Status);
    let findings = wrapping(6.0, [story.grow().style(|node| node.flex_basis = px(300))])
        .holding(turn)
        .holding(unfinished.then(|| order("review-try", Control::TryFromHere)))
        .holding([copy]);

    let about = [("deal", deal.get().into()), ("rules", words.rules(game.board().rules()).into())];
    Page {
        title: words.with("review-title", about),
        width: 0.0,
        body: vec![column(6.0, [transport, findings])],
        footer: vec![],
    }
}

fn story(viewing: &Viewing, strings: &Strings) -> String {
    let Some(review) = &viewing.analyst.review else {
        return strings.with("review-analysing", [("number", viewing.analyst.percent.into())]);
    };
    let advice =
        |position, mv| strings.move_to_make(&viewing.shared.game.position(position), mv).into();
    match (&review.finding, viewing.missed()) {
        (Finding::Lost(turn), _) => {
            let moves = [
                ("number", (turn.position + 1).into()),
                ("played", advice(turn.position, turn.played)),
                ("better", advice(turn.position, turn.better)),
            ];
            let odds = [("played", turn.odds.played.into()), ("better", turn.odds.better.into())];
            let cause = match turn.cause {
                Cause::Foreseeable => strings.with("review-foreseeable", odds),
                Cause::Overlooked => strings.get("review-overlooked"),
                Cause::BadLuck => strings.get("review-bad-luck"),
            };
            format!("{} {cause}", strings.with("review-lost", moves))
        }
        (_, Some((position, next))) => {
            strings.with("review-still-winnable", [("better", advice(position, next))])
        }
        (Finding::Won, _) => strings.get("review-won"),
        (Finding::NeverWinnable, _) => strings.get("rewind-neverwinnable"),
        _ => strings.get("review-undecided"),
    }
}
