//! The review of a whole game.

use super::{
    better_move::{BetterMove, winning_hints},
    boundary::boundary,
    budget::{FIRST_LOOK_LIMITS, limits},
    graded_move::{Grade, GradedMove, accuracy},
    grader::Grader,
    hindsight::losing_move,
    losing_move::LosingMove,
    mistake::{Mistake, clear_mistakes},
    wasted::wasted_moves,
};
use crate::{
    coach::{self, Hint, Outlook, Reason},
    rules::{GameState, Move, Position},
    solver::Limits,
};

/// The most key moments of a game.
const KEY_MOMENTS: usize = 6;

/// A slip that cost nothing, as no chance was left, is a key moment only to make up this many.
const FEW_MOMENTS: usize = 2;

/// The most later moves that explain one.
const EXPLAINING_MOVES: usize = 30;

/// A review, or as much of it as is known so far.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Review {
    /// The chance to win, from 0 to 1, at the deal and after each of `moves`.
    pub chances: Vec<f32>,
    /// The moves that have been graded, from the first. What is here does not change.
    pub moves: Vec<GradedMove>,
    /// From 0 to 100, once every move is graded.
    pub accuracy: Option<u8>,
    /// The last position proven winnable. So are all before it.
    pub last_winnable: Option<usize>,
    /// The first position proven lost. So are all after it.
    pub first_lost: Option<usize>,
    /// How the game went. It mostly comes before the grades, but after them if it is hard to prove.
    pub finding: Option<Finding>,
    /// The mistakes for which the cards seen showed a clearly better move. They come last of all.
    pub mistakes: Vec<Mistake>,
}

/// How a game went.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Finding {
    /// It was won.
    Won,
    /// It was left while it could still be won, starting with this hint.
    StillWinnable(BetterMove),
    /// No moves could have won the deal.
    NeverWinnable,
    /// One move lost it.
    Lost(LosingMove),
    /// The solver could not decide the positions after the last winnable one.
    Undecided,
}

impl Review {
    /// Whether one position could truly be won.
    pub fn outlook(&self, position: usize) -> Outlook {
        if self.last_winnable.is_some_and(|last| position <= last) {
            Outlook::Winnable
        } else if self.first_lost.is_some_and(|first| position >= first) {
            Outlook::Unwinnable
        } else {
            Outlook::Unknown
        }
    }

    /// The move that lost the game, if one is known to have.
    pub fn losing_move(&self) -> Option<&LosingMove> {
        if let Some(Finding::Lost(losing)) = &self.finding { Some(losing) } else { None }
    }

    /// The move with this `index`, if it lost the game.
    pub fn losing_move_at(&self, index: usize) -> Option<&LosingMove> {
        self.losing_move().filter(|losing| losing.position == index)
    }

    /// The indices of the moves that are worth stopping at, in order. They are at most six: the
    /// losing move, and then the blunders, the great moves and the slips, the costliest first.
    pub fn key_moments(&self) -> Vec<usize> {
        let losing = self.losing_move().map(|losing| losing.position);
        let weight = |at: usize| match self.moves[at].grade {
            Grade::Blunder => 1.0 + self.moves[at].loss(),
            Grade::Great => 1.0,
            Grade::Good | Grade::Slip => self.moves[at].loss(),
        };
        let is_marked = |&at: &usize| self.moves[at].grade != Grade::Good && Some(at) != losing;
        let mut marked = Vec::from_iter((0..self.moves.len()).filter(is_marked));
        marked.sort_by(|&a, &b| weight(b).total_cmp(&weight(a)));
        let costly = marked.iter().filter(|&&at| weight(at) > 0.0).count();
        marked.truncate(costly.max(FEW_MOMENTS));
        let mut moments = Vec::from_iter(losing.into_iter().chain(marked).take(KEY_MOMENTS));
        moments.sort_unstable();
        moments
    }

    /// Looks for how `game` went, with `limits` for each position.
    fn find(&mut self, game: &GameState, limits: Limits, cancelled: &dyn Fn() -> bool) {
        (self.last_winnable, self.first_lost) = boundary(game, limits, cancelled);
        self.finding = match (self.last_winnable, self.first_lost) {
            _ if game.board().is_won() => Some(Finding::Won),
            (_, Some(0)) => Some(Finding::NeverWinnable),
            (Some(last), _) if last == game.moves().len() => {
                let hints = winning_hints(game.board(), cancelled);
                hints.first().map(|win| Finding::StillWinnable(win.better))
            }
            (Some(last), Some(first)) if first == last + 1 => {
                let played = game.moves()[last];
                losing_move(&game.position(last), last, played, cancelled).map(Finding::Lost)
            }
            _ => None,
        };
    }
}

/// Reviews `game`, or gives `None` if cancelled. The same game always gets the same review.
///
/// `report` is given the review so far: first with the deal's chance, then after each further part
/// and each move, and last of all complete.
pub fn review(
    game: &GameState,
    report: &dyn Fn(&Review),
    cancelled: &dyn Fn() -> bool,
) -> Option<Review> {
    let tell = |review: &Review| (!cancelled()).then(|| report(review));
    let positions = Vec::from_iter(game.positions());
    let mut grader = Grader::new(positions.first()?, cancelled);
    let mut review = Review { chances: vec![grader.chance], ..Review::default() };
    tell(&review)?;
    review.find(game, FIRST_LOOK_LIMITS, cancelled);
    tell(&review)?;

    let wasted = wasted_moves(&positions, game.moves());
    for (at, &played) in game.moves().iter().enumerate() {
        let mut graded = grader.grade(played, &positions[at + 1]);
        graded.is_wasted = wasted[at] && graded.grade == Grade::Good;
        graded.reason = match graded.best {
            Some(hint) if hint.mv == played => Some(hint.reason),
            _ => reason(&positions[at..], &game.moves()[at..]),
        };
        if graded.grade == Grade::Great || graded.best.is_none() {
            graded.best = graded.reason.map(|reason| Hint { mv: played, reason });
        }
        review.moves.push(graded);
        review.chances.push(grader.chance);
        tell(&review)?;
    }
    review.accuracy = Some(accuracy(&review.moves));

    if review.finding.is_none() {
        tell(&review)?;
        review.find(game, limits(game.board()), cancelled);
    }
    if let Finding::Lost(losing) = review.finding.get_or_insert(Finding::Undecided) {
        losing.habit = losing.habit.or(review.moves[losing.position].habit);
    }
    review.mistakes = clear_mistakes(game, &review.moves, review.losing_move());
    tell(&review).map(|()| review)
}

/// What the first of `moves` did, as those up to the next new card show.
fn reason(positions: &[Position], moves: &[Move]) -> Option<Reason> {
    let unseen = positions[0].unseen_count();
    let in_sight =
        positions.iter().take(EXPLAINING_MOVES).take_while(|it| it.unseen_count() == unseen);
    let line = &moves[..in_sight.count().min(moves.len())];
    coach::explain(&positions[0], line).map(|hint| hint.reason)
}
