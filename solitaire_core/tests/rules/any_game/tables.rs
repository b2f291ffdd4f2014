//! The listed deals of Pyramid and TriPeaks, and what they add to the daily.

use std::{collections::HashSet, num::NonZeroU8};

use chrono::NaiveDate;
use rand::{SeedableRng, rngs::StdRng};

use super::*;

const GAMES: [Variant; 2] = [Variant::PYRAMID, Variant::TRIPEAKS];

/// The days until the deals come round again.
fn five_years() -> impl Iterator<Item = NaiveDate> {
    "2027-01-04".parse::<NaiveDate>().unwrap().iter_days().take(7 * 260)
}

fn dailies(game: Variant) -> impl Iterator<Item = DealNumber> {
    five_years().map(move |date| daily_deal(game, date).unwrap())
}

fn ladder(game: Variant) -> impl Iterator<Item = DealNumber> {
    Rung::all().map(move |rung| rung.deal(game).unwrap())
}

fn wins(game: Variant, deal: DealNumber) -> u32 {
    solver::simple_player_wins(&Rules::from(game).deal(deal), Difficulty::TRIES)
}

#[test]
fn the_headliners_are_the_first_five_games() {
    let ids = ["klondike", "freecell", "spider", "pyramid", "tripeaks"];
    assert_eq!(Variant::HEADLINERS.map(Variant::id), ids);
    assert!(Variant::all().take(5).eq(Variant::HEADLINERS));
}

#[test]
fn every_shipped_deal_is_listed_once_and_can_be_won() {
    for game in GAMES {
        let graded = Difficulty::ALL.into_iter().flat_map(|grade| grade.deals(game.into()));
        let mut listed = HashSet::new();
        for deal in graded.chain(dailies(game)).chain(ladder(game)) {
            assert!(listed.insert(deal) && proves_winnable(game.into(), deal, NEVER), "{deal}");
        }
        assert_eq!(listed.len(), 4 * 200 + 7 * 260 + 50);
    }
}

#[test]
fn graded_and_daily_deals_have_their_grades_and_the_ladder_rises() {
    for game in GAMES {
        let grade_of = |deal| Difficulty::for_wins(wins(game, deal));
        for grade in Difficulty::ALL {
            assert!(grade.deals(game.into()).take(3).all(|deal| grade_of(deal) == grade));
        }
        for (date, deal) in five_years().zip(dailies(game)).take(14) {
            assert_eq!(grade_of(deal), daily_difficulty(game, date), "{game:?} {date}");
        }
        let of_five = |from| ladder(game).skip(from).take(5).map(|it| wins(game, it)).sum::<u32>();
        assert!([0, 22, 45].map(of_five).is_sorted_by(|a, b| a > b));
    }
}

#[test]
fn every_day_has_an_easy_deal_and_a_hard_one() {
    for date in five_years().chain([NaiveDate::MIN, NaiveDate::default(), NaiveDate::MAX]) {
        assert!(Variant::HEADLINERS.iter().all(|&game| daily_deal(game, date).is_some()));
        let grades = Variant::HEADLINERS.map(|game| daily_difficulty(game, date));
        let has_hard = grades.iter().any(|&grade| grade >= Difficulty::Hard);
        assert!(grades.contains(&Difficulty::Easy) && has_hard, "{date}: {grades:?}");
    }
}

#[test]
fn the_daily_deals_and_the_ladders_never_change() {
    let sum = |sum: u64, deal: DealNumber| (sum * 31 + u64::from(deal.get())) % 1_000_000_007;
    let sums = GAMES.map(|game| (dailies(game).fold(0, sum), ladder(game).fold(0, sum)));
    assert_eq!(sums, [(200_562_323, 280_880_368), (798_552_333, 8_534_436)]);
}

#[test]
fn the_guided_deal_starts_with_cards_to_take_and_is_soon_won() {
    for rules in GAMES.map(Rules::from) {
        let start = rules.deal(Difficulty::Easy.deals(rules).next().unwrap());
        let (hints, end) = follow(&mut Coach::default(), &start, false);
        let draws = Vec::from_iter(hints.iter().map(|(_, hint)| hint.mv == Move::Draw));
        assert!(!draws[..3].contains(&true) && draws[..10].contains(&true), "{rules:?}");
        assert!(end.is_won() && hints.len() <= 42, "{rules:?}");
    }
}

#[test]
fn pyramid_is_graded_and_compared_under_three_passes_only() {
    let (usual, rng) = (Rules::from(Variant::PYRAMID), &mut StdRng::seed_from_u64(0));
    let run = GameMode::TimeAttack(TimeAttackRun::start(rng));
    for passes in [0, 1, 2, 3] {
        let rules = usual.with(Choice::Passes(NonZeroU8::new(passes)));
        assert_eq!((rules == usual, Difficulty::applies_to(rules)), (passes == 3, passes == 3));
        assert_eq!(rules.in_mode(run), usual);
        let deal = run.deal(rules, rng).unwrap();
        assert!(Difficulty::Easy.deals(usual).any(|easy| easy == deal));
    }
}
