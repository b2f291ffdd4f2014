//! The choice of a game to play as zen, or as time attack.

use bevy::prelude::*;
use solitaire_core::{GameMode, ModeKind, Variant, session::ModeChoice};

use crate::{
    common::{
        waiting::{game_row, new_button, play_button, start_style},
        words::Words,
    },
    contract::{GameStateResource, Screen, ScreenBehaviour, SettingsResource, StatsResource},
    kit::{
        art::{Picture, Subject},
        text::message_id,
        ui::{AddScreen, Page, PageStyle, note, picture_of_width, text},
    },
};

pub fn plugin(app: &mut App) {
    app.add_screen(Screen::Zen, ScreenBehaviour::PAUSING, zen).add_screen(
        Screen::TimeAttack,
        ScreenBehaviour::PAUSING,
        time_attack,
    );
}

fn zen(table: Res<GameStateResource>, settings: Res<SettingsResource>, words: Words) -> Page {
    let about = |variant| words.mode(GameMode::Zen, settings.options_for(variant).dealt_rules());
    page((ModeKind::Zen, ModeChoice::Zen, Subject::Zen), about, &table, &words)
}

fn time_attack(table: Res<GameStateResource>, stats: Res<StatsResource>, words: Words) -> Page {
    let about = |variant| match stats.modes.best_run(variant) {
        0 => words.get("attack-no-best"),
        wins => words.with("attack-best", [("count", wins.into())]),
    };
    page((ModeKind::TimeAttack, ModeChoice::TimeAttack, Subject::TimeAttack), about, &table, &words)
}

fn page(
    (mode, choice, subject): (ModeKind, ModeChoice, Subject),
    about: impl Fn(Variant) -> String,
    table: &GameStateResource,
    words: &Words,
) -> Page {
    let id = message_id("mode", mode);
    let session = table.session();
    let games = table.games_at_hand().filter(|&variant| mode.is_open_to(variant)).map(|variant| {
        let play = play_button(
            start_style(variant == session.table().variant()),
            variant,
            choice,
            session,
            words,
        );
        let buttons = [play.grow()].into_iter().chain(new_button(variant, choice, session, words));
        game_row(variant, note(about(variant)), buttons, words)
    });
    let body = words.explanation(&id).map(text).into_iter().chain(games).collect();
    let style = PageStyle::Sheet(picture_of_width(Picture::Niche(subject), 52.0));
    Page { style, title: words.get(&id), width: 580.0, body, footer: vec![] }
}
