//! A relaxed game, in which a run can change places between twins at no cost. If it is lost, so is
//! the real game.
//!
//! Once a few columns are dug out, millions of positions differ only in which twin each card lies
//! on. The relaxed game forgets that, and only counts whether each pair of twins has a card left
//! uncovered. Every real move of one card is a move here too, or changes nothing.

use std::collections::HashSet;

use super::{
    layers::{LayerId, Layers},
    piles::{CELLS, WIDTH},
    state::State,
};
use crate::solver::{
    budget::{Budget, Stopped},
    card_set::CardSet,
};

/// What a position takes, in a set that is growing.
const BYTES_PER_POSITION: usize = 112;

/// A position of the relaxed game.
#[derive(Clone, Copy)]
struct Relaxed {
    under: [LayerId; WIDTH],
    /// The cards of the columns' top runs.
    in_runs: CardSet,
    /// The first card of each of those runs.
    heads: CardSet,
    cells: CardSet,
    up: CardSet,
}

/// What identifies a position. The cards in the runs are all the others.
type Key = ([LayerId; WIDTH], [CardSet; 3]);

/// Decides positions of the relaxed game, and remembers them.
pub struct RelaxedGame<'a> {
    layers: &'a Layers,
    won: HashSet<Key>,
    lost: HashSet<Key>,
}

impl<'a> RelaxedGame<'a> {
    pub fn new(layers: &'a Layers) -> Self {
        Self { layers, won: HashSet::new(), lost: HashSet::new() }
    }

    /// Whether the relaxed game can be won from `state`. Once the memory is full, the answer for a new
    /// position is that it can, as that prunes nothing.
    pub fn can_win(&mut self, state: &State, budget: &mut Budget) -> Result<bool, Stopped> {
        let start = Relaxed {
            under: state.under,
            in_runs: state.runs.into_iter().collect(),
            heads: state.runs.iter().map(|run| run.highest()).collect(),
            cells: state.cells,
            up: state.up,
        };
        self.search(start, budget.bytes() / BYTES_PER_POSITION, budget)
    }

    /// Visits all that `start` leads to without progress, and searches on after each progress, which
    /// never leads back. At most `room` positions are held, with those that are remembered.
    fn search(
        &mut self,
        start: Relaxed,
        room: usize,
        budget: &mut Budget,
    ) -> Result<bool, Stopped> {
        if self.lost.contains(&start.key()) {
            return Ok(false);
        }
        if start.up == CardSet::DECK || self.won.contains(&start.key()) {
            return Ok(true);
        }
        let (mut seen, mut open, mut progress) =
            (HashSet::from([start.key()]), vec![start], Vec::new());
        let mut wins = false;
        while let Some(position) = open.pop().filter(|_| !wins) {
            if self.won.len() + self.lost.len() + seen.len() >= room {
                return Ok(true);
            }
            budget.spend(0)?;
            position.for_each_next(self.layers, |next| {
                if (next.up, next.under) != (start.up, start.under) {
                    progress.push(next);
                } else if seen.insert(next.key()) {
                    wins |= self.won.contains(&next.key());
                    open.push(next);
                }
            });
            while let Some(next) = progress.pop().filter(|_| !wins) {
                wins = self.search(next, room - seen.len().min(room), budget)?;
            }
        }
        // Any move but progress can be taken back, so all these positions share one verdict.
        if wins {
            self.won.extend(seen)
        } else {
            self.lost.extend(seen)
        }
        Ok(wins)
    }
}

impl Relaxed {
    fn key(&self) -> Key {
        (self.under, [self.heads, self.cells, self.up])
    }

    /// The pairs of twins of which one can be uncovered.
    fn with_room(&self) -> CardSet {
        self.in_runs.pairs_with_room(self.in_runs & !self.heads)
    }

    /// Calls `visit` with the position after each move of one card, or only that of a safe card.
    fn for_each_next(&self, layers: &Layers, mut visit: impl FnMut(Self)) {
        let movable = self.cells | self.in_runs & self.with_room();
        let playable = movable & self.up.next_up();
        let sent_up = |card| Self { up: self.up | card, ..self.without(card, layers) };
        if let Some(card) = playable.iter().find(|&card| State::is_safe(card, self.up)) {
            return visit(sent_up(card));
        }
        for card in movable.iter() {
            let rest = self.without(card, layers);
            let in_column = Self { in_runs: rest.in_runs | card, ..rest };
            if (rest.cells.len() as usize) < CELLS.len() {
                visit(Self { cells: rest.cells | card, ..rest });
            }
            if (rest.heads.len() as usize) < WIDTH {
                visit(Self { heads: rest.heads | card, ..in_column });
            }
            if card.holders().intersects(rest.with_room()) {
                visit(in_column);
            }
        }
        playable.iter().map(sent_up).for_each(visit);
    }

    /// The position while the movable `card` is picked up.
    fn without(&self, card: CardSet, layers: &Layers) -> Self {
        let (in_runs, heads, cells) =
            (self.in_runs & !card, self.heads & !card, self.cells & !card);
        let mut rest = Self { in_runs, heads, cells, ..*self };
        // A head that lies on a layer has never moved, so it is where the search found it.
        let origin = layers.origin(card);
        let under = &mut rest.under[usize::from(origin.column)];
        let layer = &layers[*under];
        if *under != LayerId::NONE && layer.len == origin.height {
            *under = layer.under;
            rest.in_runs |= layer.run;
            rest.heads |= layer.head;
        }
        rest
    }
}

#[cfg(test)]
mod tests {
    use rand::{SeedableRng, rngs::StdRng, seq::IndexedRandom};

    use super::{
        super::decide::{FAST, Whole, decide},
        *,
    };
    use crate::{
        cards::DealNumber,
        rules::{Rules, Variant},
        solver::verdict::Limits,
    };

    // Only the hardest positions come to the relaxed game, so it gets its own check. Careless moves
    // fill the cells, and leave wins that are narrow or none.
    #[test]
    fn the_relaxed_game_is_never_lost_where_the_real_one_is_won() {
        let (mut rng, mut won, mut lost) = (StdRng::seed_from_u64(0), 0, 0);
        for moves in (4..24).cycle().take(3000) {
            let mut position = Rules::from(Variant::FREECELL).deal(DealNumber::random(&mut rng));
            for _ in 0..moves {
                let Some(&mv) = position.legal_moves().choose(&mut rng) else { break };
                position.play(mv).unwrap();
            }
            let (layers, given) = State::of(&position);
            let start = given.with_safe_cards_up(&layers);
            let budget = || Budget::new(Limits::nodes(1000), &|| false);
            let real = decide(Whole, &start, &layers, &FAST, &mut budget(), |_, _| Ok(true));
            let relaxed = RelaxedGame::new(&layers).can_win(&start, &mut budget());
            if let Ok(Some(_)) = real {
                assert_ne!(relaxed, Ok(false), "{position:?}");
                won += 1;
            }
            lost += usize::from(relaxed == Ok(false));
        }
        assert!(won > 300 && lost > 300, "{won} {lost}");
    }
}
