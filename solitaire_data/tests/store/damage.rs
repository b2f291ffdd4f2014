//! Files that are empty, cut off, garbled, or from a newer version.

use serde_json::json;
use solitaire_core::Variant;
use solitaire_data::{Notice, SetAsideReason};

use crate::harness::*;

const JSON_FILES: [&str; 5] = [TABLE, SETTINGS, STATS, "progress.json", "achievements.json"];

/// Two wins, a loss, a changed setting and a game on the table.
fn well_used() -> Home {
    let home = Home::new();
    let mut game = home.start();
    game.change(|settings| settings.change_options(Variant::KLONDIKE, |it| it.auto_safe = true));
    game.finish([won(), begun(), won()]);
    game.show(&begun());
    home
}

fn spoilt(bytes: &[u8]) -> [Vec<u8>; 7] {
    [
        Vec::new(),
        bytes[..bytes.len() / 2].into(),
        bytes.iter().map(|byte| byte ^ 0xa5).collect(),
        vec![0; bytes.len()],
        b"[1, 2]".into(),
        vec![b'['; 100_000],
        [bytes, &vec![b' '; 5 << 20], b"x"].concat(),
    ]
}

#[test]
fn an_empty_cut_off_or_garbled_file_is_set_aside_and_costs_only_itself() {
    let files = well_used().files();
    let table = Home::with(&files).start().table;
    for name in JSON_FILES {
        for bytes in spoilt(&files[name]) {
            let home = Home::with(&files);
            home.write(name, &bytes);
            let game = home.start();
            let (kept, reason) = game.set_aside(name).expect(name);
            let is_damage =
                matches!(reason, SetAsideReason::Damaged(_) | SetAsideReason::BadLine(_));
            assert!(kept == bytes && is_damage, "{name}");
            assert_eq!((game.notices().len(), game.won_and_lost()), (1, (2, 1)), "{name}");
            assert_eq!(game.table, table.clone().filter(|_| name != TABLE));
            assert!(game.settings.options_for(Variant::KLONDIKE).auto_safe);
            let now = home.files();
            assert!(files.iter().all(|(file, was)| file == TABLE || now[file] == *was), "{name}");
        }
    }
}

#[test]
fn a_file_from_a_newer_version_is_set_aside_whole() {
    let files = well_used().files();
    let newer_format =
        JSON_FILES.map(|name| (name, "format", if name == TABLE { 3 } else { 2 }.into()));
    let newer_games =
        [(TABLE, "mode", "marathon".into()), (TABLE, "variant", "a-later-game".into())];
    for (name, field, value) in newer_format.into_iter().chain(newer_games) {
        let home = Home::with(&files);
        let mut json = home.json(name);
        json[field] = value;
        home.write(name, json.to_string());
        let game = home.start();
        let kept = (json.to_string().into_bytes(), SetAsideReason::NewerFormat);
        assert_eq!((game.set_aside(name), game.won_and_lost()), (Some(kept), (2, 1)));
    }
}

#[test]
fn a_saved_game_with_an_illegal_move_is_set_aside_and_no_earlier_copy_is_overwritten() {
    let home = Home::new();
    for (copy, moves) in [(1, "1f"), (2, "2f")] {
        let line = format!(r#"{{"format":1,"deal":1,"moves":"+ {moves}"}}"#);
        home.write(TABLE, &line);
        let reason = home.start().set_aside(TABLE).unwrap().1;
        assert!(matches!(reason, SetAsideReason::Damaged(why) if why.starts_with("move 2")));
        assert_eq!(home.text(&format!("{TABLE}.set-aside-{copy}")), line);
    }
    assert!(home.text("game_state.json.set-aside-1").contains("1f"));
}

#[test]
fn a_saved_game_put_there_during_play_joins_the_others() {
    let (home, other) = (Home::new(), well_used());
    let mut player = Player::launch(&home, 1);
    let own = player.draw();
    player.settle();
    home.write(TABLE, other.text(TABLE));
    assert!(player.settle());
    drop(player);
    let (session, found) = (home.start().table.unwrap(), other.start().table.unwrap());
    assert_eq!(session.under_way().collect::<Vec<_>>(), [&own, found.table()]);
}

#[test]
fn a_bad_game_in_the_file_costs_only_itself() {
    let too_long = "+ ".repeat(500_000);
    for (bad, cause) in [("1f", "move 1 (1f)"), (&too_long, "at most 20000 moves")] {
        let [bad, good] = [bad, "6f"].map(|moves| json!({"deal": 1, "moves": moves}));
        for (mut table, kept) in [(bad.clone(), good.clone()), (good, bad)] {
            let home = Home::new();
            table["kept"] = json!([kept]);
            home.write(TABLE, table.to_string());
            let mut player = Player::launch(&home, 1);
            player.settle();
            assert_eq!(
                (player.session.table().state.moves().len(), player.session.kept()),
                (1, &[][..])
            );
            let (copy, reason) = player.game.set_aside(TABLE).unwrap();
            assert!(copy == table.to_string().into_bytes());
            assert!(matches!(reason, SetAsideReason::Damaged(why) if why.contains(cause)));
        }
    }
}

#[test]
fn a_spoilt_history_is_kept_and_so_are_the_totals_that_it_has_lost() {
    let files = well_used().files();
    for bytes in spoilt(&files[HISTORY]) {
        let is_whole_lines = bytes.starts_with(&files[HISTORY]);
        let home = Home::with(&files);
        home.write(HISTORY, &bytes);
        let mut game = home.start();
        let totals = (files[STATS].clone(), SetAsideReason::UnknownGames);
        assert_eq!(game.set_aside(STATS), (!is_whole_lines).then_some(totals));

        let (wins, losses) = game.won_and_lost();
        game.finish([won()]);
        drop(game);
        assert!(home.files()[HISTORY].starts_with(&bytes));
        assert_eq!(home.start().won_and_lost(), (wins + 1, losses));
    }
}

#[test]
fn a_torn_last_line_is_told_once_and_does_not_spoil_the_next_game() {
    let home = well_used();
    let torn = home.text(HISTORY) + r#"{"id":"9fb69c73-d049-578b-a440-01f0b67074be","body":{"ki"#;
    home.write(HISTORY, &torn);
    let mut game = home.start();
    assert_eq!(game.notices(), [Notice::DamagedHistory { lines: 1 }]);
    game.finish([won()]);
    drop(game);

    let game = home.start();
    assert_eq!((game.won_and_lost(), game.notices()), ((3, 1), vec![]));
    assert!(home.text(HISTORY).starts_with(&(torn + "\n")));
}

#[test]
fn one_changed_letter_in_a_middle_line_costs_that_game_until_a_good_copy_comes() {
    let home = well_used();
    let good_copies = home.start().records();
    let damaged = home.text(HISTORY).replace(r#""seconds":5,"#, r#""seconds":6,"#);
    home.write(HISTORY, &damaged);
    let mut game = home.start();
    assert!(game.notices().contains(&Notice::DamagedHistory { lines: 1 }));
    assert_eq!((game.won_and_lost(), home.text(HISTORY)), ((2, 0), damaged));
    assert_eq!(game.set_aside(STATS).unwrap().1, SetAsideReason::UnknownGames);
    game.receive(good_copies);
    assert_eq!(game.won_and_lost(), (2, 1));
}

#[test]
fn a_history_saved_by_an_editor_or_joined_to_itself_reads_the_same() {
    let home = well_used();
    let (clean, summary) = (home.text(HISTORY), home.start().summary());
    let windows = format!("\u{feff}{}", clean.replace('\n', "\r\n\r\n"));
    for text in [windows, clean.repeat(2), clean.trim_end().into()] {
        home.write(HISTORY, text);
        let game = home.start();
        assert_eq!((game.summary(), game.notices()), (summary.clone(), vec![]));
        assert_eq!(game.records().len(), clean.lines().count());
    }
}
