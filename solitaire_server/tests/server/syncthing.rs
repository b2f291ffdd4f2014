//! Two devices, each with a folder of its own, and a real Syncthing between them on loopback.

use std::fs;
use std::net::{SocketAddr, TcpListener};
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::thread;
use std::time::Duration;

use solitaire_data::sync::Answer;
use tempfile::TempDir;

use crate::harness::*;
use crate::histories::assert_works;

/// Everything that would reach beyond this machine is off.
const OPTIONS: &str = "
    <globalAnnounceEnabled>false</globalAnnounceEnabled>
    <localAnnounceEnabled>false</localAnnounceEnabled>
    <relaysEnabled>false</relaysEnabled>
    <natEnabled>false</natEnabled>
    <stunKeepaliveStartS>0</stunKeepaliveStartS>
    <autoUpgradeIntervalH>0</autoUpgradeIntervalH>
    <crashReportingEnabled>false</crashReportingEnabled>
    <urAccepted>-1</urAccepted>
    <startBrowser>false</startBrowser>
    <reconnectionIntervalS>5</reconnectionIntervalS>";

struct Syncthing {
    home: TempDir,
    id: String,
    address: SocketAddr,
    process: Option<Child>,
}

impl Syncthing {
    /// Makes its keys and its folder, and starts nothing.
    fn new() -> Self {
        let address = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap();
        let mut new =
            Self { home: TempDir::new().unwrap(), id: String::new(), address, process: None };
        let mut generate = new.command("generate");
        assert!(
            generate
                .args(["--no-default-folder", "--skip-port-probing"])
                .output()
                .unwrap()
                .status
                .success()
        );
        let config = fs::read_to_string(new.home.path().join("config.xml")).unwrap();
        new.id = config.split_once("<device id=").unwrap().1.split('"').nth(1).unwrap().into();
        fs::create_dir(new.folder()).unwrap();
        new
    }

    fn folder(&self) -> PathBuf {
        self.home.path().join("Shared games")
    }

    fn command(&self, name: &str) -> Command {
        let mut command = Command::new("/usr/bin/syncthing");
        command.env_clear().env("HOME", self.home.path()).env("STNOUPGRADE", "1");
        command.arg(name).arg("--home").arg(self.home.path());
        command
    }

    fn start(&mut self, other: &Self) {
        let (path, address, ours, theirs) = (self.folder(), self.address, &self.id, &other.id);
        let config = format!(
            r#"<configuration version="36">
            <folder id="games" path="{}" fsWatcherEnabled="true" fsWatcherDelayS="1" rescanIntervalS="2">
                <device id="{ours}"/><device id="{theirs}"/>
            </folder>
            <device id="{theirs}"><address>tcp://{}</address></device>
            <gui enabled="false"/>
            <options><listenAddress>tcp://{address}</listenAddress>{OPTIONS}</options>
            </configuration>"#,
            path.display(),
            other.address,
        );
        fs::write(self.home.path().join("config.xml"), config).unwrap();
        let mut command = self.command("serve");
        // This runs it as one process, with no monitor that would leave a child behind.
        command.env("STMONITORED", "1").args(["--no-browser", "--no-restart"]);
        self.process = Some(command.stdout(Stdio::null()).spawn().unwrap());
    }

    fn names(&self) -> Vec<String> {
        let entries = fs::read_dir(self.folder()).unwrap().flatten();
        let mut names: Vec<_> = entries.map(|it| it.file_name().into_string().unwrap()).collect();
        // Syncthing keeps its own temporary files for a day.
        names.retain(|name| !name.starts_with('.'));
        names.sort();
        names
    }
}

impl Drop for Syncthing {
    fn drop(&mut self) {
        if let Some(process) = &mut self.process {
            process.kill().ok();
            process.wait().ok();
        }
    }
}

fn wait_until(mut holds: impl FnMut() -> bool) {
    wait_for(|| {
        thread::sleep(Duration::from_millis(200));
        holds().then_some(())
    });
}

#[test]
#[ignore = "needs Debian's syncthing"]
fn two_devices_sync_through_syncthing() {
    let [mut left, mut right] = [Syncthing::new(), Syncthing::new()];
    let mut devices = [&left, &right].map(|side| Device::new().sharing(&side.folder()));
    let play = |devices: &[Device; 2]| {
        for device in devices.iter().cycle().take(80) {
            device.lose(1);
            assert_works(device.sync());
        }
    };
    // Both start, and compact, before any file has been carried.
    play(&devices);
    left.start(&right);
    right.start(&left);
    wait_until(|| devices[0].client.status().question.is_some());
    devices[0].client.answer(Answer::Merge);
    wait_until(|| devices.iter_mut().all(|device| device.games() == 80));
    play(&devices);
    wait_until(|| devices.iter_mut().all(|device| device.games() == 160));

    for name in left.names().iter().filter(|name| name.ends_with(".jsonl")) {
        fs::remove_file(left.folder().join(name)).ok();
    }
    assert_works(devices[0].sync());
    wait_until(|| left.names() == right.names());
    assert_eq!(Device::new().sharing(&right.folder()).games(), 160);
    assert!(!left.names().iter().any(|name| name.contains("conflict")), "{:?}", left.names());
}
