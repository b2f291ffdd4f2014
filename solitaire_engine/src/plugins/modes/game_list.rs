//! The choice of a game to play as zen, or as time attack.

use bevy::prelude::*;
use solitaire_core::{GameMode, ModeKind, Variant, session::ModeChoice};

use crate::{
    common::{
        game_arches::Arches,
        waiting::{game_row, new_button, play_button, start_style},
        words::Words,
    },
    contract::{GameStateResource, Screen, ScreenBehaviour, SettingsResource, StatsResource},
    kit::{
        art::{Picture, Subject},
        layout::{Layout, LayoutResource},
        text::message_id,
        theme::Colour,
        ui::{
            AccessRole, AddScreen, Page, PageStyle, column, note, picture_of_width, plaque, row,
            sheet, styled, text,
        },
    },
};

/// The height of all that the screen has besides the arches' pictures.
const OTHER_HEIGHT: f32 = 380.0;

pub fn plugin(app: &mut App) {
    app.add_screen(Screen::Zen, ScreenBehaviour::PAUSING, zen).add_screen(
        Screen::TimeAttack,
        ScreenBehaviour::PAUSING,
        time_attack,
    );
}

fn zen(
    table: Res<GameStateResource>,
    settings: Res<SettingsResource>,
    layout: Res<LayoutResource>,
    words: Words,
) -> Page {
    let about = |variant| {
        let rules = settings.options_for(variant).dealt_rules().in_mode(GameMode::Zen);
        let options = rules.choices().filter(|it| it.key() != solitaire_core::OptionKey::Scoring);
        let first = options.map(|choice| words.choice(choice)).next();
        first.or_else(|| words.explanation(&message_id("variant", variant))).unwrap_or_default()
    };
    page((ModeKind::Zen, ModeChoice::Zen, Subject::Zen), about, &table, &layout, &words)
}

fn time_attack(
    table: Res<GameStateResource>,
    stats: Res<StatsResource>,
    layout: Res<LayoutResource>,
    words: Words,
) -> Page {
    let about = |variant| match stats.modes.best_run(variant) {
        0 => words.get("attack-no-best"),
        wins => words.with("attack-best", [("count", wins.into())]),
    };
    let mode = (ModeKind::TimeAttack, ModeChoice::TimeAttack, Subject::TimeAttack);
    page(mode, about, &table, &layout, &words)
}

fn page(
    (mode, choice, subject): (ModeKind, ModeChoice, Subject),
    about: impl Fn(Variant) -> String,
    table: &GameStateResource,
    layout: &Layout,
    words: &Words,
) -> Page {
    let (id, arches) = (message_id("mode", mode), Arches::fitting(layout, OTHER_HEIGHT));
    let buttons = |variant| {
        let look = start_style(variant == table.game().variant());
        let play = play_button(look, (variant, choice), arches.is_roomy(), table, words);
        let new = new_button(variant, choice, table.session(), words);
        // A narrow arch has room for only one button in a row.
        match arches.each > 220.0 {
            true => row(6.0, [play.grow()])
                .holding(new)
                .style(|it| it.align_items = AlignItems::Stretch),
            false => column(4.0, new).holding([play]),
        }
    };
    let games = Variant::HEADLINERS.map(|variant| {
        let about = note(about(variant)).with(TextLayout::justify(Justify::Center));
        arches.game(variant, about, buttons(variant), words)
    });
    let other = table.games_at_hand().find(|&it| !it.is_headliner() && mode.is_open_to(it));
    let other = other.map(|it| sheet(game_row(it, note(about(it)), [buttons(it).grow()], words)));

    let (width, size) = if arches.is_roomy() { (112.0, 34.0) } else { (76.0, 24.0) };
    let lead = column(2.0, [styled(words.named("tagline", mode), size, 700, Colour::Gold)])
        .holding(words.explanation(&id).map(text));
    let lead = row(20.0, [picture_of_width(Picture::Niche(subject), width), lead.grow()]);
    let body = [plaque(lead).with(AccessRole::Phrase), arches.lay_out(games)];
    let body = body.into_iter().chain(other).collect();
    Page {
        style: PageStyle::Middle,
        title: words.get(&id),
        width: arches.width(),
        body,
        footer: vec![],
    }
}
