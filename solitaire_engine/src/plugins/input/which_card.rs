//! The question asked when a typed move could mean more than one card.

use std::{collections::BTreeSet, time::Duration};

use bevy::prelude::*;

use crate::{
    common::words::Words,
    contract::{
        Chord, Frame, MoveRequestEvent, Screen, ScreenBehaviour, ScreenEvent, ScreenKeyEvent,
        ScreenStack, SettingsResource, ShownTableResource, Waker,
    },
    kit::{
        art::Symbol,
        ui::{
            AccessLabel, AddScreen, ControlAction, ControlStyle, Page, PageStyle, card_face,
            column, control, keycap, wrapping,
        },
    },
};

/// How long a typed 1 waits for the second digit of a longer count.
const FOR_A_SECOND_DIGIT: Duration = Duration::from_millis(900);

pub fn plugin(app: &mut App) {
    app.init_resource::<Question>()
        .init_resource::<FirstDigit>()
        .add_screen(Screen::WhichCard, ScreenBehaviour::OVER_THE_TABLE, page)
        .add_observer(type_a_count)
        .add_observer(|_: On<ScreenEvent>, mut first: ResMut<FirstDigit>| first.0 = None)
        .add_systems(Update, take_the_lone_digit.in_set(Frame::React));
}

/// The moves to choose from.
#[derive(Resource, Default)]
pub struct Question(pub Vec<MoveRequestEvent>);

/// A digit that may be the first of two, and until when.
#[derive(Resource, Default)]
struct FirstDigit(Option<(usize, Duration)>);

impl Question {
    fn is_about_count(&self) -> bool {
        self.0.iter().any(|request| request.count > 1)
    }

    fn answer(&self, count: usize) -> Option<ControlAction> {
        let &request = self.0.iter().find(|request| request.count == count)?;
        Some(ControlAction::send(ScreenEvent::Back).and(request))
    }
}

fn type_a_count(
    key: On<ScreenKeyEvent>,
    question: Res<Question>,
    screens: Res<ScreenStack>,
    mut first: ResMut<FirstDigit>,
    time: Res<Time<Real>>,
    mut commands: Commands,
) {
    let is_asked = screens.top() == Some(Screen::WhichCard) && question.is_about_count();
    let digit = (0..10)
        .find(|digit| Chord::parse(&digit.to_string()).is_some_and(|it| it.matches(&key.chord)));
    let Some(digit) = digit.filter(|_| is_asked && !key.repeat) else { return };
    let count = first.0.take().map_or(digit, |(first, _)| 10 * first + digit);
    if count > 0 && question.0.iter().any(|request| request.count / 10 == count) {
        first.0 = Some((count, time.elapsed() + FOR_A_SECOND_DIGIT));
    } else if let Some(answer) = question.answer(count) {
        commands.queue(answer);
    }
}

fn take_the_lone_digit(
    question: Res<Question>,
    mut first: ResMut<FirstDigit>,
    time: Res<Time<Real>>,
    waker: Res<Waker>,
    mut commands: Commands,
) {
    let Some((count, until)) = first.0 else { return };
    if let Some(left) = until.checked_sub(time.elapsed()) {
        return waker.wake_in(left);
    }
    first.0 = None;
    question.answer(count).into_iter().for_each(|answer| commands.queue(answer));
}

fn page(
    question: Res<Question>,
    game: Res<ShownTableResource>,
    settings: Res<SettingsResource>,
    words: Words,
) -> Page {
    let is_about_count = question.is_about_count();
    let width = if question.0.len() > 4 { 60.0 } else { 90.0 };
    let card =
        |it: &MoveRequestEvent| game.board().pile(it.from).iter().nth_back(it.count - 1).copied();
    let suits: BTreeSet<_> = question.0.iter().filter_map(card).map(|card| card.suit()).collect();
    let options = (1..).zip(&question.0).filter_map(|(number, &request): (usize, _)| {
        let card = card(&request)?;
        let face = card_face(card, settings.deck, width);
        let option = column(6.0, [face]).style(|node| {
            node.padding = UiRect::all(px(10));
            node.align_items = AlignItems::Center;
        });
        let option = control(
            ControlStyle::Plain,
            ControlAction::send(ScreenEvent::Back).and(request),
            option,
        );
        let option = option.with(AccessLabel::name(words.card(card)));

        let key = match request.from {
            _ if is_about_count => request.count.to_string(),
            from if from.is_cell() => (from.index() + 1).to_string(),
            _ if suits.len() == question.0.len() => card.suit().letter().into(),
            _ => number.to_string(),
        };
        let chord = key.parse().ok().filter(|_| !is_about_count).map(Chord::letter);
        Some(words.keyed(chord, option.holding([keycap(key)])))
    });
    let options = wrapping(8.0, options).centred();
    Page {
        style: PageStyle::sheet(Symbol::Help),
        title: words.get(if is_about_count { "which-count-title" } else { "which-card-title" }),
        width: 540.0,
        body: vec![options],
        footer: vec![],
    }
}
