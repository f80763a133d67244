//! Small pieces of the text of a report.

use std::format;
use std::string::String;
use std::vec::Vec;

pub use grid_syntax::text::{MAX_LINE_LEN, MAX_TEXT_LEN};
use grid_syntax::text::{printable, width};

use crate::search::failure::Tally;

/// Frames are side by side up to this width, and a list of moves is wrapped at it.
pub const MAX_WIDTH: usize = 88;

/// `1 move`, `2 moves` and so on.
pub fn plural(count: u64, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// A line for each `must_reach`, with a line break before it.
pub fn goals(tally: &Tally) -> String {
    let line = |(name, count): &(String, u64)| {
        format!("\n{name:?} was reached in {}", plural(*count, "position"))
    };
    tally.goals.iter().map(line).collect()
}

/// The items with commas between them, on lines that fit on a screen.
pub fn wrapped(items: &[String]) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for item in items {
        let item = printable(item, usize::MAX);
        match lines.last_mut() {
            Some(line) if width(line) + width(&item) + 2 <= MAX_WIDTH => {
                *line += &format!(", {item}")
            }
            Some(line) => {
                line.push(',');
                lines.push(item);
            }
            None => lines.push(item),
        }
    }
    lines
}

/// At most `max` of the lines, and the number of the others.
pub fn abridged(mut lines: Vec<String>, max: usize) -> Vec<String> {
    if lines.len() > max {
        let hidden = lines.len() - max;
        lines.truncate(max);
        lines.push(format!("… and {}", plural(hidden as u64, "more line")));
    }
    lines
}
