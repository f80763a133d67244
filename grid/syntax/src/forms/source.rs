//! A whole picture as lines, and as the inside of a macro call.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use super::{fenced, unfenced};
use crate::Gather;
use crate::literal::{escape, string};
use crate::text::{is_hidden, width};
use crate::{Form, Notation, Purpose, Sketch, Style};

/// A list of rows up to this wide stays on one line.
const WIDEST_LIST: usize = 60;

/// How the lines after the first begin.
#[derive(Clone, Copy, Debug)]
pub struct Indent<'a> {
    /// A line break, and the indentation of the first line.
    pub newline: &'a str,
    /// One more level of indentation.
    pub step: &'a str,
}

/// The lines of a picture, with any fences and without Rust's quotes around them. Only reading them
/// back shows whether they mean the sketch.
pub fn lines(
    sketch: &Sketch,
    style: Style,
    purpose: Purpose,
    notation: Notation<'_>,
) -> Vec<String> {
    if style.layout.is_fenced() {
        return fenced::write(sketch, style);
    }
    let has_quoted_rows = matches!(style.form, Form::Rows | Form::List | Form::Beside);
    let mut rows = unfenced::write(sketch, notation);
    if purpose == Purpose::Printed {
        rows.iter_mut().for_each(|row| row.truncate(row.trim_end().len()));
    } else if !has_quoted_rows {
        unfenced::keep_outer_rows(&mut rows, sketch, notation);
    }
    rows
}

/// Source text for a picture in this style, or `None` where that plainly cannot be written. Only
/// reading it back shows whether it means the sketch.
pub fn write(
    sketch: &Sketch,
    style: Style,
    purpose: Purpose,
    notation: Notation<'_>,
    Indent { newline, step }: Indent<'_>,
) -> Option<String> {
    let lines = lines(sketch, style, purpose, notation);
    let deeper = format!("{newline}{step}");
    let escaped = || {
        let escaped = lines.iter().map(|line| {
            let mut out = String::new();
            escape(line, '"', &mut out);
            out
        });
        escaped.list()
    };
    let strings = || lines.iter().map(|line| string(line)).list();
    Some(match style.form {
        Form::SharedRawString if lines.concat().contains(|c| c == '"' || is_hidden(c)) => {
            return None;
        }
        Form::Tokens | Form::Text | Form::SharedRawString => lines.join(newline),
        Form::Line if lines.len() <= 1 => string(&lines.concat()),
        Form::Line | Form::String => format!("\"{deeper}{}{newline}\"", escaped().join(&deeper)),
        Form::SharedString => escaped().join(newline),
        Form::Beside => strings().join(newline),
        Form::Rows => strings().join(&format!(",{newline}")) + ",",
        Form::List if width(&strings().join(", ")) <= WIDEST_LIST => {
            format!("[{}]", strings().join(", "))
        }
        Form::List => format!("[{deeper}{},{newline}]", strings().join(&format!(",{deeper}"))),
    })
}
