use solitaire_core::review::{Cause, Finding, review};

use super::*;

#[test]
fn a_review_finds_the_last_proven_position_and_judges_the_move_that_lost() {
    let mut judged = 0;
    for seed in 1..=6 {
        let game = careless_game(deal(seed, Suits::Two), 10, seed);
        let review = review(&game, &|_| {}, NEVER).unwrap();
        let last = review.last_winnable.unwrap();
        match review.finding {
            Finding::Won => assert!(game.board().is_won()),
            Finding::Undecided => assert!(review.first_lost > Some(last + 1)),
            Finding::Lost(losing) => {
                assert_eq!((losing.position, losing.played), (last, game.moves()[last]));
                let wins_after = |mv| wins(&after(&game.position(last), &[mv]), Limits::default());
                assert_eq!(wins_after(losing.played), Some(false));
                assert_eq!(wins_after(losing.better.hint.mv), Some(true));
                assert!(losing.cause == Cause::BadLuck || losing.odds.better > losing.odds.played);
                judged += 1;
            }
            other => panic!("{other:?}"),
        }
    }
    assert!(judged > 0);
}
