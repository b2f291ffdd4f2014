//! `klondike grade`: makes the tables of deals that the game ships.

use std::io::{self, Write};

use solitaire_core::{
    Board, DealNumber, Difficulty, DrawMode, Rules, Rung,
    klondike::fair::FairPlayer,
    solver::{Limits, Verdict, solve},
};

/// A deal that takes the solver longer is left out.
const PROOF: Limits = Limits::nodes(100_000);
/// The fewest wins in [`Difficulty::TRIES`] for each day, from Monday.
const DAILY_WINS: [u32; 7] = [20, 18, 14, 10, 6, 3, 1];

/// Which table to make.
#[derive(clap::Args)]
pub struct Options {
    table: Table,
    /// How many deals each row gets [default: as many as the game ships]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    count: Option<u16>,
    /// The first deal to try [default: where the game's table starts]
    #[arg(long, value_name = "DEAL", allow_negative_numbers = true)]
    from: Option<DealNumber>,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Table {
    /// Rows for Easy, Medium, Hard and Expert in draw one
    DrawOne,
    /// Rows for Easy, Medium, Hard and Expert in draw three
    DrawThree,
    /// A row for each day of the week, from Monday
    Daily,
    /// A row for each rung of the challenge ladder
    Ladder,
}

impl Table {
    /// How many rows it has, how long they are, and its first deal. No two tables share a deal.
    fn shape(self) -> (usize, u16, u32) {
        match self {
            Self::DrawOne => (Difficulty::ALL.len(), 1000, 1),
            Self::DrawThree => (Difficulty::ALL.len(), 1000, 100_001),
            Self::Daily => (DAILY_WINS.len(), 520, 1_000_001),
            Self::Ladder => (Rung::all().len(), 1, 2_000_001),
        }
    }

    fn rules(self) -> Rules {
        let draw = if matches!(self, Self::DrawThree) { DrawMode::Three } else { DrawMode::One };
        Rules { draw, ..Rules::default() }
    }

    /// The row that `board` belongs in, if it can be won.
    fn row_for(self, board: &Board) -> Option<usize> {
        let wins = |tries: u32| {
            (0..tries).filter(|&seed| FairPlayer::QUICK.wins(board, seed.into())).count() as u32
        };
        match self {
            Self::DrawOne | Self::DrawThree => {
                Some(Difficulty::for_wins(wins(Difficulty::TRIES)) as usize)
            }
            Self::Daily => {
                let wins = wins(Difficulty::TRIES);
                DAILY_WINS.iter().position(|&fewest| wins >= fewest)
            }
            // Each rung is won twice less in 100 tries than the one below, and the last still is.
            Self::Ladder => {
                Some(wins(100)).filter(|&wins| wins > 0).map(|n| 50 - n.div_ceil(2) as usize)
            }
        }
    }
}

impl Options {
    /// Prints the table as JSON, and its progress on standard error.
    pub fn print(&self) -> io::Result<()> {
        let (rows, count, from) = self.table.shape();
        let count = usize::from(self.count.unwrap_or(count));
        let mut rows: Vec<Vec<DealNumber>> = vec![Vec::new(); rows];
        let numbers = u64::from(self.from.map_or(from, DealNumber::get))..;
        let mut deals = (1..).zip(numbers.map_while(|number| DealNumber::try_from(number).ok()));
        let (mut found, wanted) = (0, rows.len() * count);
        while found < wanted {
            let (tried, deal) = deals.next().ok_or_else(|| {
                io::Error::other("the deals ran out before the table was full; lower --from")
            })?;
            let board = Board::deal(deal, self.table.rules());
            let proven = matches!(solve(&board, PROOF, &|| false).verdict, Verdict::Winnable(_));
            let row = proven.then(|| self.table.row_for(&board)).flatten();
            if let Some(row) = row.map(|row| &mut rows[row]).filter(|row| row.len() < count) {
                row.push(deal);
                found += 1;
            }
            if tried % 100 == 0 || found == wanted {
                write!(io::stderr(), "\r{found} of {wanted} deals found, {tried} tried")?;
            }
        }
        writeln!(io::stderr())?;
        let rows = rows.iter().map(serde_json::to_string).collect::<Result<Vec<_>, _>>()?;
        writeln!(io::stdout(), "[\n{}\n]", rows.join(",\n"))
    }
}
