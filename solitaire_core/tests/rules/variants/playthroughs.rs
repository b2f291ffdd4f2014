//! One stored game under each of the rules, which shows any change to them.
//!
//! A line of `playthroughs.txt` has the rules, a deal, a checksum and moves. The checksum covers
//! the cards, the score and the legal moves of every position on the way.

use solitaire_core::solver::{Limits, Verdict, solve};

use super::*;

const STORED: &str = include_str!("playthroughs.txt");

/// The game's id, and the option that differs from the usual: `klondike,draw=3`.
fn label(rules: Rules) -> String {
    let usual = Rules::from(rules.variant());
    let own = rules.choices().filter(|&choice| usual.with(choice) != usual);
    own.fold(rules.variant().id().into(), |label, it| format!("{label},{}={it}", it.key().name()))
}

/// The line for `rules`, with its deal and its moves.
fn stored(rules: Rules) -> Option<(&'static str, DealNumber, &'static str)> {
    let line = STORED.lines().find(|line| line.split(' ').next() == Some(&label(rules)))?;
    let mut fields = line.splitn(4, ' ');
    Some((line, fields.nth(1)?.parse().ok()?, fields.nth(1)?))
}

/// Calls `check` in each position of the stored game of `rules`, if there is one that can be
/// played, and says whether it is won.
pub fn replay(rules: Rules, mut check: impl FnMut(DealNumber, &GameState)) -> Option<bool> {
    let (_, deal, moves) = stored(rules)?;
    let mut game = GameState::new(rules.deal(deal));
    check(deal, &game);
    for mv in moves.split_whitespace() {
        game.play_text(mv).ok()?;
        check(deal, &game);
    }
    Some(game.board().is_won())
}

fn line(deal: DealNumber, game: &GameState) -> String {
    let mut sum = 0;
    for board in game.positions() {
        let mut words = legal(&board);
        words.sort();
        for at in board.grid().piles() {
            words.push(format!("{at} {} {}", board.face_down(at), crate::names(board.pile(at))));
        }
        let text = format!("{} {} {}", words.join(" "), board.score(Some(95)), board.is_won());
        sum = text.bytes().fold(sum, |sum, byte| (sum * 131 + u64::from(byte)) % 1_000_000_007);
    }
    let rules = game.board().rules();
    format!("{} {deal} {sum} {}", label(rules), rules.write_moves(game.moves()))
}

/// A line for rules that have none: a win if the solver finds one, or else a random game.
fn new_line(rules: Rules) -> String {
    for deal in (1..=20).map(|number| DealNumber::try_from(number).unwrap()) {
        let start = rules.deal(deal);
        if let Verdict::Winnable(moves) = solve(&start, Limits::nodes(50_000), &|| false).verdict {
            return line(deal, &played(start, &rules.write_moves(&moves)));
        }
    }
    let mut last = None;
    in_random_games(rules, 1, |deal, game| last = Some((deal, game.clone())));
    last.map(|(deal, game)| line(deal, &game)).unwrap()
}

#[test]
fn every_game_has_a_stored_playthrough() {
    let missing = every_rules().into_iter().filter(|&rules| stored(rules).is_none());
    let lines = missing.map(new_line).collect::<Vec<_>>().join("\n");
    assert!(
        lines.is_empty(),
        "add these lines to solitaire_core/tests/rules/variants/playthroughs.txt:\n{lines}\n"
    );
    assert_eq!(STORED.lines().count(), every_rules().len(), "a line is stored for no game");
}

#[test]
fn no_rule_of_any_game_has_changed() {
    let mut changes = Vec::new();
    for rules in every_rules() {
        let Some((expected, deal, moves)) = stored(rules) else { continue };
        let mut game = GameState::new(rules.deal(deal));
        match game.play_text(moves) {
            Err(error) => changes.push(format!("{}: {error}", label(rules))),
            Ok(()) => changes.extend(Some(line(deal, &game)).filter(|now| now != expected)),
        }
    }
    assert!(
        changes.is_empty(),
        "these games play differently, which breaks the games that players have stored. If a game \
         is not released yet, delete its line from playthroughs.txt, and run the tests again:\n{}\n",
        changes.join("\n")
    );
}
