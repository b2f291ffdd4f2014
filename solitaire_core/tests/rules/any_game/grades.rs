//! Graded deals that no table lists.

use std::cell::Cell;

use rand::{SeedableRng, rngs::StdRng};

use super::*;

fn measured_grade(rules: Rules, deal: DealNumber) -> Difficulty {
    assert!(proves_winnable(rules, deal, NEVER));
    Difficulty::for_wins(solver::simple_player_wins(&rules.deal(deal), Difficulty::TRIES))
}

#[test]
fn every_game_offers_grades() {
    assert!(every_game().all(Difficulty::applies_to));
}

#[test]
fn a_deal_that_is_found_for_a_grade_is_winnable_and_has_that_grade() {
    let rng = &mut StdRng::seed_from_u64(0);
    for rules in ["golf", "russian", "canfield"].map(rules_of) {
        for wanted in Difficulty::ALL {
            let (deal, grade) = graded_deal(rules, wanted, rng, NEVER).unwrap();
            assert_eq!((grade, measured_grade(rules, deal)), (wanted, wanted));
        }
    }
}

#[test]
fn a_search_that_is_cut_short_gives_the_nearest_grade_that_it_found() {
    let (rules, mut other_grades) = (rules_of("golf"), 0);
    for seed in 0..5 {
        let asked = Cell::new(0);
        let cancelled = || asked.replace(asked.get() + 1) > 300;
        let found =
            graded_deal(rules, Difficulty::Easy, &mut StdRng::seed_from_u64(seed), &cancelled);
        if let Some((deal, grade)) = found {
            assert_eq!(measured_grade(rules, deal), grade);
            other_grades += usize::from(grade != Difficulty::Easy);
        }
    }
    assert!(other_grades > 0);
    assert_eq!(graded_deal(rules, Difficulty::Easy, &mut StdRng::seed_from_u64(0), &|| true), None);
}

#[test]
fn a_game_with_a_table_gets_a_listed_deal_and_none_under_a_pass_limit() {
    let (rules, rng) = (Rules::default(), &mut StdRng::seed_from_u64(0));
    let (deal, grade) = graded_deal(rules, Difficulty::Hard, rng, NEVER).unwrap();
    assert!(grade == Difficulty::Hard && grade.deals(rules).any(|listed| listed == deal));
    let vegas = rules.with(Choice::Scoring(Scoring::Vegas));
    assert_eq!(graded_deal(vegas, Difficulty::Hard, rng, NEVER), None);
}
