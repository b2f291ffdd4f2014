//! The guided deal: the coach points to each of the first moves, and teaches the rule that it uses.

use bevy::prelude::*;
use solitaire_core::{
    Difficulty, GameState, Move, PileType, Position, SharedGame, Variant, VariantPosition,
    VariantRules,
    session::{HelpRequest, ModeChoice, SwitchRequest},
};

use super::card::{CardButton, Say};
use crate::{
    contract::{
        Action, CoachHelpEvent, CoachResource, Frame, GameStateResource, GuideRequestEvent,
        MarkedMoves, ScreenEvent, ScreenStack, SettingsResource, StateChangedEvent,
        SwitchRequestEvent,
    },
    kit::{art::Symbol, text::Strings, ui::ControlAction},
};

/// How many moves the coach points to.
const STEPS: usize = 10;

pub fn plugin(app: &mut App) {
    app.init_resource::<Guide>()
        .add_observer(start)
        .add_observer(follow_the_table)
        .add_observer(|event: On<ScreenEvent>, mut guide: ResMut<Guide>| {
            // A screen closes his card, so he speaks again afterwards.
            if let (ScreenEvent::Open(_), Some(lesson)) = (*event, &mut guide.0) {
                lesson.has_spoken = false;
            }
        })
        .add_systems(Update, speak.in_set(Frame::React));
}

#[derive(Resource, Default)]
struct Guide(Option<Lesson>);

#[derive(Default)]
struct Lesson {
    is_dealt: bool,
    /// How many of the moves that he pointed to have been made.
    steps: usize,
    /// The last of them, its place in the game, and the rule that it teaches.
    pointed_to: Option<(Move, usize, Option<&'static str>)>,
    /// Whether the coach has spoken about the position on the table.
    has_spoken: bool,
    /// The messages of the rules that have been taught.
    taught: Vec<&'static str>,
}

fn start(request: On<GuideRequestEvent>, mut guide: ResMut<Guide>, mut commands: Commands) {
    let rules = VariantRules::from(request.0);
    let Some(deal) = Difficulty::Easy.deals(rules).next() else { return };
    let fresh = SharedGame { deal, game: GameState::new(rules.deal(deal)) };
    guide.0 = Some(Lesson::default());
    commands.trigger(SwitchRequestEvent(SwitchRequest::Practise(Box::new(fresh), 0)));
    commands.trigger(CoachHelpEvent(HelpRequest::Hint));
}

fn follow_the_table(change: On<StateChangedEvent>, mut guide: ResMut<Guide>) {
    let Some(lesson) = &mut guide.0 else { return };
    lesson.has_spoken = false;
    if change.is_another_game() && std::mem::replace(&mut lesson.is_dealt, true) {
        guide.0 = None;
    }
}

fn speak(
    mut guide: ResMut<Guide>,
    coach: Res<CoachResource>,
    table: Res<GameStateResource>,
    screens: Res<ScreenStack>,
    settings: Res<SettingsResource>,
    time: Res<Time<Real>>,
    strings: Res<Strings>,
    mut commands: Commands,
) {
    let Some((lesson, advice)) = guide.0.as_mut().zip(coach.advice) else { return };
    if !lesson.is_dealt
        || screens.top().is_some()
        || std::mem::replace(&mut lesson.has_spoken, true)
    {
        return;
    }
    if let Some((mv, index, rule)) = lesson.pointed_to.take()
        && table.state().moves().get(index) == Some(&mv)
    {
        lesson.steps += 1;
        lesson.taught.extend(rule);
    }
    let Some(hint) = advice.hint.filter(|_| lesson.steps < STEPS) else {
        let farewell = farewell(table.game().variant(), &lesson.taught, &strings);
        guide.0 = None;
        return commands.trigger(farewell);
    };
    let new_rule =
        |mv| rule_used_by(mv, table.board()).filter(|rule| !lesson.taught.contains(rule));
    // No lesson ends without the stock.
    let is_last_chance = lesson.steps + 1 == STEPS && new_rule(Move::Draw).is_some();
    let mv = if is_last_chance { Move::Draw } else { hint.mv };
    let rule = new_rule(mv);
    lesson.pointed_to = Some((mv, table.state().moves().len(), rule));
    let how = (lesson.steps == 0).then(|| strings.named("help-click", settings.click));
    let why = rule
        .and_then(|rule| strings.explanation(rule))
        .unwrap_or_else(|| strings.reason(hint.reason));
    let stop = CardButton {
        symbol: Symbol::Back,
        label: strings.get("guide-stop"),
        action: real_game(table.game().variant()),
        key: None,
    };
    let step = [
        ("number", (lesson.steps + 1).into()),
        ("last", STEPS.into()),
        ("move", strings.move_to_make(table.board(), mv).into()),
    ];
    commands.trigger(Say {
        title: strings.with("guide-step", step),
        lines: [why].into_iter().chain(how).collect(),
        buttons: vec![stop],
        marked: Some(MarkedMoves { moves: vec![mv], mistake: None, since: time.elapsed() }),
        ..default()
    });
}

/// The rule, as the help states it, that `mv` is an example of.
fn rule_used_by(mv: Move, board: &VariantPosition) -> Option<&'static str> {
    let (_, to, count) = board.resolve(mv).ok()?;
    Some(match (board.variant_rules().variant(), to) {
        (_, PileType::Foundation(_)) => "rule-aim",
        (_, PileType::Cell(_)) => "rule-freecell-cells",
        (Variant::Klondike, _) if mv == Move::Draw => "rule-klondike-stock",
        (Variant::Klondike, _) if board.top(to).is_none() => "rule-klondike-kings",
        (Variant::Klondike, _) => "rule-klondike-columns",
        (Variant::FreeCell, _) if count > 1 => "rule-freecell-runs",
        (Variant::FreeCell, _) => "rule-freecell-columns",
        (Variant::Spider, _) if mv == Move::Draw => "rule-spider-stock",
        (Variant::Spider, _) if count > 1 => "rule-spider-runs",
        (Variant::Spider, _) => "rule-spider-columns",
    })
}

fn real_game(variant: Variant) -> ControlAction {
    ControlAction::send(SwitchRequestEvent(SwitchRequest::GoTo(variant, ModeChoice::Classic)))
}

fn farewell(variant: Variant, taught: &[&str], strings: &Strings) -> Say {
    let aim = match variant {
        Variant::FreeCell if !taught.contains(&"rule-freecell-runs") => "rule-freecell-runs",
        Variant::Spider => "rule-spider-aim",
        _ => "rule-aim",
    };
    let play = CardButton {
        symbol: Symbol::Play,
        label: strings.get("guide-real-game"),
        action: real_game(variant),
        key: None,
    };
    Say {
        title: strings.get("guide-done"),
        lines: strings
            .explanation(aim)
            .into_iter()
            .chain(strings.explanation("guide-done"))
            .collect(),
        buttons: vec![play, CardButton::for_key("action-hint", Action::Hint, strings)],
        ..default()
    }
}
