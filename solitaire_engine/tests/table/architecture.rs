//! The project's own rules.

use std::{
    collections::{BTreeMap, BTreeSet},
    process::Command,
};

use bevy::{ecs::schedule::ScheduleLabel, prelude::*};
use serde_json::Value;
use solitaire_core::Variant;
use solitaire_engine::contract::{ApplyRequests, GameStateResource};

use syn::visit::{self, Visit};

use crate::{
    harness::Table,
    source::{Source, sources},
};

/// The engine's modules, each of which may use only those before it.
const ENGINE_LAYERS: [&str; 5] = ["contract", "kit", "common", "plugins", "launch"];
const DATA_LAYERS: [&str; 10] = [
    "released",
    "settings",
    "threads",
    "records",
    "daily_post",
    "disk",
    "totals",
    "store",
    "players",
    "sync",
];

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
struct Written {
    types: BTreeSet<String>,
    /// What `insert_resource` is given: a type, or a variable or a function that stands for one.
    inserted: Vec<String>,
    /// The same for the value of each variable and the result of each function.
    meanings: Vec<(String, String)>,
}

/// The name that a value is made from: `A` in `A(1)`, `A { b }` and `A::new().b()`.
fn maker(value: &syn::Expr) -> Option<String> {
    let path = match value {
        syn::Expr::Call(call) => return maker(&call.func),
        syn::Expr::MethodCall(call) => return maker(&call.receiver),
        syn::Expr::Struct(value) => &value.path,
        syn::Expr::Path(value) => &value.path,
        _ => return None,
    };
    let mut names = path.segments.iter().map(|part| part.ident.to_string());
    names.clone().find(|name| name.starts_with(char::is_uppercase)).or(names.next_back())
}

impl Written {
    fn has(&self, name: &String) -> bool {
        let means_it = |(short, meaning): &(_, _)| meaning == name && self.inserted.contains(short);
        self.types.contains(name)
            || self.inserted.contains(name)
            || self.meanings.iter().any(means_it)
    }

    fn note(&mut self, arguments: &syn::AngleBracketedGenericArguments) {
        if let Some(syn::GenericArgument::Type(syn::Type::Path(written))) = arguments.args.last() {
            self.types.extend(written.path.segments.last().map(|last| last.ident.to_string()));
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

    fn visit_local(&mut self, local: &syn::Local) {
        if let (syn::Pat::Ident(name), Some(value)) = (&local.pat, &local.init) {
            self.meanings.extend(maker(&value.expr).map(|it| (name.ident.to_string(), it)));
        }
        visit::visit_local(self, local);
    }

    fn visit_signature(&mut self, function: &syn::Signature) {
        if let syn::ReturnType::Type(_, result) = &function.output
            && let syn::Type::Path(result) = &**result
        {
            let result = result.path.segments.last().unwrap().ident.to_string();
            self.meanings.push((function.ident.to_string(), result));
        }
        visit::visit_signature(self, function);
    }

    fn visit_expr_method_call(&mut self, call: &syn::ExprMethodCall) {
        let method = call.method.to_string();
        let changes = method.ends_with("resource_mut")
            || ["insert_resource", "remove_resource"].contains(&method.as_str());
        if let Some(arguments) = call.turbofish.as_ref().filter(|_| changes) {
            self.note(arguments);
        }
        if method == "insert_resource" {
            self.inserted.extend(call.args.first().and_then(maker));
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
        for resource in shared.filter_map(|mut path| path.pop()).filter(|name| written.has(name)) {
            writers.entry(resource).or_default().insert(source.module[1].clone());
        }
    }
    writers
}

/// The games that `source` names, in its code or its comments, apart from in its tests.
fn games_named(source: &Source) -> Vec<Variant> {
    let text = source.text.split("#[cfg(test)]\nmod tests {").next().unwrap().to_lowercase();
    let is_named = |game: &Variant| {
        let ids = ["", " ", "-", "_"].map(|between| game.id().replace('-', between));
        ids.iter().chain([&game.description().name.to_lowercase()]).any(|it| text.contains(it))
    };
    Variant::all().filter(is_named).collect()
}

#[test]
fn the_engine_and_the_data_crate_name_games_in_one_file_each() {
    for (name, only) in [("solitaire_engine", "kit::art::games"), ("solitaire_data", "released")] {
        let naming = sources(name).into_iter().filter(|source| {
            !source.module.contains(&"tests".into()) && !games_named(source).is_empty()
        });
        assert_eq!(naming.map(|source| source.module.join("::")).collect::<Vec<_>>(), [only]);
    }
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
    let writer = |plugin: &str, code: &str| {
        Source::parse(
            vec!["plugins".into(), plugin.into()],
            &format!("use crate::contract::Score; {code}"),
        )
    };
    for code in [
        "fn f() { world.resource_mut::<Score>(); }",
        "fn f() { commands.remove_resource::<Score>(); }",
        "fn f() { commands.insert_resource(Score(1)); }",
        "fn f() { app.insert_resource(Score { points }); }",
        "fn f() { let score = Score::new().doubled(); world.insert_resource(score); }",
        "fn f() { world.insert_resource(best()); } fn best() -> Score {}",
    ] {
        let two_writers = [writer("game", "fn f(_: ResMut<Score>) {}"), writer("hud", code)];
        assert_eq!(writers(&two_writers)["Score"].len(), 2, "{code}");
    }
    for text in ["/// As in Black Hole.", "const A: V = V::FREECELL;", "fn is_forty_thieves() {}"] {
        assert_eq!(games_named(&source("kit", text)).len(), 1, "{text}");
    }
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
