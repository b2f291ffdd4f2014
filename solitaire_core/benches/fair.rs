//! The figures of the fair player and the grades. CPU time needs Linux.
//!
//! `cargo bench -p solitaire_core --bench fair -- [rates] [grades]`

use std::{env, error::Error, fs};

use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};
use solitaire_core::{
    Choice, DealNumber, Difficulty, DrawMode, GameState, Position, Rules,
    coach::klondike::useful_move,
    solver::{Limits, Verdict, klondike::fair::FairPlayer, simple_player_wins, solve},
};

type Outcome<T> = Result<T, Box<dyn Error>>;

const ERRATIC: FairPlayer = FairPlayer { breadth: 4, noise: 260, trials: 0 };
const THOROUGH: FairPlayer = FairPlayer { trials: 0, ..FairPlayer::CAREFUL };

fn main() -> Outcome<()> {
    let parts: [(&str, fn(DrawMode) -> Outcome<()>); 2] = [("rates", rates), ("grades", grades)];
    let is_named = |name| env::args().any(|argument| argument == name);
    let none_named = !parts.iter().any(|&(name, _)| is_named(name));
    for (name, measure) in parts.into_iter().filter(|&(name, _)| none_named || is_named(name)) {
        for draw in [DrawMode::One, DrawMode::Three] {
            println!("{name}, draw {}", draw.count());
            measure(draw)?;
        }
    }
    Ok(())
}

fn rates(draw: DrawMode) -> Outcome<()> {
    for (name, player, games) in [
        ("quick", FairPlayer::QUICK, 5000),
        ("thorough", THOROUGH, 5000),
        ("careful", FairPlayer::CAREFUL, 600),
    ] {
        let (mut wins, mut times) = (0, Vec::new());
        for (seed, mut board) in (0..games).zip(random_deals(draw, 1)) {
            let began = cpu_millis()?;
            let moves = player.play_out(&board, seed);
            times.push(cpu_millis()? - began);
            moves.into_iter().try_for_each(|mv| board.play(mv).map(drop))?;
            wins += usize::from(board.is_won());
        }
        println!("  {name}: {}; {}", rate(wins, times.len()), spread(times));
    }
    Ok(())
}

/// Grades fresh deals, then gives them to players that had no part in that.
fn grades(draw: DrawMode) -> Outcome<()> {
    let is_winnable = |board: &Position| {
        matches!(solve(board, Limits::nodes(100_000), &|| false).verdict, Verdict::Winnable(_))
    };
    let mut graded: [Vec<Position>; 4] = Default::default();
    for board in random_deals(draw, 2).filter(is_winnable).take(2000) {
        let wins = simple_player_wins(&board, Difficulty::TRIES);
        graded[Difficulty::for_wins(wins) as usize].push(board);
    }
    for (grade, boards) in Difficulty::ALL.into_iter().zip(graded) {
        let by = |wins: &dyn Fn(&Position, u64) -> bool| {
            rate(
                (1000..).zip(&boards).filter(|&(seed, board)| wins(board, seed)).count(),
                boards.len(),
            )
        };
        println!("  {grade:?}");
        println!("    erratic: {}", by(&|board, seed| ERRATIC.wins(board, seed)));
        println!("    thorough: {}", by(&|board, seed| THOROUGH.wins(board, seed)));
        println!("    hasty: {}", by(&|board, _| hasty_game(board.clone()).board().is_won()));
    }
    Ok(())
}

fn random_deals(draw: DrawMode, seed: u64) -> impl Iterator<Item = Position> {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    let rules = Rules::default().with(Choice::Draw(draw));
    std::iter::repeat_with(move || rules.deal(DealNumber::random(&mut rng)))
}

/// A game by a player who always takes the nearest progress, and shares no weights with the others.
fn hasty_game(board: Position) -> GameState {
    let mut game = GameState::new(board);
    while useful_move(game.board()).is_some_and(|hint| game.play(hint.mv).is_ok()) {}
    game
}

/// A share with its 95% Wilson interval.
fn rate(wins: usize, games: usize) -> String {
    let (wins, n, z) = (wins as f64, games as f64, 1.96_f64);
    let margin = z * (wins * (n - wins) / n + z * z / 4.0).sqrt();
    let [low, high] = [-margin, margin].map(|by| 100.0 * (wins + z * z / 2.0 + by) / (n + z * z));
    format!("{:.1}% ({low:.1}–{high:.1}) of {games}", 100.0 * wins / n)
}

fn spread(mut millis: Vec<f64>) -> String {
    millis.sort_by(f64::total_cmp);
    let mean = millis.iter().sum::<f64>() / millis.len() as f64;
    let [median, most, all] =
        [50, 95, 100].map(|percent| millis[(millis.len() - 1) * percent / 100]);
    format!("ms of CPU: mean {mean:.1}, median {median:.0}, 95% {most:.0}, most {all:.0}")
}

fn cpu_millis() -> Outcome<f64> {
    let figures = fs::read_to_string("/proc/thread-self/schedstat")?;
    Ok(figures.split(' ').next().unwrap_or_default().parse::<f64>()? / 1e6)
}
