//! The screen of one puzzle: its goal and the coach beside the cards, and the series under them.

mod buttons;
mod coach;
mod goal;
mod standing;

use bevy::prelude::*;
use solitaire_core::Variant;

use self::goal::Room;
use super::{
    controls::Control,
    exercise::Origin,
    series::{OpenSeries, Series},
    wording,
};
use crate::{
    common::{game_words::joined, words::Words},
    contract::{ClockResource, SettingsResource, StatsResource},
    kit::{
        layout::LayoutResource,
        text::Strings,
        ui::{
            AccessLabel, AccessRole, ControlAction, Element, Page, PageStyle, choice, note, text,
        },
    },
};

/// The narrowest interface whose bar has room for the choice of a game.
const WITH_GAMES_IN_THE_BAR: f32 = 780.0;
/// The lowest in which the sheet has room for a small picture, and for a large one.
const WITH_PICTURE: (f32, f32) = (590.0, 790.0);

pub fn page(
    open: Res<OpenSeries>,
    stats: Res<StatsResource>,
    clock: Res<ClockResource>,
    settings: Res<SettingsResource>,
    layout: Res<LayoutResource>,
    words: Words,
) -> Page {
    let title = match open.series {
        Series::Rated => words.get("rated-title"),
        Series::Daily(_) => words.get("today-title"),
        Series::Streak => words.get("puzzle-streak-title"),
        Series::Lesson(lesson) | Series::Practice(lesson) => wording::lesson(lesson, &words),
        Series::Mistakes(_) => words.get("mistakes-title"),
    };
    let is_beside = layout.has_side_sheet();
    let room = match layout.interface_height() {
        height if is_beside && height >= WITH_PICTURE.1 => Room::Much,
        height if is_beside && height >= WITH_PICTURE.0 => Room::Some,
        _ => Room::Little,
    };
    let (mut body, mut footer) = (Vec::new(), Vec::new());
    match &open.attempt {
        None => body.push(text(words.get("puzzle-looking")).with(AccessRole::Status)),
        Some(attempt) => {
            let letters = words.court_letters(&settings);
            body.push(goal::part(attempt, room, &words));
            let coach = coach::part(attempt, &open, letters, room == Room::Much, &words);
            // A sheet under the cards shows little at once, so the news comes first there.
            body.insert(usize::from(is_beside || !attempt.is_finished()), coach);
            let rules = attempt.exercise.puzzle.game.board().rules();
            let from = match attempt.exercise.origin {
                Origin::Mistake(date, _) => words.date(date),
                _ => words.deal(Some(attempt.exercise.puzzle.deal)),
            };
            let about =
                joined([Some(words.variant(rules.variant())), words.options(rules), Some(from)]);
            body.push(note(about).with(TextLayout::justify(Justify::Center)));
            footer = buttons::all(attempt, &open, &words);
        }
    }
    let mut tools =
        Vec::from_iter(open.series.length().is_none().then(|| games(open.game, &words)));
    if layout.interface_width() < WITH_GAMES_IN_THE_BAR {
        body.append(&mut tools);
    }
    let controls = standing::panel(&open, &stats.puzzles, clock.today(), &layout, &words);
    Page { style: PageStyle::Replay { tools, controls }, title, width: 0.0, body, footer }
}

fn games(current: Option<Variant>, strings: &Strings) -> Element {
    let games = Variant::HEADLINERS.map(|game| (Some(game), strings.variant(game)));
    let options = [(None, strings.get("puzzle-any-game"))].into_iter().chain(games);
    choice(current, options, |game| ControlAction::send(Control::ChooseGame(game)))
        .with(AccessLabel::name(strings.get("choose-game")))
}
