//! No two files of any crate import each other.

use std::collections::{BTreeMap, BTreeSet};

use crate::source::{Source, sources};

type Path = Vec<String>;

/// The files of one crate, by their modules.
struct Files(BTreeMap<Path, Source>);

impl Files {
    fn new(sources: impl IntoIterator<Item = Source>) -> Self {
        Self(sources.into_iter().map(|source| (source.module.clone(), source)).collect())
    }

    /// The file that defines what `path` names, however often that is imported on the way.
    fn defining(&self, path: &[String], sees_private: bool) -> Option<&Path> {
        let (module, file) =
            (0..=path.len()).rev().find_map(|end| self.0.get_key_value(&path[..end]))?;
        let Some(name) = path.get(module.len()).filter(|&name| name != "*" && name != "self")
        else {
            return Some(module);
        };
        let imports = file.imports(sees_private);
        let by_name = imports.iter().find(|import| import.last() == Some(name));
        let globs = imports.iter().filter_map(|import| import.strip_suffix(&["*".into()]));
        let mut globs =
            globs.filter(|glob| glob.len() > module.len() && self.0.contains_key(*glob));
        match by_name {
            _ if file.defines(name) => Some(module),
            Some(import) if !path.starts_with(import) => self.defining(import, true),
            _ => globs.find_map(|glob| self.defining(&[glob, &[name.clone()]].concat(), false)),
        }
    }

    /// Each two files that import each other, apart from a file and its tests.
    fn cycles(&self) -> Vec<String> {
        let mut imports = BTreeSet::new();
        for (module, file) in self.0.iter().filter(|(module, _)| !module.contains(&"tests".into()))
        {
            imports.extend(
                file.paths().iter().filter_map(|path| Some((module, self.defining(path, true)?))),
            );
        }
        let cycles = imports.iter().filter(|&&(a, b)| a < b && imports.contains(&(b, a)));
        cycles.map(|(a, b)| format!("{} and {}", a.join("::"), b.join("::"))).collect()
    }
}

#[test]
fn no_two_files_import_each_other() {
    let mut found = Vec::new();
    for name in ["core", "sync", "data", "engine", "server", "app"] {
        let (mut binary, library): (Vec<_>, _) = sources(&format!("solitaire_{name}"))
            .into_iter()
            .partition(|it| it.module.starts_with(&["bin".into()]));
        // A binary's folder is the root of a crate of its own.
        binary.iter_mut().for_each(|source| _ = source.module.drain(..2));
        let cycles = [binary, library].map(|files| Files::new(files).cycles()).concat();
        found.extend(cycles.iter().map(|cycle| format!("{name}: {cycle}")));
    }
    assert!(found.is_empty(), "{found:#?}");
}

#[test]
fn a_cycle_is_seen_however_it_is_written() {
    let cycles = |folder: &str, a: &str| {
        let files = [("f", folder), ("f::a", a), ("f::b", "use super::a::A; pub struct B;")];
        let parse = |(module, text): (&str, _)| {
            Source::parse(module.split("::").map(Into::into).collect(), text)
        };
        Files::new(files.map(parse)).cycles()
    };
    for (folder, a, cycle) in [
        ("", "pub struct A(crate::f::b::B);", "f::a and f::b"),
        ("pub use self::b::B;", "use super::B; pub struct A;", "f::a and f::b"),
        ("mod b; pub use b::*;", "use crate::f::B; pub struct A;", "f::a and f::b"),
        ("mod a; struct F; fn f() { a::g(); }", "use super::F; pub fn g() {}", "f and f::a"),
    ] {
        assert_eq!(cycles(folder, a), [cycle]);
    }
    assert_eq!(cycles("pub use self::{a::A, b::B};", "pub struct A;"), [""; 0]);
}
