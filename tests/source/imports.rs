use std::collections::{BTreeMap, BTreeSet};

use crate::sources;

/// From the top down, as docs/architecture.md lists them.
const LAYERS: [&str; 12] = [
    "app", "cli", "state", "playback", "jobs", "files", "draw", "api", "messages", "solve", "tour",
    "board",
];

/// For each module, those that it declares or names by `crate::` or `super::`.
fn imports() -> BTreeMap<String, BTreeSet<String>> {
    let sources = sources();
    let module_of = |path: String| {
        let shorter = |path: &String| Some(path.rsplit_once("::")?.0.to_owned());
        std::iter::successors(Some(path), shorter).find(|path| sources.contains_key(path))
    };
    let imports = sources.iter().map(|(module, code)| {
        let code =
            Vec::from_iter(code.lines().filter(|line| !line.trim().starts_with("//"))).join("\n");
        let parent = module.rsplit_once("::").map_or("", |(parent, _)| parent);
        let named = paths_after(&code, "crate::").into_iter().chain(
            paths_after(&code, "super::").into_iter().map(|path| format!("{parent}::{path}")),
        );
        let declared =
            paths_after(&code, "mod ").into_iter().map(|name| format!("{module}::{name}"));
        (
            module.clone(),
            named.chain(declared).filter_map(module_of).filter(|it| it != module).collect(),
        )
    });
    imports.collect()
}

/// With one level of braces spread out, which is as deep as rustfmt leaves them here.
fn paths_after(code: &str, prefix: &str) -> Vec<String> {
    let paths = code.split(prefix).skip(1).flat_map(|rest| {
        let length = rest.find(|c: char| !c.is_alphanumeric() && !"_:".contains(c)).unwrap();
        let (path, rest) = rest.split_at(length);
        let inside = rest.strip_prefix('{').map_or("", |rest| rest.split('}').next().unwrap());
        inside.split(',').map(move |name| format!("{path}{}", name.trim()))
    });
    paths.collect()
}

#[test]
fn imports_point_down() {
    let layer =
        |module: &str| LAYERS.iter().position(|&layer| module.split("::").next() == Some(layer));
    for (module, imported) in imports() {
        for other in imported {
            assert!(layer(&module) <= layer(&other), "{module} imports {other}");
        }
    }
}

#[test]
fn the_window_has_no_circle_of_imports() {
    let mut left = imports();
    left.retain(|module, _| module.starts_with("app"));
    assert!(left["app::window"].contains("app::views"));
    while let Some(lowest) =
        left.keys().find(|&module| left[module].iter().all(|it| !left.contains_key(it))).cloned()
    {
        left.remove(&lowest);
    }
    assert_eq!(Vec::from_iter(left.keys()), [""; 0], "these are in a circle, or import one");
}

#[test]
fn only_the_window_names_egui() {
    for (module, code) in sources() {
        assert!(module.starts_with("app") || !code.contains("egui::"), "{module}");
    }
}
