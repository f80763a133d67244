//! Installing `grid` somewhere far from this checkout.

use std::fs;
use std::path::Path;

use crate::homes::{SAMPLE, works};
use crate::project::{CHECKOUT, Project, Run, manifest};

fn copy(from: &Path, to: &Path) {
    if from.is_dir() {
        fs::create_dir_all(to).unwrap();
        for name in fs::read_dir(from).unwrap().map(|entry| entry.unwrap().file_name()) {
            copy(&from.join(&name), &to.join(&name));
        }
    } else {
        fs::copy(from, to).unwrap();
    }
}

/// A copy of the workspace as it is now, committed or not.
fn workspace_in(directory: &Path) -> Project {
    let root = directory.join("workspace");
    fs::create_dir(&root).unwrap();
    for name in ["Cargo.toml", "Cargo.lock", "README.md", "src", "examples", "grid", "grid-macros"]
    {
        copy(&Path::new(CHECKOUT).join(name), &root.join(name));
    }
    Project { root }
}

fn check_user(directory: &Path, dependencies: &str) {
    let user = Project::at(directory.join("user"), &manifest("installed", "2024", dependencies));
    user.write("src/lib.rs", SAMPLE);
    works(&user);
}

#[test]
fn from_a_git_url() {
    let directory = tempfile::tempdir().unwrap();
    let repository = workspace_in(directory.path());
    let commit = "-c user.name=test -c user.email=test@example.invalid -c commit.gpgsign=false commit -qm test";
    for arguments in ["init -q", "add .", commit] {
        repository.command("git").args(arguments.split(' ')).passes();
    }
    let url = format!("file://{}", repository.root.display());
    check_user(directory.path(), &format!("toolkit = {{ package = \"grid\", git = {url:?} }}"));
}

#[test]
fn from_the_output_of_cargo_package() {
    let directory = tempfile::tempdir().unwrap();
    let workspace = workspace_in(directory.path());
    let patches = ["grid-syntax", "grid-macros"];
    let mut package = workspace.cargo("package --no-verify --exclude-lockfile --target-dir out");
    package.args(["-p", "grid", "-p", "grid-macros", "-p", "grid-syntax"]).passes();

    let unpack = |name: &str| {
        let name = format!("{name}-{}", env!("CARGO_PKG_VERSION"));
        workspace
            .command("tar")
            .args(["xzf", &format!("out/package/{name}.crate"), "-C", ".."])
            .passes();
        let root = directory.path().join(name);
        assert!(root.join("LICENSE-MIT").is_file() && root.join("LICENSE-APACHE").is_file());
        root
    };
    let mut dependencies = format!(
        "toolkit = {{ package = \"grid\", path = {:?} }}\n[patch.crates-io]\n",
        unpack("grid")
    );
    dependencies.extend(patches.map(|name| format!("{name} = {{ path = {:?} }}\n", unpack(name))));
    fs::remove_dir_all(&workspace.root).unwrap();
    check_user(directory.path(), &dependencies);
}
