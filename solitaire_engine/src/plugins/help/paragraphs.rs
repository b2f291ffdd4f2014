//! What the help says of pointing, typing and scoring. A game can have its own words for each,
//! under its id. Otherwise they follow from its description.

use solitaire_core::{FoundationRule, Scoring, Variant};

use crate::{
    common::vegas::has_vegas,
    kit::text::{Strings, message_id},
};

/// The id of the message of this `kind` for `variant`.
pub fn id_for(kind: &str, variant: Variant, strings: &Strings) -> String {
    let (own, game) = (message_id(kind, variant), variant.description());
    match game.foundations {
        _ if strings.has(&own) => own,
        Some(FoundationRule::Pairs) => format!("{kind}-pairs"),
        _ if game.columns.build.is_none() => format!("{kind}-clearing"),
        _ => format!("{kind}-building"),
    }
}

/// How `variant` is scored, a paragraph for each way.
pub fn scoring(variant: Variant, strings: &Strings) -> Vec<String> {
    let (own, game) = (message_id("help-score", variant), variant.description());
    let standard = match game.defaults.scoring {
        _ if strings.has(&own) => strings.get(&own),
        Scoring::None => strings.with("help-no-score", [("game", strings.variant(variant).into())]),
        _ => points(variant, strings),
    };
    [standard].into_iter().chain(has_vegas(variant).then(|| strings.get("help-vegas"))).collect()
}

/// A sentence for each thing that scores.
fn points(variant: Variant, strings: &Strings) -> String {
    let points = &variant.description().points;
    let [first, step] = points.streak;
    let kinds: [(&str, &[i32]); 10] = [
        ("points-start", &[points.start]),
        ("points-move", &[points.each_move]),
        ("points-home", &[points.home]),
        ("points-back", &[points.back]),
        ("points-from-waste", &[points.from_waste]),
        ("points-turn-up", &[points.turn_up]),
        ("points-turn-over", &points.turn_over),
        ("points-streak", &[first, first + step, first + 2 * step]),
        ("points-rows", &points.rows),
        ("points-peaks", &points.peaks),
    ];
    let scoring = kinds.into_iter().filter(|(_, values)| values.iter().any(|&value| value != 0));
    let sentences = scoring.map(|(id, values)| {
        let values: Vec<String> = values.iter().map(|&value| strings.number(value)).collect();
        strings.with(id, [("points", values.join(" · ").into())])
    });
    sentences
        .chain(points.is_timed.then(|| strings.get("points-timed")))
        .collect::<Vec<_>>()
        .join(" ")
}
