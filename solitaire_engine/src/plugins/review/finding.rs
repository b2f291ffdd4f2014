//! What the coach makes of a game.

use bevy::prelude::*;
use solitaire_core::{
    DeckStyle, Move, Position,
    review::{BetterMove, Cause, Finding, LosingMove},
};

use super::playback::Playback;
use crate::kit::{
    art::{Picture, Symbol},
    text::Strings,
    theme::{BackgroundPaint, Colour},
    ui::{
        AccessRole, Element, card_face, column, heading, inset, note, picture_of_width, row,
        strong, styled, symbol, text, title,
    },
};

const CARD_WIDTH: f32 = 44.0;

/// The coach's headline, the moves that he compares, and whether the player could have known.
pub fn finding(playback: &Playback, deck: DeckStyle, is_roomy: bool, strings: &Strings) -> Element {
    let board = |position| playback.shared.game.position(position);
    let review = playback.worker.review.as_ref();
    let (headline, parts) = match review.map(|review| &review.finding) {
        None => {
            (strings.with("review-analysing", [("number", playback.worker.percent.into())]), vec![])
        }
        Some(Finding::Lost(turn)) => {
            let board = board(turn.position);
            let played = strong(strings.move_to_make(&board, turn.played), Colour::Text);
            let parts = vec![
                move_box(
                    false,
                    "review-played",
                    card_moved(&board, turn.played, deck),
                    [played, note(strings.get("review-played-why"))],
                    strings,
                ),
                better("review-better", &board, turn.better, deck, strings),
                cause(turn, &board, strings),
            ];
            (strings.with("review-lost", [("number", (turn.position + 1).into())]), parts)
        }
        Some(Finding::StillWinnable(next)) => (
            strings.get("review-still-winnable"),
            vec![better("review-next", &board(playback.length()), *next, deck, strings)],
        ),
        Some(Finding::Won) => {
            (strings.get("review-won"), Vec::from_iter(strings.explanation("review-won").map(text)))
        }
        Some(Finding::NeverWinnable) => (strings.get("rewind-neverwinnable"), vec![]),
        Some(Finding::Undecided) => {
            let last = review.and_then(|review| review.last_winnable);
            let proven = last.map(|last| {
                text(strings.with("review-undecided-after", [("number", last.into())]))
            });
            (strings.get("review-undecided"), Vec::from_iter(proven))
        }
    };
    let (portrait, headline) =
        if is_roomy { (84.0, title(headline)) } else { (52.0, heading(headline)) };
    let header = row(12.0, [picture_of_width(Picture::Coach, portrait), headline.grow()]);
    column(if is_roomy { 14.0 } else { 7.0 }, [header]).holding(parts).with(AccessRole::Status)
}

/// The face of the card that `mv` moves, unless it is a draw.
fn card_moved(board: &Position, mv: Move, deck: DeckStyle) -> Option<Element> {
    let (from, _, count) = board.resolve(mv).ok().filter(|_| mv != Move::Draw)?;
    let &card = board.pile(from).iter().nth_back(count.checked_sub(1)?)?;
    Some(card_face(card, deck, CARD_WIDTH))
}

fn better(
    id: &str,
    board: &Position,
    better: BetterMove,
    deck: DeckStyle,
    strings: &Strings,
) -> Element {
    let (mv, reason) = match better.draws_toward {
        Some(card) => (
            strings.with("move-draw-toward", [("card", strings.card(card).into())]),
            strings.get("review-better-why"),
        ),
        None => (strings.move_to_make(board, better.hint.mv), strings.reason(better.hint.reason)),
    };
    let lines = [strong(mv, Colour::Text), note(reason)];
    let wanted = better.draws_toward.map(|card| card_face(card, deck, CARD_WIDTH));
    move_box(true, id, wanted.or_else(|| card_moved(board, better.hint.mv, deck)), lines, strings)
}

fn move_box(
    is_good: bool,
    id: &str,
    card: Option<Element>,
    lines: impl IntoIterator<Item = Element>,
    strings: &Strings,
) -> Element {
    let (icon, colour, tint) = if is_good {
        (Symbol::Check, Colour::Good, Colour::GoodTint)
    } else {
        (Symbol::Close, Colour::Bad, Colour::BadTint)
    };
    let label = row(4.0, [symbol(icon, 16.0, colour), styled(strings.get(id), 13.0, 600, colour)]);
    inset(row(8.0, card).holding([column(0.0, [label]).holding(lines).grow()]))
        .with(BackgroundPaint(tint))
        .style(|node| node.padding = UiRect::all(px(7)))
}

fn cause(turn: &LosingMove, board: &Position, strings: &Strings) -> Element {
    let odds = [("played", turn.odds.played.into()), ("better", turn.odds.better.into())];
    let (icon, id, why) = match turn.cause {
        Cause::Foreseeable if board.unseen_count() == 0 => {
            (Symbol::Eye, "losses-foreseeable", strings.get("review-in-sight"))
        }
        Cause::Foreseeable => {
            (Symbol::Eye, "losses-foreseeable", strings.with("review-foreseeable", odds))
        }
        Cause::Overlooked => (Symbol::Eye, "losses-foreseeable", strings.get("review-overlooked")),
        Cause::BadLuck => (Symbol::Luck, "losses-bad-luck", strings.get("review-bad-luck")),
    };
    column(
        2.0,
        [
            row(6.0, [symbol(icon, 20.0, Colour::Text), strong(strings.get(id), Colour::Text)]),
            note(why),
        ],
    )
}
