//! Where puzzles come from: the finder and the tables.

use std::collections::HashSet;

use solitaire_core::puzzles::find_puzzle;

use super::*;

#[test]
fn a_deal_always_gives_the_same_sound_puzzle_unless_the_search_is_cancelled() {
    for game in Variant::HEADLINERS {
        let mut deals = (1..20_u64).map(|it| it.try_into().unwrap());
        let found = deals.find_map(|deal| find_puzzle(game, deal, &|| false)).unwrap();
        let puzzle = &found.puzzle;
        assert_eq!(judge(puzzle, &puzzle.solution), Judgement::Solved);
        assert_eq!(find_puzzle(game, puzzle.deal, &|| false).as_ref(), Some(&found));
        assert_eq!(find_puzzle(game, puzzle.deal, &|| true), None);
    }
}

#[test]
fn a_game_of_the_library_has_no_puzzles() {
    let golf = "golf".parse().unwrap();
    assert_eq!(find_puzzle(golf, "1".parse().unwrap(), &|| false), None);
    assert_eq!(stored_puzzles(golf).count(), 0);
}

#[test]
fn each_game_starts_with_every_kind_of_goal_and_ratings_from_easy_to_hard() {
    for game in Variant::HEADLINERS {
        let stored = Vec::from_iter(stored_puzzles(game));
        assert!(stored.len() == 61 && GoalKind::of(game).len() >= 4);
        assert!(GoalKind::of(game).iter().all(|&kind| stored.iter().any(|it| it.kind() == kind)));
        for lowest in (600..1500).step_by(300) {
            let has_band = stored.iter().any(|it| (lowest..lowest + 300).contains(&it.rating()));
            assert!(has_band, "{game:?} from {lowest}");
        }
    }
}

#[test]
fn a_stored_puzzle_tells_what_it_is_without_being_replayed() {
    let stored = Variant::HEADLINERS.into_iter().flat_map(stored_puzzles);
    for (it, RatedPuzzle { puzzle, rating, .. }) in stored.zip(&*STARTERS) {
        assert_eq!((it.key(), it.deal(), it.rating()), (puzzle.key(), puzzle.deal, *rating));
        assert_eq!((it.variant(), Some(it.kind())), (variant(puzzle), puzzle.goal.kind()));
    }
}

#[test]
fn no_two_puzzles_share_a_key() {
    assert_eq!(all_puzzles().map(Puzzle::key).collect::<HashSet<_>>().len(), STARTERS.len() + DAYS);
}

#[test]
fn todays_puzzle_is_middling_and_the_games_take_turns() {
    assert!(DAILIES.iter().all(|it| (850..=1700).contains(&it.rating)));
    for days in DAILIES.windows(5) {
        assert_eq!(days.iter().map(|it| variant(&it.puzzle)).collect::<HashSet<_>>().len(), 5);
    }
    assert!(todays_puzzle(NaiveDate::MIN).is_some() && todays_puzzle(NaiveDate::MAX).is_some());
}

#[test]
fn todays_puzzles_and_their_keys_are_frozen() {
    let add = |sum: u32, it: &RatedPuzzle| sum.wrapping_mul(31).wrapping_add(it.puzzle.key());
    assert_eq!(DAILIES.iter().fold(0, add), 52_378_584);
}
