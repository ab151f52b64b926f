use std::collections::BTreeMap;

use crate::sources;

/// The name of the type that a line declares. An associated type is indented, and is none.
fn declared_type(line: &str) -> Option<&str> {
    let visibility = ["pub(crate) ", "pub(super) ", "pub ", ""];
    let rest = visibility.into_iter().find_map(|word| line.strip_prefix(word))?;
    let kinds = ["struct ", "enum ", "trait ", "type "];
    let rest = kinds.into_iter().find_map(|word| rest.strip_prefix(word))?;
    rest.split(|sign: char| !sign.is_alphanumeric()).next()
}

#[test]
fn no_two_types_have_the_same_name() {
    let sources = sources();
    let mut modules_by_name: BTreeMap<&str, Vec<&str>> = BTreeMap::new();
    for (module, code) in &sources {
        for name in code.lines().filter_map(declared_type) {
            modules_by_name.entry(name).or_default().push(module);
        }
    }
    assert!(modules_by_name.len() > 400, "{}", modules_by_name.len());
    modules_by_name.retain(|_, modules| modules.len() > 1);
    assert_eq!(modules_by_name, BTreeMap::new());
}
