//! Sorting the sets and maps in a `{:#?}` text. Two `HashSet`s print their entries in different orders, and a
//! diff of those would show lines that have only moved.

use alloc::string::String;
use alloc::vec;
use alloc::vec::Vec;
use core::iter::Peekable;
use core::str::Lines;

/// An entry is put on one line up to this length, so that a diff shows it whole.
const MAX_ENTRY_LEN: usize = 100;

pub(super) fn sorted(text: &str) -> String {
    let mut lines = text.lines().peekable();
    let mut sorted = Vec::new();
    while let Some(first) = lines.next() {
        sorted.extend(value(first, &mut lines));
    }
    sorted.join("\n")
}

/// The lines of the value that starts on the `first`.
fn value(first: &str, rest: &mut Peekable<Lines<'_>>) -> Vec<String> {
    let mut lines = vec![first.into()];
    if !first.ends_with(['{', '(', '[']) {
        return lines;
    }
    let mut parts = Vec::new();
    while let Some(line) = rest.next_if(|line| !is_closing(line)) {
        parts.push(value(line, rest));
    }
    // The brace of a struct has a name before it.
    if first.trim_start() == "{" || first.ends_with(": {") {
        parts = parts.into_iter().map(on_one_line).collect();
        parts.sort();
    }
    lines.extend(parts.into_iter().flatten());
    lines.extend(rest.next().map(String::from));
    lines
}

fn on_one_line(lines: Vec<String>) -> Vec<String> {
    let mut joined = lines[0].clone();
    for line in &lines[1..] {
        if is_closing(line) && joined.ends_with(',') {
            joined.pop();
        }
        let line = line.trim_start();
        if !joined.ends_with(['(', '[']) && !line.starts_with([')', ']']) {
            joined.push(' ');
        }
        joined.push_str(line);
    }
    if joined.len() <= MAX_ENTRY_LEN { vec![joined] } else { lines }
}

fn is_closing(line: &str) -> bool {
    line.trim_start().starts_with(['}', ')', ']'])
}
