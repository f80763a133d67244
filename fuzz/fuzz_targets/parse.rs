//! Any text, read at run time and as the inside of a macro call.

#![no_main]

use std::fmt::Debug;

use grid::{Frames, FromGlyph, Grid, ParseError};
use grid_syntax::{Want, body};

libfuzzer_sys::fuzz_target!(|text: &str| {
    at_run_time::<Option<String>>(text);
    at_run_time::<Option<i16>>(text);
    for want in [Want::Picture, Want::Expected, Want::Printed, Want::Frames] {
        in_a_macro(&body::blank_comments(text, 0), want);
    }
    Grid::from_lines(text).packed().to_string();
    grid_syntax::read_fenced_output(text);
});

fn at_run_time<T: FromGlyph + PartialEq + Debug>(text: &str) {
    match text.parse::<Grid<T>>() {
        Ok(board) => assert_eq!(format!("{board:#}").parse(), Ok(board)),
        Err(error) => check_place(text, &error),
    }
    match text.parse::<Frames<T>>() {
        Ok(frames) => assert!(frames.iter().len() >= 2),
        Err(error) => check_place(text, &error),
    }
}

fn check_place(text: &str, error: &ParseError) {
    let text = text.replace("\r\n", "\n");
    let line = text.split(['\n', '\r']).nth(error.line() - 1).unwrap();
    assert!((1..=line.chars().count() + 1).contains(&error.column()));
}

fn in_a_macro(source: &str, want: Want) {
    let mut cells = 0;
    match body::read(source, 0, want, &mut |_| cells += 1) {
        Ok(items) => {
            let sizes =
                items.iter().flat_map(|item| item.heads()).map(|head| head.cols * head.rows);
            assert_eq!(sizes.sum::<usize>(), cells);
        }
        Err(error) => assert!(source.get(error.error.span).is_some()),
    }
}
