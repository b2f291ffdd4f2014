//! Moves made in two steps, source then target: typed, by the cursor, or by two clicks.

use bevy::{ecs::system::SystemParam, prelude::*};
use solitaire_core::{EmptyMark, MoveError, PileType, Position, TableView};

use super::{cursor, pointer::TablePointer, which_card::Question};
use crate::{
    contract::{
        Action, ActionEvent, CardRun, DrawRequestEvent, GameStateResource, Held, MoveRequestEvent,
        NowhereToGoEvent, Screen, ScreenEvent, SelectionResource, ShownTableResource,
        StateChangedEvent,
    },
    kit::layout::LayoutResource,
};

/// Picks cards up and puts them down.
#[derive(SystemParam)]
pub struct Hand<'w, 's> {
    pub picked: ResMut<'w, SelectionResource>,
    pub table: Res<'w, ShownTableResource>,
    pub commands: Commands<'w, 's>,
    question: ResMut<'w, Question>,
}

impl Hand<'_, '_> {
    /// Sends `run` to its best place, or shakes it if it has none.
    pub fn send(&mut self, CardRun { pile, count }: CardRun) {
        let board = self.table.board();
        if let Some(to) = board.best_target(pile, count) {
            self.commands.trigger(MoveRequestEvent { from: pile, to, count });
        } else {
            let cards = board.card_ids(pile).into_iter().rev().take(count);
            self.commands.trigger(NowhereToGoEvent(cards.collect()));
            // A run that fits somewhere but is too long is refused, so that the player learns why.
            let lacks_room = |&to: &PileType| {
                matches!(board.validate(pile, to, count), Err(MoveError::RunTooLong { .. }))
            };
            if let Some(to) =
                board.grid().piles().filter(lacks_room).max_by_key(|&to| board.top(to))
            {
                self.commands.trigger(MoveRequestEvent { from: pile, to, count });
            }
        }
    }

    /// Picks `run` up or, if something is held, puts that down on it.
    /// Choosing the held cards again sends them to their best place.
    pub fn choose(&mut self, run: CardRun) {
        match self.picked.held.take() {
            _ if run.pile == PileType::Stock => self.commands.trigger(DrawRequestEvent),
            Some(Held::Run(held)) if held == run => self.send(run),
            Some(Held::Run(held)) if held.pile == run.pile => self.pick_up(run),
            Some(_) if !run.pile.takes_cards() => self.pick_up(run),
            Some(held) => self.put_down(held, run.pile),
            None => self.pick_up(run),
        }
    }

    fn pick_up(&mut self, run: CardRun) {
        self.picked.held = can_lift(&self.table.view, run).then_some(Held::Run(run));
    }

    /// Takes the key of a pile as the source or, if there is one, as the target.
    fn name(&mut self, pile: PileType) {
        self.picked.typing = true;
        let named = match pile {
            PileType::Foundation(_) => Held::Foundations,
            PileType::Cell(_) => Held::Cells,
            PileType::Completed(_) => return,
            _ => Held::Run(CardRun { pile, count: self.table.board().movable(pile).len() }),
        };
        match self.picked.held.take() {
            Some(held) if held == named => {}
            Some(held) if pile.takes_cards() => self.put_down(held, pile),
            // Even an empty pile is held, so that the next key is still read as a target.
            _ => self.picked.held = Some(named),
        }
    }

    fn put_down(&mut self, held: Held, to: PileType) {
        let Held::Run(run) = held else { return self.put_down_any(held, to) };
        let board = self.table.board();
        // An empty column that takes any card gets just the cards that were pointed at. A typed
        // move points at none, so the player is asked.
        let takes_any = matches!(to, PileType::Tableau(_))
            && board.empty_mark(to) == EmptyMark::Plain
            && board.top(to).is_none();
        let request = |count| MoveRequestEvent { from: run.pile, to, count };
        let counts =
            (1..=run.count).rev().filter(|&count| board.validate(run.pile, to, count).is_ok());
        if takes_any && self.picked.typing && counts.clone().count() > 1 {
            return self.ask(counts.map(request).collect());
        }
        let is_exact = takes_any && !self.picked.typing;
        self.commands.trigger(request(if is_exact {
            run.count
        } else {
            board.count_for(run.pile, to)
        }));
    }

    fn ask(&mut self, requests: Vec<MoveRequestEvent>) {
        self.question.0 = requests;
        self.commands.trigger(ScreenEvent::Open(Screen::WhichCard));
    }

    /// Moves whichever card of several piles fits `to`, or asks if there is a choice to make.
    fn put_down_any(&mut self, held: Held, to: PileType) {
        let (board, grid) = (self.table.board(), self.table.board().grid());
        let sources = grid.piles().filter(|&pile| held.includes(pile));
        let fitting = sources.clone().filter(|&from| board.validate(from, to, 1).is_ok());
        let requests: Vec<_> =
            fitting.map(|from| MoveRequestEvent { from, to, count: 1 }).collect();
        match requests[..] {
            [] => {
                let tops = sources.filter_map(|pile| board.card_ids(pile).pop());
                self.commands.trigger(NowhereToGoEvent(tops.collect()));
            }
            [only] => self.commands.trigger(only),
            _ => self.ask(requests),
        }
    }
}

/// Whether the rules let `run` be picked up.
pub fn can_lift(view: &TableView, run: CardRun) -> bool {
    view.pile(run.pile).is_some_and(|pile| (1..=pile.movable).contains(&run.count))
}

pub fn follow_keys(
    action: On<ActionEvent>,
    mut hand: Hand,
    layout: Res<LayoutResource>,
    mut last_cursor: Local<Option<PileType>>,
) {
    match (action.0, hand.picked.cursor, hand.picked.held) {
        (Action::Waste | Action::Foundations | Action::Column(_), ..) => {
            let piles = hand.table.view.piles.iter();
            let named = piles.filter(|pile| Action::naming(pile.place.pile) == action.0);
            // Of the cells, an empty one is meant as the target.
            if let Some(pile) =
                named.min_by_key(|pile| pile.cards.len()).map(|pile| pile.place.pile)
            {
                hand.name(pile);
            }
        }
        (Action::Cursor(step), Some(from), held) => {
            let to = cursor::step(&hand.table.view, &layout, from, step, held.is_some());
            hand.picked.typing = false;
            (hand.picked.cursor, *last_cursor) = (Some(to), Some(to.pile));
        }
        (Action::Confirm, Some(run), held) if held.is_none() || !hand.picked.typing => {
            hand.picked.typing = false;
            hand.choose(run);
        }
        (Action::Confirm, _, Some(Held::Run(run))) => {
            let board = hand.table.board();
            let movable = (1..=run.count).rfind(|&n| board.best_target(run.pile, n).is_some());
            hand.picked.held = None;
            hand.send(CardRun { count: movable.unwrap_or(run.count), ..run });
        }
        // The first key only shows where the cursor is.
        (Action::Cursor(_) | Action::Confirm, None, _) => {
            let view = &hand.table.view;
            let pile = last_cursor.and_then(|pile| view.pile(pile)).or(view.piles.first());
            hand.picked.cursor = pile.map(|pile| CardRun { pile: pile.place.pile, count: 1 });
        }
        _ => {}
    }
}

pub fn let_go_when_the_table_changes(
    _: On<StateChangedEvent>,
    game: Res<GameStateResource>,
    mut table: TablePointer,
) {
    table.cancel();
    let (picked, grid) = (&mut table.hand.picked, game.board().grid());
    picked.held = None;
    picked.cursor = picked
        .cursor
        .filter(|cursor| grid.place(cursor.pile).is_some())
        .map(|cursor| CardRun { count: 1, ..cursor });
}
