//! Measures reviews: how true the chances are, the accuracies, the causes and the time.
//!
//! `cargo bench -p solitaire_core --bench review -- --help` lists the options.

#[allow(dead_code, reason = "this benchmark prints tables")]
mod timing;

use std::{
    cell::{Cell, RefCell},
    collections::BTreeMap,
};

use clap::{Parser, ValueEnum};
use rand::{RngExt, SeedableRng, rngs::StdRng, seq::IndexedRandom};
use solitaire_core::{
    Choice, DrawMode, GameState, Move, Position, Rules, Suits, Variant,
    coach::{Coach, ideas},
    review::{LosingMove, Review, review},
    solver::{self, Limits, Verdict, klondike::fair::FairPlayer},
};

use self::timing::{Outcome, cpu_millis};

const NEVER: &dyn Fn() -> bool = &|| false;
/// A random player stops after this many moves.
const RANDOM_MOVES: usize = 80;

/// Runs one measurement on numbered deals, on one thread.
#[derive(Parser)]
struct Options {
    #[arg(value_enum, default_value = "losses")]
    part: Part,
    /// The games: an id, `klondike-3` for draw three, or `spider-2` and `spider-4` for more suits
    #[arg(default_values = ["klondike", "klondike-3", "freecell", "spider-2", "pyramid", "tripeaks"])]
    games: Vec<String>,
    /// How many deals of each game
    #[arg(long, default_value_t = 20)]
    deals: usize,
    /// The first deal. The review was tuned on deals below 10,000
    #[arg(long, default_value_t = 5_000_001)]
    from: u64,
    /// Print the review of each loss
    #[arg(long)]
    show: bool,
    /// Passed by cargo
    #[arg(long, hide = true)]
    bench: bool,
}

#[derive(Clone, Copy, ValueEnum)]
enum Part {
    /// The chances at four points of the fair player's games, against their results
    Chances,
    /// Klondike's chance at move 40 of `autoplay --quick`
    Brier,
    /// The accuracy of the fair player and of random moves
    Accuracy,
    /// Whole reviews of a middling player's games, and their time
    Games,
    /// The causes of that player's losses
    Losses,
}

fn main() -> Outcome<()> {
    let options = Options::parse();
    for name in &options.games {
        let rules = match name.as_str() {
            "klondike-3" => Rules::default().with(Choice::Draw(DrawMode::Three)),
            "spider-2" => Rules::from(Variant::SPIDER).with(Choice::Suits(Suits::Two)),
            "spider-4" => Rules::from(Variant::SPIDER).with(Choice::Suits(Suits::Four)),
            id => id.parse::<Variant>()?.into(),
        };
        let deals = (options.from..).map_while(|number| Some(rules.deal(number.try_into().ok()?)));
        print!("{name}: ");
        match options.part {
            Part::Chances => chances(deals.take(options.deals))?,
            Part::Brier => brier(deals.take(options.deals))?,
            Part::Accuracy => accuracy(deals.take(options.deals))?,
            Part::Games => games(deals.take(options.deals), options.show)?,
            Part::Losses => losses(deals, &options),
        }
    }
    Ok(())
}

fn mean(values: impl IntoIterator<Item = f64>) -> f64 {
    let values = Vec::from_iter(values);
    values.iter().sum::<f64>() / values.len() as f64
}

/// The review up to the first report that `is_enough`.
fn review_until(game: &GameState, is_enough: impl Fn(&Review) -> bool) -> Review {
    let found = RefCell::new(None);
    let report = |so_far: &Review| *found.borrow_mut() = is_enough(so_far).then(|| so_far.clone());
    let whole = review(game, &report, &|| found.borrow().is_some());
    found.into_inner().or(whole).unwrap_or_default()
}

fn played(start: Position, moves: impl IntoIterator<Item = Move>) -> GameState {
    let mut game = GameState::new(start);
    moves.into_iter().for_each(|mv| _ = game.play(mv));
    game
}

/// The game of `klondike autoplay`, or in other games of `patience coach --no-peeking`.
fn fair_game(start: Position) -> GameState {
    let moves = match start.rules().variant() {
        Variant::KLONDIKE => FairPlayer::CAREFUL.play_out(&start, 0),
        _ => Coach::without_peeking().play_out(&start, NEVER),
    };
    played(start, moves)
}

/// The game of a player who sees no hidden card, and one time in three takes any idea that occurs
/// to the coach instead of its best.
fn middling_game(start: Position, seed: usize) -> GameState {
    let (mut game, rng) = (GameState::new(start), &mut StdRng::seed_from_u64(seed as u64));
    while game.moves().len() < 400 {
        let ideas = ideas(game.board());
        let is_careless = rng.random_ratio(1, 3) && game.board().safe_move().is_none();
        let idea =
            if is_careless { ideas[..ideas.len().min(8)].choose(rng) } else { ideas.first() };
        let Some(idea) = idea.filter(|_| !solver::is_dead_end(game.board())) else { break };
        idea.moves.iter().for_each(|&mv| _ = game.play(mv));
    }
    game
}

/// The chance that a review gives a game which starts at `position`. That takes a hundredth of the
/// time of a whole review, whose chances also lean a little on those before them.
fn chance(position: Position) -> f64 {
    review_until(&GameState::new(position), |_| true).chances[0].into()
}

fn chances(deals: impl Iterator<Item = Position>) -> Outcome<()> {
    let mut fifths: [Vec<(f64, bool)>; 5] = Default::default();
    for game in deals.map(fair_game) {
        for fifth_of_game in 0..4 {
            let chance = chance(game.position(game.moves().len() * fifth_of_game / 5));
            fifths[((chance * 5.0) as usize).min(4)].push((chance, game.board().is_won()));
        }
    }
    let cells = fifths.map(|fifth| {
        let (rated, won) =
            (mean(fifth.iter().map(|it| it.0)), mean(fifth.iter().map(|it| it.1.into())));
        format!("{:.0}/{:.0} ({})", 100.0 * rated, 100.0 * won, fifth.len())
    });
    println!("rated/won (positions) {}", cells.join(", "));
    Ok(())
}

fn brier(deals: impl Iterator<Item = Position>) -> Outcome<()> {
    let mut rated: Vec<(f64, f64)> = Vec::new();
    for start in deals {
        let moves = FairPlayer::QUICK.play_out(&start, 0);
        let game = played(start, moves);
        if game.moves().len() >= 40 {
            rated.push((chance(game.position(40)), game.board().is_won().into()));
        }
    }
    let score = mean(rated.iter().map(|(chance, won)| (chance - won).powi(2)));
    let won = mean(rated.iter().map(|it| it.1));
    let (constant, games) = (won * (1.0 - won), rated.len());
    let better = 100.0 * (1.0 - score / constant);
    let usual = mean(rated.iter().map(|it| it.0));
    let expected =
        100.0 * (1.0 - mean(rated.iter().map(|it| it.0 * (1.0 - it.0))) / (usual * (1.0 - usual)));
    println!("{score:.3} against {constant:.3} in {games} games, which is {better:.0}% better");
    println!(
        "  rated {usual:.3}, won {won:.3}; exact chances with this spread are {expected:.0}% better"
    );
    Ok(())
}

fn accuracy(deals: impl Iterator<Item = Position>) -> Outcome<()> {
    let (rng, mut both) = (&mut StdRng::seed_from_u64(0), Vec::new());
    for start in deals {
        let mut random = GameState::new(start.clone());
        while let Some(&mv) = random.board().legal_moves().choose(rng)
            && random.moves().len() < RANDOM_MOVES
        {
            random.play(mv)?;
        }
        let accuracy = |game| review_until(&game, |it| it.accuracy.is_some()).accuracy;
        both.push([fair_game(start), random].map(|game| f64::from(accuracy(game).unwrap_or(0))));
    }
    let [fair, random] = [0, 1].map(|player| mean(both.iter().map(|it| it[player])));
    println!("fair {fair:.0}, random {random:.0}");
    Ok(())
}

fn games(deals: impl Iterator<Item = Position>, show: bool) -> Outcome<()> {
    let (mut times, mut accuracies, mut grades) = (Vec::new(), Vec::new(), BTreeMap::new());
    for (seed, start) in deals.enumerate() {
        let (game, began) = (middling_game(start, seed), cpu_millis()?);
        // The times of the first report, the finding, the whole graph and the end.
        let reached: [Cell<Option<f64>>; 4] = Default::default();
        let report = |it: &Review| {
            let parts = [true, it.finding.is_some(), it.accuracy.is_some(), it.summary().is_some()];
            for (time, _) in reached.iter().zip(parts).filter(|it| it.1 && it.0.get().is_none()) {
                time.set(cpu_millis().ok().map(|now| now - began));
            }
        };
        let review = review(&game, &report, NEVER).ok_or("cancelled")?;
        times.push(reached.map(|time| time.get().unwrap_or_default()));
        accuracies.extend(review.accuracy.map(f64::from));
        review.moves.iter().for_each(|it| *grades.entry(it.grade).or_insert(0) += 1);
        if show && !game.board().is_won() {
            describe(&game, &review);
        }
    }
    let [first, finding, graph, all] =
        [0, 1, 2, 3].map(|part| mean(times.iter().map(|it| it[part])));
    let slowest = times.iter().map(|it| it[0]).fold(0.0, f64::max);
    println!(
        "mean ms of CPU to the first report {first:.0} (worst {slowest:.0}), finding {finding:.0}, \
         graph {graph:.0}, end {all:.0}; accuracy {:.0}; {grades:?}",
        mean(accuracies)
    );
    Ok(())
}

/// Looks at the deals that a middling player loses by a move, until there are enough.
fn losses(deals: impl Iterator<Item = Position>, options: &Options) {
    let is_winnable = |start: &Position| {
        matches!(solver::solve(start, Limits::nodes(100_000), NEVER).verdict, Verdict::Winnable(_))
    };
    let games = deals.filter(is_winnable).enumerate().map(|(seed, it)| middling_game(it, seed));
    let (mut kinds, mut unproven) = (BTreeMap::<&str, usize>::new(), 0);
    for game in games.filter(|game| !game.board().is_won()).take(options.deals) {
        let review = review_until(&game, |so_far| so_far.finding.is_some());
        if options.show {
            describe(&game, &review);
        }
        match review.losing_move() {
            Some(losing) => *kinds.entry(losing.cause.map_or("none", Into::into)).or_default() += 1,
            None => unproven += 1,
        }
    }
    let all: usize = kinds.values().sum();
    let proven = all - kinds.get("none").unwrap_or(&0);
    println!("{proven} causes for {all} losing moves; {unproven} losses by no move; {kinds:?}");
}

fn describe(game: &GameState, review: &Review) {
    let rules = game.board().rules();
    println!(
        "\n  {} moves, {:?}",
        game.moves().len(),
        review.summary().map(|it| (it.accuracy, it.loss))
    );
    for at in review.key_moments() {
        let Some(graded) = review.moves.get(at) else { continue };
        println!(
            "  {} {}: {:?} {:?}, {:.2} against {:.2} for {:?}",
            at + 1,
            rules.write_move(graded.played),
            graded.grade,
            graded.habit,
            graded.chance,
            graded.best_chance,
            graded.best.map(|best| (rules.write_move(best.mv), best.reason)),
        );
    }
    if let Some(losing) = review.losing_move() {
        let [played, better] =
            [losing.played, losing.better.hint.mv].map(|mv| rules.write_move(mv));
        let LosingMove { position: at, habit, odds, .. } = *losing;
        println!("  lost by {} {played}, not {better}: {habit:?} {odds:?}", at + 1);
        println!("  {:?}\n  {:?}", losing.cause.map(|it| it.to_string()), game.position(at));
    }
}
