//! The screen where games start and wait: a card for each mode.

use bevy::prelude::*;
use solitaire_core::{
    ModeKind, Rung, daily_difficulty,
    session::{Game, ModeChoice, Session, SwitchRequest},
};

use super::waiting;
use crate::{
    common::{progress::history_loading, rule_choices::difficulty_choice, words::Words},
    contract::{
        ClockResource, ConfirmSwitchRequestEvent, GameStateResource, HistoryLoadingResource,
        Screen, ScreenEvent, SettingsResource, StatsResource, SwitchRequestEvent,
    },
    kit::{
        text::message_id,
        theme::Colour,
        ui::{
            AccessLabel, AccessRole, ControlAction, ControlStyle, Element, Page, button, column,
            inset, note, row, styled, wrapping,
        },
    },
};

/// How many further games a card lists. Only daily deals come to more, and the calendar has them all.
const MOST_LISTED: usize = 3;

/// What one mode's card holds, apart from its games.
struct ModeCard {
    kind: ModeKind,
    /// Where its main button leads; `None` if it has none.
    choice: Option<ModeChoice>,
    /// The player's record in the mode.
    status: Option<String>,
    /// Controls that come before the main button.
    controls: Vec<Element>,
}

pub fn page(
    table: Res<GameStateResource>,
    stats: Res<StatsResource>,
    loading: Res<HistoryLoadingResource>,
    settings: Res<SettingsResource>,
    wall_clock: Res<ClockResource>,
    words: Words,
) -> Page {
    let (session, today, progress) = (table.session(), wall_clock.today(), &stats.modes);
    let is_under_way =
        |choice: ModeChoice| session.under_way_in(session.table().variant(), choice).is_some();
    let deal_again = |choice, id| {
        let deal = ControlAction::send(ConfirmSwitchRequestEvent(SwitchRequest::Deal(
            session.table().variant(),
            choice,
        )));
        is_under_way(choice).then(|| button(ControlStyle::Plain, words.get(id), deal))
    };
    let once_loaded = |status: String| loading.0.is_none().then_some(status);

    let id = if progress.daily_win(session.table().variant(), today).is_some() {
        "daily-today-won"
    } else {
        "daily-today"
    };
    let grade = words.named("difficulty", daily_difficulty(today)).into();
    let daily =
        words.with(id, [("difficulty", grade), ("count", progress.daily_streak(today).into())]);
    let best_run = (progress.best_run(session.table().variant()) > 0).then(|| {
        words.with("attack-best", [("count", progress.best_run(session.table().variant()).into())])
    });
    let rung = progress.current_rung(session.table().variant());
    let ladder = words
        .with("challenge-rung", [("number", rung.get().into()), ("last", Rung::LAST.get().into())]);
    // Which rung is next is not known until the history has been read.
    let challenge =
        Some(ModeChoice::Challenge(rung)).filter(|&it| loading.0.is_none() || is_under_way(it));

    let cards = [
        ModeCard {
            kind: ModeKind::Classic,
            choice: Some(ModeChoice::Classic),
            status: None,
            controls: deal_again(ModeChoice::Classic, "bar-new").into_iter().collect(),
        },
        ModeCard {
            kind: ModeKind::Daily,
            choice: Some(ModeChoice::Daily(today)),
            status: once_loaded(daily),
            controls: vec![words.screen_button("calendar-open", Screen::Calendar)],
        },
        ModeCard {
            kind: ModeKind::Zen,
            choice: Some(ModeChoice::Zen),
            status: None,
            controls: deal_again(ModeChoice::Zen, "bar-new").into_iter().collect(),
        },
        ModeCard {
            kind: ModeKind::TimeAttack,
            choice: Some(ModeChoice::TimeAttack),
            status: best_run,
            controls: deal_again(ModeChoice::TimeAttack, "attack-again").into_iter().collect(),
        },
        ModeCard {
            kind: ModeKind::Challenge,
            choice: challenge,
            status: once_loaded(ladder),
            controls: vec![],
        },
    ];
    let has_practice = session.under_way().any(|game| game.mode.kind() == ModeKind::Practice);
    let practice = has_practice.then(|| ModeCard {
        kind: ModeKind::Practice,
        choice: None,
        status: None,
        controls: vec![],
    });

    let cards =
        cards.into_iter().chain(practice).map(|card| card.build(session, &settings, &words));
    let loading = loading.0.map(|progress| history_loading(progress, &words));
    let body = vec![column(8.0, cards).holding(loading)];
    Page { title: words.get("modes-title"), width: 760.0, body, footer: vec![] }
}

impl ModeCard {
    fn build(self, session: &Session, settings: &SettingsResource, words: &Words) -> Element {
        let id = message_id("mode", self.kind);
        let (name, about) = (words.get(&id), words.explanation(&id));
        let main_game =
            self.choice.and_then(|choice| session.under_way_in(session.table().variant(), choice));
        let progress = main_game.map(|game| waiting::progress(game, session, words));

        let description = [&about, &self.status, &progress].into_iter().flatten().cloned();
        let description = Some(description.collect::<Vec<_>>().join(" "));
        let main_button = self.choice.map(|choice| {
            let (label, act) = waiting::go_to(choice, session, words);
            let look = main_game.map_or(ControlStyle::Plain, |game| look_for(game, session));
            button(look, label, act).with(AccessLabel { name: name.clone(), description })
        });

        let status = self.status.map(|status| styled(status, 13.0, 500, Colour::Gold));
        let heading = wrapping(10.0, [styled(&name, 17.0, 600, Colour::Text)]).holding(status);
        // A player with a game under way knows what the mode is.
        let line = progress.map(game_line).or(about.map(note));
        let text = column(1.0, [heading]).holding(line).with(AccessRole::Decoration);
        let text = text.grow().style(|node| node.flex_basis = px(200));
        let top = wrapping(8.0, [text, wrapping(8.0, self.controls).holding(main_button)]);
        let difficulty = (self.kind == ModeKind::Classic).then(|| {
            let label = note(words.get("next-deal")).with(AccessRole::Decoration);
            wrapping(
                10.0,
                [
                    label,
                    difficulty_choice(session.table().variant(), settings, words)
                        .unwrap_or_else(note),
                ],
            )
        });

        let is_further = |game: &&Game| {
            game.mode.kind() == self.kind && main_game.is_none_or(|main| main.id != game.id)
        };
        let further: Vec<&Game> = session.under_way().filter(is_further).collect();
        let rows =
            further.iter().take(MOST_LISTED).map(|game| further_game(game, &name, session, words));
        let more = further.len().checked_sub(MOST_LISTED).filter(|&more| more > 0);
        let more = more.map(|more| note(words.with("games-more", [("count", more.into())])));
        inset(column(6.0, [top]).holding(rows).holding(more).holding(difficulty))
    }
}

/// The one gold button leads back to the table.
fn look_for(game: &Game, session: &Session) -> ControlStyle {
    if game.id == session.table().id { ControlStyle::Primary } else { ControlStyle::Plain }
}

fn game_line(progress: String) -> Element {
    styled(progress, 13.0, 500, Colour::Good)
}

/// A game of the mode that its main button does not lead to.
fn further_game(game: &Game, mode: &str, session: &Session, words: &Words) -> Element {
    let progress = waiting::progress(game, session, words);
    let resume = match game.id == session.table().id {
        true => ControlAction::send(ScreenEvent::CloseAll),
        false => ControlAction::send(ScreenEvent::CloseAll)
            .and(SwitchRequestEvent(SwitchRequest::Resume(game.id))),
    };
    let resume = button(look_for(game, session), words.get("mode-continue"), resume)
        .with(AccessLabel::name(format!("{mode}. {progress}")));
    row(8.0, [game_line(progress).with(AccessRole::Decoration).grow(), resume])
}
