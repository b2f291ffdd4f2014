//! The player's own keys.

use std::collections::BTreeMap;

use bevy::{input::keyboard::Key, prelude::*};

use crate::{
    common::{
        keymap::{BadBinding, Keymap, command_key_name},
        words::Words,
    },
    contract::{
        Action, ApplyRequests, ChangeSettingsEvent, Chord, FollowSettings, Screen, ScreenBehaviour,
        ScreenEvent, ScreenKeyEvent, ScreenStack, SettingsResource, ToastKind,
    },
    kit::{
        art::Symbol,
        text::Strings,
        theme::{BorderPaint, Colour},
        ui::{
            AddScreen, ControlAction, ControlStyle, Page, PageStyle, alert, button, column,
            control, grid, keycap, note, row, text,
        },
    },
};

/// Keeps the keymap in step with the settings, and offers the screens that change it.
#[derive(Default)]
pub struct KeysPlugin;

impl Plugin for KeysPlugin {
    fn build(&self, app: &mut App) {
        app.init_resource::<Keymap>()
            .init_resource::<Rebinding>()
            .add_screen(Screen::Keys, ScreenBehaviour::PAUSING, list)
            .add_screen(
                Screen::PressKey,
                ScreenBehaviour { takes_every_key: true, ..ScreenBehaviour::PAUSING },
                ask_for_key,
            )
            .add_observer(|pick: On<Rebind>, mut rebinding: ResMut<Rebinding>| {
                *rebinding = Rebinding { action: Some(pick.0), refusal: None };
            })
            .add_observer(take_key)
            .add_systems(ApplyRequests, follow_settings.in_set(FollowSettings));
    }
}

#[derive(Event, Clone)]
struct Rebind(Action);

#[derive(Resource, Default)]
struct Rebinding {
    action: Option<Action>,
    /// Why the last key pressed will not do.
    refusal: Option<BadBinding>,
}

fn follow_settings(
    settings: Res<SettingsResource>,
    mut keymap: ResMut<Keymap>,
    mut known: Local<BTreeMap<String, String>>,
    strings: Res<Strings>,
    mut commands: Commands,
) {
    if settings.keys != *known {
        known.clone_from(&settings.keys);
        let bad;
        (*keymap, bad) = Keymap::with_own(&known);
        for binding in bad {
            let problem = explain(&binding, &strings).into();
            commands.trigger(
                ToastKind::Warning.toast(strings.with("keys-ignored", [("problem", problem)])),
            );
        }
    }
}

fn explain(binding: &BadBinding, strings: &Strings) -> String {
    match binding {
        BadBinding::NoSuchAction(name) => strings.with("keys-no-action", [("name", name.into())]),
        BadBinding::NoSuchKey(key) => strings.with("keys-no-key", [("key", key.into())]),
        BadBinding::Taken(chord, holder) => {
            let names =
                [("key", chord.label(strings).into()), ("action", holder.name(strings).into())];
            strings.with("keys-taken", names)
        }
    }
}

fn list(words: Words) -> Page {
    let actions = words.keymap.actions().into_iter().filter(|action| action.is_rebindable());
    let buttons = actions.map(|action| {
        let rebind = ControlAction::send(Rebind(action)).and(ScreenEvent::Open(Screen::PressKey));
        let face = row(8.0, [text(action.name(&words)).grow(), keycap(words.key(action))]);
        control(ControlStyle::Plain, rebind, face)
            .with(BorderPaint(Colour::Line))
            .style(|node| node.padding = UiRect::axes(px(12), px(7)))
    });
    let reset = ControlAction::send(ChangeSettingsEvent::new(|settings| settings.keys.clear()));
    let body = vec![note(words.get("keys-about")), grid(280.0, 6.0, buttons)];
    let footer = vec![button(ControlStyle::Plain, Symbol::Restart, words.get("keys-reset"), reset)];
    Page {
        style: PageStyle::sheet(Symbol::Keyboard),
        title: words.get("keys-title"),
        width: 700.0,
        body,
        footer,
    }
}

fn ask_for_key(rebinding: Res<Rebinding>, words: Words) -> Page {
    let title = rebinding.action.map(|action| action.name(&words)).unwrap_or_default();
    let refusal = rebinding.refusal.as_ref().map(|refusal| alert(explain(refusal, &words)));
    let body = vec![
        column(
            6.0,
            [text(words.with("keys-press", [("command", command_key_name(&words).into())]))],
        )
        .holding(refusal),
    ];
    Page { style: PageStyle::sheet(Symbol::Keyboard), title, width: 440.0, body, footer: vec![] }
}

fn take_key(
    key: On<ScreenKeyEvent>,
    screens: Res<ScreenStack>,
    keymap: Res<Keymap>,
    mut rebinding: ResMut<Rebinding>,
    mut commands: Commands,
) {
    let listening = screens.top() == Some(Screen::PressKey) && key.chord.key != Key::Escape;
    let Some(action) = rebinding.action.filter(|_| listening && !key.repeat) else { return };
    let written = key.chord.to_string();
    rebinding.refusal = match (keymap.rival(&key.chord, action), Chord::parse(&written)) {
        (Some(holder), _) => Some(BadBinding::Taken(key.chord.clone(), holder)),
        (None, None) => Some(BadBinding::NoSuchKey(written)),
        (None, Some(_)) => {
            commands.trigger(ChangeSettingsEvent::new(move |settings| {
                settings.keys.insert(action.id(), written.clone());
            }));
            commands.trigger(ScreenEvent::Back);
            None
        }
    };
}
