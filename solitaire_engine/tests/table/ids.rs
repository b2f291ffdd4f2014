//! Names that players' files hold. Renaming one in the code must fail here, and not there.

use solitaire_engine::{
    common::keymap::Keymap,
    contract::{Action, Chord},
};

#[test]
fn actions_keep_the_names_that_settings_have_for_them() {
    let actions = Keymap::default().actions().into_iter().filter(|action| action.is_rebindable());
    let ids: Vec<String> = actions.map(Action::id).collect();
    let expected = "draw sendup undo redo hint why verdict lightnext newgame modes more stats achievements looks settings \
        players help copy paste mute fullscreen quit readscore readmoves readwaste readfoundations waste \
        foundations column-1 column-2 column-3 column-4 column-5 column-6 column-7 column-8 column-9 column-0 readcolumn-1 \
        readcolumn-2 readcolumn-3 readcolumn-4 readcolumn-5 readcolumn-6 readcolumn-7 readcolumn-8 readcolumn-9 readcolumn-0";
    assert_eq!(ids.join(" "), expected);
}

#[test]
fn keys_keep_the_names_that_settings_have_for_them() {
    let names = "F1 F2 F3 F4 F5 F6 F7 F8 F9 F10 F11 F12 Home End PageUp PageDown Backspace Delete";
    for name in names.split(' ').chain(["x", "Ctrl+x", "Ctrl+Shift+PageUp"]) {
        assert_eq!(Chord::parse(&name.to_uppercase()).unwrap().to_string(), name);
    }
}
