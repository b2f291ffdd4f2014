//! How many pictures a second reach the screen while a card is dragged.

use std::{
    process::Command,
    thread::sleep,
    time::{Duration, Instant},
};

use crate::{
    desktop::*,
    rivals::{AISLERIOT, KPATIENCE, launch, session_bus},
    screen::row,
};

/// Each game, and a point on the last card of its first column, in a window of [`SIZE`].
const GAMES: [(&str, &str, &str, (usize, usize)); 5] = [
    ("Aisleriot", AISLERIOT, "--variation klondike", (95, 400)),
    ("KPatience", KPATIENCE, "--gametype klondike", (210, 400)),
    ("Ferrous Solitaire, Klondike", GAME, "--game klondike --deal 1", (115, 350)),
    ("Ferrous Solitaire, FreeCell", GAME, "--game freecell --deal 1", (150, 480)),
    ("Ferrous Solitaire, Spider", GAME, "--game spider --deal 1", (190, 200)),
];
const SIZE: &str = "1280 800";
/// The pointer moves this often, in seconds, which is the most that can be counted.
const POINTER_STEP: f64 = 0.004;
/// The pixels that it crosses, two at a time.
const WAY: usize = 900;

pub fn measure() {
    println!("Pictures a second while a card is dragged:");
    for (name, program, arguments, card) in GAMES {
        let desktop = Desktop::new();
        let (_bus, address) = session_bus(&desktop);
        let mut command = desktop.command(program);
        command.args(arguments.split(' ')).env("DBUS_SESSION_BUS_ADDRESS", address);
        let _game = launch(&desktop, &mut command);
        let rate = drag(&desktop, card);
        println!("  {name}: {rate:.0}");
    }
}

fn drag(desktop: &Desktop, (x, y): (usize, usize)) -> f64 {
    let window = desktop.xdotool("getactivewindow");
    desktop.xdotool(&format!("windowsize {window} {SIZE} windowmove {window} 0 0 sleep 3"));
    desktop.xdotool(&format!("mousemove {x} {y} mousedown 1 mousemove_relative 30 0 sleep 1"));
    let there = (x + 30..x + WAY).step_by(2);
    let steps = there.clone().chain(there.rev()).cycle().take(2 * WAY);
    let mut pointer: Command = desktop.command("xdotool");
    for x in steps {
        pointer.args(format!("mousemove {x} {y} sleep {POINTER_STEP}").split(' '));
    }

    // This row crosses the card, and lies above the pointer's own picture.
    let look = || row(desktop, y - 12);
    let (mut pointer, start) = (Running(pointer.spawn().unwrap()), Instant::now());
    let (mut last, mut pictures) = (look(), 0);
    while pointer.0.try_wait().unwrap().is_none() {
        sleep(Duration::from_millis(1));
        pictures += usize::from(std::mem::replace(&mut last, look()) != last);
    }
    pictures as f64 / start.elapsed().as_secs_f64()
}
