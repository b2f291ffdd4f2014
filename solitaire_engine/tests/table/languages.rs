//! Every string in every language.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
};

use fluent_bundle::FluentResource;
use solitaire_data::Language;
use solitaire_engine::kit::text::Strings;

use crate::{architecture::sources, harness::*};

/// Each message's id, with the variables that it uses and `note` if it has one.
fn messages(language: Language) -> BTreeMap<String, BTreeSet<String>> {
    let text = fs::read_to_string(format!("../assets/locales/{}.ftl", language.tag())).unwrap();
    assert!(FluentResource::try_new(text.clone()).is_ok(), "{language:?} does not parse");
    let (mut messages, mut id) = (BTreeMap::<_, BTreeSet<_>>::new(), "");
    for line in text.lines().filter(|line| !line.starts_with('#') && !line.is_empty()) {
        if !line.starts_with(' ') {
            id = line.split(' ').next().unwrap();
            assert!(!messages.contains_key(id), "{id} is there twice in {language:?}");
        }
        let variables = line
            .split('$')
            .skip(1)
            .map(|rest| rest.chars().take_while(char::is_ascii_alphabetic).collect());
        let note = line.trim().starts_with(".note").then(|| "note".to_owned());
        messages.entry(id.to_owned()).or_default().extend(variables.chain(note));
    }
    messages
}

fn code(folders: &[&str]) -> String {
    folders.iter().flat_map(|folder| sources(folder.as_ref())).map(|(_, text)| text).collect()
}

#[test]
fn every_language_has_the_same_messages_with_the_same_variables() {
    let english = messages(Language::English);
    for language in Language::ALL {
        let other = messages(language);
        let ids = english.keys().chain(other.keys());
        let differing: Vec<_> = ids.filter(|id| english.get(*id) != other.get(*id)).collect();
        assert!(differing.is_empty(), "{language:?} differs in {differing:?}");
    }
}

#[test]
fn no_message_is_unused() {
    let engine = code(&["src"]);
    let everything =
        code(&["src", "../solitaire_core/src", "../solitaire_data/src"]).to_lowercase();
    // An id is written out, or made of a kind and the name of an enum's variant.
    let is_used = |id: &str| {
        let (kind, variant) = id.rsplit_once('-').unwrap_or((id, ""));
        let made = engine.contains(&format!("\"{kind}-{{"))
            || engine.contains(&format!("named(\"{kind}\""));
        engine.contains(&format!("\"{id}\"")) || made && everything.contains(variant)
    };
    let unused: Vec<_> =
        messages(Language::English).into_keys().filter(|id| !is_used(id)).collect();
    assert!(unused.is_empty(), "{unused:?}");
}

#[test]
fn no_message_is_missing() {
    let (english, engine) = (messages(Language::English), code(&["src/plugins", "src/kit/ui"]));
    let is_id = |text: &&str| {
        text.contains('-') && text.chars().all(|c| c.is_ascii_lowercase() || c == '-')
    };
    let known =
        |id: &str| english.keys().any(|known| known == id || known.starts_with(&format!("{id}-")));
    let missing: Vec<_> = engine.split('"').filter(is_id).filter(|id| !known(id)).collect();
    assert!(missing.is_empty(), "{missing:?}");
}

#[test]
fn the_game_follows_the_system_until_a_language_is_chosen() {
    for (locales, undo) in [
        (&["de-AT"][..], "Zurück"),
        (&["ja-JP", "pt-PT"], "Desfazer"),
        (&["C"], "Undo"),
        (&[], "Undo"),
    ] {
        let mut table = Table::with_files(&[], |launch| {
            launch.locales = locales.iter().map(|&tag| tag.into()).collect()
        });
        assert!(table.shows(undo), "{locales:?}");
    }
    let mut table = Table::with_deal(1);
    table.press("o");
    table.choose("Français");
    assert!(table.shows("Fermer") && !table.shows("Settings"));
    table.press("esc");
    assert!(table.shows("Annuler"));
}

#[test]
fn numbers_dates_cards_and_plurals_are_those_of_the_language() {
    let sample = |language| {
        let strings = Strings::new(language);
        let cards = |count: u32| strings.with("pile-cards", [("count", count.into())]);
        let date = strings.date("2027-03-04".parse().unwrap());
        [strings.number(-1_234_567), date, strings.card("QH".parse().unwrap()), cards(1), cards(2)]
            .join("|")
    };
    assert_eq!(sample(Language::English), "−1,234,567|4 Mar 2027|queen of hearts|1 card|2 cards");
    assert_eq!(sample(Language::German), "−1.234.567|4. März 2027|Herz-Dame|1 Karte|2 Karten");
}
