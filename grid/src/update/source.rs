//! A file as it was built, and what its Rust code says about a call in it.

use std::string::String;
use std::sync::OnceLock;
use std::vec::Vec;

use grid_syntax::Gather;
use grid_syntax::text::{after_bom, line_end, surroundings_hash};
use grid_syntax::{Span, comments};

use crate::picture::embedded::Site;

/// The searches are done once, since every failing assertion of the file asks.
pub(super) struct BuiltFile {
    pub text: String,
    line_starts: OnceLock<Vec<usize>>,
    /// The name and the body of each `#[should_panic]` function.
    panicking_tests: OnceLock<Vec<(String, Span)>>,
}

impl BuiltFile {
    pub fn new(text: String) -> Self {
        Self { text, line_starts: OnceLock::new(), panicking_tests: OnceLock::new() }
    }

    fn line_start(&self, line: usize) -> Option<usize> {
        let breaks = || self.text.match_indices('\n').map(|(at, _)| at + 1);
        let starts = self
            .line_starts
            .get_or_init(|| [after_bom(&self.text)].into_iter().chain(breaks()).list());
        starts.get(line).copied()
    }

    /// The bytes of a call's pictures, if they and the text around them are as they were built.
    pub fn find(&self, site: &Site) -> Option<Span> {
        let start = self.line_start(site.line)? + site.offset;
        let span = start..start + site.len;
        (self.text.get(span.clone()).is_some() && surroundings_hash(&self.text, &span) == site.hash)
            .then_some(span)
    }

    /// The name of the macro that is called at this line and column.
    pub fn macro_at(&self, line: u32, column: u32) -> Option<&str> {
        let line = &self.text[self.line_start(line.checked_sub(1)? as usize)?..];
        let call = &line[line.char_indices().nth(column.checked_sub(1)? as usize)?.0..];
        call.split_once('!')?.0.rsplit(':').next().map(str::trim)
    }

    /// Whether byte `at` is in a `#[should_panic]` function, or the running `test` is one of this file.
    pub fn expects_panic(&self, at: usize, test: Option<&str>) -> bool {
        let test = test.and_then(|path| path.rsplit(':').next());
        let tests = self.panicking_tests.get_or_init(|| panicking_tests(&self.text));
        tests.iter().any(|(name, body)| body.contains(&at) || test == Some(name))
    }

    /// Where `span` ends with any comment that follows it on its line, and whether the line ends there.
    pub fn with_comment(&self, span: &Span) -> (usize, bool) {
        let rest = &self.text[span.end..line_end(&self.text, span.end)];
        let is_whole = rest.trim_start().starts_with("//") || rest.trim_end().ends_with("*/");
        if is_whole && comments::blank(rest, 0).trim().is_empty() {
            (span.end + rest.len(), true)
        } else {
            (span.end, rest.trim().is_empty())
        }
    }
}

fn panicking_tests(source: &str) -> Vec<(String, Span)> {
    if !source.contains("should_panic") {
        return Vec::new();
    }
    let (code, mut tests, mut at) = (comments::blank(source, 0), Vec::new(), 0);
    let mut is_marked = false;
    while at < code.len() {
        let rest = &code[at..];
        let attribute =
            rest.starts_with("#[").then(|| comments::group_end(&code, at + 1)).flatten();
        if let Some(end) = attribute {
            let text = code[at + 2..end].trim_start();
            is_marked |= text.starts_with("should_panic")
                || (text.starts_with("cfg_attr") && text.contains("should_panic"));
            at = end;
        } else if let Some(signature) = rest.strip_prefix("fn ").filter(|_| is_marked) {
            let name = signature
                .trim_start()
                .split(|c: char| !c.is_alphanumeric() && c != '_')
                .next()
                .unwrap_or_default();
            let end = rest
                .find('{')
                .and_then(|open| comments::group_end(&code, at + open))
                .unwrap_or(code.len());
            tests.push((name.into(), at..end));
            (is_marked, at) = (false, end);
        } else {
            at = comments::step(&code, at);
        }
    }
    tests
}
