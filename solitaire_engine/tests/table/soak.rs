//! A seeded monkey. `FERROUS_SOAK_INPUTS` and `FERROUS_SOAK_SEED` give it a longer or another run.

use std::{
    collections::{HashMap, HashSet},
    time::Duration,
};

use bevy::{a11y::AccessibilityRequested, input::ButtonState, prelude::*};
use rand::{RngExt, SeedableRng, rngs::StdRng, seq::IndexedRandom};
use solitaire_core::{Card, PileType};
use solitaire_data::Outcome;
use solitaire_engine::{contract::*, plugins::access::Outline};

use crate::harness::*;

const KEYS: [&str; 39] = [
    "d", "d", "d", "u", "r", "g", "h", "v", "n", "w", "f", "1", "2", "3", "4", "5", "6", "7", "s",
    "a", "l", "o", "p", "k", "ctrl-c", "ctrl-v", "f1", "esc", "esc", "esc", "esc", "enter",
    "enter", "tab", "up", "down", "left", "right", "ctrl-3",
];

fn number(variable: &str, otherwise: u64) -> u64 {
    std::env::var(variable).map_or(otherwise, |text| text.parse().unwrap())
}

#[test]
fn a_monkey_loses_no_card_and_no_game_and_is_never_trapped() {
    let mut random = StdRng::seed_from_u64(number("FERROUS_SOAK_SEED", 1));
    let mut table = Table::with_files(&[], |launch| launch.seed = random.random());
    table.get::<AccessibilityRequested>().set(true);
    table.record::<GameEndedEvent>();
    // The monkey must neither sign in anywhere nor hide the games that are being counted.
    table.app.add_observer(|event: On<ScreenEvent>, mut commands: Commands| {
        if matches!(*event, ScreenEvent::Open(Screen::Sync | Screen::ResetStats)) {
            commands.trigger(ScreenEvent::CloseAll);
        }
    });
    for _ in 0..number("FERROUS_SOAK_INPUTS", 4000) / 200 {
        let mut inputs = 0;
        while inputs < 200 {
            inputs += poke(&mut table, &mut random);
            let tree = table.get::<Outline>().update();
            let ids: HashSet<_> = tree.nodes.iter().map(|(id, _)| *id).collect();
            assert!(ids.len() == tree.nodes.len() && ids.contains(&tree.focus));
        }
        table.release();
        (0..8).for_each(|_| table.press(if table.screen().is_some() { "esc" } else { "" }));
        table.focus(true);
        assert_eq!(table.screen(), None);
        let mut cards: Vec<Card> =
            PileType::all().flat_map(|pile| table.board().pile(pile).to_vec()).collect();
        cards.sort();
        assert_eq!(cards, Card::ALL);
        // Cards in the hand are not stranded, and a game may be playing itself out.
        table.press("x esc");
        table.app.world_mut().trigger(ScreenEvent::CloseAll);
        (0..12).for_each(|_| table.frame_after(Duration::from_secs(2)));
        assert!(table.cards_are_home());
    }

    let mut results = HashMap::new();
    let ended = table.events::<GameEndedEvent>().into_iter().map(|ended| ended.0);
    for game in ended.filter(|game| game.mode.is_recorded() && game.outcome() != Outcome::Left) {
        *results.entry(game.id).or_default() |= game.is_won();
    }
    results.retain(|&id, _| id != table.game().id || table.game().is_over());
    let wins = results.values().filter(|&&won: &&bool| won).count() as u64;
    let stats = table.restart(|_| ()).stats();
    assert_eq!((stats.games_played, stats.games_won), (results.len() as u64, wins));
}

/// Does something, and says how many inputs that was.
fn poke(table: &mut Table, random: &mut StdRng) -> usize {
    let window = table.get::<LayoutResource>().window;
    let [here, there] = [(); 2].map(|()| window * Vec2::from(random.random::<[f32; 2]>()));
    match random.random_range(0..100) {
        0..45 => {
            let keys: Vec<&str> =
                (0..random.random_range(1..12)).map(|_| *KEYS.choose(random).unwrap()).collect();
            table.press(&keys.join(" "));
            return keys.len();
        }
        45..65 => table.click_again(here),
        65..75 => table.drag(here, there),
        75..80 => table.grab(here),
        80..85 => table.point_at(here),
        85..88 => table.button(MouseButton::Right, ButtonState::Pressed),
        88..91 => table
            .resize(random.random_range(800..2600) as f32, random.random_range(600..1500) as f32),
        91..94 => table.focus(random.random()),
        _ => {
            if let Some(&mv) = table.board().legal_moves().choose(random) {
                table.drag_move(mv);
            }
        }
    }
    1
}
