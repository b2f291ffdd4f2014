//! The headline games, each under its arch, with its options and the way into it.

use bevy::prelude::*;
use solitaire_core::{
    Difficulty, ModeKind, Variant,
    session::{ModeChoice, Session, SwitchRequest},
};
use solitaire_data::Settings;

use crate::{
    common::{
        game_arches::Arches,
        game_words::joined,
        rule_choices::rule_choices,
        waiting::{play_button, start_style},
        words::Words,
    },
    contract::{
        ConfirmSwitchRequestEvent, DealNumberRequestEvent, GameStateResource, Screen,
        ScreenBehaviour, ScreenEvent, SettingsResource,
    },
    kit::{
        art::{Picture, Symbol},
        theme::Colour,
        ui::{
            AccessLabel, AddScreen, ControlAction, ControlStyle, Element, Page, PageStyle, button,
            column, control, note, picture_of_width, row, styled, symbol,
        },
    },
};

pub fn plugin(app: &mut App) {
    app.init_resource::<OptionsOf>()
        .add_screen(Screen::GameOptions, ScreenBehaviour::PAUSING, options_page)
        .add_observer(|of: On<ShowOptions>, mut shown: ResMut<OptionsOf>| shown.0 = of.0);
}

#[derive(Event, Clone)]
struct ShowOptions(Variant);

/// The game whose options show.
#[derive(Resource, Default)]
struct OptionsOf(Variant);

pub fn arch(
    variant: Variant,
    arches: Arches,
    table: &GameStateResource,
    settings: &Settings,
    words: &Words,
) -> Element {
    let is_last = variant == table.game().variant() && !resumes_another_mode(table.session());
    let game = (variant, ModeChoice::Classic);
    let play = play_button(start_style(is_last), game, arches.is_roomy(), table, words);
    arches.game(variant, options_line(variant, arches.is_roomy(), settings, words), play, words)
}

/// Whether the game on the table goes on, and no arch leads to it.
pub fn resumes_another_mode(session: &Session) -> bool {
    let game = session.table();
    game.is_playable() && !(game.mode.kind() == ModeKind::Classic && game.variant().is_headliner())
}

/// The options of the next deal in a few words, which open to be changed.
fn options_line(variant: Variant, has_room: bool, settings: &Settings, words: &Words) -> Element {
    let chosen = settings.options_for(variant);
    let grade = chosen.difficulty.filter(|_| Difficulty::applies_to(chosen.rules));
    let line = joined([
        words.options(chosen.dealt_rules()),
        grade.map(|it| words.named("difficulty", it)),
    ]);
    let line = if line.is_empty() { words.get("home-any-difficulty") } else { line };
    let label = styled(&line, if has_room { 14.0 } else { 12.0 }, 400, Colour::Text)
        .with(TextLayout::justify(Justify::Center));
    let face = row(4.0, [label, symbol(Symbol::Choose, 14.0, Colour::Text)]).centred();
    let open =
        ControlAction::send(ShowOptions(variant)).and(ScreenEvent::Open(Screen::GameOptions));
    let name = words.with("options-of", [("game", words.variant(variant).into())]);
    control(ControlStyle::Chip, open, face)
        .with(AccessLabel { name, description: Some(line) })
        .style(|node| {
            (node.min_height, node.align_self) =
                (px(if has_room { 28 } else { 26 }), AlignSelf::Center);
            (node.max_width, node.margin.bottom) = (percent(100), px(3));
            node.padding = UiRect::horizontal(px(if has_room { 14 } else { 8 }));
            node.border_radius = BorderRadius::all(px(14));
        })
}

fn options_page(
    of: Res<OptionsOf>,
    table: Res<GameStateResource>,
    settings: Res<SettingsResource>,
    words: Words,
) -> Page {
    let variant = of.0;
    let waiting = table.session().under_way_in(variant, ModeChoice::Classic);
    let waiting = waiting.map(|game| {
        note(words.with("options-waiting", [("game", words.mode(game.mode, game.rules()).into())]))
    });
    let by_number = ControlAction::send(DealNumberRequestEvent(variant));
    let deal = ConfirmSwitchRequestEvent(SwitchRequest::Deal(variant, ModeChoice::Classic));
    Page {
        style: PageStyle::Sheet(picture_of_width(Picture::SmallNiche(variant), 56.0)),
        title: words.variant(variant),
        width: 580.0,
        body: vec![column(8.0, rule_choices(variant, &settings, &words)).holding(waiting)],
        footer: vec![
            button(ControlStyle::Plain, Symbol::Number, words.get("by-number"), by_number),
            button(
                ControlStyle::Primary,
                Symbol::New,
                words.get("new-deal"),
                ControlAction::send(deal),
            ),
        ],
    }
}
