//! Every word that a player sees, from the Fluent files in `assets/`.

use std::time::Duration;

use bevy::prelude::*;
use chrono::{DateTime, Datelike, FixedOffset, NaiveDate, Timelike};
use fluent_bundle::{FluentArgs, FluentResource, FluentValue, concurrent::FluentBundle};
use fluent_langneg::{NegotiationStrategy, convert_vec_str_to_langids_lossy, negotiate_languages};
use solitaire_data::{Language, Settings};

use super::{art::ENGLISH_LETTERS, card_forms::add_card_forms};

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
        add_card_forms(&mut bundle);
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

    /// Whether there is a message with this id.
    pub fn has(&self, id: &str) -> bool {
        self.0.has_message(id)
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

    /// The letters on the ace, the jack, the queen and the king.
    pub fn court_letters(&self, settings: &Settings) -> [char; 4] {
        let own = Vec::from_iter(self.get("court-letters").chars()).try_into().ok();
        own.filter(|_| !settings.english_courts).unwrap_or(ENGLISH_LETTERS)
    }

    /// A whole number, with its thousands grouped and a true minus sign.
    pub fn number(&self, number: impl Into<i128>) -> String {
        let number = number.into();
        let digits: Vec<char> = number.unsigned_abs().to_string().chars().collect();
        let groups: Vec<String> = digits.rchunks(3).rev().map(String::from_iter).collect();
        format!("{}{}", if number < 0 { "−" } else { "" }, groups.join(&self.get("thousands")))
    }

    /// A number of percent, with its sign.
    pub fn percent<'a>(&self, number: impl Into<FluentValue<'a>>) -> String {
        self.with("percent", [("number", number.into())])
    }

    /// A share from 0 to 1 in whole percent.
    pub fn share(&self, share: f32) -> String {
        self.percent((100.0 * share).round())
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
        self.with("date", [("day", self.day(date).into()), ("year", date.year().into())])
    }

    /// The same without the year.
    pub fn day(&self, date: NaiveDate) -> String {
        self.with("day", [("day", date.day().into()), ("month", date.month().into())])
    }

    /// A date with the time of day.
    pub fn time(&self, time: DateTime<FixedOffset>) -> String {
        format!("{}, {:02}:{:02}", self.date(time.date_naive()), time.hour(), time.minute())
    }

    /// The message `{kind}-{id}`, where `id` is the stable name that `strum` gives an enum's variant.
    pub fn named(&self, kind: &str, id: impl Into<&'static str>) -> String {
        self.get(&message_id(kind, id))
    }
}

/// The id of the message that [`Strings::named`] looks up.
pub fn message_id(kind: &str, id: impl Into<&'static str>) -> String {
    format!("{kind}-{}", id.into())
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

/// The language of ours that best suits a system with these `locales`, most wanted first.
pub fn closest_language(locales: &[String]) -> Language {
    let wanted = convert_vec_str_to_langids_lossy(locales);
    let ours = convert_vec_str_to_langids_lossy(Language::ALL.map(Language::tag));
    let best = negotiate_languages(&wanted, &ours, None, NegotiationStrategy::Filtering);
    let at = ours.iter().position(|language| best.first() == Some(&language));
    at.map_or(Language::English, |at| Language::ALL[at])
}
