//! The command `review`.

use serde::Serialize;

use crate::{
    cards::Card,
    review::{GradedMove, LossKind, Luck, review},
    rules::GameState,
};

/// The review of one game. Moves are counted from 1.
#[derive(Serialize)]
pub struct Answer {
    chances: Vec<f64>,
    grades: Vec<&'static str>,
    accuracy: Option<u8>,
    losing_move: Option<usize>,
    cause: Option<Cause>,
    loss: Option<LossKind>,
    better: Option<String>,
    mistakes: Vec<Mistake>,
    lucky: Vec<usize>,
    unlucky: Vec<usize>,
    wasted: Vec<usize>,
}

#[derive(Serialize)]
struct Cause {
    kind: &'static str,
    text: String,
    cards: Vec<Card>,
}

#[derive(Serialize)]
struct Mistake {
    #[serde(rename = "move")]
    number: usize,
    habit: &'static str,
    chance: f64,
    best: String,
    best_chance: f64,
}

/// Reviews the moves of `game`.
pub fn answer(game: &GameState) -> Answer {
    let (review, rules) =
        (review(game, &|_| {}, &|| false).unwrap_or_default(), game.board().rules());
    let (losing, numbered) = (review.losing_move(), (1..).zip(&review.moves));
    let rounded = |chance: f32| (f64::from(chance) * 1000.0).round() / 1000.0;
    let numbers = |test: fn(&GradedMove) -> bool| {
        numbered.clone().filter(|(_, it)| test(it)).map(|(number, _)| number).collect()
    };
    let mistake = |(number, graded): (usize, &GradedMove)| {
        Some(Mistake {
            number,
            habit: graded.habit?.into(),
            chance: rounded(graded.chance),
            best: rules.write_move(graded.best?.mv),
            best_chance: rounded(graded.best_chance),
        })
    };
    Answer {
        chances: review.chances.iter().copied().map(rounded).collect(),
        grades: review.moves.iter().map(|graded| graded.grade.into()).collect(),
        accuracy: review.accuracy,
        losing_move: losing.map(|losing| losing.position + 1),
        cause: losing.and_then(|losing| losing.cause).map(|cause| Cause {
            kind: cause.into(),
            text: cause.to_string(),
            cards: cause.cards().iter().map(|named| named.card).collect(),
        }),
        loss: review.summary().and_then(|summary| summary.loss),
        better: losing.map(|losing| rules.write_move(losing.better.hint.mv)),
        mistakes: numbered.clone().filter_map(mistake).collect(),
        lucky: numbers(|graded| graded.luck == Some(Luck::Good)),
        unlucky: numbers(|graded| graded.luck == Some(Luck::Bad)),
        wasted: numbers(|graded| graded.is_wasted),
    }
}
