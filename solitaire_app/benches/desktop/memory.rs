//! Whether memory stays flat.

use rand::{RngExt, SeedableRng, rngs::StdRng};

use crate::{desktop::until, played::Played, process::mebibytes};

const TIMES: usize = 1000;
const READ_EVERY: usize = 100;

/// One game in fifty is won, and the rest are given up after a move.
pub fn over_games() {
    repeat("games", |played, count| {
        let deal = || played.desktop.saved("game_state.json")["deal"].clone();
        let last = deal();
        played.desktop.press(if count % 50 == 25 && played.win() { "x n" } else { "d n" });
        until("the next deal", || (deal() != last).then_some(()));
    });
}

pub fn over_resizes() {
    let mut random = StdRng::seed_from_u64(1);
    repeat("resizes", |played, count| {
        let (width, height) = match count % READ_EVERY {
            0 => (1280, 800),
            _ => (random.random_range(800..=1920), random.random_range(600..=1080)),
        };
        let frames = played.frames().len();
        played.desktop.xdotool(&format!("windowsize {} {width} {height}", played.window));
        until("a frame", || (played.frames().len() > frames).then_some(()));
    });
}

fn repeat(what: &str, mut step: impl FnMut(&Played, usize)) {
    let played = Played::new(r#"{"format": 1}"#);
    let mut readings = Vec::new();
    for count in 0..=TIMES {
        if count > 0 {
            step(&played, count);
        }
        if count % READ_EVERY == 0 {
            played.settle();
            readings.push(format!("{:.0}", mebibytes(&played.game, "VmRSS")));
        }
    }
    let peak = mebibytes(&played.game, "VmHWM");
    println!("MiB at every {READ_EVERY} {what}: {}; the peak was {peak:.0}", readings.join(" "));
}
