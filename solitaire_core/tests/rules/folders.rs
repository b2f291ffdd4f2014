//! Each folder of the source uses only those before it in the table of `lib.rs`.

use std::{fs, path::Path};

/// The folders, in the order of that table.
fn order() -> Vec<&'static str> {
    let rows = include_str!("../../src/lib.rs").lines().filter(|line| line.starts_with("//! |"));
    rows.filter_map(|row| row.split('`').nth(1)).collect()
}

/// The first name of each path in `source` that starts at the crate's root, which is `depth`
/// modules above it. Comments and unit tests are left out.
fn names_at_root(source: &str, depth: usize) -> Vec<String> {
    let lines = source.lines().take_while(|&line| line != "#[cfg(test)]");
    let code: String = lines.filter(|line| !line.trim_start().starts_with("//")).collect();
    let code = code.replace(&"super::".repeat(depth), "crate::");
    let name = |path: &str| {
        path.trim()
            .chars()
            .take_while(|&it| it.is_alphanumeric() || it == '_' || it == '*')
            .collect()
    };
    let mut names: Vec<String> = Vec::new();
    for path in code.split("crate::").skip(1) {
        names.push(name(path));
        let mut braces = 0;
        for (at, character) in path.char_indices() {
            braces += i32::from(character == '{') - i32::from(character == '}');
            match (braces, character) {
                (..=0, _) => break,
                (1, '{' | ',') => names.push(name(&path[at + 1..])),
                _ => {}
            }
        }
    }
    names.retain(|name| !name.is_empty());
    names
}

/// Checks the files under `folder`, and counts their paths.
fn check(folder: &Path, depth: usize, allowed: &[&str]) -> usize {
    let count_paths = |path: &Path| {
        if path.is_dir() {
            return check(path, depth + 1, allowed);
        }
        let depth = depth + usize::from(!path.ends_with("mod.rs"));
        let names = names_at_root(&fs::read_to_string(path).unwrap(), depth);
        for name in &names {
            assert!(
                allowed.contains(&name.as_str()),
                "{path:?} uses crate::{name}, not one of {allowed:?}"
            );
        }
        names.len()
    };
    fs::read_dir(folder).unwrap().map(|entry| count_paths(&entry.unwrap().path())).sum()
}

#[test]
fn each_folder_uses_only_those_before_it() {
    let (source, order) = (Path::new(env!("CARGO_MANIFEST_DIR")).join("src"), order());
    for entry in fs::read_dir(&source).unwrap() {
        let name = entry.unwrap().file_name().into_string().unwrap();
        assert!(
            name == "lib.rs" || name == "bin" || order.contains(&name.as_str()),
            "{name} is not in the table"
        );
    }
    let paths = (0..order.len()).map(|at| check(&source.join(order[at]), 1, &order[..=at]));
    assert!(paths.sum::<usize>() > 100);
}

#[test]
fn a_path_is_seen_however_it_is_written() {
    let source = "use crate::{\n a::{x, y},\n B,\n};\n// crate::no\nfn f() { super::super::c::g(); super::h() }";
    assert_eq!(names_at_root(source, 2), ["a", "B", "c"]);
}
