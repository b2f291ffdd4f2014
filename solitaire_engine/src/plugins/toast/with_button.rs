//! The toast that has a button. It is made of widgets, as nothing that egui draws can be operated.

use bevy::prelude::*;

use super::place::clear_of;
use crate::{
    common::words::Words,
    contract::{
        Action, ActionEvent, ButtonToastEvent, GameStateResource, ScreenEvent, StateChangedEvent,
        SwitchRequestEvent,
    },
    kit::{
        art::Symbol,
        layout::{Arrangement, LayoutResource, compute_layout},
        placement::Placement,
        theme::{BackgroundPaint, BorderPaint, Colour},
        ui::{
            AccessRole, BUTTON_HEIGHT, ControlAction, ControlStyle, OverCards, button_face,
            clickable, row, text,
        },
    },
};

const LIKELY_SIZE: Vec2 = Vec2::new(760.0, 52.0);

pub fn plugin(app: &mut App) {
    app.add_observer(show)
        // The coach's card takes its place.
        .add_observer(|action: On<ActionEvent>, toasts: ButtonToasts, commands: Commands| {
            if matches!(action.0, Action::Hint | Action::Why) {
                remove(&toasts, commands);
            }
        })
        .add_observer(|_: On<StateChangedEvent>, toasts: ButtonToasts, commands: Commands| {
            remove(&toasts, commands)
        })
        .add_observer(|event: On<ScreenEvent>, toasts: ButtonToasts, commands: Commands| {
            if matches!(*event, ScreenEvent::Open(_)) {
                remove(&toasts, commands);
            }
        });
}

#[derive(Component)]
struct ButtonToast;

type ButtonToasts<'w, 's> = Query<'w, 's, Entity, With<ButtonToast>>;

fn remove(toasts: &ButtonToasts, mut commands: Commands) {
    toasts.iter().for_each(|toast| commands.entity(toast).try_despawn());
}

fn show(
    toast: On<ButtonToastEvent>,
    toasts: ButtonToasts,
    signs: Query<&Node, (With<OverCards>, Without<ChildOf>)>,
    table: Res<GameStateResource>,
    layout: Res<LayoutResource>,
    words: Words,
    mut commands: Commands,
) {
    remove(&toasts, commands.reborrow());
    // It keeps clear of a lasting sign, such as "Not saved".
    let has_sign = signs.iter().any(|sign| sign.bottom != Val::Auto);
    let lowest = if has_sign { 18.0 + BUTTON_HEIGHT } else { 16.0 };
    // Its button must not lie where the next click is meant for a card.
    let (view, unit) = (table.state().view(), layout.ui_scale);
    let layout = compute_layout(
        layout.window,
        layout.scale_factor,
        Arrangement { grid: view.grid, ..layout.arrangement },
    );
    let in_play = view.piles.iter().filter(|pile| pile.is_in_play());
    let in_play = Vec::from_iter(
        in_play.map(|it| Placement { view: &view, layout: &layout }.pile(it.place.pile)),
    );
    let size = Vec2::new(LIKELY_SIZE.x.min(0.9 * layout.interface_width()), LIKELY_SIZE.y) * unit;
    let clear = clear_of(&in_play, size, &layout).map(|area| (layout.window.y - area.max.y) / unit);
    let bottom = clear.unwrap_or(0.0).max(lowest);
    let button = clickable(
        ControlStyle::Primary,
        ControlAction::send(SwitchRequestEvent(toast.request.clone())),
        button_face(ControlStyle::Primary, Symbol::Undo, toast.label.clone()),
    );
    let button = words.with_key_of(toast.key, button);
    let banner = row(16.0, [text(&toast.text), button])
        .with((
            AccessRole::Banner,
            OverCards,
            BackgroundPaint(Colour::Panel),
            BorderPaint(Colour::Hairline),
        ))
        .style(|node| {
            node.padding = UiRect::new(px(18), px(7), px(7), px(7));
            (node.border, node.border_radius) = (UiRect::all(px(1)), BorderRadius::all(px(14)));
            node.max_width = percent(94);
        });
    commands.queue(row(0.0, [banner]).with(ButtonToast).style(move |node| {
        (node.position_type, node.width, node.bottom) =
            (PositionType::Absolute, percent(100), px(bottom));
        node.justify_content = JustifyContent::Center;
    }));
}
