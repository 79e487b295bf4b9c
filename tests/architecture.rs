//! The shape of the source, as `docs/internals/architecture.md` describes it: the layers hold, no two files import each
//! other, and the program knows nothing of its window.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

/// A module's path from the crate's root, or an item's.
type Name = Vec<String>;

/// Each file under `src` by its module's name, as words and punctuation without comments and strings.
struct Sources(BTreeMap<Name, Vec<String>>);

impl Sources {
    fn of<'a>(files: impl IntoIterator<Item = (&'a str, &'a str)>) -> Self {
        let module = |path: &str| -> Name {
            let parts = path.trim_end_matches(".rs").split('/');
            parts.filter(|&part| part != "mod" && part != "lib").map(str::to_owned).collect()
        };
        Self(files.into_iter().map(|(path, text)| (module(path), tokens(text))).collect())
    }

    fn of_this_crate() -> Self {
        let mut files = Vec::new();
        read_folder(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"), "", &mut files);
        Self::of(files.iter().map(|(path, text)| (path.as_str(), text.as_str())))
    }

    /// Every path that a file names, outside its tests, if it leads into the crate.
    fn paths_in(&self, module: &Name) -> Vec<Name> {
        let tokens = &self.0[module];
        let end = tokens.windows(3).position(|three| three == ["mod", "tests", "{"]).unwrap_or(tokens.len());
        let (mut rest, mut paths) = (&tokens[..end], Vec::new());
        while !rest.is_empty() {
            if rest.get(1).is_some_and(|next| next == "::") {
                rest = read_tree(rest, Vec::new(), &mut paths);
            } else {
                rest = &rest[1..];
            }
        }
        let absolute = |path: Name| {
            let is_child = self.0.contains_key(&[&module[..], &path[..1]].concat());
            let mut name = module.clone();
            for part in &path {
                match part.as_str() {
                    "crate" => name.clear(),
                    "super" => drop(name.pop()),
                    "self" => {}
                    _ => name.push(part.clone()),
                }
            }
            (is_child || ["crate", "super", "self"].contains(&path[0].as_str())).then_some(name)
        };
        paths.into_iter().filter_map(absolute).collect()
    }

    /// The file that defines `item`, behind any re-exports. A module that is only named is its own file.
    fn home_of(&self, item: &[String]) -> Name {
        let length = (0..=item.len()).rev().find(|&length| self.0.contains_key(&item[..length])).unwrap_or(0);
        let module = item[..length].to_vec();
        let Some(name) = item.get(length) else { return module };
        let keywords = ["struct", "enum", "trait", "type", "fn", "const", "static"];
        if self.0[&module].windows(2).any(|two| keywords.contains(&two[0].as_str()) && two[1] == *name) {
            return module;
        }
        let source = self.paths_in(&module).into_iter().find(|path| path.last() == Some(name) && path != item);
        source.map_or(module, |source| self.home_of(&source))
    }

    /// The pairs of files that import each other.
    fn circles(&self) -> Vec<String> {
        let imports_of = |module: &Name| self.paths_in(module).iter().map(|path| self.home_of(path)).collect();
        let imports: BTreeMap<&Name, BTreeSet<Name>> =
            self.0.keys().map(|module| (module, imports_of(module))).collect();
        let pairs = imports.iter().flat_map(|(&a, imported)| imported.iter().map(move |b| (a, b)));
        let mutual = pairs.filter(|&(a, b)| a < b && imports[b].contains(a));
        mutual.map(|(a, b)| format!("{} and {}", a.join("::"), b.join("::"))).collect()
    }

    /// How the source departs from the table of layers on a `page`.
    fn breaches_of(&self, page: &str) -> BTreeSet<String> {
        let section = page.split("\n## ").find(|section| section.starts_with("Layers")).unwrap();
        let rows = section.lines().filter_map(|line| line.strip_prefix("| `")?.split('|').next());
        let depths: BTreeMap<&str, usize> =
            rows.zip(0..).flat_map(|(row, depth)| row.split('`').step_by(2).map(move |top| (top, depth))).collect();
        let is_gone = |top: &&&str| !self.0.contains_key(&vec![top.to_string()]);
        let mut breaches =
            BTreeSet::from_iter(depths.keys().filter(is_gone).map(|top| format!("{top} does not exist")));
        for module in self.0.keys().filter(|module| module.first().is_some_and(|top| top != "bin")) {
            let Some(depth) = depths.get(&*module[0]) else {
                breaches.insert(format!("{} has no layer", module[0]));
                continue;
            };
            let imported = self.paths_in(module).into_iter().filter_map(|path| path.into_iter().next());
            let above = imported.filter(|top| depths.get(&**top).is_some_and(|other| other < depth));
            breaches.extend(above.map(|top| format!("{} imports {top}", module.join("::"))));
        }
        breaches
    }
}

fn read_folder(folder: &Path, prefix: &str, files: &mut Vec<(String, String)>) {
    for entry in fs::read_dir(folder).unwrap().map(Result::unwrap) {
        let name = format!("{prefix}{}", entry.file_name().to_string_lossy());
        if entry.path().is_dir() {
            read_folder(&entry.path(), &format!("{name}/"), files);
        } else if name.ends_with(".rs") {
            files.push((name, fs::read_to_string(entry.path()).unwrap()));
        }
    }
}

fn tokens(text: &str) -> Vec<String> {
    let mut tokens = Vec::new();
    // A visibility such as `pub(in crate::cli)` imports nothing.
    let text = text.replace("(in crate::", "(in ").replace("(in super::", "(in ");
    for line in text.lines().map(|line| line.replace("'\"'", "").replace("\\\\", "").replace("\\\"", "")) {
        let outside_strings: String = line.split('"').step_by(2).collect();
        let mut rest = outside_strings.split("//").next().unwrap_or_default().trim_start();
        while let Some(first) = rest.chars().next() {
            let word = rest.find(|c: char| !c.is_alphanumeric() && c != '_').unwrap_or(rest.len());
            let length = if rest.starts_with("::") { 2 } else { word.max(first.len_utf8()) };
            tokens.push(rest[..length].to_owned());
            rest = rest[length..].trim_start();
        }
    }
    tokens
}

/// Adds the paths of a tree such as `a::{b, c::d}` to `paths`, and gives back what follows it.
fn read_tree<'a>(tokens: &'a [String], mut path: Name, paths: &mut Vec<Name>) -> &'a [String] {
    match tokens {
        [open, inside @ ..] if open == "{" => {
            let mut rest = inside;
            while let Some(next) = rest.first().filter(|next| *next != "}") {
                rest = match next.as_str() {
                    "," => &rest[1..],
                    "as" => &rest[2..],
                    _ => read_tree(rest, path.clone(), paths),
                };
            }
            rest.get(1..).unwrap_or_default()
        }
        [part, rest @ ..] => {
            path.push(part.clone());
            match rest {
                [colons, rest @ ..] if colons == "::" => read_tree(rest, path, paths),
                _ => {
                    paths.push(path);
                    rest
                }
            }
        }
        [] => tokens,
    }
}

#[test]
fn a_module_imports_only_from_its_own_layer_and_those_below() {
    let page = include_str!("../docs/internals/architecture.md");
    assert_eq!(Sources::of_this_crate().breaches_of(page), BTreeSet::new());
}

#[test]
fn an_import_from_above_is_seen_however_it_is_written_and_so_is_a_stale_table() {
    let page = "# Page\n## Layers\n| Module | Job |\n| `top` | `x` |\n| `left`, `right` | |\n| `low`, `gone` | |\n## Next\n| `y` |";
    let sources = Sources::of([
        ("lib.rs", "mod top; mod left; mod right; mod low; mod new;"),
        ("top.rs", "use crate::{left, low::Thing};"),
        ("left.rs", "use crate::right::Other; // crate::top"),
        ("right.rs", "use crate::{low::Thing, top::{self, High}};"),
        ("low/mod.rs", "mod deep; fn f() { super::left::g() }"),
        ("low/deep.rs", "use super::super::top::*; mod tests { use crate::right; }"),
        ("new.rs", ""),
    ]);
    let breaches =
        ["gone does not exist", "low imports left", "low::deep imports top", "new has no layer", "right imports top"];
    assert_eq!(Vec::from_iter(sources.breaches_of(page)), breaches);
}

#[test]
fn only_the_vector_back_ends_may_be_unsafe() {
    let mut files = Sources::of_this_crate().0;
    files.retain(|_, tokens| tokens.iter().any(|token| token == "unsafe_code"));
    assert!(
        !files.is_empty() && files.keys().all(|module| module.join("::").starts_with("solver::fast")),
        "{:?}",
        files.keys()
    );
}

#[test]
fn no_two_files_import_each_other() {
    assert_eq!(Sources::of_this_crate().circles(), [""; 0]);
}

#[test]
fn circles_are_seen_through_parents_and_re_exports() {
    let sources = Sources::of([
        ("lib.rs", "mod a; mod b;"),
        ("a/mod.rs", "mod child; pub struct Shared; fn f() { child::g() }"),
        ("a/child.rs", "use super::Shared; pub fn g() {}"),
        ("b/mod.rs", "mod one; mod two; mod three; pub use {one::One, two::Two}; pub use three::Three;"),
        ("b/one.rs", "use super::{Two, three::{self, Three as T}}; pub struct One;"),
        ("b/two.rs", "pub struct Two(crate::b::One);"),
        ("b/three.rs", "// super::One\npub(in crate::b) struct Three;\nmod tests { use crate::b::One; }"),
    ]);
    assert_eq!(sources.circles(), ["a and a::child", "b::one and b::two"]);
}

#[test]
fn only_storage_changes_files_so_that_its_rule_for_overwriting_cannot_be_forgotten() {
    let changes = ["write", "copy", "rename", "remove_file", "hard_link", "create", "create_new", "options"];
    for (module, tokens) in Sources::of_this_crate().0 {
        let end = tokens.windows(3).position(|three| three == ["mod", "tests", "{"]).unwrap_or(tokens.len());
        let is_change = |three: &&[String]| {
            three[0] == "OpenOptions" || (["fs", "File"].contains(&&*three[0]) && changes.contains(&&*three[2]))
        };
        if !module.iter().any(|part| part == "storage" || part == "tests") {
            assert_eq!(tokens[..end].windows(3).find(is_change), None, "{module:?}");
        }
    }
}

#[test]
fn the_program_names_no_part_of_its_window() {
    let sources = Sources::of_this_crate();
    for layer in ["app", "document"] {
        let files: Vec<_> =
            sources.0.iter().filter(|(module, _)| module.first().is_some_and(|top| top == layer)).collect();
        assert!(!files.is_empty(), "src/{layer} is gone");
        for (module, tokens) in files {
            let toolkit = tokens.iter().find(|token| ["egui", "eframe", "rfd"].contains(&token.as_str()));
            assert_eq!(toolkit, None, "{module:?}");
            assert!(!sources.paths_in(module).iter().any(|path| path.starts_with(&["gui".to_owned()])), "{module:?}");
        }
    }
}
