//! Any text, read as a recording. What is read must be written and read again with no change.

#![no_main]

#[path = "../../grid/src/search/recording/text/mod.rs"]
#[allow(dead_code, unused_imports, reason = "the rest of the crate is not here")]
mod text;

libfuzzer_sys::fuzz_target!(|input: &str| {
    match text::read(input) {
        Ok(recording) => {
            let written = text::write(&recording);
            assert_eq!(text::write(&text::read(&written).expect(&written)), written);
        }
        Err(error) => assert!((1..=input.split(['\n', '\r']).count()).contains(&error.line)),
    }
});
