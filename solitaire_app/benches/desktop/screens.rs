//! What each screen costs, in one run that opens them all at two sizes.

use std::time::{Duration, Instant};

use crate::{
    desktop::until,
    played::Played,
    process::{cpu_percent, mebibytes},
    quantile,
};

const SIZES: [&str; 2] = ["800 600", "1920 1080"];
/// The screens that have a key.
const BY_KEY: [(&str, &str); 8] = [
    ("Home", "k"),
    ("More", "F10"),
    ("Statistics", "s"),
    ("Achievements", "a"),
    ("Looks", "l"),
    ("Settings", "o"),
    ("Players", "ctrl+p"),
    ("Help", "F1"),
];
/// Those that Home leads to, each with the presses of Tab that reach its button.
const BY_TAB: [(&str, usize); 7] = [
    ("Library", 9),
    ("Daily", 10),
    ("Puzzles", 11),
    ("Challenge", 12),
    ("Time attack", 13),
    ("Zen", 14),
    ("Sync", 21),
];
/// The game is at rest once it has used no CPU for this long.
const REST: Duration = Duration::from_secs(1);

pub fn measure() {
    let played = Played::new(r#"{"format": 1}"#);
    for size in SIZES {
        println!("At {size}: our slowest frame, and with Bevy's; the wait for 0% CPU; memory");
        played.desktop.xdotool(&format!("windowsize {} {size}", played.window));
        open(&played, "The table", "shift");
        for (name, key) in BY_KEY {
            open(&played, name, key);
            played.desktop.press(key);
        }
        for (name, tabs) in BY_TAB {
            played.desktop.press(&format!("k {}", "Tab ".repeat(tabs)));
            open(&played, name, "Return");
            played.desktop.press("Escape Escape");
        }
    }
    println!("The peak was {:.0} MiB.", mebibytes(&played.game, "VmHWM"));
}

fn open(played: &Played, name: &str, key: &str) {
    let first = played.settle();
    let start = Instant::now();
    played.desktop.press(key);
    until("the game to rest", || (cpu_percent(&played.game, REST) == 0.0).then_some(()));
    let wait = (start.elapsed() - REST).as_secs();
    let frames = played.frames().split_off(first);
    let [own, all] = [0, 1].map(|part| quantile(frames.iter().map(|frame| frame[part]), 1.0));
    let memory = mebibytes(&played.game, "VmRSS");
    println!("  {name}: {own:.1} ms, {all:.1} ms; {wait} s; {memory:.0} MiB");
}
