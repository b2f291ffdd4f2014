//! No hint leads into a dead end without saying so.

use solitaire_core::solver::{Verdict, is_dead_end, solve};

use super::*;

#[test]
fn the_last_move_of_freecell_617_is_not_given_as_a_way_forward() {
    let moves = "82 8a 82 81 8b 8h 28v2 83 18v2 4c 46 48 4d";
    let game = game(617, Variant::FREECELL.into(), moves);
    assert!(!is_dead_end(game.board()));
    for mut coach in [Coach::default(), Coach::without_peeking()] {
        assert!(coach.advise(game.board(), NEVER).sees_no_way_forward);
        assert_eq!(coach.hints(game.board(), NEVER).len(), 1);
    }
}

#[test]
fn in_every_game_the_coach_foresees_a_dead_end_by_the_cards_seen_and_only_in_a_lost_line() {
    let (rng, mut foreseen) = (&mut StdRng::seed_from_u64(0), 0);
    for (number, variant) in (1..).zip(Variant::all().chain(Variant::all())) {
        // A careless start, so that many games are lost.
        let mut start = deal(variant.into(), number);
        for _ in 0..30 {
            let Some(&mv) = start.legal_moves().choose(rng) else { break };
            start.play(mv).unwrap();
        }
        let coach = if number % 2 == 0 { quick_coach() } else { Coach::without_peeking() };
        for two in followed(coach, &start).windows(2) {
            let [(board, advice), (next, _)] = two else { unreachable!() };
            let is_plain = next.unseen_count() == board.unseen_count() && next.stock_is_seen();
            assert!(advice.sees_no_way_forward || !(is_plain && is_dead_end(next)), "{board:?}");
            if advice.sees_no_way_forward {
                foreseen += 1;
                assert_ne!(advice.outlook, Outlook::Winnable);
                let fair = |board: &Position| Coach::without_peeking().advise(board, NEVER);
                assert_eq!(fair(board), fair(&board.with_unseen_shuffled(rng)));
                let last = followed(Coach::without_peeking(), next).pop().unwrap().0;
                let verdict = solve(&last, Limits::nodes(10_000), NEVER).verdict;
                assert!(!matches!(verdict, Verdict::Winnable(_)), "{board:?}");
            }
        }
    }
    assert!(foreseen > 5, "{foreseen}");
}
