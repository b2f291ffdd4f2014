//! The settings, group by group.

use solitaire_core::{Variant, session::VariantOptions};
use solitaire_data::{AnimationSpeed, ClickBehaviour, Language, Settings};

use crate::{
    common::{
        rule_choices::rule_choices,
        words::{Words, setting},
    },
    contract::Screen,
    kit::{
        art::Symbol,
        ui::{Element, choice, labelled, meter, note, section, switch, wrapping},
    },
};

/// Settings that belong together.
#[derive(Clone, Copy, Default, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Group {
    #[default]
    Play,
    Rules,
    Coach,
    Display,
    Sound,
    Access,
}

impl Group {
    pub const ALL: [Self; 6] =
        [Self::Play, Self::Rules, Self::Coach, Self::Display, Self::Sound, Self::Access];

    pub fn symbol(self) -> Symbol {
        match self {
            Self::Play => Symbol::Play,
            Self::Rules => Symbol::Luck,
            Self::Coach => Symbol::Hint,
            Self::Display => Symbol::Looks,
            Self::Sound => Symbol::Sound,
            Self::Access => Symbol::Person,
        }
    }

    /// A line for each of its settings, with those that each of `games` has for itself.
    pub fn lines(self, games: &[Variant], settings: &Settings, words: &Words) -> Vec<Element> {
        let line = |id: &str, control| labelled(words.get(id), words.explanation(id), control);
        let toggle = |id, on, store: fn(&mut Settings, bool)| line(id, switch(on, setting(store)));
        match self {
            Self::Play => {
                let clicks =
                    [ClickBehaviour::Single, ClickBehaviour::Double, ClickBehaviour::Select];
                let clicks = clicks.map(|click| (click, words.named("click", click)));
                let general = [
                    line(
                        "setting-click",
                        choice(settings.click, clicks, setting(|all, click| all.click = click)),
                    ),
                    toggle("setting-auto-finish", settings.auto_finish, |all, on| {
                        all.auto_finish = on
                    }),
                ];
                let own = |id: &str, variant, on, store: fn(&mut VariantOptions, bool)| {
                    let store =
                        setting(move |all, on| all.change_options(variant, |it| store(it, on)));
                    let label = words.with(id, [("game", words.variant(variant).into())]);
                    labelled(label, words.explanation(id), switch(on, store))
                };
                let own = games.iter().flat_map(|&variant| {
                    let options = settings.options_for(variant);
                    let auto_safe = options.can_send_up().then(|| {
                        own("setting-auto-safe", variant, options.auto_safe, |it, on| {
                            it.auto_safe = on
                        })
                    });
                    let light_next = options.can_light_next().then(|| {
                        own("setting-light-next", variant, options.light_next, |it, on| {
                            it.light_next = on
                        })
                    });
                    auto_safe.into_iter().chain(light_next)
                });
                general.into_iter().chain(own).collect()
            }
            Self::Rules => {
                let games = games.iter().filter_map(|&variant| {
                    let rows = rule_choices(variant, settings, words);
                    (!rows.is_empty()).then(|| section(&words.variant(variant), rows))
                });
                [note(words.get("setting-next-deal"))].into_iter().chain(games).collect()
            }
            Self::Coach => vec![
                toggle("setting-winnable", settings.winnable_deals, |all, on| {
                    all.winnable_deals = on
                }),
                toggle("setting-winnable-vegas", settings.winnable_vegas_deals, |all, on| {
                    all.winnable_vegas_deals = on
                }),
                toggle("setting-verdict", settings.show_verdict, |all, on| all.show_verdict = on),
                toggle("setting-guard", settings.guard, |all, on| all.guard = on),
                toggle("setting-never-peek", settings.hints_never_peek, |all, on| {
                    all.hints_never_peek = on
                }),
            ],
            Self::Display => {
                use AnimationSpeed::*;
                let speeds =
                    [Slow, Normal, Fast, Instant].map(|speed| (speed, words.named("speed", speed)));
                vec![
                    wrapping(8.0, [words.screen_button("setting-looks", Screen::Looks)]),
                    toggle("setting-clock", settings.show_clock, |all, on| all.show_clock = on),
                    toggle("setting-score", settings.show_score, |all, on| all.show_score = on),
                    line(
                        "setting-speed",
                        choice(
                            settings.animation_speed,
                            speeds,
                            setting(|all, speed| all.animation_speed = speed),
                        ),
                    ),
                ]
            }
            Self::Sound => vec![
                toggle("setting-sound", !settings.muted, |all, on| all.muted = !on),
                line(
                    "setting-volume",
                    meter(settings.volume, setting(|all, volume| all.volume = volume)),
                ),
            ],
            Self::Access => {
                let languages =
                    Language::ALL.map(|language| (Some(language), language.own_name().to_owned()));
                let languages = [(None, words.get("language-system"))].into_iter().chain(languages);
                vec![
                    line(
                        "setting-language",
                        choice(
                            settings.language,
                            languages,
                            setting(|all, language| all.language = language),
                        ),
                    ),
                    toggle("setting-contrast", settings.high_contrast, |all, on| {
                        all.high_contrast = on
                    }),
                    toggle("setting-motion", settings.reduced_motion, |all, on| {
                        all.reduced_motion = on
                    }),
                    toggle("setting-left-handed", settings.left_handed, |all, on| {
                        all.left_handed = on
                    }),
                    wrapping(
                        8.0,
                        [
                            words.screen_button("setting-keys", Screen::Keys),
                            words.screen_button("setting-looks", Screen::Looks),
                        ],
                    ),
                ]
            }
        }
    }
}
