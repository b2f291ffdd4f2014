//! Keys on a screen.

use bevy::{input::keyboard::Key, prelude::*};

use super::{editing, focus::Focus};
use crate::{
    common::keymap::Keymap,
    contract::{
        Action, ActionEvent, Chord, PasteRequestEvent, PasteTarget, Screen, ScreenEvent,
        ScreenKeyEvent, ScreenStack,
    },
    kit::ui::{Clickable, ControlAction, Focusable, FormResource, Shortcut, TextField},
};

const LINE: f32 = 60.0;
const PAGE: f32 = 360.0;

pub fn follow(
    key: On<ScreenKeyEvent>,
    mut focus: Focus,
    stops: Query<(&Focusable, Option<&TextField>)>,
    shortcuts: Query<(&Shortcut, &Clickable)>,
    keymap: Res<Keymap>,
    screens: Res<ScreenStack>,
    mut form: ResMut<FormResource>,
    mut commands: Commands,
) {
    if screens.top_behaviour().takes_every_key && key.chord.key != Key::Escape {
        return;
    }
    let (stop, field) = focus.current().and_then(|stop| stops.get(stop).ok()).unzip();
    if let Some(field) = field.flatten().filter(|_| Chord::command('v').matches(&key.chord)) {
        return commands.trigger(PasteRequestEvent(PasteTarget::Field(field.id)));
    }
    let typed = field.flatten().and_then(|field| form.0.get_mut(field.id));
    if typed.is_some_and(|typed| editing::edit(typed, &key)) {
        return;
    }

    let is_sideways = matches!(key.chord.key, Key::ArrowLeft | Key::ArrowRight);
    if (is_sideways || matches!(key.chord.key, Key::Home | Key::End)) && screens.shows_replay() {
        // The review steps through its moves, wherever the focus is.
        return;
    }
    if is_sideways || matches!(key.chord.key, Key::Enter | Key::Space) {
        focus.reveal();
    }
    let sideways = stop.and_then(|stop| stop.sideways.as_ref());
    match (&key.chord.key, sideways) {
        (Key::ArrowLeft, Some([left, _])) => operate(left, &mut commands),
        (Key::ArrowRight, Some([_, right])) => operate(right, &mut commands),
        (Key::ArrowUp, _) if focus.body_is_text() => focus.scroll(-LINE),
        (Key::ArrowDown, _) if focus.body_is_text() => focus.scroll(LINE),
        (Key::ArrowLeft, _) => focus.step_across(-1),
        (Key::ArrowRight, _) => focus.step_across(1),
        (Key::ArrowUp, _) => focus.step(-1),
        (Key::ArrowDown, _) => focus.step(1),
        (Key::Tab, _) => focus.step(if key.chord.shift { -1 } else { 1 }),
        (Key::PageUp, _) => focus.scroll(-PAGE),
        (Key::PageDown, _) => focus.scroll(PAGE),
        (Key::Home, _) => focus.scroll(f32::MIN),
        (Key::End, _) => focus.scroll(f32::MAX),
        _ if key.repeat => {}
        (Key::Enter | Key::Space, _) => {
            if let Some(act) = stop.and_then(|stop| stop.enter.as_ref()) {
                operate(act, &mut commands);
            }
        }
        _ => {
            let action = keymap.action(&key.chord);
            // Every key of an action presses its button.
            let is_pressed = |Shortcut(chord): &Shortcut| {
                chord.matches(&key.chord)
                    || action.is_some_and(|it| keymap.action(chord) == Some(it))
            };
            let works_here = |action: &Action| match action {
                Action::Copy | Action::Paste => screens.top() == Some(Screen::Home),
                _ => action.works_anywhere(),
            };
            let mut on_screen = shortcuts.iter_many(focus.entities());
            if let Some((_, button)) = on_screen.find(|(shortcut, _)| is_pressed(shortcut)) {
                operate(&button.0, &mut commands);
            } else if let Some(action) = action.filter(works_here) {
                commands.trigger(ActionEvent(action));
            }
        }
    }
}

/// Does what a control does, and has the screen show the result.
pub fn operate(act: &ControlAction, commands: &mut Commands) {
    commands.queue(act.clone().and(ScreenEvent::Refresh));
}
