//! The game without each of its optional plugins in turn.

use std::sync::Arc;

use bevy::{a11y::AccessibilityRequested, prelude::*};
use solitaire_engine::{contract::ScreenEvent, kit::ui::Pages, plugins::*};

use crate::{harness::Table, screens::all_screens};

/// How many systems, observers and screens the plugins have added.
fn parts(table: &mut Table) -> usize {
    let world = table.app.world_mut();
    let mut observers = world.query::<&Observer>();
    let observers = observers.iter(world).filter(|it| it.descriptor().entities().is_empty());
    let systems = world.resource::<Schedules>().iter().map(|(_, schedule)| schedule.systems_len());
    observers.count() + systems.sum::<usize>() + world.resource::<Pages>().0.len()
}

/// Tries every key and screen that is left, then wins.
fn plays_without<P: Plugin>(all_parts: usize) {
    let folder = Arc::new(tempfile::tempdir().unwrap());
    let deal = "1".parse().ok();
    let mut table = Table::open_with(folder, |it| it.flags.deal = deal, |all| all.disable::<P>());
    assert!(parts(&mut table) < all_parts, "{} does nothing", std::any::type_name::<P>());
    table.get::<AccessibilityRequested>().set(true);
    let close_all = |table: &mut Table| {
        table.frame();
        table.app.world_mut().trigger(ScreenEvent::CloseAll);
        table.frame();
    };
    for key in "d u r h v m t p ctrl-c ctrl-v esc k s a l o f1 f10".split(' ') {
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
    // Every test runs without the three that draw pictures, play sounds and open dialogs. Those
    // that log frames and redraw add nothing where there is no log and no graphics.
    let all = parts(&mut Table::with_deal(1));
    plays_without::<access::AccessPlugin>(all);
    plays_without::<clipboard::ClipboardPlugin>(all);
    plays_without::<mishaps::MishapsPlugin>(all);
    plays_without::<players::PlayersPlugin>(all);
    plays_without::<coach::CoachPlugin>(all);
    plays_without::<ghost::GhostPlugin>(all);
    plays_without::<help::HelpPlugin>(all);
    plays_without::<hud::HudPlugin>(all);
    plays_without::<library::LibraryPlugin>(all);
    plays_without::<looks::LooksPlugin>(all);
    plays_without::<home::HomePlugin>(all);
    plays_without::<modes::ModesPlugin>(all);
    plays_without::<par::ParPlugin>(all);
    plays_without::<points::PointsPlugin>(all);
    plays_without::<progress::ProgressPlugin>(all);
    plays_without::<puzzles::PuzzlesPlugin>(all);
    plays_without::<remarks::RemarksPlugin>(all);
    plays_without::<review::ReviewPlugin>(all);
    plays_without::<settings::SettingsPlugin>(all);
    plays_without::<share::SharePlugin>(all);
    plays_without::<sound::SoundPlugin>(all);
    plays_without::<stats::StatsPlugin>(all);
    plays_without::<sync::SyncPlugin>(all);
    plays_without::<toast::ToastPlugin>(all);
    plays_without::<typeface::TypefacePlugin>(all);
    plays_without::<won::WonPlugin>(all);
}
