//! Typing in a text field.
//!
//! Bevy's own field cannot mask a password, and takes its keys out of turn with the rest.

use bevy::{input::keyboard::Key, prelude::*};

use super::focus::Focus;
use crate::{
    contract::{Chord, ScreenKeyEvent},
    kit::{
        clipboard::TextClipboard,
        theme::{BackgroundPaint, Colour},
        ui::{FormResource, TextField, Typed},
    },
};

/// More characters than anything that a field asks for, so that what is cut is refused as too long.
const LIMIT: usize = 2048;

/// Applies `key` to a field, and says whether it was a key for editing.
pub fn edit(typed: &mut Typed, key: &ScreenKeyEvent, clipboard: &mut TextClipboard) -> bool {
    let pasted = Chord::command('v').matches(&key.chord).then(|| clipboard.paste());
    let text = pasted.as_ref().or(key.text.as_ref());
    let erases = matches!(key.chord.key, Key::Backspace | Key::Delete);
    if typed.selected && (text.is_some() || erases) {
        *typed = Typed::default();
    }
    let Typed { before, after, .. } = typed;
    let take_first = |text: &mut String| (!text.is_empty()).then(|| text.remove(0));
    match (text, &key.chord.key) {
        (Some(text), _) => {
            let room = LIMIT.saturating_sub(before.chars().count() + after.chars().count());
            before.extend(text.chars().filter(|letter| !letter.is_control()).take(room));
        }
        (_, Key::Backspace) => _ = before.pop(),
        (_, Key::Delete) => _ = take_first(after),
        (_, Key::ArrowLeft) => after.insert_str(0, &String::from_iter(before.pop())),
        (_, Key::ArrowRight) => before.extend(take_first(after)),
        (_, Key::Home) => after.insert_str(0, &std::mem::take(before)),
        (_, Key::End) => before.push_str(&std::mem::take(after)),
        _ if Chord::command('a').matches(&key.chord) => {}
        _ => return false,
    }
    typed.selected = Chord::command('a').matches(&key.chord);
    true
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
        for (child, half) in children.iter().zip([Some(&typed.before), None, Some(&typed.after)]) {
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
