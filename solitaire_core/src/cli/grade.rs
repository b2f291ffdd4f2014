//! The command `grade`, which makes the tables of deals that the game ships.

use std::{
    collections::HashMap,
    io::{self, Write},
    ops::RangeInclusive,
};

use chrono::{Datelike, NaiveDate};

use crate::{
    cards::{DealNumber, Suits},
    modes::{Difficulty, GameMode, Rung, daily_difficulty, proves_winnable},
    rules::{Choice, DrawMode, Rules, Variant},
    solver::simple_player_wins,
};

/// The wins in [`Difficulty::TRIES`] for each day from Monday, in a week that gets steadily harder.
const RISING_WINS: [RangeInclusive<u32>; 7] =
    [20..=20, 18..=19, 14..=17, 10..=13, 6..=9, 3..=5, 1..=2];
/// How many times a deal is played to find its rung.
const LADDER_TRIES: u32 = 100;

/// The tables that the game ships for `variant`, by name. No two of them share a deal.
fn tables(variant: Variant) -> Vec<(&'static str, Table)> {
    let rules = Rules::from(variant);
    let graded = |choice, count, first_deal| Table::graded(rules.with(choice), count, first_deal);
    let mut tables = match variant {
        Variant::KLONDIKE => vec![
            ("draw-one", graded(Choice::Draw(DrawMode::One), 1000, 1)),
            ("draw-three", graded(Choice::Draw(DrawMode::Three), 1000, 100_001)),
        ],
        Variant::SPIDER => vec![
            ("one-suit", graded(Choice::Suits(Suits::One), 500, 1)),
            ("two-suits", graded(Choice::Suits(Suits::Two), 500, 100_001)),
            ("four-suits", graded(Choice::Suits(Suits::Four), 200, 200_001)),
        ],
        Variant::FREECELL => vec![("graded", Table::graded(rules, 1000, 1))],
        // The first Easy deal is the guided one, so these two start at a good deal to learn from.
        Variant::PYRAMID => vec![("graded", Table::graded(rules, 200, 69))],
        _ => vec![("graded", Table::graded(rules, 200, 81))],
    };
    let daily = match variant {
        Variant::PYRAMID | Variant::TRIPEAKS => Table::daily(rules, 260, |date| {
            // A daily deal is won in some try, so that it can be won without a look at hidden cards.
            let wins = daily_difficulty(variant, date).wins();
            1.max(*wins.start())..=*wins.end()
        }),
        _ => Table::daily(rules, 520, |date| {
            RISING_WINS[date.weekday().num_days_from_monday() as usize].clone()
        }),
    };
    tables.extend([("daily", daily), ("ladder", Table::ladder(rules))]);
    tables
}

/// What a table is to hold.
struct Table {
    /// Its rows.
    rows: Vec<Row>,
    /// How many deals each row has.
    count: u16,
    /// The first deal to try.
    first_deal: u32,
}

/// Which deals belong in a row, of those that are proven winnable.
struct Row {
    /// The rules that they are played under.
    rules: Rules,
    /// How many times each is played.
    tries: u32,
    /// How many of those are to be won.
    wins: RangeInclusive<u32>,
}

impl Table {
    /// A row for each grade.
    fn graded(rules: Rules, count: u16, first_deal: u32) -> Self {
        let row = |grade: Difficulty| Row { rules, tries: Difficulty::TRIES, wins: grade.wins() };
        Self { rows: Difficulty::ALL.map(row).into(), count, first_deal }
    }

    /// A row for each day of the week, from Monday.
    fn daily(rules: Rules, weeks: u16, wins: impl Fn(NaiveDate) -> RangeInclusive<u32>) -> Self {
        // The first day of the common era was a Monday.
        let week = (1..=7).map_while(NaiveDate::from_num_days_from_ce_opt);
        let row = |date| Row {
            rules: rules.in_mode(GameMode::Daily { date }),
            tries: Difficulty::TRIES,
            wins: wins(date),
        };
        Self { rows: week.map(row).collect(), count: weeks, first_deal: 1_000_001 }
    }

    /// A row for each rung. Its deal is won in two fewer of the tries than that of the rung below,
    /// and the last rung's is still won in some.
    fn ladder(rules: Rules) -> Self {
        let row = |rung: Rung| {
            let most = LADDER_TRIES + 2 - 2 * u32::from(rung.get());
            let rules = rules.in_mode(GameMode::Challenge { rung });
            Row { rules, tries: LADDER_TRIES, wins: most - 1..=most }
        };
        Self { rows: Rung::all().map(row).collect(), count: 1, first_deal: 2_000_001 }
    }
}

/// Which table to make.
#[derive(clap::Args)]
pub struct Options {
    /// daily, ladder, or the grades: draw-one, draw-three, one-suit, two-suits, four-suits, or
    /// graded in a game with neither option
    table: String,
    /// How many deals each row gets [default: as many as the game ships]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    count: Option<u16>,
    /// The first deal to try [default: where the game's table starts]
    #[arg(long, value_name = "DEAL", allow_negative_numbers = true)]
    from: Option<DealNumber>,
}

impl Options {
    /// Prints the table as JSON, and its progress on standard error.
    pub fn print(&self, variant: Variant) -> io::Result<()> {
        if !variant.is_headliner() {
            return Err(io::Error::other(format!("{} has no tables of deals", variant.id())));
        }
        let tables = tables(variant);
        let is_named = |(name, _): &&(&str, Table)| name.eq_ignore_ascii_case(self.table.trim());
        let (_, table) = tables.iter().find(is_named).ok_or_else(|| {
            let names: Vec<&str> = tables.iter().map(|&(name, _)| name).collect();
            io::Error::other(format!(
                "there is no table {:?}: choose {}",
                self.table,
                names.join(", ")
            ))
        })?;
        let count = usize::from(self.count.unwrap_or(table.count));
        let mut rows: Vec<Vec<DealNumber>> = vec![Vec::new(); table.rows.len()];
        let numbers = u64::from(self.from.map_or(table.first_deal, DealNumber::get))..;
        let mut deals = (1..).zip(numbers.map_while(|number| DealNumber::try_from(number).ok()));
        let (mut found, wanted) = (0, rows.len() * count);
        while found < wanted {
            let (tried, deal) = deals.next().ok_or_else(|| {
                io::Error::other("the deals ran out before the table was full; lower --from")
            })?;
            let mut open = table.rows.iter().zip(&mut rows).filter(|(_, row)| row.len() < count);
            let mut trial = Trial { deal, wins: HashMap::new() };
            if let Some((_, row)) = open.find(|(row, _)| trial.belongs_in(row)) {
                row.push(deal);
                found += 1;
            }
            if tried % 100 == 0 || found == wanted {
                // The table is still wanted if nobody reads the progress.
                write!(io::stderr(), "\r{found} of {wanted} deals found, {tried} tried").ok();
            }
        }
        writeln!(io::stderr()).ok();
        let rows = rows.iter().map(serde_json::to_string).collect::<Result<Vec<_>, _>>()?;
        writeln!(io::stdout(), "[\n{}\n]", rows.join(",\n"))
    }
}

/// A deal, with how often it was won under each set of rules and number of tries so far. That is
/// `None` where it is not proven winnable.
struct Trial {
    deal: DealNumber,
    wins: HashMap<(Rules, u32), Option<u32>>,
}

impl Trial {
    fn belongs_in(&mut self, row: &Row) -> bool {
        let count = || {
            proves_winnable(row.rules, self.deal, &|| false)
                .then(|| simple_player_wins(&row.rules.deal(self.deal), row.tries))
        };
        let wins = self.wins.entry((row.rules, row.tries)).or_insert_with(count);
        wins.is_some_and(|wins| row.wins.contains(&wins))
    }
}
