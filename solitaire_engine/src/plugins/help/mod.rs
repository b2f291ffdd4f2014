//! Each game's rules in pictures, and the keys.

mod keys;
mod rules;

use bevy::prelude::*;
use solitaire_core::Variant;

use crate::{
    common::{game_tabs::game_tabs, words::Words},
    contract::{
        GameStateResource, GuideRequestEvent, Screen, ScreenBehaviour, ScreenEvent,
        SettingsResource,
    },
    kit::{
        art::{Picture, Symbol},
        ui::{
            AddScreen, ControlAction, ControlStyle, Page, PageStyle, column, grid,
            picture_of_width, plaque, row, section, sheet, text, wrapping,
        },
    },
};

/// Offers the help screen.
#[derive(Default)]
pub struct HelpPlugin;

impl Plugin for HelpPlugin {
    fn build(&self, app: &mut App) {
        app.init_resource::<Chosen>()
            .add_screen(Screen::Help, ScreenBehaviour::PAUSING, page)
            .add_observer(|pick: On<Choose>, mut chosen: ResMut<Chosen>| chosen.0 = Some(pick.0))
            .add_observer(|event: On<ScreenEvent>, mut chosen: ResMut<Chosen>| {
                chosen.0.take_if(|_| matches!(*event, ScreenEvent::Open(_)));
            });
    }
}

#[derive(Event, Clone)]
struct Choose(Variant);

/// The game whose rules show, if not the one on the table.
#[derive(Resource, Default)]
struct Chosen(Option<Variant>);

fn page(
    chosen: Res<Chosen>,
    table: Res<GameStateResource>,
    settings: Res<SettingsResource>,
    words: Words,
) -> Page {
    let variant = chosen.0.unwrap_or(table.game().variant());
    let guide = words.leaving_button(
        ControlStyle::Primary,
        "guide-start",
        Symbol::Play,
        ControlAction::send(GuideRequestEvent(variant)),
    );
    let coach =
        row(12.0, [picture_of_width(Picture::Coach, 52.0), text(words.get("guide-offer")).grow()]);
    let paragraphs = |ids: &[&str]| ids.iter().map(|id| text(words.get(id))).collect::<Vec<_>>();
    let pointing =
        [words.named("help-click", settings.click), words.named("help-pointer", variant)].join(" ");
    let scoring: &[&str] = match variant {
        Variant::Klondike => &["help-standard", "help-vegas"],
        Variant::FreeCell => &["help-no-score"],
        Variant::Spider => &["help-spider-score"],
    };
    let more = [
        section(&words.get("help-mouse"), [text(pointing)]),
        section(&words.get("settings-coach"), paragraphs(&["help-coach"])),
        section(&words.get("rule-scoring"), paragraphs(scoring)),
        section(&words.get("help-keys"), keys::parts(variant, &words)),
    ];
    let body = vec![
        game_tabs(variant, |variant| ControlAction::send(Choose(variant)), &words),
        plaque(wrapping(12.0, [coach.at_least(240.0), guide]))
            .style(|node| node.padding = UiRect::axes(px(12), px(8))),
        sheet(grid(330.0, 16.0, rules::illustrated(variant, &settings, &words))),
        sheet(column(16.0, more)),
    ];
    Page {
        style: PageStyle::Full(vec![]),
        title: words.get("help-title"),
        width: 920.0,
        body,
        footer: vec![],
    }
}
