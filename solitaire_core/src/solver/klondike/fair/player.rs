//! The settings of the fair player, and how it takes a turn.

use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};

use super::{evaluation::evaluate, lookahead::Lookahead, trials};
use crate::{
    rules::{Move, PileType, Position},
    solver::klondike::{
        state::{MacroMove, State},
        writer::moves_for,
    },
};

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
    pub fn moves(self, position: &Position, seed: u64) -> Vec<Move> {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
        let mut position = position.with_unseen_shuffled(&mut rng);
        if !position.stock_is_seen() && looking_is_free(&position) {
            return vec![Move::Draw];
        }
        let (order, start) = State::of(&position);
        let mut lookahead = self.lookahead(seed);
        let plan = if position.stock_is_seen() {
            lookahead.search(&order, start, true);
            let lines = lookahead.best_lines(trials::LINES_TRIED);
            trials::best(&position, lines, self.trials, Self::STEADY.lookahead(0), &mut rng)
        } else {
            lookahead.search(&order, start, false);
            lookahead
                .best_lines(1)
                .pop()
                .map(|(_, line)| line)
                .or_else(|| lookahead.first_stock_move())
        };
        let Some(plan) = plan else {
            return if position.stock_is_seen() { Vec::new() } else { vec![Move::Draw] };
        };
        let mut moves = moves_for(&position, &plan).unwrap_or_default();
        let shows_a_card = |&mv: &Move| {
            (mv == Move::Draw && !position.stock_is_seen())
                || !position.play(mv).is_ok_and(|effects| effects.turned_up.is_empty())
        };
        if let Some(last) = moves.iter().position(shows_a_card) {
            moves.truncate(last + 1);
        }
        moves
    }

    /// Its best `count` ways to turn up a card or win, each with its value, the best first.
    pub(crate) fn best_lines(
        self,
        position: &Position,
        count: usize,
    ) -> Vec<(i32, Vec<MacroMove>)> {
        let (order, start) = State::of(position);
        let mut lookahead = self.lookahead(0);
        lookahead.search(&order, start, position.stock_is_seen());
        lookahead.best_lines(count)
    }

    /// All its moves from `position` until it wins or gives up.
    pub fn play_out(self, position: &Position, seed: u64) -> Vec<Move> {
        self.play_while(&mut position.clone(), seed, |_| true)
    }

    /// Whether it wins from `position`. With no `trials` this is much faster than
    /// [`Self::play_out`], as the moves are not written out; close choices may then differ.
    pub fn wins(self, position: &Position, seed: u64) -> bool {
        let mut position = position.clone();
        self.play_while(&mut position, seed, |position| {
            self.trials > 0 || !position.stock_is_seen()
        });
        let (order, start) = State::of(&position);
        position.is_won() || self.trials == 0 && self.lookahead(seed).wins(&order, start)
    }

    fn lookahead(self, seed: u64) -> Lookahead<'static> {
        Lookahead::new(&evaluate, self.breadth, self.noise, seed)
    }

    fn play_while(
        self,
        position: &mut Position,
        seed: u64,
        go_on: impl Fn(&Position) -> bool,
    ) -> Vec<Move> {
        let mut line = Vec::new();
        while go_on(position) {
            let moves = self.moves(position, seed);
            if moves.is_empty() || moves.iter().any(|&mv| position.play(mv).is_err()) {
                break;
            }
            line.extend(moves);
        }
        line
    }
}

/// Whether going through the stock to see it leaves every card as easy to reach as it is now.
fn looking_is_free(position: &Position) -> bool {
    let waste = position.pile(PileType::Waste).len();
    position.recycles_left().is_none()
        && waste.is_multiple_of(position.rules().options().draw.count())
}
