//! Which source files may use which.

use std::collections::{BTreeMap, BTreeSet};

use syn::{Item, UseTree, Visibility, visit::Visit};

use super::*;

/// The names on the way from the crate's root to a module or an item.
type Route = Vec<String>;

/// One source file, without its tests.
#[derive(Default)]
struct Module {
    /// What each name that a `use` brings in stands for.
    imports: BTreeMap<String, Route>,
    /// Every path that it writes, except in a re-export.
    paths: Vec<Route>,
}

fn is_for_tests(attributes: &[syn::Attribute]) -> bool {
    let says_test =
        |list: &syn::MetaList| list.path.is_ident("cfg") && list.tokens.to_string() == "test";
    attributes
        .iter()
        .any(|attribute| attribute.meta.require_list().is_ok_and(says_test))
}

impl Module {
    fn note_use(&mut self, tree: &UseTree, mut route: Route, is_re_export: bool) {
        let (name, own_name) = match tree {
            UseTree::Path(path) => {
                route.push(path.ident.to_string());
                return self.note_use(&path.tree, route, is_re_export);
            }
            UseTree::Group(group) => {
                for tree in &group.items {
                    self.note_use(tree, route.clone(), is_re_export);
                }
                return;
            }
            UseTree::Glob(_) => return self.paths.push(route),
            UseTree::Name(name) => (name.ident.to_string(), None),
            UseTree::Rename(rename) => (rename.ident.to_string(), Some(rename.rename.to_string())),
        };
        route.extend((name != "self").then_some(name));
        self.imports.insert(
            own_name.unwrap_or(route.last().unwrap().clone()),
            route.clone(),
        );
        self.paths.extend((!is_re_export).then_some(route));
    }
}

impl Visit<'_> for Module {
    fn visit_item(&mut self, item: &Item) {
        match item {
            Item::Mod(module) if is_for_tests(&module.attrs) => {}
            // To a module inside a file, `super` is that file.
            Item::Mod(module) => {
                let mut inner = Module::default();
                inner.visit_item_mod(module);
                self.paths.extend(
                    inner
                        .paths
                        .into_iter()
                        .map(|path| path[usize::from(path[0] == "super")..].to_vec()),
                );
            }
            Item::Use(import) => self.note_use(
                &import.tree,
                Vec::new(),
                !matches!(import.vis, Visibility::Inherited),
            ),
            _ => syn::visit::visit_item(self, item),
        }
    }

    fn visit_visibility(&mut self, _: &Visibility) {}

    fn visit_path(&mut self, path: &syn::Path) {
        if path.segments.len() > 1 {
            self.paths.push(
                path.segments
                    .iter()
                    .map(|segment| segment.ident.to_string())
                    .collect(),
            );
        }
        syn::visit::visit_path(self, path);
    }
}

struct Sources(BTreeMap<Route, Module>);

impl Sources {
    fn read() -> Self {
        let mut sources = Self(BTreeMap::new());
        sources.read_folder(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"), &[]);
        sources
    }

    fn read_folder(&mut self, folder: &Path, route: &[String]) {
        for path in fs::read_dir(folder)
            .unwrap()
            .map(|entry| entry.unwrap().path())
        {
            let name = path.file_stem().unwrap().to_str().unwrap();
            let own = match name {
                "tests" | "testing" | "main" => continue,
                _ if name.ends_with("_tests") => continue,
                "lib" | "mod" => route.to_vec(),
                _ => [route, &[name.to_owned()]].concat(),
            };
            if path.is_dir() {
                self.read_folder(&path, &own);
            } else if path.extension().is_some_and(|extension| extension == "rs") {
                let mut module = Module::default();
                module.visit_file(&syn::parse_file(&fs::read_to_string(&path).unwrap()).unwrap());
                self.0.insert(own, module);
            }
        }
    }

    /// The file that defines what `path` means in the module `from`.
    fn resolve(&self, from: &[String], path: &[String]) -> Route {
        let Some((name, rest)) = path.split_first() else {
            return from.to_vec();
        };
        let child = [from, std::slice::from_ref(name)].concat();
        match (name.as_str(), self.0[from].imports.get(name)) {
            ("crate", _) => self.resolve(&[], rest),
            ("super", _) => self.resolve(&from[..from.len() - 1], rest),
            _ if self.0.contains_key(&child) => self.resolve(&child, rest),
            (_, Some(import)) if import[0] != *name => self.resolve(from, &[import, rest].concat()),
            _ => from.to_vec(),
        }
    }

    /// For each file, the others that it uses.
    fn uses(&self) -> BTreeMap<String, BTreeSet<String>> {
        let used_by = |route: &Route, module: &Module| {
            let files = module.paths.iter().map(|path| self.resolve(route, path));
            files
                .filter(|file| file != route && !file.is_empty())
                .map(|file| file.join("/"))
                .collect()
        };
        self.0
            .iter()
            .map(|(route, module)| (route.join("/"), used_by(route, module)))
            .collect()
    }
}

/// The ten folders of `src`. Each may use only those before it.
const FOLDERS: [&str; 11] = [
    "support",
    "maze",
    "algorithms",
    "timeline",
    "picture",
    "format",
    "marking",
    "content",
    "checker",
    "game",
    "cli",
];

/// The layers of the game. Each may use only those before it.
const GAME_LAYERS: [&str; 7] = [
    "model", "platform", "board", "widgets", "modes", "ui", "record",
];

/// One module's use of another in the same folder, and a pair of files that shows it.
type Links = BTreeMap<(String, String), String>;

/// The uses between neighbours, at every depth. A folder uses whatever a file inside it uses.
fn links() -> Links {
    let uses = Sources::read().uses();
    assert!(
        uses["algorithms/solve/stack"].contains("algorithms/solve/stack_queue_search"),
        "imports are not being followed"
    );
    let mut links = Links::new();
    for (file, others) in &uses {
        for other in others {
            let from: Vec<&str> = file.split('/').collect();
            let to: Vec<&str> = other.split('/').collect();
            let shared = from.iter().zip(&to).take_while(|(a, b)| a == b).count();
            let neighbour = |route: &[&str]| route[..route.len().min(shared + 1)].join("/");
            links.insert(
                (neighbour(&from), neighbour(&to)),
                format!("{file} uses {other}"),
            );
        }
    }
    links
}

#[test]
fn no_files_or_folders_use_each_other_in_a_circle() {
    let mut links = links();
    // A link that no other leads to, or that leads to no other, is in no circle.
    loop {
        let before = links.clone();
        links.retain(|(from, to), _| {
            before.keys().any(|(_, other)| other == from)
                && before.keys().any(|(other, _)| other == to)
        });
        if links.len() == before.len() {
            break;
        }
    }
    assert!(links.is_empty(), "{:#?}", links.values());
}

/// Asserts that each of `layers`, which lie in `folder`, uses only those before it.
fn assert_layered(folder: &str, layers: &[&str]) {
    let rank = |module: &str| {
        layers
            .iter()
            .position(|it| format!("{folder}{it}") == module)
    };
    let mut wrong = links();
    wrong.retain(|(from, to), _| rank(from).is_some() && rank(from) < rank(to));
    assert!(wrong.is_empty(), "{:#?}", wrong.values());
}

#[test]
fn src_holds_ten_folders_and_each_uses_only_those_before_it() {
    let src = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let entries = fs::read_dir(src).unwrap().map(|entry| entry.unwrap());
    let folders: BTreeSet<String> = entries
        .filter(|entry| entry.path().is_dir())
        .map(|entry| entry.file_name().into_string().unwrap())
        .collect();
    assert_eq!(folders, FOLDERS.map(str::to_owned).into());
    assert_layered("", &FOLDERS);
}

#[test]
fn each_layer_of_the_game_uses_only_those_before_it() {
    assert_layered("game/", &GAME_LAYERS);
    let board_uses = |layer: &str| ("game/board".to_owned(), format!("game/{layer}"));
    assert!(!links().contains_key(&board_uses("platform")));
}
