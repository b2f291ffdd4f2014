//! The lessons' positions, which are compiled in. They are frozen, since records name them.
//!
//! Each game has a file, and each position a line: `LESSON|DEAL|MOVES SO FAR|GOOD MOVES`. The first
//! of the good moves is the solution.

use crate::{
    cards::Suits,
    puzzles::{Goal, Puzzle},
    rules::{Choice, GameState, Rules, Variant},
};

/// The rules that a game is taught under. Spider needs two suits for a choice between them.
pub fn rules(variant: Variant) -> Rules {
    match variant {
        Variant::SPIDER => Rules::from(variant).with(Choice::Suits(Suits::Two)),
        _ => Rules::from(variant),
    }
}

/// The position at `index` of the lesson `id`.
pub fn read(variant: Variant, id: &str, index: usize) -> Option<Puzzle> {
    let file = match variant {
        Variant::KLONDIKE => include_str!("../../tables/course/klondike.txt"),
        Variant::FREECELL => include_str!("../../tables/course/freecell.txt"),
        Variant::SPIDER => include_str!("../../tables/course/spider.txt"),
        Variant::PYRAMID => include_str!("../../tables/course/pyramid.txt"),
        Variant::TRIPEAKS => include_str!("../../tables/course/tripeaks.txt"),
        _ => return None,
    };
    let mut lines = file.lines().filter_map(|line| line.strip_prefix(id)?.strip_prefix('|'));
    let mut fields = lines.nth(index)?.split('|');
    let (rules, deal) = (rules(variant), fields.next()?.parse().ok()?);
    let mut game = GameState::new(rules.deal(deal));
    game.play_text(fields.next()?).ok()?;
    let good = rules.parse_moves(fields.next()?).ok()?;
    Some(Puzzle { deal, game, solution: vec![*good.first()?], goal: Goal::FollowIdea(good) })
}

/// The line of a position of the lesson `id`.
#[cfg(feature = "cli")]
pub fn line(id: &str, puzzle: &Puzzle) -> String {
    let rules = puzzle.game.board().rules();
    let good = if let Goal::FollowIdea(good) = &puzzle.goal { good } else { &puzzle.solution };
    let (moves, good) = (rules.write_moves(puzzle.game.moves()), rules.write_moves(good));
    format!("{id}|{}|{moves}|{good}\n", puzzle.deal)
}
