//! Which cards are shaded, and which are lit.

use bevy::prelude::*;
use solitaire_core::{Fan, PileType, PileView, Position, VariantPosition};
use solitaire_data::Settings;

use crate::{
    contract::{Action, ActionEvent, ChangeSettingsEvent, Emphasis, SettingsResource, ToastKind},
    kit::text::Strings,
};

/// Says how each card of one position is set apart.
pub struct Emphases<'a> {
    board: &'a VariantPosition,
    shades: bool,
    lights: bool,
}

impl<'a> Emphases<'a> {
    pub fn new(board: &'a VariantPosition, settings: &Settings) -> Self {
        let lights = settings.lights_next_cards(board.variant_rules().variant());
        Self { board, shades: board.grid().shades_blocked_cards, lights }
    }

    /// The emphasis of the card at `index` from the bottom of `pile`.
    pub fn of(&self, pile: &PileView, index: usize) -> Emphasis {
        let card = pile.cards[index].card;
        let height = self.board.pile(PileType::Foundation(card.suit())).len();
        let is_blocked = pile.place.fan == Fan::Down && index + pile.movable < pile.cards.len();
        if self.lights && usize::from(card.rank().value()) == height + 1 {
            Emphasis::Lit
        } else if self.shades && is_blocked {
            Emphasis::Shaded
        } else {
            Emphasis::Plain
        }
    }
}

pub fn toggle_lighting(
    action: On<ActionEvent>,
    settings: Res<SettingsResource>,
    strings: Res<Strings>,
    mut commands: Commands,
) {
    if action.0 == Action::LightNext {
        let on = !settings.freecell_light_next;
        commands.trigger(ChangeSettingsEvent::new(move |all| all.freecell_light_next = on));
        let id = if on { "light-next-on" } else { "light-next-off" };
        commands.trigger(ToastKind::Remark.toast(strings.get(id)));
    }
}
