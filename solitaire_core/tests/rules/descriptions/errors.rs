//! A description that is wrong gets its file, its line and the cause.

use std::{env, process::Command};

use super::*;

/// Each case is a built-in game, some of its text, what takes the place of that, the start of the
/// line that is blamed, and a part of the cause.
#[track_caller]
fn assert_refused(cases: &[[&str; 5]]) {
    let mut wrong = Vec::new();
    for [id, from, to, blamed, cause] in cases {
        let text = built_in(id).replacen(from, to, 1);
        let line = 1 + text.lines().position(|line| line.trim().starts_with(blamed)).unwrap();
        let error = Description::read("mine.toml", &text).err().map(|error| error.to_string());
        let start = format!("mine.toml, line {line}: ");
        if !error.as_ref().is_some_and(|it| it.starts_with(&start) && it.contains(cause)) {
            wrong.push(format!("{to}: {error:?}, and not {start}{cause}"));
        }
    }
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn an_unknown_word_gets_the_nearest_real_one() {
    assert_refused(&[
        [
            "freecell",
            "build",
            "biuld",
            "biuld",
            r#""biuld" is not a word that can stand here; the nearest is "build""#,
        ],
        ["freecell", "[cells]", "[cell]", "[cell]", r#"the nearest is "cells""#],
        ["freecell", "-colours", "", "build", r#"the nearest is "alternating-colours""#],
        ["freecell", "\"suits\"", "\"suit\"", "take", r#"the nearest is "suits""#],
        ["golf", "tripeaks", "tripeak", "family", r#"the nearest is "tripeaks""#],
        ["klondike", "down t7..t4", "donw t7..t4", "\"donw", r#"the nearest is "down""#],
        ["klondike", "timed", "time", "time", r#"the nearest is "timed""#],
        ["klondike", "scoring", "scorring", "scorring", r#"the nearest is "scoring""#],
    ]);
}

#[test]
fn a_value_that_is_missing_doubled_or_of_the_wrong_kind_is_named() {
    assert_refused(&[
        ["freecell", "\"any\"", "any", "empty", "this is not TOML"],
        [
            "freecell",
            "\"any\"",
            "“any”",
            "empty",
            "this line has '“', where TOML needs a straight quote",
        ],
        ["freecell", "empty =", "empty\u{a0}=", "empty", "or a plain space"],
        ["freecell", "count = 8", "", "[columns]", r#""count" is missing"#],
        ["freecell", "name = \"FreeCell\"", "# None", "# None", r#""name" is missing"#],
        ["freecell", "count = 8", "count = 8\nCount = 8", "Count", r#""count" is given twice"#],
        ["freecell", "x6", "x2 x3", "deal", r#""x" is given twice"#],
        ["freecell", "[4, 0]", "[4]", "at = [4]", r#""at" must be two numbers"#],
        ["freecell", "[4, 0]", "[nan, 0]", "at = [nan", r#""at" must be two numbers"#],
        ["freecell", "\"any\"", "3", "empty", "must be text in quotes"],
        ["pyramid", "[\"t1..t28\"]", "\"t1..t28\"", "deal", "must be a list"],
        ["pyramid", "true", "\"yes\"", "face-up", "must be true or false"],
        ["golf", "win =", "cells = 4\nwin =", "cells", "must be a section, [cells]"],
        ["black-hole", "\"AS\"", "\"1S\"", "start-with", r#""1S" is not a card"#],
        ["tripeaks", "[100, 200]", "[100]", "streak", "must be two numbers"],
        ["klondike", "[1, 3]", "[1, 1]", "draw", r#""1" is given twice"#],
        ["klondike", "[\"unlimited\", 1", "[1", "passes", "usual value, unlimited"],
    ]);
}

#[test]
fn a_deal_that_cannot_be_made_is_refused() {
    assert_refused(&[
        [
            "klondike",
            "t7..t1",
            "t7..t1 x5",
            "\"t7..t1",
            "this deals more cards than the 52 that there are",
        ],
        ["black-hole", "x3\"", "x3\", \"t1\"", "deal", "more cards than the 51"],
        ["freecell", "x6", "x18446744073709551615", "deal", "more cards than the 52"],
        [
            "freecell",
            "t1..t4",
            "t1",
            "deal",
            "3 cards are left after the deal, and there is no [stock]",
        ],
        ["freecell", "t1..t4", "t6..t9", "deal", "this game has no pile t9"],
        ["freecell", "t1..t4", "q1", "deal", r#""q1" is not a pile"#],
        ["freecell", "t1..t4", "t1..c4", "deal", r#""t1..c4" is not a range"#],
        ["freecell", "t1..t4", "t1-t4", "deal", "as in t1..t7"],
        ["freecell", "t1..t4", "t1..4", "deal", "as in t1..t7"],
        ["freecell", "t1..t4", "c1 x4", "deal", "c1 cannot be dealt another card"],
        ["freecell", "t1..t4", "down t1..t4", "deal", "t1 cannot be dealt a card face down"],
        ["canfield", "\"f\"", "\"f x2\"", "deal", "at most one card"],
        ["freecell", "t1..t4", "t1..t4 down", "deal", "must stand before the piles"],
        ["freecell", "t1..t4", "t0..t4", "deal", r#""t0" is not a pile"#],
        [
            "freecell",
            "t1..t4",
            "face-down t1..t4",
            "deal",
            r#"the nearest is "down", of: up, down"#,
        ],
        [
            "freecell",
            "[cells]",
            "[reserve]\nat = [9, 0]\n[cells]",
            "[reserve]",
            "cards to be dealt",
        ],
        ["golf", "\"w\"", "\"s\"", "deal", "nothing is dealt to the stock"],
        ["golf", "\"t1..t7 x5\", ", "", "deal", "no card is dealt to a column"],
    ]);
}

#[test]
fn piles_that_cannot_lie_so_are_refused() {
    assert_refused(&[
        ["pyramid", "t3 = \"t5 t6\"", "t3 = \"t3\"", "t3 =", "t3 covers itself"],
        ["pyramid", "t21 = \"t27 t28\"", "t21 = \"t1\"", "t21 =", "t21 covers itself"],
        ["pyramid", "t27 t28", "t27 t29", "t21 =", "this game has no pile t29"],
        ["pyramid", "t1 = \"t2 t3\"", "t1 = \"t2\"", "places", "t3 overlaps t1"],
        ["pyramid", "  [3.5, 0],\n", "", "places", "has 27 places for 28 piles"],
        [
            "pyramid",
            "count = 28",
            "count = 28\nstep = [1, 0]",
            "step",
            "does not go with \"places\"",
        ],
        ["freecell", "[4, 0]", "[3.5, 0]", "at = [3.5", "fc overlaps c4"],
    ]);
}

#[test]
fn rules_that_do_not_go_together_are_refused() {
    assert_refused(&[
        ["freecell", "[cells]", "[waste]\nat = [9, 0]\n[cells]", "[waste]", "needs a [stock]"],
        ["pyramid", "[waste]\nat = [1.05, 0]", "", "[stock]", "needs a [waste]"],
        ["golf", "columns-cleared", "all-home", "win", r#""foundations" is missing"#],
        ["golf", "takes = \"neighbours\"", "", "win", "needs [foundations], or a waste that takes"],
        ["klondike", "fan = \"across\"", "takes = \"neighbours\"", "[waste]", "columns-cleared"],
        ["golf", "count = 7", "count = 7\nlift = \"run\"", "lift", "needs a way to \"build\""],
        ["freecell", "\"any\"", "\"reserve\"", "empty", "needs a [reserve]"],
        [
            "pyramid",
            "count = 28",
            "count = 28\nempty = \"any\"",
            "[columns.covered",
            "never get more cards",
        ],
        ["spider", "empty = \"any\"", "", "[stock]", "empty columns that can be filled"],
        ["spider", "deals-to", "draw = 3\ndeals-to", "draw", "a stock that deals to the waste"],
        ["spider", "take =", "give-back = true\ntake =", "give-back", "needs take = \"suits\""],
        ["spider", "take =", "start-with = \"AS\"\ntake =", "start-with", "one card at a time"],
        ["freecell", "deal", "suits = 2\ndeal", "suits", "not built up suit by suit"],
        [
            "freecell",
            "\"suits\"",
            "\"pairs\"",
            "take",
            "does not go with other piles that take cards",
        ],
        ["pyramid", "\"pairs\"", "\"whole-suits\"", "take", "needs columns that \"build\""],
        ["spider", "move = -1", "from-waste = 5", "from-waste", "needs a [waste]"],
        ["spider", "move = -1", "rows = [5]", "rows", "needs \"covered-by\""],
        [
            "golf",
            "[stock]",
            "[options]\nscoring = [\"none\", \"vegas\"]\n[stock]",
            "scoring",
            "needs a [score]",
        ],
    ]);
}

#[test]
fn each_limit_is_stated_when_it_is_passed() {
    let long_name = format!("\"{}\"", "é".repeat(41));
    assert_refused(&[
        ["spider", "packs = 2", "packs = 3", "packs", "a whole number from 1 to 2"],
        ["spider", "suits = 1", "suits = 3", "suits", "1, 2 or 4"],
        ["freecell", "count = 8", "count = 0", "count = 0", "a whole number from 1 to 61"],
        [
            "freecell",
            "count = 4",
            "count = 99999999999",
            "count = 9",
            "a whole number from 1 to 61",
        ],
        [
            "freecell",
            "count = 8",
            "count = 54",
            "count = 54",
            "at most 61 cells, foundations and columns",
        ],
        [
            "freecell",
            "[4, 0]",
            "[17, 0]",
            "at = [17",
            "fs would lie off the table, which is 20 squares wide",
        ],
        ["freecell", "[0, 1]", "[0, 10]", "at = [0, 10", "t1 would lie off the table"],
        ["freecell", "[0, 1]", "[0, -1]", "at = [0, -1", "t1 would lie off the table"],
        ["freecell", "\"FreeCell\"", &long_name, "name", "one line of 1 to 40 characters"],
        ["freecell", "FreeCell", "Free\\nCell", "name", "one line of 1 to 40 characters"],
        ["canfield", "draw = 3", "draw = 2", "draw", "1 or 3"],
        [
            "pyramid",
            "passes = 3",
            "passes = 256",
            "passes",
            "\"unlimited\" or a whole number from 1 to 255",
        ],
        ["pyramid", "home = 5", "home = 10001", "home", "from -10000 to 10000"],
        ["spider", "room = 25", "room = 105", "room", "from 1 to 104"],
        ["klondike", "\", 1, 3]", "\", 1, 2, 3, 4, 5]", "passes", "a list of 2 to 5 values"],
    ]);
}

#[test]
fn a_game_at_every_limit_plays() {
    let places: Vec<_> = (0..53).map(|at| format!("[{}, {}]", at % 20, 7 + at / 20)).collect();
    let text = built_in("forty-thieves").replace("count = 10", "count = 53");
    let mut text = text.replace("at = [1.25, 1]", &format!("places = [{}]", places.join(",")));
    text += &"#".repeat(Description::MAX_BYTES - text.len());
    check_all(Variant::from_description("mine.toml", &text).unwrap());
    assert_eq!(Description::read("mine.toml", &(text + "#")).unwrap_err().fault, Fault::TooLong);
}

#[test]
fn brackets_of_any_depth_are_refused() {
    let error = Description::read("mine.toml", &format!("deal = {}", "[".repeat(16_000)));
    assert!(matches!(error.unwrap_err().fault, Fault::Syntax(_)));
}

#[test]
fn a_program_that_has_loaded_too_many_games_is_told_so() {
    // Games are never unloaded, so this needs a process of its own.
    const ALONE: &str = "FERROUS_TEST_ALONE";
    if env::var_os(ALONE).is_none() {
        let mut command = Command::new(env::current_exe().unwrap());
        let output = command.arg("loaded_too_many_games").env(ALONE, "1").output().unwrap();
        assert!(String::from_utf8(output.stdout).unwrap().contains("ok. 1 passed"));
        return;
    }
    let text = |number: i32| {
        let rules = "name = 'x'\ndeal = ['t1 x52']\ncolumns = {count = 1, at = [0, 0]}\n\
            foundations = {take = 'pairs', at = [1, 0]}";
        format!("{rules}\nscore.home = {}", number - 10_000)
    };
    let stored = (0..).take_while(|&at| Variant::from_stored(&text(at)).is_ok()).count();
    // What comes from elsewhere leaves room for the player's own games, and those that are known.
    let from_file = |at| Variant::from_description("mine.toml", &text(at));
    let (all, error) = (0..).find_map(|at| Some((at, from_file(at).err()?))).unwrap();
    assert_eq!((stored, all, error.fault), (4096, 16_384, Fault::TooManyGames));
    assert_eq!(Variant::from_stored(&text(9000)).unwrap(), from_file(9000).unwrap());
}

#[test]
fn the_tool_names_the_file_and_deals_nothing() {
    let golf = built_in("golf");
    let utf16: Vec<u8> = "\u{feff}name".encode_utf16().flat_map(u16::to_le_bytes).collect();
    for (text, cause) in [
        (golf.replace("x5", "x8").into_bytes(), "mine.toml, line 4: this deals more cards"),
        (golf.repeat(10_000).into_bytes(), "a description has at most 16384 bytes"),
        (utf16, "mine.toml is not UTF-8 text; save it as UTF-8"),
    ] {
        let output = with_rules(text, &["deal", "1"], "");
        assert!(
            output.status == 1 && output.stdout.is_empty() && output.stderr.contains(cause),
            "{}",
            output.stderr
        );
    }
    let output = patience(&["deal", "1", "--rules", "no such file.toml"], b"");
    assert!(output.status == 1 && output.stderr.starts_with("patience: no such file.toml: "));
}
