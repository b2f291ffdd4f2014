//! Launch, idle CPU and memory, for all three games in turn.

use std::{
    io::{BufRead, BufReader},
    process::{Command, Stdio},
    thread::sleep,
    time::{Duration, Instant},
};

use crate::{
    desktop::*,
    process::{cpu_percent, mebibytes},
    quantile,
    screen::{Pixel, look},
};

const LAUNCHES: usize = 11;
pub const AISLERIOT: &str = "/usr/games/sol";
pub const KPATIENCE: &str = "/usr/games/kpat";
const GAMES: [(&str, &str, &[&str]); 3] = [
    ("Aisleriot", AISLERIOT, &["--variation", "klondike"]),
    ("KPatience", KPATIENCE, &["--gametype", "klondike"]),
    ("Ferrous Solitaire", GAME, &[]),
];
/// Few pixels are read, so that watching takes little from the watched.
const GLANCE: usize = 16;
/// A picture that has stood this long is the dealt table.
const SETTLED: Duration = Duration::from_secs(2);
const WATCHED: Duration = Duration::from_secs(10);

pub fn measure() {
    let desktop = Desktop::new();
    let (_bus, address) = session_bus(&desktop);
    let mut commands = GAMES.map(|(_, program, arguments)| {
        let mut command = desktop.command(program);
        command.args(arguments).env("DBUS_SESSION_BUS_ADDRESS", &address);
        command
    });

    // The first round fills each game's caches.
    let rounds: Vec<[[f64; 2]; 3]> = (0..=LAUNCHES)
        .map(|_| commands.each_mut().map(|command| launch(&desktop, command).1))
        .collect();
    println!("Launch, as the median of {LAUNCHES}:");
    for (index, (name, ..)) in GAMES.into_iter().enumerate() {
        let [shown, dealt] =
            [0, 1].map(|stage| quantile(rounds[1..].iter().map(|round| round[index][stage]), 0.5));
        let first = rounds[0][index][1];
        println!("  {name}: table {shown:.2} s, dealt {dealt:.2} s (the first time, {first:.2} s)");
    }

    println!("Untouched:");
    for ((name, program, _), command) in GAMES.into_iter().zip(&mut commands) {
        let (game, _) = launch(&desktop, command);
        let (cpu, memory) = (cpu_percent(&game, WATCHED), mebibytes(&game, "VmRSS"));
        println!("  {name}: {cpu:.1}% of a core, {memory:.0} MiB");
        if program == GAME {
            desktop.press("d");
            sleep(SETTLED);
            println!("    with its clock running: {:.1}% of a core", cpu_percent(&game, WATCHED));
        }
    }
}

/// KPatience needs a session bus, so every game gets one. This gives its process and its address.
pub fn session_bus(desktop: &Desktop) -> (Running, String) {
    let mut bus = desktop.command("dbus-daemon");
    bus.args(["--session", "--print-address"]).stdout(Stdio::piped()).stderr(Stdio::null());
    let mut bus = Running(bus.spawn().unwrap());
    let address = BufReader::new(bus.0.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    (bus, address)
}

/// The seconds until half of the window looks as it will once settled, and until 98% does.
pub fn launch(desktop: &Desktop, command: &mut Command) -> (Running, [f64; 2]) {
    until("an empty screen", || {
        look(desktop, GLANCE).iter().all(|&pixel| pixel == [0; 3]).then_some(())
    });
    let mut film: Vec<(Duration, Vec<Pixel>)> = vec![(Duration::ZERO, look(desktop, GLANCE))];
    let start = Instant::now();
    let mut game = Running(command.stderr(Stdio::null()).spawn().unwrap());
    while film.len() == 1 || start.elapsed() < film[film.len() - 1].0 + SETTLED {
        assert!(game.0.try_wait().unwrap().is_none(), "{command:?} has ended");
        sleep(Duration::from_millis(4));
        let picture = look(desktop, GLANCE);
        if picture != film[film.len() - 1].1 {
            film.push((start.elapsed(), picture));
        }
    }

    let last = &film[film.len() - 1].1;
    let likeness = |picture: &[Pixel]| {
        picture.iter().zip(last).filter(|(now, last)| now == last && **last != [0; 3]).count()
    };
    let reached = |share: f64| {
        let enough = (share * likeness(last) as f64) as usize;
        film.iter().find(|(_, picture)| likeness(picture) >= enough).unwrap().0.as_secs_f64()
    };
    (game, [0.5, 0.98].map(reached))
}
