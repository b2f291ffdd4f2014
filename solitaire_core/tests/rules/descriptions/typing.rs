//! Descriptions as people type and save them.

use super::*;

/// All that was read, as text that can be compared.
fn meaning(text: &str) -> String {
    let game =
        Description::read("mine.toml", text).unwrap_or_else(|error| panic!("{error}\n{text}"));
    let piles = (&game.deal, &game.columns, game.stock, game.foundations, game.first_home);
    format!("{piles:?} {:?}", (&game.grid, &game.points, game.defaults, &game.offered, game.win))
}

#[test]
fn every_spelling_gives_the_same_game() {
    let spellings: [fn(&str) -> String; 13] = [
        |text| format!("\u{feff}{}", text.replace('\n', "\r\n")),
        |text| text.replace('\n', "\r"),
        |text| text.replace('\n', " \t\n\n  ").trim_end().into(),
        |text| text.replace("'s", "s").replace('"', "'"),
        |text| text.to_uppercase().replace("TRUE", "true"),
        |text| text.replace("deals-to", "Deals_To").replace("-colours", " Colours "),
        |text| text.replace("..", " .. "),
        |text| text.replace("..", "…"),
        |text| text.replace(" x", " x "),
        |text| text.replace(" x", "×"),
        |text| text.replace(" t1", ", t1").replace("down t", "down\u{a0}t"),
        |text| text.replace("count = 7", "count = \"7\"").replace("[0, 0]", "[0.0, +0]"),
        |text| text.replace("colours", "colors").replace("neighbours", "neighbors"),
    ];
    for text in Variant::all().map(|variant| built_in(variant.id())) {
        for respell in spellings {
            assert_eq!(meaning(&respell(&text)), meaning(&text));
        }
    }
}

#[test]
fn a_line_is_counted_the_same_with_windows_line_ends() {
    let text = built_in("golf").replace("count", "cuont");
    let windows = format!("\u{feff}{}", text.replace('\n', "\r\n"));
    assert_eq!(
        Description::read("a", &windows).unwrap_err(),
        Description::read("a", &text).unwrap_err()
    );
}
