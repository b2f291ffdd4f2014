//! The history as a set: records from other devices, in any order, and from newer versions.

use rand::{RngExt, SeedableRng, rngs::StdRng, seq::SliceRandom};
use serde_json::json;
use solitaire_core::{
    Rules,
    session::{Aids, Game},
};
use solitaire_data::HistoryError;
use solitaire_sync::{Record, RecordError};

use crate::harness::*;

#[test]
fn a_game_record_has_these_fields() {
    let home = Home::new();
    let aids = Aids { hints: 3, verdicts: 2, rewinds: 1, played_out: false };
    let win = Game { aids, undos: 4, ..won() };
    home.set_clock("2027-01-05T00:30:00+01:00");
    home.start().show(&win);
    let expected = json!({
        "kind": "game", "game": win.id, "deal": win.deal, "draw": 1, "passes": null,
        "scoring": "standard", "mode": "classic", "moves": Rules::default().write_moves(win.state.moves()),
        "outcome": "won", "score": win.score(), "seconds": 600, "timed": true, "undos": 4,
        "hints": 3, "verdicts": 2, "rewinds": 1, "shown": false, "handovers": 0, "xp": 50,
        "ended": "2027-01-04T23:30:00Z", "date": "2027-01-05", "streak": 1, "reset": null,
    });
    assert_eq!(home.bodies("game"), [expected]);
}

#[test]
fn what_a_newer_version_wrote_passes_through_and_its_modes_count() {
    let (newer, home) = (Home::new(), Home::new());
    newer.start().finish([won()]);
    let mut marathon = newer.bodies("game").remove(0);
    (marathon["mode"], marathon["mile"]) = (json!({"marathon": 26}), 3.into());
    let bodies = [
        marathon.to_string(),
        r#"{ "kind": "medal", "weight": 1.50, "name": "caf\u00e9" }"#.into(),
        r#"{"kind":"game","spider":true}"#.into(),
        r#"{"kind":"unlock","achievement":"moon","at":"2027-01-04T11:00:00Z","date":"2027-01-04"}"#
            .into(),
        r#"{"kind":"setting","key":"card_back","value":"tartan","counter":1}"#.into(),
    ];
    let records: Vec<_> = bodies.map(|body| Record::from_json(body).unwrap()).into();
    home.start().receive(records.clone());

    // The newer version counted the game that this one cannot read.
    let mut stats = home.json(STATS);
    (stats["games_played"], stats["history"]["last_game"]) = (2.into(), json!(records[2].id));
    stats["history"]["entries"] = 4.into();
    home.write(STATS, stats.to_string());

    let game = home.start();
    assert_eq!(game.records()[..5], records);
    assert_eq!((game.won_and_lost(), game.summary().progress.xp), ((1, 0), 75));
    assert_eq!((game.notices(), game.settings), (vec![], Default::default()));
}

#[test]
fn a_batch_with_a_damaged_record_adds_nothing() {
    let home = Home::new();
    let game = home.start();
    let [good, other] = [1, 2].map(|number| Record::new(&json!({ "kind": number })).unwrap());
    let damaged = Record { id: good.id, ..other };
    let refusal = HistoryError::BadRecord(good.id, RecordError::WrongId);
    assert_eq!(game.store.history().append(vec![good.clone(), damaged]), Err(refusal));
    assert_eq!(game.store.history().append(vec![good.clone(), good.clone()]), Ok(1));
    assert_eq!(game.store.history().count_and_digest(), Ok((1, good.id)));
}

#[test]
fn three_games_here_and_two_there_after_ten_make_fifteen() {
    let desk = Home::new();
    desk.start().finish((0..10).map(|_| won()));
    let laptop = Home::with(&desk.files());
    let (mut desk, mut laptop) = (desk.start(), laptop.start());
    desk.finish([won(), won(), won()]);
    laptop.finish([begun(), begun()]);
    desk.sync_with(&mut laptop);
    assert_eq!((desk.won_and_lost(), desk.summary()), ((13, 2), laptop.summary()));
    assert_eq!(desk.stats().win_streak_best, 13, "though the losses now fall inside it");
}

#[test]
fn the_same_records_give_the_same_totals_in_any_order_and_after_a_restart() {
    for seed in 0..10 {
        let mut random = StdRng::seed_from_u64(seed);
        let homes = [Home::new(), Home::new()];
        let mut devices = homes.each_ref().map(Home::start);
        let wins: Vec<_> = (0..12).map(|_| won_in(random.random_range(60..900))).collect();
        for _ in 0..40 {
            let (which, win) = (random.random_range(0..2), &wins[random.random_range(0..12)]);
            homes[which].set_clock(&format!("2027-01-{:02}T12:00:00Z", random.random_range(1..15)));
            let part = earlier(win, random.random_range(1..50));
            let [desk, laptop] = &mut devices;
            let device = [&*desk, &*laptop][which];
            match random.random_range(0..20) {
                0 => device.store.reset_statistics(),
                1..3 => desk.sync_with(laptop),
                3..7 => {
                    device.put(&part);
                    device.store.history().offer_games();
                    device.put(&earlier(&won(), 0));
                }
                7..14 => device.end(&part),
                _ => device.end(win),
            }
        }
        homes.iter().for_each(|home| home.set_clock("2027-01-04T12:00:00Z"));
        let [mut desk, mut laptop] = devices;
        desk.sync_with(&mut laptop);
        desk.sync_with(&mut laptop);
        assert_eq!(desk.summary(), laptop.summary(), "seed {seed}");

        let mut lines: Vec<_> = homes[0].text(HISTORY).lines().map(String::from).collect();
        lines.shuffle(&mut random);
        let shuffled = Home::new();
        shuffled.write(HISTORY, lines.join("\n"));
        assert_eq!(shuffled.start().summary(), desk.summary(), "seed {seed}");
    }
}
