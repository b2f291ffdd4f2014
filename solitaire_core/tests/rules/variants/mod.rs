//! The rules of each game, and what holds for every one.

mod building;
pub mod checks;
mod clearing;
mod every_variant;
mod freecell;
mod patience;
mod playthroughs;
mod spider;
mod tools;

use rand::{SeedableRng, rngs::StdRng, seq::IndexedRandom};
use solitaire_core::*;

use crate::{from_cards, spider_rules};

/// A solution of FreeCell deal 1, as `fc-solve -m -snx` writes it.
pub const FREECELL_1: &str = "5a 5b 5c 5d 5h b2 8b a8 7a b7 58 6b 65 6h 5h 6h 76 b5 81 5b \
    a5 85 8a 8h a2 7a 7h 3h 8h ch 8h 4h 3c b3 4b 48 d4 b7 28 2d 2b a2 b4 31 3a 3b c3 b6 d6 7c \
    7b 73 34 53 2d 27 25 d7 2d 2h 1h 7h a2 62 32 36 1a 1h 13 71 18 17 1h 8h 8h 2h 2h 4h 6h 4h \
    1h 7h ah c1 8a 8c 8h c4 a4 6c 6h 6a 67 6h a1 2a 2h c2 a2 4c 4h 2a 2h 8h 1h 46 4h 48 4h bh \
    4b 4h 3h 4h 7h ch ah 6h 2h 8h 1h 5h dh 1c 1h bh ch";

/// Every game, with each value of each option that it offers.
fn every_rules() -> Vec<Rules> {
    Variant::all().flat_map(with_each_choice).collect()
}

/// The usual rules of `variant`, and those that differ from them in one option.
pub fn with_each_choice(variant: Variant) -> impl Iterator<Item = Rules> {
    let usual = Rules::from(variant);
    let others = variant.description().offered.iter().map(move |&choice| usual.with(choice));
    [usual].into_iter().chain(others.filter(move |&rules| rules != usual))
}

/// The three games that have solvers of their own.
fn tuned_rules() -> [Rules; 5] {
    let [one, two, four] = Suits::ALL.map(spider_rules);
    [crate::rules(3, 0, Scoring::Standard), Variant::FREECELL.into(), one, two, four]
}

fn cards(names: &str) -> Vec<Card> {
    names.split_whitespace().map(|name| name.parse().unwrap()).collect()
}

fn dealt(id: &str, number: u64) -> Position {
    Rules::from(id.parse::<Variant>().unwrap()).deal(number.try_into().unwrap())
}

/// The position of a game with piles such as `t1: 9D | 8S 2H; s: * AC`, each with its bottom card
/// first. The cards before `|` are face down, and `*` stands for all that are not named.
fn table(id: &str, piles: &str) -> Position {
    let rules = Rules::from(id.parse::<Variant>().unwrap());
    let mut rest = rules.deck();
    for card in piles.split([' ', ';']).filter_map(|word| word.parse::<Card>().ok()) {
        rest.remove(rest.iter().position(|&other| other == card).unwrap());
    }
    let mut setup = Setup::default();
    for (pile, text) in
        piles.replace('*', &crate::names(&rest)).split(';').flat_map(|it| it.split_once(':'))
    {
        let (pile, (down, up)) =
            (pile.parse().unwrap(), text.split_once('|').unwrap_or(("", text)));
        setup.piles.insert(pile, [cards(down), cards(up)].concat());
        setup.face_down.extend((!down.is_empty()).then(|| (pile, cards(down).len())));
    }
    Position::from_setup(rules, &setup).unwrap()
}

fn after(start: &Position, moves: &str) -> Position {
    played(start.clone(), moves).board().clone()
}

/// The cards of the pile with this name, bottom first.
fn pile(position: &Position, name: &str) -> String {
    crate::names(position.pile(name.parse().unwrap()))
}

/// The legal moves that start with `prefix`.
fn moves_from(position: &Position, prefix: &str) -> String {
    legal(position).into_iter().filter(|mv| mv.starts_with(prefix)).collect::<Vec<_>>().join(" ")
}

fn played(start: Position, moves: &str) -> GameState {
    let mut game = GameState::new(start);
    game.play_text(moves).unwrap();
    game
}

fn refusal(position: &Position, mv: &str) -> MoveError {
    position.resolve(position.rules().parse_move(mv).unwrap()).unwrap_err()
}

fn legal(position: &Position) -> Vec<String> {
    position.legal_moves().into_iter().map(|mv| position.rules().write_move(mv)).collect()
}

/// Calls `check` before every move of seeded games. The player favours progress, so that empty
/// columns and completed suits are reached too.
pub fn in_random_games(rules: Rules, games: u64, mut check: impl FnMut(DealNumber, &GameState)) {
    for seed in 0..games {
        let mut rng = StdRng::seed_from_u64(seed);
        let deal = DealNumber::random(&mut rng);
        let mut game = GameState::new(rules.deal(deal));
        for _ in 0..250 {
            check(deal, &game);
            let board = game.board();
            let weight = |&mv: &Move| match board.resolve(mv).unwrap() {
                (_, PileType::Foundation(_), _) => 1000,
                (PileType::Stock, ..) => 5,
                (_, PileType::Cell(_), _) => 2,
                (from, _, count) if count == board.movable(from).len() => 200,
                _ => 1,
            };
            let Ok(&mv) = board.legal_moves().choose_weighted(&mut rng, weight) else { break };
            game.play(mv).unwrap();
        }
    }
}
