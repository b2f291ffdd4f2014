//! Moves made in two steps, source then target: typed, by the cursor, or by two clicks.

use bevy::{ecs::system::SystemParam, prelude::*};
use solitaire_core::{Board, PileType, Suit};

use super::{cursor, pointer::TablePointer, take_back::Question};
use crate::{contract::*, kit::keymap::Action};

/// Picks cards up and puts them down.
#[derive(SystemParam)]
pub struct Hand<'w, 's> {
    pub picked: ResMut<'w, HandResource>,
    pub game: Res<'w, GameStateResource>,
    pub commands: Commands<'w, 's>,
    question: ResMut<'w, Question>,
}

impl Hand<'_, '_> {
    /// Sends `run` to its best place, or shakes it if it has none.
    pub fn send(&mut self, Run { pile, count }: Run) {
        let board = self.game.board();
        if let Some(to) = board.best_target(pile, count) {
            self.commands.trigger(MoveRequestEvent { from: pile, to, count });
        } else {
            let cards = board.movable(pile).iter().rev().take(count).copied();
            self.commands.trigger(NowhereToGoEvent(cards.collect()));
        }
    }

    /// Picks `run` up or, if something is held, puts that down on it.
    /// Choosing the held cards again sends them to their best place.
    pub fn choose(&mut self, run: Run) {
        match self.picked.held.take() {
            _ if run.pile == PileType::Stock => self.commands.trigger(DrawRequestEvent),
            Some(Held::Run(held)) if held == run => self.send(run),
            Some(Held::Run(held)) if held.pile == run.pile => self.pick_up(run),
            Some(_) if run.pile == PileType::Waste => self.pick_up(run),
            Some(held) => self.put_down(held, run.pile),
            None => self.pick_up(run),
        }
    }

    fn pick_up(&mut self, run: Run) {
        self.picked.held = can_lift(self.game.board(), run).then_some(Held::Run(run));
    }

    /// Takes the key of a pile as the source or, if there is one, as the target.
    fn name(&mut self, pile: PileType) {
        self.picked.typing = true;
        let named = match pile {
            PileType::Foundation(_) => Held::Foundations,
            _ => Held::Run(Run { pile, count: self.game.board().movable(pile).len() }),
        };
        match self.picked.held.take() {
            Some(held) if held == named => {}
            Some(held) if pile != PileType::Waste => self.put_down(held, pile),
            // Even an empty pile is held, so that the next key is still read as a target.
            _ => self.picked.held = Some(named),
        }
    }

    fn put_down(&mut self, held: Held, to: PileType) {
        let board = self.game.board();
        let from = match held {
            Held::Run(run) => run.pile,
            Held::Foundations => {
                let fits = |&from: &PileType| board.validate(from, to, 1).is_ok();
                let fitting: Vec<PileType> = PileType::foundations().filter(fits).collect();
                match fitting[..] {
                    [only] => only,
                    [] => {
                        let tops = PileType::foundations().filter_map(|pile| board.top(pile));
                        return self.commands.trigger(NowhereToGoEvent(tops.collect()));
                    }
                    _ => {
                        let request = |from| MoveRequestEvent { from, to, count: 1 };
                        self.question.0 = fitting.into_iter().map(request).collect();
                        return self.commands.trigger(ScreenEvent::Open(Screen::TakeBack));
                    }
                }
            }
        };
        self.commands.trigger(MoveRequestEvent { from, to, count: board.count_for(from, to) });
    }
}

/// Whether the rules let `run` be picked up.
pub fn can_lift(board: &Board, run: Run) -> bool {
    !board.is_won() && (1..=board.movable(run.pile).len()).contains(&run.count)
}

pub fn follow_keys(
    action: On<ActionEvent>,
    mut hand: Hand,
    layout: Res<LayoutResource>,
    mut last_cursor: Local<Option<PileType>>,
) {
    match (action.0, hand.picked.cursor, hand.picked.held) {
        (Action::Waste, ..) => hand.name(PileType::Waste),
        (Action::Foundations, ..) => hand.name(PileType::Foundation(Suit::Clubs)),
        (Action::Column(column), ..) => hand.name(PileType::Tableau(column)),
        (Action::Cursor(step), Some(from), held) => {
            let to = cursor::step(hand.game.board(), &layout, from, step, held.is_some());
            hand.picked.typing = false;
            (hand.picked.cursor, *last_cursor) = (Some(to), Some(to.pile));
        }
        (Action::Confirm, Some(run), held) if held.is_none() || !hand.picked.typing => {
            hand.picked.typing = false;
            hand.choose(run);
        }
        (Action::Confirm, _, Some(Held::Run(run))) => {
            let board = hand.game.board();
            let movable = (1..=run.count).rfind(|&n| board.best_target(run.pile, n).is_some());
            hand.picked.held = None;
            hand.send(Run { count: movable.unwrap_or(run.count), ..run });
        }
        // The first key only shows where the cursor is.
        (Action::Cursor(_) | Action::Confirm, None, _) => {
            let pile = last_cursor.unwrap_or(PileType::Stock);
            hand.picked.cursor = Some(Run { pile, count: 1 });
        }
        _ => {}
    }
}

pub fn let_go_when_the_table_changes(_: On<StateChangedEvent>, mut table: TablePointer) {
    table.cancel();
    let picked = &mut table.hand.picked;
    picked.held = None;
    picked.cursor = picked.cursor.map(|cursor| Run { count: 1, ..cursor });
}
