//! A beam search for a short way to win.
//!
//! Every win makes the same number of plays, so the beam advances one play at a time, and lines
//! differ only in their draws and their moves to a column. One line of the beam, the anchor, is
//! always proven to win.

use std::collections::HashSet;

use super::{
    cards::before,
    layout::Layout,
    position::{Play, Position},
    search::{Plan, Search, Stopped},
    talon::{Places, places},
    trail::Trail,
};

/// How many lines the beam keeps.
const WIDTH: usize = 400;
/// The nodes spent after each play on finding which of the best lines can still win.
const CHECKING: u64 = 500;
/// The most of those nodes that one line gets.
const ONE_CHECK: u64 = 200;

#[derive(Clone, Copy)]
struct Line {
    position: Position,
    waste: Places,
    /// Draws and moves to a column so far.
    actions: i32,
    /// How many bases have left that lay over a lower card of their suit.
    unblocked: i32,
    /// The plays so far but the last, in the trail.
    earlier: Option<usize>,
    last: Option<Play>,
    anchored: bool,
}

impl Line {
    fn then(&self, layout: &Layout, play: Play, position: &Position, went_up: bool) -> Self {
        let mut next = Self { position: *position, last: Some(play), ..*self };
        next.actions += i32::from(!went_up);
        if play.pick == 0 {
            next.unblocked += i32::from(layout.beneath(play.card) & before(play.card) != 0);
        } else {
            let place = places(play.pick);
            next.actions += self.position.talon.draws_to(place, self.waste, layout.draw) as i32;
            next.waste = position.talon.left & (place - 1);
        }
        next
    }

    /// The actions so far and a guess at those to come, in sixteenths.
    fn estimate(&self) -> i32 {
        let count = |set: u64| set.count_ones() as i32;
        let Position { talon, peaks, .. } = &self.position;
        16 * (self.actions - self.unblocked) + 20 * count(talon.left) + 2 * count(self.waste)
            - 5 * count(peaks.union())
    }

    /// Equal for lines that have the same future.
    fn name(&self) -> u64 {
        let Position { talon, .. } = self.position;
        (self.position.key() << 5 | u64::from(talon.recycles)) << 5
            | u64::from(self.waste.count_ones())
    }
}

/// The plays of a short win from `start`, given any `plan` that wins.
/// If the search must stop, the line is finished by the anchor's plan.
pub fn shorten(search: &mut Search, start: &Position, mut plan: Plan) -> Vec<Play> {
    let layout = search.layout;
    let mut trail = Trail::new();
    let mut beam = vec![Line {
        position: *start,
        waste: layout.waste,
        actions: 0,
        unblocked: 0,
        earlier: None,
        last: None,
        anchored: true,
    }];
    let mut children = Vec::new();
    while let Some(proven) = plan.pop() {
        children.clear();
        for line in &beam {
            let earlier = line.last.and_then(|play| trail.extend(line.earlier, play));
            let safe = line.position.safe_base().map_or(!0, |play| play.card);
            for play in line.position.plays(layout, safe) {
                line.position.follow(layout, play, |position, went_up| {
                    let anchored = line.anchored && (play, position.key()) == proven;
                    let child = line.then(layout, play, position, went_up);
                    children.push(Line { earlier, anchored, ..child });
                    None::<()>
                });
            }
        }
        select(search, &children, &mut beam, &mut plan);
    }
    let best = beam.iter().min_by_key(|line| line.actions);
    let end = best.and_then(|line| trail.extend(line.earlier, line.last?));
    trail.path_to(end)
}

/// Fills `beam` with the best `children` that are not found lost. The anchor passes to a better
/// line if that is proven to win.
fn select(search: &mut Search, children: &[Line], beam: &mut Vec<Line>, plan: &mut Plan) {
    let width = if search.must_stop() { 0 } else { WIDTH };
    let mut order: Vec<(i32, u32)> = children.iter().map(Line::estimate).zip(0..).collect();
    order.sort_unstable();
    let anchor = children.iter().find(|line| line.anchored).map(Line::name);
    let checks_end = search.nodes + CHECKING;
    let mut anchored = false;
    let mut seen = HashSet::with_capacity(2 * width);
    beam.clear();
    for line in order.into_iter().map(|(_, at)| &children[at as usize]) {
        let mut is_anchor = !anchored && Some(line.name()) == anchor;
        let has_room = beam.len() < width && seen.insert(line.name());
        if !is_anchor && !has_room {
            continue;
        }
        if !is_anchor && search.nodes < checks_end {
            match search.attempt(&line.position, ONE_CHECK) {
                Ok(None) => continue,
                Ok(Some(better)) if !anchored => (*plan, is_anchor) = (better, true),
                Ok(Some(_)) | Err(Stopped) => {}
            }
        }
        anchored |= is_anchor;
        beam.push(Line { anchored: is_anchor, ..*line });
    }
    search.nodes += beam.len() as u64;
}
