use std::collections::HashSet;

use chrono::NaiveDate;

use super::*;

/// How many weeks the daily table holds.
const WEEKS: usize = 520;

fn days() -> impl Iterator<Item = NaiveDate> {
    "2027-01-04".parse::<NaiveDate>().unwrap().iter_days().take(7 * WEEKS)
}

fn suits_in(mode: GameMode) -> Suits {
    spider_rules(Suits::One).in_mode(mode).options().suits
}

fn daily(date: NaiveDate) -> (DealNumber, Suits) {
    (daily_deal(Variant::SPIDER, date).unwrap(), suits_in(GameMode::Daily { date }))
}

fn rung_deal(rung: Rung) -> (DealNumber, Suits) {
    (rung.deal(Variant::SPIDER).unwrap(), suits_in(GameMode::Challenge { rung }))
}

fn graded(grade: Difficulty, suits: Suits) -> impl Iterator<Item = Position> {
    grade.deals(spider_rules(suits)).map(move |deal| spider_rules(suits).deal(deal))
}

/// The graded deals, the daily ones and the ladder's, in that order.
fn shipped() -> Vec<(DealNumber, Suits)> {
    let graded = Suits::ALL.into_iter().flat_map(|suits| {
        let rows = Difficulty::ALL.map(|grade| grade.deals(spider_rules(suits)));
        rows.into_iter().flatten().map(move |deal| (deal, suits))
    });
    graded.chain(days().map(daily)).chain(Rung::all().map(rung_deal)).collect()
}

fn assert_proven((deal, suits): (DealNumber, Suits)) {
    let board = spider_rules(suits).deal(deal);
    assert_eq!(wins(&board, dealing_limits(board.rules())), Some(true), "{deal}");
}

#[test]
fn every_shipped_deal_is_listed_once_and_a_sample_is_proven() {
    let listed = shipped();
    let numbers: HashSet<_> = listed.iter().map(|&(deal, _)| deal).collect();
    assert_eq!(numbers.len(), listed.len());
    listed.into_iter().step_by(23).chain(Rung::all().map(rung_deal)).for_each(assert_proven);
}

#[test]
#[ignore = "takes about half a minute"]
fn all_listed_spider_deals_are_proven() {
    shipped().into_iter().for_each(assert_proven);
}

#[test]
fn listed_deals_have_the_grade_of_their_row() {
    for suits in Suits::ALL {
        for grade in Difficulty::ALL {
            let board = graded(grade, suits).next().unwrap();
            let won = simple_player_wins(&board, Difficulty::TRIES);
            assert_eq!(Difficulty::for_wins(won), grade);
        }
    }
}

#[test]
fn grades_get_harder_for_the_hints_that_do_not_peek() {
    let is_won =
        |board: &Position| after(board, &Coach::without_peeking().play_out(board, NEVER)).is_won();
    let won =
        Difficulty::ALL.map(|grade| graded(grade, Suits::Two).take(60).filter(is_won).count());
    assert!(won.is_sorted_by(|a, b| a > b), "{won:?}");
}

#[test]
fn the_daily_deals_and_the_ladder_never_change() {
    let sum =
        |sum: u64, (deal, _): (DealNumber, _)| (sum * 31 + u64::from(deal.get())) % 1_000_000_007;
    assert_eq!(days().map(daily).fold(0, sum), 81_115_915);
    assert_eq!(Rung::all().map(rung_deal).fold(0, sum), 801_119_395);
}
