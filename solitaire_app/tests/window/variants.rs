//! Whole games of the other headliners in a real window.

use std::fs;

use bevy::prelude::*;
use solitaire_core::{
    Choice, GameState, Move, PileKey, PileType, Rules, Suits, Variant,
    solver::{Limits, Verdict, solve},
};
use solitaire_engine::{
    contract::{Action, CardRun},
    kit::{
        layout::{Arrangement, compute_layout},
        placement::Placement,
    },
};

use crate::desktop::*;

type State = GameState;

/// xdotool's words for a move, if that input can make it.
type Input = fn(&State, Move) -> Option<String>;

/// For each move of a win, the moves before it and its words.
fn plan(rules: Rules, deal: u64, input: Input) -> Option<Vec<(String, String)>> {
    let mut state = GameState::new(rules.deal(deal.try_into().unwrap()));
    let Verdict::Winnable(line) = solve(state.board(), Limits::default(), &|| false).verdict else {
        return None;
    };
    let mut steps = Vec::new();
    for mv in line {
        if state.board().finishing_moves().is_some() {
            break;
        }
        steps.push((state.board().rules().write_moves(state.moves()), input(&state, mv)?));
        state.play(mv).unwrap();
    }
    Some(steps)
}

fn win(rules: Rules, input: Input) {
    let (deal, steps) = (1..).find_map(|deal| Some((deal, plan(rules, deal, input)?))).unwrap();
    let desktop = Desktop::new();
    fs::create_dir_all(desktop.file("")).unwrap();
    fs::write(desktop.file("settings.json"), r#"{"freecell_auto_safe": false}"#).unwrap();
    let suits =
        rules.chosen_suits().map(|it| format!("--suits {}", it.count())).unwrap_or_default();
    let variant = rules.variant().id();
    let _game = desktop.start(&format!("--game {variant} --deal {deal} {suits}"));
    for (moves_so_far, words) in steps {
        desktop.expect("game_state.json", "moves", moves_so_far);
        desktop.xdotool(&words);
    }
    until("the win", || (desktop.saved("stats.json")[variant]["games_won"] == 1).then_some(()));
}

fn by_mouse(state: &State, mv: Move) -> Option<String> {
    let arrangement = Arrangement::for_grid(state.board().grid());
    let layout = &compute_layout(Vec2::new(1280.0, 800.0), 1.0, arrangement);
    let point = |pile, count| {
        let at = Placement { view: &state.view(), layout }.head(CardRun { pile, count }).min + 12.0;
        format!("getactivewindow mousemove --window %1 {} {}", at.x, at.y)
    };
    Some(match state.board().resolve(mv).unwrap() {
        // Its button lies under a stock whose card is in play.
        _ if mv == Move::Draw && !state.view().stock()?.draws => "key d".into(),
        _ if mv == Move::Draw => format!("{} click 1", point(PileType::Stock, 1)),
        (from, to, _) if matches!(mv, Move::Pair(..)) => {
            format!("{} click 1 {} click 1", point(from, 1), point(to, 1))
        }
        (from, ..) if state.board().description().columns.build.is_none() => {
            format!("{} click 1", point(from, 1))
        }
        (from, to, count) => {
            format!("{} mousedown 1 {} mouseup 1", point(from, count), point(to, 1))
        }
    })
}

fn by_keys(state: &State, mv: Move) -> Option<String> {
    let (from, to, count) = state.board().resolve(mv).unwrap();
    let key = |pile| match pile {
        PileType::Tableau(column) => Action::digit(column),
        PileType::Cell(_) => 'w',
        _ => 'f',
    };
    // Where the cards of two cells could go, the game asks which.
    let fits = |&pile: &PileType| match to {
        PileType::Foundation(_) => state
            .board()
            .description()
            .foundation_piles()
            .any(|to| state.board().validate(pile, to, 1).is_ok()),
        _ => state.board().validate(pile, to, 1).is_ok(),
    };
    let grid = state.board().grid();
    let cells = grid.piles().filter(|pile| matches!(pile, PileType::Cell(_)));
    let answer = match from {
        PileType::Cell(cell) if cells.filter(fits).count() > 1 => (cell + 1).to_string(),
        _ if state.board().top(to).is_none() && state.board().validate(from, to, 2).is_ok() => {
            // Only single digits are keys.
            Some(count).filter(|&count| count < 10)?.to_string()
        }
        _ => String::new(),
    };
    Some(format!("key {} {} {answer}", key(from), key(to)))
}

#[test]
#[ignore = "needs Xvfb"]
fn freecell_is_won_by_mouse_and_by_keys() {
    win(Rules::from(Variant::FREECELL), by_mouse);
    win(Rules::from(Variant::FREECELL), by_keys);
}

/// Where cards are only taken, the digits name the free ones.
fn by_keys_of_free_cards(state: &State, mv: Move) -> Option<String> {
    let (from, to, _) = state.board().resolve(mv).unwrap();
    let (board, view) = (state.board(), state.view());
    let rank = |pile| board.top(pile).map(|card| card.rank());
    // Where the stock and the waste show one rank, the game asks which is meant.
    let is_in_doubt = rank(PileType::Stock) == rank(PileType::Waste);
    let key = |pile| match view.pile(pile)?.key? {
        PileKey::Digit(column) => Some(Action::digit(column)),
        PileKey::Waste if !is_in_doubt => Some('w'),
        _ => None,
    };
    Some(match mv {
        Move::Draw => "key d".into(),
        Move::Pair(..) => format!("key {} {}", key(from)?, key(to)?),
        _ if from.is_column() => format!("key {}", key(from)?),
        _ => format!("key {} f", key(from)?),
    })
}

#[test]
#[ignore = "needs Xvfb"]
fn pyramid_and_tripeaks_are_won_by_mouse_and_by_keys() {
    for variant in [Variant::PYRAMID, Variant::TRIPEAKS] {
        win(variant.into(), by_mouse);
        win(variant.into(), by_keys_of_free_cards);
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn spider_is_won_in_one_suit_and_in_two() {
    for suits in [Suits::One, Suits::Two] {
        win(Rules::from(Variant::SPIDER).with(Choice::Suits(suits)), by_mouse);
    }
}
