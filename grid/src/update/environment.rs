//! What the updater learns from the process that it runs in.

use std::env;
use std::path::{Path, PathBuf};
use std::string::String;
use std::sync::LazyLock;

use super::refusal::Refusal;
use crate::environment::variable;

/// Whether `GRID_UPDATE` is 1.
///
/// # Panics
///
/// Panics if it has a value other than empty, 0 or 1.
#[track_caller]
pub(crate) fn is_requested() -> bool {
    static VALUE: LazyLock<String> = LazyLock::new(|| variable("GRID_UPDATE"));
    let value = VALUE.as_str();
    assert!(
        value.is_empty() || value == "0" || value == "1",
        "GRID_UPDATE is {value:?}, but it must be 1 to update pictures, or 0 or empty to leave them"
    );
    value == "1"
}

/// Refuses on a build server, where nobody would read the diff.
pub(super) fn check_not_ci() -> Result<(), Refusal> {
    match variable("CI").to_ascii_lowercase().as_str() {
        "" | "0" | "false" => Ok(()),
        _ => Err(Refusal::InCi),
    }
}

pub(super) fn is_nextest() -> bool {
    env::var_os("NEXTEST").is_some()
}

/// The root of `package`, if that is the one under test.
pub(super) fn root_of(package: &str) -> Result<PathBuf, Refusal> {
    match (env::var_os("CARGO_PKG_NAME"), env::var_os("CARGO_MANIFEST_DIR")) {
        (Some(tested), Some(root)) if tested == package => Ok(root.into()),
        (Some(_), Some(_)) => Err(Refusal::OtherPackage),
        _ => Err(Refusal::NotStartedByCargo),
    }
}

/// A path that starts at the root of the package under test. It stays relative if Cargo has not said where that is.
pub(crate) fn in_package(path: &Path) -> PathBuf {
    Path::new(&env::var_os("CARGO_MANIFEST_DIR").unwrap_or_default()).join(path)
}
