//! Sketches as the inside of a macro call.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use super::{Medium, lines};
use crate::literal::{escape, string};
use crate::text::{is_hidden, width};
use crate::{Holder, Sketch, Style, Want};

/// How the lines after the first begin.
#[derive(Clone, Copy, Debug)]
pub struct Indent<'a> {
    /// A line break, and the indentation of the first line.
    pub newline: &'a str,
    /// One more level of indentation.
    pub step: &'a str,
}

/// Source text for a picture in this style, or `None` where that plainly cannot be written. Only
/// reading it back shows whether it means the sketch.
pub fn source(sketch: &Sketch, style: Style, want: Want, indent: Indent<'_>) -> Option<String> {
    let lines = lines(sketch, style.layout, Medium::of(style.holder, want));
    let Indent { newline, step } = indent;
    let deeper = format!("{newline}{step}");
    let escaped = |line: &String| {
        let mut out = String::new();
        escape(line, '"', &mut out);
        out
    };
    let strings = || lines.iter().map(|line| string(line)).collect::<Vec<_>>();
    Some(match style.holder {
        Holder::Tokens => lines.join(newline),
        Holder::Line if lines.len() <= 1 => string(&lines.concat()),
        Holder::Line | Holder::String => {
            let rows = lines.iter().map(escaped).collect::<Vec<_>>().join(&deeper);
            format!("\"{deeper}{rows}{newline}\"")
        }
        Holder::SharedString => lines.iter().map(escaped).collect::<Vec<_>>().join(newline),
        Holder::SharedRawString if lines.concat().contains(|c| c == '"' || is_hidden(c)) => {
            return None;
        }
        Holder::SharedRawString => lines.join(newline),
        Holder::Rows => strings().join(&format!(",{newline}")) + ",",
        Holder::List if width(&strings().join(", ")) <= 60 => format!("[{}]", strings().join(", ")),
        Holder::List => format!("[{deeper}{},{newline}]", strings().join(&format!(",{deeper}"))),
    })
}
