//! The game as a screen reader meets it.

use accesskit::{Action, ActionData, Node, NodeId, Role, Toggled, TreeId};
use bevy::a11y::{AccessibilityRequested, ActionRequest};
use solitaire_core::{Variant, course::Lesson};
use solitaire_data::Language;
use solitaire_engine::{
    contract::{Screen, SettingsResource},
    kit::text::Strings,
    plugins::access::AccessTree,
};

use crate::{harness::*, screens};

pub fn heard(mut table: Table) -> Table {
    table.get::<AccessibilityRequested>().set(true);
    table.frame();
    table
}

pub fn name(node: &Node) -> String {
    node.label().or(node.value()).unwrap_or_default().to_owned()
}

fn find(table: &Table, test: impl Fn(NodeId, &Node) -> bool) -> (NodeId, Node) {
    table.get::<AccessTree>().update().nodes.into_iter().find(|(id, node)| test(*id, node)).unwrap()
}

fn focused(table: &Table) -> String {
    name(&find(table, |id, _| id == table.get::<AccessTree>().update().focus).1)
}

pub fn said(table: &mut Table, keys: &str) -> String {
    table.press(keys);
    name(&find(table, |_, node| node.role() == Role::Status).1)
}

fn ask(table: &mut Table, action: Action, called: &str) {
    ask_with(table, action, called, None);
}

fn ask_with(table: &mut Table, action: Action, called: &str, data: Option<ActionData>) {
    let (target_node, _) =
        find(table, |_, node| name(node).starts_with(called) && node.supports_action(action));
    let request = accesskit::ActionRequest { action, target_tree: TreeId::ROOT, target_node, data };
    table.app.world_mut().write_message(ActionRequest(request));
    table.frame();
    table.frame();
}

#[test]
fn face_up_cards_are_named_and_face_down_ones_give_nothing_away() {
    let table = heard(Table::with_deal(1));
    let tree = format!("{:?}", table.get::<AccessTree>().update());
    for pile in table.board().grid().piles() {
        for (index, &card) in table.board().pile(pile).iter().enumerate() {
            assert_eq!(
                tree.contains(&table.get::<Strings>().card(card)),
                index >= table.board().face_down(pile)
            );
        }
    }
    assert!(tree.contains("Column 7, 6 face down") && tree.contains("Stock, 24 cards"));
}

#[test]
fn moves_refusals_and_readings_are_announced() {
    let table = &mut heard(Table::with_deal(1));
    assert_eq!(said(table, "6 f"), "ace of hearts to its foundation. Turned up queen of diamonds.");
    assert_eq!(said(table, "u"), "Undone: Send the ace of hearts up.");
    assert_eq!(
        said(table, "1 2"),
        "The queen of hearts can’t go on the 10 of spades. Build down, red on black."
    );
    assert_eq!(said(table, "d"), "Drew 4 of hearts.");
    assert_eq!(said(table, "ctrl-7"), "Column 7, 6 face down: ace of spades.");
    assert_eq!(said(table, "ctrl-w"), "Waste: 4 of hearts. Stock, 23 cards.");
    assert_eq!(said(table, "t"), "Score 0. Time 0:00. Moves 1.");
    assert!(
        said(table, "p").contains("Move the 4 of hearts onto the 5 of clubs (Waste, Column 3).")
    );
    table.play_to_the_finish();
    table.frame_after(std::time::Duration::from_secs(1));
    assert!(
        name(&find(table, |_, node| node.role() == Role::Status).1)
            .ends_with("cards went to the foundations. You won!")
    );
}

#[test]
fn a_screen_readers_own_focus_and_clicks_play_and_work_the_screens() {
    let table = &mut heard(Table::with_deal(1));
    ask(table, Action::Focus, "ace of hearts");
    assert_eq!(focused(table), "ace of hearts");
    for called in [
        "ace of hearts",
        "Hearts foundation",
        "Stock",
        "Home",
        "Settings",
        "Display",
        "Show the score",
    ] {
        ask(table, Action::Click, called);
    }
    assert_eq!((table.game().state.moves().len(), focused(table).as_str()), (2, "Show the score"));
    assert_eq!(
        find(table, |_, node| name(node) == "Show the score").1.toggled(),
        Some(Toggled::False)
    );
    ask(table, Action::Click, "Sound");
    ask(table, Action::Increment, "Volume");
    assert_eq!(table.get::<SettingsResource>().volume, 80);
    for (level, volume) in [
        (ActionData::NumericValue(35.0), 35),
        (ActionData::NumericValue(f64::NAN), 35),
        (ActionData::NumericValue(900.0), 100),
        (ActionData::Value("20 %".into()), 20),
    ] {
        ask_with(table, Action::SetValue, "Volume", Some(level));
        assert_eq!(table.get::<SettingsResource>().volume, volume);
    }
}

#[test]
fn on_every_screen_each_node_has_a_name_and_one_has_the_focus() {
    let table = &mut heard(screens::seasoned());
    for screen in screens::all_screens(table) {
        screens::open(table, screen);
        let nodes = table.get::<AccessTree>().update().nodes;
        assert!(
            nodes.iter().all(|(_, node)| !name(node).is_empty()
                || matches!(node.role(), Role::Status | Role::TextRun)),
            "on {screen:?}: {nodes:?}"
        );
        assert_ne!(focused(table), "App");
    }
    screens::open(table, Screen::Stats);
    let (_, plot) = find(table, |_, node| node.role() == Role::Image);
    assert_eq!(
        plot.description(),
        Some("At game 1, your win rate was 0%. At game 2, your win rate was 50%.")
    );
}

#[test]
fn a_node_that_comes_back_has_a_new_id_and_one_that_stays_keeps_its_own() {
    let table = &mut heard(Table::with_deal(1));
    let queen = |table: &Table| find(table, |_, node| name(node) == "queen of hearts").0;
    let first = queen(table);
    table.press("d");
    assert_eq!(queen(table), first);
    table.press("esc");
    table.press("esc");
    assert_ne!(queen(table), first);
}

#[test]
fn what_is_typed_can_be_read_but_a_password_cannot_and_errors_are_announced() {
    let table = &mut heard(Table::with_deal(1));
    screens::open(table, Screen::Sync);
    table.write("not an address");
    table.press("tab tab");
    table.write("hunter2");
    let tree = format!("{:?}", table.get::<AccessTree>().update());
    assert!(
        tree.contains("not an address") && tree.contains("•••••••") && !tree.contains("hunter2")
    );
    table.press("enter");
    table.until(|table| said(table, "").starts_with("That doesn’t look like a server address."));
}

#[test]
fn a_puzzle_is_read_out_and_solved_by_a_screen_reader() {
    let mut table = heard(Table::with_deal(1));
    let lesson = Lesson::of(Variant::FREECELL).next().unwrap();
    let puzzle = lesson.position(0).unwrap();
    table.practise(lesson);
    table.wait(1.0);
    let (board, strings) = (puzzle.game.board(), Strings::new(Language::English));
    assert!(focused(&table).contains(&strings.named("lesson", lesson.id())));

    let (from, to, count) = board.resolve(puzzle.solution[0]).unwrap();
    let card = strings.card(*board.pile(from).iter().nth_back(count - 1).unwrap());
    assert!(said(&mut table, &format!("ctrl-{}", digit(from))).contains(&card));
    ask(&mut table, Action::Click, &card);
    assert!(said(&mut table, &digit(to).to_string()).contains(&card));
    table.until(|table| said(table, "").contains("Solved!"));
}
