//! What the bar's figures say.

use std::time::Duration;

use bevy::prelude::*;
use solitaire_core::GameMode;

use super::widths::{WITH_EXTRAS, WITH_WORDS, displayed_if};
use crate::{
    common::vegas::Money,
    contract::{CoachResource, GameStateResource, SettingsResource, StatsResource, Waker},
    kit::{
        layout::LayoutResource,
        text::{Strings, clock, countdown},
        theme::{Colour, TextPaint},
    },
};

/// The most characters of a game's name that leave room for the deal's number.
const LONGEST_NAME: usize = 22;

/// The end of a time attack, in which the clock turns red.
const LAST_STRETCH: Duration = Duration::from_secs(30);

#[derive(Component, Clone, Copy)]
pub enum Readout {
    Score,
    /// In Vegas, these two take the place of the score.
    Hand,
    Bankroll,
    Time,
    Moves,
    Deal,
    /// The rules or, if the settings say so, the verdict.
    Rules,
}

pub fn show(
    mut readouts: Query<(&Readout, &mut Text, &mut TextPaint, &ChildOf)>,
    mut groups: Query<&mut Node, Without<GameName>>,
    table: Res<GameStateResource>,
    settings: Res<SettingsResource>,
    stats: Res<StatsResource>,
    coach: Option<Res<CoachResource>>,
    layout: Res<LayoutResource>,
    strings: Res<Strings>,
    waker: Res<Waker>,
) {
    let (game, rules) = (table.game(), table.game().rules());
    let shows_clock = (settings.show_clock && game.mode.has_clock()) || game.time_left().is_some();
    let scored = settings.show_score && game.has_score();
    let money = Money::of(game, &table, &stats, &strings).filter(|_| scored);
    let amount = |amount: Option<&String>| (amount.cloned().unwrap_or_default(), amount.is_some());
    for (readout, mut text, mut text_colour, group) in &mut readouts {
        let (wording, shows) = match readout {
            Readout::Score => (strings.number(game.score()), scored && money.is_none()),
            Readout::Hand => amount(money.as_ref().map(|money| &money.hand)),
            Readout::Bankroll => {
                let has_room = layout.interface_width() >= WITH_EXTRAS;
                amount(money.as_ref().filter(|_| has_room).map(|money| &money.bankroll))
            }
            Readout::Time => {
                let runs_out = game.time_left().is_some_and(|left| left <= LAST_STRETCH);
                text_colour.set_if_neq(TextPaint(if runs_out {
                    Colour::Bad
                } else {
                    Colour::Text
                }));
                (game.time_left().map_or_else(|| clock(game.seconds()), countdown), shows_clock)
            }
            Readout::Moves => {
                let room_needed = if money.is_some() { WITH_WORDS } else { WITH_EXTRAS };
                (game.state.moves().len().to_string(), layout.interface_width() >= room_needed)
            }
            Readout::Deal => {
                let detail = match game.mode {
                    GameMode::TimeAttack(run) => {
                        strings.with("bar-wins", [("count", stats.modes.run_wins(run.id).into())])
                    }
                    // The verdict has taken the line that would say so.
                    GameMode::Practice if settings.show_verdict => strings.get("mode-practice"),
                    _ => strings.deal(game.number()),
                };
                let mut name = strings.variant(game.variant());
                if let Some((end, _)) = name.char_indices().nth(LONGEST_NAME) {
                    name = format!("{}…", name[..end].trim_end());
                }
                (format!("{name} · {detail}"), true)
            }
            Readout::Rules if game.aids.played_out => (strings.get("bar-played-out"), true),
            Readout::Rules if settings.show_verdict && table.can_be_helped() => {
                let outlook = coach
                    .as_ref()
                    .and_then(|coach| coach.advice)
                    .map(|advice| strings.named("bar", advice.outlook));
                (outlook.unwrap_or_else(|| strings.get("bar-thinking")), true)
            }
            Readout::Rules => (strings.mode(game.mode, rules), true),
        };
        text.set_if_neq(Text(wording));
        if let Ok(node) = groups.get_mut(group.parent()) {
            node.map_unchanged(|node| &mut node.display).set_if_neq(displayed_if(shows));
        }
    }
    if table.clock_runs() && shows_clock {
        let to_next_second = Duration::from_secs(game.seconds() + 1).saturating_sub(game.elapsed);
        waker.wake_in(
            game.time_left().map_or(to_next_second, |left| Duration::new(0, left.subsec_nanos())),
        );
    }
}

/// The name of the game, over its deal and its rules.
#[derive(Component)]
pub struct GameName;
