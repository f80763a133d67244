//! A scratch crate, and what it costs to build.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use wait4::Wait4;

/// What a build used, with all the processes that it started.
#[derive(Clone, Copy)]
pub struct Cost {
    pub cpu_seconds: f64,
    pub peak_bytes: u64,
}

pub struct Project {
    root: PathBuf,
    lib: String,
}

pub fn grid_dependency() -> String {
    format!("grid = {{ path = {:?} }}", Path::new(env!("CARGO_MANIFEST_DIR")).join("../grid"))
}

impl Project {
    pub fn new(name: &str, dependency: &str, lib: String) -> Self {
        let root = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
        fs::create_dir_all(root.join("src")).unwrap();
        let package = format!("[package]\nname = {name:?}\nedition = \"2024\"\n[workspace]\n");
        fs::write(root.join("Cargo.toml"), format!("{package}[dependencies]\n{dependency}\n"))
            .unwrap();
        let project = Self { root, lib };
        project.rebuild();
        project
    }

    /// Builds the crate alone, from nothing but its built dependencies.
    pub fn rebuild(&self) -> Cost {
        fs::write(self.root.join("src/lib.rs"), &self.lib).unwrap();
        let mut cargo = Command::new(env!("CARGO"));
        cargo.args(["build", "--quiet", "--target-dir", "target"]).current_dir(&self.root);
        cargo.envs([("CARGO_INCREMENTAL", "0"), ("RUSTFLAGS", "")]);
        let mut child = cargo.stdin(Stdio::null()).spawn().unwrap();
        let used = child.wait4().unwrap();
        assert!(used.status.success());
        let cpu_seconds = (used.rusage.utime + used.rusage.stime).as_secs_f64();
        Cost { cpu_seconds, peak_bytes: used.rusage.maxrss }
    }

    /// Builds the crate and all its dependencies.
    pub fn cold(&self) -> Cost {
        fs::remove_dir_all(self.root.join("target")).unwrap();
        self.rebuild()
    }
}

/// The cheapest of some builds of each project, taken in turns.
pub fn cheapest<const N: usize>(
    projects: [Project; N],
    rounds: usize,
    build: fn(&Project) -> Cost,
) -> [Cost; N] {
    let mut best = projects.each_ref().map(build);
    for _ in 1..rounds {
        for (project, best) in projects.iter().zip(&mut best) {
            let cost = build(project);
            *best = if cost.cpu_seconds < best.cpu_seconds { cost } else { *best };
        }
    }
    best
}
