//! The card on which the coach speaks.

use bevy::prelude::*;

use super::{
    card_place::{MARGIN, PORTRAIT_WIDTH, has_portrait, least_hiding_area},
    say::Say,
};
use crate::{
    common::words::Words,
    contract::{
        AccuracyResource, AnnounceEvent, CloseCoachCardEvent, CoachSpeaksResource, HintResource,
        ScreenEvent, ScreenStack, ShownTableResource, StateChangedEvent,
    },
    kit::{
        art::{COACH_ASPECT, Picture, Symbol},
        layout::LayoutResource,
        text::Strings,
        theme::{BorderPaint, Colour},
        ui::{
            AccessLabel, AccessRole, AddWidget, ControlAction, ControlStyle, Element, OverCards,
            clickable, column, picture, row, sheet, styled, tool_face, wrapping,
        },
    },
};

pub fn plugin(app: &mut App) {
    app.init_resource::<CoachCard>()
        .init_resource::<HintResource>()
        .init_resource::<CoachSpeaksResource>()
        .add_observer(say)
        .add_observer(close)
        .add_observer(
            |change: On<StateChangedEvent>, mut card: ResMut<CoachCard>, mut commands: Commands| {
                match card.0.as_ref().is_some_and(|speech| speech.outlasts_moves)
                    && !change.is_another_game()
                {
                    // It may have to make way for the cards.
                    true => card.set_changed(),
                    false => commands.trigger(CloseCoachCardEvent),
                }
            },
        )
        .add_observer(|event: On<ScreenEvent>, card: Res<CoachCard>, mut commands: Commands| {
            let stays = card.0.as_ref().is_some_and(|speech| speech.outlasts_moves);
            if matches!(*event, ScreenEvent::Open(_)) && !stays {
                commands.trigger(CloseCoachCardEvent);
            }
        })
        .add_widget(card);
}

/// What the card says now.
#[derive(Resource, Default)]
struct CoachCard(Option<Say>);

fn say(
    speech: On<Say>,
    mut card: ResMut<CoachCard>,
    mut hint: ResMut<HintResource>,
    mut speaks: ResMut<CoachSpeaksResource>,
    strings: Res<Strings>,
    mut commands: Commands,
) {
    let sentences = [&speech.title]
        .into_iter()
        .chain(&speech.lines)
        .chain(&speech.only_spoken)
        .chain(&speech.warning);
    let words = sentences.map(String::as_str).collect::<Vec<_>>().join(" ");
    debug!(target: "coach", "{words}");
    commands.trigger(AnnounceEvent(strings.with("coach-says", [("words", words.into())])));
    (hint.0, speaks.0) = (speech.marked.clone(), !speech.outlasts_moves);
    card.0 = Some(speech.clone());
}

fn close(
    _: On<CloseCoachCardEvent>,
    mut card: ResMut<CoachCard>,
    mut hint: ResMut<HintResource>,
    mut speaks: ResMut<CoachSpeaksResource>,
) {
    if card.0.is_some() {
        (card.0, hint.0, speaks.0) = (None, None, false);
    }
}

fn card(
    card: Res<CoachCard>,
    accuracy: Option<Res<AccuracyResource>>,
    table: Res<ShownTableResource>,
    layout: Res<LayoutResource>,
    screens: Res<ScreenStack>,
    words: Words,
    mut last_place: Local<Option<Vec2>>,
) -> Option<Element> {
    let speech = &mut card.0.clone().filter(|_| screens.top().is_none())?;
    if let Some(accuracy) = accuracy.filter(|_| speech.shows_accuracy) {
        let share = accuracy.0.map_or_else(|| "…".into(), |it| words.percent(it));
        speech.lines.push(words.with("stuck-accuracy", [("share", share.into())]));
    }
    let area = least_hiding_area(speech, &table, &layout, *last_place);
    *last_place = Some(area.center());
    let is_low = area.max.y > layout.window.y - 2.0 * MARGIN * layout.ui_scale;
    let unit = layout.ui_scale;
    let margin = ((layout.window.y - area.max.y) / unit).round();
    let content = match layout.is_low() {
        true => strip(speech, &words),
        false => with_words(speech, has_portrait(area.width() / unit), &words),
    };
    let card = content
        .with((OverCards, AccessRole::Banner, AccessLabel::name(words.get("coach-name"))))
        .with((BorderPaint(Colour::Gold), GlobalZIndex(3)));
    Some(card.style(move |node| {
        node.position_type = PositionType::Absolute;
        (node.left, node.width) = (px((area.min.x / unit).round()), px(area.width() / unit));
        // It grows away from its edge, however its text wraps.
        if is_low { node.bottom = px(margin) } else { node.top = px((area.min.y / unit).round()) }
    }))
}

fn with_words(speech: &Say, has_portrait: bool, words: &Words) -> Element {
    let sentences = sentences(speech, [17.0, 15.0], 28.0);
    // A button that is alone lies away from the first of two, where a double click would find it.
    let justify =
        if speech.buttons.len() == 1 { JustifyContent::End } else { JustifyContent::Start };
    let buttons = wrapping(8.0, buttons(speech, true, words))
        .style(move |node| node.justify_content = justify);
    let buttons = (!speech.buttons.is_empty()).then_some(buttons);
    let cross = cross(words).style(|node| {
        (node.position_type, node.top, node.right) = (PositionType::Absolute, px(2), px(2))
    });
    let portrait = picture(Picture::Coach, Vec2::new(1.0, COACH_ASPECT) * PORTRAIT_WIDTH)
        .style(|node| node.align_self = AlignSelf::Start);
    let card = row(14.0, has_portrait.then_some(portrait))
        .holding([column(10.0, [sentences]).holding(buttons).grow(), cross]);
    sheet(card)
        .style(|node| (node.padding, node.border) = (UiRect::all(px(12)), UiRect::all(px(2))))
}

/// The least that says it all: small text, and buttons with no words.
fn strip(speech: &Say, words: &Words) -> Element {
    let parts = row(4.0, [sentences(speech, [13.0, 12.0], 0.0).grow()]);
    sheet(parts.holding(buttons(speech, false, words)).holding([cross(words)]))
        .style(|node| node.padding = UiRect::new(px(10), px(2), px(4), px(4)))
}

/// The title and the lines in these two sizes, with a `margin` to the right of the title.
fn sentences(speech: &Say, [large, small]: [f32; 2], margin: f32) -> Element {
    let lines = speech.lines.iter().map(|line| styled(line, small, 400, Colour::Muted));
    let warning = speech.warning.iter().map(|line| styled(line, small, 600, Colour::Bad));
    let title = styled(&speech.title, large, 600, Colour::Text)
        .style(move |node| node.margin.right = px(margin));
    column(2.0, [title]).holding(lines.chain(warning)).with(AccessRole::Phrase)
}

fn buttons(speech: &Say, has_words: bool, words: &Words) -> Vec<Element> {
    let buttons = speech.buttons.iter().map(|button| {
        let face =
            tool_face(button.symbol, button.label.clone(), has_words, button.look.text_colour());
        let chord = button.key.and_then(|action| words.keymap.first_chord(action));
        words.keyed(chord, clickable(button.look, button.action.clone(), face))
    });
    buttons.collect()
}

fn cross(words: &Words) -> Element {
    let face = tool_face(Symbol::Close, words.get("close"), false, Colour::Muted);
    clickable(ControlStyle::Bare, ControlAction::send(CloseCoachCardEvent), face)
}
