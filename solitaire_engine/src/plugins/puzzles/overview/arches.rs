//! The player's mistakes, today's puzzle and the streak, each under its arch.

use bevy::prelude::*;
use solitaire_core::{PuzzleOutcome, puzzles::todays_puzzle};

use crate::{
    common::{game_arches::under_an_arch, game_words::joined, waiting::start_style},
    kit::{
        art::{Picture, Symbol, WideSubject},
        text::Strings,
        theme::Colour,
        ui::{
            AccessLabel, AccessRole, Element, WaitsForPictures, button, column, note, step_button,
            styled, wrapping,
        },
    },
    plugins::puzzles::{
        controls::start,
        mistakes::Played,
        series::{OpenSeries, Series},
        wording,
    },
};

/// The most mistakes in one sitting.
const MOST_MISTAKES: usize = 10;

/// What one arch says.
struct Arch {
    subject: WideSubject,
    name: String,
    status: Option<(String, Colour)>,
    about: String,
    button: (Symbol, String),
    /// What the button starts, if anything.
    series: Option<Series>,
}

/// The three, each of this `width`, and whether one of them has the gold button.
pub fn all(
    played: &Played,
    open: &OpenSeries,
    width: f32,
    strings: &Strings,
) -> (Vec<Element>, bool) {
    let mistakes = mistakes(played, strings);
    let has_mistakes = mistakes.series.is_some();
    let is_today_next = !has_mistakes && played.stats.puzzles.daily(played.clock.today()).is_none();
    let arches = vec![
        mistakes.element(width, has_mistakes),
        today(played, strings).element(width, is_today_next),
        streak(played, open, strings).element(width, false),
    ];
    (arches, has_mistakes || is_today_next)
}

fn mistakes(played: &Played, strings: &Strings) -> Arch {
    let (due, next) = (played.due_mistakes().len(), played.mistakes().map(|it| it.0).min());
    let about = match next {
        _ if due > 0 => strings.get("mistakes-about"),
        _ if played.reviews().is_none_or(|it| it.pending > 0) => strings.get("mistakes-looking"),
        Some(date) => strings.with("mistakes-next", [("date", strings.day(date).into())]),
        None => strings.get("mistakes-none"),
    };
    Arch {
        subject: WideSubject::Mistakes,
        name: strings.get("mistakes-title"),
        status: (due > 0)
            .then(|| (strings.with("mistakes-due", [("count", due.into())]), Colour::Bad)),
        about,
        button: (Symbol::Restart, strings.get("mistakes-start")),
        series: (due > 0).then_some(Series::Mistakes(due.min(MOST_MISTAKES))),
    }
}

fn today(played: &Played, strings: &Strings) -> Arch {
    let today = played.clock.today();
    let about = todays_puzzle(today).map(|it| {
        let game = strings.variant(it.puzzle.variant());
        joined([Some(game), wording::goal(&it.puzzle.goal, strings).map(|it| it.0)])
    });
    let outcome = played.stats.puzzles.daily(today);
    let status = match outcome {
        Some(PuzzleOutcome::Solved) => {
            (strings.named("outcome", PuzzleOutcome::Solved), Colour::Good)
        }
        _ => (strings.day(today), Colour::Muted),
    };
    Arch {
        subject: WideSubject::Today,
        name: strings.get("today-title"),
        status: Some(status),
        about: about.unwrap_or_default(),
        button: (
            Symbol::Play,
            strings.get(if outcome.is_some() { "today-again" } else { "today-start" }),
        ),
        series: Some(Series::Daily(today)),
    }
}

fn streak(played: &Played, open: &OpenSeries, strings: &Strings) -> Arch {
    let best = played.stats.puzzles.best_streak;
    let goes_on = open.series == Series::Streak && !open.is_over() && open.outcomes().count() > 0;
    Arch {
        subject: WideSubject::Streak,
        name: strings.get("puzzle-streak-title"),
        status: (best > 0)
            .then(|| (strings.with("puzzle-streak-best", [("count", best.into())]), Colour::Muted)),
        about: strings.get("puzzle-streak-about"),
        button: (
            Symbol::Flame,
            strings.get(if goes_on { "mode-continue" } else { "puzzle-streak-start" }),
        ),
        series: Some(Series::Streak),
    }
}

impl Arch {
    fn element(self, width: f32, is_gold: bool) -> Element {
        let (size, edge) = if width >= 220.0 { (19.0, 16.0) } else { (15.0, 8.0) };
        let name = styled(&self.name, size, 650, Colour::Text).with(AccessRole::Heading);
        let status = self.status.map(|(words, colour)| styled(words, 13.0, 600, colour));
        let head = wrapping(8.0, [name]).holding(status).style(|node| {
            (node.justify_content, node.row_gap) = (JustifyContent::SpaceBetween, px(0));
        });
        let (icon, word) = self.button;
        let label = AccessLabel { name: self.name, description: Some(word.clone()) };
        let button = match self.series {
            Some(series) => button(start_style(is_gold), icon, word, start(series)),
            None => step_button(icon, word, true, None),
        };
        let button = button.with(label).style(|node| {
            (node.margin.top, node.padding) = (auto(), UiRect::all(px(4)));
            node.min_height = px(if width >= 220.0 { 44 } else { 36 });
        });
        let panel = column(8.0, [column(2.0, [head, note(self.about)]), button]);
        under_an_arch(Picture::WideNiche(self.subject), width, edge, panel).with(WaitsForPictures)
    }
}
