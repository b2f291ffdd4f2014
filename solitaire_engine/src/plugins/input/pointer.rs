//! Clicks and drags on the table.
//!
//! They go by where cards belong, not where they are drawn, so nothing waits for an animation.

use std::{collections::HashSet, time::Duration};

use bevy::{ecs::system::SystemParam, prelude::*};
use solitaire_core::{Fan, Move, PileType, PileView, Takes};
use solitaire_data::ClickBehaviour;

use super::hand::{Hand, can_lift};
use crate::{
    contract::{
        CardRun, DragState, Dragging, DrawRequestEvent, GameStateResource, MoveRequestEvent,
        PeekResource, PointerEvent, PointerPhase, Screen, ScreenStack, SelectionResource,
        SendUpRequestEvent, SettingsResource, StateChangedEvent, Waker,
    },
    kit::{layout::LayoutResource, placement::Placement, ui::OverCards},
};

const DOUBLE_CLICK: Duration = Duration::from_millis(500);
/// How long a card that could be played is held before it is raised instead.
const HOLD: Duration = Duration::from_millis(400);
/// How far a pressed pointer moves before the cards follow it.
const DRAG_START: f32 = 3.0;
/// How far an unsteady hand may stray and still have clicked.
const CLICK_SLACK: f32 = 16.0;

/// What has the player's attention: the top screen, and whether a win is being celebrated.
type Scene = (Option<Screen>, bool);

/// The press in progress, and the one before.
#[derive(Resource, Default)]
pub struct Gesture {
    press: Option<Press>,
    /// A press that a second could make a double click: when, where and on what.
    first: Option<(Duration, Vec2, Scene)>,
    double: bool,
    first_was_on_felt: bool,
}

#[derive(Clone, Copy)]
struct Press {
    at: Vec2,
    on: Option<CardRun>,
    since: Duration,
    strayed: f32,
}

/// Follows the pointer over the table.
#[derive(SystemParam)]
pub struct TablePointer<'w, 's> {
    pub hand: Hand<'w, 's>,
    gesture: ResMut<'w, Gesture>,
    drag: ResMut<'w, DragState>,
    peek: ResMut<'w, PeekResource>,
    layout: Res<'w, LayoutResource>,
    settings: Res<'w, SettingsResource>,
    screens: Res<'w, ScreenStack>,
    time: Res<'w, Time<Real>>,
    widgets: Query<'w, 's, (&'static ComputedNode, &'static UiGlobalTransform), With<OverCards>>,
}

impl TablePointer<'_, '_> {
    pub fn is_pressed(&self) -> bool {
        self.gesture.press.is_some()
    }

    /// Forgets the press, so that any dragged cards glide home.
    pub fn cancel(&mut self) {
        self.gesture.press = None;
        self.drag.0 = None;
        self.lower();
    }

    /// Lets a raised card sink back into its column.
    pub fn lower(&mut self) {
        self.peek.raised = None;
    }

    /// Raises a buried card where every card is in sight, and otherwise sends up the safe cards.
    pub fn right_click(&mut self, at: Vec2) {
        match self.placement().run_at(at).filter(|&run| self.is_buried(run)) {
            Some(run) if self.hand.table.view.stock().is_none() => self.peek.raised = Some(run),
            _ => self.hand.commands.trigger(SendUpRequestEvent),
        }
    }

    /// Whether the first card of `run` is face up and partly covered.
    fn is_buried(&self, run: CardRun) -> bool {
        let pile = self.hand.table.view.pile(run.pile);
        pile.is_some_and(|pile| {
            pile.place.fan == Fan::Down && (2..=pile.readable).contains(&run.count)
        })
    }

    /// Notes a press anywhere. `false` means that it is the second half of a double click whose
    /// first half changed the scene, and so was not meant for what is under it now.
    pub fn begin_press(&mut self, at: Vec2, scene: Scene) -> bool {
        let now = self.time.elapsed();
        let first = self.gesture.first.take().filter(|(time, position, _)| {
            now - *time <= DOUBLE_CLICK && position.distance(at) <= CLICK_SLACK
        });
        self.gesture.double = first.is_some();
        self.gesture.first = first.is_none().then_some((now, at, scene));
        *self.hand.picked = SelectionResource { held: self.hand.picked.held, ..default() };
        first.is_none_or(|(.., earlier)| earlier == scene)
    }

    pub fn follow(&mut self, event: PointerEvent) {
        self.peek.pointer = Some(event.position);
        match event.phase {
            PointerPhase::Pressed => {
                let on = self.placement().run_at(event.position);
                self.cancel();
                if event.position.y > self.layout.bar_height()
                    && !self.is_on_a_widget(event.position)
                {
                    self.gesture.press = Some(Press {
                        at: event.position,
                        on,
                        since: self.time.elapsed(),
                        strayed: 0.0,
                    });
                }
            }
            PointerPhase::Moved => self.pull(event.position),
            PointerPhase::Released => {
                self.pull(event.position);
                self.release(event.position);
            }
            PointerPhase::Cancelled => self.cancel(),
        }
    }

    fn is_on_a_widget(&self, point: Vec2) -> bool {
        let point = point * self.layout.scale_factor;
        self.widgets.iter().any(|(node, place)| node.contains_point(*place, point))
    }

    fn placement(&self) -> Placement<'_> {
        Placement { view: &self.hand.table.view, layout: &self.layout }
    }

    fn drop_pile(&self, run: CardRun, offset: Vec2) -> Option<PileType> {
        let is_legal = |to| self.hand.table.board().validate(run.pile, to, run.count).is_ok();
        self.placement().drop_pile(run, offset, is_legal)
    }

    fn pull(&mut self, to: Vec2) {
        let Some(press) = &mut self.gesture.press else { return };
        let offset = to - press.at;
        press.strayed = press.strayed.max(offset.length());
        let (board, strayed) = (self.hand.table.board(), press.strayed);
        let Some(run) =
            press.on.filter(|&run| strayed > DRAG_START && can_lift(&self.hand.table.view, run))
        else {
            return;
        };
        let pile = self.drop_pile(run, offset);
        let legal = pile.and_then(|to| board.validate(run.pile, to, run.count).ok());
        let target = legal.and_then(|mv| board.resolve(mv).ok()).map(|(_, to, _)| to);
        self.drag.0 = Some(Dragging { run, offset, target });
        self.lower();
    }

    fn release(&mut self, at: Vec2) {
        let Some(press) = self.gesture.press.take() else { return };
        let drag = self.drag.0.take();
        let was_a_look =
            self.peek.raised.take().is_some() && self.time.elapsed() - press.since >= HOLD;
        let draws = |run: Option<CardRun>| {
            run.and_then(|run| self.hand.table.view.pile(run.pile)).is_some_and(|pile| pile.draws)
        };
        if draws(press.on) && draws(self.placement().run_at(at)) {
            self.hand.commands.trigger(DrawRequestEvent);
        } else if press.strayed <= CLICK_SLACK {
            if !was_a_look {
                self.click(press.on);
            }
        } else if let Some(Dragging { run, offset, .. }) = drag {
            self.gesture.first = None;
            self.hand.picked.held = None;
            if self.is_a_draw(run, at) {
                self.hand.commands.trigger(DrawRequestEvent);
            } else if let Some(to) = self.drop_pile(run, offset) {
                let request = MoveRequestEvent { from: run.pile, to, count: run.count };
                self.hand.commands.trigger(request);
            }
        }
    }

    /// Whether dropping `run` at `point` does what a draw does, and nothing better.
    fn is_a_draw(&self, run: CardRun, point: Vec2) -> bool {
        let board = self.hand.table.board();
        board.resolve(Move::Draw).is_ok_and(|(from, to, _)| {
            from == run.pile
                && self.placement().pile(to).contains(point)
                && board.validate(from, to, run.count).is_err()
        })
    }

    fn click(&mut self, on: Option<CardRun>) {
        let double = self.gesture.double;
        let Some(run) = on else {
            self.hand.picked.held = None;
            // A finger has no right button. The first click must have been on felt as well.
            if double && self.gesture.first_was_on_felt {
                self.hand.commands.trigger(SendUpRequestEvent);
            }
            self.gesture.first_was_on_felt = true;
            return;
        };
        self.gesture.first_was_on_felt = false;
        let liftable = can_lift(&self.hand.table.view, run);
        let holding = self.hand.picked.held.is_some();
        let pairs =
            self.hand.table.view.pile(run.pile).is_some_and(|it| it.takes == Takes::Partner);
        let board = self.hand.table.board();
        let places =
            board.grid().piles().filter_map(|to| board.validate(run.pile, to, run.count).ok());
        let must_choose = self.screens.shows_replay()
            && (holding || HashSet::<Move>::from_iter(places).len() > 1);
        match self.settings.click {
            // A pair takes two clicks, whatever one does elsewhere.
            _ if pairs => self.hand.choose(run),
            ClickBehaviour::Select if holding || !double => self.hand.choose(run),
            // Where a move is judged, the choice of its place must be the player's.
            ClickBehaviour::Single if must_choose => self.hand.choose(run),
            ClickBehaviour::Single if liftable && !double => self.hand.send(run),
            ClickBehaviour::Double if liftable && double => self.hand.send(run),
            _ => {}
        }
    }
}

/// Shows a buried card whole while it is held. One that could be played waits a moment, and only
/// where every card is in sight, so that a slow click elsewhere is still a click.
pub fn raise_a_held_card(mut table: TablePointer, waker: Res<Waker>) {
    let Some(Press { on: Some(run), since, .. }) = table.gesture.press else { return };
    if table.drag.0.is_some() || !table.is_buried(run) {
        return;
    }
    if !can_lift(&table.hand.table.view, run) {
        table.peek.raised = Some(run);
    } else if table.hand.table.view.stock().is_none() {
        match (since + HOLD).checked_sub(table.time.elapsed()) {
            Some(left) => waker.wake_in(left),
            None => table.peek.raised = Some(run),
        }
    }
}

pub fn let_go_when_the_table_changes(
    _: On<StateChangedEvent>,
    game: Res<GameStateResource>,
    mut table: TablePointer,
) {
    table.cancel();
    let (picked, view) = (&mut table.hand.picked, game.state().view());
    picked.held = None;
    // Where a place has been cleared for good, the cursor goes on to the nearest card in play.
    let left = picked.cursor.and_then(|cursor| view.pile(cursor.pile));
    let next = left.and_then(|left| {
        let distance =
            |pile: &&PileView| (pile.place.x - left.place.x).hypot(pile.place.y - left.place.y);
        let in_play = view
            .piles
            .iter()
            .filter(|pile| pile.is_in_play() && pile.place.band == left.place.band);
        in_play.min_by(|a, b| distance(a).total_cmp(&distance(b))).or(Some(left))
    });
    picked.cursor = next.map(|pile| CardRun { pile: pile.place.pile, count: 1 });
}
