//! A disk that refuses writes. Each test runs again in a process that the system restricts.

use std::{
    env,
    fs::{self, Permissions},
    os::unix::{
        fs::{MetadataExt, PermissionsExt},
        process::CommandExt,
    },
    process::{self, Command},
    time::Duration,
};

use solitaire_data::Notice;
use solitaire_sync::Record;

use crate::harness::*;

const RESTRICTED: &str = "RESTRICTED_TEST";
const NOBODY: u32 = 65_534;

fn passes_in(command: &mut Command, test: &str) {
    let output = run_test(command, test).env(RESTRICTED, "1").output().unwrap();
    let report = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
    assert!(report.contains("ok. 1 passed"), "{report}");
}

/// Root may read and write anywhere, so it has the test run by another user.
fn has_run_as_nobody(test: &str) -> bool {
    let is_root = fs::metadata(Home::new().path()).unwrap().uid() == 0;
    if is_root {
        // That user may not be able to reach this binary by its name.
        passes_in(
            Command::new("/proc/self/exe").uid(NOBODY).gid(NOBODY).env_remove("TMPDIR"),
            test,
        );
    }
    is_root
}

/// Has the test run in a process where these `calls` of the C library fail with `errno`.
fn has_run_with_failing(calls: &[&str], errno: &str, test: &str) -> bool {
    if env::var_os(RESTRICTED).is_some() {
        return false;
    }
    let build = Home::new();
    let failing = |call| format!("int {call}() {{ errno = {errno}; return -1; }}\n");
    build.write(
        "failing.c",
        format!("#include <errno.h>\n{}", String::from_iter(calls.iter().map(failing))),
    );
    let arguments = ["-shared", "-fPIC", "-o", "failing.so", "failing.c"];
    assert!(
        Command::new("cc").args(arguments).current_dir(build.path()).status().unwrap().success()
    );
    passes_in(Command::new(this_binary()).env("LD_PRELOAD", build.path().join("failing.so")), test);
    true
}

fn set_modes(home: &Home, folder: u32, files: u32) {
    for entry in fs::read_dir(home.path()).unwrap() {
        fs::set_permissions(entry.unwrap().path(), Permissions::from_mode(files)).unwrap();
    }
    fs::set_permissions(home.path(), Permissions::from_mode(folder)).unwrap();
}

/// Past this size the kernel takes part of a write and refuses the rest, as on a full disk.
fn limit_files_to(bytes: &str) {
    let arguments = [format!("--pid={}", process::id()), format!("--fsize={bytes}:")];
    assert!(Command::new("prlimit").args(arguments).status().unwrap().success());
}

/// Plays on a folder with one win that `refuse` has made unwritable, until `relent`.
fn catches_up(refuse: impl Fn(&Home), relent: impl Fn(&Home)) {
    let (home, win, next) = (Home::new(), won(), begun());
    let mut game = home.start();
    game.finish([won()]);
    game.show(&earlier(&win, 30));
    drop(game);
    let before = home.files();

    refuse(&home);
    let mut game = home.start();
    assert_eq!(game.table, Some(alone(&earlier(&win, 30))));
    game.change(|settings| settings.show_clock = false);
    assert!(!game.show(&win) && !game.show(&next));
    assert_eq!(game.won_and_lost(), (2, 0));
    assert!(matches!(game.notices()[..], [Notice::CannotSave { .. }]));
    // A save that is being tried again has a temporary file or half a line, for a moment.
    let looks = (0..200).map(|_| {
        std::thread::sleep(Duration::from_millis(10));
        home.files()
    });
    let mut tidy =
        looks.filter(|now| now.keys().eq(before.keys()) && now[HISTORY].ends_with(b"}\n"));
    let now = tidy.next().expect("a failed save has left something behind");
    assert!(now[HISTORY].starts_with(&before[HISTORY]));
    let is_with_the_table = || home.json(TABLE)["unrecorded"][0]["game"] == win.id.to_string();
    assert!(now[TABLE] == before[TABLE] || is_with_the_table(), "a kill now would lose the win");
    assert!(!game.store.is_safe_to_quit(Duration::from_secs(120)));

    // Sync gets the games that are only in memory, and can add to them.
    let history = game.store.history();
    let pulled = Record::from_json(r#"{"kind":"newer"}"#.into()).unwrap();
    assert_eq!((history.append(vec![pulled.clone()]), history.is_saved()), (Ok(1), Ok(false)));
    let (in_memory, tally) = (game.records(), history.count_and_digest());
    assert!(in_memory.iter().any(|record| record.body.get().contains(&win.id.to_string())));
    assert_eq!(in_memory.last(), Some(&pulled));

    relent(&home);
    assert!(game.settle());
    assert_eq!((game.records(), history.count_and_digest()), (in_memory, tally));
    assert_eq!(history.is_saved(), Ok(true));
    assert_eq!(game.notices()[1..], [Notice::SavingAgain]);
    drop(game);
    let game = home.start();
    assert_eq!((game.won_and_lost(), game.notices()), ((2, 0), vec![]));
    assert_eq!((game.table, game.settings.show_clock), (Some(alone(&next)), false));
}

#[test]
fn in_a_read_only_folder_play_goes_on_and_saving_catches_up() {
    if has_run_as_nobody("disks::in_a_read_only_folder_play_goes_on_and_saving_catches_up") {
        return;
    }
    let relent = |home: &Home| set_modes(home, 0o700, 0o600);
    catches_up(|home| set_modes(home, 0o500, 0o400), relent);
    let with_no_lock = |home: &Home| {
        fs::remove_file(home.path().join("lock")).unwrap();
        set_modes(home, 0o500, 0o400);
    };
    catches_up(with_no_lock, relent);
}

#[test]
fn on_a_full_disk_play_goes_on_and_saving_catches_up() {
    if env::var_os(RESTRICTED).is_none() {
        let mut command = Command::new("sh");
        command.args(["-c", r#"trap '' XFSZ; exec "$0" "$@""#]).arg(this_binary());
        return passes_in(&mut command, "disks::on_a_full_disk_play_goes_on_and_saving_catches_up");
    }
    let relent = |_: &Home| limit_files_to("unlimited");
    catches_up(|_| limit_files_to("10"), relent);
    let with_room_for_half_a_win = |home: &Home| {
        limit_files_to(&(home.text(HISTORY).len() + 400).to_string());
    };
    catches_up(with_room_for_half_a_win, relent);
}

#[test]
fn files_of_mode_000_are_left_as_they_are() {
    if has_run_as_nobody("disks::files_of_mode_000_are_left_as_they_are") {
        return;
    }
    let (home, saved) = (Home::new(), begun());
    let mut game = home.start();
    game.change(|settings| settings.volume = 5);
    game.finish([won()]);
    game.show(&saved);
    drop(game);
    let before = home.files();

    set_modes(&home, 0o700, 0o000);
    fs::remove_file(home.path().join("lock")).unwrap();
    assert!(home.open(Some(home.path().into())).sessions.is_empty());
    set_modes(&home, 0o700, 0o600);
    assert!(home.files() == before);
}

#[test]
fn a_filesystem_with_no_locks_is_saved_to() {
    if has_run_with_failing(&["flock"], "ENOLCK", "disks::a_filesystem_with_no_locks_is_saved_to") {
        return;
    }
    let (home, next) = (Home::new(), begun());
    let mut game = home.start();
    assert!(!game.store.is_locked() && game.finish([won()]) && game.show(&next));
    drop(game);
    let game = home.start();
    assert_eq!((game.won_and_lost(), game.table), ((1, 0), Some(alone(&next))));
}

#[test]
fn a_filesystem_that_cannot_flush_is_saved_to() {
    let test = "disks::a_filesystem_that_cannot_flush_is_saved_to";
    if has_run_with_failing(&["fsync", "fdatasync"], "ENOTSUP", test) {
        return;
    }
    let (home, next) = (Home::new(), begun());
    let mut game = home.start();
    assert!(game.finish([won()]) && game.show(&next));
    drop(game);
    let game = home.start();
    assert_eq!((game.won_and_lost(), game.table), ((1, 0), Some(alone(&next))));
}

#[test]
fn a_flush_that_fails_is_not_taken_for_a_save() {
    let test = "disks::a_flush_that_fails_is_not_taken_for_a_save";
    if !has_run_with_failing(&["fsync", "fdatasync"], "EIO", test) {
        let home = Home::new();
        assert!(!home.start().finish([won()]));
    }
}
