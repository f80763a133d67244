//! What a file's Rust code says about the place of a picture: the macro calls around it, and
//! whether its test should panic.

use std::string::String;
use std::vec::Vec;

use grid_syntax::text::skip_whitespace;
use grid_syntax::{Span, rust};

#[derive(Default)]
pub(super) struct Outline {
    /// The macro calls, by where they start. The definition of a macro is a call of `macro_rules`.
    calls: Vec<NamedCode>,
    modules: Vec<NamedCode>,
    /// Each function, and whether it is `#[should_panic]`.
    functions: Vec<(NamedCode, bool)>,
}

/// A macro call, a module or a function.
pub(super) struct NamedCode {
    /// Without its path.
    pub name: String,
    /// From the name to the closing bracket.
    pub span: Span,
}

impl Outline {
    pub fn of(source: &str) -> Self {
        let code = rust::erase_comments(source, 0);
        let mut outline = Self::default();
        // For each open bracket, the index of the call that it belongs to.
        let mut open = Vec::<Option<usize>>::new();
        let mut at = 0;
        let mut next_call = None;
        let mut should_panic = false;
        let mut is_balanced = true;
        while at < code.len() {
            let word = word_at(&code, at);
            let end = match code.as_bytes()[at] {
                b'(' | b'[' | b'{' => {
                    open.push(next_call.take());
                    at + 1
                }
                b')' | b']' | b'}' => {
                    match open.pop() {
                        Some(Some(call)) => outline.calls[call].span.end = at + 1,
                        Some(None) => {}
                        None => is_balanced = false,
                    }
                    at + 1
                }
                b'#' => {
                    should_panic |= is_should_panic(&code, at);
                    at + 1
                }
                // A raw string starts like a word.
                _ if word.is_empty() || matches!(word, "r" | "br" | "cr") => rust::step(&code, at),
                _ => at + word.len(),
            };
            if is_call(&code, word, end) {
                next_call = Some(outline.calls.len());
                outline.calls.push(NamedCode { name: word.into(), span: at..code.len() });
            } else if word == "fn" {
                outline.functions.extend(item(&code, end).map(|function| (function, should_panic)));
                should_panic = false;
            } else if word == "mod" {
                outline.modules.extend(item(&code, end));
            }
            at = end;
        }
        // The code compiled, so we must have misread it. No picture in it is then safe to rewrite.
        if !is_balanced || !open.is_empty() {
            outline.calls.clear();
        }
        outline
    }

    /// The calls that hold byte `at`, from the outermost.
    pub fn calls_around(&self, at: usize) -> Vec<&NamedCode> {
        self.calls.iter().filter(|call| call.span.start < at && at < call.span.end).collect()
    }

    /// Whether byte `at` is in a `#[should_panic]` function, or the running `test` is one of this file.
    pub fn expects_panic(&self, at: usize, test: Option<&str>) -> bool {
        let is_inside = self
            .functions
            .iter()
            .any(|(function, should_panic)| *should_panic && function.span.contains(&at));
        is_inside || test.is_some_and(|test| self.should_panic(test))
    }

    /// The path of the file's own module is not known, so a test is taken to be the function whose path
    /// within the file is the longest end of its own.
    fn should_panic(&self, test: &str) -> bool {
        let test: Vec<&str> = test.split("::").collect();
        let candidates = self
            .functions
            .iter()
            .filter(|(function, _)| test.last() == Some(&function.name.as_str()));
        let paths =
            candidates.map(|(function, should_panic)| (self.path_of(function), *should_panic));
        let best = paths
            .filter(|(path, _)| test.ends_with(path))
            .max_by_key(|(path, should_panic)| (path.len(), *should_panic));
        best.is_some_and(|(_, should_panic)| should_panic)
    }

    fn path_of<'a>(&'a self, function: &'a NamedCode) -> Vec<&'a str> {
        let modules =
            self.modules.iter().filter(|module| module.span.contains(&function.span.start));
        modules.chain([function]).map(|item| item.name.as_str()).collect()
    }
}

/// The name, keyword or number that starts at byte `at`, or nothing.
fn word_at(code: &str, at: usize) -> &str {
    code[at..].split(|c: char| !c.is_alphanumeric() && c != '_').next().unwrap_or_default()
}

/// Whether the `word` that ends at byte `end` calls or defines a macro.
fn is_call(code: &str, word: &str, end: usize) -> bool {
    if word.is_empty() {
        return false;
    }
    let Some(after) = code[skip_whitespace(code, end)..].strip_prefix('!') else { return false };
    word == "macro_rules" || after.trim_start().starts_with(['(', '[', '{'])
}

/// Whether the `#` at byte `at` starts a `#[should_panic]`, under any condition.
fn is_should_panic(code: &str, at: usize) -> bool {
    let Some(inside) = code[at..].strip_prefix("#[") else { return false };
    match word_at(inside.trim_start(), 0) {
        "should_panic" => true,
        "cfg_attr" => {
            code[at..rust::group_end(code, at + 1).unwrap_or(at)].contains("should_panic")
        }
        _ => false,
    }
}

/// The function or module whose keyword ends at byte `at`, if it has a name and a body.
fn item(code: &str, at: usize) -> Option<NamedCode> {
    let name = word_at(code, skip_whitespace(code, at));
    let mut open = at;
    while !code[open..].starts_with(['{', ';', '}', ')']) && open < code.len() {
        let is_group = code[open..].starts_with(['(', '[']);
        open = if is_group { rust::group_end(code, open)? } else { rust::step(code, open) };
    }
    if name.is_empty() || !code[open..].starts_with('{') {
        return None;
    }
    Some(NamedCode {
        name: name.into(),
        span: at..rust::group_end(code, open).unwrap_or(code.len()),
    })
}

#[cfg(test)]
mod tests {
    use std::vec::Vec;

    use pretty_assertions::assert_eq;

    use super::Outline;

    /// The calls around the `@`.
    fn calls(source: &str) -> std::string::String {
        let outline = Outline::of(source);
        let around = outline.calls_around(source.find('@').unwrap());
        Vec::from_iter(around.iter().map(|call| call.name.as_str())).join(" ")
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
    fn only_a_marked_function_expects_a_panic() {
        let source = "#[should_panic(expected = \"}\")]\nfn a() { 1 }\n#[test] fn b() { 2 }\n\
                      #[cfg_attr(unix, should_panic)] async fn c() { 3 }\n// #[should_panic]\nfn d() { 4 }";
        let outline = Outline::of(source);
        let inside = ['1', '2', '3', '4']
            .map(|body| outline.expects_panic(source.find(body).unwrap(), None));
        assert_eq!(inside, [true, false, true, false]);
        assert_eq!(
            ["m::a", "b", "c"].map(|test| outline.expects_panic(0, Some(test))),
            [true, false, true]
        );
    }

    #[test]
    fn tests_of_one_name_are_told_apart_by_their_modules() {
        let source = "mod x; #[should_panic] fn falls() {}\n\
                      mod a { #[should_panic] fn falls() {} mod b { fn falls(_: [u8; 2]) {} } }\n\
                      mod b { fn falls() {} }";
        let outline = Outline::of(source);
        let tests = ["falls", "file::falls", "file::a::falls", "a::b::falls", "b::falls"];
        assert_eq!(
            tests.map(|test| outline.expects_panic(0, Some(test))),
            [true, true, true, false, false]
        );
    }
}
