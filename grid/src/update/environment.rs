//! What the updater learns from the process that it runs in.

use std::path::{Path, PathBuf};
use std::string::String;
use std::sync::OnceLock;
use std::{env, format, fs};

use super::refusal::Refusal;

/// Whether `GRID_UPDATE` is 1.
///
/// # Panics
///
/// If it has a value other than empty, 0 or 1.
#[track_caller]
pub(crate) fn is_asked() -> bool {
    static VALUE: OnceLock<std::ffi::OsString> = OnceLock::new();
    let value = VALUE.get_or_init(|| env::var_os("GRID_UPDATE").unwrap_or_default());
    assert!(
        value.is_empty() || value == "0" || value == "1",
        "GRID_UPDATE is {value:?}, but it must be 1 to update pictures, or 0 or empty to leave them"
    );
    value == "1"
}

/// Refuses on a build server. Azure Pipelines, TeamCity and older Jenkins do not set `CI`.
pub(super) fn check_not_ci() -> Result<(), Refusal> {
    let variables = ["CI", "TF_BUILD", "TEAMCITY_VERSION", "JENKINS_HOME"];
    let first = variables
        .into_iter()
        .find_map(|name| Some((name, env::var_os(name).filter(|value| !value.is_empty())?)));
    match first {
        Some((name, value)) if value != "0" && !value.eq_ignore_ascii_case("false") => {
            Err(Refusal::InCi(name))
        }
        _ => Ok(()),
    }
}

pub(super) fn is_nextest() -> bool {
    env::var_os("NEXTEST_RUN_ID").is_some()
}

/// The root of `package`, if that is the one under test.
pub(super) fn root_of(package: &str) -> Result<PathBuf, Refusal> {
    match (env::var_os("CARGO_PKG_NAME"), env::var_os("CARGO_MANIFEST_DIR")) {
        (Some(tested), Some(root)) if tested == package => Ok(root.into()),
        (Some(_), Some(_)) => Err(Refusal::OtherPackage),
        _ => Err(Refusal::NotStartedByCargo),
    }
}

/// `grid-update` in the directory that Cargo built the running test into, or else beside the test.
pub(super) fn state_directory() -> PathBuf {
    let test = env::current_exe().unwrap_or_default();
    let is_target = |directory: &&Path| {
        ["CACHEDIR.TAG", ".rustc_info.json"].iter().any(|mark| directory.join(mark).is_file())
    };
    let target = test.ancestors().find(is_target).or(test.parent());
    target.map_or_else(env::temp_dir, Path::to_path_buf).join("grid-update")
}

/// A name that all the test processes of one `cargo test` or `cargo nextest run` share.
pub(super) fn this_run() -> &'static str {
    static RUN: OnceLock<String> = OnceLock::new();
    RUN.get_or_init(|| {
        env::var("NEXTEST_RUN_ID").ok().or_else(cargo_process).unwrap_or_else(unique_name)
    })
}

/// If the system tells that Cargo started this process, directly or through runners, Cargo's number
/// and start time. The number alone comes round again.
fn cargo_process() -> Option<String> {
    let read = |process: &str, file: &str| {
        fs::read(format!("/proc/{process}/{file}"))
            .ok()
            .map(|bytes| String::from_utf8_lossy(&bytes).into_owned())
    };
    let field = |process: &str, n| {
        read(process, "stat")?.rsplit_once(')')?.1.split_whitespace().nth(n).map(String::from)
    };
    let program = env::current_exe().ok()?.file_name()?.to_str().map(String::from)?;
    let mut process = field("self", 1)?;
    while read(&process, "comm")? != "cargo\n" {
        // A runner has this program among its arguments.
        read(&process, "cmdline")?
            .split('\0')
            .skip(1)
            .find(|argument| argument.ends_with(&program))?;
        process = field(&process, 1)?;
    }
    Some(format!("{process} {}", field(&process, 19)?))
}

/// When the running program was built, in nanoseconds. A time in the future is taken for the past,
/// or no journal would last.
pub(super) fn build_time() -> u64 {
    static TIME: OnceLock<u64> = OnceLock::new();
    *TIME.get_or_init(|| {
        let modified =
            env::current_exe().and_then(fs::metadata).and_then(|program| program.modified());
        let modified = modified.ok().filter(|modified| modified.elapsed().is_ok());
        modified
            .and_then(|time| time.duration_since(std::time::UNIX_EPOCH).ok())
            .unwrap_or_default()
            .as_nanos() as u64
    })
}

/// A name that no other process, and no later call, comes up with. It ends with the time.
pub(super) fn unique_name() -> String {
    let now =
        std::time::SystemTime::now().duration_since(std::time::UNIX_EPOCH).unwrap_or_default();
    format!("{} {}", std::process::id(), now.as_nanos())
}
