//! The project's own rules.

use std::{
    fs,
    path::{Path, PathBuf},
    process::Command,
};

use bevy::{ecs::schedule::ScheduleLabel, prelude::*};
use serde_json::Value;
use solitaire_engine::contract::*;

use crate::harness::Table;

/// Each Rust file under `folder` of this crate, with its text.
pub fn sources(folder: &Path) -> Vec<(PathBuf, String)> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let read = |path: PathBuf| match fs::read_to_string(&path) {
        Ok(text) => vec![(path, text)],
        Err(_) => sources(&path),
    };
    paths.flat_map(read).collect()
}

#[test]
fn each_crate_uses_only_the_crates_that_it_may() {
    let metadata = Command::new(env!("CARGO"))
        .args(["metadata", "--no-deps", "--offline", "--format-version=1"])
        .output();
    let metadata: Value = serde_json::from_slice(&metadata.unwrap().stdout).unwrap();
    for package in metadata["packages"].as_array().unwrap() {
        let needs = package["dependencies"]
            .as_array()
            .unwrap()
            .iter()
            .filter(|need| need["kind"].is_null());
        let needs: Vec<&str> = needs.map(|need| need["name"].as_str().unwrap()).collect();
        let (ours, pure): (&[&str], bool) = match package["name"].as_str().unwrap() {
            "solitaire_core" | "solitaire_sync" => (&[], true),
            "solitaire_data" => (&["core", "sync"], false),
            "solitaire_engine" => (&["core", "data"], false),
            "solitaire_server" => (&["sync"], false),
            "solitaire_app" => (&["engine"], false),
            other => panic!("{other} has no place in the graph"),
        };
        assert_eq!(
            needs.iter().filter_map(|name| name.strip_prefix("solitaire_")).collect::<Vec<_>>(),
            ours
        );
        assert!(
            !pure || !needs.iter().any(|name| ["bevy", "tokio", "reqwest", "dirs"].contains(name))
        );
    }
}

#[test]
fn no_plugin_imports_a_sibling_and_the_kit_imports_none() {
    for (path, text) in [sources("src/plugins".as_ref()), sources("src/kit".as_ref())].concat() {
        assert!(!text.contains("plugins::") && !text.contains("super::super"), "{path:?}");
        // For the top of a plugin, `super` is the folder of all plugins.
        let top = path.ends_with("mod.rs") && path.iter().count() == 4 || path.iter().count() == 3;
        assert!(!(top && path.starts_with("src/plugins") && text.contains("super::")), "{path:?}");
    }
}

#[test]
fn no_two_systems_touch_the_game_state_in_an_unknown_order() {
    let table = Table::with_deal(1);
    let state = table.app.world().component_id::<GameStateResource>().unwrap();
    for label in [Update.intern(), Turn.intern(), PostUpdate.intern(), Last.intern()] {
        let conflicts = table.app.get_schedule(label).unwrap().graph().conflicting_systems();
        assert!(conflicts.0.iter().all(|(.., over)| !over.contains(&state)), "in {label:?}");
    }
}
