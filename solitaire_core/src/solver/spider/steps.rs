//! The steps between columns that a search tries.

use super::{
    face::Face,
    model::{Model, SpiderStep, State},
    runs::{Run, Support},
};

/// A set of columns, one bit each.
#[derive(Clone, Copy, Default)]
struct ColumnSet(u16);

impl ColumnSet {
    fn insert(&mut self, column: usize) {
        self.0 |= 1 << column;
    }

    fn first_only(self) -> Self {
        Self(self.0 & self.0.wrapping_neg())
    }
}

impl Iterator for ColumnSet {
    type Item = usize;

    fn next(&mut self) -> Option<usize> {
        let first = (self.0 != 0).then_some(self.0.trailing_zeros() as usize)?;
        self.0 &= self.0 - 1;
        Some(first)
    }
}

/// Which steps to try.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum StepFilter {
    /// Every legal one. Once the stock is empty the order of the columns no longer matters, so one
    /// empty column then stands for all, and a whole column does not move to it.
    All,
    /// Those of whole runs. A run is split only to make a longer one, or, into an empty column, to
    /// free a card that another run can use.
    Likely,
    /// Those that leave one empty column fewer.
    Filling,
}

impl StepFilter {
    /// Calls `visit` with each of these steps from `state`.
    #[inline(always)]
    pub fn for_each(self, model: &Model, state: &State, mut visit: impl FnMut(SpiderStep)) {
        let tops = model.tops(state);
        // The columns by the rank on top, and the ranks that a run waits for to leave its support.
        let (mut by_rank, mut is_wanted) = ([ColumnSet::default(); 17], [false; 17]);
        for (column, run) in tops.iter().enumerate() {
            by_rank[run.top.rank()].insert(column);
            is_wanted[run.base.rank() + 1] |= run.support != Support::NextRank;
        }
        let order_matters = self == Self::All && state.rows_left > 0;
        let empty = by_rank[Face::NONE.rank()];
        let empty = if order_matters { empty } else { empty.first_only() };

        for (from, run) in tops.iter().enumerate() {
            if run.top == Face::NONE || run.top == Face::UNSEEN {
                continue;
            }
            for count in 1..=run.len() {
                let (base, is_whole) = (run.top.higher(count - 1), count == run.len());
                let makes_longer_run = |onto: &Run| {
                    base.fits_in_suit_on(onto.top) && onto.base.rank() > run.base.rank()
                };
                let mut targets = ColumnSet::default();
                let may_go_to_empty = match is_whole {
                    true => run.support != Support::Bottom || order_matters,
                    false => self != Self::Likely || is_wanted[base.rank() + 1],
                };
                if may_go_to_empty {
                    targets = empty;
                }
                for to in by_rank[base.rank() + 1].filter(|_| self != Self::Filling) {
                    if is_whole || self == Self::All || makes_longer_run(tops[to]) {
                        targets.insert(to);
                    }
                }
                for to in targets {
                    visit(SpiderStep { from: from as u8, to: to as u8, count });
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use rand::{SeedableRng, rngs::StdRng, seq::IndexedRandom};

    use super::{
        super::{fair::FairPlayer, line, model::Effect, runs::Runs, weights::Weights},
        *,
    };
    use crate::{
        cards::{DealNumber, Suits},
        coach,
        rules::{Choice, Position, Rules, Variant},
    };

    /// The hashes of the columns, which are in order only while the stock has cards.
    fn columns(model: &Model, state: &State) -> (Vec<u32>, u8, u8) {
        let mut hashes = model.tops(state).map(|run| run.hash).to_vec();
        if state.rows_left == 0 {
            hashes.sort_unstable();
        }
        (hashes, state.rows_left, state.completed)
    }

    fn check(position: &Position) {
        let model_of = |position: &Position| Model::of(position, Runs::new(Weights::WINNING));
        let columns_of = |position: Position| {
            let (model, state) = model_of(&position);
            columns(&model, &state)
        };
        let next = position.legal_moves().into_iter().filter_map(|mv| position.after(&[mv]));
        let by_rules: BTreeSet<_> = next.chain([position.clone()]).map(columns_of).collect();

        let (mut model, start) = model_of(position);
        let mut steps = Vec::from_iter(start.can_deal().then_some(SpiderStep::DEAL));
        StepFilter::All.for_each(&model, &start, |step| steps.push(step));
        let mut by_model = BTreeSet::from([columns(&model, &start)]);
        for step in steps {
            let mut state = start;
            let is_progress = model.play(&mut state, step) != Effect::Nothing;
            let moves = line::moves(position, &[step]);
            assert_eq!(
                moves.map(|moves| coach::is_progress(position, moves[0])),
                Some(is_progress)
            );
            by_model.insert(columns(&model, &state));
        }
        assert_eq!(by_model, by_rules, "{position:?}");
    }

    /// A proof of loss rests on this.
    #[test]
    fn all_steps_lead_to_the_same_positions_as_the_legal_moves() {
        let first_idea = |position: &Position| FairPlayer::CAREFUL.ideas(position).next();
        let mut rng = StdRng::seed_from_u64(0);
        for suits in Suits::ALL.repeat(5) {
            let mut position = Rules::from(Variant::SPIDER)
                .with(Choice::Suits(suits))
                .deal(DealNumber::random(&mut rng));
            while let Some(idea) = first_idea(&position) {
                let aside =
                    position.legal_moves().choose(&mut rng).and_then(|&mv| position.after(&[mv]));
                aside.iter().for_each(check);
                for mv in idea.moves {
                    check(&position);
                    assert!(position.play(mv).is_ok());
                }
            }
        }
    }
}
