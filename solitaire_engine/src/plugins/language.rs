//! Which language the game speaks.

use bevy::prelude::*;

use crate::{
    contract::{ApplyRequests, FollowSettings, SettingsResource},
    kit::text::{Strings, closest_language},
};

/// Keeps the `Strings` in the language chosen or, with none chosen, in the system's.
pub struct LanguagePlugin {
    /// The system's languages, most wanted first, such as `pt-BR`.
    pub locales: Vec<String>,
}

impl Plugin for LanguagePlugin {
    fn build(&self, app: &mut App) {
        let system = closest_language(&self.locales);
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
