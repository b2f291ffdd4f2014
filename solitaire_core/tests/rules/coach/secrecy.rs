//! What hints must not give away.

use super::*;

#[test]
fn without_peeking_the_unseen_cards_never_change_a_hint() {
    let (mut hints_given, mut won) = (0, 0);
    for number in 1..=42 {
        let rng = &mut StdRng::seed_from_u64(number);
        let mut board = varied_deal(number).board().clone();
        let (mut coach, mut met) = (Coach::without_peeking(), HashSet::new());
        loop {
            let hints = |board: &Position| Coach::without_peeking().hints(board, NEVER);
            assert_eq!(hints(&board), hints(&board.with_unseen_shuffled(rng)), "{board:?}");
            let advice = coach.advise(&board, NEVER);
            let Some(hint) = advice.hint else { break };
            assert_eq!((advice.outlook, advice.trap), (Outlook::Unknown, None));
            let is_new = met.insert((cards_of(&board), board.stock_is_seen()));
            assert!(is_new, "deal {number}: a circle");
            board.play(hint.mv).unwrap();
            hints_given += 1;
        }
        assert!(board.is_won() || is_dead_end(&board), "deal {number}");
        won += usize::from(board.is_won());
    }
    assert!(hints_given > 2000 && won > 10, "{hints_given} {won}");
}

#[test]
fn without_peeking_a_whole_idea_is_the_same_however_the_unseen_cards_lie() {
    let mut longer_ideas = 0;
    in_random_games(10, |game| {
        let rng = &mut StdRng::seed_from_u64(game.moves().len() as u64);
        let explained = |board: &Position| {
            let mut coach = Coach::without_peeking();
            let first = coach.advise(board, NEVER).hint?;
            let moves = coach.preview(board, first.mv, NEVER);
            let positions = (0..moves.len()).map(|at| after(board, &moves[..at]));
            positions
                .map(|position| coach.advise(&position, NEVER).hint)
                .collect::<Option<Vec<_>>>()
        };
        let hints = explained(game.board());
        assert_eq!(hints, explained(&game.board().with_unseen_shuffled(rng)));
        longer_ideas += usize::from(hints.is_some_and(|hints| hints.len() > 2));
    });
    assert!(longer_ideas > 100, "{longer_ideas}");
}

#[test]
fn a_lost_game_opens_with_the_hint_that_the_cards_in_sight_suggest() {
    let mut lost = 0;
    for number in 1..=100 {
        let board = game(number, rules(3, 0, Scoring::Standard), "").board().clone();
        let advice = quick_coach().advise(&board, NEVER);
        let by_sight = Coach::without_peeking().advise(&board, NEVER).hint.unwrap();
        if advice.outlook == Outlook::Unwinnable && by_sight.mv != Move::Draw {
            assert_eq!((advice.hint, advice.trap), (Some(by_sight), None));
            lost += 1;
        }
    }
    assert!(lost > 8, "{lost}");
}
