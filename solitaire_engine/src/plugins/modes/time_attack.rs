//! A run of time attack: from one win to the next deal, and the end when time is up.

use std::time::Duration;

use bevy::prelude::*;
use solitaire_core::session::{ModeChoice, SwitchRequest};

use crate::{
    common::words::Words,
    contract::{
        Frame, GameStateResource, NewGameRequestEvent, Screen, ScreenBehaviour, ScreenEvent,
        StatsResource, TimeUpEvent, Waker,
    },
    kit::ui::{AddScreen, ControlStyle, Page, grid, tile},
};

/// Long enough to see the cards go up. The run's clock stands still meanwhile.
const BETWEEN_GAMES: Duration = Duration::from_millis(1500);

pub fn plugin(app: &mut App) {
    app.add_screen(Screen::TimeUp, ScreenBehaviour::OVER_THE_TABLE, page)
        .add_observer(|_: On<TimeUpEvent>, mut commands: Commands| {
            commands.trigger(ScreenEvent::Open(Screen::TimeUp))
        })
        .add_systems(Update, deal_after_a_win.in_set(Frame::React));
}

fn deal_after_a_win(
    table: Res<GameStateResource>,
    time: Res<Time<Real>>,
    waker: Res<Waker>,
    mut due: Local<Option<Duration>>,
    mut commands: Commands,
) {
    if !(table.game().is_won() && table.session().is_between_games_of_a_run()) {
        *due = None;
        return;
    }
    match due.get_or_insert(time.elapsed() + BETWEEN_GAMES).checked_sub(time.elapsed()) {
        Some(left) => waker.wake_in(left),
        None => commands.trigger(NewGameRequestEvent { seed: None }),
    }
}

fn page(table: Res<GameStateResource>, stats: Res<StatsResource>, words: Words) -> Page {
    let wins = table.game().run().map_or(0, |run| stats.modes.run_wins(run.id));
    let figures =
        [("attack-wins", wins), ("attack-record", stats.modes.best_run(table.game().variant()))];
    let body =
        vec![grid(130.0, 8.0, figures.map(|(id, wins)| tile(&words.get(id), wins.to_string())))];
    // Modes comes first, so that an Enter meant for the cards starts nothing.
    let footer = vec![
        words.screen_button("modes-title", Screen::Modes),
        words.switch_button(
            ControlStyle::Plain,
            "attack-again",
            SwitchRequest::Deal(table.game().variant(), ModeChoice::TimeAttack),
        ),
    ];
    Page { title: words.get("attack-over"), width: 420.0, body, footer }
}
