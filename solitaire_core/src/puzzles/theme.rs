//! The point of a solution.

use super::{
    goal::{Goal, Target},
    natural::{counts_up, splits_run},
    puzzle::Puzzle,
    shortfall::Problem,
};
use crate::{
    cards::Rank,
    review::transfer::Transfer,
    rules::{Move, PileType, Position},
};

/// The point of a solution. It has the first of these that is true of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Theme {
    /// The other moves run into dead ends.
    DeadEnds,
    /// A card comes back from its foundation.
    TakeBack,
    /// A card moves twice between columns and cells.
    Stopover,
    /// Part of a run moves onto another card.
    SplitRun,
    /// Cards go to an empty column.
    SpareColumn,
    /// A run moves, which takes free cells or empty columns.
    RoomForRun,
    /// A pair is taken only to uncover the partner of another card.
    FreePartner,
    /// The card on the stock or the waste could be paired at once, but has to wait.
    SaveForLater,
    /// A card is paired that had a choice of partners.
    RightPartner,
    /// The short way to count to a card fails, and the long way does not.
    LongWayRound,
    /// A streak goes from an ace to a king, or from a king to an ace.
    RoundTheCorner,
    /// A streak changes its direction.
    UpAndDown,
    /// The first move takes no card and brings the target no nearer, though another move would.
    Preparation,
    /// Only the choice of moves and their order matter.
    MoveOrder,
}

impl Theme {
    /// Its name in messages and in the tools, such as `room-for-run`.
    pub fn id(self) -> &'static str {
        self.into()
    }

    pub(super) fn of(puzzle: &Puzzle) -> Self {
        let Goal::Reach { target, .. } = puzzle.goal else { return Self::DeadEnds };
        let start = puzzle.game.board();
        let step = |(index, &mv): (usize, &Move)| {
            let before = start.after(&puzzle.solution[..index])?;
            Some((Transfer::of(&before, mv)?, before))
        };
        let steps: Vec<_> = puzzle.solution.iter().enumerate().filter_map(step).collect();
        let any = |test: &dyn Fn(Transfer, &Position) -> bool| {
            steps.iter().any(|(transfer, before)| test(*transfer, before))
        };
        let shifts = steps.iter().map(|it| it.0).filter(|it| !it.is_take());
        let moves_twice = |it: Transfer| shifts.clone().filter(|by| by.card == it.card).count() > 1;
        let ranks = |it: Transfer| {
            let onto = it.onto.filter(|_| it.to == PileType::Waste)?;
            Some((it.card.card.rank().value(), onto.card.rank().value()))
        };
        let turns_corner = |(card, onto): (u8, u8)| card.abs_diff(onto) == Rank::KING.value() - 1;
        let goes = |up: bool| any(&|it, _| counts_up(it) == Some(up));
        let problem = Problem::new(start, target);
        let gains = |it: Transfer, before: &Position| {
            before
                .after(&[it.mv])
                .is_some_and(|it| problem.shortfall(&it) < problem.shortfall(before))
        };
        let is_quiet =
            |it: Transfer| !it.is_take() && it.turn_depth(start) == 0 && !gains(it, start);
        let prepares = steps.first().is_some_and(|it| is_quiet(it.0))
            && Transfer::all(start).any(|it| gains(it, start));
        let pairs = |it: Transfer, pile| it.partner().is_some() && [it.from, it.to].contains(&pile);
        let waits = |pile| {
            Transfer::all(start).any(|it| pairs(it, pile))
                && steps.iter().skip(1).any(|(it, _)| {
                    pairs(*it, pile) && !Transfer::all(start).any(|early| early.mv == it.mv)
                })
        };
        let splits = |it: Transfer, before: &Position| {
            !it.is_take() && it.onto.is_some() && splits_run(before, it)
        };
        let has_cells = start.description().cells > 0;
        let themes = [
            (Self::TakeBack, any(&|it, _| it.mv.takes_back())),
            (Self::Stopover, any(&|it, _| moves_twice(it))),
            (Self::SplitRun, any(&splits)),
            (Self::SpareColumn, any(&|it, _| it.fills_column())),
            (Self::RoomForRun, any(&|it, _| has_cells && it.count > 1)),
            (Self::FreePartner, any(&|it, before| it.partner().is_some() && !gains(it, before))),
            (Self::SaveForLater, waits(PileType::Stock) || waits(PileType::Waste)),
            (Self::RightPartner, any(&has_other_partner)),
            (
                Self::LongWayRound,
                matches!(target, Target::TakeCard(_)) && goes(true) != goes(false),
            ),
            (Self::RoundTheCorner, any(&|it, _| ranks(it).is_some_and(turns_corner))),
            (Self::UpAndDown, goes(true) && goes(false)),
            (Self::Preparation, prepares),
        ];
        themes.into_iter().find(|it| it.1).map_or(Self::MoveOrder, |it| it.0)
    }
}

fn has_other_partner(pair: Transfer, before: &Position) -> bool {
    let piles = [pair.from, pair.to];
    let shares_card = |it: Transfer| piles.contains(&it.from) != piles.contains(&it.to);
    pair.partner().is_some() && Transfer::all(before).any(shares_card)
}
