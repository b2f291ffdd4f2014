#![allow(missing_docs, clippy::unwrap_used, clippy::panic)]

mod any_game;
mod assists;
mod closed_pipes;
mod coach;
mod course;
mod deals;
mod descriptions;
mod fair_play;
mod folders;
mod freecell;
mod general;
mod hints;
mod message_ids;
mod modes;
mod play;
mod properties;
mod puzzles;
mod reading_back;
mod review;
mod scoring;
mod session;
mod sharing;
mod small_games;
mod solver;
mod spider;
mod tool;
mod tuning;
mod unpruned;
mod variants;

use std::num::NonZeroU8;

use rand::{SeedableRng, rngs::StdRng, seq::IndexedRandom};
use solitaire_core::*;

/// Klondike's columns.
const COLUMNS: [PileType; 7] = PileType::columns();

/// Klondike with these options. No passes stand for no limit.
fn rules(draw: u64, passes: u8, scoring: Scoring) -> Rules {
    let draw = Choice::Draw(draw.try_into().unwrap());
    Rules::default().with_all([
        draw,
        Choice::Passes(NonZeroU8::new(passes)),
        Choice::Scoring(scoring),
    ])
}

fn game(deal: u64, rules: Rules, moves: &str) -> GameState {
    let mut game = GameState::new(rules.deal(deal.try_into().unwrap()));
    game.play_text(moves).unwrap();
    game
}

fn names(cards: &[Card]) -> String {
    cards.iter().map(Card::to_string).collect::<Vec<_>>().join(" ")
}

/// The column that the released notations write as `digit`.
fn column(digit: char) -> PileType {
    PileType::Tableau("1234567890".find(digit).unwrap() as u8)
}

/// Moves in Klondike's notation.
fn write_moves(moves: &[Move]) -> String {
    Rules::default().write_moves(moves)
}

fn spider_rules(suits: Suits) -> Rules {
    Rules::from(Variant::SPIDER).with(Choice::Suits(suits))
}

/// A start with these columns, and this stock with its next card first. In a game that hides cards,
/// only the top of each column is face up.
fn from_cards(
    rules: Rules,
    tableau: Vec<Vec<Card>>,
    stock: Vec<Card>,
) -> Result<Position, SetupError> {
    let mut setup = Setup::default();
    for (column, cards) in (0..).map(PileType::Tableau).zip(tableau) {
        if rules.description().hides_cards() {
            setup.face_down.insert(column, cards.len());
        }
        setup.piles.insert(column, cards);
    }
    if !stock.is_empty() {
        setup.piles.insert(PileType::Stock, stock.into_iter().rev().collect());
    }
    Position::from_setup(rules, &setup)
}

/// Calls `check` after every move of seeded games of Klondike under every kind of rules. The player favours
/// progress, so that late positions are reached too.
fn in_random_games(games: u64, mut check: impl FnMut(&GameState)) {
    for seed in 0..games {
        let mut rng = StdRng::seed_from_u64(seed);
        let scoring = [Scoring::Standard, Scoring::Vegas, Scoring::None][seed as usize % 3];
        let rules = rules([1, 3][seed as usize % 2], [0, 0, 1, 3, 2][seed as usize % 5], scoring);
        let mut game = GameState::new(rules.deal(DealNumber::random(&mut rng)));
        for _ in 0..200 {
            check(&game);
            let board = game.board();
            let weight = |mv: &Move| match board.resolve(*mv).unwrap() {
                (PileType::Foundation(_), ..) => 1,
                (_, PileType::Foundation(_), _) => 200,
                (from @ PileType::Tableau(_), to, count) => {
                    let gains = board.face_down(from) > 0 || board.top(to).is_some();
                    if gains && count == board.movable(from).len() { 400 } else { 1 }
                }
                (PileType::Waste, PileType::Tableau(_), _) => 100,
                _ => 10,
            };
            let Ok(&mv) = board.legal_moves().choose_weighted(&mut rng, weight) else { break };
            game.play(mv).unwrap();
        }
    }
}
