//! The rules of `docs/architecture.md` that the compiler does not check.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

/// Each source file under a folder of the checkout, and its text.
fn sources(folder: impl AsRef<Path>) -> Vec<(PathBuf, String)> {
    let entries = fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join(folder)).unwrap();
    let read = |path: PathBuf| {
        if path.is_dir() {
            sources(path)
        } else {
            vec![(path.clone(), fs::read_to_string(path).unwrap())]
        }
    };
    entries.flat_map(|entry| read(entry.unwrap().path())).collect()
}

/// The type or trait that a line declares at the top level of its file.
fn declared(line: &str) -> Option<&str> {
    let item = if line.starts_with("pub") { line.split_once(' ')?.1 } else { line };
    let (keyword, rest) = item.split_once(' ')?;
    let name = rest.split(|c: char| !c.is_alphanumeric()).next()?;
    ["struct", "enum", "trait", "type"].contains(&keyword).then_some(name)
}

#[test]
fn no_two_types_share_a_name() {
    let mut homes = BTreeMap::<String, Vec<PathBuf>>::new();
    for (path, text) in
        ["grid/src", "grid/syntax/src", "grid-macros/src"].into_iter().flat_map(sources)
    {
        for name in text.lines().filter_map(declared) {
            homes.entry(name.into()).or_default().push(path.clone());
        }
    }
    assert!(homes.contains_key("Grid"));
    homes.retain(|_, paths| paths.len() > 1);
    assert!(homes.is_empty(), "{homes:#?}");
}

#[test]
fn no_layer_names_one_above_it() {
    let above_the_engine =
        ["adapter", "assertions", "cells", "mismatch", "picture", "report", "update"];
    let layers = [
        ("container", &above_the_engine[..]),
        ("rules", &above_the_engine),
        ("connect4", &above_the_engine),
        ("picture", &["adapter", "assertions", "mismatch", "report", "update"]),
        ("mismatch", &["adapter", "assertions", "report", "update"]),
        ("report", &["adapter", "assertions", "update"]),
        ("update", &["adapter", "assertions", "report"]),
    ];
    for (layer, above) in layers {
        for (path, text) in sources(format!("grid/src/{layer}")) {
            let named = above.iter().find(|other| text.contains(&format!("crate::{other}::")));
            assert_eq!(named, None, "{}", path.display());
        }
    }
}
