//! The values that each setting can have, for the notice about a bad one.

use serde::Serialize;
use serde_json::json;
use solitaire_core::{CardBack, Celebration, DeckStyle, Difficulty, OptionKey, TableStyle};

use crate::settings::{
    all::{AnimationSpeed, ClickBehaviour, Settings, WindowSize},
    game_setting::GameKey,
    language::Language,
    setting::SettingKey,
};

/// What a setting can be, written as in the file, so that it needs no translation.
pub fn allowed_values(key: SettingKey) -> String {
    use AnimationSpeed::{Fast, Instant, Normal, Slow};
    use ClickBehaviour::{Double, Select, Single};
    let (scales, side) = (Settings::INTERFACE_SCALES, WindowSize::MAX);
    match key {
        SettingKey::Game(_, GameKey::Option(OptionKey::Passes)) => "null, 1–255".into(),
        SettingKey::Game(variant, GameKey::Option(key)) => {
            list(&Vec::from_iter(variant.description().offers(key)))
        }
        SettingKey::Game(_, GameKey::Difficulty) => format!("null, {}", list(&Difficulty::ALL)),
        SettingKey::Click => list(&[Single, Double, Select]),
        SettingKey::AnimationSpeed => list(&[Slow, Normal, Fast, Instant]),
        SettingKey::Deck => list(&DeckStyle::ALL),
        SettingKey::CardBack => list(&[&CardBack::ALL[..], &[CardBack::Own]].concat()),
        SettingKey::Celebration => list(&Celebration::ALL),
        SettingKey::Table => list(&[&TableStyle::ALL[..], &[TableStyle::Own]].concat()),
        SettingKey::Language => format!("null, {}", list(&Language::ALL)),
        SettingKey::InterfaceScale => format!("{}–{}", scales.start(), scales.end()),
        SettingKey::Keys => r#"{"hint": "h"}"#.into(),
        SettingKey::Volume => "0–100".into(),
        SettingKey::Window => format!(r#"null, {{"width": 1–{side}, "height": 1–{side}}}"#),
        SettingKey::Server => r#""", "https://…""#.into(),
        _ => list(&[true, false]),
    }
}

fn list(choices: &[impl Serialize]) -> String {
    choices.iter().map(|choice| json!(choice).to_string()).collect::<Vec<_>>().join(", ")
}
