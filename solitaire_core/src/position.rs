//! The trait that each variant's position implements.

use std::{collections::HashSet, fmt::Debug, mem::discriminant};

use crate::{
    Card, CardId, EmptyMark, Grid, Move, MoveEffects, MoveError, ParseMoveError, PileType,
    VariantRules,
};

/// Where every card of a game is, under the rules of its variant.
///
/// A pile that the variant does not have is empty, and every move to or from it is refused.
///
/// ```
/// use solitaire_core::{Position, VariantRules};
///
/// let mut position = VariantRules::FreeCell.deal("1".parse()?);
/// for mv in position.legal_moves() {
///     let (from, to, count) = position.resolve(mv)?;
///     println!("{}: {count} from {from:?} to {to:?}", position.write_move(mv));
/// }
/// position.play(position.parse_move("3a")?)?;
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub trait Position: Clone + Debug + Eq {
    /// The variant, with the choices that were fixed when the game was dealt.
    fn variant_rules(&self) -> VariantRules;

    /// The variant's piles, and where they lie.
    fn grid(&self) -> Grid;

    /// What shows when `pile` is empty.
    fn empty_mark(&self, pile: PileType) -> EmptyMark;

    /// A pile's cards, bottom first. The stock's last card comes next.
    fn pile(&self, pile: PileType) -> &[Card];

    /// How many of a pile's cards, from the bottom, are face down.
    fn face_down(&self, pile: PileType) -> usize;

    /// The cards of `pile` that can be picked up together, bottom first.
    fn movable(&self, pile: PileType) -> &[Card];

    /// Whether the game is won. No move is legal then.
    fn is_won(&self) -> bool;

    /// The score as shown and recorded, or 0 if the rules keep none. `seconds` is `None` when the
    /// clock is turned off.
    fn score(&self, seconds: Option<u64>) -> i32;

    /// Checks moving the top `count` cards of `from` to `to`, and names that move.
    /// Any foundation stands for the card's own.
    fn validate(&self, from: PileType, to: PileType, count: usize) -> Result<Move, MoveError>;

    /// Checks [`Move::Draw`], and gives its source, target and number of cards. Where the stock
    /// deals to every column, the target is the first.
    fn resolve_draw(&self) -> Result<(PileType, PileType, usize), MoveError>;

    /// Makes a move. A refused move changes nothing.
    fn play(&mut self, mv: Move) -> Result<MoveEffects, MoveError>;

    /// Where a click sends the top `count` cards of `from`, if they can go anywhere useful.
    fn best_target(&self, from: PileType, count: usize) -> Option<PileType>;

    /// Reads one move in the variant's notation, whether or not it is legal here.
    fn parse_move(&self, text: &str) -> Result<Move, ParseMoveError>;

    /// Writes one move in the variant's notation, whether or not it is legal here.
    fn write_move(&self, mv: Move) -> String {
        mv.to_string()
    }

    /// Writes moves as one line, separated by spaces.
    fn write_moves(&self, moves: &[Move]) -> String {
        moves.iter().map(|&mv| self.write_move(mv)).collect::<Vec<_>>().join(" ")
    }

    /// The ids of a pile's cards, bottom first. A variant with twins must keep its own.
    fn card_ids(&self, pile: PileType) -> Vec<CardId> {
        self.pile(pile).iter().map(|card| CardId(card.index() as u8)).collect()
    }

    /// A pile's top card.
    fn top(&self, pile: PileType) -> Option<Card> {
        self.pile(pile).last().copied()
    }

    /// How many more times the waste may be turned over, where a limit applies.
    fn recycles_left(&self) -> Option<u32> {
        None
    }

    /// A move to a foundation that cannot cost the game, if there is one.
    fn safe_move(&self) -> Option<Move> {
        None
    }

    /// Moves that win from here, once the outcome is no longer in doubt.
    fn finishing_moves(&self) -> Option<Vec<Move>> {
        None
    }

    /// How many cards are on the foundations, or in finished suits.
    fn cards_home(&self) -> usize {
        self.grid().piles().filter(|pile| pile.is_goal()).map(|pile| self.pile(pile).len()).sum()
    }

    /// The source and the target of each single card's move, in order, where the legal move `mv`
    /// stands for several of those. Where its cards really move together, there are none.
    fn single_moves(&self, _mv: Move) -> Vec<(PileType, PileType)> {
        Vec::new()
    }

    /// The legal moves that change something, with one empty cell or column standing for the rest.
    fn distinct_moves(&self) -> Vec<Move> {
        let mut seen = HashSet::new();
        let mut moves = self.legal_moves();
        moves.retain(|&mv| match self.resolve(mv) {
            Ok((from, to, count)) if mv != Move::Draw && self.top(to).is_none() => {
                let kind = discriminant(&to);
                let only_changes_place =
                    discriminant(&from) == kind && count == self.pile(from).len();
                !only_changes_place && seen.insert((from, kind, count))
            }
            _ => true,
        });
        moves
    }

    /// How many cards are meant where only a source and a target are named: the most that can go.
    /// Where none can, it is the count whose refusal explains the most.
    fn count_for(&self, from: PileType, to: PileType) -> usize {
        let fits = |&count: &usize| self.validate(from, to, count).is_ok();
        let lacks_room = |&count: &usize| {
            matches!(self.validate(from, to, count), Err(MoveError::RunTooLong { .. }))
        };
        let counts = 1..=self.movable(from).len();
        counts.clone().rfind(fits).or_else(|| counts.clone().find(lacks_room)).unwrap_or(1)
    }

    /// Checks `mv`, and gives its source, target and number of cards.
    fn resolve(&self, mv: Move) -> Result<(PileType, PileType, usize), MoveError> {
        if self.is_won() {
            return Err(MoveError::GameWon);
        }
        let (from, to, count) = match mv {
            Move::Draw => return self.resolve_draw(),
            Move::ToFoundation(from) => {
                let card = self.movable(from).last().ok_or(MoveError::NothingToMove)?;
                (from, PileType::Foundation(card.suit()), 1)
            }
            Move::ToCell(from, cell) => (from, PileType::Cell(cell), 1),
            Move::ToColumn(from, column) => {
                let to = PileType::Tableau(column);
                (from, to, if self.top(to).is_some() { self.count_for(from, to) } else { 1 })
            }
            Move::RunToEmptyColumn { from, to, count } => {
                (PileType::Tableau(from), PileType::Tableau(to), count.into())
            }
        };
        // Each move has one name, so that it can be found among the legal moves.
        let is_its_name = self.validate(from, to, count)? == mv;
        if is_its_name { Ok((from, to, count)) } else { Err(MoveError::NeedlessCount) }
    }

    /// Every legal move: to each empty cell and each empty column, and with each count.
    fn legal_moves(&self) -> Vec<Move> {
        let grid = self.grid();
        let mut moves = Vec::from_iter(self.resolve(Move::Draw).ok().map(|_| Move::Draw));
        for from in grid.piles() {
            let own_foundation = self.top(from).map(|card| PileType::Foundation(card.suit()));
            let others = grid.piles().filter(|to| !to.is_goal());
            for to in own_foundation.into_iter().chain(others) {
                let counts = 1..=self.movable(from).len();
                moves.extend(counts.filter_map(|count| self.validate(from, to, count).ok()));
            }
        }
        moves
    }
}

/// The lowest of the top `count` cards of `from`, if they can be picked up.
pub(crate) fn pick_up(
    position: &impl Position,
    from: PileType,
    count: usize,
) -> Result<Card, MoveError> {
    if position.is_won() {
        return Err(MoveError::GameWon);
    }
    let run = position.movable(from);
    if run.is_empty() {
        return Err(MoveError::NothingToMove);
    }
    let start = run.len().checked_sub(count);
    start.and_then(|start| run.get(start)).copied().ok_or(MoveError::WrongCount)
}

/// The longest run on top of `cards` in which each card `follows` the one that it lies on.
pub(crate) fn top_run(cards: &[Card], follows: impl Fn(Card, Card) -> bool) -> &[Card] {
    let last_break = cards.windows(2).rposition(|pair| !follows(pair[1], pair[0]));
    &cards[last_break.map_or(0, |index| index + 1)..]
}
