use std::collections::HashSet;

use chrono::NaiveDate;

use super::*;

fn dailies() -> impl Iterator<Item = DealNumber> {
    let monday: NaiveDate = "2027-01-04".parse().unwrap();
    monday.iter_days().take(7 * 520).map(|date| daily_deal(Variant::FREECELL, date).unwrap())
}

fn ladder() -> impl Iterator<Item = DealNumber> {
    Rung::all().map(|rung| rung.deal(Variant::FREECELL).unwrap())
}

fn graded(grade: Difficulty) -> impl Iterator<Item = DealNumber> {
    grade.deals(Variant::FREECELL.into())
}

#[test]
fn every_shipped_deal_is_listed_once_and_can_be_won() {
    let mut listed = HashSet::new();
    for number in Difficulty::ALL.into_iter().flat_map(graded).chain(dailies()).chain(ladder()) {
        assert!(listed.insert(number) && is_winnable(&dealt(number)), "{number}");
    }
    assert_eq!(listed.len(), 4 * 1000 + 7 * 520 + 50);
}

#[test]
fn the_graded_deals_have_their_grades() {
    for grade in Difficulty::ALL {
        for board in graded(grade).take(5).map(dealt) {
            let wins = simple_player_wins(&board, Difficulty::TRIES);
            assert_eq!(Difficulty::for_wins(wins), grade);
        }
    }
}

#[test]
fn grades_days_and_rungs_get_harder_for_the_solver_too() {
    fn median_nodes(deals: impl Iterator<Item = DealNumber>) -> u64 {
        let nodes = |number| solve(&dealt(number), Limits::default(), NEVER).nodes;
        let mut nodes: Vec<u64> = deals.map(nodes).collect();
        nodes.sort_unstable();
        nodes[nodes.len() / 2]
    }
    let rises = |nodes: &[u64]| assert!(nodes.is_sorted_by(|a, b| a < b), "{nodes:?}");
    rises(&Difficulty::ALL.map(graded).map(median_nodes));
    rises(&[0, 2, 4, 6].map(|day| median_nodes(dailies().skip(day).step_by(7))));
    rises(&[0, 25].map(|from| median_nodes(ladder().skip(from).take(25))));
}

#[test]
fn the_daily_deals_and_the_ladder_never_change() {
    let sum = |sum: u64, deal: DealNumber| (sum * 31 + u64::from(deal.get())) % 1_000_000_007;
    assert_eq!((dailies().fold(0, sum), ladder().fold(0, sum)), (665_298_636, 110_261_550));
}
