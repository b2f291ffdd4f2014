//! A seeded monkey. `FERROUS_SOAK_INPUTS` and `FERROUS_SOAK_SEED` give it a longer or another run.

mod checks;
mod monkey;

use std::{
    collections::{HashMap, HashSet},
    panic,
    path::{Path, PathBuf},
    sync::atomic::{AtomicBool, Ordering},
    thread,
};

use bevy::{a11y::AccessibilityRequested, prelude::*};
use rand::{RngExt, SeedableRng, rngs::StdRng};
use solitaire_core::{Variant, session::Game};
use solitaire_engine::{
    contract::{ApplyRequests, GameEndedEvent, PlayersResource, Screen, ScreenBuilding},
    kit::ui::{FormResource, Pages},
};

use crate::harness::*;

/// The inputs between two checks of the table.
const BOUT: u64 = 200;
/// The inputs between two checks of the history.
const AUDIT: u64 = 10 * BOUT;
/// A run this long must have been to every screen.
const THOROUGH: u64 = 200_000;

static A_THREAD_PANICKED: AtomicBool = AtomicBool::new(false);

fn number(variable: &str, otherwise: u64) -> u64 {
    std::env::var(variable).map_or(otherwise, |text| text.parse().unwrap())
}

#[test]
fn a_monkey_loses_no_card_and_no_game_and_is_never_trapped() {
    notice_panics_of_other_threads();
    let mut random = StdRng::seed_from_u64(number("FERROUS_SOAK_SEED", 1));
    let (address, _database) = server();
    let mut elsewhere = Table::with_deal(1);
    elsewhere.press("6 f");
    elsewhere.sign_in("Create account", &address);
    drop(elsewhere);
    let mut table = Table::with_files(&[], |launch| launch.seed = random.random());
    table.sign_in("Sign in", &address);
    let folders = tempfile::tempdir().unwrap();
    watch(&mut table, &address, folders.path());

    let (mut inputs, mut restarts, mut visited) = (0, 0, HashSet::new());
    let mut games_played = HashSet::new();
    // The games that have ended, by their player's folder.
    let mut ended = HashMap::<_, Vec<_>>::new();
    let wanted = number("FERROUS_SOAK_INPUTS", 2 * AUDIT);
    for (bout, variant) in (1..=wanted / BOUT).zip(Variant::all().cycle()) {
        // Chance alone would leave some games out of a short run.
        monkey::begin(&mut table, variant, &mut random);
        while inputs < bout * BOUT {
            visited.extend(table.screen());
            games_played.extend(table.game().has_begun().then(|| table.game().variant()));
            inputs += monkey::poke(&mut table, &mut random);
            assert!(!A_THREAD_PANICKED.load(Ordering::Relaxed));
            checks::the_access_tree_is_sound(&table);
            let games = std::mem::take(&mut table.app.world_mut().resource_mut::<Ended>().0);
            games
                .into_iter()
                .for_each(|(folder, game)| ended.entry(folder).or_default().push(game));
            if table.app.should_exit().is_some() {
                table = table.restart(|launch| launch.seed = random.random());
                watch(&mut table, &address, folders.path());
                restarts += 1;
            }
        }
        checks::every_screen_can_be_left(&mut table);
        checks::every_card_is_home(&mut table);
        table.toasts();
        if (bout * BOUT).is_multiple_of(AUDIT) {
            table.until(|table| !table.get::<PlayersResource>().is_busy);
            let own = ended.entry(table.file("")).or_default();
            checks::the_statistics_equal_the_history(&mut table, own);
        }
    }

    let screens = table.get::<Pages>().0.keys();
    // These open only when saving fails, or another device plays meanwhile.
    visited.extend([Screen::Trouble, Screen::SaveElsewhere, Screen::Offer]);
    let ended: Vec<_> = ended.into_values().flatten().collect();
    let missed: Vec<_> = screens.filter(|screen| !visited.contains(screen)).collect();
    let (games, wins) = (ended.len(), ended.iter().filter(|game| game.is_won()).count());
    println!("{inputs} inputs, {games} games, {wins} wins, {restarts} restarts; missed {missed:?}");
    assert!(wanted < THOROUGH || missed.is_empty());
    assert!(games_played.len() >= Variant::all().len().min((wanted / BOUT) as usize));
}

/// The game outlives its helper threads, so their panics would fail no test.
fn notice_panics_of_other_threads() {
    let report = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        let is_a_test = thread::current().name().is_some_and(|name| name.contains("::"));
        A_THREAD_PANICKED.fetch_or(!is_a_test, Ordering::Relaxed);
        report(panic);
    }));
}

#[derive(Resource, Default)]
struct Ended(Vec<(PathBuf, Game)>);

fn watch(table: &mut Table, address: &str, folder: &Path) {
    table.get::<AccessibilityRequested>().set(true);
    table.app.init_resource::<Ended>().add_observer(
        |event: On<GameEndedEvent>, players: Res<PlayersResource>, mut ended: ResMut<Ended>| {
            ended.0.push((players.current.clone().unwrap().folder, event.0.game.clone()));
        },
    );
    // Whatever the monkey types, it uses this test's own server and folder, and no other.
    let [name, password] = ACCOUNT;
    let folder = folder.to_str().unwrap();
    let fields = [
        ("sync-address", address),
        ("sync-name", name),
        ("sync-password", password),
        ("sync-folder-path", folder),
        ("export-folder", folder),
        ("elsewhere-folder", folder),
        ("picture-file", folder),
    ]
    .map(|(id, text)| (id, text.to_owned()));
    let overwrite = move |mut form: ResMut<FormResource>| {
        for (id, typed) in &fields {
            if form.0.get(id).is_some_and(|field| field != typed) {
                form.0.insert(id, typed.clone());
            }
        }
    };
    table.app.add_systems(ApplyRequests, overwrite.after(ScreenBuilding));
    table.frame();
}
