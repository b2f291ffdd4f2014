//! The project's source, parsed, for the tests of its own rules.

use std::{fs, path::Path};

use syn::visit::{self, Visit};

/// One Rust file.
pub struct Source {
    /// Its module's path from the crate's root, such as `["plugins", "game"]`.
    pub module: Vec<String>,
    pub syntax: syn::File,
    pub text: String,
}

/// Every file of the crate in the folder `name`.
pub fn sources(name: &str) -> Vec<Source> {
    read(&Path::new("..").join(name).join("src"), &[])
}

fn read(folder: &Path, module: &[String]) -> Vec<Source> {
    let read_entry = |entry: fs::DirEntry| {
        let name = entry.path().file_stem().unwrap().to_str().unwrap().to_owned();
        let is_root = name == "mod" || name == "lib" || name == "main";
        let module: Vec<String> =
            module.iter().cloned().chain((!is_root).then_some(name)).collect();
        if entry.path().is_dir() {
            return read(&entry.path(), &module);
        }
        vec![Source::parse(module, &fs::read_to_string(entry.path()).unwrap())]
    };
    let entries = fs::read_dir(folder).unwrap().map(Result::unwrap);
    let is_code = |entry: &fs::DirEntry| entry.path().extension().is_none_or(|it| it == "rs");
    entries.filter(is_code).flat_map(read_entry).collect()
}

impl Source {
    pub fn parse(module: Vec<String>, text: &str) -> Self {
        Self { module, syntax: syn::parse_file(text).unwrap(), text: text.into() }
    }

    /// Each path into this crate that it imports or writes out, from the crate's root.
    pub fn paths(&self) -> Vec<Vec<String>> {
        let mut finder = self.finder();
        finder.visit_file(&self.syntax);
        finder.found
    }

    /// The paths that it imports at its top level, with or without those that only its children see.
    pub fn imports(&self, with_private: bool) -> Vec<Vec<String>> {
        let mut finder = self.finder();
        let imports = self.syntax.items.iter().filter(|item| matches!(item, syn::Item::Use(it) if with_private || !matches!(it.vis, syn::Visibility::Inherited)));
        imports.for_each(|item| finder.visit_item(item));
        finder.found
    }

    /// Whether it has an item called `name` at its top level.
    pub fn defines(&self, name: &str) -> bool {
        use syn::Item::*;
        self.syntax.items.iter().any(|item| match item {
            Const(it) => it.ident == name,
            Enum(it) => it.ident == name,
            Fn(it) => it.sig.ident == name,
            Macro(it) => it.mac.tokens.to_string().split(' ').any(|word| word == name),
            Static(it) => it.ident == name,
            Struct(it) => it.ident == name,
            Trait(it) => it.ident == name,
            Type(it) => it.ident == name,
            _ => false,
        })
    }

    fn finder(&self) -> Paths {
        let children = self.syntax.items.iter().filter_map(|item| match item {
            syn::Item::Mod(child) => Some(child.ident.to_string()),
            _ => None,
        });
        Paths { module: self.module.clone(), children: children.collect(), found: Vec::new() }
    }
}

struct Paths {
    module: Vec<String>,
    /// The modules that the file declares.
    children: Vec<String>,
    found: Vec<Vec<String>>,
}

impl Paths {
    fn note(&mut self, written: &[String]) {
        let ups = written.iter().take_while(|part| *part == "super").count();
        match written[0].as_str() {
            "crate" => self.found.push(written[1..].to_vec()),
            "super" => {
                self.found.push([&self.module[..self.module.len() - ups], &written[ups..]].concat())
            }
            "self" if written.len() > 1 => self.found.push([&self.module, &written[1..]].concat()),
            _ if written.len() > 1 && self.children.contains(&written[0]) => {
                self.found.push([&self.module, written].concat())
            }
            _ => {}
        }
    }

    fn note_tree(&mut self, before: &[String], tree: &syn::UseTree) {
        let with = |last: String| [before, &[last]].concat();
        match tree {
            syn::UseTree::Path(path) => self.note_tree(&with(path.ident.to_string()), &path.tree),
            syn::UseTree::Name(name) => self.note(&with(name.ident.to_string())),
            syn::UseTree::Rename(rename) => self.note(&with(rename.ident.to_string())),
            syn::UseTree::Glob(_) => self.note(&with("*".into())),
            syn::UseTree::Group(group) => {
                group.items.iter().for_each(|tree| self.note_tree(before, tree))
            }
        }
    }
}

impl Visit<'_> for Paths {
    fn visit_item_use(&mut self, item: &syn::ItemUse) {
        self.note_tree(&[], &item.tree);
    }

    fn visit_item_mod(&mut self, item: &syn::ItemMod) {
        self.module.push(item.ident.to_string());
        visit::visit_item_mod(self, item);
        self.module.pop();
    }

    fn visit_visibility(&mut self, _: &syn::Visibility) {}

    fn visit_path(&mut self, path: &syn::Path) {
        self.note(&path.segments.iter().map(|part| part.ident.to_string()).collect::<Vec<_>>());
        visit::visit_path(self, path);
    }

    fn visit_macro(&mut self, call: &syn::Macro) {
        arguments_of(call).iter().for_each(|argument| self.visit_expr(argument));
    }
}

/// The expressions given to a macro such as `vec!` or `format!`, which `syn` leaves unparsed.
pub fn arguments_of(call: &syn::Macro) -> Vec<syn::Expr> {
    let list = syn::punctuated::Punctuated::<syn::Expr, syn::Token![,]>::parse_terminated;
    call.parse_body_with(list).map(Vec::from_iter).unwrap_or_default()
}
