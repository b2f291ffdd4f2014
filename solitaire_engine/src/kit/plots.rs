//! Plots. bevy_ui leaves room for each, and egui draws it there.

use bevy::{ecs::system::SystemParam, prelude::*, ui::CalculatedClip};
use bevy_egui::{EguiContexts, egui};
use egui_plot::{GridInput, GridMark, Plot};

use super::{
    layout::LayoutResource,
    theme::{Colour, Theme},
};
use crate::contract::SettingsResource;

type Room = (&'static ComputedNode, &'static UiGlobalTransform, Option<&'static CalculatedClip>);

/// Sets plots up in the game's style.
#[derive(SystemParam)]
pub struct Plotter<'w, 's> {
    contexts: EguiContexts<'w, 's>,
    rooms: Query<'w, 's, Room>,
    layout: Res<'w, LayoutResource>,
    settings: Res<'w, SettingsResource>,
}

impl Plotter<'_, '_> {
    /// The colours to draw in.
    pub fn theme(&self) -> Theme {
        self.settings.theme()
    }

    /// How much larger than usual to draw.
    pub fn scale(&self) -> f32 {
        self.layout.ui_scale
    }

    /// An empty plot, and what shows it over the node `room`.
    pub fn over(&mut self, room: Entity) -> Result<(Plot<'static>, egui::Ui)> {
        let ((node, transform, clip), theme) = (self.rooms.get(room)?, self.theme());
        let layout = &self.layout;
        let on_screen = |area: Rect| {
            let [min, max] =
                [area.min, area.max].map(|corner| (corner / layout.scale_factor).to_array());
            egui::Rect::from_min_max(min.into(), max.into())
        };
        let area = Rect::from_center_size(transform.translation, node.size());
        let builder = egui::UiBuilder::new().max_rect(on_screen(area));
        let mut ui = egui::Ui::new(self.contexts.ctx_mut()?.clone(), egui::Id::new(room), builder);
        let around = area.inflate(12.0 * layout.ui_scale * layout.scale_factor);
        ui.set_clip_rect(on_screen(clip.map_or(around, |clip| clip.clip.intersect(around))));
        let font = egui::FontId::proportional(11.0 * layout.ui_scale);
        ui.style_mut().text_styles.insert(egui::TextStyle::Body, font);
        ui.visuals_mut().override_text_color = Some(theme.egui(Colour::Muted));

        let plot = Plot::new(room)
            .sense(egui::Sense::empty())
            .show_x(false)
            .show_y(false)
            .show_background(false)
            .show_grid([false, true])
            .grid_color(theme.egui(Colour::Line))
            .grid_fade(0.0)
            .y_axis_min_width(30.0 * layout.ui_scale);
        Ok((plot, ui))
    }
}

/// The least of 1, 2, 5, 10, 20, 50 and so on that reaches `at_least`.
pub fn round_step(at_least: f64) -> f64 {
    let steps = (0..20).flat_map(|power| [1.0, 2.0, 5.0].map(|lead| lead * 10_f64.powi(power)));
    steps.into_iter().find(|&step| step >= at_least).unwrap_or(at_least)
}

/// A mark every `step` from zero, each claiming room enough that its label is never faded.
pub fn marks(step: f64) -> impl Fn(GridInput) -> Vec<GridMark> {
    move |input| {
        let values = (0..).map(|index| f64::from(index) * step);
        let in_view = values
            .skip_while(|&value| value < input.bounds.0)
            .take_while(|&value| value <= input.bounds.1);
        in_view.map(|value| GridMark { value, step_size: input.bounds.1 }).collect()
    }
}
