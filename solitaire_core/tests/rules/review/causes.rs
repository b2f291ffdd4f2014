//! Each kind of cause, checked against a search that shares no code with the review's.

use std::collections::BTreeSet;

use strum::VariantArray;

use super::{
    every_position::{every_position, is_freed, place},
    *,
};

/// For each kind, a game, a deal and moves of which the last loses, and then a win in its place.
const EXAMPLES: &str = include_str!("causes.txt");

/// Each kind, with the position before the losing move, that move, and the win.
fn examples() -> impl Iterator<Item = (&'static str, Position, Move, Vec<Move>)> {
    EXAMPLES.lines().map(|line| {
        let [kind, id, deal, moves] = line.splitn(4, ' ').collect::<Vec<_>>()[..] else { panic!() };
        let (moves, win) = moves.split_once(" | ").unwrap();
        let mut game = game(deal.parse().unwrap(), rules_of(id), moves);
        let played = game.undo().unwrap();
        let win = win.split(' ').map(|mv| rules_of(id).parse_move(mv).unwrap());
        (kind, game.board().clone(), played, win.collect())
    })
}

/// Checks all that `cause` says of `played`, where `all` are the positions that can follow.
fn check(cause: Cause, before: &Position, played: Move, all: &[Position]) {
    let (after, game) = (&all[0], before.description());
    let (from, to, count) = before.resolve(played).unwrap();
    let can_free = |cards: &[NamedCard]| {
        all.iter().any(|later| cards.iter().all(|card| is_freed(after, later, card.id)))
    };
    let is_stuck = |stuck: NamedCard, buried: Option<NamedCard>| {
        let stays_buried = |buried: NamedCard| {
            all.iter().all(|later| {
                let ((pile, at), (over, height)) =
                    (place(later, buried.id), place(later, stuck.id));
                pile == over && at < height
            })
        };
        !can_free(&[stuck]) && buried.is_none_or(stays_buried)
    };
    let moves_card = |mv: Move, card: NamedCard| {
        let (from, to, count) = before.resolve(mv).unwrap();
        let is_partner =
            matches!(mv, Move::Pair(..)) && before.card_ids(to).last() == Some(&card.id);
        mv != Move::Draw
            && (is_partner || before.card_ids(from).iter().nth_back(count - 1) == Some(&card.id))
    };
    let wins_by_playing = |card| {
        before.legal_moves().into_iter().any(|mv| moves_card(mv, card) && wins_after(before, &[mv]))
    };
    let go_together = |a: Card, b: Card| match (game.waste_takes, game.foundations) {
        (Some(rule), _) | (_, Some(FoundationRule::Neighbours(rule))) => {
            rule.are(a.rank(), b.rank())
        }
        (_, Some(FoundationRule::Pairs)) => a.rank().value() + b.rank().value() == 13,
        _ => before.builds_on(a, b),
    };
    let fits_there = |card: NamedCard| go_together(card.card, before.top(to).unwrap());
    let is_mine = |card| moves_card(played, card);
    let is_true = match cause {
        Cause::TookPlace { card, stuck, buried } => {
            is_mine(card) && fits_there(stuck) && is_stuck(stuck, buried)
        }
        Cause::NeededPlace { card, other, stuck } => {
            is_mine(card) && fits_there(other) && is_stuck(stuck, None)
        }
        Cause::FilledColumn { card, stuck, buried } => {
            let is_full = game.column_piles().all(|pile| after.top(pile).is_some());
            is_mine(card)
                && to.is_column()
                && before.top(to).is_none()
                && is_full
                && is_stuck(stuck, buried)
        }
        Cause::FilledCell { card, stuck, buried } => {
            is_mine(card)
                && (before.free_cells(), after.free_cells()) == (1, 0)
                && is_stuck(stuck, buried)
        }
        Cause::SentUp { card, stuck, buried } => {
            is_mine(card)
                && to.is_foundation()
                && go_together(stuck.card, card.card)
                && is_stuck(stuck, buried)
        }
        Cause::PassedOver { card, stuck, buried } => {
            !is_mine(card) && wins_by_playing(card) && is_stuck(stuck, buried)
        }
        Cause::PlayedEarly { card, stuck, buried } => {
            is_mine(card) && wins_after(before, &[Move::Draw]) && is_stuck(stuck, buried)
        }
        Cause::UsedUp { card, stuck } => {
            is_mine(card) && go_together(stuck.card, card.card) && is_stuck(stuck, None)
        }
        Cause::NeededCard { card, other, stuck } => {
            is_mine(card)
                && !is_mine(other)
                && go_together(other.card, card.card)
                && is_stuck(stuck, None)
        }
        Cause::LastPartner { card, stuck } => {
            let is_spent = is_mine(card) || before.card_ids(to).last() == Some(&card.id);
            is_spent && go_together(stuck.card, card.card) && is_stuck(stuck, None)
        }
        Cause::ShiftedStock { card, stuck } => {
            let draws_three = before.rules().options().draw == DrawMode::Three;
            is_mine(card) && from == PileType::Waste && draws_three && is_stuck(stuck, None)
        }
        Cause::DrewPast { stuck, buried } => {
            played == Move::Draw && wins_by_playing(stuck) && is_stuck(stuck, buried)
        }
        Cause::DealtOver { stuck, buried } => {
            let mut row = before.card_ids(from).iter().rev().take(count);
            played == Move::Draw && row.any(|&id| id == stuck.id) && is_stuck(stuck, buried)
        }
        Cause::Covered { stuck, buried } => {
            is_mine(stuck) && before.top(to) == Some(buried.card) && is_stuck(stuck, Some(buried))
        }
        Cause::Stuck { stuck, buried } => is_stuck(stuck, buried),
        Cause::NotBoth(a, b) => can_free(&[a]) && can_free(&[b]) && !can_free(&[a, b]),
        Cause::NotAll(a, b, c) => {
            [[a, b], [a, c], [b, c]].iter().all(|two| can_free(two)) && !can_free(&[a, b, c])
        }
    };
    assert!(is_true, "{cause:?} after {played} in {before:?}");
    assert!(wins_after(before, &[]) && !all.iter().any(Position::is_won));
}

/// The text of a message in one language, on one line.
fn message(language: &str, id: &str) -> String {
    let text = std::fs::read_to_string(format!("../assets/locales/{language}.ftl")).unwrap();
    let (_, rest) =
        text.split_once(&format!("\n{id} =")).unwrap_or_else(|| panic!("{language}: {id}"));
    let lines = rest.lines().take_while(|line| line.is_empty() || line.starts_with(' '));
    lines.map(str::trim).collect()
}

const MOST_POSITIONS: usize = 10_000;

const LANGUAGES: [&str; 5] = ["en", "de", "es", "fr", "pt-BR"];

#[test]
fn each_kind_of_cause_is_true_and_has_its_words() {
    let mut kinds = BTreeSet::new();
    for (name, before, played, win) in examples() {
        assert!(before.after(&win).unwrap().is_won());
        let cause = losing_cause(&before, played, &win, NEVER).unwrap();
        let all = every_position(&before.after(&[played]).unwrap(), MOST_POSITIONS).unwrap();
        check(cause, &before, played, &all);
        assert!(<&str>::from(cause) == name && kinds.insert(name), "{name}: {cause:?}");
        let cards = cause.cards();
        let variables = ["{ $first }", "{ $second }", "{ $third }"];
        for language in LANGUAGES {
            let text = message(language, &format!("cause-{name}"));
            assert!(variables[..cards.len()].iter().all(|it| text.contains(it)), "{text}");
            assert!(message(language, &format!("cause-{name}-risk")).contains(variables[0]));
        }
        let mut english = message("en", &format!("cause-{name}"));
        for (variable, card) in variables.iter().zip(&cards) {
            english = english.replace(variable, &card.to_string());
        }
        assert!(cause.to_string().starts_with(english.split('{').next().unwrap()), "{english}");
    }
    assert_eq!(kinds.len(), 17);
}

#[test]
fn each_habit_has_its_words() {
    for name in Habit::VARIANTS.iter().map(<&str>::from) {
        for language in LANGUAGES {
            assert!(!message(language, &format!("habit-{name}")).is_empty());
            assert!(message(language, &format!("habit-{name}-advice")).ends_with('.'));
        }
    }
}

#[test]
fn a_trap_gets_a_cause_from_the_cards_seen() {
    let mut explained = 0;
    let hides_cards = |position: &Position| position.unseen_count() > 1;
    for (_, position, trap, _) in examples().filter(|it| hides_cards(&it.1)).take(5) {
        let cause = trap_cause(&position, trap, NEVER);
        let other = position.with_unseen_shuffled(&mut StdRng::seed_from_u64(9));
        assert_eq!(trap_cause(&other, trap, NEVER), cause);
        for named in cause.map(Cause::cards).unwrap_or_default() {
            assert!(position.unseen_cards().all(|unseen| unseen != named.card), "{cause:?}");
        }
        explained += usize::from(cause.is_some());
    }
    assert!(explained >= 3, "{explained}");
}

/// Checks the cause of each loss that is small enough, and prints lines for `causes.txt`.
#[test]
#[ignore = "takes a minute or two"]
fn the_causes_of_many_more_losses_are_true() {
    let mut smallest = std::collections::BTreeMap::<&str, Vec<(usize, String)>>::new();
    let games = [
        "vegas",
        "tripeaks",
        "easthaven",
        "draw-three",
        "klondike",
        "canfield",
        "pyramid",
        "freecell",
        "yukon",
    ];
    for (id, deal) in (1..=90).flat_map(|deal| games.map(|id| (id, deal))) {
        let game = careless(rules_of(id), deal);
        let is_lost =
            |it: &Position| solve(it, Limits::nodes(20_000), NEVER).verdict == Verdict::Unwinnable;
        let lost = Vec::from_iter(game.positions()).partition_point(|it| !is_lost(it));
        let Some(&played) = game.moves().get(lost.wrapping_sub(1)) else { continue };
        let (before, rules) = (game.position(lost - 1), rules_of(id));
        let Verdict::Winnable(win) = solve(&before, Limits::nodes(20_000), NEVER).verdict else {
            continue;
        };
        let Some(all) = every_position(&game.position(lost), MOST_POSITIONS / 2) else { continue };
        let Some(cause) = losing_cause(&before, played, &win, NEVER) else { continue };
        check(cause, &before, played, &all);
        let [moves, win] = [&game.moves()[..lost], &win].map(|line| rules.write_moves(line));
        let example = (all.len(), format!("{id} {deal} {moves} | {win}"));
        smallest.entry(cause.into()).or_default().push(example);
    }
    for (kind, examples) in smallest {
        println!("{} checked\n{kind} {}", examples.len(), examples.iter().min().unwrap().1);
    }
}
