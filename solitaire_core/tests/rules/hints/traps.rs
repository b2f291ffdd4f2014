//! A trap is told once, and beside a good move.

use super::*;

/// The card that tempts and its target, or for a draw the size of the stock.
type Warning = (Option<Card>, Option<Card>, usize);

/// How many of the hints from `start` have a trap, and the traps that are told.
fn traps(coach: Coach, start: &Position) -> (usize, Vec<Warning>) {
    let (mut told, mut count, mut warnings) = (ToldTraps::default(), 0, Vec::new());
    for (board, advice) in followed(coach, start) {
        let Some(trap) = advice.trap else { continue };
        assert!(advice.hint.is_some_and(|hint| hint.mv != trap), "{board:?}");
        count += 1;
        if told.should_tell(&board, trap) {
            assert!(told.should_tell(&board, trap), "the same hint is worded the same");
            let onto = board.top(board.resolve(trap).unwrap().1);
            warnings.push(match MovedCards::of(&board, trap) {
                Some(cards) => (Some(cards.head), onto, 0),
                None => (None, None, board.pile(PileType::Stock).len()),
            });
        }
    }
    (count, warnings)
}

#[test]
fn a_trap_that_stays_through_many_draws_is_told_once() {
    let start = game(542_230_093, rules(3, 0, Scoring::Standard), "2f 67 45 +");
    let (count, warnings) = traps(Coach::default(), start.board());
    let four_onto_five = ("4C".parse().ok(), "5H".parse().ok(), 0);
    assert!(
        count > 20 && warnings[0] == four_onto_five && !warnings[1..].contains(&four_onto_five)
    );
}

#[test]
fn no_game_tells_a_trap_twice() {
    let (mut all, mut told) = (0, 0);
    for id in ["klondike", "tripeaks", "golf", "yukon", "easthaven", "black-hole"] {
        for number in 1..=6 {
            let start = deal(id.parse::<Variant>().unwrap().into(), number);
            let (count, warnings) = traps(quick_coach(), &start);
            assert!((1..warnings.len()).all(|at| !warnings[..at].contains(&warnings[at])), "{id}");
            assert_eq!(count == 0, warnings.is_empty());
            (all, told) = (all + count, told + warnings.len());
        }
    }
    assert!(told > 5 && all > told, "{told} of {all}");
}
