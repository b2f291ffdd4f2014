//! Short messages, which keep clear of the cards.

mod place;
mod with_button;

use std::time::Duration;

use bevy::prelude::*;
use bevy_egui::{EguiContexts, EguiPrimaryContextPass, egui};

use crate::{
    contract::{
        AfterLayout, PlayerSwitchedEvent, ScreenEvent, ScreenStack, SettingsResource,
        ShownTableResource, StateChangedEvent, ToastEvent, ToastKind, Waker,
    },
    kit::{layout::LayoutResource, placement::Placement, theme::Colour, ui::OverCards},
};

/// How many show at once; the rest wait their turn.
const AT_ONCE: usize = 3;
const FADE: f32 = 0.15;

/// Shows each `ToastEvent` for long enough to be read.
#[derive(Default)]
pub struct ToastPlugin;

impl Plugin for ToastPlugin {
    fn build(&self, app: &mut App) {
        app.init_resource::<Toasts>()
            .add_plugins(with_button::plugin)
            .add_observer(queue)
            .add_observer(|_: On<PlayerSwitchedEvent>, mut toasts: ResMut<Toasts>| toasts.0.clear())
            .add_observer(|_: On<StateChangedEvent>, mut toasts: ResMut<Toasts>| {
                toasts.drop_remark()
            })
            .add_observer(|event: On<ScreenEvent>, mut toasts: ResMut<Toasts>| {
                if matches!(*event, ScreenEvent::Open(_)) {
                    toasts.drop_remark();
                }
            })
            .add_systems(EguiPrimaryContextPass, draw.in_set(AfterLayout));
    }
}

/// The toasts that show or wait, each with the time at which it first showed.
#[derive(Resource, Default)]
struct Toasts(Vec<(ToastEvent, Option<Duration>)>);

impl Toasts {
    fn drop_remark(&mut self) {
        self.0.retain(|(toast, _)| toast.kind != ToastKind::Remark);
    }
}

fn queue(toast: On<ToastEvent>, mut toasts: ResMut<Toasts>) {
    if toast.kind == ToastKind::Remark {
        toasts.drop_remark();
        toasts.0.insert(0, (toast.clone(), None));
    } else if toasts.0.iter().all(|(queued, _)| *queued != *toast) {
        toasts.0.push((toast.clone(), None));
    }
}

fn reading_time(toast: &ToastEvent) -> f32 {
    let notice = if toast.kind == ToastKind::Warning { 6.0 } else { 1.8 };
    notice + toast.text.chars().count() as f32 / 18.0
}

fn draw(
    mut contexts: EguiContexts,
    mut toasts: ResMut<Toasts>,
    layout: Res<LayoutResource>,
    settings: Res<SettingsResource>,
    screens: Res<ScreenStack>,
    table: Res<ShownTableResource>,
    widgets: Query<(&ComputedNode, &UiGlobalTransform), With<OverCards>>,
    time: Res<Time<Real>>,
    waker: Res<Waker>,
) -> Result {
    let age = |since: Duration| (time.elapsed() - since).as_secs_f32();
    toasts.0.retain(|(toast, since)| since.is_none_or(|since| age(since) < reading_time(toast)));

    let layer = egui::LayerId::new(egui::Order::Foreground, "toasts".into());
    let mut painter = contexts.ctx_mut()?.layer_painter(layer);
    let theme = settings.theme();
    let (unit, fade) = (layout.ui_scale, FADE * settings.duration_scale());
    let widgets = widgets.iter().map(|(node, place)| {
        Rect::from_center_size(
            place.translation / layout.scale_factor,
            node.size() / layout.scale_factor,
        )
    });
    let placement = Placement { view: &table.view, layout: &layout };
    let piles = table.view.piles.iter().filter(|_| !screens.hides_cards());
    let mut taken: Vec<Rect> =
        piles.map(|pile| placement.pile(pile.place.pile)).chain(widgets).collect();
    // The summary of a win shows its own rewards.
    if screens.top_behaviour().shows_rewards {
        toasts.0.retain(|(toast, _)| toast.kind != ToastKind::Reward);
    }
    for (toast, since) in toasts.0.iter_mut().take(AT_ONCE) {
        let age = age(*since.get_or_insert(time.elapsed()));
        let left = reading_time(toast) - age;
        let opacity = ((age + 0.03).min(left) / fade.max(0.001)).min(1.0);
        waker.wake_in(Duration::from_secs_f32(if opacity < 1.0 {
            0.0
        } else {
            (left - fade).max(0.0)
        }));

        let accent = match toast.kind {
            ToastKind::Remark => Colour::Cursor,
            ToastKind::News => Colour::Good,
            ToastKind::Reward => Colour::Gold,
            ToastKind::Warning => Colour::Bad,
        };
        let text_colour = theme.egui(Colour::Text);
        let lay_out = |letters: f32, width: f32| {
            let width = width.min(layout.window.x - 64.0 * unit);
            let words = painter.layout(
                toast.text.clone(),
                egui::FontId::proportional(letters * unit),
                text_colour,
                width,
            );
            (Vec2::new(words.size().x, words.size().y) + Vec2::new(48.0, 18.0) * unit, words)
        };
        let on_the_felt = [720.0, 360.0].into_iter().find_map(|width| {
            let (size, words) = lay_out(15.0, width * unit);
            Some((place::clear_of(&taken, size, &layout)?, words))
        });
        let (area, words) = on_the_felt.unwrap_or_else(|| {
            let (size, words) = lay_out(13.0, f32::INFINITY);
            (place::over_the_bar(&taken, size, &layout), words)
        });
        taken.push(area);
        let area = egui::Rect::from_min_max(area.min.to_array().into(), area.max.to_array().into());

        painter.set_opacity(opacity);
        let edge = egui::Stroke::new(1.0, theme.egui(Colour::Hairline));
        painter.rect(area, 10.0 * unit, theme.egui(Colour::Inset), edge, egui::StrokeKind::Inside);
        let dot = area.left_center() + egui::vec2(17.0 * unit, 0.0);
        painter.circle_filled(dot, 4.0 * unit, theme.egui(accent));
        painter.galley(area.min + egui::vec2(31.0, 9.0) * unit, words, text_colour);
    }
    Ok(())
}
