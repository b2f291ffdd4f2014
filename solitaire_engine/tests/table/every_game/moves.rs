//! Each game is played in each of the ways that a player has.

use solitaire_core::{Move, PileKey, PileType, Position, Variant};
use solitaire_data::ClickBehaviour;
use solitaire_engine::{
    contract::{Action, CardRun, ChangeSettingsEvent, Screen, ScreenEvent, SelectionResource},
    kit::text::Strings,
};

use super::samples::{Sample, lay_out, samples, still_table};
use crate::harness::Table;

/// Makes each sample move that `can` allows with `make`, and undoes it.
fn plays_every_game(
    mut table: Table,
    can: fn(&Position, Move) -> bool,
    make: fn(&mut Table, Move),
) {
    let mut faults = Vec::new();
    for variant in Variant::all() {
        let mut tried = 0;
        for Sample { deal, game, moves } in samples(variant) {
            for mv in moves.into_iter().filter(|&mv| can(game.board(), mv)) {
                if table.game().state.moves() != game.moves() || table.board() != game.board() {
                    lay_out(&mut table, deal, &game);
                }
                make(&mut table, mv);
                tried += 1;
                let made = table.game().state.moves()[game.moves().len()..].to_vec();
                if made != [mv] {
                    let at = game.moves().len();
                    faults.push(format!("{variant:?} {deal}, after {at}: {made:?} for {mv}"));
                    table.tap("esc");
                    table.app.world_mut().trigger(ScreenEvent::CloseAll);
                }
                made.iter().for_each(|_| table.tap("u"));
            }
        }
        assert!(tried >= 8, "{variant:?}");
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

fn any_move(_: &Position, _: Move) -> bool {
    true
}

/// Does each of the `steps` until one makes a move, as a card with one place to go goes at once.
fn until_moved<T>(table: &mut Table, steps: impl IntoIterator<Item = T>, take: fn(&mut Table, T)) {
    let made = table.game().state.moves().len();
    for step in steps {
        if table.game().state.moves().len() == made && table.screen().is_none() {
            take(table, step);
        }
    }
}

/// The cards that `mv` picks up, and the top of the pile that it puts them on.
fn ends(table: &Table, mv: Move) -> [CardRun; 2] {
    let (from, to, count) = table.board().resolve(mv).unwrap();
    [CardRun { pile: from, count }, CardRun { pile: to, count: 1 }]
}

fn click_each_end(table: &mut Table, mv: Move) {
    if mv == Move::Draw {
        return table.click_to_draw();
    }
    until_moved(table, ends(table, mv), |table, run| {
        table.click(table.point_on(run.pile, run.count))
    });
}

#[test]
fn every_move_is_made_by_dragging() {
    plays_every_game(still_table(), any_move, Table::drag_move);
}

#[test]
fn every_move_is_made_by_a_click_on_each_end_on_a_mirrored_table() {
    let mut table = still_table();
    table.app.world_mut().trigger(ChangeSettingsEvent::new(|settings| {
        (settings.click, settings.left_handed) = (ClickBehaviour::Select, true);
    }));
    plays_every_game(table, any_move, click_each_end);
}

#[test]
fn one_click_sends_cards_to_their_best_place_and_two_make_a_pair() {
    let is_best = |board: &Position, mv| {
        let (from, to, count) = board.resolve(mv).unwrap();
        matches!(mv, Move::Pair(..)) || board.best_target(from, count) == Some(to)
    };
    plays_every_game(still_table(), is_best, click_each_end);
}

/// Takes the cursor to `wanted` with the arrows, and presses Enter.
fn confirm_at(table: &mut Table, wanted: CardRun) {
    for _ in 0..60 {
        let band = |run: CardRun| table.board().grid().place(run.pile).unwrap().band;
        let key = match table.get::<SelectionResource>().cursor {
            Some(at) if at == wanted => return table.tap("enter"),
            Some(at) if at.pile == wanted.pile && at.count < wanted.count => "up",
            Some(at) if band(at) > band(wanted) => "up",
            Some(at) if at.pile == wanted.pile || band(at) < band(wanted) => "down",
            _ => "right",
        };
        table.tap(key);
    }
}

#[test]
fn every_move_is_made_with_the_cursor() {
    plays_every_game(still_table(), any_move, |table, mv| match mv {
        // Enter picks up the card of a stock that is face up.
        Move::Draw if !table.placement().view.stock().unwrap().draws => table.tap("d"),
        Move::Draw => confirm_at(table, CardRun { pile: PileType::Stock, count: 1 }),
        _ => until_moved(table, ends(table, mv), confirm_at),
    });
}

fn type_move(table: &mut Table, mv: Move) {
    if mv == Move::Draw {
        return table.tap("d");
    }
    let [from, to] = ends(table, mv);
    let keys = [from, to].map(|run| table.placement().view.pile(run.pile).unwrap().key);
    until_moved(table, keys.into_iter().flatten(), |table, key| match key {
        PileKey::Draw => table.tap("d"),
        PileKey::Waste => table.tap("w"),
        PileKey::Foundations => table.tap("f"),
        PileKey::Digit(column) => table.tap(&Action::digit(column).to_string()),
    });
    if table.screen() == Some(Screen::WhichCard) {
        let meant = if matches!(mv, Move::Pair(..)) { to } else { from };
        let &card = table.board().pile(meant.pile).iter().nth_back(meant.count - 1).unwrap();
        table.choose(&table.get::<Strings>().card(card));
    }
}

#[test]
fn every_move_is_typed() {
    // All cells have one key, which means the first that is free.
    let has_keys = |board: &Position, mv| {
        let (from, to, _) = board.resolve(mv).unwrap();
        let first_free = board.description().cell_piles().find(|&cell| board.top(cell).is_none());
        !to.is_cell() || (first_free == Some(to) && !from.is_cell())
    };
    plays_every_game(still_table(), has_keys, type_move);
}
