//! Reasons say what a move is for, in words that fit it.

use std::collections::{BTreeSet, HashMap};

use super::*;

const ENGLISH: &str = include_str!("../../../../assets/locales/en.ftl");

/// The variables that the English message `id` uses.
fn variables(id: &str) -> BTreeSet<&'static str> {
    let text = ENGLISH.lines().find_map(|line| line.strip_prefix(id)?.strip_prefix(" = "));
    let text = text.unwrap_or_else(|| panic!("there is no message {id}"));
    text.split("{ $").skip(1).map(|rest| rest.split(' ').next().unwrap()).collect()
}

fn hints_of(start: &Position) -> Vec<(Position, Hint)> {
    let steps = followed(quick_coach(), start).into_iter();
    steps.filter_map(|(board, advice)| Some((board, advice.hint?))).collect()
}

fn most_alike<T: Eq + std::hash::Hash>(all: impl Iterator<Item = T>) -> usize {
    let mut counts = HashMap::new();
    all.for_each(|it| *counts.entry(it).or_default() += 1);
    counts.into_values().max().unwrap_or(0)
}

#[test]
fn no_sentence_serves_for_many_of_spiders_hints() {
    for suits in Suits::ALL {
        let games = (1..=3).map(|number| hints_of(&deal(spider_rules(suits), number)));
        let reasons = Vec::from_iter(games.flatten().map(|(_, hint)| hint.reason));
        let messages = reasons.iter().map(|&reason| <&str>::from(reason));
        assert!(most_alike(messages) * 4 <= reasons.len(), "{suits:?}");
        assert!(most_alike(reasons.iter()) * 10 <= reasons.len(), "{suits:?}");
        let in_a_row = reasons.windows(27).map(|stretch| most_alike(stretch.iter())).max();
        assert!(in_a_row <= Some(9), "{suits:?}: {in_a_row:?}");
    }
}

#[test]
fn every_hint_has_words_for_what_it_mentions_and_more_for_a_player_who_asks_why() {
    let (mut all, mut with_no_use, mut runs, mut principles) = (0, 0, 0, BTreeSet::new());
    for variant in Variant::all() {
        let hints = hints_of(&deal(variant.into(), 3));
        for (at, (board, hint)) in hints.iter().enumerate() {
            let Mentions { card, other, cards, count } = hint.reason.mentions();
            let given = [
                card.map(|_| "card"),
                other.map(|_| "other"),
                cards.map(|_| "cards"),
                count.map(|_| "count"),
            ];
            let id = format!("reason-{}", <&str>::from(hint.reason));
            assert_eq!(variables(&id), given.into_iter().flatten().collect(), "{id}");

            let principle = hint.principle(board);
            let id = format!("principle-{}", <&str>::from(principle));
            assert_eq!(variables(&id), principle.count().map(|_| "count").into_iter().collect());
            principles.insert(id);

            // Cards that are promised a move are called what they are when they make it.
            let is_promise = hint.mv != Move::Draw && !is_true_in_sight(board, *hint);
            if let Some(cards) = cards.filter(|_| is_promise) {
                let mut later =
                    hints[at + 1..].iter().map(|(board, hint)| MovedCards::of(board, hint.mv));
                assert!(later.any(|it| it == Some(cards)), "{hint:?} in {board:?}");
                runs += usize::from(cards.kind == MovedKind::Run);
            }
            with_no_use += usize::from(matches!(hint.reason, Reason::Uncovers(_)));
            all += 1;
        }
    }
    assert!(
        with_no_use * 100 < all && runs > 10 && principles.len() > 18,
        "{with_no_use} of {all}, {runs}, {principles:?}"
    );
}

#[test]
fn a_run_is_called_a_run_and_cards_out_of_order_are_not() {
    let mut kinds = Vec::new();
    for (board, hint) in hints_of(&deal("yukon".parse::<Variant>().unwrap().into(), 1)) {
        let (from, _, count) = board.resolve(hint.mv).unwrap();
        let cards = &board.pile(from)[board.pile(from).len() - count..];
        let kind = match cards.windows(2).all(|two| two[1].fits_on(two[0])) {
            true if count == 1 => MovedKind::Card,
            true => MovedKind::Run,
            false => MovedKind::Group,
        };
        assert_eq!(MovedCards::of(&board, hint.mv), Some(MovedCards { head: cards[0], kind }));
        kinds.push(kind);
    }
    assert!(kinds.contains(&MovedKind::Run) && kinds.contains(&MovedKind::Group));
}
