//! A game that is not built in is known by its rules, and carries them wherever it goes.

use serde_json::json;

use super::*;

fn own(text: &str) -> Variant {
    Variant::from_description("mine.toml", text).unwrap()
}

/// FreeCell, with a score that no other test's rules have.
fn scoring(points: u32) -> String {
    format!("{}\n[score]\nhome = {points}", built_in("freecell"))
}

#[test]
fn every_built_in_game_is_written_as_it_is_and_its_copy_is_another_game() {
    for variant in Variant::all() {
        is_written_as_it_is(variant.description());
        let copy = own(&variant.text_named("A \"copy\" \\ é"));
        assert!(variant.is_built_in() && !copy.is_built_in() && copy.house_origin().is_none());
        assert_eq!((copy, copy.id().parse()), (own(&built_in(variant.id())), Ok(copy)));
    }
}

#[test]
fn ids_never_change() {
    for (game, id) in [
        ("klondike", "own-3d376c28ea5c3e13"),
        ("freecell", "own-13146895ec432cba"),
        ("spider", "own-4011e3a274f7865a"),
        ("black-hole", "own-adc829820f2bb0a6"),
        ("canfield", "own-be53a3dd77e32af7"),
        ("pyramid", "own-f88a953499cec0cc"),
        ("scorpion", "own-4aeb2e7efec18f48"),
        ("tripeaks", "own-ee13543e614a9073"),
        ("yukon", "own-1a50cdf6549af880"),
    ] {
        assert_eq!(game.parse::<Variant>().unwrap().description().id(), id, "{game}");
    }
}

#[test]
fn the_name_the_layout_and_the_spelling_are_no_part_of_the_rules() {
    let (text, first) = (scoring(7001), own(&scoring(7001)));
    let start = Rules::from(first).deal(DealNumber::MIN);
    let same = text
        .replace("name = \"FreeCell\"", "# Mine\nname = 'Other'\nfamily = 'golf'")
        .replace("\"t1..t8 x6\"", "'T1 t2..t8', 't1..t8 x5'")
        .replace("at = [4, 0]", "at = [6, 0]\ngive-back = false");
    assert_eq!(own(&same), first);
    // The file that was read last gives the name and the layout, and a stored text does not.
    assert_eq!(Variant::from_stored(&text), Ok(first));
    assert_eq!((&*first.description().name, first.description().grid.width), ("Other", 10.0));
    assert!(GameState::new(start).is_of_deal(DealNumber::MIN));

    for (old, new) in [("7001", "7002"), ("t1..t4", "t4..t1"), ("\"any\"", "\"king\"")] {
        assert_ne!(own(&text.replace(old, new)), first, "{new}");
    }
}

#[test]
fn a_shared_line_carries_the_rules_and_the_options() {
    for base in Variant::all() {
        let Some(&first) = base.house_rules().first() else { continue };
        let variant = base.with_house_rules(&[first]).unwrap();
        for rules in with_each_choice(variant) {
            in_random_games(rules, 1, |deal, game| {
                if [0, 9].contains(&game.moves().len()) {
                    let line = SharedGame::game_line(deal, game).unwrap();
                    assert!(line.len() < 1000, "{line}");
                    let message = format!("try {}!", line.to_uppercase());
                    assert_eq!(message.parse(), Ok(SharedGame { deal, game: game.clone() }));
                }
            });
        }
    }
}

#[test]
fn a_line_with_rules_that_were_never_seen_opens_for_good_with_its_name() {
    let line = "ferrous1-617-ownog1d6y06302ng1rg0g009jws0bgh64sbkehe2524e70g7gdmc665388jxkwtb5851\
        p4tbd99rmtpaxc9gpyz3ec1g6c-0g-p7fq";
    let shared: SharedGame = line.parse().unwrap();
    let (rules, game) = (shared.game.board().rules(), shared.game.board().description());
    assert_eq!((&*game.name, game.points.home, game.cells), ("Zoë’s \"best\"", 7003, 4));
    assert_eq!((shared.deal.get(), &*rules.write_moves(shared.game.moves())), (617, "t1-c1"));
}

#[test]
fn forged_rules_are_refused_and_rules_too_long_for_a_line_are_not_shared() {
    let line = SharedGame::deal_line(DealNumber::MIN, own(&scoring(7004)).into());
    let (start, _) = line.rsplit_once('-').unwrap();
    for cut in "ferrous1-1-own".len()..start.len() - 40 {
        let read = crate::sharing::forged(&start[..cut]).parse::<SharedGame>();
        assert!(read.is_ok() || read == Err(ShareError::BadRules), "{cut}");
    }
    let long = format!("peaks = [{}]", "-9999,".repeat(2000));
    let long = own(&built_in("tripeaks").replace("peaks = [500, 1000, 5000]", &long));
    let game = GameState::new(Rules::from(long).deal(DealNumber::MIN));
    assert_eq!(SharedGame::game_line(DealNumber::MIN, &game), Err(ShareError::TooLong));
}

#[test]
fn the_tool_plays_a_saved_game_that_carries_its_rules() {
    let variant = own(&scoring(7005));
    let line = json!({"variant": variant, "description": variant.text(), "deal": 1});
    let answer = patience(&["play"], line.to_string().as_bytes()).answers.remove(0);
    assert_eq!((&answer["variant"], &answer["piles"]["t1"][0]), (&line["variant"], &json!("JD")));
}

#[test]
fn a_waste_that_fans_down_can_be_read_in_full() {
    let rules = Rules::from("forty-thieves".parse::<Variant>().unwrap());
    let mut game = GameState::new(rules.deal(DealNumber::MIN));
    game.play_text(&"+ ".repeat(30)).unwrap();
    let view = game.view();
    assert_eq!(view.pile(PileType::Waste).map(|it| (it.readable, it.movable)), Some((30, 1)));
}
