//! Which language the game speaks.

use bevy::prelude::*;
use fluent_langneg::{NegotiationStrategy, convert_vec_str_to_langids_lossy, negotiate_languages};
use solitaire_data::Language;

use crate::{
    contract::{ApplyRequests, FollowSettings, SettingsResource},
    kit::text::Strings,
};

/// Keeps the `Strings` in the language chosen or, with none chosen, in the system's.
pub struct LanguagePlugin {
    /// The system's languages, most wanted first, such as `pt-BR`.
    pub locales: Vec<String>,
}

impl Plugin for LanguagePlugin {
    fn build(&self, app: &mut App) {
        let system = closest(&self.locales);
        let wanted = move |settings: &SettingsResource| settings.language.unwrap_or(system);
        let follow_settings = move |settings: Res<SettingsResource>,
                                    mut strings: ResMut<Strings>| {
            if strings.language() != wanted(&settings) {
                *strings = Strings::new(wanted(&settings));
            }
        };
        app.insert_resource(Strings::new(wanted(app.world().resource())))
            .add_systems(ApplyRequests, follow_settings.in_set(FollowSettings));
    }
}

/// The language of ours that best suits a system with these `locales`, most wanted first.
fn closest(locales: &[String]) -> Language {
    let wanted = convert_vec_str_to_langids_lossy(locales);
    let ours = convert_vec_str_to_langids_lossy(Language::ALL.map(Language::tag));
    let best = negotiate_languages(&wanted, &ours, None, NegotiationStrategy::Filtering);
    let at = ours.iter().position(|language| best.first() == Some(&language));
    at.map_or(Language::English, |at| Language::ALL[at])
}
