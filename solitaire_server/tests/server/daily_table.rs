//! The game's client against the server: the household's daily table.

use chrono::NaiveDate;
use solitaire_core::solver::Verdict;
use solitaire_core::{GameMode, Variant, daily_deal};
use solitaire_core::{
    session::Game,
    solver::{dealing_limits, solve},
};
use solitaire_data::DailyPost;
use solitaire_data::sync::{SyncError, SyncEvent};
use solitaire_sync::wire::{Membership, Post, route};
use uuid::Uuid;

use crate::harness::*;

/// The devices' today.
const MONDAY: NaiveDate = NaiveDate::from_ymd_opt(2027, 1, 4).unwrap();

fn daily_win(date: NaiveDate) -> Game {
    let (id, variant) = (Uuid::from_u128(rand::random()), Variant::KLONDIKE);
    let mut game = Game::in_mode(
        id,
        daily_deal(variant, date).unwrap(),
        variant.into(),
        GameMode::Daily { date },
    );
    let board = game.state.board();
    let Verdict::Winnable(line) = solve(board, dealing_limits(board.rules()), &|| false).verdict
    else {
        panic!("the daily was not solved");
    };
    line.into_iter().for_each(|mv| _ = game.state.play(mv).unwrap());
    game
}

fn opt(device: &Device, is_in: bool) {
    device.client.set_in_daily_table(is_in);
    device.outcome().unwrap();
    assert_eq!(device.client.status().in_daily_table, is_in);
}

/// The names on Monday's table.
fn table(device: &Device) -> Result<Vec<String>, SyncError> {
    device.client.fetch_daily_table(MONDAY);
    let SyncEvent::DailyTable { date: MONDAY, rows } = device.outcome()? else {
        panic!("no table")
    };
    Ok(rows.into_iter().map(|row| row.name).collect())
}

fn member_bo(host: &Host) -> Device {
    let bo = Device::new();
    bo.client.create_account(&host.url(), "Bo", PASSWORD, "");
    bo.outcome().unwrap();
    opt(&bo, true);
    bo
}

#[test]
fn a_win_shows_only_while_its_player_has_opted_in() {
    let host = Host::start(&Storage::sqlite(), OPEN);
    let network = Network::to(&host);
    let (ada, bo) = (Device::registered(&network.url), member_bo(&host));
    ada.end(daily_win(MONDAY));
    ada.sync().unwrap();
    assert!(!network.requests().contains(&route::DAILY_POSTS.into()));
    assert_eq!((table(&ada), table(&bo)), (Err(SyncError::NotInDailyTable), Ok(vec![])));

    for (is_in, rows) in [(true, 1), (false, 0), (true, 1)] {
        opt(&ada, is_in);
        assert_eq!(table(&bo).unwrap(), vec!["Ada"; rows]);
    }
    network.requests();
    let ada = ada.restart(|| ());
    ada.outcome().unwrap();
    assert_eq!(network.requests(), [route::PULL]);
    assert!(ada.client.status().in_daily_table);
}

#[test]
fn a_device_that_did_not_opt_in_itself_posts_too_and_retries_until_it_has() {
    let host = Host::start(&Storage::sqlite(), OPEN);
    let network = Network::to(&host);
    let (desk, bo) = (Device::registered(&host.url()), member_bo(&host));
    let laptop = Device::new().signed_in(&network.url);
    opt(&desk, true);
    network.set(Fault::Answer(Box::new(|request| {
        request.contains(route::DAILY_POSTS).then(|| http_reply("502 Bad Gateway", ""))
    })));
    laptop.end(daily_win(MONDAY));
    assert_eq!(laptop.sync(), Err(SyncError::ServerDown(502)));
    network.set(Fault::None);
    wait_for(|| laptop.client.status().failure.is_none().then_some(()));
    assert_eq!(table(&bo).unwrap(), ["Ada"]);
}

#[test]
fn only_a_post_that_wins_the_days_deal_shows_and_only_once() {
    let host = Host::start(&Storage::sqlite(), OPEN);
    let (bo, eve) = (member_bo(&host), host.api().new_player("Eve"));
    eve.send(eve.api.post(route::DAILY_MEMBERSHIP, &Membership { member: true }))
        .ok::<Membership>();
    let post = |deal: &str, body: &str| {
        let post = Post { day: MONDAY.to_string(), deal: deal.into(), body: body.into() };
        assert_eq!(eve.send(eve.api.post(route::DAILY_POSTS, &post)).status, 200);
    };
    let body = |date| DailyPost::new(&daily_win(date)).unwrap().body;
    let of_tuesday = body(MONDAY.succ_opt().unwrap());
    post("text", "I won");
    post("other-day", &of_tuesday);
    post("other-deal", &of_tuesday.replace("2027-01-05", "2027-01-04"));
    assert_eq!(table(&bo), Ok(vec![]));
    ["once", "twice"].into_iter().for_each(|deal| post(deal, &body(MONDAY)));
    assert_eq!(table(&bo).unwrap(), ["Eve"]);
}

#[test]
fn an_older_server_has_no_table_and_no_devices_and_still_syncs() {
    let host = Host::start(&Storage::sqlite(), OPEN);
    let network = Network::to(&host);
    network.set(Fault::Answer(Box::new(|request| {
        let later = [route::DEVICES, route::SIGN_OUT, route::DAILY_MEMBERSHIP, route::DAILY_POSTS];
        let missing = http_reply("404 Not Found", r#"{"error":"no such route","code":"other"}"#);
        later.iter().any(|route| request.contains(route)).then_some(missing)
    })));
    let ada = Device::registered(&network.url);
    ada.client.list_devices();
    assert_eq!(ada.outcome(), Err(SyncError::ServerTooOld));
    ada.client.set_in_daily_table(true);
    assert_eq!(ada.outcome(), Err(SyncError::ServerTooOld));
    assert_eq!(table(&ada), Err(SyncError::ServerTooOld));

    ada.end(daily_win(MONDAY));
    ada.sync().unwrap();
    ada.client.sign_out();
    assert_eq!(ada.outcome(), Ok(SyncEvent::SignedOut));
    assert_eq!(Device::new().signed_in(&network.url).games(), 1);
}
