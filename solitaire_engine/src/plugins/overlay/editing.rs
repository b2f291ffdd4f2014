//! Typing in a text field.
//!
//! Bevy's editor does the editing. Its own input plugin is not used, as that takes keys out of turn
//! with the rest. The editor cannot mask a password either, so it is given dots.

use bevy::{
    clipboard::Clipboard,
    ecs::system::{NonSendMarker, SystemParam},
    input::keyboard::Key,
    input_focus::InputFocus,
    prelude::*,
    text::{EditableText, FontCx, LayoutCx, TextEdit},
    ui::widget::TextScroll,
    window::RawHandleWrapper,
    winit::WINIT_WINDOWS,
};
use winit::{raw_window_handle::RawWindowHandle, window::ImePurpose};

use crate::{
    contract::{
        CompositionEvent, CopyTextRequestEvent, FillFieldRequestEvent, PasteRequestEvent,
        PasteTarget, PastedEvent, ScreenKeyEvent,
    },
    kit::ui::{FormResource, TextField},
};

/// More characters than anything that a field asks for, so that what is cut is refused as too long.
const LIMIT: usize = 2048;

/// Edits the fields of the top screen.
#[derive(SystemParam)]
pub struct Editor<'w, 's> {
    fields: Query<'w, 's, (Entity, &'static TextField, &'static mut EditableText)>,
    places: Query<'w, 's, (&'static ComputedNode, &'static UiGlobalTransform, &'static TextScroll)>,
    form: ResMut<'w, FormResource>,
    fonts: ResMut<'w, FontCx>,
    layouts: ResMut<'w, LayoutCx>,
    clipboard: ResMut<'w, Clipboard>,
    commands: Commands<'w, 's>,
}

impl Editor<'_, '_> {
    pub fn is_field(&self, entity: Entity) -> bool {
        self.fields.contains(entity)
    }

    /// Whether the screen has a field with something in it.
    pub fn has_text(&self) -> bool {
        self.form.0.values().any(|text| !text.is_empty())
    }

    /// Applies `key` to `entity`, and says whether that is a field and the key is for editing.
    pub fn press(&mut self, entity: Entity, key: &ScreenKeyEvent) -> bool {
        let Ok((_, field, editor)) = self.fields.get(entity) else { return false };
        let (by_word, selects) = (key.chord.command, key.chord.shift);
        let edit = match (&key.text, &key.chord.key) {
            (Some(text), _) => TextEdit::Insert(text.into()),
            (_, Key::Backspace) if by_word => TextEdit::BackspaceWord,
            (_, Key::Backspace) => TextEdit::Backspace,
            (_, Key::Delete) if by_word => TextEdit::DeleteWord,
            (_, Key::Delete) => TextEdit::Delete,
            (_, Key::ArrowLeft) if by_word => TextEdit::WordLeft(selects),
            (_, Key::ArrowLeft) => TextEdit::Left(selects),
            (_, Key::ArrowRight) if by_word => TextEdit::WordRight(selects),
            (_, Key::ArrowRight) => TextEdit::Right(selects),
            (_, Key::Home) => TextEdit::TextStart(selects),
            (_, Key::End) => TextEdit::TextEnd(selects),
            (_, Key::Character(letter)) if key.chord.command => match letter.as_str() {
                "a" => TextEdit::SelectAll,
                "v" => {
                    self.commands.trigger(PasteRequestEvent(PasteTarget::Field(field.id)));
                    return true;
                }
                "c" | "x" => {
                    let selected = editor.editor.selected_text().filter(|_| !field.secret);
                    let Some(selected) = selected else { return true };
                    self.commands.trigger(CopyTextRequestEvent(selected.into()));
                    if letter == "c" {
                        return true;
                    }
                    TextEdit::Delete
                }
                _ => return false,
            },
            _ => return false,
        };
        self.apply(entity, edit);
        true
    }

    /// Makes the `edit` for a point of the window, in physical pixels.
    pub fn point(&mut self, entity: Entity, point: Vec2, edit: fn(Vec2) -> TextEdit) {
        if let Ok((node, place, scroll)) = self.places.get(entity) {
            self.apply(entity, edit(point - place.translation - node.content_box().min + scroll.0));
        }
    }

    fn apply(&mut self, entity: Entity, mut edit: TextEdit) {
        let Ok((_, field, mut editor)) = self.fields.get_mut(entity) else { return };
        let old: Vec<char> = self.form.text(field.id).chars().collect();
        let mut inserted = String::new();
        if let TextEdit::Insert(text) = &mut edit {
            let replaced = editor.editor.selected_text().map_or(0, |it| it.chars().count());
            let room = (LIMIT + replaced).saturating_sub(old.len());
            inserted = text.chars().filter(|letter| !letter.is_control()).take(room).collect();
            *text = field.shown(&inserted).into();
        }
        editor.queue_edit(edit);
        editor.apply_pending_edits(
            &mut self.fonts,
            &mut self.layouts.0,
            &mut self.clipboard,
            |_| true,
        );

        let mut text = editor.value().to_string();
        if field.secret {
            // Whatever an edit changes ends at the caret, so the dots tell what became of the text.
            let caret = editor.editor.raw_selection().focus().index();
            let [before, after] = [text.get(..caret), text.get(caret..)]
                .map(|half| half.map_or(0, |half| half.chars().count()));
            let start = old.iter().take(before.saturating_sub(inserted.chars().count()));
            let end = old.iter().skip(old.len().saturating_sub(after));
            text = start.copied().chain(inserted.chars()).chain(end.copied()).collect();
        }
        if self.form.text(field.id) != text {
            self.form.0.insert(field.id, text);
        }
    }

    fn with_id(&self, id: &str) -> Option<Entity> {
        self.fields.iter().find(|(_, field, _)| field.id == id).map(|(entity, ..)| entity)
    }
}

/// Gives a new field its first text, and has each show the form's text or its dots.
pub fn follow_the_form(
    mut fields: Query<(&TextField, &mut EditableText)>,
    mut form: ResMut<FormResource>,
) {
    for (field, mut editor) in &mut fields {
        if !form.0.contains_key(field.id) {
            form.0.insert(field.id, field.initial.clone());
        }
        let shown = field.shown(&form.text(field.id));
        if editor.value().to_string() != shown {
            editor.editor.set_text(&shown);
            editor.queue_edit(TextEdit::TextEnd(false));
        }
    }
}

pub fn insert_pasted(pasted: On<PastedEvent>, mut editor: Editor) {
    if let PasteTarget::Field(id) = pasted.target
        && let Some(field) = editor.with_id(id)
    {
        editor.apply(field, TextEdit::Insert(pasted.text.as_str().into()));
    }
}

pub fn fill(request: On<FillFieldRequestEvent>, mut form: ResMut<FormResource>) {
    if let Some(text) = form.0.get_mut(request.id) {
        text.clone_from(&request.text);
    }
}

pub fn compose(composition: On<CompositionEvent>, focus: Res<InputFocus>, mut editor: Editor) {
    let Some(Ok((entity, field, _))) = focus.get().map(|it| editor.fields.get(it)) else { return };
    let edit = match &*composition {
        CompositionEvent::Draft(_) if field.secret => return,
        CompositionEvent::Draft(text) => {
            let end = bevy::text::PreeditCursor { anchor: text.len(), focus: text.len() };
            TextEdit::ImeSetCompose { value: text.into(), cursor: Some(end) }
        }
        CompositionEvent::Finished(text) => {
            editor.apply(entity, TextEdit::clear_ime_compose());
            TextEdit::Insert(text.into())
        }
    };
    editor.apply(entity, edit);
}

/// An input method gets the keys only while a field has the focus, or it would take the game's.
///
/// It must not show or learn a password. Only Wayland can tell it so, and elsewhere it is turned
/// off for one, except on macOS, whose dead keys need it.
pub fn allow_input_method(
    focus: Res<InputFocus>,
    fields: Query<(&TextField, &EditableText, &ComputedNode, &UiGlobalTransform, &TextScroll)>,
    window: Single<(&mut Window, Option<&RawHandleWrapper>)>,
    mut was_secret: Local<bool>,
    _: NonSendMarker,
) {
    let (mut window, handle) = window.into_inner();
    let field = focus.get().and_then(|stop| fields.get(stop).ok());
    let is_secret = field.is_some_and(|(field, ..)| field.secret);
    if std::mem::replace(&mut *was_secret, is_secret) != is_secret {
        let purpose = if is_secret { ImePurpose::Password } else { ImePurpose::Normal };
        WINIT_WINDOWS
            .with_borrow(|all| all.windows.values().for_each(|it| it.set_ime_purpose(purpose)));
    }
    let takes_secrets = cfg!(target_os = "macos")
        || handle.is_some_and(|it| matches!(it.get_window_handle(), RawWindowHandle::Wayland(_)));
    let is_allowed = field.is_some() && (!is_secret || takes_secrets);
    let position = field.map_or(window.ime_position, |(_, editor, node, place, scroll)| {
        let caret = editor.editor.ime_cursor_area();
        let caret = Vec2::new(caret.x0 as f32, caret.y1 as f32) - scroll.0;
        (place.translation + node.content_box().min + caret) / window.scale_factor()
    });
    if (window.ime_enabled, window.ime_position) != (is_allowed, position) {
        (window.ime_enabled, window.ime_position) = (is_allowed, position);
    }
}
