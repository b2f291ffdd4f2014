//! What a good player would think of doing, given the cards seen.

use super::{
    facts::{has_face_down_card, is_progress, turns_card},
    ranking::{Kind, rank},
    short_lines::short_lines,
};
use crate::{
    rules::{DrawMode, Move, Position},
    solver::{
        Idea,
        klondike::{fair::FairPlayer, moves_for, nearest_progress},
    },
};

/// The player whose lines are offered.
const PLAYER: FairPlayer = FairPlayer { breadth: 60, noise: 0, trials: 0 };
/// How many of its lines are offered.
const LINES: usize = 8;

/// The ideas for `position`, the best first.
pub fn ideas(position: &Position) -> Vec<Idea> {
    ranked_ideas(position, false)
}

/// In draw one, leaving a card in the stock until it is needed wins more games, but each pass to
/// come back for it costs points. A veto keeps the win without that.
pub fn vetoed_ideas(position: &Position) -> Vec<Idea> {
    let is_draw_one = position.rules().options().draw == DrawMode::One;
    ranked_ideas(position, is_draw_one && position.recycles_left().is_none())
}

fn ranked_ideas(position: &Position, saves_passes: bool) -> Vec<Idea> {
    // The unseen cards are dealt afresh, so that their real places cannot bear on the ranking.
    let position = &position.with_shuffle(0);
    let mut ranked = Vec::new();
    let mut offer = |line: Vec<Move>, value: Option<i32>| {
        let line = up_to_unseen_card(position, line);
        ranked.extend(
            rank(position, &line, value, saves_passes)
                .map(|rank| (rank, up_to_next_choice(position, line, saves_passes))),
        );
    };
    position.safe_move().into_iter().for_each(|mv| offer(vec![mv], None));
    if needs_lookahead(position) {
        for (value, line) in PLAYER.best_lines(position, LINES) {
            moves_for(position, &line).into_iter().for_each(|line| offer(line, Some(value)));
        }
    }
    short_lines(position).into_iter().for_each(|line| offer(line, None));
    if !position.stock_is_seen() {
        offer(vec![Move::Draw], None);
    }
    ranked.sort_by_key(|&(rank, _)| rank);

    let mut ideas: Vec<Idea> = Vec::new();
    for ((kind, _), moves) in ranked {
        if ideas.iter().all(|idea| idea.moves != moves) {
            ideas.push(Idea { moves, is_last_resort: kind == Kind::TakesBack });
        }
    }
    if ideas.is_empty() {
        let moves = nearest_progress(position).map(|line| up_to_unseen_card(position, line));
        ideas.extend(moves.map(|moves| Idea { moves, is_last_resort: true }));
    }
    ideas
}

/// Once every card is face up and any can be drawn, the nearest card is as good as a plan.
fn needs_lookahead(position: &Position) -> bool {
    position.rules().options().draw == DrawMode::Three
        || position.recycles_left().is_some()
        || has_face_down_card(position)
}

fn up_to_unseen_card(position: &Position, mut line: Vec<Move>) -> Vec<Move> {
    let (unseen, mut position) = (position.unseen_count(), position.clone());
    let shows_card = |&mv: &Move| position.play(mv).is_err() || position.unseen_count() < unseen;
    if let Some(last) = line.iter().position(shows_card) {
        line.truncate(last + 1);
    }
    line
}

/// Ends `line` where it has made progress and would pass over a move that turns a card, or would
/// draw on and `saves_passes`, so that the coach thinks of that move, or of each card drawn.
fn up_to_next_choice(position: &Position, mut line: Vec<Move>, saves_passes: bool) -> Vec<Move> {
    let mut position = position.clone();
    let passes_over = |pair: &[Move]| {
        let was_progress = is_progress(&position, pair[0]);
        position.play(pair[0]).is_ok()
            && was_progress
            && (pair[1] == Move::Draw && saves_passes
                || !turns_card(&position, pair[1])
                    && position.legal_moves().into_iter().any(|mv| turns_card(&position, mv)))
    };
    if let Some(last) = line.windows(2).position(passes_over) {
        line.truncate(last + 1);
    }
    line
}
