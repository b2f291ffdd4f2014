//! The command `grade`, which makes the tables of deals that the game ships.

use std::{
    collections::HashMap,
    io::{self, Write},
    ops::RangeInclusive,
};

use chrono::NaiveDate;
use clap::ValueEnum;

use crate::{DealNumber, Difficulty, GameMode, Rung, Solvable, VariantRules};

/// The wins in [`Difficulty::TRIES`] for each day, from Monday.
const DAILY_WINS: [RangeInclusive<u32>; 7] =
    [20..=20, 18..=19, 14..=17, 10..=13, 6..=9, 3..=5, 1..=2];
/// How many times a deal is played to find its rung.
const LADDER_TRIES: u32 = 100;

/// The names of a variant's tables.
pub trait TableName: ValueEnum + Copy + Send + Sync + 'static {
    /// What the table is to hold. No two tables of a variant share a deal.
    fn table(self) -> Table;
}

/// What a table is to hold.
pub struct Table {
    /// Its rows.
    pub rows: Vec<Row>,
    /// How many deals each row has.
    pub count: u16,
    /// The first deal to try.
    pub first_deal: u32,
}

/// Which deals belong in a row, of those that are proven winnable.
pub struct Row {
    /// The rules that they are played under.
    pub rules: VariantRules,
    /// How many times each is played.
    pub tries: u32,
    /// How many of those are to be won.
    pub wins: RangeInclusive<u32>,
}

impl Table {
    /// A row for each grade.
    pub fn graded(rules: VariantRules, count: u16, first_deal: u32) -> Self {
        let row = |grade: Difficulty| Row { rules, tries: Difficulty::TRIES, wins: grade.wins() };
        Self { rows: Difficulty::ALL.map(row).into(), count, first_deal }
    }

    /// A row for each day of the week, from Monday.
    pub fn daily(rules: VariantRules, weeks: u16) -> Self {
        // The first day of the common era was a Monday.
        let week = (1..).map_while(NaiveDate::from_num_days_from_ce_opt);
        let row = |(date, wins)| Row {
            rules: rules.in_mode(GameMode::Daily { date }),
            tries: Difficulty::TRIES,
            wins,
        };
        Self { rows: week.zip(DAILY_WINS).map(row).collect(), count: weeks, first_deal: 1_000_001 }
    }

    /// A row for each rung, which is won twice less than the one below. The last is still won.
    pub fn ladder(rules: VariantRules) -> Self {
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
pub struct Options<T: TableName> {
    #[arg(value_enum)]
    table: T,
    /// How many deals each row gets [default: as many as the game ships]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    count: Option<u16>,
    /// The first deal to try [default: where the game's table starts]
    #[arg(long, value_name = "DEAL", allow_negative_numbers = true)]
    from: Option<DealNumber>,
}

impl<T: TableName> Options<T> {
    /// Prints the table as JSON, and its progress on standard error.
    pub fn print(&self) -> io::Result<()> {
        let table = self.table.table();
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

/// A deal, with how often it was won under each set of rules and number of tries so far.
struct Trial {
    deal: DealNumber,
    wins: HashMap<(VariantRules, u32), u32>,
}

impl Trial {
    fn belongs_in(&mut self, row: &Row) -> bool {
        let wins = self.wins.entry((row.rules, row.tries)).or_insert_with(|| {
            let start = row.rules.deal(self.deal);
            (0..row.tries).filter(|&attempt| start.wins_try(attempt)).count() as u32
        });
        row.wins.contains(wins) && row.rules.proves_winnable(self.deal, &|| false)
    }
}
