//! Seeded positions of any game, and a table to try their moves on.

use std::{collections::HashSet, mem::discriminant, sync::Arc};

use bevy::prelude::*;
use rand::{SeedableRng, rngs::StdRng, seq::IndexedRandom};
use solitaire_core::{
    DealNumber, GameState, Move, PileType, Position, Rules, Variant, session::SwitchRequest,
};
use solitaire_engine::{
    contract::{ChangeSettingsEvent, ScreenEvent},
    plugins::{coach::CoachPlugin, par::ParPlugin},
};

use crate::harness::Table;

/// A position, and the moves to try there.
pub struct Sample {
    pub deal: DealNumber,
    pub game: GameState,
    pub moves: Vec<Move>,
}

/// Random play that favours sending cards home, and stops short of a win.
pub fn played(variant: Variant, deal: DealNumber, most_moves: usize) -> GameState {
    let mut random = StdRng::seed_from_u64(deal.get().into());
    let mut game = GameState::new(Rules::from(variant).deal(deal));
    let weight = |mv: &Move| match mv {
        Move::ToFoundation(_) | Move::Pair(..) => 50,
        Move::To(_, PileType::Waste) => 50,
        Move::To(_, PileType::Cell(_)) | Move::Draw => 1,
        _ => 4,
    };
    while game.moves().len() < most_moves
        && let Ok(&mv) = moves_short_of_a_win(game.board()).choose_weighted(&mut random, weight)
    {
        game.play(mv).unwrap();
    }
    game
}

/// A win cannot be undone for the next try.
fn moves_short_of_a_win(board: &Position) -> Vec<Move> {
    let mut moves = board.legal_moves();
    moves.retain(|&mv| !board.after(&[mv]).unwrap().is_won());
    moves
}

/// Every legal move of three positions, and from twenty deals each move that is the first from its
/// pile, the first to its pile or the first of its kind.
pub fn samples(variant: Variant) -> Vec<Sample> {
    let (mut sources, mut targets, mut kinds) = (HashSet::new(), HashSet::new(), HashSet::new());
    let mut samples = Vec::new();
    for deal in (1..=20_u64).map(|deal| DealNumber::try_from(deal).unwrap()) {
        let game = played(variant, deal, 120);
        for (made, board) in game.positions().enumerate() {
            let takes_all = deal == DealNumber::MIN && [0, 8, 24].contains(&made);
            let mut moves = moves_short_of_a_win(&board);
            moves.retain(|&mv| {
                let (from, to, count) = board.resolve(mv).unwrap();
                let ends = (discriminant(&from), discriminant(&to), board.top(to).is_some());
                let is_new_kind = kinds.insert((discriminant(&mv), ends, count > 1));
                sources.insert(from) | targets.insert(to) | is_new_kind | takes_all
            });
            if !moves.is_empty() {
                samples.push(Sample { deal, game: game.up_to(made), moves });
            }
        }
    }
    samples
}

/// A small table on which no card moves by itself, and no solver runs.
pub fn still_table() -> Table {
    let folder = Arc::new(tempfile::tempdir().unwrap());
    let mut table = Table::open_with(
        folder,
        |launch| launch.flags.deal = Some(DealNumber::MIN),
        |all| all.disable::<CoachPlugin>().disable::<ParPlugin>(),
    );
    table.app.world_mut().trigger(ChangeSettingsEvent::new(|settings| {
        (settings.auto_finish, settings.winnable_deals) = (false, false);
        Variant::all().for_each(|game| settings.change_options(game, |it| it.auto_safe = false));
    }));
    table.resize(800.0, 600.0);
    table
}

/// Puts `game` on the table, by playing on if that leads there.
pub fn lay_out(table: &mut Table, deal: DealNumber, game: &GameState) {
    let (rules, now) = (game.board().rules(), table.game());
    if (now.rules(), now.deal) != (rules, deal) || !game.moves().starts_with(now.state.moves()) {
        table.app.world_mut().trigger(ScreenEvent::CloseAll);
        table.switch(SwitchRequest::DealNumbered { deal, rules, mode: default() });
    }
    table.request_moves(&game.moves()[table.game().state.moves().len()..]);
    assert_eq!(table.board(), game.board());
}

#[test]
fn the_samples_reach_what_only_some_games_have() {
    let ends = |id: &str| -> Vec<(PileType, PileType, usize)> {
        let samples = samples(id.parse().unwrap());
        samples
            .iter()
            .flat_map(|it| it.moves.iter().map(|&mv| it.game.board().resolve(mv).unwrap()))
            .collect()
    };
    let sources: HashSet<_> = ends("black-hole").into_iter().map(|(from, ..)| from).collect();
    let targets: HashSet<_> = ends("forty-thieves").into_iter().map(|(_, to, _)| to).collect();
    assert_eq!((sources.len(), targets.iter().filter(|to| to.is_foundation()).count()), (17, 8));
    assert!(ends("canfield").iter().any(|&(from, ..)| from == PileType::Reserve));
    assert!(ends("pyramid").iter().any(|&(from, to, _)| from.is_column() && to.is_column()));
    assert!(ends("yukon").iter().any(|&(.., count)| count > 2));
}
