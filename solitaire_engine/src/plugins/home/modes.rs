//! A tile for each of the other ways to play, and one each for the puzzles and the week's goals.

use bevy::prelude::*;
use chrono::NaiveDate;
use solitaire_core::{ModeKind, Rung, Variant, session::Session};
use solitaire_data::{ModeProgress, Summary};

use crate::{
    common::{game_arches::Arches, game_words::joined, words::Words},
    contract::Screen,
    kit::{
        art::{Picture, Subject},
        text::Strings,
        theme::{BackgroundPaint, Colour, TextPaint},
        ui::{
            AccessLabel, ControlStyle, Element, Tooltip, column, picture_of_width, pip, plaque,
            progress_bar, row, styled,
        },
    },
};

/// What one tile shows.
struct Tile {
    screen: Screen,
    picture: Picture,
    name: String,
    /// Where the player stands, in a word or two.
    status: Option<(String, Colour)>,
    about: String,
    /// The same at a glance.
    gauge: Option<Element>,
}

/// `stats` is `None` until the history has been read.
pub fn tiles(
    session: &Session,
    stats: Option<&Summary>,
    today: NaiveDate,
    arches: Arches,
    words: &Words,
) -> Element {
    let (variant, progress) = (session.headliner(), stats.map(|stats| &*stats.modes));
    let modes = [
        (ModeKind::Daily, Subject::Daily, Screen::Calendar),
        (ModeKind::Challenge, Subject::Ladder, Screen::Ladder),
        (ModeKind::TimeAttack, Subject::TimeAttack, Screen::TimeAttack),
        (ModeKind::Zen, Subject::Zen, Screen::Zen),
    ];
    let modes = modes.map(|(mode, subject, screen)| {
        let waiting = session.under_way().filter(|game| game.mode.kind() == mode).count();
        let waiting =
            (waiting > 0).then(|| words.with("home-waiting", [("count", waiting.into())]));
        let record = progress.and_then(|progress| record(mode, variant, progress, today, words));
        Tile {
            screen,
            picture: Picture::Niche(subject),
            name: words.named("mode", mode),
            status: waiting.map(|it| (it, Colour::Good)).or(record.map(|it| (it, Colour::Gold))),
            about: words.named("tagline", mode),
            gauge: progress.and_then(|it| gauge(mode, variant, it, today)),
        }
    });
    let mut tiles = Vec::from_iter(modes.into_iter().chain([goals(stats, words)]));
    tiles.splice(1..1, words.offers(Screen::Puzzles).then(|| puzzles(stats, today, words)));
    let width = arches.width() / tiles.len() as f32;
    let tiles = tiles.into_iter();
    match arches.is_roomy() && !arches.has_two_rows() {
        true => row(10.0, tiles.map(|tile| tile.wide(width, words))),
        false => plaque(row(0.0, tiles.map(|tile| tile.narrow(words))))
            .style(|node| node.padding = UiRect::all(px(3))),
    }
    .style(|node| node.align_items = AlignItems::Stretch)
}

impl Tile {
    fn label(&self) -> AccessLabel {
        let status = self.status.clone().map(|(status, _)| status);
        AccessLabel {
            name: self.name.clone(),
            description: Some(joined([status, Some(self.about.clone())])),
        }
    }

    /// A plaque of its own, with the picture beside the words.
    fn wide(self, width: f32, words: &Words) -> Element {
        let (label, about) = (self.label(), styled(&self.about, 12.0, 400, Colour::Muted));
        // A long word must still fit on one line.
        let size = if self.name.chars().count() > 11 { 14.0 } else { 17.0 };
        let lines = column(2.0, [styled(self.name, size, 650, Colour::Text)])
            .holding(self.status.map(|(it, colour)| styled(it, 13.0, 600, colour)))
            .holding([self.gauge.unwrap_or(about).style(|node| node.margin.top = auto())])
            .style(|node| {
                (node.align_self, node.padding) = (AlignSelf::Stretch, UiRect::vertical(px(4)))
            });
        let face = row(10.0, [picture_of_width(self.picture, (0.3 * width).round()), lines.grow()]);
        words
            .opening(self.screen, ControlStyle::Plaque, face)
            .with((label, Tooltip(self.about)))
            .grow()
            .style(|node| {
                (node.padding, node.border_radius) =
                    (UiRect::all(px(9)), BorderRadius::all(px(14)));
            })
    }

    /// One column of a plaque that all the tiles share.
    fn narrow(self, words: &Words) -> Element {
        let label = self.label();
        let picture =
            row(0.0, [picture_of_width(self.picture, 38.0)]).style(|node| node.height = px(48));
        let lines = [(self.name, 13.0, Colour::Text)].into_iter();
        let lines = lines.chain(self.status.map(|(it, colour)| (it, 11.0, colour)));
        let lines = lines.map(|(it, size, colour)| {
            styled(it, size, 600, colour)
                .with(TextLayout::new(Justify::Center, LineBreak::WordOrCharacter))
        });
        let face = column(0.0, [picture]).holding(lines);
        words
            .opening(self.screen, ControlStyle::Bare, face)
            .with((label, Tooltip(self.about)))
            .grow()
            .style(|node| {
                (node.padding, node.align_items) = (UiRect::axes(px(1), px(3)), AlignItems::Center);
            })
    }
}

fn puzzles(stats: Option<&Summary>, today: NaiveDate, strings: &Strings) -> Tile {
    let rating = |stats: &Summary| {
        let points = strings.number(stats.puzzles.rating.points());
        (strings.with("home-rating", [("number", points.into())]), Colour::Gold)
    };
    let is_tried = stats.is_none_or(|stats| stats.puzzles.daily(today).is_some());
    Tile {
        screen: Screen::Puzzles,
        picture: Picture::Niche(Subject::Puzzles),
        name: strings.get("puzzles-title"),
        status: stats.filter(|stats| !stats.puzzles.ratings.is_empty()).map(rating),
        about: strings.get(if is_tried { "puzzles-tagline" } else { "home-puzzle-waits" }),
        gauge: None,
    }
}

/// The week's goals. The next one to meet is put into words.
fn goals(stats: Option<&Summary>, strings: &Strings) -> Tile {
    let goals = stats.into_iter().flat_map(|stats| stats.progress.goals);
    let met = goals.clone().filter(|goal| goal.is_met()).count();
    let next = goals.clone().find(|goal| !goal.is_met());
    let bars = goals.map(|it| {
        let colour = if it.is_met() { Colour::Good } else { Colour::Gold };
        row(0.0, [progress_bar(it.done as f32 / it.goal.target as f32, colour)]).grow()
    });
    let about = next.map_or_else(|| strings.get("progress-goals"), |next| strings.goal(next.goal));
    let short = Some(&about).filter(|it| next.is_some() && it.chars().count() <= 36);
    let gauge =
        column(4.0, short.map(|it| styled(it, 12.0, 400, Colour::Muted))).holding([row(4.0, bars)]);
    Tile {
        screen: Screen::Achievements,
        picture: Picture::Badge(solitaire_core::Achievement::FullWeek.id()),
        name: strings.get("home-week"),
        status: stats
            .map(|_| (strings.with("home-goals-met", [("count", met.into())]), Colour::Gold)),
        about,
        gauge: Some(gauge),
    }
}

/// Today's deals that are won, or the way up the ladder, at a glance.
fn gauge(
    mode: ModeKind,
    variant: Variant,
    progress: &ModeProgress,
    today: NaiveDate,
) -> Option<Element> {
    let chip = |variant| {
        let disc = match progress.daily_win(variant, today) {
            Some(_) => row(0.0, [pip(variant, 12.0).with(TextPaint(Colour::DarkText))])
                .with(BackgroundPaint(Colour::Gold)),
            None => row(0.0, [pip(variant, 9.0)]).with(BackgroundPaint(Colour::Inset)),
        };
        disc.centred().style(|node| {
            (node.width, node.height, node.border_radius) = (px(20), px(20), BorderRadius::MAX)
        })
    };
    let climbed = f32::from(progress.current_rung(variant).get()) / f32::from(Rung::LAST.get());
    match mode {
        ModeKind::Daily => Some(row(3.0, Variant::HEADLINERS.map(chip))),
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
        ModeKind::Daily => {
            Some(match (progress.wins_of_day(today), progress.daily_streak(today)) {
                (0, days @ 1..) => strings.with("daily-days", [("count", days.into())]),
                (wins, _) => strings.with("daily-won-of", [("count", wins.into())]),
            })
        }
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
