//! The head of the sheet: the accuracy, the grades in numbers, and the way through the key moments.

use bevy::prelude::*;
use solitaire_core::review::{Finding, Grade, GradedMove, Luck, Review};

use super::{
    marks,
    playback::{Control, Playback},
};
use crate::kit::{
    art::Symbol,
    text::Strings,
    theme::{BackgroundPaint, Colour},
    ui::{
        AccessRole, ControlAction, Element, column, heading, note, ring, row, step_button, styled,
        symbol, wrapping,
    },
};

/// `usual` is the player's mean in that game, if it is known.
pub fn accuracy(
    playback: &Playback,
    review: &Review,
    usual: Option<u8>,
    strings: &Strings,
) -> Element {
    let (share, colour, figure) = match review.accuracy.map(|it| f32::from(it) / 100.0) {
        Some(share) => (share, Colour::Text, strings.share(share)),
        None => (
            review.moves.len() as f32 / playback.length().max(1) as f32,
            Colour::Disabled,
            "…".into(),
        ),
    };
    let ring = ring(
        share,
        70.0,
        colour,
        styled(figure, 16.0, 700, Colour::Text).with(TextLayout::no_wrap()),
    );
    let count =
        |test: &dyn Fn(&GradedMove) -> bool| review.moves.iter().filter(|it| test(it)).count();
    let graded = |id, grade| (id, marks::of_grade(grade), count(&|it| it.grade == grade));
    let counts = [
        graded("count-great", Grade::Great),
        graded("count-slips", Grade::Slip),
        graded("count-blunders", Grade::Blunder),
        ("count-unlucky", marks::LUCK, count(&|it| it.luck == Some(Luck::Bad))),
        ("count-wasted", (Symbol::Clock, Colour::Muted), count(&|it| it.is_wasted)),
    ];
    let counts = counts.into_iter().filter(|it| it.2 > 0).map(|(id, (icon, colour), count)| {
        let words = styled(strings.with(id, [("count", count.into())]), 13.0, 500, Colour::Text);
        row(4.0, [symbol(icon, 16.0, colour), words])
    });
    let mut counts: Vec<Element> = counts.collect();
    if counts.is_empty() {
        counts.push(note(strings.get(if review.accuracy.is_some() {
            "review-flawless"
        } else {
            "verdict-thinking"
        })));
    }
    let counts = wrapping(10.0, counts).style(|node| node.row_gap = px(1));
    let usual = usual
        .map(|it| note(strings.with("review-usually", [("share", strings.percent(it).into())])));
    let name =
        wrapping(8.0, [heading(strings.get("figure-accuracy"))]).holding(usual).style(|node| {
            (node.justify_content, node.row_gap) = (JustifyContent::SpaceBetween, px(0));
        });
    let words = column(1.0, [name, counts]);
    row(12.0, [ring, words.grow()]).with(AccessRole::Phrase)
}

/// How the game went, in a few words.
pub fn finding(review: &Review, strings: &Strings) -> String {
    match &review.finding {
        None => strings.get("review-analysing"),
        Some(Finding::Lost(losing)) => {
            strings.with("review-lost", [("number", (losing.position + 1).into())])
        }
        Some(Finding::StillWinnable(_)) => strings.get("review-still-winnable"),
        Some(Finding::Won) => strings.get("review-won"),
        Some(Finding::NeverWinnable) => strings.get("rewind-neverwinnable"),
        Some(Finding::Undecided) => strings.get("review-undecided"),
    }
}

/// The key moment that comes after the position which shows.
pub fn next_moment(playback: &Playback, review: &Review) -> Option<usize> {
    review.key_moments().into_iter().find(|&at| at > playback.position)
}

/// Steps through the key moments, if there are any.
pub fn moments(playback: &Playback, review: &Review, strings: &Strings) -> Option<Element> {
    let moments = Some(review.key_moments()).filter(|all| !all.is_empty())?;
    let count = ("count", moments.len().into());
    let words = match moments.iter().position(|&at| at == playback.position) {
        Some(index) => strings.with("moment-number", [("number", (index + 1).into()), count]),
        None => strings.with("moment-count", [count]),
    };
    let step = |icon, id, to: Option<usize>| {
        step_button(
            icon,
            strings.get(id),
            false,
            to.map(|to| ControlAction::send(Control::Seek(to))),
        )
        .style(|node| (node.min_height, node.border_radius) = (px(32), BorderRadius::all(px(18))))
    };
    let before = moments.iter().copied().rfind(|&at| at < playback.position);
    let words = styled(words, 14.0, 600, Colour::Text).with(TextLayout::justify(Justify::Center));
    let parts = [
        step(Symbol::StepBack, "moment-before", before),
        words.grow(),
        step(Symbol::StepForward, "moment-next", next_moment(playback, review)),
    ];
    Some(row(4.0, parts).with(BackgroundPaint(Colour::Inset)).style(|node| {
        (node.padding, node.border_radius) = (UiRect::all(px(2)), BorderRadius::all(px(20)));
    }))
}
