//! The game on Wayland, under a sway that has no screen.

use std::{
    fs,
    os::unix::{
        fs::{MetadataExt, chown},
        process::CommandExt,
    },
    path::Path,
    process::{Command, Stdio},
};

use tempfile::TempDir;

use crate::{desktop::*, faulty_driver::FaultyDriver};

const NOBODY: u32 = 65534;

struct Sway {
    process: Running,
    home: TempDir,
}

impl Sway {
    fn start() -> Self {
        // Under /tmp, because `nobody` may be unable to reach a private TMPDIR.
        let home = tempfile::tempdir_in("/tmp").unwrap();
        let mut sway = isolated("sway", home.path());
        let config = home.path().join("config");
        fs::write(&config, "xwayland disable\n").unwrap();
        sway.arg("--config").arg(config).env("SWAYSOCK", home.path().join("sway"));
        sway.envs([("WLR_BACKENDS", "headless"), ("WLR_RENDERER", "pixman")]);
        // sway does not run as root.
        if home.path().metadata().unwrap().uid() == 0 {
            chown(home.path(), Some(NOBODY), Some(NOBODY)).unwrap();
            sway.uid(NOBODY).gid(NOBODY);
        }
        let sway = Self { process: Running(sway.stderr(Stdio::null()).spawn().unwrap()), home };
        until("the compositor", || sway.ask("-t get_outputs").contains("HEADLESS").then_some(()));
        sway
    }

    fn ask(&self, words: &str) -> String {
        let mut swaymsg = isolated("swaymsg", self.home.path());
        swaymsg.env("SWAYSOCK", self.home.path().join("sway")).args(words.split(' '));
        String::from_utf8(swaymsg.output().unwrap().stdout).unwrap()
    }

    /// The game, with this compositor's home as its data folder.
    fn game(&self) -> Command {
        let mut game = isolated(GAME, self.home.path());
        game.env("WAYLAND_DISPLAY", "wayland-1").arg("--data-dir").arg(self.home.path());
        game
    }

    fn wait_for_window(&self) {
        until("the window", || self.ask("-t get_tree").contains("ferrous-solitaire").then_some(()));
    }
}

#[test]
#[ignore = "needs sway and Xvfb"]
fn a_hidden_window_goes_on_following_another_device() {
    let (sway, desk, shared) = (Sway::start(), Desktop::new(), tempfile::tempdir().unwrap());
    let mut hidden = Running(sway.game().arg("--sync-folder").arg(shared.path()).spawn().unwrap());
    sway.wait_for_window();
    sway.ask("workspace 2");

    let _game = desk.start(&format!("--deal 1 --sync-folder {}", shared.path().display()));
    desk.press("6 f Escape");
    let has_move = |file: &Path| fs::read_to_string(file).is_ok_and(|it| it.contains("\"6f\""));
    until("the move", || has_move(&sway.home.path().join("game_state.json")).then_some(()));
    hidden.signal("TERM");
    hidden.ends_well();
}

#[test]
#[ignore = "needs sway"]
fn an_adapter_that_the_compositor_refuses_is_followed_by_the_next() {
    let sway = Sway::start();
    let driver = FaultyDriver::build(sway.home.path());
    driver.prepare("offend-compositor");
    let mut game = Running(sway.game().envs(driver.variable()).spawn().unwrap());
    game.restarts();
    sway.wait_for_window();
    assert_eq!(driver.times_opened(), 1);
}

#[test]
#[ignore = "needs sway"]
fn when_the_compositor_ends_first_the_game_still_ends_well() {
    for signal in ["TERM", "KILL"] {
        let sway = Sway::start();
        let mut game = Running(sway.game().spawn().unwrap());
        sway.wait_for_window();
        sway.process.signal(signal);
        game.ends_well();
        for file in ["crash.log", "failed-graphics.txt"] {
            assert!(!sway.home.path().join(file).exists(), "{file}");
        }
    }
}
