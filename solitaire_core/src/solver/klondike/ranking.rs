//! The order in which macro moves are tried. It decides how soon a win is found, never whether.

use super::{
    card_order::CardOrder,
    places::PickSet,
    state::{MacroMove, State},
    talon::UNLIMITED,
};
use crate::{rules::DrawMode, solver::card_set::CardSet};

/// There can be a move for each of seven bases and of 24 stock cards.
const MOST_MOVES: usize = 31;
/// The most that noise adds to a move's priority.
const MAX_PERTURBATION: u64 = 300;

/// What a state offers and lacks, if all its cards were sent up that can be.
struct Needs {
    up: CardSet,
    /// The cards that could be moved with nothing taken back.
    ready: CardSet,
    /// The cards that would give a base a place.
    wanted: CardSet,
    /// The cards that would give a wanted stock card a place.
    wanted_next: CardSet,
}

impl State {
    /// The moves worth trying, the most promising first. Any `noise` but 0 perturbs the order.
    pub fn ranked_moves(&self, order: &CardOrder, noise: u64) -> impl Iterator<Item = MacroMove> {
        let needs = self.needs();
        let mut ranked = [0; MOST_MOVES];
        let mut count = 0;
        for mv in self.macro_moves(order, self.candidates(order)) {
            ranked[count] = pack(mv, self.priority(order, &needs, mv) + perturb(noise, mv.card));
            count += 1;
        }
        ranked[..count].sort_unstable();
        ranked.into_iter().take(count).map(unpack)
    }

    fn needs(&self) -> Needs {
        let (bases, loose, up) = (self.tableau.bases, self.tableau.loose, self.foundations.union());
        let with_room = ((bases | loose) & !up).pairs_with_room(loose & !up);
        let wanted = bases.holders() & !with_room;
        let wanted_next = (wanted & self.stock).holders() & !with_room;
        let ready = with_room.fitting_on_pairs() | up.next_up() | CardSet::KINGS;
        Needs { up, ready, wanted, wanted_next }
    }

    /// How promising `mv` is. The weights were fitted to node counts.
    fn priority(&self, order: &CardOrder, needs: &Needs, mv: MacroMove) -> i32 {
        let is_in = |set: CardSet| i32::from(mv.card.intersects(set));
        let next = needs.up.next_up();
        if mv.moves_base() {
            let covers_next = i32::from(order.all_under(mv.card).intersects(next));
            let depth = i32::from(order.depth(mv.card));
            return 230 + 10 * depth + 30 * (is_in(next) + covers_next) - 60 * is_in(needs.ready);
        }
        let place = mv.pick.places().index() as i32;
        let recycles = i32::from(mv.pick.costs_recycle());
        // Late cards shift the fewest triples, but under a pass limit early ones waste the least.
        let for_place = match (order.draw, self.talon.recycles) {
            (_, UNLIMITED) => {
                is_in(next) * (100 + 20 * i32::from(mv.card.is_spare(needs.up))) + 7 * place
            }
            (DrawMode::One, _) => 80 * is_in(next) - 30 * place - 720 * recycles,
            (DrawMode::Three, _) => {
                40 * is_in(next) + 80 * is_in(needs.ready) - 13 * place - 350 * recycles
            }
        };
        50 * is_in(needs.wanted) + 40 * is_in(needs.wanted_next) + for_place
    }
}

/// A move as one number, which is quick to sort. A higher priority gives a lower number.
fn pack(mv: MacroMove, priority: i32) -> u32 {
    let rank = (i32::from(i16::MAX) - priority) as u32;
    rank << 16 | (mv.card.index() << 8 | mv.pick.index()) as u32
}

fn unpack(packed: u32) -> MacroMove {
    MacroMove { card: CardSet::at(packed >> 8 & 63), pick: PickSet::at(packed & 255) }
}

/// What `noise` adds to the priority of moving `card`.
fn perturb(noise: u64, card: CardSet) -> i32 {
    const MULTIPLIER: u64 = 0xd6e8_feb8_6659_fd93;
    let hash = (noise ^ card.bits()).wrapping_mul(MULTIPLIER).rotate_left(32);
    let byte = hash.wrapping_mul(MULTIPLIER) >> 56;
    if noise == 0 { 0 } else { (byte * MAX_PERTURBATION / 256) as i32 }
}
