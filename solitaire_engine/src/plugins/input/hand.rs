//! Moves made in two steps, source then target: typed, by the cursor, or by two clicks.

use bevy::{ecs::system::SystemParam, prelude::*};
use solitaire_core::{Move, MoveError, PileKey, PileType, PileView, TableView, Takes};

use super::{cursor, which_card::Question};
use crate::{
    contract::{
        Action, ActionEvent, CardRun, DrawRequestEvent, Held, MoveRequestEvent, NowhereToGoEvent,
        Screen, ScreenEvent, SelectionResource, ShownTableResource,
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
        } else if board.resolve(Move::Draw).is_ok_and(|(from, to, _)| from == pile && to > from) {
            // The face-up card of a stock has nowhere to go but the waste.
            self.commands.trigger(DrawRequestEvent);
        } else {
            let cards = board.card_ids(pile).iter().copied().rev().take(count);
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
        let Some(pile) = self.table.view.pile(run.pile) else { return };
        let (takes, draws) = (pile.takes, pile.draws);
        match self.picked.held.take() {
            _ if draws => self.commands.trigger(DrawRequestEvent),
            Some(Held::Run(held)) if held == run => self.send(run),
            Some(Held::Run(held)) if held.pile == run.pile => self.pick_up(run),
            // A second card that makes no pair becomes the new pick.
            Some(held) if takes == Takes::Partner && self.moves(held, &[run.pile]).is_empty() => {
                self.pick_up(run);
            }
            Some(held) if takes != Takes::Nothing => self.put_down(held, &[run.pile]),
            _ => self.pick_up(run),
        }
    }

    /// Holds `run`, unless it needs no partner and so leaves at once.
    fn pick_up(&mut self, run: CardRun) {
        let pairs = self.table.view.pile(run.pile).is_some_and(|it| it.takes == Takes::Partner);
        if pairs && self.table.board().best_target(run.pile, run.count).is_some() {
            return self.send(run);
        }
        self.picked.held = can_lift(&self.table.view, run).then_some(Held::Run(run));
    }

    /// Takes a pile's key as the source or, if there is one, as the target.
    fn name(&mut self, key: PileKey) {
        // There can be more piles than digits, so the key of the one target offers what fits it.
        let mut all = self.table.view.piles.iter().filter(|pile| pile.takes != Takes::Nothing);
        if let (PileKey::Foundations, Some(only), None) = (key, all.next(), all.next()) {
            let (board, to) = (self.table.board(), only.place.pile);
            let fitting = board.grid().piles().filter(|&from| board.validate(from, to, 1).is_ok());
            let requests = fitting.map(|from| MoveRequestEvent { from, to, count: 1 }).collect();
            return self.make_one_of(requests);
        }
        let piles = self.table.view.named_by(key);
        let takers = piles.clone().filter(|pile| pile.takes != Takes::Nothing);
        let targets: Vec<PileType> = takers.map(|pile| pile.place.pile).collect();
        let (named, takes) = match piles.collect::<Vec<&PileView>>()[..] {
            [only] => {
                (Held::Run(CardRun { pile: only.place.pile, count: only.movable }), only.takes)
            }
            [first, ..] if !targets.is_empty() || key == PileKey::Waste => {
                (Held::AnyOf(key), first.takes)
            }
            _ => return,
        };
        self.picked.typing = true;
        let is_digit = matches!(key, PileKey::Digit(_));
        match (self.picked.held.take(), named) {
            // The piles of one key can make a pair with each other.
            (Some(held), _) if held == named && self.moves(held, &targets).is_empty() => {}
            (Some(held), _) if held == named && takes != Takes::Partner => {}
            (Some(held), _) if !targets.is_empty() => self.put_down(held, &targets),
            // Where no column takes a card, a card has only one place to go.
            (_, Held::Run(run)) if is_digit && takes == Takes::Nothing => self.send(run),
            (_, Held::Run(run)) if takes == Takes::Partner => self.pick_up(run),
            // Even an empty pile is held, so that the next key is still read as a target.
            _ => self.picked.held = Some(named),
        }
    }

    /// The legal moves of what is `held` to any of `targets`. Cells are all alike, and so are
    /// foundations, so each card gets only the first.
    fn moves(&self, held: Held, targets: &[PileType]) -> Vec<MoveRequestEvent> {
        let (board, view) = (self.table.board(), &self.table.view);
        let runs: Vec<CardRun> = match held {
            Held::Run(run) => (1..=run.count).rev().map(|count| CardRun { count, ..run }).collect(),
            Held::AnyOf(key) => {
                view.named_by(key).map(|it| CardRun { pile: it.place.pile, count: 1 }).collect()
            }
        };
        let (mut named, mut requests) = (Vec::new(), Vec::new());
        for CardRun { pile: from, count } in runs {
            for &to in targets {
                let Ok(mv) = board.validate(from, to, count) else { continue };
                // The question shows the card that moves, so that is the one in doubt.
                let is_pair = matches!(mv, Move::Pair(..));
                let (from, to) = if is_pair && targets.len() > 1 { (to, from) } else { (from, to) };
                if !named.contains(&mv) {
                    named.push(mv);
                    requests.push(MoveRequestEvent { from, to, count });
                }
                if !is_pair {
                    break;
                }
            }
        }
        requests
    }

    /// Moves what is `held` to one of `targets`, or asks if there is a choice to make.
    fn put_down(&mut self, held: Held, targets: &[PileType]) {
        let (board, view) = (self.table.board(), &self.table.view);
        let Some(&to) = targets.first() else { return };
        let takes_any = view.pile(to).is_some_and(|pile| pile.takes == Takes::AnyRun);
        let mut requests = self.moves(held, targets);
        // Cards that were pointed at go if they can. A typed move points at none.
        if let (Held::Run(run), false) = (held, self.picked.typing)
            && (takes_any || requests.iter().any(|request| request.count == run.count))
        {
            requests = vec![MoveRequestEvent { from: run.pile, to, count: run.count }];
        }
        match (&requests[..], held) {
            // A refusal says why.
            ([], Held::Run(CardRun { pile: from, .. })) => {
                self.commands.trigger(MoveRequestEvent {
                    from,
                    to,
                    count: board.count_for(from, to),
                });
            }
            ([], Held::AnyOf(key)) => {
                let tops = view.named_by(key).filter_map(|pile| pile.cards.last());
                self.commands.trigger(NowhereToGoEvent(tops.map(|card| card.id).collect()));
            }
            _ => self.make_one_of(requests),
        }
    }

    /// Makes the only move, or asks which of several is meant.
    fn make_one_of(&mut self, requests: Vec<MoveRequestEvent>) {
        match requests[..] {
            [] => self.commands.trigger(NowhereToGoEvent(Vec::new())),
            [only] => self.commands.trigger(only),
            _ => {
                self.question.0 = requests;
                self.commands.trigger(ScreenEvent::Open(Screen::WhichCard));
            }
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
    if let Some(key) = action.0.pile_key() {
        return hand.name(key);
    }
    match (action.0, hand.picked.cursor, hand.picked.held) {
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
            let pile =
                last_cursor.and_then(|pile| view.pile(pile)).filter(|pile| pile.is_in_play());
            let pile = pile.or(view.piles.iter().find(|pile| pile.is_in_play()));
            hand.picked.cursor = pile.map(|pile| CardRun { pile: pile.place.pile, count: 1 });
        }
        _ => {}
    }
}
