//! Keys that read the table out. The words come as a toast, so they can be seen as well as heard.

use bevy::prelude::*;
use solitaire_core::{Board, Move, PileType, Scoring};

use super::cards::{pile_name, readable};
use crate::{
    contract::*,
    kit::{
        keymap::Action,
        text::{Strings, clock},
    },
};

pub fn plugin(app: &mut App) {
    app.add_observer(read_out);
}

fn read_out(
    action: On<ActionEvent>,
    table: Res<GameStateResource>,
    strings: Res<Strings>,
    mut commands: Commands,
) {
    let (game, board) = (table.game(), table.board());
    let pile = |pile| {
        let cards: Vec<String> =
            readable(&game.state, pile).iter().map(|&card| strings.card(card)).collect();
        let name = pile_name(&game.state, pile, &strings);
        if cards.is_empty() { name } else { format!("{name}: {}", cards.join(", ")) }
    };
    let sentences: Vec<String> = match action.0 {
        Action::ReadColumn(column) => vec![pile(PileType::Tableau(column))],
        Action::ReadWaste => vec![pile(PileType::Waste), pile(PileType::Stock)],
        Action::ReadFoundations => PileType::foundations().map(pile).collect(),
        Action::ReadScore => {
            let score = (game.rules().scoring != Scoring::None)
                .then(|| ("score", strings.number(game.score())));
            let others =
                [("time", clock(game.seconds())), ("moves", game.state.moves().len().to_string())];
            score
                .into_iter()
                .chain(others)
                .map(|(id, value)| format!("{} {value}", strings.get(id)))
                .collect()
        }
        Action::ReadMoves => {
            let mut moves = board.legal_moves();
            moves.sort_by_key(|&mv| mv == Move::Draw);
            let told = |mv| match mv {
                Move::Draw => strings.move_to_make(board, mv),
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
    let words = if sentences.is_empty() {
        strings.get("said-no-moves")
    } else {
        sentences.join(". ") + "."
    };
    commands.trigger(Tone::Remark.toast(words));
}

/// Where a move starts and ends, as piles.
fn piles_of(board: &Board, mv: Move, strings: &Strings) -> String {
    let ends = board.resolve(mv).into_iter().flat_map(|(from, to, _)| [from, to]);
    let named =
        ends.filter(|pile| !matches!(pile, PileType::Foundation(_))).map(|pile| strings.pile(pile));
    named.collect::<Vec<_>>().join(", ")
}
