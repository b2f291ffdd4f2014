//! Fluent functions that decline a card's name, for a language whose articles change with the case.
//!
//! A message is handed the plain name. Each attribute of the message `card` is another form of it,
//! which the function of that name gives: `ACC($card)` for `.acc`.

use std::collections::HashMap;

use fluent_bundle::{FluentArgs, FluentResource, FluentValue, concurrent::FluentBundle};
use solitaire_core::Card;

type Bundle = FluentBundle<FluentResource>;

/// Adds a function for each form that `bundle` has, and `CAP`, which starts a text with a capital.
pub fn add_card_forms(bundle: &mut Bundle) {
    for (form, names) in forms(bundle).unwrap_or_default() {
        add_function(bundle, &form, move |name| names.get(name).map_or(name, |it| it).to_owned());
    }
    add_function(bundle, "CAP", |text| {
        let mut letters = text.chars();
        letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
    });
}

/// The variables from which the message `card` makes a card's name.
pub fn card_variables(card: Card) -> [(&'static str, FluentValue<'static>); 2] {
    [("rank", card.rank().value().into()), ("suit", card.suit().letter().to_string().into())]
}

/// Each function's name, with what it gives for each plain name.
fn forms(bundle: &Bundle) -> Option<Vec<(String, HashMap<String, String>)>> {
    let message = bundle.get_message("card")?;
    let plain = message.value()?;
    let forms = message.attributes().map(|form| {
        let names = Card::ALL.map(|card| {
            let variables = FluentArgs::from_iter(card_variables(card));
            let [plain, declined] = [plain, form.value()].map(|pattern| {
                bundle.format_pattern(pattern, Some(&variables), &mut Vec::new()).into_owned()
            });
            (plain, declined)
        });
        (form.id().to_uppercase(), HashMap::from(names))
    });
    Some(forms.collect())
}

fn add_function(
    bundle: &mut Bundle,
    name: &str,
    change: impl Fn(&str) -> String + Send + Sync + 'static,
) {
    let added = bundle.add_function(name, move |arguments, _| match arguments {
        [FluentValue::String(text)] => change(text).into(),
        _ => FluentValue::Error,
    });
    added.ok();
}
