//! Positions with only the top three to six ranks left, under every kind of rules.

use rand::{RngExt, seq::SliceRandom};

use super::*;

/// A position in play, in which all cards up to `floor` are on the foundations.
pub struct SmallGame {
    pub board: Position,
    pub floor: u8,
}

impl SmallGame {
    pub fn seeded(seed: u64) -> Self {
        Self::with_passes(seed, [0, 0, 0, 1, 2, 3])
    }

    /// A game whose first pass through the stock is its last.
    pub fn with_one_pass(seed: u64) -> Self {
        Self::with_passes(seed, [1; 6])
    }

    fn with_passes(seed: u64, passes: [u8; 6]) -> Self {
        let rng = &mut StdRng::seed_from_u64(seed);
        let draw = [1, 3][rng.random_range(0..2)];
        let rules = rules(draw, passes[rng.random_range(0..6)], Scoring::None);
        let floor = match seed % 20 {
            0 => 7,
            1..5 => 8,
            5..14 => 9,
            _ => 10,
        };
        let (low, high) = Card::ALL.split_at(4 * usize::from(floor));
        let mut high = high.to_vec();
        high.shuffle(rng);

        let in_stock = rng.random_range(0..=12 / draw) * draw;
        let late_stock = high.split_off(high.len() - in_stock as usize);
        let mut tableau = vec![Vec::new(); 7];
        // Deep columns, and so few of them, make a hard game.
        let mut first_column = rng.random_range(2..6);
        for card in high {
            let open = |first| (first..7).filter(|&at: &usize| tableau[at].len() <= at);
            while open(first_column).next().is_none() {
                first_column -= 1;
            }
            let &at = open(first_column).collect::<Vec<_>>().choose(rng).unwrap();
            tableau[at].push(card);
        }

        // The low cards cover the others, in the order in which they go up.
        let (mut low, mut opening) = (low.iter(), String::new());
        for (number, column) in (1..).zip(&mut tableau) {
            let cover: Vec<_> = low.by_ref().take(number - column.len()).collect();
            opening += &format!("{number}f ").repeat(cover.len());
            column.extend(cover.into_iter().rev());
        }
        let draws = low.as_slice().chunks(draw as usize);
        opening += &format!("+ {}", "wf ".repeat(draw as usize)).repeat(draws.len());
        let stock = draws.flat_map(|cards| cards.iter().rev().copied()).chain(late_stock).collect();
        let mut game = GameState::new(from_cards(rules, tableau, stock).unwrap());
        game.play_text(&opening).unwrap();

        let mut board = game.board().clone();
        for _ in 0..rng.random_range(0..12) {
            let mut moves = board.legal_moves();
            moves.retain(|&mv| {
                !matches!(mv, Move::To(from, _) if from.is_foundation() && board.pile(from).len() == usize::from(floor))
            });
            let Some(&mv) = moves.choose(rng) else { break };
            board.play(mv).unwrap();
        }
        Self { board, floor }
    }
}
