//! The review's screen: the coach's finding beside the cards, and the controls under them.

use bevy::prelude::*;
use solitaire_core::SharedGame;

use super::{
    finding::finding,
    playback::{Control, OpenReview, Playback},
    timeline::{legend, marks, scale, timeline},
};
use crate::{
    common::{game_words::joined, words::Words},
    contract::{Chord, CopyRequestEvent, Par, ParResource, SettingsResource, ShowWinRequestEvent},
    kit::{
        art::Symbol,
        layout::{Layout, LayoutResource},
        text::Strings,
        theme::Colour,
        ui::{
            AccessLabel, AccessRole, ControlAction, ControlStyle, Element, Page, PageStyle,
            Shortcut, button, column, control, note, plaque, row, step_button, styled, tool_face,
        },
    },
};

/// The narrowest controls whose buttons have words.
const WITH_WORDS: f32 = 700.0;

pub fn page(
    open_review: Res<OpenReview>,
    pars: Option<Res<ParResource>>,
    settings: Res<SettingsResource>,
    layout: Res<LayoutResource>,
    words: Words,
) -> Page {
    let title = words.get("review-open");
    let Some(playback) = &open_review.0 else {
        return Page {
            style: PageStyle::Replay { tools: vec![], controls: row(0.0, []) },
            title,
            width: 0.0,
            body: vec![],
            footer: vec![],
        };
    };
    let SharedGame { deal, game } = &playback.shared;
    let order =
        |look, icon, id, control| button(look, icon, words.get(id), ControlAction::send(control));
    let is_unfinished = !game.position(playback.position).is_won();
    let buttons = [
        is_unfinished.then(|| {
            order(ControlStyle::Primary, Symbol::Restart, "review-try", Control::TryFromHere)
        }),
        playback.turning_point().map(|at| match at == playback.position {
            true => {
                let show = ControlAction::send(Control::TryFromHere).and(ShowWinRequestEvent);
                button(ControlStyle::Plain, Symbol::Play, words.get("review-show"), show)
            }
            false => order(ControlStyle::Plain, Symbol::Eye, "review-turn", Control::Seek(at)),
        }),
    ];
    let par = match pars.map(|pars| pars.of(game)) {
        Some(Par::Moves(par)) => Some(
            words.with("review-par", [("count", playback.length().into()), ("par", par.into())]),
        ),
        _ => None,
    };
    let rules = game.board().rules();
    let about = [
        Some(words.variant(rules.variant())),
        Some(words.deal(playback.shared.number())),
        words.options(rules),
        par,
    ];
    let body = vec![
        finding(playback, settings.deck, layout.table.max.x / layout.ui_scale > WITH_WORDS, &words),
        note(joined(about)),
    ];

    let copy = ControlAction::send(CopyRequestEvent(SharedGame::game_line(*deal, game)));
    let copy = button(ControlStyle::Plain, Symbol::Share, words.get("review-copy"), copy)
        .with(Shortcut(Chord::command('c')));
    Page {
        style: PageStyle::Replay {
            tools: vec![copy],
            controls: controls(playback, &layout, &words),
        },
        title,
        width: 0.0,
        body,
        footer: buttons.into_iter().flatten().collect(),
    }
}

fn controls(playback: &Playback, layout: &Layout, strings: &Strings) -> Element {
    let (game, position, last) = (&playback.shared.game, playback.position, playback.length());
    let has_words = layout.table.width() / layout.ui_scale >= WITH_WORDS;
    let step = |icon, id, to: Option<usize>| {
        let to = to.filter(|&to| to <= last && to != position);
        step_button(
            icon,
            strings.get(id),
            has_words,
            to.map(|to| ControlAction::send(Control::Seek(to))),
        )
    };
    let (icon, id) = if playback.next_step.is_some() {
        (Symbol::Pause, "review-pause")
    } else {
        (Symbol::Play, "review-play")
    };
    let play = control(
        ControlStyle::Chosen,
        ControlAction::send(Control::PlayOrPause),
        tool_face(icon, strings.get(id), has_words, Colour::DarkText),
    );
    let buttons = row(
        6.0,
        [
            step(Symbol::First, "review-first", Some(0)),
            step(Symbol::StepBack, "review-back", position.checked_sub(1)),
            play.style(move |node| node.min_width = px(if has_words { 110 } else { 44 })),
            step(Symbol::StepForward, "review-forward", Some(position + 1)),
            step(Symbol::Last, "review-last", Some(last)),
        ],
    );
    let count =
        strings.with("review-position", [("number", position.into()), ("last", last.into())]);
    let last_move = position
        .checked_sub(1)
        .map(|index| strings.move_to_make(&game.position(index), game.moves()[index]));
    let label = AccessLabel::name(format!("{count}. {}", last_move.unwrap_or_default()));
    let count = styled(count, 13.0, 600, Colour::Gold).with((AccessRole::Status, label));
    let timeline = timeline(playback, !layout.is_low(), strings)
        .with(AccessLabel::name(strings.get("review-timeline")));
    let legend = row(0.0, legend(playback, strings))
        .grow()
        .style(|node| node.justify_content = JustifyContent::End);
    let controls = match layout.is_low() {
        false => column(
            2.0,
            [
                marks(playback, strings),
                row(0.0, [timeline]),
                scale(playback),
                row(8.0, [row(0.0, [count]).grow(), buttons, legend]),
            ],
        ),
        true => row(8.0, [timeline, count.style(|node| node.display = Display::None), buttons]),
    };
    plaque(controls).style(|node| {
        (node.padding, node.justify_content) = (UiRect::axes(px(12), px(4)), JustifyContent::Center)
    })
}
