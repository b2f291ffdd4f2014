//! The cost of a frame before it is drawn, and how many frames an input takes to show.

use std::{
    process::Command,
    thread::sleep,
    time::{Duration, Instant},
};

use crate::{played::Played, quantile, screen::look};

/// A point on the card of the first column.
const CARD: (usize, usize) = (115, 350);
const INPUTS: usize = 20;
const PATIENCE: Duration = Duration::from_millis(300);

pub fn measure() {
    println!("Milliseconds a frame, without drawing:");
    let played = Played::new(r#"{"format": 1}"#);
    played.point_at(CARD.0, CARD.1);
    played.desktop.xdotool("mousedown 1");
    let start = played.settle();
    let moves = (0..).map(|step: usize| (CARD.0 + step * 7 % 800, CARD.1 + step * 3 % 400));
    moves
        .take_while(|_| played.frames().len() < start + 200)
        .for_each(|(x, y)| played.point_at(x, y));
    report("drag", &played.frames()[start..]);
    played.desktop.xdotool("key Escape mouseup 1");

    assert!(played.win());
    let start = played.frames().len();
    played.settle();
    report("finish and celebration", &played.frames()[start..]);

    drop(played);

    // With nothing animated, every frame is owed to the input.
    let played = Played::new(r#"{"format": 1, "reduced_motion": true, "show_clock": false}"#);
    let keys = (0..INPUTS).filter(|_| shows_at_once(&played, || played.desktop.press("d"))).count();
    played.point_at(CARD.0, CARD.1);
    played.desktop.xdotool("mousedown 1");
    let pulls = (1..=INPUTS)
        .filter(|step| shows_at_once(&played, || played.point_at(CARD.0 + 40 * step, CARD.1)))
        .count();
    println!("Shown by the next frame, of {INPUTS} each: {keys} keys, {pulls} pulls of a card");
}

fn report(name: &str, frames: &[[f64; 2]]) {
    let [own, all] = [0, 1].map(|part| {
        let [median, high, most] =
            [0.5, 0.95, 1.0].map(|share| quantile(frames.iter().map(|frame| frame[part]), share));
        format!("median {median:.2}, 95% within {high:.2}, at most {most:.2}")
    });
    println!("  {name}, {} frames: ours, {own}; with Bevy's, {all}", frames.len());
}

/// Whether the screen has changed by the time that a second frame is about to be drawn.
fn shows_at_once(played: &Played, input: impl FnOnce()) -> bool {
    let signal =
        |name: &str| Command::new("kill").args([name, &played.game.0.id().to_string()]).status();
    let (frames, before) = (played.settle(), look(&played.desktop, 2));
    input();
    let start = Instant::now();
    while played.frames().len() < frames + 2 && start.elapsed() < PATIENCE {
        sleep(Duration::from_millis(1));
    }
    signal("-STOP").unwrap();
    sleep(PATIENCE);
    let shown = look(&played.desktop, 2) != before && played.frames().len() <= frames + 2;
    signal("-CONT").unwrap();
    shown
}
