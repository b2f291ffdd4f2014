//! The choice of mode, the daily calendar, and the course of a time attack.

mod calendar;
mod time_attack;

use std::time::Duration;

use bevy::prelude::*;
use solitaire_core::{GameMode, ModeKind, Rung, daily_difficulty};

use crate::{
    contract::*,
    kit::{text::countdown, theme::Colour, ui::*},
};

/// Offers the modes screen and the calendar.
#[derive(Default)]
pub struct ModesPlugin;

impl Plugin for ModesPlugin {
    fn build(&self, app: &mut App) {
        app.add_screen(Screen::Modes, page).add_plugins((calendar::plugin, time_attack::plugin));
    }
}

/// The label and the effect of a button that plays a mode. A daily deal, a rung or a run that is
/// under way is resumed, as starting it again would be a loss.
fn start(request: ModeRequestEvent, table: &GameStateResource, words: &Words) -> (String, Act) {
    let under_way = match request {
        ModeRequestEvent::Daily(date) => table.is_playing(GameMode::Daily { date }),
        ModeRequestEvent::Challenge(rung) => table.is_playing(GameMode::Challenge { rung }),
        ModeRequestEvent::TimeAttack => run_time_left(table).is_some(),
        ModeRequestEvent::Classic | ModeRequestEvent::Zen => false,
    };
    let leave = Act::send(ScreenEvent::CloseAll);
    if under_way {
        (words.get("menu-resume"), leave)
    } else {
        (words.get("mode-play"), leave.and(request))
    }
}

/// What is left of the time attack, if one is under way.
fn run_time_left(table: &GameStateResource) -> Option<Duration> {
    table.game().time_left().filter(|_| table.is_playing(table.game().mode))
}

fn page(
    table: Res<GameStateResource>,
    stats: Res<StatsResource>,
    settings: Res<SettingsResource>,
    launch: Res<Launch>,
    words: Words,
) -> Page {
    let (today, progress) = ((launch.clock)().date_naive(), &stats.modes);
    let card = |kind: ModeKind,
                status: Option<String>,
                extra: Option<Element>,
                request: ModeRequestEvent| {
        let id = format!("mode-{kind:?}").to_lowercase();
        let (name, about) = (words.get(&id), words.explanation(&id));
        let (label, play) = start(request, &table, &words);
        let play = button(Look::Plain, label, play);
        let description =
            [about.clone(), status.clone()].into_iter().flatten().collect::<Vec<_>>().join(" ");
        let play = play.with(Spoken { name: name.clone(), description: Some(description) });
        let status = status.map(|status| styled(status, 13.0, 500, Colour::Gold));
        let about = column(1.0, [styled(name, 17.0, 600, Colour::Ink)])
            .holding(about.map(note))
            .holding(status);
        let about = about.with(Meaning::Decoration).grow().style(|node| node.flex_basis = px(220));
        well(wrapping(8.0, [about]).holding(extra).holding([play]))
    };

    let id = if progress.daily_win(today).is_some() { "daily-today-won" } else { "daily-today" };
    let grade = words.named("difficulty", daily_difficulty(today)).into();
    let daily =
        words.with(id, [("difficulty", grade), ("count", progress.daily_streak(today).into())]);
    let best = (progress.best_run() > 0)
        .then(|| words.with("attack-best", [("count", progress.best_run().into())]));
    let running = run_time_left(&table)
        .map(|left| words.with("attack-running", [("time", countdown(left).into())]));
    let afresh = running.as_ref().map(|_| {
        words.leaving_button(Look::Plain, "attack-again", Act::send(ModeRequestEvent::TimeAttack))
    });
    let rung = progress.current_rung();
    let ladder = words
        .with("challenge-rung", [("number", rung.get().into()), ("last", Rung::LAST.get().into())]);

    let calendar = words.screen_button("calendar-open", Screen::Calendar);
    let cards = [
        card(
            ModeKind::Classic,
            None,
            Some(difficulty_choice(&settings, &words).unwrap_or_else(note)),
            ModeRequestEvent::Classic,
        ),
        card(ModeKind::Daily, Some(daily), Some(calendar), ModeRequestEvent::Daily(today)),
        card(ModeKind::Zen, None, None, ModeRequestEvent::Zen),
        card(ModeKind::TimeAttack, running.or(best), afresh, ModeRequestEvent::TimeAttack),
        card(ModeKind::Challenge, Some(ladder), None, ModeRequestEvent::Challenge(rung)),
    ];
    Page {
        title: words.get("modes-title"),
        width: 740.0,
        body: vec![column(8.0, cards)],
        footer: vec![],
    }
}
