//! Each game's rules in pictures, and the keys.

mod keys;
mod paragraphs;
mod rules;

use bevy::prelude::*;
use solitaire_core::{FoundationRule, Variant};

use crate::{
    common::{game_tabs::game_tabs, words::Words},
    contract::{
        GameStateResource, GuideRequestEvent, HelpRequestEvent, PuzzleResource, Screen,
        ScreenBehaviour, ScreenEvent, ScreenStack, SettingsResource,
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
            })
            .add_observer(|request: On<HelpRequestEvent>, mut commands: Commands| {
                commands.trigger(ScreenEvent::Open(Screen::Help));
                commands.trigger(Choose(request.0));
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
    screens: Res<ScreenStack>,
    puzzle: Option<Res<PuzzleResource>>,
    settings: Res<SettingsResource>,
    words: Words,
) -> Page {
    let puzzle = puzzle.filter(|_| screens.contains(Screen::Puzzle));
    let of_puzzle = puzzle.and_then(|it| Some(it.state.as_ref()?.board().rules().variant()));
    let variant = chosen.0.or(of_puzzle).unwrap_or(table.game().variant());
    let guide = words.leaving_button(
        ControlStyle::Primary,
        "guide-start",
        Symbol::Play,
        ControlAction::send(GuideRequestEvent(variant)),
    );
    let coach =
        row(12.0, [picture_of_width(Picture::Coach, 52.0), text(words.get("guide-offer")).grow()]);
    let pointer = words.get(&paragraphs::id_for("help-pointer", variant, &words));
    // A pair always takes two clicks, whatever the settings say of one.
    let pairs = variant.description().foundations == Some(FoundationRule::Pairs);
    let click = (!pairs).then(|| words.named("help-click", settings.click));
    let pointing = click.into_iter().chain([pointer]).collect::<Vec<_>>().join(" ");
    let scoring = paragraphs::scoring(variant, &words).into_iter().map(text);
    let more = [
        section(&words.get("help-mouse"), [text(pointing)]),
        section(&words.get("settings-coach"), [text(words.get("help-coach"))]),
        section(&words.get("rule-scoring"), scoring),
        section(&words.get("help-keys"), keys::parts(variant, &words)),
    ];
    let guide = variant.is_headliner().then(|| {
        plaque(wrapping(12.0, [coach.at_least(240.0), guide]))
            .style(|node| node.padding = UiRect::axes(px(12), px(8)))
    });
    let pick = |variant| ControlAction::send(Choose(variant));
    // The rules of the game in play can differ from those of the next deal.
    let rules = match table.game().rules() {
        in_play if in_play.variant() == variant => in_play,
        _ => settings.options_for(variant).dealt_rules(),
    };
    let body =
        [game_tabs(variant, [table.game().variant()], pick, &words)].into_iter().chain(guide);
    let rules = sheet(grid(330.0, 16.0, rules::illustrated(rules, &settings, &words)));
    let body = body.chain([rules, sheet(column(16.0, more))]).collect();
    Page {
        style: PageStyle::Full(vec![]),
        title: words.get("help-title"),
        width: 920.0,
        body,
        footer: vec![],
    }
}
