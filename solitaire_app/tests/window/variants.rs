//! Whole games of FreeCell and Spider in a real window.

use std::fs;

use bevy::prelude::*;
use solitaire_core::{
    GameState, Move, PileType, Position, Solvable, VariantPosition, VariantRules,
    solver::{Limits, Verdict},
    spider::Suits,
};
use solitaire_engine::{
    contract::CardRun,
    kit::{
        layout::{Arrangement, compute_layout},
        placement::Placement,
    },
};

use crate::desktop::*;

type State = GameState<VariantPosition>;

/// Wins a deal, with `input` giving xdotool's words for each move.
fn win(rules: VariantRules, deal: &str, input: impl Fn(&State, Move, &str) -> String) {
    let desktop = Desktop::new();
    fs::create_dir_all(desktop.file("")).unwrap();
    fs::write(desktop.file("settings.json"), r#"{"freecell_auto_safe": false}"#).unwrap();
    let suits = rules.suits().map(|it| format!("--suits {}", it.count())).unwrap_or_default();
    let variant = rules.variant().id();
    let _game = desktop.start(&format!("--game {variant} --deal {deal} {suits}"));
    let window = desktop.xdotool("getactivewindow");

    let mut state = GameState::new(rules.deal(deal.parse().unwrap()));
    let Verdict::Winnable(line) = state.board().solve(Limits::default(), &|| false).verdict else {
        panic!("deal {deal} has no line")
    };
    for mv in line {
        desktop.xdotool(&input(&state, mv, window.trim()));
        state.play(mv).unwrap();
        if state.board().is_won() || state.board().finishing_moves().is_some() {
            break;
        }
        desktop.expect("game_state.json", "moves", state.board().write_moves(state.moves()));
    }
    until("the win", || (desktop.saved("stats.json")[variant]["games_won"] == 1).then_some(()));
}

fn by_mouse(state: &State, mv: Move, window: &str) -> String {
    let arrangement = Arrangement::for_grid(&state.board().grid());
    let layout = &compute_layout(Vec2::new(1280.0, 800.0), 1.0, arrangement);
    let point = |pile, count| {
        let at = Placement { view: &state.view(), layout }.head(CardRun { pile, count }).min + 12.0;
        format!("mousemove --window {window} {} {}", at.x, at.y)
    };
    match state.board().resolve(mv).unwrap() {
        (PileType::Stock, ..) => format!("{} click 1", point(PileType::Stock, 1)),
        (from, to, count) => format!("{} mousedown 1 {} mouseup 1", point(from, count), point(to, 1)),
    }
}

fn by_keys(state: &State, mv: Move, _window: &str) -> String {
    let (from, to, _) = state.board().resolve(mv).unwrap();
    let key = |pile| match pile {
        PileType::Tableau(column) => column.digit(),
        PileType::Cell(_) => 'w',
        _ => 'f',
    };
    // Where the cards of two cells could go, the game asks which.
    let fits = |&pile: &PileType| match to {
        PileType::Foundation(_) => PileType::foundations().any(|to| state.board().validate(pile, to, 1).is_ok()),
        _ => state.board().validate(pile, to, 1).is_ok(),
    };
    let cells = state.board().grid().piles().filter(|pile| matches!(pile, PileType::Cell(_)));
    let answer = match from {
        PileType::Cell(cell) if cells.filter(fits).count() > 1 => (cell.index() + 1).to_string(),
        _ => String::new(),
    };
    format!("key {} {} {answer}", key(from), key(to))
}

#[test]
#[ignore = "needs Xvfb"]
fn freecell_is_won_by_mouse_and_by_keys() {
    win(VariantRules::FreeCell, "617", by_mouse);
    win(VariantRules::FreeCell, "2", by_keys);
}

#[test]
#[ignore = "needs Xvfb"]
fn spider_is_won_in_one_suit_and_in_two() {
    for suits in [Suits::One, Suits::Two] {
        win(VariantRules::Spider(suits), "1", by_mouse);
    }
}
