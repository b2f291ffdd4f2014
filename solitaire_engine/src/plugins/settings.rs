//! The settings screen.

use bevy::prelude::*;
use solitaire_data::{AnimationSpeed, ClickBehaviour, Language, Settings};

use crate::{
    common::{
        rule_choices::rule_choices,
        words::{Words, setting},
    },
    contract::{GameStateResource, Screen, ScreenBehaviour, SettingsResource},
    kit::ui::{AddScreen, Page, choice, labelled, meter, section, switch, wrapping},
};

/// Offers the settings screen. Changes apply as they are made.
#[derive(Default)]
pub struct SettingsPlugin;

impl Plugin for SettingsPlugin {
    fn build(&self, app: &mut App) {
        app.add_screen(Screen::Settings, ScreenBehaviour::PAUSING, page);
    }
}

fn page(table: Res<GameStateResource>, settings: Res<SettingsResource>, words: Words) -> Page {
    let line = |id: &str, control| labelled(words.get(id), words.explanation(id), control);
    let toggle = |id, on, store: fn(&mut Settings, bool)| line(id, switch(on, setting(store)));

    let clicks = [ClickBehaviour::Single, ClickBehaviour::Double, ClickBehaviour::Select];
    let clicks = clicks.map(|click| (click, words.named("click", click)));
    let play = [
        line(
            "setting-click",
            choice(settings.click, clicks, setting(|all, click| all.click = click)),
        ),
        toggle("setting-auto-safe", settings.auto_safe, |all, on| all.auto_safe = on),
        toggle("setting-freecell-auto-safe", settings.freecell_auto_safe, |all, on| {
            all.freecell_auto_safe = on
        }),
        toggle("setting-light-next", settings.freecell_light_next, |all, on| {
            all.freecell_light_next = on
        }),
        toggle("setting-auto-finish", settings.auto_finish, |all, on| all.auto_finish = on),
    ];

    use AnimationSpeed::*;
    let speeds = [Slow, Normal, Fast, Instant].map(|speed| (speed, words.named("speed", speed)));
    let speed =
        choice(settings.animation_speed, speeds, setting(|all, speed| all.animation_speed = speed));
    let display = [
        toggle("setting-clock", settings.show_clock, |all, on| all.show_clock = on),
        toggle("setting-score", settings.show_score, |all, on| all.show_score = on),
        line("setting-speed", speed),
    ];

    let coach = [
        toggle("setting-winnable", settings.winnable_deals, |all, on| all.winnable_deals = on),
        toggle("setting-winnable-vegas", settings.winnable_vegas_deals, |all, on| {
            all.winnable_vegas_deals = on
        }),
        toggle("setting-verdict", settings.show_verdict, |all, on| all.show_verdict = on),
        toggle("setting-guard", settings.guard, |all, on| all.guard = on),
        toggle("setting-never-peek", settings.hints_never_peek, |all, on| {
            all.hints_never_peek = on
        }),
    ];

    let sound = [
        toggle("setting-sound", !settings.muted, |all, on| all.muted = !on),
        line("setting-volume", meter(settings.volume, setting(|all, volume| all.volume = volume))),
    ];

    let languages = Language::ALL.map(|language| (Some(language), language.own_name().to_owned()));
    let languages = [(None, words.get("language-system"))].into_iter().chain(languages);
    let scales = [100, 125, 150, 175, 200]
        .map(|scale: u16| (scale, words.with("percent", [("number", scale.into())])));
    let access = [
        line(
            "setting-language",
            choice(settings.language, languages, setting(|all, language| all.language = language)),
        ),
        line(
            "setting-scale",
            choice(
                settings.interface_scale,
                scales,
                setting(|all, scale| all.interface_scale = scale),
            ),
        ),
        toggle("setting-contrast", settings.high_contrast, |all, on| all.high_contrast = on),
        toggle("setting-motion", settings.reduced_motion, |all, on| all.reduced_motion = on),
        toggle("setting-left-handed", settings.left_handed, |all, on| all.left_handed = on),
        wrapping(
            8.0,
            [
                words.screen_button("setting-keys", Screen::Keys),
                words.screen_button("setting-looks", Screen::Looks),
            ],
        ),
    ];

    let body = vec![
        section(
            &words.get("settings-rules"),
            rule_choices(table.game().variant(), &settings, &words),
        ),
        section(&words.get("settings-play"), play),
        section(&words.get("settings-coach"), coach),
        section(&words.get("settings-display"), display),
        section(&words.get("settings-sound"), sound),
        section(&words.get("settings-access"), access),
    ];
    Page { title: words.get("settings-title"), width: 720.0, body, footer: vec![] }
}
