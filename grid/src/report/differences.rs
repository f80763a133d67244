//! Finding and listing the cells that differ.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use grid_syntax::text::printable;

use super::{Comparison, places, wording};
use crate::Coord;

const MOST_LISTED: usize = 8;
const LONGEST_VALUE: usize = 60;

/// The cells that differ, in the part that both boards have.
pub(super) struct Differences {
    pub count: usize,
    pub focus: Focus,
    listed: Vec<Coord>,
}

/// Where a cropped drawing should look.
#[derive(Clone, Copy, Default)]
pub(super) struct Focus {
    /// The first difference in reading order.
    pub first: Coord,
    /// The corners of the rectangle around all differences.
    pub top_left: Coord,
    pub bottom_right: Coord,
}

impl Differences {
    pub fn between(comparison: &Comparison<'_>) -> Self {
        let (expected, actual) = (comparison.expected.size(), comparison.actual.size());
        let shared = (expected.0.min(actual.0), expected.1.min(actual.1));
        // If the shared part is equal, the place to look is where one board goes on.
        let edge = if expected.0 == actual.0 {
            Coord { x: 0, y: shared.1 }
        } else {
            Coord { x: shared.0, y: 0 }
        };
        let around = |at| Focus { first: at, top_left: at, bottom_right: at };
        let mut found = Self { count: 0, focus: around(edge), listed: Vec::new() };
        for at in places(shared).filter(|&at| !(comparison.same)(at, at)) {
            if found.count == 0 {
                found.focus = around(at);
            }
            let Focus { top_left, bottom_right, .. } = &mut found.focus;
            top_left.x = top_left.x.min(at.x);
            *bottom_right = Coord { x: bottom_right.x.max(at.x), y: at.y };
            found.count += 1;
            if found.listed.len() < MOST_LISTED {
                found.listed.push(at);
            }
        }
        found
    }

    pub fn list(&self, comparison: &Comparison<'_>) -> String {
        let line = |&at: &Coord| {
            let [expected, found] =
                shorten([comparison.expected.value(at), comparison.actual.value(at)]);
            wording::cell(at, &expected, &found)
        };
        let more = Some(self.count - self.listed.len()).filter(|&more| more > 0).map(wording::more);
        self.listed.iter().map(line).chain(more).collect::<Vec<_>>().join("\n")
    }
}

/// Two values, escaped and cut short, in a way that keeps the place where they part.
fn shorten([a, b]: [String; 2]) -> [String; 2] {
    let shared = a.chars().zip(b.chars()).take_while(|(a, b)| a == b).count();
    let skipped =
        if a != b && shared + 10 > LONGEST_VALUE { shared - LONGEST_VALUE / 3 } else { 0 };
    [a, b].map(|value| {
        let rest: String = value.chars().skip(skipped).collect();
        format!("{}{}", if skipped > 0 { "…" } else { "" }, printable(&rest, LONGEST_VALUE))
    })
}
