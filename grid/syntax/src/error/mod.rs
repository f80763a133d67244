//! Errors as data: a fault and a place.

mod advice;
mod excerpt;
mod fault;
mod wording;

use alloc::format;
use alloc::string::String;

pub use advice::{Advice, advise};
use excerpt::excerpt;
pub use fault::{ErrorKind, Fault};
pub use wording::NOTES;

use crate::Span;
use crate::text::{position, printable};

/// A fault, and where it is.
#[derive(Debug)]
pub struct SyntaxError {
    /// What is wrong.
    pub fault: Fault,
    /// Where. It lies within the text, and may be empty.
    pub span: Span,
    /// For a fault inside a string or a file, where the compiler cannot point: its line, drawn.
    excerpt: String,
}

impl SyntaxError {
    /// Moves an error in `text` to `span`, the string that holds it or the call that includes `file`.
    pub(crate) fn inside(self, text: &str, file: Option<&str>, span: Span) -> Self {
        let mut excerpt = excerpt(text, &self.span);
        if let Some(file) = file {
            let (line, column) = position(text, self.span.start);
            excerpt = format!(" --> {}:{line}:{column}\n{excerpt}", printable(file, 200));
        }
        Self { fault: self.fault, span, excerpt }
    }

    /// What is wrong and the remedy, for a compiler that shows the place itself.
    pub fn message(&self) -> String {
        self.fault.message(&self.excerpt)
    }

    /// What is wrong, its line of `text` with a caret, and the remedy.
    pub fn message_in(&self, text: &str) -> String {
        self.fault.message(&excerpt(text, &self.span))
    }
}

impl Fault {
    /// The error of this fault at `span`.
    pub fn at(self, span: Span) -> SyntaxError {
        SyntaxError { fault: self, span, excerpt: String::new() }
    }
}
