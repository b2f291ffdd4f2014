//! The project's own rules.

use std::{
    collections::{BTreeMap, BTreeSet},
    process::Command,
};

use bevy::{ecs::schedule::ScheduleLabel, prelude::*};
use serde_json::Value;
use solitaire_engine::contract::{ApplyRequests, GameStateResource};

use syn::visit::{self, Visit};

use crate::{
    harness::Table,
    source::{Source, sources},
};

/// The engine's modules, each of which may use only those before it.
const ENGINE_LAYERS: [&str; 5] = ["contract", "kit", "common", "plugins", "launch"];
const DATA_LAYERS: [&str; 9] =
    ["settings", "threads", "records", "daily_post", "disk", "totals", "store", "players", "sync"];

/// Each path in `source` that leads to a later layer or to another plugin, or is a glob of a layer.
fn forbidden_paths(source: &Source, layers: &[&str]) -> Vec<String> {
    let layer = |path: &[String]| {
        layers.iter().position(|&layer| path.first().is_some_and(|it| it == layer))
    };
    let Some(own) = layer(&source.module) else { return Vec::new() };
    let is_forbidden = |path: &Vec<String>| {
        let is_another_plugin = layers[own] == "plugins"
            && layer(path) == Some(own)
            && path.get(1) != source.module.get(1);
        let is_a_glob_of_a_layer =
            path.last().is_some_and(|last| last == "*") && layer(path) != Some(own);
        // A name at the crate's root could come from any layer.
        layer(path).is_none_or(|other| other > own) || is_another_plugin || is_a_glob_of_a_layer
    };
    let paths = source.paths().into_iter().filter(is_forbidden);
    paths.map(|path| format!("{} uses {}", source.module.join("::"), path.join("::"))).collect()
}

/// The types that a file changes as resources.
#[derive(Default)]
struct Written(BTreeSet<String>);

impl Written {
    fn note(&mut self, arguments: &syn::AngleBracketedGenericArguments) {
        if let Some(syn::GenericArgument::Type(syn::Type::Path(written))) = arguments.args.last() {
            self.0.extend(written.path.segments.last().map(|last| last.ident.to_string()));
        }
    }
}

impl Visit<'_> for Written {
    fn visit_path_segment(&mut self, segment: &syn::PathSegment) {
        if let syn::PathArguments::AngleBracketed(arguments) = &segment.arguments
            && segment.ident == "ResMut"
        {
            self.note(arguments);
        }
        visit::visit_path_segment(self, segment);
    }

    fn visit_expr_method_call(&mut self, call: &syn::ExprMethodCall) {
        if let Some(arguments) =
            call.turbofish.as_ref().filter(|_| call.method.to_string().ends_with("resource_mut"))
        {
            self.note(arguments);
        }
        visit::visit_expr_method_call(self, call);
    }
}

/// For each resource that plugins import from a layer below, the plugins that change it.
fn writers(sources: &[Source]) -> BTreeMap<String, BTreeSet<String>> {
    let mut writers = BTreeMap::<_, BTreeSet<_>>::new();
    for source in
        sources.iter().filter(|source| source.module.len() > 1 && source.module[0] == "plugins")
    {
        let mut written = Written::default();
        written.visit_file(&source.syntax);
        let shared = source.paths().into_iter().filter(|path| path[0] != "plugins");
        for resource in
            shared.filter_map(|mut path| path.pop()).filter(|name| written.0.contains(name))
        {
            writers.entry(resource).or_default().insert(source.module[1].clone());
        }
    }
    writers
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
fn the_engine_has_layers_and_no_plugin_uses_another() {
    let sources = sources("solitaire_engine");
    let found: Vec<String> =
        sources.iter().flat_map(|it| forbidden_paths(it, &ENGINE_LAYERS)).collect();
    assert!(found.is_empty(), "{found:#?}");
}

#[test]
fn data_flows_one_way_through_the_data_crate() {
    let sources = sources("solitaire_data");
    let found: Vec<String> =
        sources.iter().flat_map(|it| forbidden_paths(it, &DATA_LAYERS)).collect();
    assert!(found.is_empty(), "{found:#?}");
}

#[test]
fn each_shared_resource_has_one_writer() {
    let writers = writers(&sources("solitaire_engine"));
    assert_eq!(writers["GameStateResource"], ["game".to_owned()].into());
    assert!(writers.values().all(|plugins| plugins.len() == 1), "{writers:#?}");
}

#[test]
fn those_rules_notice_every_way_of_breaking_them() {
    let source =
        |module: &str, text| Source::parse(module.split("::").map(Into::into).collect(), text);
    for (module, text) in [
        ("plugins::hud", "use crate::plugins::game::Queue;"),
        ("plugins::hud", "use crate::{plugins as all};"),
        ("plugins::hud", "use crate::{plugins::{hud::Bar, game}};"),
        ("plugins::hud", "use super::game;"),
        ("plugins::hud::readouts", "use super::{super::game};"),
        ("plugins::hud", "fn f() { vec![crate::plugins::game::queue()]; }"),
        ("plugins::hud", "use crate::contract::*;"),
        ("plugins::hud", "use crate::Launch;"),
        ("contract::game", "use crate::kit::layout::Layout;"),
        ("kit::text", "fn f(_: crate::common::words::Words) {}"),
    ] {
        assert_eq!(forbidden_paths(&source(module, text), &ENGINE_LAYERS).len(), 1, "{text}");
    }
    let two_writers = [
        source("plugins::game", "use crate::contract::Score; fn f(_: ResMut<Score>) {}"),
        source(
            "plugins::hud",
            "use crate::contract::Score; fn f() { world.resource_mut::<Score>(); }",
        ),
    ];
    assert_eq!(writers(&two_writers)["Score"].len(), 2);
}

#[test]
fn no_two_systems_touch_the_game_state_in_an_unknown_order() {
    let table = Table::with_deal(1);
    let state = table.app.world().component_id::<GameStateResource>().unwrap();
    for label in [Update.intern(), ApplyRequests.intern(), PostUpdate.intern(), Last.intern()] {
        let conflicts = table.app.get_schedule(label).unwrap().graph().conflicting_systems();
        assert!(conflicts.0.iter().all(|(.., over)| !over.contains(&state)), "in {label:?}");
    }
}
