//! The macro calls of a source file, and the address by which an update finds a picture among them.
//!
//! An update never adds or removes a call. So the nth call that takes an expected picture is still
//! the nth after other pictures of the file have been redrawn.

use alloc::string::String;
use alloc::vec::Vec;

use crate::rust::{self, word_at};
use crate::text::{hash, skip_whitespace};
use crate::{Purpose, Span};

/// The bytes before a picture that must be as they were built.
const CONTEXT: usize = 160;

const ASSERTIONS: [&str; 4] = ["frames", "marks", "assert_picture", "assert_grid_eq"];

/// Where the pictures of an assertion are in their file.
#[derive(Clone, Copy, Debug)]
pub struct Address {
    /// The number of assertions before theirs.
    pub number: usize,
    /// The bytes of the assertion that come before its pictures.
    pub head: usize,
    /// The bytes of the assertion that come after its pictures and their comments.
    pub tail: usize,
    /// The hash of the text before the pictures, back to the previous assertion at most.
    pub context: u64,
    /// The hash of the pictures as they were built.
    pub hash: u64,
}

/// The macro calls of a file. The definition of a macro counts as a call of `macro_rules`.
#[derive(Debug, Default)]
pub struct Calls {
    /// In the order in which they start.
    calls: Vec<Call>,
    /// The indices of the calls that are assertions.
    assertions: Vec<usize>,
}

#[derive(Debug)]
struct Call {
    /// Without its path.
    name: String,
    /// From the name to the closing bracket.
    span: Span,
    /// The index of the call that it is in.
    parent: Option<usize>,
}

impl Calls {
    /// Scans a file. If its brackets do not pair off, it has been misread, and no call is found.
    pub fn of(source: &str) -> Self {
        let code = rust::code_of_file(source);
        let mut calls = Vec::<Call>::new();
        // For each open bracket, the index of the innermost call that it is in or belongs to.
        let mut open = Vec::<Option<usize>>::new();
        let mut next_call = None;
        let mut at = 0;
        while at < code.len() {
            let end = rust::token_end(&code, at);
            let innermost = open.last().copied().flatten();
            match &code[at..end] {
                "(" | "[" | "{" => open.push(next_call.take().or(innermost)),
                ")" | "]" | "}" => match open.pop() {
                    Some(Some(call)) => calls[call].span.end = end,
                    Some(None) => {}
                    None => return Self::default(),
                },
                name if is_call(&code, at, end) => {
                    next_call = Some(calls.len());
                    calls.push(Call { name: name.into(), span: at..end, parent: innermost });
                }
                _ => {}
            }
            at = end;
        }
        if !open.is_empty() {
            return Self::default();
        }
        let assertions =
            (0..calls.len()).filter(|&n| ASSERTIONS.contains(&calls[n].name.as_str())).collect();
        Self { calls, assertions }
    }

    /// The address of these `pictures`, unless another macro has made their assertion.
    pub fn address(&self, source: &str, pictures: &Span, purpose: Purpose) -> Option<Address> {
        let around = self.around(pictures.start);
        let names: Vec<&str> = around.iter().map(|&n| self.calls[n].name.as_str()).collect();
        let depth = match (purpose, &names[..]) {
            _ if names.contains(&"macro_rules") => return None,
            (Purpose::Frames, ["frames", ..])
            | (Purpose::Marks, ["marks", ..])
            | (Purpose::Printed, ["assert_picture", ..]) => 0,
            (Purpose::Expected, ["grid", "assert_grid_eq", ..]) => 1,
            _ => return None,
        };
        let number = self.assertions.binary_search(&around[depth]).ok()?;
        let call = self.assertion(number)?;
        let end = rust::skip_comments(source, pictures.end);
        Some(Address {
            number,
            head: pictures.start - call.start,
            tail: call.end.checked_sub(end)?,
            context: self.context(source, number, pictures.start),
            hash: hash(&source.as_bytes()[pictures.start..end]),
        })
    }

    /// The pictures at an address, with the whitespace and comments after them. They may have been
    /// redrawn, but the text before them is as it was built.
    pub fn find(&self, source: &str, address: &Address) -> Option<Span> {
        let call = self.assertion(address.number)?;
        let span = call.start + address.head..call.end.checked_sub(address.tail)?;
        source.get(span.clone())?;
        (self.context(source, address.number, span.start) == address.context).then_some(span)
    }

    /// The span of the assertion with this number.
    pub fn assertion(&self, number: usize) -> Option<&Span> {
        Some(&self.calls[*self.assertions.get(number)?].span)
    }

    /// Follows an edit that has given a span of pictures this length.
    pub fn resize(&mut self, edited: &Span, len: usize) {
        for call in &mut self.calls {
            for at in [&mut call.span.start, &mut call.span.end] {
                if *at >= edited.end {
                    *at = *at - edited.len() + len;
                }
            }
        }
    }

    /// The indices of the calls that hold byte `at`, from the innermost.
    fn around(&self, at: usize) -> Vec<usize> {
        let mut around = Vec::new();
        let mut next = self.calls.partition_point(|call| call.span.start < at).checked_sub(1);
        while let Some(n) = next {
            if at < self.calls[n].span.end {
                around.push(n);
            }
            next = self.calls[n].parent;
        }
        around
    }

    fn context(&self, source: &str, number: usize, pictures: usize) -> u64 {
        let previous = number.checked_sub(1).and_then(|previous| self.assertion(previous));
        let start =
            pictures.saturating_sub(CONTEXT).max(previous.map_or(0, |previous| previous.end));
        hash(&source.as_bytes()[start.min(pictures)..pictures])
    }
}

/// Whether the token from `at` to `end` calls or defines a macro.
fn is_call(code: &str, at: usize, end: usize) -> bool {
    let name = word_at(code, at);
    if name.is_empty() {
        return false;
    }
    let Some(after) = code[skip_whitespace(code, end)..].strip_prefix('!') else { return false };
    name == "macro_rules" || after.trim_start().starts_with(['(', '[', '{'])
}

#[cfg(test)]
mod tests {
    use alloc::string::String;
    use alloc::vec::Vec;

    use pretty_assertions::assert_eq;

    use super::{Calls, Purpose};

    /// The calls around the `@`, from the outermost.
    fn calls(source: &str) -> String {
        let calls = Calls::of(source);
        let around = calls.around(source.find('@').unwrap());
        around.iter().rev().map(|&n| calls.calls[n].name.as_str()).collect::<Vec<_>>().join(" ")
    }

    #[test]
    fn a_call_holds_what_is_inside_its_brackets() {
        assert_eq!(calls("a!(1); x::b ! [f(c!{2}), ::d /* ) */ !{ (@) }]; e!()"), "b d");
        assert_eq!(calls("macro_rules! m { () => { a!(@) } }"), "macro_rules a");
        assert_eq!(calls("macro_rules! m { () => {} } fn f() { x != (@) }"), "");
    }

    #[test]
    fn brackets_in_literals_and_comments_do_not_count() {
        assert_eq!(calls("a!(')', b')', \")\\\")\", br#\"\\\")\"#, r\"\\\", &'r x, // )\n@)"), "a");
        assert_eq!(calls("\"a!(\"; /* b!( */ r#\"\" c!(\"#; @"), "");
    }

    #[test]
    fn escapes_that_only_bytes_have_do_not_turn_code_into_text() {
        let source =
            r#"b"\xff"; c"\x80"; [b'\xff','(', '\'']; macro_rules! m { () => { "x"; a!(@) } }"#;
        assert_eq!(calls(source), "macro_rules a");
    }

    #[test]
    fn nothing_is_known_of_code_whose_brackets_do_not_pair_off() {
        assert_eq!([calls("} a!(@)"), calls("{ a!(@)")], ["", ""]);
    }

    #[test]
    fn a_shebang_is_no_code() {
        assert_eq!(calls("#!/bin/it's \"odd (\na!(@)"), "a");
        assert_eq!(calls("\u{feff}#![a(\n)] b!(@)"), "b");
    }

    #[test]
    fn an_address_outlasts_the_redrawing_of_any_picture() {
        let file =
            |a, b| alloc::format!("frames! {{ {a} }}; assert_picture!(x, {b} /* c */, \"d\")");
        let built = file("A", "B");
        let at = built.find('B').unwrap();
        let address = Calls::of(&built).address(&built, &(at..at + 1), Purpose::Printed).unwrap();
        let find =
            |text: String| Some(String::from(&text[Calls::of(&text).find(&text, &address)?]));
        assert_eq!(find(file("longer", "[other]")).as_deref(), Some("[other] /* c */"));
        assert_eq!(find(built.replace('x', "y")), None);
    }
}
