//! Random requests, with a relaunch after each, against a simple model of what must hold.

use std::{
    collections::{HashMap, HashSet},
    time::Duration,
};

use chrono::NaiveDate;
use rand::{RngExt, SeedableRng, rngs::StdRng, seq::IndexedRandom};
use solitaire_core::{
    GameMode, Move, Rung, SharedGame, Variant,
    session::*,
    solver::{Limits, Verdict, solve},
};
use uuid::Uuid;

use crate::harness::*;

/// Each game that has had a move, as it was last seen.
#[derive(Default)]
struct Model {
    touched: HashMap<Uuid, Game>,
}

impl Model {
    /// Checks one request against the sessions before and after it.
    fn follow(&mut self, request: &Request, before: &Session, after: &Session, ended: &[Game]) {
        for game in ended.iter().chain(after.games()).filter(|game| game.is_worth_recording()) {
            if let Some(earlier) = self.touched.insert(game.id, game.clone()) {
                assert_eq!(earlier.timed, game.timed);
                assert!(game.aids.any() || !earlier.aids.any(), "help was forgotten");
                let was_played = before.table().id == game.id || game.run().is_some();
                assert!(
                    was_played || (&earlier.state, earlier.elapsed) == (&game.state, game.elapsed)
                );
            }
        }
        let deals_again = matches!(
            request,
            Request::Switch(
                SwitchRequest::Next
                    | SwitchRequest::Restart
                    | SwitchRequest::Deal(..)
                    | SwitchRequest::DealNumbered { .. }
            )
        );
        let given_up: Vec<&Game> = ended.iter().filter(|game| game.is_playable()).collect();
        assert!(given_up.len() <= usize::from(deals_again));
        assert!(given_up.iter().all(|game| game.slot() == after.table().slot()));
        let foreseen = if let Request::Switch(request) = request {
            before.would_give_up(request)
        } else {
            None
        };
        assert_eq!(given_up, Vec::from_iter(foreseen.filter(|game| game.is_worth_recording())));
        let slots: HashSet<Slot> = after.under_way().map(Game::slot).collect();
        assert_eq!(slots.len(), after.under_way().count(), "one game to a slot");
    }

    /// Each touched game is in play or has one result, and the totals are a count of those results.
    fn check_totals(&self, player: &Player, home: &Home) {
        let in_play: HashSet<Uuid> = player.session.under_way().map(|game| game.id).collect();
        let ended = self.touched.values().filter(|game| !in_play.contains(&game.id));
        let recorded = if home.files().contains_key(HISTORY) {
            [home.bodies("game"), home.bodies("variant_game")].concat()
        } else {
            vec![]
        };
        for game in ended.clone() {
            assert!(recorded.iter().any(|body| body["game"] == game.id.to_string()));
        }
        for variant in Variant::HEADLINERS {
            let count = |outcome| {
                ended
                    .clone()
                    .filter(|game| (game.variant(), game.outcome()) == (variant, outcome))
                    .count() as u64
            };
            let stats = player
                .game
                .summary()
                .figures(solitaire_data::Filter::all_of(variant))
                .stats
                .clone();
            assert_eq!(
                (stats.games_won, stats.games_lost),
                (count(Outcome::Won), count(Outcome::Lost))
            );
        }
    }
}

fn random_mode(random: &mut StdRng) -> ModeChoice {
    let date = NaiveDate::from_ymd_opt(2027, 1, random.random_range(1..3)).unwrap();
    let modes = [
        ModeChoice::Classic,
        ModeChoice::Daily(date),
        ModeChoice::Zen,
        ModeChoice::TimeAttack,
        ModeChoice::Challenge(Rung::FIRST),
    ];
    *modes.choose(random).unwrap()
}

/// Requests that make `moves` in the game on the table.
fn playing(game: &Game, moves: &[Move]) -> Vec<Request> {
    let mut board = game.state.board().clone();
    let request = |&mv: &Move| {
        let (from, to, count) = board.resolve(mv).unwrap();
        board.play(mv).unwrap();
        Request::Play(if mv == Move::Draw {
            CardRequest::Draw
        } else {
            CardRequest::Move { from, to, count }
        })
    };
    moves.iter().map(request).collect()
}

/// What the player does between two launches: one request, or all the moves of a win.
fn random_step(session: &Session, random: &mut StdRng) -> Vec<Request> {
    let table = session.table();
    let any_game = *session.games().collect::<Vec<_>>().choose(random).unwrap();
    let (deal, rules) = (any_game.deal, any_game.rules());
    let request = match random.random_range(0..30) {
        0..6 => {
            return playing(
                table,
                table.state.board().legal_moves().choose(random).copied().as_slice(),
            );
        }
        6..8 => match solve(table.state.board(), Limits::nodes(30_000), &|| false).verdict {
            Verdict::Winnable(line) => return playing(table, &line),
            _ => Request::Play(CardRequest::Draw),
        },
        8..11 => Request::Play(CardRequest::Undo),
        11 => Request::Play(CardRequest::Redo),
        12..15 => Request::PassTime(Duration::from_secs(random.random_range(1..400))),
        15..18 => Request::Switch(SwitchRequest::Next),
        18 => Request::Switch(SwitchRequest::Restart),
        19..23 => Request::Switch(SwitchRequest::GoTo(
            *Variant::HEADLINERS.choose(random).unwrap(),
            random_mode(random),
        )),
        23 => Request::Switch(SwitchRequest::Deal(
            *Variant::HEADLINERS.choose(random).unwrap(),
            random_mode(random),
        )),
        24 => {
            Request::Switch(SwitchRequest::DealNumbered { deal, rules, mode: GameMode::default() })
        }
        25 => {
            let replay = SharedGame { deal, game: any_game.state.clone() };
            Request::Switch(SwitchRequest::Practise(Box::new(replay), 1))
        }
        26 => Request::Switch(SwitchRequest::Resume(any_game.id)),
        27 => Request::Switch(SwitchRequest::BringBack),
        _ => {
            let help = [
                HelpRequest::Hint,
                HelpRequest::Verdict,
                HelpRequest::Rewind(1),
                HelpRequest::Review(Variant::KLONDIKE, deal),
                HelpRequest::PlayOut,
            ];
            Request::Help(*help.choose(random).unwrap())
        }
    };
    vec![request]
}

#[test]
fn every_touched_game_is_in_play_or_counted_once_and_a_relaunch_changes_nothing() {
    let mut outcomes = Vec::new();
    for seed in 0..6 {
        let (home, mut random, mut model) =
            (Home::new(), StdRng::seed_from_u64(seed), Model::default());
        let mut player = Player::launch(&home, random.random());
        for step in 0..200 {
            player.options.timed = random.random();
            for request in random_step(&player.session, &mut random) {
                let before = player.session.clone();
                let Ok(events) = player.ask(request.clone()) else {
                    assert_eq!(player.session, before, "a refusal changes nothing");
                    break;
                };
                let ended = events.into_iter().filter_map(|event| match event {
                    SessionEvent::Ended(ended) => Some(ended.game),
                    _ => None,
                });
                model.follow(&request, &before, &player.session, &ended.collect::<Vec<_>>());
            }
            // Half of the quits come before the store has caught up.
            let summary = random.random_bool(0.5).then(|| {
                assert!(player.settle());
                model.check_totals(&player, &home);
                player.game.summary()
            });
            let session = player.session.clone();
            drop(player);

            player = Player::launch(&home, random.random());
            assert!(player.settle());
            assert_eq!(player.session, session, "seed {seed}, step {step}");
            assert!(summary.is_none_or(|summary| summary == player.game.summary()));
            assert_eq!(player.game.notices(), []);
            model.check_totals(&player, &home);
        }
        outcomes.extend(home.bodies("game").into_iter().map(|mut body| body["outcome"].take()));
    }
    assert!(["won", "lost", "left"].iter().all(|outcome| outcomes.contains(&(*outcome).into())));
}
