use super::*;

#[test]
fn deal_1_never_changes() {
    let game = game(1, Rules::default(), "");
    assert_eq!(names(game.board().pile(column('1'))), "QH");
    assert_eq!(names(game.board().pile(column('7'))), "JD 7C 5S 3H 9D JS AS");
    assert_eq!(names(&game.board().pile(PileType::Stock)[21..]), "4D AC 4H");
}

#[test]
fn deals_have_the_checksum_of_pysolfcs_layouts() {
    let mut sum = 0;
    for number in [1, 2, 3, 24, 617, 11_982, 31_999] {
        let game = game(number, Rules::default(), "");
        let piles = COLUMNS.into_iter().chain([PileType::Stock]);
        for card in piles.flat_map(|pile| game.board().pile(pile)) {
            sum = (sum * 53 + card.index() as u64) % 1_000_000_007;
        }
    }
    assert_eq!(sum, 200_186_911);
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
