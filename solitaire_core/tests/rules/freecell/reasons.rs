use std::collections::BTreeSet;

use solitaire_core::coach::{Coach, Hint, MovedCards, Reason, freecell::Reason as Own};

use super::*;
use crate::hints::is_true_in_sight;

/// Checks the reason for the first of `moves` against what they do from `board`.
fn is_true(reason: Reason, board: &Position, moves: &[Move]) -> bool {
    let (from, to, count) = board.resolve(moves[0]).unwrap();
    let moved = &board.pile(from)[board.pile(from).len() - count..];
    let later: Vec<Position> = (1..=moves.len()).map(|len| after(board, &moves[..len])).collect();
    let next = &later[0];
    let can_go_up = |card: Card| next.height(card.suit()) + 1 == card.rank().value();
    let goes_up = |card: Card| {
        later.iter().any(|at| at.pile(PileType::foundation(card.suit())).contains(&card))
    };
    let comes_to_lie = |card: Card, on: Option<Card>| {
        let columns = later[1..].iter().flat_map(|at| COLUMNS.map(|column| at.pile(column)));
        columns
            .flat_map(|cards| cards.windows(2))
            .any(|pair| (Some(pair[0]), pair[1]) == (on, card))
    };
    match reason {
        Reason::SafeToGoUp => to.is_foundation() && board.safe_move().is_some(),
        Reason::BuildsFoundation => to.is_foundation(),
        Reason::LetsGoUp(card) => {
            to == PileType::foundation(card.suit()) && can_go_up(card) && goes_up(card)
        }
        Reason::EmptiesColumn => matches!(from, PileType::Tableau(_)) && next.top(from).is_none(),
        Reason::Uncovers(card) => next.top(from) == Some(card),
        Reason::LeavesRoomFor(MovedCards { head: card, .. }) => comes_to_lie(card, next.top(from)),
        Reason::MakesPlaceFor(MovedCards { head: card, .. }) => {
            comes_to_lie(card, moved.last().copied())
        }
        Reason::FreeCell(Own::FreesCell) => next.free_cells() == board.free_cells() + 1,
        Reason::FreeCell(Own::UncoversToGoUp(card)) => {
            next.top(from) == Some(card) && can_go_up(card)
        }
        Reason::FreeCell(Own::DigsFor(card)) => {
            next.pile(from).contains(&card) && (can_go_up(card) || goes_up(card))
        }
        Reason::FreeCell(Own::StepsTowardEmptyColumn) => {
            later.iter().any(|at| at.top(from).is_none())
        }
        Reason::FreeCell(Own::ShortensRun(MovedCards { head: card, .. })) => {
            let moves_on = later.iter().any(|at| !at.pile(from).contains(&card));
            board.movable(from).contains(&card) && next.pile(from).contains(&card) && moves_on
        }
        Reason::FreeCell(Own::BuildsRun) => next.movable(to).len() > board.movable(from).len(),
        _ => is_true_in_sight(board, Hint { mv: moves[0], reason }),
    }
}

#[test]
fn every_reason_is_borne_out_by_the_moves_of_its_idea() {
    let mut given = BTreeSet::new();
    for start in (0..40).map(mid_game) {
        let line = Coach::default().play_out(&start, NEVER);
        for board in (0..line.len()).step_by(4).map(|len| after(&start, &line[..len])) {
            for moves in ideas(&board).iter().map(|idea| &idea.moves) {
                for at in 0..moves.len() {
                    let (board, rest) = (after(&board, &moves[..at]), &moves[at..]);
                    let reason = explain(&board, rest).unwrap().reason;
                    assert!(is_true(reason, &board, rest), "{reason:?} {rest:?} {board:?}");
                    given.insert(<&str>::from(reason));
                }
            }
        }
    }
    assert_eq!(
        Vec::from_iter(given).join(" "),
        "buildsfoundation emptiesanother emptiescolumn freecell-buildsrun freecell-digsfor \
         freecell-freescell freecell-shortensrun freecell-stepstowardemptycolumn \
         freecell-uncoverstogoup general-makesroomtomove general-uncoverstomove leavesroomfor letsgoup makesplacefor \
         safetogoup uncovers uncoversfor"
    );
}
