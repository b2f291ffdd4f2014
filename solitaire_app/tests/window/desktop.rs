//! A virtual desktop of the test's own, and the game on it.

use std::{
    fs,
    io::{BufRead, BufReader},
    path::{Path, PathBuf},
    process::{Child, Command, Stdio},
    thread::sleep,
    time::{Duration, Instant},
};

use serde_json::Value;
use tempfile::TempDir;

use crate::screen::{Pixel, look};

pub const GAME: &str = env!("CARGO_BIN_EXE_ferrous-solitaire");

/// A process that ends with the test.
pub struct Running(pub Child);

impl Running {
    /// Sends it a signal, such as `TERM`.
    pub fn signal(&self, name: &str) {
        let sent = Command::new("kill").args(["-s", name, &self.0.id().to_string()]).status();
        assert!(sent.unwrap().success());
    }

    /// Waits until the game has started itself afresh.
    pub fn restarts(&mut self) {
        until("a restart", || {
            assert_eq!(self.0.try_wait().unwrap(), None);
            let variables = fs::read(format!("/proc/{}/environ", self.0.id())).ok()?;
            String::from_utf8_lossy(&variables).contains("FERROUS_SOLITAIRE_RESTART").then_some(())
        });
    }

    /// Waits for it to end by itself, with status 0.
    pub fn ends_well(&mut self) {
        assert_eq!(until("the program to end", || self.0.try_wait().unwrap()).code(), Some(0));
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        self.0.kill().ok();
        self.0.wait().ok();
    }
}

pub struct Desktop {
    _window_manager: Running,
    pub server: Running,
    display: String,
    pub home: TempDir,
}

/// Waits for `check` to give something.
pub fn until<T>(what: &str, mut check: impl FnMut() -> Option<T>) -> T {
    let start = Instant::now();
    loop {
        if let Some(found) = check() {
            return found;
        }
        assert!(start.elapsed() < Duration::from_secs(60), "gave up waiting for {what}");
        sleep(Duration::from_millis(20));
    }
}

/// `program` with nothing of the real desktop, home or keyring within its reach.
pub fn isolated(program: &str, home: &Path) -> Command {
    let mut command = Command::new(program);
    command.env_clear().env("PATH", std::env::var_os("PATH").unwrap_or_default());
    command.env("HOME", home).env("XDG_RUNTIME_DIR", home).env("LANG", "C.UTF-8");
    command
}

impl Desktop {
    pub fn new() -> Self {
        Self::with_screen("1920x1140")
    }

    /// `look` reads only a screen of the usual size.
    pub fn with_screen(size: &str) -> Self {
        let home = tempfile::tempdir().unwrap();
        let options = format!("-displayfd 1 -screen 0 {size}x24 -nolisten tcp -noreset -fbdir");
        let mut server = isolated("Xvfb", home.path());
        server.args(options.split(' ')).arg(home.path());
        let mut server = server.stdout(Stdio::piped()).spawn().unwrap();
        let number = BufReader::new(server.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        let display = format!(":{number}");
        let ready = home.path().join("ready");
        let mut openbox = isolated("openbox", home.path());
        openbox.env("DISPLAY", &display).arg("--startup").arg(format!("touch {}", ready.display()));
        let window_manager =
            Running(openbox.stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap());
        until("the window manager", || ready.exists().then_some(()));
        Self { _window_manager: window_manager, server: Running(server), display, home }
    }

    pub fn command(&self, program: &str) -> Command {
        let mut command = isolated(program, self.home.path());
        command.env("DISPLAY", &self.display).env("WINIT_X11_SCALE_FACTOR", "1");
        command
    }

    /// Starts the game, with its usual data folder in this desktop's home.
    pub fn start(&self, arguments: &str) -> Running {
        self.show(self.command(GAME).args(arguments.split_whitespace()))
    }

    /// Starts `game`, and waits until it takes input.
    pub fn show(&self, game: &mut Command) -> Running {
        let game = Running(game.spawn().unwrap());
        self.wait_for_window(&game);
        game
    }

    pub fn wait_for_window(&self, game: &Running) {
        let search = format!("search --onlyvisible --pid {}", game.0.id());
        let window =
            until("the window", || self.xdotool(&search).lines().next().map(str::to_owned));
        self.xdotool(&format!("windowactivate --sync {window}"));
        until("the first frame", || self.saved("game_state.json").get("deal").map(drop));
        // By then the game has seen the focus come, and takes no key for one that was down before.
        until("the cards", || self.shows_cards().then_some(()));
    }

    pub fn shows_cards(&self) -> bool {
        let is_card = |pixel: &Pixel| pixel.iter().all(|&part| part > 235);
        look(self, 8).into_iter().filter(is_card).count() > 300
    }

    pub fn xdotool(&self, words: &str) -> String {
        let output = self.command("xdotool").args(words.split_whitespace()).output().unwrap();
        String::from_utf8(output.stdout).unwrap()
    }

    pub fn press(&self, keys: &str) {
        self.xdotool(&format!("key {keys}"));
    }

    /// A file of the data folder.
    pub fn file(&self, name: &str) -> PathBuf {
        self.home.path().join(".local/share/solitaire_quest").join(name)
    }

    /// What that file holds; null while there is none.
    pub fn saved(&self, name: &str) -> Value {
        let file = fs::read(self.file(name));
        file.map_or(Value::Null, |bytes| serde_json::from_slice(&bytes).unwrap())
    }

    /// Waits until a field of a file has this value.
    pub fn expect(&self, name: &str, field: &str, value: impl Into<Value>) {
        let value = value.into();
        until(&format!("{field} to be {value}"), || {
            (self.saved(name)[field] == value).then_some(())
        });
    }
}
