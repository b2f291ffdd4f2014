//! Random descriptions, and small random positions of any game.

use rand::{
    RngExt,
    rngs::StdRng,
    seq::{IndexedRandom, SliceRandom},
};
use solitaire_core::*;

/// A random game, with the text that describes it.
pub fn random_game(rng: &mut StdRng) -> (Rules, String) {
    loop {
        let text = if rng.random_bool(0.25) { clearing_game(rng) } else { building_game(rng) };
        if let Ok(variant) = Variant::from_description("house.toml", &text) {
            return (variant.into(), text);
        }
    }
}

/// A random game whose columns are filled from a reserve, as Canfield's are.
pub fn game_with_reserve(rng: &mut StdRng) -> (Rules, String) {
    let (stock, columns) = (waste_and_stock(rng, &["1", "3", "3"], 0.0), rng.random_range(1..=3));
    let text = format!(
        "name = 'House'\ndeal = ['t1', 'r']\n{stock}[reserve]\nat = [2, 0]\n\
         [foundations]\nat = [6, 0]\ntake = 'suits'\n[columns]\ncount = {columns}\nat = [0, 1]\n\
         build = 'alternating-colours'\nlift = 'run'\nempty = 'reserve'\n"
    );
    (Variant::from_description("house.toml", &text).unwrap().into(), text)
}

fn pick<'a>(rng: &mut StdRng, choices: &[&'a str]) -> &'a str {
    choices.choose(rng).unwrap()
}

fn waste_and_stock(rng: &mut StdRng, draws: &[&str], face_up: f64) -> String {
    let (draw, passes) =
        (pick(rng, draws), pick(rng, &["1", "1", "2", "3", "'unlimited'", "'unlimited'"]));
    let face_up = rng.random_bool(face_up);
    format!(
        "[stock]\nat = [0, 0]\ndeals-to = 'waste'\ndraw = {draw}\npasses = {passes}\nface-up = {face_up}\n[waste]\nat = [1, 0]\n"
    )
}

fn building_game(rng: &mut StdRng) -> String {
    let (packs, columns) = (if rng.random_bool(0.2) { 2 } else { 1 }, rng.random_range(2..=4));
    let take = pick(
        rng,
        &[
            "'suits'",
            "'suits'",
            "'suits'",
            "'suits'\ngive-back = true",
            "'suits'\nstart-with = '5H'",
            "'whole-suits'",
        ],
    );
    let suits = if take == "'whole-suits'" { pick(rng, &["1", "2", "4", "4"]) } else { "4" };
    let build = pick(
        rng,
        &[
            "alternating-colours",
            "alternating-colours",
            "same-suit",
            "same-suit",
            "same-colour",
            "any-suit",
        ],
    );
    let lift = pick(
        rng,
        &["top-card", "run", "run", "run-in-suit", "card-by-card", "card-by-card", "any", "any"],
    );
    let empty = pick(rng, &["nothing", "any", "any", "king", "king", "reserve"]);
    let stock =
        match pick(rng, &["", "", "waste", "waste", "waste", "columns", "columns", "full-columns"])
        {
            "" => String::new(),
            "waste" => waste_and_stock(rng, &["1", "3"], 0.1),
            to => format!("[stock]\nat = [0, 0]\ndeals-to = '{to}'\n"),
        };
    let reserve =
        if empty == "reserve" || rng.random_bool(0.1) { "[reserve]\nat = [2, 0]\n" } else { "" };
    let cells = match pick(rng, &["", "", "", "", "1", "2"]) {
        "" => String::new(),
        count => format!("[cells]\ncount = {count}\nat = [3, 0]\n"),
    };
    let to_reserve = if reserve.is_empty() { "" } else { ", 'r'" };
    let aside = usize::from(take.contains("start")) + usize::from(!reserve.is_empty());
    let dealt = if stock.is_empty() { 52 * packs - aside } else { 1 };
    format!(
        "name = 'House'\npacks = {packs}\nsuits = {suits}\ndeal = ['t1 x{dealt}'{to_reserve}]\n{stock}{reserve}{cells}\
         [foundations]\nat = [6, 0]\ntake = {take}\n\
         [columns]\ncount = {columns}\nat = [0, 1]\nbuild = '{build}'\nlift = '{lift}'\nempty = '{empty}'\n"
    )
}

fn clearing_game(rng: &mut StdRng) -> String {
    let neighbours = pick(rng, &["neighbours", "neighbours-round-the-corner"]);
    let home = |take: &str| format!("[foundations]\nat = [6, 0]\ntake = '{take}'\n");
    let (win, dealt, piles, points) = match rng.random_range(0..5) {
        0 => ("all-home", 52, home(neighbours), "home = 3\nstreak = [1, 2]"),
        1 | 2 => {
            let stock = waste_and_stock(rng, &["1", "1", "1", "3"], 0.2);
            ("columns-cleared", 1, format!("{stock}takes = '{neighbours}'\n"), "streak = [10, 20]")
        }
        _ => {
            let stock = waste_and_stock(rng, &["1", "1", "1", "3"], 0.7);
            (
                pick(rng, &["all-home", "columns-cleared", "columns-cleared"]),
                1,
                stock + &home("pairs"),
                "home = 5",
            )
        }
    };
    let covers = pick(rng, &["t1 = 't2 t3'\nt2 = 't4'\nt3 = 't4 t5'", "t1 = 't3'\nt2 = 't3 t4'"]);
    format!(
        "name = 'House'\nwin = '{win}'\ndeal = ['t1 x{dealt}']\n{piles}\
         [columns]\ncount = 5\nat = [0, 1]\n[columns.covered-by]\n{covers}\n\
         [score]\n{points}\nrows = [7, 11]\npeaks = [50]\n"
    )
}

/// A position of `rules` with about `size` cards in play, and the rest home or played.
pub fn small_position(rules: Rules, size: usize, rng: &mut StdRng) -> Position {
    let (game, mut setup) = (rules.description(), Setup::default());
    let groups = take_most_cards_out(rules, size, &mut setup, rng);
    // Only a few columns are used, so that cards get in each other's way.
    let mut piles: Vec<PileType> = game.column_piles().collect();
    piles.shuffle(rng);
    piles.truncate(rng.random_range(2..=5));
    piles.extend(piles.clone());
    let others =
        [PileType::Stock, PileType::Stock, PileType::Stock, PileType::Waste, PileType::Reserve];
    piles
        .extend(others.into_iter().filter(|&pile| game.has(pile)).chain(game.cell_piles().take(2)));
    for group in groups {
        let has_room = |pile: &&PileType| {
            !pile.is_cell() || (group.len() == 1 && !setup.piles.contains_key(pile))
        };
        let pile = **piles.iter().filter(has_room).collect::<Vec<_>>().choose(rng).unwrap();
        setup.piles.entry(pile).or_default().extend(group);
    }
    for (&pile, cards) in setup.piles.iter().filter(|(pile, _)| pile.is_column()) {
        let most = if rng.random_bool(0.4) { cards.len() } else { 1 };
        setup.face_down.insert(pile, rng.random_range(0..most));
    }
    Position::from_setup(rules, &setup).unwrap()
}

/// A position with about `size` cards in play: one in each column, and the rest in the reserve and stock.
pub fn small_deal(rules: Rules, size: usize, rng: &mut StdRng) -> Position {
    let mut setup = Setup::default();
    let mut columns = rules.description().column_piles();
    for card in take_most_cards_out(rules, size + 3, &mut setup, rng) {
        let other = if rng.random_bool(0.4) { PileType::Reserve } else { PileType::Stock };
        setup.piles.entry(columns.next().unwrap_or(other)).or_default().extend(card);
    }
    Position::from_setup(rules, &setup).unwrap()
}

/// Puts most cards in `setup` where they are out of play, and gives the rest in groups.
fn take_most_cards_out(
    rules: Rules,
    size: usize,
    setup: &mut Setup,
    rng: &mut StdRng,
) -> Vec<Vec<Card>> {
    let (game, mut deck) = (rules.description(), rules.deck());
    deck.shuffle(rng);
    let base = rules.deal(DealNumber::random(rng)).base_rank();
    let suit_from_base = |suit: Suit| {
        let mut cards: Vec<Card> = Rank::all().map(|rank| Card::new(rank, suit)).collect();
        cards.sort_by_key(|card| card.rank().steps_from(base));
        cards
    };
    let mut groups: Vec<Vec<Card>> = match game.foundations {
        Some(FoundationRule::Suits) => {
            let suits = Suit::ALL.into_iter().cycle().map(suit_from_base);
            let mut homes: Vec<Vec<Card>> = suits.take(game.foundation_count()).collect();
            // Some suits lag far behind the others.
            let from: Vec<usize> = (0..6).map(|_| rng.random_range(0..homes.len())).collect();
            let left = (0..size)
                .filter_map(|_| homes[*from.choose(rng)?].pop())
                .map(|card| vec![card])
                .collect();
            setup.piles.extend(game.foundation_piles().zip(homes));
            left
        }
        Some(FoundationRule::WholeSuits) => {
            let aces = deck.iter().filter(|card| card.rank() == Rank::ACE);
            let mut homes: Vec<Vec<Card>> = aces.map(|ace| suit_from_base(ace.suit())).collect();
            let left = homes.split_off(homes.len() - 2).concat();
            setup.piles.extend(game.foundation_piles().zip(homes));
            let runs =
                left.chunk_by(|_, next| next.rank() != Rank::ACE && rng.random_range(0..32) > size);
            runs.map(|run| run.iter().rev().copied().collect()).collect()
        }
        rule => {
            // The cards that stay in play have few ranks, so that many of them go together.
            let is_kept = |card: &Card| match rule {
                Some(FoundationRule::Pairs) => matches!(card.rank().value(), 1 | 12 | 6 | 7 | 13),
                _ => matches!(card.rank().value(), 1 | 2 | 3 | 12 | 13),
            };
            deck.sort_by_key(is_kept);
            let left = deck.split_off(deck.len() - size - 4);
            setup.piles.insert(rule.map_or(PileType::Waste, |_| PileType::Foundation(0)), deck);
            left.into_iter().map(|card| vec![card]).collect()
        }
    };
    setup.base = Some(base);
    groups.shuffle(rng);
    groups
}
