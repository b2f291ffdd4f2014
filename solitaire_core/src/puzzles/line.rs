//! A puzzle as one line of a table. Today's puzzles are stored so, and their meaning never changes.
//!
//! The fields are the game with its options, the deal, the goal, the solution, and the moves that
//! lead to it, packed as in a shared game: `spider suits=2|7|build-run 6|35 15 25|4k0x`.

use strum::VariantArray;

use super::{
    goal::{Goal, Target},
    kind::GoalKind,
    puzzle::Puzzle,
};
use crate::{
    rules::{OptionKey, Rules, Variant},
    share::packing::{pack, unpack},
};

impl Puzzle {
    /// A checksum of its position and its goal. Records hold it, so it never changes.
    pub fn key(&self) -> u32 {
        key(&self.to_line())
    }

    /// Its line.
    pub(crate) fn to_line(&self) -> String {
        let rules = self.game.board().rules();
        let usual = Rules::from(rules.variant()).options();
        let chosen = rules.choices().filter(|&it| it != usual.get(it.key()));
        let options: String = chosen.map(|it| format!(" {}={it}", it.key().name())).collect();
        let named = self.goal.mentions();
        let detail = match &self.goal {
            Goal::KeepWin(good) => Some(rules.write_moves(good)),
            _ => named.card.map(|it| it.to_string()).or(named.count.map(|it| it.to_string())),
        };
        let kind = self.goal.kind().map_or("", GoalKind::id);
        let goal = format!("{kind} {}", detail.unwrap_or_default());
        let (game, deal) = (rules.variant().id(), self.deal);
        let solution = rules.write_moves(&self.solution);
        format!("{game}{options}|{deal}|{}|{solution}|{}", goal.trim_end(), pack(&self.game))
    }

    /// The rated puzzle of `line`. Its moves are replayed, and nothing is searched.
    pub(super) fn from_line(line: &str) -> Option<Self> {
        let [rules, deal, goal, solution, moves] = fields(line)?;
        let (rules, deal) = (read_rules(rules)?, deal.parse().ok()?);
        let solution = rules.parse_moves(solution).ok()?;
        let game = unpack(rules.deal(deal), moves).ok()?;
        let goal = match read_kind(goal)? {
            (GoalKind::KeepWin, good) => Goal::KeepWin(rules.parse_moves(good).ok()?),
            (kind, detail) => Goal::Reach {
                target: Target::new(kind, detail.parse().ok(), detail.parse().ok())?,
                within: solution.len(),
            },
        };
        Some(Self { deal, game, goal, solution })
    }
}

pub fn fields(line: &str) -> Option<[&str; 5]> {
    Vec::from_iter(line.split('|')).try_into().ok()
}

/// The kind in a goal's field, and the rest of it.
pub fn read_kind(field: &str) -> Option<(GoalKind, &str)> {
    let (id, detail) = field.split_once(' ').unwrap_or((field, ""));
    Some((*GoalKind::VARIANTS.iter().find(|kind| kind.id() == id)?, detail))
}

pub fn read_rules(field: &str) -> Option<Rules> {
    let mut words = field.split(' ');
    let variant: Variant = words.next()?.parse().ok()?;
    words.try_fold(Rules::from(variant), |rules, word| {
        let (name, value) = word.split_once('=')?;
        Some(rules.with(OptionKey::ALL.into_iter().find(|key| key.name() == name)?.parse(value)?))
    })
}

/// The FNV-1a hash of every field of `line` but the solution, which is only one of several.
pub fn key(line: &str) -> u32 {
    let kept = line.split('|').enumerate().filter(|&(index, _)| index != 3);
    let bytes = kept.flat_map(|(_, field)| field.bytes().chain([b'|']));
    bytes.fold(0x811c_9dc5, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193))
}
