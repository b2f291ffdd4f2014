//! Screens follow their state, and widgets keep their place meanwhile.

use bevy::{prelude::*, text::EditableText, ui::widget::TextScroll};
use solitaire_core::Variant;
use solitaire_engine::{
    contract::{ChangeSettingsEvent, Screen, SettingsResource, SwitchRequestEvent},
    kit::ui::{FormResource, Shown},
};

use crate::{
    harness::*,
    screens::{all_screens, open, seasoned, wait_for_background_work},
};

const FIELD: &str = "sync-folder-path";

fn at_the_shared_folder() -> Table {
    let mut table = Table::with_deal(1);
    open(&mut table, Screen::Sync);
    table.choose("Shared folder");
    table
}

fn typed(table: &Table) -> String {
    table.get::<FormResource>().text(FIELD)
}

#[test]
fn what_is_typed_on_a_screen_with_a_field_goes_in_the_field() {
    let mut table = at_the_shared_folder();
    let settings = table.get::<SettingsResource>().clone();
    table.write("/mnt/nas");
    assert_eq!((typed(&table).as_str(), table.screen()), ("/mnt/nas", Some(Screen::Sync)));
    assert_eq!(table.get::<SettingsResource>(), &settings);
}

#[test]
fn a_field_scrolls_to_its_caret_takes_clicks_and_selects() {
    let (mut table, long) = (at_the_shared_folder(), "/folder".repeat(30));
    table.write(&long);
    table.frame();
    let field = table.focused();
    let scroll = |table: &Table| table.app.world().get::<TextScroll>(field).unwrap().0.x;
    assert!(scroll(&table) > 100.0);
    table.press("home");
    table.frame();
    assert!(scroll(&table) < 1.0);

    table.press("shift-right shift-right");
    let editor = &table.app.world().get::<EditableText>(field).unwrap().editor;
    assert_eq!(editor.selected_text(), Some("/f"));

    table.click(table.area(field).center());
    table.write("!");
    assert!((10..60).contains(&typed(&table).find('!').unwrap()), "{}", typed(&table));
}

#[test]
fn a_field_keeps_its_entity_and_its_caret_while_the_screen_changes() {
    let mut table = at_the_shared_folder();
    table.write("/ac");
    table.press("left");
    let field = table.focused();
    table.app.world_mut().trigger(ChangeSettingsEvent::new(|it| it.interface_scale = 150));
    table.resize(900.0, 700.0);
    table.write("b");
    assert_eq!((table.focused(), typed(&table).as_str()), (field, "/abc"));
}

#[test]
fn the_focus_stays_on_its_button_while_another_comes_above_it() {
    let mut table = Table::with_deal(1);
    table.deal("golf".parse::<Variant>().unwrap(), 1);
    table.press("d k");
    let settings = table.control("Settings");
    while table.focused() != settings {
        table.press("tab");
    }
    assert!(!table.shows("Golf is waiting"));
    let classic = solitaire_core::session::ModeChoice::Classic;
    let away = solitaire_core::session::SwitchRequest::GoTo(Variant::KLONDIKE, classic);
    table.app.world_mut().trigger(SwitchRequestEvent(away));
    table.frame();
    assert!(table.shows("Golf is waiting") && table.focused() == settings);
    table.press("enter");
    assert_eq!(table.screen(), Some(Screen::Settings));
}

#[test]
fn a_control_that_takes_over_from_another_is_laid_out_whole() {
    let mut table = Table::with_deal(1);
    table.press("o");
    for group in ["Rules", "Coach", "Display", "Access", "Play"] {
        table.choose(group);
        let mut nodes =
            table.app.world_mut().query_filtered::<Has<ComputedUiTargetCamera>, With<Shown>>();
        assert!(nodes.iter(table.app.world()).all(|has_camera| has_camera), "{group}");
    }
}

#[test]
fn no_screen_at_rest_is_built_again() {
    let (mut table, mut restless) = (seasoned(), Vec::new());
    for screen in all_screens(&table) {
        open(&mut table, screen);
        wait_for_background_work(&mut table);
        table.frame();
        let mut built = table.app.world_mut().query::<Ref<Shown>>();
        let mut last_built =
            |table: &Table| built.iter(table.app.world()).map(|it| it.last_changed().get()).max();
        let before = last_built(&table);
        (0..3).for_each(|_| table.frame_after(std::time::Duration::ZERO));
        restless.extend((last_built(&table) != before).then_some(screen));
    }
    assert_eq!(restless, []);
}
