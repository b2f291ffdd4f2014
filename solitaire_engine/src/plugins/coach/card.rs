//! The card on which the coach speaks. It lies where it hides least.

use bevy::prelude::*;
use solitaire_core::{PileType, Position};

use crate::{
    common::words::Words,
    contract::{
        Action, ActionEvent, AnnounceEvent, CardRun, Frame, HintResource, MarkedMoves, ScreenEvent,
        ShownTableResource, StateChangedEvent,
    },
    kit::{
        art::{COACH_ASPECT, Picture, Symbol},
        layout::{Layout, LayoutResource},
        placement::Placement,
        text::Strings,
        theme::{BorderPaint, Colour},
        ui::{
            AccessLabel, AccessRole, ControlAction, ControlStyle, Element, button_face, clickable,
            column, picture, row, sheet, strong, styled, tool_face, wrapping,
        },
    },
};

/// The card's size in the interface's units, with a title, one line and its buttons.
const USUAL_SIZE: Vec2 = Vec2::new(550.0, 126.0);
const LINE_HEIGHT: f32 = 20.0;
/// About how many letters fit on a line.
const LINE_LENGTH: usize = 56;
const PORTRAIT_WIDTH: f32 = 84.0;
/// The least room between the card and the window's edge.
const MARGIN: f32 = 12.0;
/// How many places across the window are tried.
const PLACES_ACROSS: u8 = 13;
/// Hiding a card that the coach speaks of is this many times worse than hiding another.
const MARKED_WEIGHT: f32 = 100.0;

pub fn plugin(app: &mut App) {
    let is_outdated = resource_changed::<CoachCard>.or_eager(resource_changed::<LayoutResource>);
    app.init_resource::<CoachCard>()
        .init_resource::<HintResource>()
        .add_observer(say)
        .add_observer(close)
        .add_observer(
            |change: On<StateChangedEvent>, mut card: ResMut<CoachCard>, mut commands: Commands| {
                match card.0.as_ref().is_some_and(|speech| speech.outlasts_moves)
                    && !change.is_another_game()
                {
                    // It may have to make way for the cards.
                    true => card.set_changed(),
                    false => commands.trigger(CloseCard),
                }
            },
        )
        .add_observer(|event: On<ScreenEvent>, mut commands: Commands| {
            if matches!(*event, ScreenEvent::Open(_)) {
                commands.trigger(CloseCard);
            }
        })
        .add_systems(Update, build.in_set(Frame::Place).run_if(is_outdated));
}

/// Show this on the card, until the table changes or a screen opens.
#[derive(Event, Clone, Default)]
pub struct Say {
    pub title: String,
    pub lines: Vec<String>,
    /// A last line, which stands out.
    pub warning: Option<String>,
    pub buttons: Vec<CardButton>,
    /// The moves to mark on the table meanwhile.
    pub marked: Option<MarkedMoves>,
    /// Whether it stays while the player plays on.
    pub outlasts_moves: bool,
}

#[derive(Clone)]
pub struct CardButton {
    pub symbol: Symbol,
    pub label: String,
    pub action: ControlAction,
    /// The action whose key does the same.
    pub key: Option<Action>,
}

impl CardButton {
    /// A button that does what the key of `action` does.
    pub fn for_key(id: &str, action: Action, strings: &Strings) -> Self {
        let label = strings.get(id);
        Self {
            symbol: action.symbol(),
            label,
            action: ControlAction::send(ActionEvent(action)),
            key: Some(action),
        }
    }
}

#[derive(Event, Clone)]
pub struct CloseCard;

/// What the card says now.
#[derive(Resource, Default)]
struct CoachCard(Option<Say>);

#[derive(Component)]
struct CardRoot;

fn say(
    speech: On<Say>,
    mut card: ResMut<CoachCard>,
    mut hint: ResMut<HintResource>,
    strings: Res<Strings>,
    mut commands: Commands,
) {
    let sentences = [&speech.title].into_iter().chain(&speech.lines).chain(&speech.warning);
    let words = sentences.map(String::as_str).collect::<Vec<_>>().join(" ");
    debug!(target: "coach", "{words}");
    commands.trigger(AnnounceEvent(strings.with("coach-says", [("words", words.into())])));
    hint.0 = speech.marked.clone();
    card.0 = Some(speech.clone());
}

fn close(_: On<CloseCard>, mut card: ResMut<CoachCard>, mut hint: ResMut<HintResource>) {
    if card.0.is_some() {
        card.0 = None;
        hint.0 = None;
    }
}

fn build(
    card: Res<CoachCard>,
    old: Query<Entity, With<CardRoot>>,
    table: Res<ShownTableResource>,
    layout: Res<LayoutResource>,
    words: Words,
    mut last_place: Local<Option<Vec2>>,
    mut commands: Commands,
) {
    old.iter().for_each(|root| commands.entity(root).despawn());
    let Some(speech) = &card.0 else { return };
    let area = least_hiding_area(speech, &table, &layout, *last_place);
    *last_place = Some(area.center());
    let is_low = area.max.y > layout.window.y - 2.0 * MARGIN * layout.ui_scale;
    let unit = layout.ui_scale;
    commands.queue(element(speech, !is_narrow(&layout), &words).style(move |node| {
        node.position_type = PositionType::Absolute;
        (node.left, node.width) = (px((area.min.x / unit).round()), px(area.width() / unit));
        // It grows away from its edge, however its text wraps.
        if is_low { node.bottom = px(MARGIN) } else { node.top = px((area.min.y / unit).round()) }
    }));
}

/// Whether the window is too narrow for the whole card, as it is with a large interface.
fn is_narrow(layout: &Layout) -> bool {
    layout.interface_width() < USUAL_SIZE.x + 2.0 * MARGIN
}

fn element(speech: &Say, has_portrait: bool, words: &Words) -> Element {
    let lines = speech.lines.iter().map(|line| styled(line, 15.0, 400, Colour::Muted));
    let warning = speech.warning.iter().map(|line| strong(line, Colour::Bad));
    let title =
        styled(&speech.title, 17.0, 600, Colour::Text).style(|node| node.margin.right = px(28));
    let sentences = column(2.0, [title]).holding(lines.chain(warning)).with(AccessRole::Phrase);
    let buttons = speech.buttons.iter().map(|button| {
        let face = button_face(ControlStyle::Plain, button.symbol, button.label.clone());
        let chord = button.key.and_then(|action| words.keymap.first_chord(action));
        words.keyed(chord, clickable(ControlStyle::Plain, button.action.clone(), face))
    });
    let buttons = (!speech.buttons.is_empty()).then(|| wrapping(8.0, buttons));
    let cross = tool_face(Symbol::Close, words.get("close"), false, Colour::Muted);
    let cross =
        clickable(ControlStyle::Bare, ControlAction::send(CloseCard), cross).style(|node| {
            (node.position_type, node.top, node.right) = (PositionType::Absolute, px(2), px(2))
        });
    let portrait = picture(Picture::Coach, Vec2::new(1.0, COACH_ASPECT) * PORTRAIT_WIDTH)
        .style(|node| node.align_self = AlignSelf::Start);
    let card = row(14.0, has_portrait.then_some(portrait))
        .holding([column(10.0, [sentences]).holding(buttons).grow(), cross]);
    sheet(card)
        .with((CardRoot, AccessRole::Banner, AccessLabel::name(words.get("coach-name"))))
        .with((BorderPaint(Colour::Gold), GlobalZIndex(3)))
        .style(|node| (node.padding, node.border) = (UiRect::all(px(12)), UiRect::all(px(2))))
}

/// Tries places along the foot of the window and under the bar. Of those that hide equally little,
/// it takes the nearest to `last_place`, so that the buttons stay under the pointer.
fn least_hiding_area(
    speech: &Say,
    table: &ShownTableResource,
    layout: &Layout,
    last_place: Option<Vec2>,
) -> Rect {
    let margin = MARGIN * layout.ui_scale;
    let paragraphs = speech.lines.iter().chain(&speech.warning);
    let lines = paragraphs.map(|text| text.chars().count().div_ceil(LINE_LENGTH));
    let more_lines = lines.sum::<usize>().saturating_sub(1);
    let size = (USUAL_SIZE + Vec2::Y * LINE_HEIGHT * more_lines as f32) * layout.ui_scale;
    let size = size.with_x(size.x.min(layout.window.x - 2.0 * margin));
    let room = layout.window - size - margin;
    // A card as wide as the window would hide every rank from under the bar.
    let under_the_bar = (!is_narrow(layout)).then_some(layout.bar_height() + margin);
    let areas = [room.y].into_iter().chain(under_the_bar).flat_map(|top| {
        (0..PLACES_ACROSS).map(move |step| {
            let left = margin.lerp(room.x, f32::from(step) / f32::from(PLACES_ACROSS - 1));
            Rect::from_corners(Vec2::new(left, top), Vec2::new(left, top) + size)
        })
    });

    let cards = weighted_cards(speech, table, layout);
    let preferred = last_place.unwrap_or(Vec2::new(layout.window.x / 2.0, layout.window.y));
    let cost = |area: &Rect| {
        let hidden = |&(cards, weight): &(Rect, f32)| {
            area.intersect(cards).size().element_product() * weight
        };
        cards.iter().map(hidden).sum::<f32>()
            + area.center().distance(preferred) * layout.card.x / 4.0
    };
    areas.min_by(|a, b| cost(a).total_cmp(&cost(b))).unwrap_or_default()
}

/// What each pile covers and, weighing more, the cards and places that the marked moves use.
fn weighted_cards(speech: &Say, table: &ShownTableResource, layout: &Layout) -> Vec<(Rect, f32)> {
    let placement = Placement { view: &table.view, layout };
    let piles = table.view.piles.iter().map(|pile| (placement.pile(pile.place.pile), 1.0));
    let mut cards: Vec<(Rect, f32)> = piles.collect();
    let mut board = table.board().clone();
    for &mv in speech.marked.iter().flat_map(|marked| &marked.moves) {
        let Ok((from, to, count)) = board.resolve(mv) else { break };
        let count = if from == PileType::Stock { 1 } else { count };
        let runs = [CardRun { pile: from, count }, CardRun { pile: to, count: 1 }];
        cards.extend(runs.map(|run| (placement.run(run), MARKED_WEIGHT)));
        board.play(mv).ok();
    }
    cards
}
