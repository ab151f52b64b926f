//! Checks of the source itself: its texts, its names, and which way its imports point.

mod imports;
mod names;
mod texts;

use std::collections::BTreeMap;
use std::path::Path;

/// The code of each module, by its path, such as `app::board`.
fn sources() -> BTreeMap<String, String> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let (mut sources, mut paths) = (BTreeMap::new(), vec![root.clone()]);
    while let Some(path) = paths.pop() {
        if path.is_dir() {
            paths.extend(path.read_dir().unwrap().map(|entry| entry.unwrap().path()));
        } else {
            let module = path.strip_prefix(&root).unwrap().with_extension("");
            let names =
                module.iter().map(|name| name.to_str().unwrap()).filter(|&name| name != "mod");
            let file = std::fs::read_to_string(&path).unwrap();
            assert!(!file.contains("#[test]"), "tests in {path:?} would never run");
            sources.insert(names.collect::<Vec<_>>().join("::"), file);
        }
    }
    sources
}
