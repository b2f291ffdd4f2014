//! A run of time attack: from one win to the next deal, and the end when time is up.

use std::time::Duration;

use bevy::prelude::*;
use solitaire_core::session::{ModeChoice, SwitchRequest};

use crate::{
    common::{
        ending::{arch, figure_row},
        words::Words,
    },
    contract::{
        Frame, GameStateResource, NewGameRequestEvent, Screen, ScreenBehaviour, ScreenEvent,
        StatsResource, TimeUpEvent, Waker,
    },
    kit::{
        art::{Picture, Subject, Symbol},
        layout::LayoutResource,
        theme::Colour,
        ui::{
            AddScreen, ControlStyle, Page, PageStyle, button_face, large_digits, large_figure,
            picture_of_width, text,
        },
    },
};

/// Long enough to see the cards go up. The run's clock stands still meanwhile.
const BETWEEN_GAMES: Duration = Duration::from_millis(1500);

pub fn plugin(app: &mut App) {
    app.add_screen(
        Screen::TimeUp,
        ScreenBehaviour { hides_cards: true, ..ScreenBehaviour::OVER_THE_TABLE },
        page,
    )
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

fn page(
    table: Res<GameStateResource>,
    stats: Res<StatsResource>,
    layout: Res<LayoutResource>,
    words: Words,
) -> Page {
    let (game, title) = (table.game(), words.get("attack-over"));
    let (wins, best) = (
        game.run().map_or(0, |run| stats.modes.run_wins(run.id)),
        stats.modes.best_run(game.variant()),
    );
    let figures = [("attack-wins", wins, Colour::Gold), ("attack-record", best, Colour::Text)].map(
        |(id, wins, colour)| large_figure(words.get(id), large_digits(wins.to_string(), colour)),
    );
    let id = match wins {
        0 => "attack-none",
        _ if wins == best => "attack-is-best",
        _ => "attack-below-best",
    };
    let parts =
        vec![figure_row(figures), text(words.get(id)).with(TextLayout::justify(Justify::Center))];
    let emblem = picture_of_width(Picture::Niche(Subject::TimeAttack), 72.0);
    let body = vec![arch(
        emblem,
        title.clone(),
        words.game_and_mode(game.mode, game.rules()),
        parts,
        &layout,
    )];
    // Home has the gold, so that an Enter meant for the cards starts nothing.
    let home = button_face(ControlStyle::Primary, Symbol::Home, words.get("home-title"));
    let again = SwitchRequest::Deal(game.variant(), ModeChoice::TimeAttack);
    let footer = vec![
        words.opening(Screen::Home, ControlStyle::Primary, home),
        words.switch_button(ControlStyle::Plain, "attack-again", again),
    ];
    Page { style: PageStyle::Ending, title, width: 620.0, body, footer }
}
