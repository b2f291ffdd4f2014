//! The plans that the coach has made, and the player's place in them.

use std::collections::VecDeque;

use super::{
    advice::Outlook,
    adviser,
    plan::Plan,
    reuse::{adapted_line, move_between},
};
use crate::rules::{Move, Position};

/// This is more than the plans of a whole game, and takes a megabyte or two.
const MOST_PLANS: usize = 256;
/// How many winning plans are tried for a line to adapt. Each hint for a position makes one.
const RECENT_PLANS: usize = 8;

/// The latest plans, the oldest first.
#[derive(Clone, Debug)]
pub struct Memory(VecDeque<Plan>);

impl Memory {
    pub fn new() -> Self {
        Self(VecDeque::new())
    }

    pub fn add(&mut self, plan: Plan) {
        if !self.0.contains(&plan) {
            if self.0.len() == MOST_PLANS {
                self.0.pop_front();
            }
            self.0.push_back(plan);
        }
    }

    /// The plan to follow from `board`, and how many of its steps are done.
    ///
    /// Of the plans that are under way it is the one nearest its end, so each move that follows
    /// any plan leaves fewer to make.
    pub fn find(&self, board: &Position) -> Option<(&Plan, usize)> {
        let places = self.0.iter().filter_map(|plan| {
            let has_no_hint = plan.steps.is_empty() && plan.ends_at(board);
            Some((plan, plan.place_of(board).or(has_no_hint.then_some(0))?))
        });
        places.min_by_key(|&(plan, done)| {
            let left = if done == 0 { usize::MAX } else { plan.steps.len() - done };
            (plan.outlook == Outlook::Unknown, left)
        })
    }

    /// The verdict and the proof for `board`, if a plan with a verdict ends there.
    pub fn verdict_at_end(&self, board: &Position) -> Option<(Outlook, Vec<Move>)> {
        let mut decided = self.0.iter().rev().filter(|plan| plan.outlook != Outlook::Unknown);
        decided.find(|plan| plan.ends_at(board)).map(|plan| (plan.outlook, plan.proof.clone()))
    }

    /// Whether `board` is one move on from a position of the latest plan, in a lost game.
    pub fn follows_a_loss(&self, board: &Position) -> bool {
        let leads_here = |before: &Position| move_between(before, board).is_some();
        let lost = self.0.back().filter(|plan| plan.outlook == Outlook::Unwinnable);
        lost.is_some_and(|plan| plan.steps.iter().any(|step| leads_here(&step.before)))
    }

    /// A line that wins from `board`, made from that of a recent plan's position one move before.
    pub fn adapted_win(&self, board: &Position) -> Option<Vec<Move>> {
        let winning = self.0.iter().rev().filter(|plan| plan.outlook == Outlook::Winnable);
        winning.take(RECENT_PLANS).find_map(|plan| {
            let positions = plan.steps.iter().map(|step| &step.before).chain([&plan.end]);
            let mut positions = positions.enumerate();
            positions.find_map(|(at, before)| adapted_line(before, &plan.proof_from(at), board))
        })
    }

    /// A line that wins from `board`, carried over from a recent plan.
    pub fn carried_win(&self, board: &Position) -> Option<Vec<Move>> {
        let mut winning =
            self.0.iter().rev().filter(|plan| plan.outlook == Outlook::Winnable).take(RECENT_PLANS);
        winning.find_map(|plan| {
            let start = plan.steps.first().map_or(&plan.end, |step| &step.before);
            adviser::carry_over(&plan.end, &plan.proof, board)
                .or_else(|| adviser::carry_over(start, &plan.proof_from(0), board))
        })
    }

    /// A line that wins from `board` and starts with `first`, if a plan has one.
    pub fn winning_line(&self, board: &Position, first: Move) -> Option<Vec<Move>> {
        let winning = self.0.iter().filter(|plan| plan.outlook == Outlook::Winnable);
        let mut lines = winning.filter_map(|plan| Some(plan.proof_from(plan.place_of(board)?)));
        lines.find(|line| line.first() == Some(&first))
    }

    pub fn is_winnable(&self, board: &Position) -> bool {
        let mut winning = self.0.iter().filter(|plan| plan.outlook == Outlook::Winnable);
        board.is_won() || winning.any(|plan| plan.ends_at(board) || plan.place_of(board).is_some())
    }
}
