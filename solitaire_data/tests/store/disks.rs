//! A disk that refuses writes. Each test runs again in a process that the system restricts.

use std::{
    env,
    fs::{self, Permissions},
    os::unix::{
        fs::{MetadataExt, PermissionsExt},
        process::CommandExt,
    },
    process::{self, Command},
};

use solitaire_data::Notice;

use crate::harness::*;

const RESTRICTED: &str = "RESTRICTED_TEST";
const NOBODY: u32 = 65_534;

fn passes_in(command: &mut Command, test: &str) {
    let output = run_test(command, test).env(RESTRICTED, "1").output().unwrap();
    let report = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
    assert!(report.contains("ok. 1 passed"), "{report}");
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
    let now = home.files();
    assert!(now.keys().eq(before.keys()));
    assert!(now[HISTORY].starts_with(&before[HISTORY]) && now[HISTORY].ends_with(b"}\n"));
    assert!(now[TABLE] == before[TABLE], "the game left the table before its win was recorded");

    relent(&home);
    assert!(game.settle());
    assert_eq!(game.notices()[1..], [Notice::SavingAgain]);
    drop(game);
    let game = home.start();
    assert_eq!((game.won_and_lost(), game.notices()), ((2, 0), vec![]));
    assert_eq!((game.table, game.settings.show_clock), (Some(alone(&next)), false));
}

#[test]
fn in_a_read_only_folder_play_goes_on_and_saving_catches_up() {
    // Root may write anywhere, and another user may not be able to reach this binary by its name.
    if fs::metadata(Home::new().path()).unwrap().uid() == 0 {
        let test = "disks::in_a_read_only_folder_play_goes_on_and_saving_catches_up";
        let mut command = Command::new("/proc/self/exe");
        return passes_in(command.uid(NOBODY).gid(NOBODY).env_remove("TMPDIR"), test);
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
