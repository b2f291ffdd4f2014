//! Measures Spider's solver, coach, par and grades.
//!
//! `cargo bench -p solitaire_core --bench spider -- --help` lists the options.

mod timing;

use std::collections::BTreeMap;

use clap::{Parser, ValueEnum};
use rand::{RngExt, SeedableRng, rngs::StdRng, seq::IndexedRandom};
use solitaire_core::{
    Card, Choice, Difficulty, GameState, Move, PileType, Position, Rules, Suits, Variant,
    coach::{Coach, Outlook, budgets, is_progress},
    solver::{self, Limits, Verdict, dealing_limits, par_line},
};

use self::timing::{Outcome, report, timed};

const NEVER: &dyn Fn() -> bool = &|| false;
/// One move in this many is the player's own, when first hints are timed.
const OWN_MOVE_ODDS: u32 = 6;

/// Runs one measurement on numbered deals, on one thread.
#[derive(Parser)]
struct Options {
    #[arg(value_enum, default_value = "solve")]
    part: Part,
    /// How many deals for each number of suits, or for each grade
    #[arg(long, default_value_t = 200, value_parser = clap::value_parser!(u64).range(1..))]
    deals: u64,
    /// The first deal. The weights were tuned on deals from 500,000 to 999,999
    #[arg(long, default_value_t = 5_000_001)]
    from: u64,
    /// Only this number of suits
    #[arg(long)]
    suits: Option<Suits>,
    /// Passed by cargo
    #[arg(long, hide = true)]
    bench: bool,
}

#[derive(Clone, Copy, ValueEnum)]
enum Part {
    /// Solve each deal with the nodes of a study
    Solve,
    /// Find each deal's par
    Par,
    /// Follow every hint
    Coach,
    /// Time the first hint after a random move, in games that otherwise follow the hints
    FirstHint,
    /// Play the listed deals of each grade by the hints that do not peek, and hastily
    Grades,
}

fn main() -> Outcome<()> {
    let options = Options::parse();
    for suits in options.suits.map_or(Suits::ALL.to_vec(), |suits| vec![suits]) {
        let rules = Rules::from(Variant::SPIDER).with(Choice::Suits(suits));
        let numbers = (options.from..).take(options.deals as usize);
        let deals = numbers.map(|number| Ok(rules.deal(number.try_into()?)));
        let deals = deals.collect::<Outcome<Vec<_>>>()?;
        println!("suits: {}", suits.count());
        match options.part {
            Part::Solve => solve(&deals)?,
            Part::Par => par(&deals)?,
            Part::Coach => coach(deals)?,
            Part::FirstHint => first_hints(deals)?,
            Part::Grades => grades(rules, deals.len())?,
        }
    }
    timing::report_peak_memory()
}

fn solve(deals: &[Position]) -> Outcome<()> {
    let (mut millis, mut proven, mut lost, mut dealable) = (Vec::new(), Vec::new(), 0, 0);
    for board in deals {
        let limits = Limits::nodes(budgets(board).study);
        let solution = timed(&mut millis, || solver::solve(board, limits, NEVER))?;
        if let Verdict::Winnable(line) = &solution.verdict {
            check_win(board, line)?;
            proven.extend(millis.last().copied());
            dealable += usize::from(solution.nodes <= dealing_limits(board.rules()).nodes);
        }
        lost += usize::from(solution.verdict == Verdict::Unwinnable);
    }
    println!("  {} of {} proven winnable, {lost} proven lost", proven.len(), deals.len());
    for limit in [10.0, 100.0, 1000.0, 2000.0] {
        let count = proven.iter().filter(|&&time| time <= limit).count();
        println!("    {:.2}% within {limit} ms", percent(count, deals.len()));
    }
    println!("    {:.2}% within the limits for dealing", percent(dealable, deals.len()));
    report("a deal", millis);
    Ok(())
}

fn par(deals: &[Position]) -> Outcome<()> {
    let (mut millis, mut games, mut first_moves, mut par_moves) = (Vec::new(), 0, 0, 0);
    for board in deals {
        let Some(line) = timed(&mut millis, || par_line(board, NEVER))? else { continue };
        check_win(board, &line)?;
        if let Verdict::Winnable(first) = solver::solve(board, Limits::default(), NEVER).verdict {
            (games, first_moves) = (games + 1, first_moves + first.len());
            par_moves += line.len();
        }
    }
    let [first, par] = [first_moves, par_moves].map(|moves| moves as f64 / f64::from(games));
    println!("  {games} have a par, of {par:.1} moves; the first win found has {first:.1}");
    report("a par", millis);
    Ok(())
}

fn coach(deals: Vec<Position>) -> Outcome<()> {
    let (mut millis, mut reasons, mut won) = (Vec::new(), BTreeMap::<&str, usize>::new(), 0);
    let (games, mut deals_past_a_turn, mut traps, mut moved_again) = (deals.len(), 0, 0, 0);
    for mut board in deals {
        let (mut coach, mut last_moved) = (Coach::default(), None);
        if coach.study(&board, NEVER).outlook != Outlook::Winnable {
            continue;
        }
        while !board.is_won() {
            let advice = timed(&mut millis, || coach.advise(&board, NEVER))?;
            let hint = advice.hint.ok_or("the hints lost a game that could be won")?;
            *reasons.entry(hint.reason.into()).or_default() += 1;
            deals_past_a_turn += usize::from(hint.mv == Move::Draw && can_turn_a_card(&board));
            traps += usize::from(advice.trap.is_some());
            let ((from, to, count), unseen) = (board.resolve(hint.mv)?, board.unseen_count());
            moved_again += usize::from(last_moved == Some((from, count, unseen)));
            let completes = board.play(hint.mv)?.suits_completed > 0;
            last_moved = (!completes).then_some((to, count, unseen));
        }
        won += 1;
    }
    let hints = millis.len();
    println!("  {won} of {games} proven and won, in {:.1} moves each", hints as f64 / won as f64);
    println!("  {:.1}% of deals pass over a turn", percent(deals_past_a_turn, 5 * won));
    println!("  {:.2}% of hints move the same cards again", percent(moved_again, hints));
    println!("  {:.2}% of hints warn of a trap", percent(traps, hints));
    reasons.iter().for_each(|(name, &count)| println!("    {:.1}% {name}", percent(count, hints)));
    report("a hint", millis);
    Ok(())
}

fn first_hints(deals: Vec<Position>) -> Outcome<()> {
    let (mut millis, mut outlooks) = (Vec::new(), BTreeMap::<&str, usize>::new());
    let mut rng = StdRng::seed_from_u64(0);
    for mut board in deals {
        let mut coach = Coach::default();
        while let Some(hint) = coach.advise(&board, NEVER).hint {
            let own = board.legal_moves().choose(&mut rng).copied();
            let own = own.filter(|_| rng.random_ratio(1, OWN_MOVE_ODDS));
            board.play(own.unwrap_or(hint.mv))?;
            if own.is_some_and(|own| own != hint.mv) {
                let advice = timed(&mut millis, || coach.advise(&board, NEVER))?;
                *outlooks.entry(advice.outlook.into()).or_default() += 1;
            }
        }
    }
    println!("  {outlooks:?}");
    report("a first hint", millis);
    Ok(())
}

fn grades(rules: Rules, count: usize) -> Outcome<()> {
    for grade in Difficulty::ALL {
        let (mut games, mut won, mut unseen) = (0, 0, 0);
        for deal in grade.deals(rules).take(count) {
            let board = rules.deal(deal);
            games += 1;
            won += usize::from(fair_game(board.clone())?.board().is_won());
            unseen += hasty_end(board).unseen_count();
        }
        println!(
            "  {grade:?}: the hints win {:.1}% of {games}; a hasty player leaves {:.1} face down",
            percent(won, games),
            unseen as f64 / games as f64
        );
    }
    Ok(())
}

/// The game of a player who follows the hints that do not peek.
fn fair_game(board: Position) -> Outcome<GameState> {
    let moves = Coach::without_peeking().play_out(&board, NEVER);
    let mut game = GameState::new(board);
    moves.into_iter().try_for_each(|mv| game.play(mv).map(drop))?;
    Ok(game)
}

/// Where a player ends who looks no move ahead, and shares no weights with the others: each run
/// that lies on the wrong card moves, in suit if it can, and the stock deals when none does.
fn hasty_end(mut board: Position) -> Position {
    loop {
        let rank = |&mv: &Move| {
            let (from, to, count) = board.resolve(mv).ok().filter(|_| mv != Move::Draw)?;
            let (cards, is_whole) = (board.pile(from), count == board.movable(from).len());
            let is_in_suit = board.top(to).map(Card::suit) == board.top(from).map(Card::suit);
            match (is_whole && is_progress(&board, mv), board.top(to)) {
                _ if is_whole && is_in_suit => Some(0),
                (true, Some(_)) => Some(1),
                (true, None) => Some(2),
                (false, None) if count < cards.len() && board.top(PileType::Stock).is_some() => {
                    Some(3)
                }
                _ => None,
            }
        };
        let ranked = board.legal_moves().into_iter().filter_map(|mv| Some((rank(&mv)?, mv)));
        let best = ranked.min_by_key(|&(rank, _)| rank);
        if board.play(best.map_or(Move::Draw, |(_, mv)| mv)).is_err() {
            return board;
        }
    }
}

fn can_turn_a_card(board: &Position) -> bool {
    let turns = |mv| board.clone().play(mv).is_ok_and(|effects| !effects.turned_up.is_empty());
    board.legal_moves().into_iter().any(turns)
}

fn check_win(board: &Position, line: &[Move]) -> Outcome<()> {
    let mut board = board.clone();
    line.iter().try_for_each(|&mv| board.play(mv).map(drop))?;
    if board.is_won() { Ok(()) } else { Err("a line does not win".into()) }
}

fn percent(count: usize, of: usize) -> f64 {
    100.0 * count as f64 / of.max(1) as f64
}
