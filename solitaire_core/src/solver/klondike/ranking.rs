//! The order in which macro moves are tried. It affects only how soon a verdict is found.

use serde::{Deserialize, Serialize};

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

/// What each feature of a move adds to its priority. A pair is for draw one and for draw three.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct MoveWeights {
    /// The move is of a base.
    base: i32,
    /// Each card under that base.
    base_depth: i32,
    /// That base is next for its foundation, and again if it covers a card that is.
    base_next_up: i32,
    /// That base can move with no card taken back.
    base_ready: i32,
    /// A stock card gives a base a place.
    wanted: i32,
    /// It gives such a stock card a place.
    wanted_next: i32,
    /// With no pass limit, it is next for its foundation.
    next_up: i32,
    /// It is spare as well.
    spare: i32,
    /// With no pass limit, each place before its own in the row.
    place: i32,
    /// Under a pass limit, it is next for its foundation.
    limited_next_up: [i32; 2],
    /// Under a pass limit, it can move with no card taken back.
    limited_ready: [i32; 2],
    /// Under a pass limit, each place before its own in the row.
    limited_place: [i32; 2],
    /// Under a pass limit, drawing to it costs a recycle.
    limited_recycle: [i32; 2],
}

impl MoveWeights {
    /// Fitted to the nodes that it takes to decide a deal, as `klondike-search`.
    pub const FITTED: Self = Self {
        base: 230,
        base_depth: 10,
        base_next_up: 30,
        base_ready: -60,
        wanted: 50,
        wanted_next: 40,
        next_up: 100,
        spare: 20,
        place: 7,
        limited_next_up: [80, 40],
        limited_ready: [0, 80],
        limited_place: [-30, -13],
        limited_recycle: [-720, -350],
    };
}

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
    pub fn ranked_moves(
        &self,
        order: &CardOrder,
        weights: &MoveWeights,
        noise: u64,
    ) -> impl Iterator<Item = MacroMove> + use<> {
        let needs = self.needs();
        let mut ranked = [0; MOST_MOVES];
        let mut count = 0;
        for mv in self.macro_moves(order, self.candidates(order)) {
            ranked[count] =
                pack(mv, self.priority(order, weights, &needs, mv) + perturb(noise, mv.card));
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

    /// How promising `mv` is.
    fn priority(
        &self,
        order: &CardOrder,
        weights: &MoveWeights,
        needs: &Needs,
        mv: MacroMove,
    ) -> i32 {
        let is_in = |set: CardSet| i32::from(mv.card.intersects(set));
        let next = needs.up.next_up();
        if mv.moves_base() {
            let covers_next = i32::from(order.all_under(mv.card).intersects(next));
            return weights.base
                + weights.base_depth * i32::from(order.depth(mv.card))
                + weights.base_next_up * (is_in(next) + covers_next)
                + weights.base_ready * is_in(needs.ready);
        }
        let place = mv.pick.places().index() as i32;
        let recycles = i32::from(mv.pick.costs_recycle());
        // Late cards shift the fewest triples, but under a pass limit early ones waste the least.
        let for_place = if self.talon.recycles == UNLIMITED {
            let is_spare = i32::from(mv.card.is_spare(needs.up));
            is_in(next) * (weights.next_up + weights.spare * is_spare) + weights.place * place
        } else {
            let column = usize::from(order.draw == DrawMode::Three);
            weights.limited_next_up[column] * is_in(next)
                + weights.limited_ready[column] * is_in(needs.ready)
                + weights.limited_place[column] * place
                + weights.limited_recycle[column] * recycles
        };
        weights.wanted * is_in(needs.wanted)
            + weights.wanted_next * is_in(needs.wanted_next)
            + for_place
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
