//! The ways in which people get `grid`: by git URL, as a clone, and as a package.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use crate::homes::{SAMPLE, works};
use crate::project::{CHECKOUT, Project, Run, manifest};

/// A git command that the settings of whoever runs the tests do not affect.
fn git(directory: &Path, arguments: &str) -> Command {
    let mut git = Command::new("git");
    git.current_dir(directory).args(arguments.split(' '));
    git.env("GIT_CONFIG_GLOBAL", "/dev/null").env("GIT_CONFIG_NOSYSTEM", "1");
    git
}

/// Commits the checkout as it is now to a new repository, and returns the path of that.
fn publish(directory: &Path) -> PathBuf {
    let repository = directory.join("repository.git");
    git(directory, "init --quiet --bare repository.git").passes();
    let commit = "-c user.name=test -c user.email=test@example.invalid commit -qm test";
    for arguments in ["add --all", commit] {
        git(Path::new(CHECKOUT), arguments)
            .env("GIT_DIR", &repository)
            .env("GIT_WORK_TREE", CHECKOUT)
            .passes();
    }
    repository
}

/// A crate that uses every macro.
fn user(root: PathBuf, dependencies: &str) -> Project {
    let name = root.file_name().unwrap().to_str().unwrap();
    let user = Project::at(root.clone(), &manifest(name, "2024", dependencies));
    user.write("src/lib.rs", SAMPLE);
    user
}

fn by_path(path: impl AsRef<Path>) -> String {
    format!("toolkit = {{ package = \"grid\", path = {:?} }}\n", path.as_ref())
}

#[track_caller]
fn assert_documents_grid(cargo_doc: &mut Command) {
    let output = cargo_doc.passes();
    assert!(output.contains("Documenting grid v") && !output.contains("warning"), "{output}");
}

#[test]
#[ignore = "needs a cold build of its own"]
fn from_a_git_url() {
    let directory = tempfile::tempdir().unwrap();
    let path = publish(directory.path()).to_str().unwrap().replace('\\', "/");
    let url = format!("file:///{}", path.trim_start_matches('/'));
    let dependency = format!("toolkit = {{ package = \"grid\", git = {url:?} }}");
    works(&user(directory.path().join("by_git"), &dependency));
}

#[test]
#[ignore = "needs a cold build of its own"]
fn from_a_git_clone_without_symbolic_links() {
    let directory = tempfile::tempdir().unwrap();
    publish(directory.path());
    git(directory.path(), "clone -c core.symlinks=false repository.git clone").passes();
    let user = user(directory.path().join("no_links"), &by_path("../clone/grid"));
    assert_documents_grid(&mut user.cargo("doc --no-deps -p grid"));

    let clone = Project { root: directory.path().join("clone") };
    clone.cargo("doc --no-deps -p grid").passes();

    // Git has turned any link into a file that holds its target.
    let files = git(&clone.root, "ls-files --stage").passes();
    assert_eq!(files.lines().find(|file| file.starts_with("120000")), None);
}

#[test]
fn from_a_git_clone_with_autocrlf() {
    let directory = tempfile::tempdir().unwrap();
    publish(directory.path());
    git(directory.path(), "clone -c core.autocrlf=true repository.git clone").passes();
    let clone = directory.path().join("clone");
    let files = git(&clone, "ls-files").passes();
    assert!(files.contains("tests/fixtures/v2/"));
    for file in files.lines() {
        let bytes = |root: &Path| fs::read(root.join(file)).unwrap();
        assert!(bytes(&clone) == bytes(Path::new(CHECKOUT)), "the clone has changed {file}");
    }
}

#[test]
#[ignore = "needs a cold build of its own"]
fn from_a_git_clone_inside_the_users_workspace() {
    let directory = tempfile::tempdir().unwrap();
    publish(directory.path());
    git(directory.path(), "clone repository.git game/vendor/grid").passes();
    let root = directory.path().join("game");
    let dependency = by_path("vendor/grid/grid");
    works(&user(root.clone(), &dependency));

    // The manual's line keeps the clone's own tests out of `cargo test --workspace`.
    let exclude = "exclude = [\"vendor/grid\"]";
    assert!(include_str!("../../docs/installing.md").contains(exclude));
    let user = user(root, &format!("{dependency}[workspace]\n{exclude}"));
    let members = user.cargo("tree --workspace --depth 0 --quiet").passes();
    assert!(members.starts_with("game v") && members.lines().count() == 1, "{members}");
    works(&user);
}

#[test]
#[ignore = "needs a cold build of its own"]
fn from_the_output_of_cargo_package() {
    let directory = tempfile::tempdir().unwrap();
    let checkout = Project { root: CHECKOUT.into() };
    checkout
        .cargo("package -p grid -p grid-macros -p grid-syntax")
        .args(["--no-verify", "--exclude-lockfile", "--allow-dirty", "--target-dir"])
        .arg(directory.path())
        .passes();

    let unpack = |name: &str| {
        let name = format!("{name}-{}", env!("CARGO_PKG_VERSION"));
        let archive = format!("package/{name}.crate");
        Command::new("tar").current_dir(&directory).args(["xzf", &archive]).passes();
        let root = directory.path().join(name);
        for licence in ["LICENSE-MIT", "LICENSE-APACHE"] {
            assert_eq!(fs::read_to_string(root.join(licence)).unwrap(), checkout.read(licence));
        }
        root
    };
    let mut dependencies = by_path(unpack("grid")) + "[patch.crates-io]\n";
    for name in ["grid-syntax", "grid-macros"] {
        dependencies += &format!("{name} = {{ path = {:?} }}\n", unpack(name));
    }
    let user = user(directory.path().join("packaged"), &dependencies);
    works(&user);
    assert_documents_grid(&mut user.cargo("doc --no-deps -p grid"));
}

#[test]
fn the_crates_share_their_version_edition_and_oldest_compiler() {
    let checkout = Project { root: CHECKOUT.into() };
    let metadata = checkout.cargo("metadata --no-deps --format-version 1").passes();
    let metadata: serde_json::Value = serde_json::from_str(&metadata).unwrap();
    let packages = metadata["packages"].as_array().unwrap();
    for field in ["version", "edition", "rust_version", "license"] {
        for package in packages {
            assert_eq!(package[field], packages[0][field], "{field} of {}", package["name"]);
        }
    }
}
