//! What a move does for the runs, where only cards of one suit move together.

use crate::{
    cards::Rank,
    coach::{hint::Reason, played::Played, spider::Reason as Rows},
    rules::Move,
};

/// `reason`, told by what `played` does for its suit. `next` is the move that is planned after it.
pub fn by_suit(reason: Reason, played: &Played, next: Option<Move>) -> Option<Reason> {
    let run = played.after.movable(played.to);
    if !played.to.is_column() {
        return None;
    }
    let still_hidden = played.after.face_down(played.from) as u8;
    let is_in_suit = run.len() > played.count;
    Some(Reason::Spider(match reason {
        Reason::TurnsCard if played.onto.is_none() => Rows::TurnsWithColumn,
        Reason::TurnsCard if is_in_suit && run.len() == 2 => Rows::TurnsOnOwnSuit(still_hidden),
        Reason::TurnsCard if is_in_suit => Rows::TurnsInSuit(run.len() as u8),
        Reason::TurnsCard => Rows::TurnsOffSuit(still_hidden),
        Reason::EmptiesColumn if is_in_suit => Rows::EmptiesInSuit,
        Reason::Spider(Rows::BuildsInSuit(length)) => {
            let uncovered = played.uncovered?;
            let next = next.and_then(|mv| Played::new(&played.after, mv));
            let head = played.head.card;
            if let Some(next) = next.as_ref().filter(|next| next.top == uncovered) {
                Rows::BuildsAndFrees(next.cards)
            } else if next.is_some_and(|next| next.onto == Some(uncovered)) {
                Rows::BuildsAndUncovers(uncovered.card)
            } else if run.first()?.rank() == Rank::KING {
                Rows::BuildsOnKing(length)
            } else if played.before.builds_on(head, uncovered.card)
                && uncovered.card.suit() != head.suit()
            {
                Rows::ChangesSuit(length)
            } else {
                return None;
            }
        }
        _ => return None,
    }))
}
