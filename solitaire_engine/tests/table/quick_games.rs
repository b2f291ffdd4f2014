//! What Pyramid and TriPeaks have at the table.

use solitaire_core::{
    DealNumber, Difficulty, Move, Position, Rank, Rules, Variant, solver::is_dead_end,
};
use solitaire_data::Filter;
use solitaire_engine::{
    contract::{CardRun, Held, Screen, SelectionResource, StatsResource},
    plugins::sound::{Sound, SoundEvent},
};

use crate::harness::*;

fn easy(variant: Variant) -> Table {
    let deal: DealNumber = Difficulty::Easy.deals(Rules::from(variant)).next().unwrap();
    let mut table = Table::with_deal(1);
    table.deal(variant, deal.get().into());
    table
}

/// Makes `mv` by clicks, with no time for a card to land.
fn click_through(table: &mut Table, mv: Move) {
    let (from, to, _) = table.board().resolve(mv).unwrap();
    match mv {
        Move::Draw => table.click_to_draw(),
        Move::Pair(..) => [from, to].into_iter().for_each(|it| table.flick(table.point_on(it, 1))),
        _ => table.flick(table.point_on(from, 1)),
    }
}

#[test]
fn each_is_won_by_clicks_that_wait_for_no_card_and_shows_its_best_score() {
    for variant in [Variant::PYRAMID, Variant::TRIPEAKS] {
        let mut table = easy(variant);
        let line = winning_line(table.board());
        line.iter().for_each(|&mv| click_through(&mut table, mv));
        assert!(table.game().is_won(), "{variant:?} after {}", table.moves());
        table.wait(1.0);
        table.press("x");
        table.catch_up();
        table.until(|table| table.shows("Best possible"));
        assert_eq!(
            table.get::<StatsResource>().figures(Filter::all_of(variant)).stats.games_won,
            1
        );
    }
}

#[test]
fn a_wrong_second_card_becomes_the_new_pick() {
    let mut table = easy(Variant::PYRAMID);
    let board = table.board().clone();
    let is_held_by_a_click =
        |&pile: &_| !board.movable(pile).is_empty() && board.best_target(pile, 1).is_none();
    let mut free = board.description().column_piles().filter(is_held_by_a_click);
    let first = free.next().unwrap();
    let second = free.find(|&it| board.validate(first, it, 1).is_err()).unwrap();
    [first, second].into_iter().for_each(|pile| table.flick(table.point_on(pile, 1)));
    let held = table.get::<SelectionResource>().held;
    assert_eq!(
        (held, table.moves().as_str()),
        (Some(Held::Run(CardRun { pile: second, count: 1 })), "")
    );
}

#[test]
fn a_streak_climbs_in_pitch_and_a_draw_puts_it_out() {
    let mut table = easy(Variant::TRIPEAKS);
    let mut line = winning_line(table.board()).into_iter();
    table.record::<SoundEvent>();
    let mut sounds = Vec::new();
    while table.board().streak() < 3 {
        table.request_moves(&[line.next().unwrap()]);
        table.wait(0.6);
        sounds.extend(table.events::<SoundEvent>().pop().map(|it| it.0));
    }
    assert!(sounds.ends_with(&Vec::from_iter(Rank::all().take(3).map(Sound::Foundation))));
    assert!(table.shows("in a row!"));
    table.press("d");
    assert!(table.shows("Start a streak"));
}

#[test]
fn with_no_move_left_the_ending_shows_undo_stays_and_one_key_deals_again() {
    for variant in [Variant::PYRAMID, Variant::TRIPEAKS] {
        let mut table = easy(variant);
        let next =
            |board: &Position| board.legal_moves().into_iter().max_by_key(|&it| it == Move::Draw);
        while !is_dead_end(table.board()) {
            table.request_moves(&[next(table.board()).unwrap()]);
        }
        table.wait_for_dead_end();
        assert!(table.screen() == Some(Screen::GameOver) && table.shows("Score"));
        table.control("Undo");
        let lost = |table: &mut Table| {
            table.catch_up();
            table.get::<StatsResource>().figures(Filter::all_of(variant)).stats.games_lost
        };
        assert_eq!(lost(&mut table), 0);
        table.press("enter");
        assert_eq!((lost(&mut table), table.moves().as_str(), table.screen()), (1, "", None));

        let button = table.control("Go back to it");
        let (button, placement) = (table.area(button), table.placement());
        let mut in_play = placement.view.piles.iter().filter(|pile| pile.is_in_play());
        assert!(in_play.all(|pile| placement.pile(pile.place.pile).intersect(button).is_empty()));
    }
}
