//! A game as a replay, with the chance to win, a grade for each move and why it was lost.

mod analysis;
mod commentary;
mod controls;
mod graph;
mod marks;
mod page;
mod playback;
mod summary;

use bevy::prelude::*;
use solitaire_core::{
    review::{Cause, Finding},
    session::HelpRequest,
};

use self::{
    analysis::{Analyser, Analysis},
    playback::{OpenReview, Playback, View},
};
use crate::{
    contract::{
        ApplyRequests, CoachHelpEvent, GameStateResource, MarkedMoves, NotAllowedEvent, Replay,
        ReviewRequestEvent, ReviewResource, Screen, ScreenBehaviour, ScreenEvent, ScreenStack,
        ShowTable,
    },
    kit::ui::AddScreen,
};

/// Shows a game move by move. The game on the table is left as it is.
#[derive(Default)]
pub struct ReviewPlugin;

impl Plugin for ReviewPlugin {
    fn build(&self, app: &mut App) {
        let behaviour =
            ScreenBehaviour { shows_replay: true, has_graph: true, ..ScreenBehaviour::PAUSING };
        app.init_resource::<ReviewResource>()
            .init_resource::<OpenReview>()
            .add_screen(Screen::Review, behaviour, page::page)
            .add_screen(
                Screen::Attempt,
                ScreenBehaviour { takes_moves: true, ..behaviour },
                page::page,
            )
            .add_plugins((analysis::plugin, controls::plugin, graph::plugin))
            .add_observer(open)
            .add_systems(ApplyRequests, publish.before(ShowTable));
    }
}

fn open(
    request: On<ReviewRequestEvent>,
    table: Res<GameStateResource>,
    mut open_review: ResMut<OpenReview>,
    mut analyser: Analyser,
    mut commands: Commands,
) {
    let shared = request.0.clone();
    let variant = shared.game.board().rules().variant();
    if let Err(refusal) = table.session().check_review(variant, shared.deal) {
        return commands.trigger(NotAllowedEvent(refusal));
    }
    commands.trigger(CoachHelpEvent(HelpRequest::Review(variant, shared.deal)));
    analyser.start(&shared.game);
    open_review.0 = Some(Playback::new(shared));
    commands.trigger(ScreenEvent::Open(Screen::Review));
}

fn publish(
    open_review: Res<OpenReview>,
    analysis: Res<Analysis>,
    screens: Res<ScreenStack>,
    mut published: ResMut<ReviewResource>,
) {
    if open_review.is_changed() || analysis.is_changed() || screens.is_changed() {
        let shown =
            open_review.0.as_ref().map(|playback| on_the_table(playback, &analysis, &screens));
        published.set_if_neq(ReviewResource(shown.unwrap_or_default()));
    }
}

fn on_the_table(playback: &Playback, analysis: &Analysis, screens: &ScreenStack) -> Replay {
    let (review, state) = (&analysis.review, Some(playback.state()));
    // Whoever looks for a better move sees only what they saw in the game.
    if screens.contains(Screen::Attempt) {
        return Replay { state, ..default() };
    }
    let better = playback.better(review).map(|it| it.hint.mv);
    let (to_make, mistake) = match (&playback.view, &review.finding) {
        (View::Played, Some(Finding::StillWinnable(next))) if playback.played().is_none() => {
            (Some(next.hint.mv), None)
        }
        (View::Played, _) if better.is_some() => (None, playback.played()),
        (View::Played, _) => (playback.played(), None),
        (View::Better, _) => (better, playback.played()),
        (View::Tried(..), _) => (None, None),
        (View::Win(line, made), _) => (line.iter().flatten().nth(*made).map(|hint| hint.mv), None),
    };
    let named = playback.cause(review).map(Cause::cards).unwrap_or_default();
    Replay {
        state,
        marked: Some(MarkedMoves { moves: Vec::from_iter(to_make), mistake, since: default() }),
        named: named.iter().map(|card| card.id).collect(),
        wanted: Vec::new(),
        shows_hidden: playback.shows_hidden(review),
    }
}
