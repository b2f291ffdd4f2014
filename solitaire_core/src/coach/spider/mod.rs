//! What the coach suggests in Spider, and why.

mod explain;
pub(super) mod reason;
mod transfer;

pub use self::reason::Reason;
use self::transfer::Transfer;
use super::{budgets::Budgets, functions::Adviser};
use crate::{
    rules::{Move, Position},
    solver::{
        Idea,
        spider::{DEALING_NODES, FairPlayer, nearest_progress},
    },
};

pub(super) const ADVISER: Adviser = Adviser {
    // A verdict and a hint together take under half a second. The verdict's search is the dealer's,
    // so it proves every deal that was dealt as proven.
    budgets: Budgets {
        first_look: 30_000,
        verdict: DEALING_NODES,
        study: 6_000_000,
        hint: 150_000,
        idea: 25_000,
        review: 1_200_000,
    },
    ideas,
    is_progress,
    explain: explain::explain,
    ..Adviser::SILENT
};

/// The most ideas that start with the same move, so that a veto leaves others to try.
const MOST_WITH_ONE_START: usize = 3;

/// The best lines by the cards seen, each up to a move that cannot be taken back.
fn ideas(board: &Position) -> Vec<Idea> {
    let mut ideas: Vec<Idea> = Vec::new();
    for idea in FairPlayer::CAREFUL.ideas(board) {
        let same_start = ideas.iter().filter(|other| other.moves.first() == idea.moves.first());
        let is_new = ideas.iter().all(|other| other.moves != idea.moves);
        if is_new && same_start.count() < MOST_WITH_ONE_START {
            ideas.push(idea);
        }
    }
    if ideas.is_empty() {
        let nearest = nearest_progress(board);
        ideas.extend(nearest.map(|moves| Idea { moves, is_last_resort: true }));
    }
    ideas
}

/// Whether `mv` deals, turns a card, completes a suit, or takes cards off one that they do not fit.
fn is_progress(board: &Position, mv: Move) -> bool {
    mv == Move::Draw || Transfer::of(board, mv).is_some_and(|transfer| transfer.is_progress())
}
