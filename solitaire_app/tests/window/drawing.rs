//! Drawing only what has changed gives the picture that drawing everything would.

use std::{fs, thread::sleep, time::Duration};

use crate::{
    desktop::*,
    screen::{Pixel, look},
};

fn settled_picture(desktop: &Desktop) -> Vec<Pixel> {
    until("the picture to rest", || {
        let before = look(desktop, 1);
        sleep(Duration::from_millis(700));
        (look(desktop, 1) == before).then_some(before)
    })
}

#[test]
#[ignore = "needs Xvfb"]
fn a_drag_a_tooltip_a_screen_and_being_hidden_leave_no_trace() {
    let desktop = Desktop::new();
    fs::create_dir_all(desktop.file("")).unwrap();
    let _game = desktop.start("--deal 1");
    let window = desktop.xdotool("getactivewindow");
    let point = |x, y| format!("mousemove --window {window} {x} {y} sleep 0.2");
    desktop.xdotool(&format!("{} sleep 2", point(20, 780)));
    let before = settled_picture(&desktop);

    desktop.xdotool(&format!("{} mousedown 1 {}", point(115, 350), point(600, 200)));
    until("the card to move", || (look(&desktop, 1) != before).then_some(()));
    desktop.xdotool(&format!("{} mouseup 1 {} sleep 1 click 1", point(115, 700), point(40, 25)));
    desktop.xdotool(&format!("sleep 1 click 1 {}", point(20, 780)));
    until("the first picture", || (look(&desktop, 1) == before).then_some(()));

    desktop
        .xdotool(&format!("windowminimize --sync {window} sleep 1 windowactivate --sync {window}"));
    until("the picture to come back", || (look(&desktop, 1) == before).then_some(()));
}

#[test]
#[ignore = "needs Xvfb"]
fn each_screen_is_drawn_in_parts_as_it_is_in_whole() {
    let desktop = Desktop::new();
    fs::create_dir_all(desktop.file("")).unwrap();
    let _game = desktop.start("--deal 1");
    let window = desktop.xdotool("getactivewindow");
    let mut differing = Vec::new();
    let mut compare = |name: String| {
        let in_parts = settled_picture(&desktop);
        // A window of a new size is drawn whole.
        desktop.xdotool(&format!("windowsize --sync {window} 1281 800 sleep 0.2"));
        desktop.xdotool(&format!("windowsize --sync {window} 1280 800"));
        differing.extend((settled_picture(&desktop) != in_parts).then_some(name));
    };
    for keys in ["k", "s", "a", "l", "o", "F1", "F10", "ctrl+p", "v", "h"] {
        desktop.press(&format!("{keys} Tab Tab"));
        compare(keys.into());
        desktop.press("Escape");
    }
    // From Klondike's Play: FreeCell's options, then the library, the four modes and sync.
    for tabs in [1, 9, 10, 11, 12, 13, 20] {
        desktop.press(&format!("k {}Return", "Tab ".repeat(tabs)));
        compare(format!("{tabs} stops into Home"));
        desktop.press("Escape Escape");
    }
    desktop.press("d ctrl+c ctrl+v");
    compare("the review".into());
    assert_eq!(differing, [""; 0]);
}
