//! A move to suggest, and why.

use crate::{Board, Card, Move, PileType, Rank, solver::nearest_progress};

/// A legal move, with its purpose.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hint {
    /// The move. [`Board::resolve`] gives its source, target and number of cards.
    pub mv: Move,
    /// What it is good for.
    pub reason: Reason,
}

/// What a move is good for. A card that it names is never face down in a column.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Reason {
    /// It turns up a face-down card.
    TurnsCardUp,
    /// It empties a column for a king.
    FreesColumn,
    /// It sends a card to its foundation.
    BuildsFoundation,
    /// It draws, on the way to this card.
    DrawsToward(Card),
    /// It turns the waste over, on the way to this card.
    RecyclesToward(Card),
    /// It takes cards off this one, which is played next from its pile.
    Uncovers(Card),
    /// It plays a card that this one is going to lie on.
    MakesPlaceFor(Card),
    /// It takes a card back from a foundation, so that this one can lie on it.
    TakesBackFor(Card),
    /// It takes a card back from a foundation, for use later on.
    TakesBack,
    /// It starts an empty column with a king from the waste.
    StartsColumn,
    /// It builds on a column, for use later on.
    BuildsColumn,
}

/// The most useful move, found at once and with no promise of a win.
///
/// Following it never goes in circles. It is `None` in a won game and at a dead end.
pub fn useful_move(board: &Board) -> Option<Hint> {
    Hint::first_of(board, &nearest_progress(board)?)
}

/// Whether no useful move is left, which proves that the game is lost.
///
/// No draws, shifts of runs or cards taken back can then turn a card up or play one from the
/// stock, and no card can go to a foundation.
pub fn is_dead_end(board: &Board) -> bool {
    !board.is_won() && nearest_progress(board).is_none()
}

impl Hint {
    /// The first move of `line`, explained by those that follow.
    pub(super) fn first_of(board: &Board, line: &[Move]) -> Option<Self> {
        Some(Self { mv: *line.first()?, reason: reason(board, line)? })
    }
}

/// A move of cards, other than a draw.
struct Transfer {
    card: Card,
    from: PileType,
    onto: Option<Card>,
}

fn transfers(board: &Board, line: &[Move]) -> impl Iterator<Item = Transfer> {
    let each = line.iter().scan(board.clone(), |board, &mv| {
        let (from, to, count) = board.resolve(mv).ok()?;
        let card = *board.pile(from).iter().nth_back(count - 1)?;
        let onto = board.top(to).filter(|_| matches!(to, PileType::Tableau(_)));
        board.play(mv).ok()?;
        Some((mv != Move::Draw).then_some(Transfer { card, from, onto }))
    });
    each.flatten()
}

fn reason(board: &Board, line: &[Move]) -> Option<Reason> {
    use PileType::{Foundation, Stock, Tableau, Waste};
    let (from, to, count) = board.resolve(*line.first()?).ok()?;
    let mut later = transfers(board, line);
    if from == Stock || to == Stock {
        let wanted = later.find(|next| next.from == Waste)?.card;
        let toward = if from == Stock { Reason::DrawsToward } else { Reason::RecyclesToward };
        return Some(toward(wanted));
    }
    let card = later.next()?.card;
    let left = &board.pile(from)[..board.pile(from).len() - count];
    let hidden = |card| {
        PileType::columns().any(|pile| board.pile(pile)[..board.face_down(pile)].contains(&card))
    };
    let soon: Vec<Transfer> = later.take(4).filter(|next| !hidden(next.card)).collect();
    let guest = soon.iter().find(|next| next.onto == Some(card)).map(|next| next.card);
    let uncovered = left.last().filter(|&&under| soon.iter().any(|next| next.card == under));
    Some(match (from, to, guest, uncovered) {
        (Tableau(_), ..) if !left.is_empty() && left.len() == board.face_down(from) => {
            Reason::TurnsCardUp
        }
        (_, Foundation(_), ..) => Reason::BuildsFoundation,
        (Foundation(_), ..) => guest.map_or(Reason::TakesBack, Reason::TakesBackFor),
        (Tableau(_), ..) if left.is_empty() => Reason::FreesColumn,
        (Waste, _, Some(guest), _) => Reason::MakesPlaceFor(guest),
        (Waste, ..) if card.rank() == Rank::KING => Reason::StartsColumn,
        (.., Some(&under)) => Reason::Uncovers(under),
        _ => Reason::BuildsColumn,
    })
}
