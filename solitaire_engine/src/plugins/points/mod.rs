//! What a game that is cleared for points shows beside its cards: what each row is worth, the
//! streak, the peaks that have been taken, and a flourish for each gain.

mod captions;
mod flourish;
mod peaks;
mod streak;

use bevy::prelude::*;

use crate::{contract::Frame, kit::ui::AddWidget};

/// Draws all of that from the game's description. None of it takes any input.
#[derive(Default)]
pub struct PointsPlugin;

impl Plugin for PointsPlugin {
    fn build(&self, app: &mut App) {
        app.init_resource::<flourish::Flourishes>()
            .add_observer(flourish::begin)
            .add_widget(captions::all)
            .add_widget(streak::panel)
            .add_widget(flourish::all)
            .add_systems(Update, flourish::advance.in_set(Frame::React))
            .add_systems(Update, peaks::show.in_set(Frame::Present));
    }
}
