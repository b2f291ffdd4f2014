//! Every word that a player sees, from the Fluent files in `assets/`.

use std::time::Duration;

use bevy::prelude::*;
use chrono::{DateTime, Datelike, FixedOffset, NaiveDate, Timelike};
use fluent_bundle::{FluentArgs, FluentResource, FluentValue, concurrent::FluentBundle};
use solitaire_core::{
    Board, Card, GameMode, GameState, Goal, Move, MoveError, PileType, Rules, Scoring,
};
use solitaire_data::Language;

/// The game's words, in one language. Written by `LanguagePlugin`.
#[derive(Resource)]
pub struct Strings(FluentBundle<FluentResource>, Language);

impl Strings {
    /// The words of `language`.
    pub fn new(language: Language) -> Self {
        let source = match language {
            Language::English => include_str!("../../../assets/locales/en.ftl"),
            Language::German => include_str!("../../../assets/locales/de.ftl"),
            Language::Spanish => include_str!("../../../assets/locales/es.ftl"),
            Language::French => include_str!("../../../assets/locales/fr.ftl"),
            Language::Portuguese => include_str!("../../../assets/locales/pt-BR.ftl"),
        };
        let mut bundle = FluentBundle::new_concurrent(language.tag().parse().into_iter().collect());
        // The font would draw the marks that isolate right-to-left text as boxes.
        bundle.set_use_isolating(false);
        let resource = FluentResource::try_new(source.into()).unwrap_or_else(|(read, _)| read);
        bundle.add_resource_overriding(resource);
        Self(bundle, language)
    }

    /// Their language.
    pub fn language(&self) -> Language {
        self.1
    }

    /// The message with this id.
    pub fn get(&self, id: &str) -> String {
        self.with(id, [])
    }

    /// The message with this id, with its variables filled in.
    pub fn with<const N: usize>(&self, id: &str, variables: [(&str, FluentValue); N]) -> String {
        let Some(pattern) = self.0.get_message(id).and_then(|message| message.value()) else {
            error!("there is no message {id:?}");
            return id.to_owned();
        };
        let variables = FluentArgs::from_iter(variables);
        self.0.format_pattern(pattern, Some(&variables), &mut Vec::new()).into_owned()
    }

    /// The `.note` of the message with this id, if it has one.
    pub fn explanation(&self, id: &str) -> Option<String> {
        let pattern = self.0.get_message(id)?.get_attribute("note")?.value();
        Some(self.0.format_pattern(pattern, None, &mut Vec::new()).into_owned())
    }

    /// A card's name, such as "queen of hearts".
    pub fn card(&self, card: Card) -> String {
        let (rank, suit) = (card.rank().value(), card.suit().letter().to_string());
        self.with("card", [("rank", rank.into()), ("suit", suit.into())])
    }

    /// A pile's name, such as "Column 3".
    pub fn pile(&self, pile: PileType) -> String {
        match pile {
            PileType::Stock => self.get("pile-stock"),
            PileType::Waste => self.get("pile-waste"),
            PileType::Foundation(suit) => {
                self.with("pile-foundation", [("suit", suit.letter().to_string().into())])
            }
            PileType::Tableau(column) => {
                self.with("pile-column", [("number", (column.index() + 1).into())])
            }
            // The table shows only Klondike, which has neither.
            PileType::Cell(_) | PileType::Completed(_) => String::new(),
        }
    }

    /// The rules in a few words, such as "Draw three · Vegas".
    pub fn rules(&self, rules: Rules) -> String {
        let draw = self.get(&format!("draw-{}", rules.draw.count()));
        // Vegas has its own limit, which goes without saying.
        let limit = rules.passes.filter(|_| rules.scoring != Scoring::Vegas);
        let limit = limit.map(|passes| self.with("passes-limit", [("count", passes.get().into())]));
        let parts = [draw, self.named("scoring", rules.scoring)].into_iter().chain(limit);
        parts.collect::<Vec<_>>().join(" · ")
    }

    /// A move as an instruction, such as "Move the 7 of clubs onto the 8 of hearts".
    pub fn move_to_make(&self, board: &Board, mv: Move) -> String {
        let Ok((from, to, count)) = board.resolve(mv) else { return mv.to_string() };
        let name = |card: Option<Card>| card.map(|card| self.card(card)).unwrap_or_default().into();
        let card = ("card", name(board.pile(from).iter().nth_back(count - 1).copied()));
        match (to, board.top(to)) {
            (PileType::Waste, _) => self.get("move-draw"),
            (PileType::Stock, _) => self.get("move-recycle"),
            (PileType::Foundation(_), _) => self.with("move-up", [card]),
            (PileType::Tableau(column), None) => {
                self.with("move-to-empty", [card, ("column", (column.index() + 1).into())])
            }
            (PileType::Tableau(_), onto) => self.with("move-onto", [card, ("onto", name(onto))]),
            (PileType::Cell(_) | PileType::Completed(_), _) => mv.to_string(),
        }
    }

    /// How many passes through the stock are left, where they are limited.
    pub fn passes_left(&self, board: &Board) -> Option<String> {
        // The pass under way counts for as long as it has cards.
        let passes = board.recycles_left()? + u32::from(board.top(PileType::Stock).is_some());
        Some(self.with("passes-left", [("count", passes.into())]))
    }

    /// Why a move was refused.
    pub fn refusal(&self, error: MoveError) -> String {
        match error {
            MoveError::DoesNotFit { card, onto } => {
                let cards = [("card", self.card(card).into()), ("onto", self.card(onto).into())];
                self.with("refusal-doesnotfit", cards)
            }
            MoveError::NotNext(card) => {
                self.with("refusal-notnext", [("card", self.card(card).into())])
            }
            MoveError::TooManyMoves => {
                let most = self.number(GameState::MAX_MOVES as u64);
                self.with("refusal-toomanymoves", [("most", most.into())])
            }
            simple => self.named("refusal", simple),
        }
    }

    /// A game's mode in a few words or, where the player chooses them, its rules.
    pub fn mode(&self, mode: GameMode, rules: Rules) -> String {
        let detail = match mode {
            GameMode::Classic { difficulty: None } => return self.rules(rules),
            GameMode::Classic { difficulty: Some(grade) } => {
                return format!("{} · {}", self.rules(rules), self.named("difficulty", grade));
            }
            GameMode::TimeAttack(_) => return self.named("mode", mode.kind()),
            GameMode::Daily { date } => self.date(date),
            GameMode::Challenge { rung } => self.with("rung", [("number", rung.get().into())]),
            GameMode::Zen | GameMode::Practice => self.get(&format!("draw-{}", rules.draw.count())),
        };
        format!("{} · {detail}", self.named("mode", mode.kind()))
    }

    /// What a weekly goal asks for.
    pub fn goal(&self, goal: Goal) -> String {
        self.with(&format!("goal-{:?}", goal.kind).to_lowercase(), [("count", goal.target.into())])
    }

    /// A whole number, with its thousands grouped and a true minus sign.
    pub fn number(&self, number: impl Into<i128>) -> String {
        let number = number.into();
        let digits: Vec<char> = number.unsigned_abs().to_string().chars().collect();
        let groups: Vec<String> = digits.rchunks(3).rev().map(String::from_iter).collect();
        format!("{}{}", if number < 0 { "−" } else { "" }, groups.join(&self.get("thousands")))
    }

    /// A long time in hours and minutes, or a short one as a clock shows it.
    pub fn duration(&self, seconds: u64) -> String {
        match (seconds / 3600, seconds / 60 % 60) {
            (0, _) => clock(seconds),
            (hours, minutes) => self.with(
                "hours-minutes",
                [("hours", self.number(hours).into()), ("minutes", minutes.into())],
            ),
        }
    }

    /// A date, such as "4 Jan 2027".
    pub fn date(&self, date: NaiveDate) -> String {
        let (day, year) = (date.day().into(), date.year().into());
        self.with("date", [("day", day), ("month", date.month().into()), ("year", year)])
    }

    /// A date with the time of day.
    pub fn time(&self, time: DateTime<FixedOffset>) -> String {
        format!("{}, {:02}:{:02}", self.date(time.date_naive()), time.hour(), time.minute())
    }

    /// The name of an enum's variant, from the message `{kind}-{variant in lower case}`.
    pub fn named(&self, kind: &str, variant: impl std::fmt::Debug) -> String {
        self.get(&format!("{kind}-{variant:?}").to_lowercase())
    }
}

/// A length of time as a clock shows it: `2:41`, or `1:02:41`.
pub fn clock(seconds: u64) -> String {
    match (seconds / 3600, seconds / 60 % 60, seconds % 60) {
        (0, minutes, seconds) => format!("{minutes}:{seconds:02}"),
        (hours, minutes, seconds) => format!("{hours}:{minutes:02}:{seconds:02}"),
    }
}

/// Time left as a clock shows it. It rounds up, so that `0:00` means none.
pub fn countdown(left: Duration) -> String {
    clock(left.as_secs_f64().ceil() as u64)
}
