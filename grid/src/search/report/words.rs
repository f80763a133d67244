//! Small pieces of the text of a report.

use std::format;
use std::string::String;

use crate::search::failure::Tally;

/// A move is cut short after this many characters.
pub const MAX_MOVE_LEN: usize = 200;
/// The same for a result, a list of moves, or a line of a panic's message.
pub const MAX_LINE_LEN: usize = 400;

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
