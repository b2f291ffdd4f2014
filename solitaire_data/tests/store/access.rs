//! The settings for language, sight and keys.

use serde_json::{Value, json};
use solitaire_core::DeckStyle;
use solitaire_data::{Language, Notice, Settings};

use crate::harness::*;

/// The settings and notices of a game that starts with one value in its file.
fn start_with(key: &str, value: &Value) -> (Settings, Vec<Notice>) {
    let home = Home::new();
    home.write(SETTINGS, json!({ key: value }).to_string());
    let game = home.start();
    (game.settings.clone(), game.notices())
}

fn many_keys(count: usize) -> Value {
    (0..count).map(|action| (format!("action-{action}"), "a")).collect()
}

#[test]
fn a_language_is_saved_as_its_tag() {
    let home = Home::new();
    for (language, tag) in Language::ALL.into_iter().zip(["en", "de", "es", "fr", "pt-BR"]) {
        home.start().change(|settings| settings.language = Some(language));
        assert_eq!(home.json(SETTINGS)["language"], tag);
        assert_eq!(home.start().settings.language, Some(language));
    }
    home.start().change(|settings| settings.language = None);
    assert_eq!(home.start().settings.language, None);
}

#[test]
fn a_language_is_read_however_its_tag_is_typed() {
    let expected = Settings { language: Some(Language::Portuguese), ..Settings::default() };
    for tag in ["pt-BR", "pt_br", " PT-br "] {
        assert_eq!(start_with("language", &json!(tag)), (expected.clone(), vec![]), "{tag}");
    }
}

#[test]
fn keys_stay_as_typed_and_a_bare_digit_is_its_text() {
    let mut keys = json!({"column-3": "Ctrl+Shift+z", "draw": "5", "hint": "-", "Undo": " "});
    for digit in [json!("5"), json!(5), json!(5.0)] {
        let typed = std::mem::replace(&mut keys["draw"], digit);
        let (settings, notices) = start_with("Keys", &keys);
        keys["draw"] = typed;
        assert_eq!((json!(settings.keys), notices), (keys.clone(), vec![]));
    }
}

#[test]
fn the_limits_themselves_are_allowed() {
    assert_eq!(start_with("interface_scale", &json!(200)).0.interface_scale, 200);
    assert_eq!(start_with("keys", &many_keys(100)).0.keys.len(), 100);
    assert_eq!(start_with("keys", &json!({"hint": "é".repeat(50)})).0.keys.len(), 1);
}

#[test]
fn a_bad_language_scale_or_key_is_named_with_what_would_do() {
    for (key, value, hint) in [
        ("language", json!("Deutsch"), r#"null, "en", "de", "es", "fr", "pt-BR""#),
        ("language", json!(7), "pt-BR"),
        ("interface_scale", json!(99), "100–200"),
        ("interface_scale", json!(201), "100–200"),
        ("interface_scale", json!(1.5), "100–200"),
        ("left_handed", json!("left"), "true, false"),
        ("keys", json!(["h"]), r#"{"hint": "h"}"#),
        ("keys", json!({"hint": null}), r#"{"hint": "h"}"#),
        ("keys", many_keys(101), "hint"),
        ("keys", json!({"hint": "h".repeat(51)}), "hint"),
        ("keys", json!({"h".repeat(51): "h"}), "hint"),
    ] {
        let (settings, notices) = start_with(key, &value);
        assert_eq!(settings, Settings::default());
        let is_explained = matches!(&notices[..], [Notice::BadSetting { key: named, allowed }]
            if named == key && allowed.contains(hint));
        assert!(is_explained, "{value}: {notices:?}");
    }
}

#[test]
fn all_but_the_scale_follow_the_player() {
    let homes = [Home::new(), Home::new()];
    let [mut desk, mut laptop] = homes.each_ref().map(Home::start);
    let synced = Settings {
        language: Some(Language::Portuguese),
        left_handed: true,
        high_contrast: true,
        reduced_motion: true,
        deck: DeckStyle::LargeIndex,
        keys: [("column-3".into(), "Ctrl+-".into())].into(),
        ..Settings::default()
    };
    desk.change(|settings| *settings = Settings { interface_scale: 150, ..synced.clone() });
    desk.sync_with(&mut laptop);
    assert_eq!((&laptop.settings, desk.settings.interface_scale), (&synced, 150));
    drop(laptop);
    assert_eq!(homes[1].start().settings, synced);
}
