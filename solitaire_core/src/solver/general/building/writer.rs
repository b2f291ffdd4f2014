//! Turns steps into the player's moves.

use super::{
    board::{Board, CELL, FLOOR, HOME, TALON, is_card},
    facts::Facts,
    play::Step,
};
use crate::{
    cards::CardId,
    rules::{Move, PileType, Position},
};

/// More draws than bring any card of the talon to the top.
const MOST_DRAWS: usize = 256;

/// The moves for `steps` from `board`, which is `position` as it was laid out.
///
/// Every [`Position::safe_move`] is made as soon as there is one, so a game that makes those by
/// itself stays on the line.
pub fn write<const N: usize>(
    facts: &Facts<N>,
    position: &Position,
    mut board: Board<N>,
    steps: &[Step],
) -> Option<Vec<Move>> {
    let mut moves = Vec::new();
    let mut log = |card, onto| moves.push((card, onto));
    facts.prepare(&mut board, &mut log);
    steps.iter().for_each(|&step| facts.play(&mut board, step, &mut log));
    [true, false].into_iter().find_map(|makes_safe_moves| {
        let (position, ids) = (position.clone(), facts.ids);
        let mut writer =
            Writer { position, ids, line: Vec::new(), makes_safe_moves, early: Vec::new() };
        writer.send_safe_cards_home()?;
        moves.iter().try_for_each(|&(card, onto)| writer.follow(card, onto))?;
        writer.position.is_won().then_some(writer.line)
    })
}

struct Writer<const N: usize> {
    position: Position,
    ids: [CardId; N],
    line: Vec<Move>,
    makes_safe_moves: bool,
    /// The cards that are home already, but that the steps have yet to send there.
    early: Vec<CardId>,
}

impl<const N: usize> Writer<N> {
    /// Moves `card` to the place `onto`.
    fn follow(&mut self, card: u8, onto: u8) -> Option<()> {
        if self.position.is_won() {
            return Some(());
        } else if card == TALON {
            return self.play(Move::Draw);
        }
        let id = self.ids[usize::from(card)];
        for _ in 0..MOST_DRAWS {
            match self.position.find(id)? {
                (PileType::Stock, _) | (PileType::Waste, 2..) => self.play(Move::Draw)?,
                _ => break,
            }
        }
        if self.early.contains(&id) {
            self.early.retain(|&it| it != id || onto != HOME);
            return Some(());
        }
        let (from, count) = self.position.find(id)?;
        let to = self.target(onto)?;
        if to.is_foundation() && onto != HOME {
            // The card that it was to lie on went home as a safe move, so this one can follow.
            self.early.push(id);
        }
        self.play(self.position.validate(from, to, count).ok()?)
    }

    fn target(&self, onto: u8) -> Option<PileType> {
        let game = self.position.description();
        let is_empty = |pile: &PileType| self.position.top(*pile).is_none();
        match onto {
            HOME => Some(PileType::Foundation(0)),
            CELL => game.cell_piles().find(is_empty),
            _ if is_card(onto) => {
                self.position.find(self.ids[usize::from(onto)]).map(|(pile, _)| pile)
            }
            _ => [PileType::Tableau(onto - FLOOR)]
                .into_iter()
                .chain(game.column_piles())
                .find(is_empty),
        }
    }

    fn play(&mut self, mv: Move) -> Option<()> {
        self.position.play(mv).ok()?;
        self.line.push(mv);
        if mv.takes_back() { Some(()) } else { self.send_safe_cards_home() }
    }

    fn send_safe_cards_home(&mut self) -> Option<()> {
        while let Some(mv) = self.position.safe_move().filter(|_| self.makes_safe_moves) {
            let (from, ..) = self.position.resolve(mv).ok()?;
            self.early.extend(self.position.card_ids(from).last());
            self.position.play(mv).ok()?;
            self.line.push(mv);
        }
        Some(())
    }
}
