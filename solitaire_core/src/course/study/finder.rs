//! Looks through simulated games for the positions that teach an idea fairly.

use std::ops::Range;

use super::{
    ideas::Idea,
    player,
    question::{Question, uncovers_move},
    screen,
};
use crate::{
    cards::DealNumber,
    course::{Lesson, positions},
    puzzles::{Goal, Puzzle},
    review::{
        transfer::Transfer,
        trials::{self, Lead},
    },
    rules::{GameState, Move, Position, Variant},
    solver::{Limits, Verdict, solve},
};

/// The deals that are looked through, which the ideas were neither tuned nor measured on.
const DEALS: Range<u64> = 2_000_001..2_020_001;

/// Later positions would make the tables long.
const MOST_MOVES: usize = 90;

/// The solution wins at least this share of games more than any move that is a miss.
const CLEAR_LEAD: f32 = 0.05;

/// The solution wins at least this share of games, so that the position is worth playing.
const LEAST_CHANCE: f32 = 0.25;

/// The search with the cards as they really lie.
const SEARCH: Limits = Limits::nodes(50_000);

/// The lines of `lesson` in its game's table. There are too few if the deals run out.
pub fn find_positions(lesson: Lesson) -> Vec<String> {
    let count = Lesson::POSITIONS + Lesson::PRACTICE;
    let mut found: Vec<Puzzle> = Vec::new();
    // Each lesson starts at deals of its own, so that no two show the same cards.
    let place = Lesson::of(lesson.variant()).take_while(|&it| it != lesson).count();
    for number in DEALS.map(|it| it + place as u64 * (DEALS.end - DEALS.start)) {
        // A lesson whose answer is always to draw could be passed without a look.
        let may_draw = found.iter().filter(|it| it.solution == [Move::Draw]).count() < count / 2;
        found.extend(first_in_deal(lesson, number, may_draw));
        if found.len() == count {
            break;
        }
    }
    // Fewer moves to choose from are easier. The lesson takes its five from across the range, and
    // the draws are kept together so that it gets only its share of them.
    let difficulty = |it: &Puzzle| (it.game.board().distinct_moves().len(), it.deal);
    found.sort_by_key(|it| (it.solution == [Move::Draw], difficulty(it)));
    let mut found = Vec::from_iter(found.into_iter().enumerate());
    found.sort_by_key(|(at, it)| (at % (count / Lesson::POSITIONS) != 0, difficulty(it)));
    found.iter().map(|(_, puzzle)| positions::line(lesson.id(), puzzle)).collect()
}

/// The first position that teaches `lesson`, as someone who knows the whole course plays a deal.
fn first_in_deal(lesson: Lesson, number: u64, may_draw: bool) -> Option<Puzzle> {
    let deal = DealNumber::try_from(number).ok()?;
    let mut game = GameState::new(positions::rules(lesson.variant()).deal(deal));
    let (moves, _) = player::play(game.board(), Idea::of(lesson.variant()), number);
    for mv in moves.into_iter().take(MOST_MOVES) {
        let question = Question::of(game.board(), lesson);
        let question = question.filter(|it| may_draw || !it.following.contains(&Move::Draw));
        if let Some(good) = question.and_then(|it| good_moves(game.board(), &it)) {
            let solution = vec![*good.first()?];
            return Some(Puzzle { deal, game, goal: Goal::FollowIdea(good), solution });
        }
        game.play(mv).ok()?;
    }
    None
}

/// The moves to accept, the solution first, if playing on bears the idea out.
fn good_moves(position: &Position, question: &Question) -> Option<Vec<Move>> {
    let Question { following, against, others } = question;
    let (&solution, equals) = following.split_first()?;
    let is_few = |good: &[Move]| 2 * good.len() <= position.distinct_moves().len() + 1;
    // The cards that are really there must not punish the idea.
    if following.len() > against.len() + others.len()
        || following.iter().any(|&mv| is_lost(position, mv))
    {
        return None;
    }

    // Pyramid's games are slow, so only choices that really decided a deal are looked at.
    if position.rules().variant() == Variant::PYRAMID && !is_lost(position, *against.first()?) {
        return None;
    }

    // Each look has games of its own, so that the last does not inherit the luck of the first.
    // Spider's games are too slow for a lead beyond doubt, so there it only has to show twice.
    let is_slow = position.rules().variant() == Variant::SPIDER;
    let looks: &[_] = if is_slow { &[0..8, 8..32] } else { &[0..16, 16..56, 56..184] };
    let last_look = looks.last()?;
    let mut games = Vec::new();
    for numbers in looks {
        games = wins(position, solution, numbers.clone());
        let may_doubt = is_slow || numbers != last_look;
        let is_miss = |&mv: &Move| {
            let lead = Lead::of(&games, &wins(position, mv, numbers.clone()));
            lead.is_clearly(CLEAR_LEAD) || may_doubt && lead.gain >= CLEAR_LEAD
        };
        if trials::share(&games) < LEAST_CHANCE || !against.iter().all(is_miss) {
            return None;
        }
    }

    let mut good = following.clone();
    for &mv in equals.iter().chain(others) {
        let lead = Lead::of(&games, &wins(position, mv, last_look.clone()));
        let is_miss = lead.is_clearly(CLEAR_LEAD);
        if is_miss && equals.contains(&mv) || lead.reversed().is_clearly(CLEAR_LEAD) {
            return None;
        } else if !is_miss && !good.contains(&mv) {
            good.push(mv);
        }
    }
    if !is_few(&good) {
        return None;
    }
    // A lead that is open to doubt is too little to refuse a move that could be said to follow.
    good.extend(against.iter().filter(|&&mv| is_slow && uncovers_move(position, mv)));
    let has_miss = against.iter().any(|mv| !good.contains(mv) && *mv != Move::Draw);
    (has_miss || against == &[Move::Draw]).then(|| with_equivalents(position, &good))
}

/// Whether the fair player wins each of the games with these `numbers` after `mv`. FreeCell hides
/// no card, so there a game counts as won unless it is proven lost.
fn wins(position: &Position, mv: Move, numbers: Range<usize>) -> Vec<bool> {
    if position.rules().variant() == Variant::FREECELL {
        return vec![verdict(position, mv) != Some(Verdict::Unwinnable); numbers.len()];
    }
    let game = |number| {
        let start = screen::lookalike(position, number);
        start.is_some_and(|it| trials::play(&it, Some(mv), number..number + 1, &|| false) == [true])
    };
    numbers.map(game).collect()
}

/// Whether no win is found after `mv`, with the cards as they really lie.
fn is_lost(position: &Position, mv: Move) -> bool {
    !matches!(verdict(position, mv), Some(Verdict::Winnable(_)))
}

fn verdict(position: &Position, mv: Move) -> Option<Verdict> {
    Some(solve(&position.after(&[mv])?, SEARCH, &|| false).verdict)
}

/// `moves`, and then the same moves to every other empty cell or column.
fn with_equivalents(position: &Position, moves: &[Move]) -> Vec<Move> {
    let to_empty = |mv| {
        let it = Transfer::of(position, mv).filter(|it| it.onto.is_none() && !it.is_take())?;
        Some((it.from, it.count, it.to.is_cell()))
    };
    let kinds = Vec::from_iter(moves.iter().filter_map(|&mv| to_empty(mv)));
    let others = position.legal_moves().into_iter().filter(|mv| !moves.contains(mv));
    let others = others.filter(|&mv| to_empty(mv).is_some_and(|kind| kinds.contains(&kind)));
    moves.iter().copied().chain(others).collect()
}
