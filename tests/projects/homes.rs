//! Every macro, in every unusual kind of crate.

use crate::project::{Project, Run, manifest, path_to_grid};

pub const SAMPLE: &str = include_str!("samples/every_macro.rs");

fn project(name: &str, edition: &str, options: &str, others: &str, lib: &str) -> Project {
    let dependencies =
        format!("toolkit = {{ package = \"grid\", {}{options} }}\n{others}", path_to_grid());
    let project = Project::with_manifest(name, &manifest(name, edition, &dependencies));
    project.write("src/lib.rs", &format!("#![deny(warnings)]\n{lib}"));
    project
}

fn plain(name: &str, lib: &str) -> Project {
    project(name, "2024", "", "", lib)
}

#[track_caller]
pub fn works(project: &Project) {
    let output = project.cargo("test --lib").passes();
    assert!(output.contains("every_macro_works ... ok"), "{output}");
}

#[test]
fn renamed_beside_the_other_crate_named_grid() {
    let theirs = "#[test] fn theirs() { assert_eq!(grid::grid![[1, 2]].cols(), 2); }";
    works(&project("renamed", "2024", "", "grid = \"=1.0.1\"", &format!("{SAMPLE}{theirs}")));
}

#[test]
fn behind_a_re_export() {
    let name = "reexported";
    let project = Project::with_manifest(name, &manifest(name, "2024", "kit = { path = \"kit\" }"));
    project.write("kit/Cargo.toml", &crate::project::usual_manifest("kit"));
    project.write("kit/src/lib.rs", "pub use grid as pictures;");
    project.write("src/lib.rs", &SAMPLE.replace("toolkit", "kit::pictures"));
    works(&project);
}

#[test]
#[ignore = "needs a cold build of its own"]
fn without_std() {
    // A second panic handler would not build if anything linked `std`.
    let handler =
        "#[cfg(not(test))] #[panic_handler] fn halt(_: &core::panic::PanicInfo) -> ! { loop {} }";
    let options = ", default-features = false, features = [\"serde\"]";
    let project = project("no_std", "2024", options, "", &format!("#![no_std]\n{SAMPLE}{handler}"));
    project.cargo("build").passes();
    works(&project);
}

#[test]
fn with_no_prelude() {
    let sample = SAMPLE.replace("#[derive", "#[::core::prelude::v1::derive");
    let sample = sample.replace("#[test]", "#[::core::prelude::v1::test]");
    works(&plain(
        "no_prelude",
        &format!("#![no_implicit_prelude]\n{}", sample.replace("toolkit", "::toolkit")),
    ));
}

#[test]
fn with_the_prelude_shadowed() {
    let types = "Some None Ok Err Option Result Vec String Box PartialEq Debug Clone Copy Sized u8 i32 str char bool usize";
    let macros = "vec line column file format panic assert concat stringify unreachable compile_error matches";
    let mut lib = String::from("#![allow(dead_code, unused_macros, non_camel_case_types)]\n");
    lib.extend(types.split(' ').map(|name| format!("struct {name};\n")));
    lib.extend(
        macros.split(' ').map(|name| format!("macro_rules! {name} {{ (never) => {{}}; }}\n")),
    );
    lib.extend(["core", "alloc", "std", "grid"].map(|name| format!("mod {name} {{}}\n")));
    works(&plain("shadowed", &(lib + SAMPLE)));
}

#[test]
fn in_each_edition() {
    for edition in ["2018", "2021", "2024"] {
        works(&project(&format!("edition_{edition}"), edition, "", "", SAMPLE));
    }
}

#[test]
#[ignore = "needs a cold build of its own"]
fn under_pedantic_clippy_and_forbidden_lints() {
    let lints = "#![forbid(unsafe_code, dead_code, unused_qualifications, unused_results)]\n\
                 #![deny(clippy::pedantic, clippy::nursery, rust_2018_idioms, unreachable_pub)]\n";
    plain("pedantic", &format!("{lints}{SAMPLE}")).cargo("clippy --all-targets").passes();
}

#[test]
fn inside_a_wrapper_macro() {
    let passing =
        format!("macro_rules! pass {{ ($($all:tt)*) => {{ $($all)* }}; }}\npass! {{\n{SAMPLE}}}");
    works(&plain("passed_through", &passing));
    let holding = format!("macro_rules! hold {{ () => {{\n{SAMPLE}}}; }}\nhold!();");
    works(&plain("held", &holding));
}

#[test]
fn inside_an_attribute_macro() {
    let lib = format!("#[rebuild::rebuild]\npub mod inner {{\n{SAMPLE}}}");
    let project = project("attribute", "2024", "", "rebuild = { path = \"rebuild\" }", &lib);
    project.write("rebuild/Cargo.toml", &manifest("rebuild", "2024", "[lib]\nproc-macro = true"));
    project.write("rebuild/src/lib.rs", include_str!("samples/rebuild.rs"));
    works(&project);
}

#[test]
fn inside_a_doctest() {
    // rustdoc takes `# ` at the start of a line for its own, and `##` for `#`.
    let lines = SAMPLE.replace("    # . #", "    ## . #") + "fn main() { check() }";
    let doc = String::from_iter(lines.lines().map(|line| format!("//! {line}\n")));
    for edition in ["2021", "2024"] {
        let lib = format!("//! ```\n{doc}//! ```");
        let project = project(&format!("doctest_{edition}"), edition, "", "", &lib);
        assert!(project.cargo("test --doc").passes().contains("1 passed"));
    }
}

#[test]
fn in_a_source_with_crlf_and_tabs() {
    let tabbed = |line: &str| {
        let text = line.trim_start();
        format!("{}{text}\r\n", "\t".repeat((line.len() - text.len()) / 4))
    };
    let sample = SAMPLE.replace("k1 . 12", "k1\t.\t12");
    works(&plain("crlf_and_tabs", &String::from_iter(sample.lines().map(tabbed))));
}

#[test]
fn after_cargo_fmt() {
    for (name, settings) in
        [("formatted", ""), ("formatted_narrow", "hard_tabs = true\nmax_width = 60")]
    {
        let project = plain(name, &SAMPLE.replace("\n    ", "\n      "));
        project.write("rustfmt.toml", settings);
        let before = project.lib();
        project.cargo("fmt").passes();
        assert_ne!(project.lib(), before);
        works(&project);
    }
}

#[test]
fn beside_pretty_assertions() {
    let test = r#"
        #[test]
        fn rows_are_diffed() {
            use pretty_assertions::assert_eq;
            assert_eq!(toolkit::grid!["ab", "cd"], toolkit::grid!["ab", "cx"]);
        }
    "#;
    let project =
        project("pretty", "2024", "", "pretty_assertions = \"1\"", &format!("{SAMPLE}{test}"));
    let output = project.cargo("test --lib").fails();
    assert!(output.contains("every_macro_works ... ok"), "{output}");
    assert!(output.contains("\n     ['a', 'b'],\n") && output.contains("<    ['c', '"), "{output}");
}

#[test]
fn a_bad_picture_in_the_2015_edition_is_blamed_and_not_the_edition() {
    let lib = "extern crate toolkit;\npub fn f() { let _ = toolkit::grid![\"ab\", \"c\"]; }";
    let output = project("edition_2015", "2015", "", "", lib).cargo("build").fails();
    assert!(
        output.contains("error: this row has 1 cell") && !output.contains("cannot find"),
        "{output}"
    );
}
