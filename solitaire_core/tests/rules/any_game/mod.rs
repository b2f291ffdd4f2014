//! The fair player, the hints and the grades of the games that have no tuned ones.

mod following;
mod grades;
mod reasons;
mod tables;

use std::sync::LazyLock;

use solitaire_core::{coach::*, solver::Limits, *};

const NEVER: &dyn Fn() -> bool = &|| false;

/// Built-in games with one line of their descriptions changed.
static HOUSE_RULES: LazyLock<Vec<Rules>> = LazyLock::new(|| {
    vec![
        changed(include_str!("../../../games/klondike.toml"), "Klondike", "Mine"),
        changed(include_str!("../../../games/freecell.toml"), "count = 4", "count = 3"),
        changed(include_str!("../../../games/easthaven.toml"), "to = \"col", "to = \"full-col"),
        changed(
            include_str!("../../../games/eight-off.toml"),
            "\"suits\"",
            "\"suits\"\ngive-back = true",
        ),
        changed(include_str!("../../../games/golf.toml"), "passes = 1", "passes = 2"),
        changed(include_str!("../../../games/pyramid.toml"), "passes = 3", ""),
        changed(
            include_str!("../../../games/pyramid.toml"),
            "\"t1..t28\"",
            "\"down t1..t21\", \"t22..t28\"",
        ),
    ]
});

fn changed(text: &str, old: &str, new: &str) -> Rules {
    assert!(text.contains(old), "{old}");
    Variant::from_description("house.toml", &text.replace(old, new)).unwrap().into()
}

/// Rules that mix the families, or that a quick search seldom wins.
fn odd_rules() -> [Rules; 6] {
    let golf = include_str!("../../../games/golf.toml");
    let builds = "[columns]\nbuild = \"any-suit\"\nempty = \"any\"";
    // Without a score these are a house rule's rules, whose layout this file would then replace.
    let cells = "[score]\nhome = 7101\n[cells]\ncount = 1\nat = [2, 1.45]\n[columns]";
    [
        changed(&golf.replace("passes = 1", "face-up = true"), "[columns]", builds),
        changed(golf, "passes = 1", "draw = 3"),
        changed(include_str!("../../../games/black-hole.toml"), "[columns]", cells),
        changed(include_str!("../../../games/canfield.toml"), "draw = 3", "face-up = true"),
        changed(include_str!("../../../games/yukon.toml"), "\"king\"", "\"nothing\""),
        changed(include_str!("../../../games/spider.toml"), "Spider", "Mine"),
    ]
}

fn library() -> impl Iterator<Item = Rules> {
    Variant::all().filter(|&variant| variant > Variant::SPIDER).map(Rules::from)
}

fn every_game() -> impl Iterator<Item = Rules> {
    library().chain(HOUSE_RULES.iter().copied())
}

fn rules_of(id: &str) -> Rules {
    id.parse::<Variant>().unwrap().into()
}

fn deals(rules: Rules) -> impl Iterator<Item = Position> {
    (1..).map(move |number: u64| rules.deal(number.try_into().unwrap()))
}

/// A coach that gives up on hard deals, which keeps the tests quick.
fn quick_coach() -> Coach {
    Coach::with_limits(Limits::nodes(20_000))
}

/// Each position and hint of a player who follows `coach`, and the position that they end in. It
/// fails if a position comes twice, and the player has learnt nothing in between.
fn follow(
    coach: &mut Coach,
    start: &Position,
    sends_safe_cards_up: bool,
) -> (Vec<(Position, Hint)>, Position) {
    let (mut position, mut hints) = (start.clone(), Vec::<(Position, Hint)>::new());
    while let Some(hint) = coach.advise(&position, NEVER).hint {
        let is_repeat = |(earlier, _): &(Position, Hint)| {
            earlier.has_same_future(&position) && earlier.unseen_count() == position.unseen_count()
        };
        assert!(!hints.iter().any(is_repeat), "a circle at {position:?}");
        hints.push((position.clone(), hint));
        position.play(hint.mv).unwrap();
        while let Some(mv) =
            position.safe_move().filter(|_| sends_safe_cards_up && !hint.mv.takes_back())
        {
            position.play(mv).unwrap();
        }
    }
    (hints, position)
}
