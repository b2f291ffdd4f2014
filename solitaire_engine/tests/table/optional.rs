//! The game without each of its optional plugins in turn.

use std::sync::Arc;

use bevy::{a11y::AccessibilityRequested, prelude::*};
use solitaire_engine::{contract::ScreenEvent, plugins::*};

use crate::{harness::Table, screens::all_screens};

/// Tries every key and screen that is left, then wins.
fn plays_without<P: Plugin>() {
    let folder = Arc::new(tempfile::tempdir().unwrap());
    let deal = "1".parse().ok();
    let mut table = Table::open_with(folder, |it| it.flags.deal = deal, |all| all.disable::<P>());
    assert!(!table.app.is_plugin_added::<P>());
    table.get::<AccessibilityRequested>().set(true);
    let close_all = |table: &mut Table| {
        table.frame();
        table.app.world_mut().trigger(ScreenEvent::CloseAll);
        table.frame();
    };
    for key in "d u r h v m t p ctrl-c ctrl-v esc k s a l o f1".split(' ') {
        table.press(key);
        close_all(&mut table);
    }
    for screen in all_screens(&table) {
        table.app.world_mut().trigger(ScreenEvent::Open(screen));
        close_all(&mut table);
    }
    table.win();
    assert_eq!(table.stats().games_won, 1, "without {}", std::any::type_name::<P>());
}

#[test]
fn the_game_is_played_to_a_win_without_any_one_optional_plugin() {
    // Every test runs without the three that draw pictures, play sounds and open dialogs.
    plays_without::<access::AccessPlugin>();
    plays_without::<clipboard::ClipboardPlugin>();
    plays_without::<mishaps::MishapsPlugin>();
    plays_without::<players::PlayersPlugin>();
    plays_without::<coach::CoachPlugin>();
    plays_without::<frame_log::FrameLogPlugin>();
    plays_without::<ghost::GhostPlugin>();
    plays_without::<help::HelpPlugin>();
    plays_without::<hud::HudPlugin>();
    plays_without::<looks::LooksPlugin>();
    plays_without::<home::HomePlugin>();
    plays_without::<modes::ModesPlugin>();
    plays_without::<par::ParPlugin>();
    plays_without::<progress::ProgressPlugin>();
    plays_without::<redraw::RedrawPlugin>();
    plays_without::<remarks::RemarksPlugin>();
    plays_without::<review::ReviewPlugin>();
    plays_without::<settings::SettingsPlugin>();
    plays_without::<share::SharePlugin>();
    plays_without::<sound::SoundPlugin>();
    plays_without::<stats::StatsPlugin>();
    plays_without::<sync::SyncPlugin>();
    plays_without::<toast::ToastPlugin>();
    plays_without::<typeface::TypefacePlugin>();
    plays_without::<won::WonPlugin>();
}
