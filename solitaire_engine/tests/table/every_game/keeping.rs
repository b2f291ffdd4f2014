//! Each game is opened, saved, resumed, dealt anew and recorded apart from the others.

use std::fs;

use serde_json::Value;
use solitaire_core::{DealNumber, ModeKind, Variant};
use solitaire_data::{Filter, Settings};
use solitaire_engine::{
    contract::{SettingsResource, StatsResource},
    kit::text::Strings,
};

use super::samples::{lay_out, played, still_table};
use crate::harness::Table;

fn saved(table: &mut Table, name: &str) -> Value {
    table.catch_up();
    serde_json::from_slice(&fs::read(table.file(name)).unwrap()).unwrap()
}

#[test]
fn each_game_waits_over_a_restart_and_is_recorded_as_its_own_when_it_is_given_up() {
    let (mut table, mut left) = (still_table(), Vec::new());
    for variant in Variant::all() {
        lay_out(&mut table, DealNumber::MIN, &played(variant, DealNumber::MIN, 5));
        left.push((variant, table.game().id, table.game().state.clone()));
    }
    for (variant, id, state) in left {
        table = table.restart(|launch| launch.flags.variant = Some(variant));
        assert_eq!((table.game().id, &table.game().state), (id, &state), "{variant:?}");
        table.wait(2.0);
        assert!(table.cards_are_home(), "{variant:?}");

        table.press("n");
        let stats = saved(&mut table, "stats.json");
        let own = if variant == Variant::KLONDIKE { &stats } else { &stats[variant.id()] };
        assert_eq!(own["games_lost"], 1, "{variant:?}");
        for other in Variant::all() {
            let figures = table.get::<StatsResource>().figures(Filter::all_of(other));
            assert_eq!(figures.stats.games_played, u64::from(other <= variant), "{other:?}");
        }
    }
}

#[test]
fn the_flags_open_each_game_in_a_new_folder_and_n_always_deals_another() {
    for (variant, mode) in
        Variant::all().zip([ModeKind::Classic, ModeKind::Zen].into_iter().cycle())
    {
        let mut table = Table::with_files(&[], |launch| {
            (launch.flags.variant, launch.flags.mode) = (Some(variant), Some(mode));
        });
        assert!(table.get::<SettingsResource>().winnable_deals);
        for _ in 0..2 {
            let before = table.game().id;
            table.press("n");
            assert_eq!((table.game().variant(), table.game().mode.kind()), (variant, mode));
            assert_ne!(table.game().id, before, "{variant:?}");
        }
    }
}

#[test]
fn a_games_own_switches_are_stored_under_its_own_keys() {
    let mut table = still_table();
    for variant in Variant::all() {
        lay_out(&mut table, DealNumber::MIN, &played(variant, DealNumber::MIN, 0));
        let before: Settings = (**table.get::<SettingsResource>()).clone();
        let options = before.options_for(variant);
        let prefix = match variant {
            Variant::KLONDIKE => String::new(),
            _ => variant.id().replace('-', "_") + "_",
        };
        table.open_settings("Play");
        for (key, is_offered) in
            [("auto_safe", options.can_send_up()), ("light_next", options.can_light_next())]
        {
            let (strings, id) =
                (table.get::<Strings>(), format!("setting-{}", key.replace('_', "-")));
            let label = strings.with(&id, [("game", strings.variant(variant).into())]);
            assert_eq!(table.shows(&label), is_offered, "{label}");
            if is_offered {
                table.choose(&label);
            }
            let stored = saved(&mut table, "settings.json")[format!("{prefix}{key}")].as_bool();
            assert_eq!(stored, is_offered.then_some(true), "{label}");
        }
        let after = table.get::<SettingsResource>();
        let mut others = Variant::all().filter(|&other| other != variant);
        assert!(others.all(|other| after.options_for(other) == before.options_for(other)));
    }
}
