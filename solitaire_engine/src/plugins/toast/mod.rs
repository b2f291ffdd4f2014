//! Short messages at the foot of the window.

mod with_button;

use std::time::Duration;

use bevy::prelude::*;
use bevy_egui::{EguiContexts, EguiPrimaryContextPass, egui};

use crate::{
    contract::{
        AfterLayout, ScreenEvent, ScreenStack, SettingsResource, StateChangedEvent, ToastEvent,
        ToastKind, Waker,
    },
    kit::{layout::LayoutResource, theme::Colour, ui::AccessRole},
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
    widgets: Query<(&AccessRole, &ComputedNode, &UiGlobalTransform)>,
    time: Res<Time<Real>>,
    waker: Res<Waker>,
) -> Result {
    let age = |since: Duration| (time.elapsed() - since).as_secs_f32();
    toasts.0.retain(|(toast, since)| since.is_none_or(|since| age(since) < reading_time(toast)));

    let layer = egui::LayerId::new(egui::Order::Foreground, "toasts".into());
    let mut painter = contexts.ctx_mut()?.layer_painter(layer);
    let theme = settings.theme();
    let (unit, fade) = (layout.ui_scale, FADE * settings.duration_scale());
    // Toasts pile up above any banner at the foot, so that they never hide its button.
    let banners = widgets.iter().filter(|(role, ..)| **role == AccessRole::Banner);
    let tops = banners
        .map(|(_, node, place)| (place.translation.y - node.size().y / 2.0) / layout.scale_factor);
    let tops = tops.filter(|&top| top > layout.window.y / 2.0);
    let mut bottom = tops.fold(layout.window.y - 10.0 * unit, f32::min) - 6.0 * unit;
    // The summary of a win shows its own rewards, and a toast would cover its buttons.
    let summary_shows = screens.top_behaviour().shows_rewards;
    let showing = toasts
        .0
        .iter_mut()
        .filter(|(toast, _)| !(summary_shows && toast.kind == ToastKind::Reward));
    for (toast, since) in showing.take(AT_ONCE) {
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
        let (font, text_colour) =
            (egui::FontId::proportional(15.0 * unit), theme.egui(Colour::Text));
        let words = painter.layout(
            toast.text.clone(),
            font,
            text_colour,
            (720.0 * unit).min(layout.window.x - 64.0 * unit),
        );
        let size = words.size() + egui::vec2(48.0, 22.0) * unit;
        let foot = egui::pos2(layout.window.x / 2.0, bottom + (1.0 - opacity) * 8.0 * unit);
        let area = egui::Align2::CENTER_BOTTOM.anchor_size(foot, size);

        painter.set_opacity(opacity);
        let edge = egui::Stroke::new(1.0, theme.egui(Colour::Line));
        painter.rect(area, 10.0 * unit, theme.egui(Colour::Inset), edge, egui::StrokeKind::Inside);
        let dot = area.left_center() + egui::vec2(17.0 * unit, 0.0);
        painter.circle_filled(dot, 4.0 * unit, theme.egui(accent));
        painter.galley(area.min + egui::vec2(31.0, 11.0) * unit, words, text_colour);
        bottom -= size.y + 6.0 * unit;
    }
    Ok(())
}
