//! Keys that read the table out. The words come as a toast, so they can be seen as well as heard.

use bevy::prelude::*;
use solitaire_core::{Move, PileKey, PileView, Position};

use super::cards::{pile_name, readable};
use crate::{
    contract::{Action, ActionEvent, GameStateResource, ShownTableResource, ToastKind},
    kit::text::{Strings, clock},
};

pub fn plugin(app: &mut App) {
    app.add_observer(read_out);
}

fn read_out(
    action: On<ActionEvent>,
    table: Res<GameStateResource>,
    shown: Res<ShownTableResource>,
    strings: Res<Strings>,
    mut commands: Commands,
) {
    let (game, board, view) = (table.game(), shown.board(), &shown.view);
    let in_words = |pile: &PileView| {
        let cards: Vec<String> =
            readable(pile).iter().map(|card| strings.card(card.card)).collect();
        let name = pile_name(board, pile, &strings);
        if cards.is_empty() { name } else { format!("{name}: {}", cards.join(", ")) }
    };
    let piles_named_by = |key| view.named_by(key).map(in_words);
    let sentences: Vec<String> = match action.0 {
        Action::ReadColumn(column) => piles_named_by(PileKey::Digit(column)).collect(),
        Action::ReadWaste => {
            piles_named_by(PileKey::Waste).chain(piles_named_by(PileKey::Draw)).collect()
        }
        Action::ReadFoundations => piles_named_by(PileKey::Foundations).collect(),
        Action::ReadScore => {
            let score = game.has_score().then(|| ("figure-score", strings.number(game.score())));
            let others = [
                ("figure-time", clock(game.seconds())),
                ("figure-moves", game.state.moves().len().to_string()),
            ];
            score
                .into_iter()
                .chain(others)
                .map(|(id, value)| format!("{} {value}", strings.get(id)))
                .collect()
        }
        Action::ReadMoves => {
            let mut moves = board.distinct_moves();
            moves.sort_by_key(|&mv| mv == Move::Draw);
            let told = |mv| match mv {
                _ if mv == Move::Draw || board.rules().has_copies() => {
                    strings.move_to_make(board, mv)
                }
                _ => format!(
                    "{} ({})",
                    strings.move_to_make(board, mv),
                    piles_of(board, mv, &strings)
                ),
            };
            moves.into_iter().map(told).collect()
        }
        _ => return,
    };
    let words = match (action.0, sentences.is_empty()) {
        (Action::ReadMoves, true) => strings.get("said-no-moves"),
        (_, true) => return,
        (_, false) => sentences.join(". ") + ".",
    };
    commands.trigger(ToastKind::Remark.toast(words));
}

/// Where a move starts and ends, as piles.
fn piles_of(board: &Position, mv: Move, strings: &Strings) -> String {
    let ends = board.resolve(mv).into_iter().flat_map(|(from, to, _)| [from, to]);
    let named =
        ends.filter(|pile| !pile.is_foundation()).filter_map(|pile| board.grid().place(pile));
    let named = named.map(|place| strings.pile(place.name));
    named.collect::<Vec<_>>().join(", ")
}
