use serde_json::Value;

use super::*;

#[test]
fn deal_1_never_changes() {
    let game = game(1, Rules::default(), "");
    assert_eq!(names(game.board().pile(column('1'))), "QH");
    assert_eq!(names(game.board().pile(column('7'))), "JD 7C 5S 3H 9D JS AS");
    assert_eq!(names(&game.board().pile(PileType::Stock)[21..]), "4D AC 4H");
}

#[test]
fn deals_equal_the_reference_layouts_where_those_are_at_hand() {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/../../shared/data/deals.json");
    let Ok(text) = std::fs::read_to_string(path) else { return };
    for expected in serde_json::from_str::<Vec<Value>>(&text).unwrap() {
        let printed =
            tool::klondike(&["deal", &expected["deal"].to_string(), "--json"], b"").answers;
        assert_eq!(printed[0]["tableau"], expected["tableau"]);
        assert_eq!(printed[0]["stock"], expected["stock"]);
    }
}

#[test]
fn deal_numbers_are_read_as_people_write_them() {
    for text in ["1234567", " 1234567\r\n", "#1234567", "1,234,567", "1 234 567", "01234567"] {
        assert_eq!(text.parse().map(DealNumber::get), Ok(1_234_567), "{text:?}");
    }
    for text in ["", "0", "-1", "2147483648", "1.5", "1,5", "12 34", "six", "99999999999999999999"]
    {
        let error = text.parse::<DealNumber>().unwrap_err().to_string();
        assert!(error.contains("from 1 to 2147483647"), "{text:?}: {error}");
    }
}
