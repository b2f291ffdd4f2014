//! The toast that has a button. It is made of widgets, as nothing that egui draws can be operated.

use bevy::prelude::*;

use crate::{
    common::words::Words,
    contract::{
        Action, ActionEvent, ButtonToastEvent, ScreenEvent, StateChangedEvent, SwitchRequestEvent,
    },
    kit::{
        art::Symbol,
        theme::{BackgroundPaint, BorderPaint, Colour},
        ui::{
            AccessRole, BUTTON_HEIGHT, ControlAction, ControlStyle, OverCards, button_face,
            clickable, row, text,
        },
    },
};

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
    words: Words,
    mut commands: Commands,
) {
    remove(&toasts, commands.reborrow());
    // It keeps clear of a lasting sign, such as "Not saved".
    let has_sign = signs.iter().any(|sign| sign.bottom != Val::Auto);
    let bottom = if has_sign { 18.0 + BUTTON_HEIGHT } else { 16.0 };
    let button = clickable(
        ControlStyle::Primary,
        ControlAction::send(SwitchRequestEvent(toast.request.clone())),
        button_face(ControlStyle::Primary, Symbol::Undo, toast.label.clone()),
    );
    let button = words.keyed(words.keymap.first_chord(toast.key), button);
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
