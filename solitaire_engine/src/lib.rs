//! The game as Bevy plugins, one to a feature.
//!
//! Input becomes a request, `GamePlugin` puts it to the rules, and a state event tells the rest.
//! Add [`SolitairePlugins`] to an app that has Bevy's default plugins and a [`Launch`].

pub mod contract;
pub mod kit;
pub mod plugins;

use bevy::app::plugin_group;

pub use self::contract::Launch;

plugin_group! {
    /// The whole game.
    pub struct SolitairePlugins {
        contract:::FramePlugin,
        plugins::frame_log:::FrameLogPlugin,
        plugins::pacing:::PacingPlugin,
        plugins::storage:::StoragePlugin,
        plugins::language:::LanguagePlugin,
        plugins::keys:::KeysPlugin,
        plugins::game:::GamePlugin,
        plugins::input:::InputPlugin,
        plugins::window:::DesktopPlugin,
        plugins::table:::TablePlugin,
        plugins::card:::CardPlugin,
        plugins::animation:::AnimationPlugin,
        plugins::gallery:::GalleryPlugin,
        plugins::typeface:::TypefacePlugin,
        plugins::overlay:::OverlayPlugin,
        plugins::egui:::EguiSetupPlugin,
        plugins::toast:::ToastPlugin,
        plugins::remarks:::RemarksPlugin,
        plugins::hud:::HudPlugin,
        plugins::menu:::MenuPlugin,
        plugins::give_up:::GiveUpPlugin,
        plugins::help:::HelpPlugin,
        plugins::won:::WonPlugin,
        plugins::settings:::SettingsPlugin,
        plugins::looks:::LooksPlugin,
        plugins::stats:::StatsPlugin,
        plugins::progress:::ProgressPlugin,
        plugins::coach:::CoachPlugin,
        plugins::ghost:::GhostPlugin,
        plugins::modes:::ModesPlugin,
        plugins::review:::ReviewPlugin,
        plugins::share:::SharePlugin,
        plugins::sync:::SyncPlugin,
        plugins::access:::AccessPlugin,
        plugins::sound:::SoundPlugin,
        plugins::sound:::SpeakerPlugin,
    }
}
