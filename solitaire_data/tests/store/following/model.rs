//! Seeded histories of two and three devices.

use std::collections::HashSet;

use rand::{RngExt, SeedableRng, rngs::StdRng, seq::IndexedRandom};
use solitaire_data::Update;
use uuid::Uuid;

use super::*;

const SEEDS: u64 = 10;

/// Does something at random. The games that get a move join `touched`.
fn act(device: &mut Device, random: &mut StdRng, touched: &mut HashSet<Uuid>) {
    let table = device.table();
    match random.random_range(0..20) {
        _ if !table.is_playable() => _ = device.switch(SwitchRequest::Next),
        0..9 => {
            table.state.board().legal_moves().choose(random).iter().for_each(|&&mv| device.play(mv))
        }
        9..12 if device.player.session.can_undo() => {
            device.undo(1);
            device.wait(1);
        }
        12 => _ = device.switch(SwitchRequest::Next),
        13 => _ = device.try_to_win(),
        14 => _ = device.ask(Request::Help(HelpRequest::Hint)),
        15..17 => {
            let mode = *[ModeChoice::Classic, ModeChoice::Daily(Default::default())]
                .choose(random)
                .unwrap();
            device.switch(SwitchRequest::GoTo(Variant::KLONDIKE, mode));
        }
        _ => device.wait(random.random_range(1..60)),
    }
    touched.extend(Some(device.table()).filter(Game::has_begun).map(|game| game.id));
}

fn answer(device: &mut Device, random: &mut StdRng) {
    while let Some(offer) = device.questions().first() {
        device.ask(if random.random() { Request::Switch(offer.take()) } else { offer.keep_own() });
        device.follow();
    }
}

/// A copy that had parted from the one that was won stays until the player leaves it.
fn leave_games_won_elsewhere(device: &mut Device) {
    for update in device.player.game.updates.clone() {
        if let Update::WonElsewhere(id) = update {
            if device.table().id == id {
                device.switch(SwitchRequest::Next);
            }
            device.ask(Request::ForgetWon(id));
        }
    }
    device.follow();
}

fn sync(devices: &mut [Device], from: usize, to: usize) {
    if let Ok([from, to]) = devices.get_disjoint_mut([from, to]) {
        from.send_to(to);
        to.follow();
    }
}

/// Syncs until all is quiet, and checks that the devices agree and that no game is lost.
fn check_agreement(
    devices: &mut [Device],
    random: &mut StdRng,
    touched: &HashSet<Uuid>,
    seed: u64,
) {
    let count = devices.len();
    let mut round = |devices: &mut [Device]| {
        for from in 0..count {
            leave_games_won_elsewhere(&mut devices[from]);
            answer(&mut devices[from], random);
            (0..count).for_each(|to| sync(devices, from, to));
        }
        devices[0].record_count()
    };
    let records: Vec<u64> = (0..5).map(|_| round(devices)).collect();
    assert_eq!(records[2], records[4], "seed {seed}: the records do not stop");
    let (games, (won, lost)) = (devices[0].games(), devices[0].won_and_lost());
    assert_eq!(games.len() as u64 + won + lost, touched.len() as u64, "seed {seed}");
    for device in devices {
        assert_eq!((device.games(), device.offers()), (games.clone(), vec![]), "seed {seed}");
        assert_eq!(device.won_and_lost(), (won, lost), "seed {seed}");
    }
}

fn devices(seed: u64) -> Vec<Device> {
    (0..2 + seed % 2).map(|number| Device::on(Home::new(), seed * 10 + number)).collect()
}

#[test]
fn a_player_who_syncs_at_each_change_of_device_is_never_asked() {
    for seed in 0..SEEDS {
        let (mut devices, mut random) = (devices(seed), StdRng::seed_from_u64(seed));
        let (mut at, mut touched) = (0, HashSet::new());
        for _ in 0..30 {
            (0..random.random_range(0..6))
                .for_each(|_| act(&mut devices[at], &mut random, &mut touched));
            devices[at].wait(1);
            let next = random.random_range(0..devices.len());
            sync(&mut devices, at, next);
            assert_eq!(devices[next].offers(), [], "seed {seed}");
            assert_eq!(devices[next].games(), devices[at].games(), "seed {seed}");
            at = next;
        }
        check_agreement(&mut devices, &mut random, &touched, seed);
    }
}

#[test]
fn however_devices_part_they_agree_in_the_end_and_every_game_waits_or_counts_once() {
    for seed in 0..SEEDS {
        let (mut devices, mut random) = (devices(seed), StdRng::seed_from_u64(seed));
        let mut touched = HashSet::new();
        for _ in 0..120 {
            let [at, other] = [(); 2].map(|()| random.random_range(0..devices.len()));
            match random.random_range(0..20) {
                0..5 => sync(&mut devices, other, at),
                5 => {
                    devices[at].follow();
                    answer(&mut devices[at], &mut random);
                }
                6 => {
                    let relaunched = devices.remove(at).relaunch(random.random());
                    devices.insert(at, relaunched);
                }
                _ => act(&mut devices[at], &mut random, &mut touched),
            }
        }
        devices.iter_mut().for_each(|device| device.follow());
        check_agreement(&mut devices, &mut random, &touched, seed);
    }
}
