//! Writing pictures and stories as source code.

use std::fmt::Debug;
use std::string::String;
use std::vec::Vec;
use std::{format, vec};

use grid_syntax::text::{spaces, width};
use grid_syntax::{Style, fenced, literal};

use super::words::{MAX_WIDTH, wrapped};
use crate::diff::{Diff, Snapshot};

/// Writes pictures with the header of a legend, if there is one.
#[derive(Clone, Copy)]
pub struct Paste<'a> {
    pub header: Option<&'a str>,
}

/// An arrow and the frame after it.
pub struct Next<'a> {
    /// Each move, with any pattern for its result. If there are none, the arrow is a plain `=>`.
    pub moves: Vec<String>,
    /// If this is `None`, the frame is left empty for the updater to draw.
    pub frame: Option<&'a Snapshot>,
}

impl<'a> Next<'a> {
    pub fn one(played: &str, pattern: Option<&str>, frame: &'a Snapshot) -> Self {
        Self { moves: vec![with_pattern(played, pattern)], frame: Some(frame) }
    }
}

pub fn with_pattern(played: &str, pattern: Option<&str>) -> String {
    match pattern {
        Some(pattern) => format!("{played} -> {pattern}"),
        None => played.into(),
    }
}

impl Paste<'_> {
    pub fn grid(self, picture: &Snapshot) -> String {
        self.call("grid", &frame_lines(picture))
    }

    pub fn story(self, first: &Snapshot, rest: &[Next<'_>]) -> String {
        let boards: Vec<Option<&Snapshot>> =
            [Some(first)].into_iter().chain(rest.iter().map(|next| next.frame)).collect();
        let empty = vec![frame_lines(first).swap_remove(0); 2];
        let frames: Vec<Vec<String>> =
            boards.iter().map(|board| board.map_or(empty.clone(), frame_lines)).collect();
        // Every frame has a caption if the first has. An empty one is for the updater to fill in.
        let caption = |board: &Option<&Snapshot>| {
            let text = board.and_then(|board| board.caption.as_deref()).unwrap_or_default();
            first.caption.is_some().then(|| literal::caption(text))
        };
        let captions: Vec<Option<String>> = boards.iter().map(caption).collect();
        let arrows: Vec<Vec<String>> = rest.iter().map(|next| arrow_lines(&next.moves)).collect();
        let band = side_by_side(&frames, &captions, &arrows);
        if arrows.iter().all(|arrow| arrow.len() == 1)
            && band.iter().all(|line| width(line) <= MAX_WIDTH)
        {
            return self.call("frames", &band);
        }
        let mut stacked = Vec::new();
        for (n, frame) in frames.into_iter().enumerate() {
            stacked.extend(frame);
            stacked.extend(captions[n].clone());
            stacked.extend(arrows.get(n).cloned().unwrap_or_default());
        }
        self.call("frames", &stacked)
    }

    fn call(self, name: &str, lines: &[String]) -> String {
        let header = self.header.map_or_else(String::new, |header| format!(" {header}:"));
        format!("{name}! {{{header}\n    {}\n}}", lines.join("\n    "))
    }
}

/// The pattern for a result like this one, where it is not the bug. `()` needs none.
pub fn any_result(result: &dyn Debug) -> Option<&'static str> {
    (format!("{result:?}") != "()").then_some("_")
}

/// A warning if every cell that differs is drawn with a pattern, which may match the wrong value too.
pub fn pattern_warning(
    diff: &Diff,
    is_pattern: fn(grid_syntax::Symbol<'_>) -> bool,
) -> &'static str {
    let has_only_patterns = diff.has_same_size()
        && !diff.captions_differ
        && diff.out_of_reach.is_empty()
        && diff.cells.iter().all(|&at| is_pattern(diff.expected.symbol(at)));
    if has_only_patterns {
        "\n\nnote: the cells that differ are drawn with patterns, so this test may pass as it is\n\
         help: give the expected values glyphs of their own"
    } else {
        ""
    }
}

fn frame_lines(frame: &Snapshot) -> Vec<String> {
    fenced::write(&frame.glyphs, Style::TOKENS).lines().map(String::from).collect()
}

fn arrow_lines(moves: &[String]) -> Vec<String> {
    if moves.is_empty() {
        return vec!["=>".into()];
    }
    let arrow = format!("=[{}]=>", wrapped(moves).join("\n  "));
    arrow.lines().map(String::from).collect()
}

/// Each arrow is on the middle line of the shortest frame, and the captions are below the tallest.
fn side_by_side(
    frames: &[Vec<String>],
    captions: &[Option<String>],
    arrows: &[Vec<String>],
) -> Vec<String> {
    let heights = || frames.iter().map(Vec::len);
    let arrow_line = (heights().min().unwrap_or(1) - 1) / 2;
    let height = heights().max().unwrap_or(0);
    let mut lines = vec![String::new(); height + usize::from(captions[0].is_some())];
    for (n, frame) in frames.iter().enumerate() {
        let frame_width = frame.iter().map(|line| width(line)).max().unwrap_or(0);
        let mut lane = frame.clone();
        lane.resize(height, String::new());
        lane.extend(captions[n].clone());
        if let Some(arrow) = arrows.get(n) {
            let padding = spaces(frame_width - width(&lane[arrow_line]));
            lane[arrow_line] += &format!("{padding}  {}", arrow[0]);
        }
        let lane_width = lane.iter().map(|line| width(line)).max().unwrap_or(0) + 2;
        for (line, part) in lines.iter_mut().zip(lane) {
            line.push_str(&format!("{part}{}", spaces(lane_width - width(&part))));
        }
    }
    lines.iter().map(|line| line.trim_end().into()).collect()
}
