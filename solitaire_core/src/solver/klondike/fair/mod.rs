//! A player that sees only what a person has seen: the face-up cards, and the stock once drawn.
//!
//! ```
//! use solitaire_core::{Rules, solver::klondike::fair::FairPlayer};
//!
//! let mut board = Rules::default().deal("1".parse()?);
//! for mv in FairPlayer::QUICK.play_out(&board, 0) {
//!     board.play(mv)?;
//! }
//! println!("{}", if board.is_won() { "won" } else { "gave up" });
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod evaluation;
mod lookahead;
mod trials;

use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};

pub(crate) use self::evaluation::evaluate;
use self::lookahead::Lookahead;
use super::{CardOrder, MacroMove, moves_for};
use crate::rules::{Move, PileType, Position};

/// How hard the fair player thinks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FairPlayer {
    /// How many positions it looks through for ways to turn a card up.
    pub breadth: usize,
    /// The most that the seed adds to or takes from the value of moving each card.
    pub noise: u16,
    /// In how many shuffles of the unseen cards it plays its best lines out; 0 for none.
    pub trials: usize,
}

impl FairPlayer {
    /// The setting that grades deals. Each seed plays a little differently, as people do.
    pub const QUICK: Self = Self { breadth: 12, noise: 150, trials: 0 };
    /// The quick setting without noise.
    pub const STEADY: Self = Self { noise: 0, ..Self::QUICK };
    /// The strongest setting.
    pub const CAREFUL: Self = Self { breadth: 100, noise: 0, trials: 48 };

    /// Its next moves, up to the first that shows a new card. There are none when it has won or
    /// gives up. They depend on the cards seen and on `seed`, and on nothing else.
    pub fn moves(self, board: &Position, seed: u64) -> Vec<Move> {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
        let mut board = board.with_unseen_shuffled(&mut rng);
        if !board.stock_is_seen() && looking_is_free(&board) {
            return vec![Move::Draw];
        }
        let (order, start) = CardOrder::of(&board);
        let mut lookahead = Lookahead::new(self, seed);
        let plan = if board.stock_is_seen() {
            lookahead.search(&order, start, true);
            trials::best(&board, lookahead.best_lines(trials::LINES_TRIED), self.trials, &mut rng)
        } else {
            lookahead.search(&order, start, false);
            lookahead
                .best_lines(1)
                .pop()
                .map(|(_, line)| line)
                .or_else(|| lookahead.first_stock_move())
        };
        let Some(plan) = plan else {
            return if board.stock_is_seen() { Vec::new() } else { vec![Move::Draw] };
        };
        let mut moves = moves_for(&board, &plan).unwrap_or_default();
        let shows_a_card = |&mv: &Move| {
            (mv == Move::Draw && !board.stock_is_seen())
                || !board.play(mv).is_ok_and(|effects| effects.turned_up.is_empty())
        };
        if let Some(last) = moves.iter().position(shows_a_card) {
            moves.truncate(last + 1);
        }
        moves
    }

    /// Its best `count` ways to turn up a card or win, each with its value, the best first.
    pub(crate) fn best_lines(self, board: &Position, count: usize) -> Vec<(i32, Vec<MacroMove>)> {
        let (order, start) = CardOrder::of(board);
        let mut lookahead = Lookahead::new(self, 0);
        lookahead.search(&order, start, board.stock_is_seen());
        lookahead.best_lines(count)
    }

    /// All its moves from `board` until it wins or gives up.
    pub fn play_out(self, board: &Position, seed: u64) -> Vec<Move> {
        self.play_while(&mut board.clone(), seed, |_| true)
    }

    /// Whether it wins from `board`. With no `trials` this is much faster than
    /// [`Self::play_out`], as the moves are not written out; close choices may then differ.
    pub fn wins(self, board: &Position, seed: u64) -> bool {
        let mut board = board.clone();
        self.play_while(&mut board, seed, |board| self.trials > 0 || !board.stock_is_seen());
        let (order, start) = CardOrder::of(&board);
        board.is_won() || self.trials == 0 && Lookahead::new(self, seed).wins(&order, start)
    }

    fn play_while(
        self,
        board: &mut Position,
        seed: u64,
        go_on: impl Fn(&Position) -> bool,
    ) -> Vec<Move> {
        let mut line = Vec::new();
        while go_on(board) {
            let moves = self.moves(board, seed);
            if moves.is_empty() || moves.iter().any(|&mv| board.play(mv).is_err()) {
                break;
            }
            line.extend(moves);
        }
        line
    }
}

/// Whether going through the stock to see it leaves every card as easy to reach as it is now.
fn looking_is_free(board: &Position) -> bool {
    let waste = board.pile(PileType::Waste).len();
    board.recycles_left().is_none() && waste.is_multiple_of(board.rules().options().draw.count())
}
