//! A plain player, who makes real games for the tests and the benchmark.

use std::time::Duration;

use solitaire_core::session::Game;
use solitaire_core::{DealNumber, Move, PileType, Position, Rules};

use uuid::Uuid;

/// Enough moves for several passes through the stock.
const PATIENCE: usize = 250;

/// The move of a player who never looks ahead.
pub fn plain_move(board: &Position) -> Option<Move> {
    let rank = |mv: Move| match board.resolve(mv).ok()? {
        (_, PileType::Foundation(_), _) => Some(0),
        (from @ PileType::Tableau(_), to, count) => {
            let is_whole_run = count == board.movable(from).len();
            let gains = board.face_down(from) > 0 || board.top(to).is_some();
            (is_whole_run && gains).then_some(1)
        }
        (PileType::Waste, PileType::Tableau(_), _) => Some(2),
        _ => (mv == Move::Draw).then_some(3),
    };
    let ranked = board.legal_moves().into_iter().filter_map(|mv| Some((rank(mv)?, mv)));
    ranked.min_by_key(|&(rank, _)| rank).map(|(_, mv)| mv)
}

/// Deals 1, 2, 3 and so on, each played for ten minutes, as far as `choose` gets.
pub fn games(rules: Rules, choose: fn(&Game) -> Option<Move>) -> impl Iterator<Item = Game> {
    let deals = (1..5000).filter_map(|number: u32| number.to_string().parse::<DealNumber>().ok());
    deals.map(move |deal| {
        let mut game = Game::new(Uuid::from_u128(deal.get().into()), deal, rules);
        while game.state.moves().len() < PATIENCE
            && choose(&game).is_some_and(|mv| game.state.play(mv).is_ok())
        {}
        Game { elapsed: Duration::from_secs(600), touched: true, ..game }
    })
}

/// The games of the plain player.
pub fn plain_games(rules: Rules) -> impl Iterator<Item = Game> {
    games(rules, |game| plain_move(game.state.board()))
}
