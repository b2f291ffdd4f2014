//! The guided deal: the coach points to each of the first moves, and teaches the rule that it uses.

use bevy::prelude::*;
use solitaire_core::{
    Difficulty, GameState, Lift, Move, Rules, SharedGame, Variant,
    session::{HelpRequest, ModeChoice, SwitchRequest},
};

use super::say::{CardButton, Say};
use crate::{
    common::rule_texts::RuleText,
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
            if let (ScreenEvent::Open(_), Some(guided)) = (*event, &mut guide.0) {
                guided.has_spoken = false;
            }
        })
        .add_systems(Update, speak.in_set(Frame::React));
}

#[derive(Resource, Default)]
struct Guide(Option<GuidedDeal>);

#[derive(Default)]
struct GuidedDeal {
    is_dealt: bool,
    /// How many of the moves that he pointed to have been made.
    steps: usize,
    /// The last of them, its place in the game, and the rule that it teaches.
    pointed_to: Option<(Move, usize, Option<RuleText>)>,
    /// Whether the coach has spoken about the position on the table.
    has_spoken: bool,
    /// The rules that have been taught.
    taught: Vec<RuleText>,
}

fn start(request: On<GuideRequestEvent>, mut guide: ResMut<Guide>, mut commands: Commands) {
    let rules = Rules::from(request.0);
    let Some(deal) = Difficulty::Easy.deals(rules).next() else { return };
    let fresh = SharedGame { deal, game: GameState::new(rules.deal(deal)) };
    guide.0 = Some(GuidedDeal::default());
    commands.trigger(SwitchRequestEvent(SwitchRequest::Practise(Box::new(fresh), 0)));
    commands.trigger(CoachHelpEvent(HelpRequest::Hint));
}

fn follow_the_table(change: On<StateChangedEvent>, mut guide: ResMut<Guide>) {
    let Some(guided) = &mut guide.0 else { return };
    guided.has_spoken = false;
    if change.is_another_game() && std::mem::replace(&mut guided.is_dealt, true) {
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
    let Some((guided, advice)) = guide.0.as_mut().zip(coach.advice) else { return };
    if !guided.is_dealt
        || screens.top().is_some()
        || std::mem::replace(&mut guided.has_spoken, true)
    {
        return;
    }
    if let Some((mv, index, rule)) = guided.pointed_to.take()
        && table.state().moves().get(index) == Some(&mv)
    {
        guided.steps += 1;
        guided.taught.extend(rule);
    }
    let Some(hint) = advice.hint.filter(|_| guided.steps < STEPS) else {
        let farewell = farewell(table.game().rules(), &guided.taught, &strings);
        guide.0 = None;
        return commands.trigger(farewell);
    };
    let new_rule =
        |mv| RuleText::used_by(mv, table.board()).filter(|rule| !guided.taught.contains(rule));
    // No guided deal ends without the stock.
    let is_last_chance = guided.steps + 1 == STEPS && new_rule(Move::Draw).is_some();
    let mv = if is_last_chance { Move::Draw } else { hint.mv };
    let rule = new_rule(mv);
    guided.pointed_to = Some((mv, table.state().moves().len(), rule));
    let how = (guided.steps == 0).then(|| strings.named("help-click", settings.click));
    let why = rule
        .map(|rule| rule.explained(table.game().rules(), &strings))
        .unwrap_or_else(|| strings.reason(hint.reason));
    let stop =
        CardButton::new(Symbol::Back, strings.get("guide-stop"), real_game(table.game().variant()));
    let step = [
        ("number", (guided.steps + 1).into()),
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

fn real_game(variant: Variant) -> ControlAction {
    ControlAction::send(SwitchRequestEvent(SwitchRequest::GoTo(variant, ModeChoice::Classic)))
}

fn farewell(rules: Rules, taught: &[RuleText], strings: &Strings) -> Say {
    // How long a run can be is easy to miss, so it comes before the aim if no move has shown it.
    let (all, variant) = (RuleText::all_of(rules), rules.variant());
    let limit = RuleText::Lift(Lift::CardByCard);
    let last = all.iter().find(|&&rule| rule == limit && !taught.contains(&rule)).or(all.first());
    let play = CardButton::new(Symbol::Play, strings.get("guide-real-game"), real_game(variant));
    Say {
        title: strings.get("guide-done"),
        lines: last
            .map(|rule| rule.explained(rules, strings))
            .into_iter()
            .chain(strings.explanation("guide-done"))
            .collect(),
        buttons: vec![play, CardButton::for_key("action-hint", Action::Hint, strings)],
        ..default()
    }
}
