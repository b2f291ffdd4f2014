//! What the program says when it cannot, or need not, open a window.

use std::process::Command;

use crate::desktop::*;

/// Whether it succeeded, and all that it printed.
fn run(command: &mut Command) -> (bool, String) {
    let output = command.env("RUST_BACKTRACE", "1").output().unwrap();
    let printed = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
    assert!(!printed.contains("panicked") && !printed.contains("backtrace"), "{printed}");
    (output.status.success(), printed)
}

#[test]
fn with_no_display_it_still_helps_and_names_what_is_wrong() {
    let home = tempfile::tempdir().unwrap();
    for (arguments, succeeds, words) in [
        ("--help", true, "--data-dir <DIR>"),
        ("--version", true, env!("CARGO_PKG_VERSION")),
        ("--deal 0", false, "from 1 to 2147483647"),
        ("--deal -4", false, "there is no deal \"-4\""),
        ("--draw 2", false, "draw must be 1 or 3"),
        ("--mode marathon", false, "classic, daily, zen, time-attack, challenge"),
        ("--mode zen --deal 1", false, "a numbered deal is a classic game"),
        ("--game pyramd", false, "the nearest is \"pyramid\""),
        ("--game golf --mode daily", false, "Golf has only the modes classic and zen"),
        ("--game yukon --draw 3", false, "Yukon has no option --draw"),
        ("--game freecell --suits 2", false, "FreeCell has no option --suits"),
        ("--draw 3 --suits 2", false, "has no option --suits"),
        ("--suits 3", false, "suits must be 1, 2 or 4"),
        ("--passes 0", false, "passes must be unlimited or a whole number"),
        ("--scoring lots", false, "scoring must be standard, vegas or none"),
        ("--game Black_Hole --mode zen", false, "there is no display"),
        ("--suits 2 --mode daily", false, "there is no display"),
        ("--mode Time-Attack", false, "there is no display"),
        ("--colour", false, "'--colour'"),
        ("", false, "there is no display"),
    ] {
        let (succeeded, printed) =
            run(isolated(GAME, home.path()).args(arguments.split_whitespace()));
        assert!(succeeded == succeeds && printed.contains(words), "{arguments}: {printed}");
    }
}
