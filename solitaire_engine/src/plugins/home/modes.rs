//! A tile for each of the other ways to play.

use bevy::prelude::*;
use chrono::NaiveDate;
use solitaire_core::{ModeKind, Rung, Variant, session::Session};
use solitaire_data::ModeProgress;

use crate::{
    common::{game_words::joined, words::Words},
    contract::Screen,
    kit::{
        art::{Picture, Subject, Symbol},
        text::Strings,
        theme::Colour,
        ui::{
            AccessLabel, ControlStyle, Element, column, grid, heading, inset, note,
            picture_of_width, pip, progress_bar, row, strong, styled, symbol,
        },
    },
};

/// The narrowest row of tiles that has large pictures, and a line about each mode.
const ROOMY: f32 = 1000.0;

/// `progress` is `None` until the history has been read.
pub fn tiles(
    session: &Session,
    progress: Option<&ModeProgress>,
    today: NaiveDate,
    width: f32,
    words: &Words,
) -> Element {
    let variant = session.headliner();
    let modes = [
        (ModeKind::Daily, Subject::Daily, Screen::Calendar),
        (ModeKind::Challenge, Subject::Ladder, Screen::Ladder),
        (ModeKind::TimeAttack, Subject::TimeAttack, Screen::TimeAttack),
        (ModeKind::Zen, Subject::Zen, Screen::Zen),
    ];
    let tiles = modes.map(|(mode, subject, screen)| {
        let waiting = session.under_way().filter(|game| game.mode.kind() == mode).count();
        let waiting =
            (waiting > 0).then(|| words.with("home-waiting", [("count", waiting.into())]));
        let record = progress.and_then(|progress| record(mode, variant, progress, today, words));
        let (name, about) = (words.named("mode", mode), words.named("tagline", mode));
        let description = Some(joined([Some(about.clone()), record.clone(), waiting.clone()]));
        let is_roomy = width >= ROOMY;
        let status = [waiting.map(|it| (it, Colour::Good)), record.map(|it| (it, Colour::Gold))]
            .into_iter()
            .flatten();
        let status: Vec<_> =
            status.take(1).map(|(it, colour)| styled(it, 13.0, 600, colour)).collect();
        let lines =
            column(1.0, [if is_roomy { heading(&name) } else { strong(&name, Colour::Text) }]);
        let lines =
            lines.holding((is_roomy || status.is_empty()).then(|| note(about))).holding(status);
        let gauge = progress.filter(|_| is_roomy).and_then(|it| gauge(mode, variant, it, today));
        let lines = lines.holding(gauge.map(|it| it.style(|node| node.margin.top = px(4))));
        let face = row(
            10.0,
            [
                picture_of_width(Picture::Niche(subject), if is_roomy { 82.0 } else { 46.0 }),
                lines.grow(),
            ],
        );
        words
            .opening(screen, ControlStyle::Plaque, face)
            .with(AccessLabel { name, description })
            .style(move |node| {
                (node.padding, node.border_radius) =
                    (UiRect::all(px(if is_roomy { 10 } else { 6 })), BorderRadius::all(px(14)));
            })
    });
    grid(176.0, if width >= ROOMY { 16.0 } else { 8.0 }, tiles)
}

/// Today's deals that are won, or the way up the ladder, at a glance.
fn gauge(
    mode: ModeKind,
    variant: Variant,
    progress: &ModeProgress,
    today: NaiveDate,
) -> Option<Element> {
    let chip = |variant| {
        let tick =
            progress.daily_win(variant, today).map(|_| symbol(Symbol::Check, 14.0, Colour::Good));
        inset(row(3.0, [pip(variant, 13.0)]).holding(tick).centred())
            .grow()
            .style(|node| (node.padding, node.height) = (UiRect::ZERO, px(22)))
    };
    let climbed = f32::from(progress.current_rung(variant).get()) / f32::from(Rung::LAST.get());
    match mode {
        ModeKind::Daily => Some(row(4.0, Variant::HEADLINERS.map(chip))),
        ModeKind::Challenge => Some(progress_bar(climbed, Colour::Gold)),
        _ => None,
    }
}

/// Where the player stands in a mode.
fn record(
    mode: ModeKind,
    variant: Variant,
    progress: &ModeProgress,
    today: NaiveDate,
    strings: &Strings,
) -> Option<String> {
    match mode {
        ModeKind::Daily => Some(match Variant::HEADLINERS.len() - progress.wins_of_day(today) {
            0 => strings.with("daily-days", [("count", progress.daily_streak(today).into())]),
            open => strings.with("home-daily-open", [("count", open.into())]),
        }),
        ModeKind::Challenge => {
            let rungs = [
                ("number", progress.current_rung(variant).get().into()),
                ("last", Rung::LAST.get().into()),
            ];
            Some(strings.with("challenge-rung", rungs))
        }
        ModeKind::TimeAttack => Some(progress.best_run(variant))
            .filter(|&wins| wins > 0)
            .map(|wins| strings.with("attack-best", [("count", wins.into())])),
        ModeKind::Classic | ModeKind::Zen | ModeKind::Practice => None,
    }
}
