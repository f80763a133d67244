//! A scratch project, and the commands run in it.

use std::fs;
use std::path::{MAIN_SEPARATOR_STR, Path, PathBuf};
use std::process::Command;

pub const CHECKOUT: &str = env!("CARGO_MANIFEST_DIR");
const SCRATCH: &str = env!("CARGO_TARGET_TMPDIR");

pub struct Project {
    pub root: PathBuf,
}

/// `path = …` for the `grid` of this checkout.
pub fn path_to_grid() -> String {
    format!("path = {:?}", Path::new(CHECKOUT).join("grid"))
}

/// The text with this system's separator in its paths, as the compiler writes them.
pub fn with_native_paths(text: &str) -> String {
    text.replace('/', MAIN_SEPARATOR_STR)
}

pub fn manifest(name: &str, edition: &str, dependencies: &str) -> String {
    format!(
        "[package]\nname = {name:?}\nversion = \"0.1.0\"\nedition = {edition:?}\n\n[dependencies]\n{dependencies}\n"
    )
}

pub fn usual_manifest(name: &str) -> String {
    manifest(name, "2024", &format!("grid = {{ {} }}", path_to_grid()))
}

impl Project {
    /// A library that depends on `grid` and has this `src/lib.rs`. No two tests may share a name.
    pub fn new(name: &str, lib: &str) -> Self {
        let project = Self::with_manifest(name, &usual_manifest(name));
        project.write("src/lib.rs", lib);
        project
    }

    pub fn with_manifest(name: &str, manifest: &str) -> Self {
        let root = Path::new(SCRATCH).join("projects").join(name);
        if root.exists() {
            fs::remove_dir_all(&root).unwrap();
        }
        Self::at(root, manifest)
    }

    /// A workspace of its own, with the default formatting and this checkout's versions.
    pub fn at(root: PathBuf, manifest: &str) -> Self {
        let project = Self { root };
        let workspace = if manifest.contains("[workspace]") { "" } else { "\n[workspace]\n" };
        project.write("Cargo.toml", &format!("{manifest}{workspace}"));
        project.write("Cargo.lock", include_str!("../../Cargo.lock"));
        project.write("rustfmt.toml", "");
        project
    }

    pub fn write(&self, path: &str, text: &str) {
        let path = self.root.join(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }

    pub fn read(&self, path: &str) -> String {
        fs::read_to_string(self.root.join(path)).unwrap()
    }

    pub fn lib(&self) -> String {
        self.read("src/lib.rs")
    }

    /// A program to run in the project, unaffected by where these tests run.
    pub fn command(&self, program: impl AsRef<Path>) -> Command {
        let mut command = Command::new(program.as_ref());
        let is_inherited = |name: &str| {
            ["CI", "NO_COLOR", "CLICOLOR", "CLICOLOR_FORCE"].contains(&name)
                || name.starts_with("GRID_")
                || name.starts_with("NEXTEST")
        };
        for (name, _) in std::env::vars_os() {
            if name.to_str().is_some_and(is_inherited) {
                command.env_remove(name);
            }
        }
        command.current_dir(&self.root).env("CARGO_TARGET_DIR", Path::new(SCRATCH).join("target"));
        command.envs([
            ("RUST_BACKTRACE", "0"),
            ("CARGO_TERM_COLOR", "never"),
            ("CARGO_INCREMENTAL", "0"),
            ("CARGO_PROFILE_DEV_DEBUG", "false"),
        ]);
        command
    }

    pub fn cargo(&self, arguments: &str) -> Command {
        let mut command = self.command(env!("CARGO"));
        command.args(arguments.split_whitespace());
        command
    }

    /// `GRID_UPDATE=1 cargo …`
    pub fn updating(&self, arguments: &str) -> Command {
        let mut command = self.cargo(arguments);
        command.env("GRID_UPDATE", "1");
        command
    }

    /// Builds the library's tests, and returns a way to start them as Cargo would.
    pub fn built_tests(&self) -> impl Fn() -> Command {
        self.built_tests_with(|cargo| cargo)
    }

    /// The same, with more said to Cargo.
    pub fn built_tests_with<F: FnOnce(&mut Command) -> &mut Command>(
        &self,
        more: F,
    ) -> impl Fn() -> Command + use<'_, F> {
        let messages = more(&mut self.cargo("test --lib --no-run --message-format=json")).passes();
        let message = |line| serde_json::from_str::<serde_json::Value>(line).ok();
        let mut messages = messages.lines().filter_map(message);
        let program =
            messages.find_map(|message| message["executable"].as_str().map(PathBuf::from));
        move || {
            let mut command = self.command(program.as_ref().unwrap());
            command.env("CARGO_MANIFEST_DIR", &self.root);
            command.env("CARGO_PKG_NAME", self.root.file_name().unwrap());
            command
        }
    }
}

/// Each method runs a command, and returns its standard output and then its standard error.
pub trait Run {
    fn passes(&mut self) -> String;
    fn fails(&mut self) -> String;
}

impl Run for Command {
    #[track_caller]
    fn passes(&mut self) -> String {
        run(self, true)
    }

    #[track_caller]
    fn fails(&mut self) -> String {
        run(self, false)
    }
}

#[track_caller]
fn run(command: &mut Command, should_pass: bool) -> String {
    let output = command.output().unwrap();
    let text = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
    assert_eq!(output.status.success(), should_pass, "{command:?}\n{text}");
    text
}

/// The name and the panic message of each test that failed, sorted by name.
pub fn failures(output: &str) -> Vec<(&str, &str)> {
    let failure = |section| {
        let (name, rest) = str::split_once(section, " stdout ----\n")?;
        // A search prints the first panic of the user's code above its own.
        let (_, message) = rest.rsplit_once(&format!("thread '{name}'"))?.1.split_once('\n')?;
        let end =
            ["\nnote: run with", "\nfailures:"].iter().filter_map(|end| message.find(end)).min();
        Some((name, message[..end.unwrap_or(message.len())].trim_end_matches('\n')))
    };
    let mut failures: Vec<_> = output.split("\n---- ").filter_map(failure).collect();
    failures.sort_unstable();
    failures
}
