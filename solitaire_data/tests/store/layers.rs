//! The crate's modules use each other in one direction.

use std::{
    fs,
    path::{Path, PathBuf},
};

/// Each may use only those before it.
const LAYERS: [&str; 7] = ["settings", "threads", "records", "disk", "totals", "store", "sync"];

fn sources(path: PathBuf) -> Vec<PathBuf> {
    match fs::read_dir(&path) {
        Ok(entries) => entries.flat_map(|entry| sources(entry.unwrap().path())).collect(),
        Err(_) => vec![path],
    }
}

/// The first name of every path that starts at the crate's root, also within `crate::{…}`.
fn names_from_root(code: &str) -> Vec<&str> {
    let mut paths = Vec::new();
    for rest in code.split("crate::").skip(1) {
        let Some(group) = rest.strip_prefix('{') else {
            paths.push(rest);
            continue;
        };
        paths.push(group);
        let mut depth = 0;
        for (at, mark) in group.char_indices() {
            match mark {
                '}' if depth == 0 => break,
                '}' => depth -= 1,
                '{' => depth += 1,
                ',' if depth == 0 => paths.push(&group[at + 1..]),
                _ => {}
            }
        }
    }
    let is_outside_name = |c: char| !c.is_alphanumeric() && c != '_';
    let names =
        paths.into_iter().filter_map(|path| path.trim_start().split(is_outside_name).next());
    names.filter(|name| !name.is_empty()).collect()
}

#[test]
fn no_module_uses_a_later_one_or_a_name_from_the_crate_root() {
    let src = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    for file in sources(src.clone()).into_iter().filter(|file| *file != src.join("lib.rs")) {
        let module = file.strip_prefix(&src).unwrap().with_extension("");
        let layer = LAYERS.iter().position(|layer| module.starts_with(layer)).unwrap();
        let text = fs::read_to_string(&file).unwrap();
        let code: String =
            text.lines().filter(|line| !line.trim_start().starts_with("//")).collect();
        for name in names_from_root(&code) {
            assert!(LAYERS[..=layer].contains(&name), "{} uses crate::{name}", module.display());
        }
    }
}

#[test]
fn the_check_sees_every_name_in_a_group() {
    let code = "use crate::{Store, disk::{a, b}, sync::c,}; crate::totals::d(e, f)";
    assert_eq!(names_from_root(code), ["Store", "disk", "sync", "totals"]);
}
