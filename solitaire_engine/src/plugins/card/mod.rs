//! The cards: one entity for each, where it belongs, and how it is drawn.

mod emphasis;
mod parts;

use bevy::prelude::*;
use solitaire_core::{CardView, TableView};

use crate::{
    contract::{
        CardEntity, CardPlace, DragState, Emphasis, Frame, Held, PeekResource, ScreenStack,
        SelectionResource, SettingsResource, ShownTableResource,
    },
    kit::{layout::LayoutResource, placement::Placement},
};

/// Keeps one entity for each card, and works out where it belongs.
#[derive(Default)]
pub struct CardPlugin;

impl Plugin for CardPlugin {
    fn build(&self, app: &mut App) {
        app.init_resource::<Deck>()
            .add_observer(emphasis::toggle_lighting)
            .add_systems(Update, (follow_the_deck, place).chain().in_set(Frame::Place))
            .add_systems(
                Update,
                (parts::show.in_set(Frame::Present), parts::hide.in_set(Frame::Paint)),
            );
    }
}

/// The cards on the table with their entities, in the order of their ids.
#[derive(Resource, Default)]
struct Deck(Vec<(CardEntity, Entity)>);

fn cards_of(view: &TableView) -> impl Iterator<Item = &CardView> {
    view.piles.iter().flat_map(|pile| &pile.cards)
}

/// Replaces the entities when a game with another deck comes to the table.
fn follow_the_deck(mut deck: ResMut<Deck>, table: Res<ShownTableResource>, mut commands: Commands) {
    let has_entity = |view: &CardView| {
        deck.0.get(view.id.index()).is_some_and(|(known, _)| known.card == view.card)
    };
    if cards_of(&table.view).count() == deck.0.len() && cards_of(&table.view).all(has_entity) {
        return;
    }
    deck.0.drain(..).for_each(|(_, entity)| commands.entity(entity).despawn());
    let mut cards: Vec<CardEntity> =
        cards_of(&table.view).map(|&CardView { id, card, .. }| CardEntity { id, card }).collect();
    cards.sort_by_key(|card| card.id);
    deck.0 =
        cards.into_iter().map(|card| (card, commands.spawn((card, parts::all())).id())).collect();
}

fn place(
    deck: Res<Deck>,
    table: Res<ShownTableResource>,
    screens: Res<ScreenStack>,
    layout: Res<LayoutResource>,
    drag: Res<DragState>,
    hand: Res<SelectionResource>,
    peek: Res<PeekResource>,
    settings: Res<SettingsResource>,
    mut commands: Commands,
) {
    let placement = Placement { view: &table.view, layout: &layout };
    let held = match hand.held {
        Some(Held::Run(run)) if screens.takes_moves() => Some(run),
        _ => None,
    };
    let lights = settings.options_for(table.board().rules().variant()).light_next;
    for view in &table.view.piles {
        let pile = view.place.pile;
        let drag = drag.0.filter(|drag| drag.run.pile == pile);
        let held = held.filter(|run| run.pile == pile && drag.is_none());
        let mut below = None;
        for (index, card) in view.cards.iter().enumerate() {
            let dragged = drag.and_then(|drag| index.checked_sub(placement.start(drag.run)));
            let emphasis = match table.shows_hidden && index < table.board().face_down(pile) {
                true => Emphasis::Hidden,
                // They are about to be thrown in celebration.
                false if table.board().is_won() => Emphasis::Plain,
                false => emphasis::of(card, lights),
            };
            let is_raised =
                peek.raised.is_some_and(|run| run.pile == pile && placement.start(run) == index);
            let depth = view.place.depth + if is_raised { view.cards.len() } else { index };
            let pull = match drag.filter(|_| dragged.is_some()) {
                Some(drag) => drag.offset,
                None if held.is_some_and(|run| index >= placement.start(run)) => {
                    layout.held_offset()
                }
                // It sticks out, so that more than a colour sets it apart.
                None if emphasis == Emphasis::Lit => -0.6 * layout.held_offset(),
                None => Vec2::ZERO,
            };
            let position = placement.card(pile, index).min + layout.snap(pull);
            let squared = below.replace(position) == Some(position);
            let place = CardPlace {
                pile,
                index,
                depth,
                emphasis,
                position,
                face_up: card.face_up,
                dragged,
                squared,
            };
            commands.entity(deck.0[card.id.index()].1).insert(place);
        }
    }
}
