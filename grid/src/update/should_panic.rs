//! The `#[should_panic]` tests of a file. Their pictures are wrong on purpose, and are left alone.

use std::string::String;
use std::vec::Vec;

use grid_syntax::Span;
use grid_syntax::calls::Calls;
use grid_syntax::rust::{self, word_at};
use grid_syntax::text::skip_whitespace;

pub(super) struct ShouldPanic {
    /// The numbers of the assertions that are written in such a test.
    assertions: Vec<usize>,
    functions: Vec<Function>,
}

struct Function {
    /// Its modules within the file, and its name.
    path: Vec<String>,
    should_panic: bool,
}

/// A module or a function.
struct Item {
    name: String,
    span: Span,
}

impl ShouldPanic {
    pub fn of(source: &str, calls: &Calls) -> Self {
        let mut found = Self { assertions: Vec::new(), functions: Vec::new() };
        if !source.contains("should_panic") {
            return found;
        }
        let code = rust::code_of_file(source);
        let mut modules = Vec::<Item>::new();
        let mut should_panic = false;
        let mut at = 0;
        while at < code.len() {
            let end = rust::token_end(&code, at);
            match &code[at..end] {
                "#" => should_panic |= is_should_panic(&code, at),
                "mod" => modules.extend(item(&code, end)),
                "fn" => {
                    if let Some(function) = item(&code, end) {
                        found.add(function, should_panic, &modules, calls);
                    }
                    should_panic = false;
                }
                _ => {}
            }
            at = end;
        }
        found
    }

    fn add(&mut self, function: Item, should_panic: bool, modules: &[Item], calls: &Calls) {
        if should_panic {
            let assertions = (0..).map_while(|number| Some((number, calls.assertion(number)?)));
            let inside = assertions.filter(|(_, call)| function.span.contains(&call.start));
            self.assertions.extend(inside.map(|(number, _)| number));
        }
        let around = modules.iter().filter(|module| module.span.contains(&function.span.start));
        let path = around.chain([&function]).map(|item| item.name.clone()).collect();
        self.functions.push(Function { path, should_panic });
    }

    /// Whether the assertion with this number is in such a test, or the running `test` is one.
    ///
    /// The path of the file's own module is not known, so the running test is taken to be the function
    /// whose path within the file is the longest end of its own.
    pub fn covers(&self, assertion: usize, test: &str) -> bool {
        let test: Vec<String> =
            test.split("::").map(|name| name.trim_start_matches("r#").into()).collect();
        let namesakes = self.functions.iter().filter(|function| test.ends_with(&function.path));
        let running = namesakes.max_by_key(|function| (function.path.len(), function.should_panic));
        self.assertions.contains(&assertion)
            || running.is_some_and(|function| function.should_panic)
    }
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
fn item(code: &str, at: usize) -> Option<Item> {
    let name = word_at(code[skip_whitespace(code, at)..].trim_start_matches("r#"), 0);
    let mut open = at;
    while !code[open..].starts_with(['{', ';', '}', ')']) && open < code.len() {
        let is_group = code[open..].starts_with(['(', '[']);
        open = if is_group { rust::group_end(code, open)? } else { rust::step(code, open) };
    }
    if name.is_empty() || !code[open..].starts_with('{') {
        return None;
    }
    Some(Item { name: name.into(), span: at..rust::group_end(code, open).unwrap_or(code.len()) })
}

#[cfg(test)]
mod tests {
    use pretty_assertions::assert_eq;

    use super::{Calls, ShouldPanic};

    fn of(source: &str) -> ShouldPanic {
        ShouldPanic::of(source, &Calls::of(source))
    }

    #[test]
    fn only_a_marked_function_expects_a_panic() {
        let tests = of(
            "#[should_panic(expected = \"}\")]\nfn a() { marks!() }\n#[test] fn b() { marks!() }\n\
            #[cfg_attr(unix, should_panic)] async fn r#move() { marks!() }\n// #[should_panic]\nfn d() { marks!() }",
        );
        assert_eq!(
            [0, 1, 2, 3].map(|number| tests.covers(number, "main")),
            [true, false, true, false]
        );
        assert_eq!(["m::a", "b", "r#move"].map(|test| tests.covers(1, test)), [true, false, true]);
    }

    #[test]
    fn tests_of_one_name_are_told_apart_by_their_modules() {
        let tests = of("mod x; #[should_panic] fn falls() {}\n\
            mod a { #[should_panic] fn falls() {} mod b { fn falls(_: [u8; 2]) {} } }\n\
            mod b { fn falls() {} }");
        let names = ["falls", "file::falls", "file::a::falls", "a::b::falls", "b::falls"];
        assert_eq!(names.map(|test| tests.covers(0, test)), [true, true, true, false, false]);
    }
}
