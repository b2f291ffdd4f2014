//! The order in which plays are tried. It decides how soon a win is found, never whether.

use super::{
    cards::{Cards, KINGS, index, is_spare, next_up, pairs, tally},
    layout::Layout,
    position::{Play, Position},
    talon::{UNLIMITED, WHOLE_ROW, places},
};
use crate::DrawMode;

/// Seven bases and a whole stock.
const MOST_PLAYS: usize = 31;
/// The most that noise adds to a play's promise.
const STIR: u64 = 300;

/// What a position offers and lacks, were all its cards sent up that can be.
struct Needs {
    up: Cards,
    /// The cards that could be played with nothing taken back.
    ready: Cards,
    /// The cards that would give a base a place.
    wanted: Cards,
    /// The cards that would give a wanted stock card a place.
    wanted_next: Cards,
}

impl Position {
    /// The plays worth trying, most promising first. Any `noise` but 0 stirs the order.
    pub fn ranked_plays(&self, layout: &Layout, noise: u64) -> impl Iterator<Item = Play> {
        let needs = self.needs();
        // Packed as promise, card and pick, so that sorting moves little.
        let mut ranked = [0_u32; MOST_PLAYS];
        let mut count = 0;
        for play in self.plays(layout, self.candidates(layout)) {
            let promise = self.promise(layout, &needs, play) + stir(noise, play.card);
            let name = (index(play.card) << 8 | index(play.pick)) as u32;
            ranked[count] = ((i32::from(i16::MAX) - promise) as u32) << 16 | name;
            count += 1;
        }
        ranked[..count].sort_unstable();
        ranked.into_iter().take(count).map(|packed| Play {
            card: 1 << (packed >> 8 & 255),
            pick: 1_u64.unbounded_shl(packed & 255),
        })
    }

    fn needs(&self) -> Needs {
        let (bases, loose, up) = (self.tableau.bases, self.tableau.loose, self.peaks.union());
        let free = pairs(tally((bases | loose) & !up) & !(tally(loose & !up) << 4));
        let wanted = pairs(bases) << 4 & !free;
        let wanted_next = pairs(wanted & self.stock) << 4 & !free;
        Needs { up, ready: free >> 4 | next_up(up) | KINGS, wanted, wanted_next }
    }

    /// The weights were fitted to node counts.
    fn promise(&self, layout: &Layout, needs: &Needs, play: Play) -> i32 {
        let is = |set: Cards| i32::from(play.card & set != 0);
        let next = next_up(needs.up);
        if play.pick == 0 {
            let covers_next = i32::from(layout.beneath(play.card) & next != 0);
            let depth = i32::from(layout.depth(play.card));
            return 230 + 10 * depth + 30 * (is(next) + covers_next) - 60 * is(needs.ready);
        }
        let place = index(places(play.pick)) as i32;
        let recycles = i32::from(play.pick > WHOLE_ROW);
        let helps = 50 * is(needs.wanted) + 40 * is(needs.wanted_next);
        // Late cards shift the fewest triples, but under a pass limit early ones waste the least.
        helps
            + match (layout.draw, self.talon.recycles) {
                (_, UNLIMITED) => {
                    is(next) * (100 + 20 * i32::from(is_spare(play.card, needs.up))) + 7 * place
                }
                (DrawMode::One, _) => 80 * is(next) - 30 * place - 720 * recycles,
                (DrawMode::Three, _) => {
                    40 * is(next) + 80 * is(needs.ready) - 13 * place - 350 * recycles
                }
            }
    }
}

fn stir(noise: u64, card: Cards) -> i32 {
    const ODD: u64 = 0xd6e8_feb8_6659_fd93;
    let hash = (noise ^ card).wrapping_mul(ODD).rotate_left(32).wrapping_mul(ODD);
    if noise == 0 { 0 } else { ((hash >> 56) * STIR / 256) as i32 }
}
