//! Judges a losing move by the cards that had been seen when it was made.

use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};

use super::{Board, fair::FairPlayer, solver::solve};
use crate::{
    Move,
    review::{Cause, LosingMove, Odds, winning_line},
    solver::{Limits, Verdict},
};

/// How many shuffles of the unseen cards the fair player tries each move in.
const SHUFFLES: usize = 200;
/// How many of them the solver tries.
const SOLVED_SHUFFLES: usize = 40;
/// The search that each of those gets.
const SHUFFLE_LIMITS: Limits = Limits::nodes(10_000);
/// The search for each move that might have come first.
const SKIPPED_MOVE_LIMITS: Limits = Limits::nodes(300_000);
/// The least gain in wins that a person could be asked to notice: one game in twenty.
const NOTICEABLE: usize = SHUFFLES / 20;

/// Finds the best of the moves that keep `board` winnable, and compares `played` with it.
pub fn judge(
    board: &Board,
    position: usize,
    played: Move,
    progress: &dyn Fn(f32),
    cancelled: &dyn Fn() -> bool,
) -> Option<LosingMove> {
    let skipped = skipped(board, played, cancelled);
    let moves = skipped.map(|mv| vec![mv]).or_else(|| alternatives(board, cancelled))?;
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(0);
    let shuffles: Vec<Board> =
        (0..SHUFFLES).map(|_| board.with_unseen_shuffled(&mut rng)).collect();
    let mut tried = 0;
    let mut results = |mv| {
        let games = shuffles.iter().take_while(|_| !cancelled());
        let won =
            |shuffle| after(shuffle, mv).is_some_and(|board| FairPlayer::STEADY.wins(&board, 0));
        let results: Vec<bool> = games.map(won).collect();
        tried += 1;
        progress(tried as f32 / (moves.len() + 2) as f32);
        results
    };
    let with_played = results(played);
    let tried = moves.iter().map(|&mv| (mv, results(mv)));
    let (better, with_better) = tried.max_by_key(|(_, results)| wins(results))?;

    let cause = if skipped.is_some() && skipped == board.safe_move() {
        Cause::Overlooked
    } else if clearly_more(&with_better, &with_played)
        || is_hopeless(&shuffles[..SOLVED_SHUFFLES], played, better, cancelled)
    {
        Cause::Foreseeable
    } else {
        Cause::BadLuck
    };
    let percent = |results| (100 * wins(results) / SHUFFLES) as u8;
    Some(LosingMove {
        position,
        played,
        better,
        cause,
        odds: Odds { played: percent(&with_played), better: percent(&with_better) },
    })
}

/// Where a card could have gone up safely, the move that should have come before `played`. It is
/// the safe one if that would have made `played` harmless. Before a draw it may be another that
/// would have; failing that, the safe one was at least the way forward.
fn skipped(board: &Board, played: Move, cancelled: &dyn Fn() -> bool) -> Option<Move> {
    let safe = board.safe_move()?;
    let wins = |board: Option<Board>| {
        board.is_some_and(|board| {
            matches!(solve(&board, SKIPPED_MOVE_LIMITS, cancelled).verdict, Verdict::Winnable(_))
        })
    };
    let drew = played == Move::Draw;
    let others = board.legal_moves().into_iter().filter(|&mv| drew && mv != played && mv != safe);
    let saves = |&mv: &Move| wins(after(board, mv).and_then(|first| after(&first, played)));
    let saving = [safe].into_iter().chain(others).find(saves);
    saving.or_else(|| (drew && wins(after(board, safe))).then_some(safe))
}

/// The solver's move, and the fair player's if that is another that keeps the win.
fn alternatives(board: &Board, cancelled: &dyn Fn() -> bool) -> Option<Vec<Move>> {
    let solved = *winning_line(board, cancelled)?.first()?;
    let keeps_the_win =
        |&mv: &Move| after(board, mv).is_some_and(|next| winning_line(&next, cancelled).is_some());
    let fair = FairPlayer::STEADY.moves(board, 0).first().copied().filter(|&mv| mv != solved);
    Some([solved].into_iter().chain(fair.filter(keeps_the_win)).collect())
}

fn after(board: &Board, mv: Move) -> Option<Board> {
    let mut board = board.clone();
    board.play(mv).ok().map(|_| board)
}

fn wins(results: &[bool]) -> usize {
    results.iter().filter(|&&won| won).count()
}

/// Whether `better` wins noticeably more of the same games, by over two standard errors.
fn clearly_more(better: &[bool], played: &[bool]) -> bool {
    let gain = wins(better).saturating_sub(wins(played));
    let differing = better.iter().zip(played).filter(|(a, b)| a != b).count();
    gain >= NOTICEABLE && gain * gain > 4 * differing
}

/// Whether `played` loses however the cards lie, while `better` often wins. This finds the
/// mistakes that are too deep for the fair player to gain by avoiding them.
fn is_hopeless(shuffles: &[Board], played: Move, better: Move, stop: &dyn Fn() -> bool) -> bool {
    let verdicts = |mv| {
        let boards = shuffles.iter().filter_map(move |shuffle| after(shuffle, mv));
        boards.map(|board| solve(&board, SHUFFLE_LIMITS, stop).verdict)
    };
    verdicts(played).all(|verdict| verdict == Verdict::Unwinnable)
        && 4 * verdicts(better).filter(|verdict| matches!(verdict, Verdict::Winnable(_))).count()
            >= shuffles.len()
}
