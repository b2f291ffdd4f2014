//! The settings one at a time, by their keys in `settings.json`.

use serde::Serialize;
use serde_json::{Value, json};
use solitaire_core::{CardBack, DeckStyle, Difficulty, DrawMode, Scoring, TableStyle};

use super::{AnimationSpeed, ClickBehaviour, Settings, WindowSize, language::Language};

/// Some settings by their keys.
pub type Values = serde_json::Map<String, Value>;

impl Settings {
    pub(crate) fn is_synced(key: &str) -> bool {
        !matches!(key, "volume" | "muted" | "interface_scale" | "window" | "server")
    }

    pub(crate) fn values(&self) -> Values {
        match serde_json::to_value(self) {
            Ok(Value::Object(values)) => values,
            _ => Values::new(),
        }
    }

    /// Changes the setting named `key`, and returns whether it exists and can take `value`.
    pub(crate) fn set(&mut self, key: &str, value: &Value) -> bool {
        let mut values = self.values();
        let is_known = values.insert(key.into(), value.clone()).is_some();
        match serde_json::from_value::<Self>(values.into()) {
            Ok(changed) if is_known && changed.is_within_limits() => {
                *self = changed;
                true
            }
            _ => false,
        }
    }

    /// What a setting can be, written as in the file, so that it needs no translation.
    pub(crate) fn allowed(key: &str) -> String {
        use AnimationSpeed::{Fast, Instant, Normal, Slow};
        use ClickBehaviour::{Double, Select, Single};
        let (scales, side) = (Self::INTERFACE_SCALES, WindowSize::MAX);
        match key {
            "draw" => list(&[DrawMode::One, DrawMode::Three]),
            "passes" => "null, 1–255".into(),
            "scoring" => list(&[Scoring::Standard, Scoring::Vegas, Scoring::None]),
            "difficulty" => format!("null, {}", list(&Difficulty::ALL)),
            "click" => list(&[Single, Double, Select]),
            "animation_speed" => list(&[Slow, Normal, Fast, Instant]),
            "deck" => list(&DeckStyle::ALL),
            "card_back" => list(&CardBack::ALL),
            "table" => list(&TableStyle::ALL),
            "language" => format!("null, {}", list(&Language::ALL)),
            "interface_scale" => format!("{}–{}", scales.start(), scales.end()),
            "keys" => r#"{"hint": "h"}"#.into(),
            "volume" => "0–100".into(),
            "window" => format!(r#"null, {{"width": 1–{side}, "height": 1–{side}}}"#),
            "server" => r#""", "https://…""#.into(),
            _ => list(&[true, false]),
        }
    }

    fn is_within_limits(&self) -> bool {
        let is_short = |text: &String| text.chars().count() <= Self::MAX_KEY_CHARS;
        let fits = |side| (1..=WindowSize::MAX).contains(&side);
        self.volume <= 100
            && Self::INTERFACE_SCALES.contains(&self.interface_scale)
            && self.keys.len() <= Self::MAX_KEYS
            && self.keys.iter().all(|(action, key)| is_short(action) && is_short(key))
            && self.window.is_none_or(|size| fits(size.width) && fits(size.height))
    }
}

fn list(choices: &[impl Serialize]) -> String {
    choices.iter().map(|choice| json!(choice).to_string()).collect::<Vec<_>>().join(", ")
}
