//! `settings.json`, in the game, in people's editors and between devices.

use serde_json::json;
use solitaire_core::{Choice, DeckStyle, DrawMode, Scoring, Variant};
use solitaire_data::{AnimationSpeed, Notice, SetAsideReason, Settings, WindowSize};

use crate::harness::*;

#[test]
fn changes_are_there_at_the_next_start() {
    let home = Home::new();
    let mut game = home.start();
    assert_eq!(
        (&game.settings, home.json(SETTINGS)["format"].take()),
        (&Settings::default(), json!(1))
    );
    game.change(|settings| {
        settings.change_options(Variant::KLONDIKE, |it| it.rules = vegas());
        settings.window = Some(WindowSize { width: 900, height: 700 });
        settings.server = "https://Cards.example/A-b".into();
    });
    let changed = game.settings.clone();
    drop(game);
    assert_eq!(home.start().settings, changed);
}

#[test]
fn a_file_from_an_editor_reads_as_the_clean_one_and_is_left_alone() {
    let mut expected = Settings { deck: DeckStyle::FourColour, muted: true, ..Settings::default() };
    expected.choose(Variant::KLONDIKE, Choice::Draw(DrawMode::Three));
    for text in [
        r#"{"format": 1, "draw": 3, "deck": "four_colour", "muted": true}"#,
        "\u{feff}{\r\n\t\"draw\": 3,\r\n\r\n\"deck\": \"four_colour\", \"muted\": true\r\n}\r\n\r\n",
        r#"{"Draw ": "3", "DECK": " Four Colour", "muted": "TRUE"}"#,
        "// Mine\n{\"draw\": 3, // three, \"please\"\n/* \"draw\": 1, */ \"deck\": \"four_colour\", \"muted\": true}",
        r#"{"draw": 3.0, "deck": "four-colour", "muted": true}"#,
        r#"{"draw": 3,, "deck": "four_colour" "muted": true, "keys": {,},}"#,
    ] {
        let home = Home::new();
        home.write(SETTINGS, text);
        let game = home.start();
        assert_eq!((&game.settings, game.notices()), (&expected, vec![]), "{text}");
        assert_eq!(home.text(SETTINGS), text);
    }
}

#[test]
fn one_bad_value_is_named_and_costs_only_itself() {
    for (key, value, hint) in [
        ("draw", json!(2), "1, 3"),
        ("passes", json!(0), "1–255"),
        ("volume", json!(101), "0–100"),
        ("volume", json!(0.5), "0–100"),
        ("animation_speed", json!("warp"), "instant"),
        ("deck", json!(null), r#""classic", "dark""#),
        ("show_clock", json!("maybe"), "true, false"),
        ("window", json!({"width": 0, "height": 99_999}), "1–8192"),
    ] {
        let home = Home::new();
        home.write(SETTINGS, json!({ key: value, "auto_safe": true, "my note": "x" }).to_string());
        let mut game = home.start();
        let mut expected = Settings::default();
        expected.change_options(Variant::KLONDIKE, |it| it.auto_safe = true);
        assert_eq!(game.settings, expected);
        game.change(|settings| settings.muted = true);
        let [Notice::BadSetting { key: named, allowed }, Notice::UnknownSetting { .. }] =
            &game.notices()[..]
        else {
            panic!("{:?}", game.notices());
        };
        assert!(named == key && allowed.contains(hint), "{named}: {allowed}");
        let saved = home.json(SETTINGS);
        assert_eq!([&saved[key], &saved["my note"]], [&value, &json!("x")]);
    }
}

#[test]
fn only_a_switch_is_said_to_take_true_or_false() {
    let home = Home::new();
    drop(home.start());
    let defaults = home.json(SETTINGS);
    for (key, default) in defaults.as_object().unwrap().iter().filter(|(key, _)| *key != "format") {
        home.write(SETTINGS, json!({ key: [] }).to_string());
        let [Notice::BadSetting { allowed, .. }] = &home.start().notices()[..] else {
            panic!("{key}");
        };
        assert_eq!(allowed == "true, false", default.is_boolean(), "{key}: {allowed}");
    }
}

#[test]
fn a_slip_of_the_hand_is_named_by_its_line_and_costs_only_itself() {
    let keys = [("draw".into(), "3".into())].into();
    let expected = Settings { volume: 5, keys, muted: true, ..Settings::default() };
    let lines =
        ["{", r#""volume": 5,"#, r#""keys": {"#, r#""draw": "3""#, "},", r#""muted": true}"#];
    for slip in [
        r#""deck": dark,"#,
        r#"deck: "dark","#,
        r#""deck": "dark,"#,
        r#""deck" = "dark""#,
        "“deck”: “dark”,",
    ] {
        for line in 1..=lines.len() {
            let (home, mut text) = (Home::new(), lines.to_vec());
            text.insert(line - 1, slip);
            let text = text.join("\r\n");
            home.write(SETTINGS, &text);
            let game = home.start();
            assert_eq!((&game.settings, game.notices().len()), (&expected, 1), "{text}");
            assert_eq!(
                game.set_aside(SETTINGS),
                Some((text.into(), SetAsideReason::BadLine(line)))
            );
            drop(game);
            let game = home.start();
            assert_eq!((&game.settings, game.notices()), (&expected, vec![]));
        }
    }
}

#[test]
fn a_misspelt_key_is_named_with_the_nearest_real_one() {
    for (key, nearest) in [
        ("volumn", "volume"),
        ("Show Clok", "show_clock"),
        ("darw", "draw"),
        ("speed", "animation_speed"),
        ("lefthanded", "left_handed"),
        ("auto_save", "auto_safe"),
    ] {
        let home = Home::new();
        home.write(SETTINGS, json!({ key: 1, "format": 1 }).to_string());
        let told = Notice::UnknownSetting { key: key.into(), nearest: nearest.into() };
        assert_eq!(home.start().notices(), [told]);
    }
}

#[test]
fn a_file_with_comments_is_kept_when_a_change_is_written() {
    let (home, text) = (Home::new(), "{\"volume\": 5 // for the office\n}");
    home.write(SETTINGS, text);
    let mut game = home.start();
    game.change(|settings| settings.muted = true);
    assert_eq!(game.set_aside(SETTINGS), Some((text.into(), SetAsideReason::HasComments)));
    assert_eq!(home.json(SETTINGS), json!({"format": 1, "volume": 5, "muted": true}));
}

#[test]
fn an_edit_made_during_play_survives_a_change_in_the_game() {
    let home = Home::new();
    let mut game = home.start();
    home.write(SETTINGS, home.text(SETTINGS).replace("standard", "vegas"));
    game.change(|settings| settings.volume = 5);
    assert_eq!(
        (
            game.settings.options_for(Variant::KLONDIKE).rules.options().scoring,
            game.settings.volume
        ),
        (Scoring::Vegas, 5)
    );
    assert_eq!(home.json(SETTINGS)["scoring"], "vegas");
}

#[cfg(unix)]
#[test]
fn a_linked_file_stays_linked() {
    let (home, dotfiles) = (Home::new(), Home::new());
    dotfiles.write(SETTINGS, "{}");
    std::os::unix::fs::symlink(dotfiles.path().join(SETTINGS), home.path().join(SETTINGS)).unwrap();
    home.start().change(|settings| settings.volume = 5);
    assert_eq!(dotfiles.json(SETTINGS)["volume"], 5);
}

#[test]
fn choices_follow_the_player_but_defaults_window_volume_and_server_do_not() {
    let homes = [Home::new(), Home::new()];
    let [mut desk, mut laptop] = homes.each_ref().map(Home::start);
    desk.change(|settings| {
        settings.animation_speed = AnimationSpeed::Fast;
        (settings.volume, settings.muted, settings.server) = (5, true, "here".into());
        settings.window = Some(WindowSize { width: 900, height: 700 });
    });
    assert_eq!((desk.records().len(), laptop.records().len()), (1, 0));
    desk.sync_with(&mut laptop);
    let fast = Settings { animation_speed: AnimationSpeed::Fast, ..Settings::default() };
    assert_eq!(laptop.settings, fast);

    // The later change wins, even back to the default and by a slow clock.
    homes[1].set_clock("2001-01-01T00:00:00Z");
    laptop.change(|settings| settings.animation_speed = AnimationSpeed::Normal);
    desk.sync_with(&mut laptop);
    drop(desk);
    assert_eq!(homes[0].start().settings.animation_speed, AnimationSpeed::Normal);
}

#[test]
fn two_devices_that_change_one_setting_at_once_agree_afterwards() {
    let homes = [Home::new(), Home::new()];
    let [mut desk, mut laptop] = homes.each_ref().map(Home::start);
    desk.change(|settings| settings.deck = DeckStyle::Dark);
    laptop.change(|settings| settings.deck = DeckStyle::FourColour);
    desk.sync_with(&mut laptop);
    assert_eq!((&desk.settings, desk.records().len()), (&laptop.settings, 2));
}
