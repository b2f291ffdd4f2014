//! Typing in a text field.
//!
//! Bevy's own field cannot mask a password, and takes its keys out of turn with the rest.

use bevy::{
    ecs::system::NonSendMarker, input::keyboard::Key, prelude::*, window::RawHandleWrapper,
    winit::WINIT_WINDOWS,
};
use winit::{raw_window_handle::RawWindowHandle, window::ImePurpose};

use super::focus::Focus;
use crate::{
    contract::{
        Chord, CompositionEvent, FillFieldRequestEvent, PasteTarget, PastedEvent, ScreenKeyEvent,
    },
    kit::{
        theme::{BackgroundPaint, Colour},
        ui::{FormResource, TextField, Typed},
    },
};

/// More characters than anything that a field asks for, so that what is cut is refused as too long.
const LIMIT: usize = 2048;

/// Applies `key` to a field, and says whether it was a key for editing.
pub fn edit(typed: &mut Typed, key: &ScreenKeyEvent) -> bool {
    if let Some(text) = &key.text {
        insert(typed, text);
        return true;
    }
    if typed.selected && matches!(key.chord.key, Key::Backspace | Key::Delete) {
        *typed = Typed::default();
    }
    let Typed { before, after, .. } = typed;
    let take_first = |text: &mut String| (!text.is_empty()).then(|| text.remove(0));
    match &key.chord.key {
        Key::Backspace => _ = before.pop(),
        Key::Delete => _ = take_first(after),
        Key::ArrowLeft => after.insert_str(0, &String::from_iter(before.pop())),
        Key::ArrowRight => before.extend(take_first(after)),
        Key::Home => after.insert_str(0, &std::mem::take(before)),
        Key::End => before.push_str(&std::mem::take(after)),
        _ if Chord::command('a').matches(&key.chord) => {}
        _ => return false,
    }
    typed.selected = Chord::command('a').matches(&key.chord);
    true
}

fn insert(typed: &mut Typed, text: &str) {
    if typed.selected {
        *typed = Typed::default();
    }
    let room = LIMIT.saturating_sub(typed.before.chars().count() + typed.after.chars().count());
    typed.before.extend(text.chars().filter(|letter| !letter.is_control()).take(room));
}

pub fn insert_pasted(pasted: On<PastedEvent>, mut form: ResMut<FormResource>) {
    if let PasteTarget::Field(id) = pasted.target
        && let Some(typed) = form.0.get_mut(id)
    {
        insert(typed, &pasted.text);
    }
}

pub fn fill(request: On<FillFieldRequestEvent>, mut form: ResMut<FormResource>) {
    if let Some(typed) = form.0.get_mut(request.id) {
        *typed = Typed::default();
        insert(typed, &request.text);
    }
}

pub fn compose(
    composition: On<CompositionEvent>,
    focus: Focus,
    fields: Query<&TextField>,
    mut form: ResMut<FormResource>,
) {
    form.0.values_mut().for_each(|typed| typed.draft.clear());
    let field = focus.current().and_then(|stop| fields.get(stop).ok());
    match (field.and_then(|field| form.0.get_mut(field.id)), &*composition) {
        (Some(typed), CompositionEvent::Draft(text)) => typed.draft.clone_from(text),
        (Some(typed), CompositionEvent::Finished(text)) => insert(typed, text),
        (None, _) => {}
    }
}

/// An input method gets the keys only while a field has the focus, or it would take the game's.
///
/// It must not show or learn a password. Only Wayland can tell it so, and elsewhere it is turned
/// off for one, except on macOS, whose dead keys need it.
pub fn allow_input_method(
    focus: Focus,
    fields: Query<(&TextField, &Children)>,
    places: Query<&UiGlobalTransform>,
    window: Single<(&mut Window, Option<&RawHandleWrapper>)>,
    mut was_secret: Local<bool>,
    _: NonSendMarker,
) {
    let (mut window, handle) = window.into_inner();
    let field = focus.current().and_then(|stop| fields.get(stop).ok());
    let is_secret = field.is_some_and(|(field, _)| field.secret);
    if std::mem::replace(&mut *was_secret, is_secret) != is_secret {
        let purpose = if is_secret { ImePurpose::Password } else { ImePurpose::Normal };
        WINIT_WINDOWS
            .with_borrow(|all| all.windows.values().for_each(|it| it.set_ime_purpose(purpose)));
    }
    let takes_secrets = cfg!(target_os = "macos")
        || handle.is_some_and(|it| matches!(it.get_window_handle(), RawWindowHandle::Wayland(_)));
    let is_allowed = field.is_some() && (!is_secret || takes_secrets);
    let caret = field.and_then(|(_, parts)| places.get(*parts.get(1)?).ok());
    let position = caret.map_or(window.ime_position, |it| it.translation / window.scale_factor());
    if (window.ime_enabled, window.ime_position) != (is_allowed, position) {
        (window.ime_enabled, window.ime_position) = (is_allowed, position);
    }
}

pub fn show(
    focus: Focus,
    form: Res<FormResource>,
    fields: Query<(Entity, &TextField, &Children)>,
    mut parts: Query<(&mut BackgroundPaint, Option<&mut Text>)>,
) {
    for (entity, field, children) in &fields {
        let Some(typed) = form.0.get(field.id) else { continue };
        let focused = focus.current() == Some(entity);
        let before = format!("{}{}", typed.before, typed.draft);
        for (child, half) in children.iter().zip([Some(&before), None, Some(&typed.after)]) {
            let Ok((mut background, text)) = parts.get_mut(child) else { continue };
            background.0 = match half {
                None if focused => Colour::Cursor,
                Some(_) if focused && typed.selected => Colour::Lit,
                _ => Colour::Clear,
            };
            if let (Some(mut text), Some(half)) = (text, half) {
                // An ordinary space at the end of a line would take no room.
                let masked = |letter| match letter {
                    _ if field.secret => '•',
                    ' ' => '\u{a0}',
                    _ => letter,
                };
                text.set_if_neq(Text(half.chars().map(masked).collect()));
            }
        }
    }
}
