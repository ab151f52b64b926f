use std::collections::{BTreeMap, BTreeSet};

use crate::sources;

/// From the top down, as docs/architecture.md lists them.
const LAYERS: [&str; 18] = [
    "app",
    "cli",
    "state",
    "playback",
    "jobs",
    "files",
    "draw",
    "api",
    "messages",
    "solve::puzzles",
    "solve::repair",
    "solve::questions",
    "solve::engines",
    "solve::proofs",
    "solve::limits",
    "solve::machine",
    "tour",
    "board",
];

type Imports = BTreeMap<String, BTreeSet<String>>;

/// The words of a module's code outside comments and strings, and its braces, commas and semicolons.
/// A path is one word, and a field or a method begins with its dot.
fn words(code: &str) -> Vec<String> {
    let lines = code.lines().filter(|line| !line.trim().starts_with("//"));
    let code = lines
        .flat_map(|line| line.split('"').step_by(2))
        .collect::<Vec<_>>()
        .join(" ")
        .replace("..", " ");
    let spaced = code.chars().map(|c| match c {
        '{' | '}' | ',' | ';' => format!(" {c} "),
        '.' => " .".into(),
        _ if c.is_alphanumeric() || "_:*".contains(c) => c.into(),
        _ => " ".into(),
    });
    spaced.collect::<String>().split_whitespace().map(String::from).collect()
}

/// The paths that each `use` names, and the words that are no part of one or of a `mod` line.
fn uses_and_rest(code: &str) -> (Vec<String>, Vec<String>) {
    let (mut uses, mut rest, mut words) = (Vec::new(), Vec::new(), words(code).into_iter());
    while let Some(word) = words.next() {
        match word.as_str() {
            "mod" => _ = words.next(),
            "use" => {
                uses.extend(words.next());
                let Some(prefix) = uses.pop_if(|last| last.ends_with("::")) else { continue };
                let names = words
                    .by_ref()
                    .skip(1)
                    .take_while(|word| word != "}")
                    .filter(|word| word != ",");
                uses.extend(names.map(|name| format!("{prefix}{name}").replace("::self", "")));
            }
            _ => rest.push(word),
        }
    }
    (uses, rest)
}

struct Tree(BTreeMap<String, (Vec<String>, Vec<String>)>);

impl Tree {
    /// The module that defines what a path names, through any re-exports.
    fn home(&self, from: &str, path: &str) -> Option<String> {
        let (name, rest) = path.split_once("::").or((!path.is_empty()).then_some((path, "")))?;
        let (uses, _) = &self.0[from];
        let child = format!("{from}::{name}");
        let child = child.trim_start_matches("::");
        let next = match name {
            "crate" => "",
            "super" => from.rsplit_once("::").map_or("", |(parent, _)| parent),
            _ if self.0.contains_key(child) => child,
            _ => {
                let imported = uses.iter().find(|import| import.ends_with(&format!("::{name}")));
                return self.home(from, format!("{}::{rest}", imported?).trim_end_matches("::"));
            }
        };
        let globs = self.0[next].0.iter().filter(|path| path.ends_with("::*") && !rest.is_empty());
        let mut paths =
            [rest.to_owned()].into_iter().chain(globs.map(|all| all.replace('*', rest)));
        paths.find_map(|path| self.home(next, &path)).or(Some(next.into()))
    }
}

/// For each module, those whose items its code uses. Passing an item on is no use of it.
fn imports() -> Imports {
    let parsed = sources().into_iter().map(|(module, code)| (module, uses_and_rest(&code)));
    let mut tree = Tree(parsed.collect());
    tree.0.insert(String::new(), Default::default());
    let imports = tree.0.iter().map(|(module, (_, words))| {
        let homes = words.iter().filter_map(|word| {
            let path = word.trim_matches([':', '*']);
            // A bare lower-case word is a variable, unless it is imported.
            let is_imported =
                tree.0[module].0.iter().any(|import| import.ends_with(&format!("::{path}")));
            (path.contains("::") || is_imported).then(|| tree.home(module, path))?
        });
        (module.clone(), homes.filter(|home| home != module && !home.is_empty()).collect())
    });
    imports.collect()
}

/// The files and folders that are in a circle, each with those beside it that it imports. A
/// folder's own `mod.rs` is one of its files.
fn circles(imports: &Imports) -> Imports {
    let mut beside = Imports::new();
    for (module, other) in
        imports.iter().flat_map(|(module, all)| all.iter().map(move |import| (module, import)))
    {
        let [ours, theirs] =
            [module, other].map(|path| path.split("::").chain(["mod"]).collect::<Vec<_>>());
        let shared = ours.iter().zip(&theirs).take_while(|(a, b)| a == b).count();
        beside.entry(ours[..=shared].join("/")).or_default().insert(theirs[..=shared].join("/"));
    }
    let is_on_no_circle = |beside: &Imports, member: &String| {
        beside[member].iter().all(|other| !beside.contains_key(other))
            || beside.values().all(|all| !all.contains(member))
    };
    while let Some(loose) = beside.keys().find(|member| is_on_no_circle(&beside, member)).cloned() {
        beside.remove(&loose);
    }
    let left: BTreeSet<_> = beside.keys().cloned().collect();
    beside.into_iter().map(|(module, imported)| (module, &imported & &left)).collect()
}

#[test]
fn imports_point_down() {
    let layer = |module: &str| {
        LAYERS.iter().position(|layer| format!("{module}::").starts_with(&format!("{layer}::")))
    };
    for (module, imported) in imports() {
        for other in imported {
            assert!(
                layer(&other).is_some() && layer(&module) <= layer(&other),
                "{module} imports {other}"
            );
        }
    }
}

#[test]
fn no_folder_has_a_circle_of_imports() {
    let mut imports = imports();
    assert_eq!(circles(&imports), Imports::new(), "{:#?}", circles(&imports));

    // Through a re-export, and from deep in one folder to deep in another.
    assert!(imports["solve::questions::count"].contains("solve::engines::table"));
    imports
        .get_mut("solve::engines::sweep::plan")
        .unwrap()
        .insert("solve::engines::estimate::amount".into());
    assert_eq!(
        circles(&imports).into_keys().collect::<Vec<_>>(),
        ["solve/engines/estimate", "solve/engines/sweep"]
    );
}

#[test]
fn only_the_window_names_egui() {
    for (module, code) in sources() {
        assert!(module.starts_with("app") || !code.contains("egui::"), "{module}");
    }
}

#[test]
fn no_pattern_passes_over_a_condition() {
    for (module, code) in sources() {
        let fields =
            code.split("Conditions {").skip(1).map(|rest| rest.split(['{', '}']).next().unwrap());
        assert_eq!(fields.filter(|field| field.trim_end().ends_with("..")).count(), 0, "{module}");
    }
}
