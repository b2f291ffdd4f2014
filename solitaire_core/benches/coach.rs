//! Measures the games of a player who follows every hint.
//!
//! `cargo bench -p solitaire_core --bench coach -- --help` lists the options.

mod timing;

use clap::Parser;
use solitaire_core::{
    Choice, DrawMode, Move, Position, Rules, Scoring,
    coach::{Coach, Outlook, ToldTraps},
    solver::{Limits, Verdict, solve},
};

use self::timing::{Outcome, report, timed};

const NEVER: &dyn Fn() -> bool = &|| false;
/// The search that checks whether a hint passed over a good move.
const CHECK_LIMITS: Limits = Limits::nodes(2_000_000);

/// Follows the hints through numbered deals in each draw, on one thread.
#[derive(Parser)]
struct Options {
    /// How many deals of each draw
    #[arg(long, default_value_t = 300, value_parser = clap::value_parser!(u64).range(1..))]
    deals: u64,
    /// The first deal. The coach was tuned on deals below 1,000
    #[arg(long, default_value_t = 5_000_001)]
    from: u64,
    /// Play by Vegas rules
    #[arg(long)]
    vegas: bool,
    /// Follow the hints that never look at a hidden card
    #[arg(long)]
    no_peeking: bool,
    /// Passed by cargo
    #[arg(long, hide = true)]
    bench: bool,
}

/// Counts over some games.
#[derive(Default)]
struct Totals {
    games: usize,
    hints: usize,
    cards_up: usize,
    traps: usize,
    recycles: usize,
    turns_passed_over: usize,
    games_taking_back: usize,
}

fn main() -> Outcome<()> {
    let options = Options::parse();
    for draw in [DrawMode::One, DrawMode::Three] {
        let scoring = if options.vegas { Scoring::Vegas } else { Scoring::Standard };
        let rules = Rules::default()
            .with_all([Choice::Draw(draw), Choice::Scoring(scoring)])
            .with_vegas_passes();
        let numbers = (options.from..).take(options.deals as usize);
        let deals = numbers.map(|number| Ok(rules.deal(number.try_into()?)));
        let deals = deals.collect::<Outcome<Vec<_>>>()?;
        println!("draw {}", draw.count());
        measure_hints(&options, deals)?;
    }
    Ok(())
}

fn measure_hints(options: &Options, deals: Vec<Position>) -> Outcome<()> {
    let (mut won, mut lost, mut millis) = (Totals::default(), Totals::default(), Vec::new());
    for mut board in deals {
        let mut coach =
            if options.no_peeking { Coach::without_peeking() } else { Coach::default() };
        let (mut played, mut was_winnable, mut told) = (Vec::new(), false, ToldTraps::default());
        loop {
            let advice = timed(&mut millis, || coach.advise(&board, NEVER))?;
            was_winnable |= advice.outlook == Outlook::Winnable;
            let Some(hint) = advice.hint else { break };
            let passes_over = was_winnable && passes_over_a_turn(&board, hint.mv);
            let warns = advice.trap.is_some_and(|trap| told.should_tell(&board, trap));
            played.push((hint.mv, warns, passes_over));
            board.play(hint.mv)?;
        }
        if was_winnable && !board.is_won() {
            return Err("the hints lost a game that could be won".into());
        }
        let totals = if board.is_won() { &mut won } else { &mut lost };
        totals.games += 1;
        totals.hints += played.len();
        totals.recycles += board.recycles() as usize;
        totals.cards_up += board.cards_home();
        totals.traps += played.iter().filter(|(_, warns, _)| *warns).count();
        totals.turns_passed_over += played.iter().filter(|(.., passes_over)| *passes_over).count();
        totals.games_taking_back += usize::from(played.iter().any(|&(mv, ..)| mv.takes_back()));
    }
    let each = |count: usize, of: usize| count as f64 / of.max(1) as f64;
    println!("  {} won, of which:", won.games);
    println!(
        "    {:.2}% of hints pass over a turn",
        100.0 * each(won.turns_passed_over, won.hints)
    );
    println!(
        "    {:.1}% of games take a card back",
        100.0 * each(won.games_taking_back, won.games)
    );
    println!("    {:.1} moves a game", each(won.hints, won.games));
    println!("    {:.2} turns of the waste a game", each(won.recycles, won.games));
    println!("    {:.1}% of hints warn of a trap", 100.0 * each(won.traps, won.hints));
    println!("  {} lost, with {:.2} cards up", lost.games, each(lost.cards_up, lost.games));
    println!("    and {:.2} turns of the waste a game", each(lost.recycles, lost.games));
    report("a hint", millis);
    Ok(())
}

/// Whether `hint` neither turns a card nor sends one up, while a move that turns one keeps the win.
fn passes_over_a_turn(board: &Position, hint: Move) -> bool {
    let after_turn = |mv| {
        let mut next = board.clone();
        next.play(mv).is_ok_and(|effects| !effects.turned_up.is_empty()).then_some(next)
    };
    let wins = |next| matches!(solve(&next, CHECK_LIMITS, NEVER).verdict, Verdict::Winnable(_));
    !matches!(hint, Move::ToFoundation(_))
        && after_turn(hint).is_none()
        && board.legal_moves().into_iter().filter_map(after_turn).any(wins)
}
