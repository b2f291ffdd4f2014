//! The command `puzzles`.

use std::{
    io::{self, Write},
    process::ExitCode,
};

use serde_json::{Value, json};

use super::{puzzle_table::Table, rule_flags::RuleFlags};
use crate::{
    cards::DealNumber,
    puzzles::{GoalKind, RatedPuzzle, find_puzzle_with},
    rules::Variant,
};

/// The search says that it goes on after this many deals in a row with no puzzle, and gives up
/// after that many.
const DEALS_PER_NOTICE: usize = 500;
const MOST_DEALS: usize = 5000;

/// Which puzzles to print.
#[derive(clap::Args)]
pub struct Options {
    /// How many puzzles to find. A deal gives at most one
    #[arg(long, value_name = "N", default_value_t = 10, allow_negative_numbers = true)]
    count: u32,
    /// The first deal to look in
    #[arg(long, value_name = "DEAL", default_value = "1", allow_negative_numbers = true)]
    from: DealNumber,
    /// Only goals of this kind
    #[arg(long, value_name = "KIND", ignore_case = true)]
    goal: Option<GoalKind>,
    #[command(flatten)]
    rules: RuleFlags,
    /// Pick the game's rows for one of the compiled tables from those puzzles, and print them
    #[arg(long, value_name = "TABLE", hide = true)]
    table: Option<Table>,
}

impl Options {
    /// Prints each puzzle as soon as it is found.
    pub fn print(&self, variant: Variant) -> io::Result<ExitCode> {
        let (kinds, choices) = (self.kinds(variant)?, self.rules.choices(variant)?);
        let mut deals = (self.from.get()..=DealNumber::MAX.get()).map(DealNumber::listed);
        let find = |deal| find_puzzle_with(variant, &choices, deal, kinds, &|| false);
        let mut found = (0..self.count).map(|_| next(&mut deals, find));
        let mut out = io::stdout().lock();
        match self.table {
            None => found.try_for_each(|rated| writeln!(out, "{}", answer(&rated?)))?,
            Some(table) => {
                let rows = table.rows(found.collect::<io::Result<_>>()?);
                writeln!(out, "{}", rows.join("\n"))?;
            }
        }
        Ok(ExitCode::SUCCESS)
    }

    fn kinds(&self, variant: Variant) -> io::Result<&[GoalKind]> {
        let (id, kinds) = (variant.id(), GoalKind::of(variant));
        let problem = match self.goal {
            _ if kinds.is_empty() => {
                let games = Variant::HEADLINERS.map(Variant::id).join(", ");
                format!("{id} has no puzzles; these games do: {games}")
            }
            Some(kind) if !kinds.contains(&kind) => {
                let ids = Vec::from_iter(kinds.iter().map(|it| it.id())).join(", ");
                format!("{id} has no puzzles of the kind {}; it has: {ids}", kind.id())
            }
            Some(_) => return Ok(self.goal.as_slice()),
            None => return Ok(kinds),
        };
        Err(io::Error::other(problem))
    }
}

/// The puzzle of the next of `deals` that has one.
fn next(
    deals: &mut impl Iterator<Item = DealNumber>,
    find: impl Fn(DealNumber) -> Option<RatedPuzzle>,
) -> io::Result<RatedPuzzle> {
    let mut last = DealNumber::MAX;
    for (tried, deal) in (1..=MOST_DEALS).zip(deals) {
        if let Some(rated) = find(deal) {
            return Ok(rated);
        }
        if tried % DEALS_PER_NOTICE == 0 {
            writeln!(io::stderr(), "no puzzle in the {tried} deals up to {deal}").ok();
        }
        last = deal;
    }
    Err(io::Error::other(format!("no further puzzle was found up to deal {last}")))
}

fn answer(RatedPuzzle { puzzle, theme, rating }: &RatedPuzzle) -> Value {
    let (rules, named) = (puzzle.game.board().rules(), puzzle.goal.mentions());
    let goal = [
        ("kind", json!(puzzle.goal.kind().map(GoalKind::id))),
        ("within", json!(puzzle.goal.within())),
        ("card", json!(named.card)),
        ("count", json!(named.count)),
    ];
    let mut answer = json!({
        "variant": rules.variant(),
        "deal": puzzle.deal,
        "moves": rules.write_moves(puzzle.game.moves()),
        "goal": Value::from_iter(goal.into_iter().filter(|(_, value)| !value.is_null())),
        "solution": rules.write_moves(&puzzle.solution),
        "theme": theme.id(),
        "rating": rating,
    });
    rules.choices().for_each(|choice| answer[choice.key().name()] = json!(choice));
    answer
}
