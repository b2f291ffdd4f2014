//! What only Spider has at the table.

use bevy::prelude::*;
use solitaire_core::{
    CardId, Choice, GameState, Move, PileType, Position, Rules, Suits, Variant, proves_winnable,
    solver::{Limits, Verdict, solve},
};
use solitaire_engine::{
    contract::{CardEntity, CardPlace, Emphasis, SelectionResource},
    plugins::sound::{Sound, SoundEvent},
};

use crate::harness::*;

fn at(game: &GameState) -> Table {
    let moves = game.board().rules().write_moves(game.moves());
    Table::with_game(&format!(
        r#"{{"format": 2, "variant": "spider", "deal": 1, "moves": "{moves}"}}"#
    ))
}

/// Deal 1 in one suit, up to the first of the solver's moves after which `test` passes.
fn just_before(test: impl Fn(&Position) -> bool) -> (Table, Move) {
    let mut game = GameState::new(
        Rules::from(Variant::SPIDER)
            .with(Choice::Suits(Suits::One))
            .deal(1_u64.try_into().unwrap()),
    );
    let Verdict::Winnable(line) = solve(game.board(), Limits::default(), &|| false).verdict else {
        panic!()
    };
    let mv = line.into_iter().find(|&mv| game.play(mv).is_ok() && test(game.board())).unwrap();
    (at(&game.up_to(game.moves().len() - 1)), mv)
}

#[test]
fn cards_that_cannot_move_with_the_run_below_them_are_shaded() {
    let mut table = Table::with_game(
        r#"{"format": 2, "variant": "spider", "suits": 4, "deal": 1, "moves": "+ +"}"#,
    );
    let mut places = table.app.world_mut().query::<&CardPlace>();
    let in_sight = places.iter(table.app.world()).filter(|place| place.face_up);
    let shaded = in_sight.filter(|place| {
        let (pile, run) = (table.board().pile(place.pile), table.board().movable(place.pile));
        assert_eq!(place.emphasis == Emphasis::Shaded, place.index < pile.len() - run.len());
        place.emphasis == Emphasis::Shaded
    });
    assert!(shaded.count() > 15 && table.shows("3 deals"));
}

#[test]
fn a_click_on_the_stock_says_why_it_does_not_deal_over_an_empty_column() {
    let (mut table, mv) = just_before(|board| {
        board.resolve(Move::Draw) == Err(solitaire_core::MoveError::EmptyColumn)
    });
    table.drag_move(mv);
    table.click(table.point_on(PileType::Stock, 1));
    assert!(table.toasts().contains("every empty column"));
}

#[test]
fn a_finished_suit_flies_off_with_its_own_sound_and_undo_brings_each_twin_back() {
    let (mut table, mv) = just_before(|board| board.cards_home() > 0);
    let mut cards = table.app.world_mut().query::<(&CardEntity, &CardPlace)>();
    let mut whereabouts = |table: &Table| -> Vec<(CardId, Vec2)> {
        cards.iter(table.app.world()).map(|(card, place)| (card.id, place.position)).collect()
    };
    let before = whereabouts(&table);
    table.record::<SoundEvent>();
    table.drag_move(mv);
    table.wait(2.0);
    assert!(table.cards_are_home());
    assert_eq!(table.events::<SoundEvent>().iter().filter(|it| it.0 == Sound::Suit).count(), 1);
    table.press("u");
    assert_eq!(whereabouts(&table), before);
}

#[test]
fn a_new_game_is_proven_winnable_even_when_it_is_asked_for_at_once() {
    let settings = ("settings.json", r#"{"format": 1, "spider_suits": 2}"#);
    let mut table =
        Table::with_files(&[settings], |launch| launch.flags.variant = Some(Variant::SPIDER));
    for _ in 0..3 {
        assert_eq!(table.game().rules().chosen_suits(), Some(Suits::Two));
        assert!(proves_winnable(table.game().rules(), table.game().deal, &|| false));
        table.press("n");
    }
}

#[test]
fn a_count_of_two_digits_is_typed_for_a_long_run() {
    let long_move = |board: &Position| {
        let columns = || board.description().column_piles();
        let from = columns().find(|&pile| board.movable(pile).len() >= 10)?;
        Some((from, columns().find(|&pile| board.top(pile).is_none())?))
    };
    let (mut table, mv) = just_before(|board| long_move(board).is_some());
    table.request_moves(&[mv]);
    let (from, to) = long_move(table.board()).unwrap();
    table.press(&format!("{} {}", digit(from), digit(to)));
    table.press("1 0");
    assert_eq!(table.board().pile(to).len(), 10);
    assert_eq!(table.get::<SelectionResource>().held, None);
}
