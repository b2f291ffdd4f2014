//! The review's controls, and what it has to say.

use bevy::prelude::*;
use solitaire_core::{
    Position, SharedGame, Solvable,
    review::{BetterMove, Cause, Finding},
};

use super::{Control, OpenReview, Playback, timeline::timeline};
use crate::{
    common::words::Words,
    contract::{Chord, CopyRequestEvent, Par, ParResource},
    kit::{
        art::{COACH_ASPECT, Picture},
        text::Strings,
        theme::Colour,
        ui::{
            AccessLabel, AccessRole, ControlAction, ControlStyle, Page, Shortcut, button, column,
            figure, picture, row, step_button, styled, wrapping,
        },
    },
};

pub fn page(open_review: Res<OpenReview>, pars: Option<Res<ParResource>>, words: Words) -> Page {
    let Some(playback) = &open_review.0 else {
        return Page { title: words.get("review-open"), width: 0.0, body: vec![], footer: vec![] };
    };
    let SharedGame { deal, game } = &playback.shared;
    let order =
        |id, control| button(ControlStyle::Plain, words.get(id), ControlAction::send(control));
    let step = |face: &str, id, position: Option<usize>| {
        let position = position.filter(|&position| position <= playback.length());
        step_button(
            face.into(),
            position.map(|position| ControlAction::send(Control::Seek(position))),
        )
        .with(AccessLabel::name(words.get(id)))
    };
    let play = order(
        if playback.next_step.is_some() { "review-pause" } else { "review-play" },
        Control::PlayOrPause,
    );
    let play = play
        .style(|node| (node.min_width, node.justify_content) = (px(76), JustifyContent::Center));
    let last_move = playback
        .position
        .checked_sub(1)
        .map(|index| words.move_to_make(&game.position(index), game.moves()[index]));
    let count = format!("{} / {}", playback.position, playback.length());
    let access_label = AccessLabel::name(format!("{count}. {}", last_move.unwrap_or_default()));
    let transport = wrapping(
        6.0,
        [
            timeline(playback).with(AccessLabel::name(words.get("review-timeline"))),
            figure(count, 14.0, Colour::Muted)
                .with((AccessRole::Status, access_label))
                .style(|node| node.min_width = px(68)),
            row(
                6.0,
                [
                    step("←", "review-back", playback.position.checked_sub(1)),
                    play,
                    step("→", "review-forward", Some(playback.position + 1)),
                ],
            ),
        ],
    );

    let turn = playback.missed().map(|(position, _)| order("review-turn", Control::Seek(position)));
    let unfinished = !game.position(playback.position).is_won();
    let copy = ControlAction::send(CopyRequestEvent(SharedGame::game_line(*deal, game)));
    let copy = button(ControlStyle::Plain, words.get("review-copy"), copy)
        .with(Shortcut(Chord::command('c')));
    let lines = finding_in_words(playback, &words).into_iter();
    let sentences: Vec<String> = lines.clone().map(|(line, _)| line).collect();
    let finding = column(0.0, lines.map(|(line, colour)| styled(line, 14.0, 500, colour)))
        .with((AccessRole::Status, AccessLabel::name(sentences.join(" "))));
    let portrait = picture(Picture::Coach, Vec2::new(1.0, COACH_ASPECT) * 46.0);
    let finding = row(12.0, [portrait, finding.grow()]);
    let findings = wrapping(6.0, [finding.grow().style(|node| node.flex_basis = px(340))])
        .holding(turn)
        .holding(unfinished.then(|| order("review-try", Control::TryFromHere)))
        .holding([copy]);

    let about =
        [("deal", deal.get().into()), ("rules", words.rules(game.board().variant_rules()).into())];
    let mut title = words.with("review-title", about);
    if let Some(Par::Moves(par)) = pars.map(|pars| pars.of(game)) {
        let moves = [("count", playback.length().into()), ("par", par.into())];
        title = format!("{title} · {}", words.with("review-par", moves));
    }
    Page { title, width: 0.0, body: vec![column(6.0, [transport, findings])], footer: vec![] }
}

/// What the coach makes of the game, as lines with their colours.
fn finding_in_words(playback: &Playback, strings: &Strings) -> Vec<(String, Colour)> {
    let plain = |line| vec![(line, Colour::Text)];
    let Some(review) = &playback.worker.review else {
        return plain(
            strings.with("review-analysing", [("number", playback.worker.percent.into())]),
        );
    };
    let board = |position| playback.shared.game.position(position);
    let better = |id, position, better: BetterMove| {
        let mv = match better.draws_toward {
            Some(card) => strings.with("move-draw-toward", [("card", strings.card(card).into())]),
            None => strings.move_to_make(&board(position), better.hint.mv),
        };
        let line = strings.with(id, [("better", mv.into())]);
        let reason = better.draws_toward.is_none().then(|| strings.reason(better.hint.reason));
        (reason.map_or(line.clone(), |reason| format!("{line} {reason}")), Colour::Good)
    };
    match &review.finding {
        Finding::Lost(turn) => {
            let played = [
                ("number", (turn.position + 1).into()),
                ("played", strings.move_to_make(&board(turn.position), turn.played).into()),
            ];
            let odds = [("played", turn.odds.played.into()), ("better", turn.odds.better.into())];
            let cause = match turn.cause {
                Cause::Foreseeable if board(turn.position).unseen_count() == 0 => {
                    strings.get("review-in-sight")
                }
                Cause::Foreseeable => strings.with("review-foreseeable", odds),
                Cause::Overlooked => strings.get("review-overlooked"),
                Cause::BadLuck => strings.get("review-bad-luck"),
            };
            vec![
                (strings.with("review-lost", played), Colour::Bad),
                better("review-better", turn.position, turn.better),
                (cause, Colour::Text),
            ]
        }
        Finding::StillWinnable(next) => {
            vec![better("review-still-winnable", playback.length(), *next)]
        }
        Finding::Won => plain(strings.get("review-won")),
        Finding::NeverWinnable => plain(strings.get("rewind-neverwinnable")),
        Finding::Undecided => plain(match review.last_winnable {
            Some(last) => strings.with("review-undecided-after", [("number", last.into())]),
            None => strings.get("review-undecided"),
        }),
    }
}
