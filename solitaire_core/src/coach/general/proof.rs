//! Plays a win again card by card, so that it serves from a position that differs a little.
//!
//! A line that is written here makes every safe move as soon as there is one, so a game that makes
//! those by itself stays on it.

use crate::{
    cards::CardId,
    rules::{Move, PileType, Position},
    solver::fair_player::first_purpose,
};

/// Of the first moves of a proof, this many are tried for being needless.
const MOST_TRIED: usize = 48;

/// A line that wins from `position`, made from `line`, which wins from `before`.
pub fn carry_over(before: &Position, line: &[Move], position: &Position) -> Option<Vec<Move>> {
    let is_same_game = before.rules() == position.rules();
    is_same_game.then(|| win_by(position, &card_moves(before, line)?))?
}

/// The first idea of `proof`, without the moves that the win does not need, and the rest.
pub fn split(position: &Position, proof: &[Move]) -> (Vec<Move>, Vec<Move>) {
    let mut line = without_needless_moves(position, proof).unwrap_or_else(|| proof.to_vec());
    let rest = line.split_off(first_purpose(position, &line));
    (line, rest)
}

fn without_needless_moves(position: &Position, proof: &[Move]) -> Option<Vec<Move>> {
    let mut moves = card_moves(position, proof)?;
    let (mut line, mut at) = (win_by(position, &moves)?, 0);
    for _ in 0..MOST_TRIED {
        let Some(skipped) = moves[at..].iter().position(|it| !it.is_essential()) else { break };
        at += skipped;
        let removed = moves.remove(at);
        match win_by(position, &moves).filter(|shorter| shorter.len() <= line.len()) {
            Some(shorter) => line = shorter,
            None => {
                moves.insert(at, removed);
                at += 1;
            }
        }
    }
    Some(line)
}

/// A move, known by its cards. A row is known by the first card that it deals.
#[derive(Clone, Copy)]
struct CardMove {
    mv: Move,
    card: CardId,
    to: PileType,
    /// The card that it goes onto, or is paired with.
    onto: Option<CardId>,
}

/// How a card's move stands in another position.
enum Standing {
    Done,
    Legal(Move),
    Blocked,
}

/// The moves of `line`, but for draws to the waste, which follow from the cards that are needed.
fn card_moves(position: &Position, line: &[Move]) -> Option<Vec<CardMove>> {
    let (mut position, mut moves) = (position.clone(), Vec::new());
    for &mv in line {
        let (from, to, count) = position.resolve(mv).ok()?;
        if mv != Move::Draw || to.is_column() {
            let depth = if mv == Move::Draw { 0 } else { count - 1 };
            let &card = position.card_ids(from).iter().nth_back(depth)?;
            moves.push(CardMove { mv, card, to, onto: position.card_ids(to).last().copied() });
        }
        position.play(mv).ok()?;
    }
    Some(moves)
}

/// The line that makes as many of `moves` as it can, if it wins.
fn win_by(position: &Position, moves: &[CardMove]) -> Option<Vec<Move>> {
    let (mut position, mut line) = (position.clone(), Vec::new());
    send_safe_cards_up(&mut position, &mut line);
    for card_move in moves {
        let length = line.len();
        match card_move.make(position.clone(), &mut line) {
            Some(next) => position = next,
            None if card_move.is_essential() && !position.is_won() => return None,
            None => line.truncate(length),
        }
    }
    position.is_won().then_some(line)
}

fn send_safe_cards_up(position: &mut Position, line: &mut Vec<Move>) {
    while let Some(mv) = position.safe_move().filter(|&mv| position.play(mv).is_ok()) {
        line.push(mv);
    }
}

impl CardMove {
    /// Whether it deals, or takes a card out of play.
    fn is_essential(self) -> bool {
        self.mv == Move::Draw || self.mv.is_take()
    }

    /// Makes it after the draws that it needs, and adds all the moves to `line`.
    fn make(self, mut position: Position, line: &mut Vec<Move>) -> Option<Position> {
        // Every card that drawing can reach comes up by the end of the next pass.
        let last_pass = position.recycles().saturating_add(1);
        loop {
            let (mv, is_made) = match self.standing(&position)? {
                Standing::Done => return Some(position),
                Standing::Legal(mv) => (mv, true),
                Standing::Blocked if self.waits_for_draw(&position) => (Move::Draw, false),
                Standing::Blocked => return None,
            };
            position.play(mv).ok()?;
            if position.recycles() > last_pass || mv.takes_back() && position.safe_move().is_some()
            {
                return None;
            }
            line.push(mv);
            send_safe_cards_up(&mut position, line);
            if is_made {
                return Some(position);
            }
        }
    }

    fn waits_for_draw(self, position: &Position) -> bool {
        let partner = self.onto.filter(|_| matches!(self.mv, Move::Pair(..)));
        let mut undrawn =
            position.card_ids(PileType::Stock).iter().chain(position.card_ids(PileType::Waste));
        position.description().has(PileType::Waste)
            && (self.to == PileType::Waste
                || undrawn.any(|&it| it == self.card || Some(it) == partner))
    }

    fn standing(self, position: &Position) -> Option<Standing> {
        use PileType::{Cell, Foundation, Stock, Tableau, Waste};
        let (game, (from, count)) = (position.description(), position.find(self.card)?);
        let is_empty = |pile: &PileType| position.top(*pile).is_none();
        let is_whole_column = from.is_column() && count == position.pile(from).len();
        let rows_remain = !game.has(Waste) && !is_empty(&Stock);
        let onto = self.onto.and_then(|card| position.find(card));
        let to = match (self.mv, self.to, onto) {
            (Move::Draw, ..) if from == Stock => return Some(Standing::Legal(Move::Draw)),
            (Move::Draw, ..) => return Some(Standing::Done),
            _ if from.is_foundation() && !self.mv.takes_back() => return Some(Standing::Done),
            (Move::Pair(..), _, onto) => {
                onto.filter(|&(_, depth)| depth == 1).map(|(pile, _)| pile)
            }
            (_, Waste, _) if from == Waste => return Some(Standing::Done),
            (_, Cell(_), _) if from.is_cell() => return Some(Standing::Done),
            (_, Cell(_), _) => game.cell_piles().find(is_empty),
            (_, Tableau(_), None) if is_whole_column && !rows_remain => {
                return Some(Standing::Done);
            }
            (_, Tableau(_), None) => {
                [self.to].into_iter().chain(game.column_piles()).find(is_empty)
            }
            // A card that would lie on one that has gone home may be able to follow it.
            (_, Tableau(_), Some((Foundation(_), _))) => Some(Foundation(0)),
            (_, Tableau(_), Some(place)) if place == (from, count + 1) && from.is_column() => {
                return Some(Standing::Done);
            }
            (_, Tableau(_), Some((pile, depth))) => (depth == 1).then_some(pile),
            (_, to, _) => Some(to),
        };
        let mv = to.and_then(|to| position.validate(from, to, count).ok());
        Some(mv.map_or(Standing::Blocked, Standing::Legal))
    }
}
