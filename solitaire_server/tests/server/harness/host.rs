//! The server's binary, running.

use std::fs::{self, File};
use std::net::SocketAddr;
use std::path::Path;
use std::process::{Child, Command};

use tempfile::TempDir;

use super::{Api, Storage, wait_for};

/// Flags for a story that is about neither invites nor the rate limit.
pub const OPEN: &str = "--registration open --auth-per-minute 100000";

/// The binary, in `folder` and with none of the developer's own settings.
pub fn program(folder: &Path) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_ferrous-solitaire-server"));
    for (name, _) in std::env::vars_os() {
        if name.to_string_lossy().starts_with("FERROUS_SOLITAIRE_") || name == "RUST_LOG" {
            command.env_remove(name);
        }
    }
    command.current_dir(folder);
    command
}

/// Dropping it kills the process.
pub struct Host {
    pub address: SocketAddr,
    pub process: Child,
    output: TempDir,
    _storage: Storage,
}

impl Host {
    pub fn start(storage: &Storage, flags: &str) -> Self {
        let mut command = program(&storage.file(""));
        command.args(["serve", "--database", &storage.url]).args(flags.split_whitespace());
        Self::run(storage, command)
    }

    /// Runs a `serve` command on a free port, and waits until it listens.
    pub fn run(storage: &Storage, mut command: Command) -> Self {
        let output = TempDir::new().unwrap();
        let file = |name| File::create(output.path().join(name)).unwrap();
        command.args(["--listen", "127.0.0.1:0"]).stdout(file("printed")).stderr(file("log"));
        let mut process = command.spawn().unwrap();
        let address = wait_for(|| {
            let log = fs::read_to_string(output.path().join("log")).unwrap();
            assert_eq!(process.try_wait().unwrap(), None, "{log}");
            log.split_once("listening on http://")?.1.split_once('\n')?.0.parse().ok()
        });
        Self { address, process, output, _storage: storage.clone() }
    }

    pub fn url(&self) -> String {
        format!("http://{}", self.address)
    }

    pub fn api(&self) -> Api {
        Api::new(self.url())
    }

    pub fn log(&self) -> String {
        fs::read_to_string(self.output.path().join("log")).unwrap()
    }

    pub fn printed(&self) -> String {
        fs::read_to_string(self.output.path().join("printed")).unwrap()
    }

    #[cfg(unix)]
    pub fn send_sigterm(&self) {
        let script = format!("kill -TERM {}", self.process.id());
        assert!(Command::new("sh").args(["-c", &script]).status().unwrap().success());
    }

    #[cfg(unix)]
    pub fn exit_status(&mut self) -> std::process::ExitStatus {
        wait_for(|| self.process.try_wait().unwrap())
    }

    pub fn kill(&mut self) {
        self.process.kill().ok();
        self.process.wait().ok();
    }
}

impl Drop for Host {
    fn drop(&mut self) {
        self.kill();
    }
}
