//! The tools in a pipeline whose reader has gone, as with `| head`.

use std::{
    io::{self, Write},
    process::{Command, Stdio},
};

const KLONDIKE: &str = env!("CARGO_BIN_EXE_klondike");
const TOOLS: [&str; 3] = [KLONDIKE, env!("CARGO_BIN_EXE_freecell"), env!("CARGO_BIN_EXE_spider")];

fn closed_pipe() -> Stdio {
    let (_, writer) = io::pipe().unwrap();
    writer.into()
}

fn command(tool: &str, arguments: &str) -> Command {
    let (input, mut writer) = io::pipe().unwrap();
    writer.write_all(b"{\"deal\": 1}\n{\"deal\": 2}\n").unwrap();
    let mut command = Command::new(tool);
    command.args(arguments.split(' ')).stdin(input);
    command
}

#[test]
fn every_command_ends_quietly_when_its_reader_has_gone() {
    let shared = [
        "--help",
        "--version",
        "deal 1",
        "deal 1 --json",
        "play",
        "solve --limit-ms 1",
        "coach",
        "grade daily --count 0",
    ];
    let cases = TOOLS.into_iter().flat_map(|tool| shared.map(|arguments| (tool, arguments)));
    let patience = ["games", "deal golf 1", "play"].map(|it| (env!("CARGO_BIN_EXE_patience"), it));
    let others = patience.into_iter().chain([(KLONDIKE, "autoplay --quick")]);
    for (tool, arguments) in cases.chain(others) {
        let output = command(tool, arguments).stdout(closed_pipe()).output().unwrap();
        let errors = String::from_utf8(output.stderr).unwrap();
        assert_eq!((output.status.code(), errors.trim()), (Some(0), ""), "{tool} {arguments}");
    }
}

#[test]
fn grade_prints_its_table_when_nobody_reads_its_progress() {
    let output = command(KLONDIKE, "grade daily --count 0").stderr(closed_pipe()).output().unwrap();
    let rows: Vec<Vec<u32>> = serde_json::from_slice(&output.stdout).unwrap();
    assert_eq!((output.status.code(), rows.len()), (Some(0), 7));
}

#[test]
#[cfg(target_os = "linux")] // Only Linux has a device that is always full.
fn any_other_failure_to_write_is_reported() {
    let full = || std::fs::File::create("/dev/full").unwrap();
    let output = command(KLONDIKE, "play").stdout(full()).output().unwrap();
    assert_eq!(output.status.code(), Some(1));
    assert!(output.stderr.starts_with(b"klondike: No space left"));
    let status = command(KLONDIKE, "play").stdout(full()).stderr(closed_pipe()).status().unwrap();
    assert_eq!(status.code(), Some(1));
}
