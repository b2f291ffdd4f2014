//! The moves that cannot cost any chance.

use super::transfer::Transfer;
use crate::rules::{FoundationRule, Move, PileType, Position, is_safe};

/// Whether `mv` sends up a card that the columns no longer need, or a king that needs no partner.
pub fn is_safe_move(position: &Position, mv: Move) -> bool {
    if position.description().foundations == Some(FoundationRule::Pairs) {
        return matches!(mv, Move::ToFoundation(_)) && position.description().waste_takes.is_none();
    }
    let Some(first) = position.safe_move() else { return false };
    let is_other = |it: Transfer| {
        it.to.is_foundation() && it.from != PileType::Waste && is_safe(position, it.card.card)
    };
    first == mv || Transfer::of(position, mv).is_some_and(is_other)
}

/// Whether `mv` is safe, or leaves a way back to `position`.
pub fn is_harmless(position: &Position, mv: Move) -> bool {
    let Some(mut next) = position.after(&[mv]) else { return false };
    let Some(Transfer { from, to, count, .. }) = Transfer::of(position, mv) else {
        // Drawing on to the end of the next pass passes every position that draws can lead to.
        while position.recycles_left().is_none()
            && next.recycles() <= position.recycles().saturating_add(1).min(u32::MAX - 1)
            && next.play(Move::Draw).is_ok()
        {
            if next.has_same_future(position) {
                return true;
            }
        }
        return false;
    };
    let back = next.validate(to, from, count).ok().and_then(|back| next.after(&[back]));
    is_safe_move(position, mv) || back.is_some_and(|back| back.has_same_future(position))
}
