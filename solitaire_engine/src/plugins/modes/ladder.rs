//! The challenge ladder, as a path up a mountain.

use std::iter;

use bevy::prelude::*;
use solitaire_core::{
    GameMode, OptionKey, Rules, Rung, Variant,
    session::{ModeChoice, SwitchRequest},
};

use crate::{
    common::{
        game_tabs::game_tabs, game_words::joined, progress::history_loading_page,
        waiting::play_button, words::Words,
    },
    contract::{
        ConfirmSwitchRequestEvent, GameStateResource, HistoryLoadingResource, Screen,
        ScreenBehaviour, ScreenEvent, StatsResource,
    },
    kit::{
        art::{Metal, Picture, Symbol},
        layout::LayoutResource,
        text::Strings,
        theme::{BackgroundPaint, BorderPaint, Colour},
        ui::{
            AccessLabel, AccessRole, AddScreen, ControlAction, ControlStyle, Element, Focusable,
            Page, PageStyle, SCREEN_MARGIN, button, clickable, column, heading, note, picture,
            picture_of_width, row, sheet, styled, wrapping,
        },
    },
};

/// How many rungs lie on each bend of the path, from the foot of the mountain.
const BENDS: [usize; 7] = [13, 11, 9, 7, 5, 4, 1];
/// The heights of the lowest and the highest bend, as shares of the picture from its top.
const HEIGHTS: (f32, f32) = (0.92, 0.24);
/// From one rung to the next, as a share of the picture's width.
const PITCH: f32 = 0.07;
/// The height of all that the screen has besides the mountain.
const OTHER_HEIGHT: f32 = 262.0;

pub fn plugin(app: &mut App) {
    app.init_resource::<Selected>()
        .add_screen(Screen::Ladder, ScreenBehaviour::PAUSING, page)
        .add_observer(|pick: On<Select>, mut selected: ResMut<Selected>| selected.0 = Some(*pick))
        .add_observer(|event: On<ScreenEvent>, mut selected: ResMut<Selected>| {
            selected.0.take_if(|_| matches!(*event, ScreenEvent::Open(_)));
        });
}

/// Look at this variant's ladder, and at one of its rungs other than the player's own.
#[derive(Event, Clone, Copy)]
struct Select(Variant, Option<Rung>);

#[derive(Resource, Default)]
struct Selected(Option<Select>);

fn page(
    selected: Res<Selected>,
    table: Res<GameStateResource>,
    stats: Res<StatsResource>,
    loading: Res<HistoryLoadingResource>,
    layout: Res<LayoutResource>,
    words: Words,
) -> Page {
    let title = words.get("mode-challenge");
    let by_height = (layout.interface_height() - OTHER_HEIGHT) / Picture::Mountain.aspect();
    let width =
        by_height.clamp(600.0, 1000.0).min(layout.interface_width() - 2.0 * SCREEN_MARGIN).floor();
    if let Some(progress) = loading.0 {
        return history_loading_page(title, width, progress, &words);
    }
    let (session, Select(variant, rung)) =
        (table.session(), selected.0.unwrap_or(Select(table.session().headliner(), None)));
    let (next, current) = (stats.modes.next_rung(variant), stats.modes.current_rung(variant));
    let waiting =
        session.under_way_in(variant, ModeChoice::Challenge(current)).map(|game| game.mode);
    let waiting = waiting
        .and_then(|mode| if let GameMode::Challenge { rung } = mode { Some(rung) } else { None });
    let rung = rung.or(waiting).unwrap_or(current);

    let (choice, mode) = (ModeChoice::Challenge(rung), GameMode::Challenge { rung });
    let play = match waiting.is_none_or(|waiting| waiting == rung) {
        true => play_button(ControlStyle::Primary, (variant, choice), true, &table, &words),
        false => {
            let deal = ControlAction::send(ConfirmSwitchRequestEvent(SwitchRequest::Deal(
                variant, choice,
            )));
            button(ControlStyle::Primary, Symbol::Play, words.get("mode-play"), deal)
        }
    };
    let play =
        play.with(AccessLabel::name(words.rung(rung))).style(|node| node.min_width = px(150));
    let suits =
        Rules::from(variant).in_mode(mode).choice(OptionKey::Suits).map(|it| words.choice(it));
    let is_won = next.is_none_or(|next| rung < next);
    let name = joined([Some(words.rung(rung)), suits, is_won.then(|| words.get("result-won"))]);
    let about = column(0.0, [heading(name)]).holding(words.explanation("mode-challenge").map(note));
    let body = vec![
        game_tabs(variant, [], |variant| ControlAction::send(Select(variant, None)), &words),
        map(variant, rung, next, width, &words),
        sheet(wrapping(12.0, [about.with(AccessRole::Phrase).at_least(200.0), play]))
            .style(|node| node.padding = UiRect::axes(px(14), px(9))),
    ];
    Page { style: PageStyle::Full(vec![]), title, width, body, footer: vec![] }
}

/// The middle of each rung, as shares of the picture.
fn places() -> impl Iterator<Item = Vec2> {
    BENDS.into_iter().enumerate().flat_map(|(bend, count)| {
        let y = HEIGHTS.0.lerp(HEIGHTS.1, bend as f32 / (BENDS.len() - 1) as f32);
        let direction = if bend % 2 == 0 { 1.0 } else { -1.0 };
        (0..count).map(move |at| {
            let along = at as f32 - (count - 1) as f32 / 2.0;
            // Each bend climbs a little.
            Vec2::new(0.5 + direction * PITCH * along, y - 0.0025 * along)
        })
    })
}

fn map(
    variant: Variant,
    selected: Rung,
    next: Option<Rung>,
    width: f32,
    strings: &Strings,
) -> Element {
    let size = Vec2::new(1.0, Picture::Mountain.aspect()) * width;
    let is_reached = |rung: Rung| next.is_none_or(|next| rung <= next);
    let select = |rung: Option<Rung>| {
        ControlAction::send(Select(variant, rung.filter(|&it| is_reached(it)).or(Some(selected))))
    };
    let rungs: Vec<(Rung, Vec2)> =
        iter::zip(Rung::all(), places().map(|place| place * size)).collect();
    let path = rungs.windows(2).map(|pair| {
        let (from, (rung, to)) = (pair[0].1, pair[1]);
        let length = Vec2::new(from.distance(to), 5.0);
        let colour = if is_reached(rung) { Colour::Gold } else { Colour::Muted };
        let turn = UiTransform::from_rotation(Rot2::radians((to - from).to_angle()));
        Element::new((
            Node { width: px(length.x), height: px(length.y), ..default() },
            turn,
            BackgroundPaint(colour),
        ))
        .placed_at(from.midpoint(to) - length / 2.0)
    });
    let side = (0.049 * width).round().max(22.0);
    let steps = rungs.iter().map(|&(rung, place)| {
        let look = if rung == selected { ControlStyle::Chosen } else { ControlStyle::Plaque };
        let is_won = next.is_none_or(|next| rung < next);
        let colour = if is_reached(rung) { look.text_colour() } else { Colour::Muted };
        let number = row(
            0.0,
            [styled(rung.get().to_string(), if side > 34.0 { 15.0 } else { 12.0 }, 600, colour)],
        )
        .centred();
        let crown = is_won.then(|| {
            picture_of_width(Picture::Crown(Metal::Gold), 0.56 * side)
                .placed_at(Vec2::new(0.22 * side - 2.0, -0.34 * side))
        });
        let step = match is_reached(rung) {
            true => clickable(look, select(Some(rung)), number.holding(crown)).with((
                AccessRole::Option(rung == selected),
                AccessLabel::name(strings.rung(rung)),
                BorderPaint(Colour::Gold),
            )),
            false => number.with((
                BackgroundPaint(Colour::Raised),
                BorderPaint(Colour::Muted),
                AccessRole::Decoration,
            )),
        };
        let is_landmark = Some(rung) == next || rung.get() % 10 == 0;
        let side = (if is_landmark { 1.2 } else { 0.86 } * side).round().max(22.0);
        step.placed_at((place - side / 2.0).round()).style(move |node| {
            (node.width, node.height, node.border, node.border_radius) =
                (px(side), px(side), UiRect::all(px(2)), BorderRadius::MAX);
        })
    });
    let below = Rung::try_from(u64::from(selected.get()) - 1).ok();
    let stop = Focusable { enter: None, sideways: Some([select(below), select(selected.next())]) };
    let mountain = picture(Picture::Mountain, size.round())
        .style(|node| node.border_radius = BorderRadius::all(px(14)));
    row(0.0, [mountain]).holding(path).holding(steps).with((
        stop,
        AccessRole::Choice,
        AccessLabel::name(strings.get("stats-rung")),
    ))
}
