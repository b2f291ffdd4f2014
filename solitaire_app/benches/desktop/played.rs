//! The game on a desktop of its own, with each frame logged.

use std::{
    fs::{self, File},
    thread::sleep,
    time::Duration,
};

use solitaire_core::{
    Move, PileType, Rules,
    solver::{Limits, Verdict, solve},
};

use crate::desktop::*;

pub struct Played {
    pub game: Running,
    pub desktop: Desktop,
    pub window: String,
}

impl Played {
    /// Deal 1, with `settings` as the text of `settings.json`.
    pub fn new(settings: &str) -> Self {
        let desktop = Desktop::new();
        fs::create_dir_all(desktop.file("")).unwrap();
        fs::write(desktop.file("settings.json"), settings).unwrap();
        let log = File::create(desktop.home.path().join("log")).unwrap();
        let mut game = desktop.command(GAME);
        game.args(["--deal", "1"]).env("RUST_LOG", "frames=trace").stderr(log);
        let (game, window) = (desktop.show(&mut game), desktop.xdotool("getactivewindow"));
        let played = Self { game, desktop, window };
        played.settle();
        played
    }

    /// The milliseconds of each frame so far: in our own systems, and in all.
    pub fn frames(&self) -> Vec<[f64; 2]> {
        let log = fs::read_to_string(self.desktop.home.path().join("log")).unwrap();
        let times = log.lines().filter_map(|line| line.split_once("in all: ")?.1.split_once(' '));
        times.map(|(own, all)| [own, all].map(|us| us.parse::<f64>().unwrap() / 1e3)).collect()
    }

    /// Waits until no frame has been drawn for a while, and says how many there have been.
    pub fn settle(&self) -> usize {
        until("the game to rest", || {
            let before = self.frames().len();
            sleep(Duration::from_millis(700));
            (self.frames().len() == before).then_some(before)
        })
    }

    pub fn point_at(&self, x: usize, y: usize) {
        self.desktop.xdotool(&format!("mousemove --window {} {x} {y}", self.window));
    }

    /// Types a win of the deal on the table, unless it needs a card back from a foundation.
    pub fn win(&self) -> bool {
        let deal = self.desktop.saved("game_state.json")["deal"].as_u64().unwrap();
        let mut board = Rules::default().deal(deal.try_into().unwrap());
        let Verdict::Winnable(line) = solve(&board, Limits::default(), &|| false).verdict else {
            return false;
        };
        let mut keys = String::new();
        for mv in line {
            match mv {
                _ if board.finishing_moves().is_some() => break,
                Move::To(PileType::Foundation(_), _) => return false,
                Move::Draw => keys += "d ",
                _ => keys.extend(board.rules().write_move(mv).chars().flat_map(|key| [key, ' '])),
            }
            board.play(mv).unwrap();
        }
        let wins = self.desktop.saved("stats.json")["games_won"].as_u64().unwrap_or(0);
        self.desktop.press(&format!("--delay 2 {keys}"));
        self.desktop.expect("stats.json", "games_won", wins + 1);
        true
    }
}
