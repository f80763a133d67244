//! Each mistake that the compiler catches. `TRYBUILD=overwrite cargo test --test ui` records the errors.

use std::fs;

/// There is no passing case, so trybuild runs only `cargo check`. The wording around a message is
/// the compiler's, and was recorded with this version.
#[rustversion::attr(not(stable(1.95)), ignore = "other compilers word their errors differently")]
#[test]
fn each_mistake_gives_its_error() {
    trybuild::TestCases::new().compile_fail("tests/ui/*.rs");
}

#[test]
fn each_mistake_gives_one_error_and_no_macro_panics() {
    let paths = fs::read_dir("tests/ui").unwrap().map(|entry| entry.unwrap().path());
    let cases = Vec::from_iter(paths.filter(|path| path.extension().unwrap() == "rs"));
    assert!(!cases.is_empty());
    for case in cases {
        let output = fs::read_to_string(case.with_extension("stderr")).unwrap();
        let errors = output.lines().filter(|line| line.starts_with("error")).count();
        assert!(errors == 1 && !output.contains("panicked"), "{}:\n{output}", case.display());
    }
}
