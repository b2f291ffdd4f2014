//! Real games, at any stage.

use std::{
    sync::{
        LazyLock,
        atomic::{AtomicU64, Ordering},
    },
    time::Duration,
};

use solitaire_core::{
    Choice, Variant,
    session::{Game, Session},
    solver::{dealing_limits, solve},
};
use solitaire_core::{DrawMode, Rules, Scoring, Suits, solver::Verdict};

use uuid::Uuid;

use crate::plain_games::plain_games;

pub fn draw_three() -> Rules {
    Rules::default().with(Choice::Draw(DrawMode::Three))
}

pub fn vegas() -> Rules {
    draw_three().with(Choice::Scoring(Scoring::Vegas)).with_vegas_passes()
}

/// The same play, as a game of its own.
pub fn again(game: &Game) -> Game {
    static GAMES: AtomicU64 = AtomicU64::new(0);
    Game { id: Uuid::from_u64_pair(1, GAMES.fetch_add(1, Ordering::Relaxed)), ..game.clone() }
}

pub fn won_under(rules: Rules) -> Game {
    again(&plain_games(rules).find(Game::is_won).unwrap())
}

/// A default game, won in ten minutes.
pub fn won() -> Game {
    static WON: LazyLock<Game> = LazyLock::new(|| won_under(Rules::default()));
    again(&WON)
}

pub fn won_in(seconds: u64) -> Game {
    Game { elapsed: Duration::from_secs(seconds), ..won() }
}

/// `game` as it was after its first `moves`, at a second a move.
pub fn earlier(game: &Game, moves: usize) -> Game {
    let mut earlier = Game::new(game.id, game.deal, game.rules());
    game.state.moves()[..moves].iter().for_each(|&mv| _ = earlier.state.play(mv).unwrap());
    Game { elapsed: Duration::from_secs(moves as u64), touched: moves > 0, ..earlier }
}

/// A game a few moves in.
pub fn begun() -> Game {
    earlier(&won(), 5)
}

pub fn alone(game: &Game) -> Session {
    Session::new(game.clone(), Vec::new())
}

/// `game` under a deal number of its own, so that its win is no repeat. It cannot be replayed.
pub fn of_another_deal(game: Game) -> Game {
    Game { deal: (10_000 + game.id.as_u64_pair().1).try_into().unwrap(), ..game }
}

/// Games under `rules` that the solver has won, each of another deal.
pub fn solved(rules: Rules) -> impl Iterator<Item = Game> {
    (1..2000_u64).filter_map(move |deal| {
        let mut game = again(&Game::new(Uuid::nil(), deal.try_into().unwrap(), rules));
        let board = game.state.board();
        let Verdict::Winnable(line) =
            solve(board, dealing_limits(board.rules()), &|| false).verdict
        else {
            return None;
        };
        line.into_iter().for_each(|mv| _ = game.state.play(mv).unwrap());
        Some(Game { elapsed: Duration::from_secs(600), touched: true, ..game })
    })
}

pub fn freecell_won() -> Game {
    solved(Rules::from(Variant::FREECELL)).next().unwrap()
}

pub fn spider_won(suits: Suits) -> Game {
    solved(Rules::from(Variant::SPIDER).with(Choice::Suits(suits))).next().unwrap()
}
