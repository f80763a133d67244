//! The files that an assertion's pictures are in, and the new text for each.

use std::fs;
use std::path::PathBuf;
use std::vec::Vec;

use grid_syntax::script::{IncludedFile, Site};
use grid_syntax::text::{hash, line_break, line_end, line_start};
use grid_syntax::{Purpose, Span};

use super::edit::{Edit, Rewriter};
use super::environment::{check_not_ci, root_of};
use super::journal::Finding;
use super::outline::NamedCode;
use super::refusal::Refusal;
use super::source::IndexedFile;
use crate::failure::{Assertion, Failure};

#[derive(Clone, Copy)]
enum Place {
    Call(Site<'static>),
    /// An included file, with the hash that it had when it was built.
    WholeFile(u64),
}

/// The source of a call, or a file that it includes.
pub(super) struct Target<'a> {
    pub path: PathBuf,
    /// Its path within the package.
    pub name: &'static str,
    place: Place,
    rewriter: Rewriter<'a>,
}

/// The source, and then each included file that holds an expected picture.
pub(super) fn targets<'a>(
    assertion: Assertion<'a>,
    failure: Option<&'a Failure>,
) -> Result<Vec<Target<'a>>, Refusal> {
    check_not_ci()?;
    let Some(script) = assertion.script else { return Err(Refusal::NotInPlace) };
    let mut redraws = std::vec![None; script.pictures.len()];
    let wrong_pictures = match failure {
        Some(failure) => failure.pictures_to_update().map_err(Refusal::Failed)?,
        None => &[],
    };
    let mut captions = std::vec![None; script.captions.len()];
    for wrong in wrong_pictures {
        if !wrong.diff.has_same_cells {
            redraws[wrong.index] = Some(wrong.update().map_err(Refusal::Failed)?);
        }
        if let Some(caption) = wrong.new_caption() {
            captions[wrong.index] = Some(caption);
        }
    }
    let Some(site) = script.site else { return Err(Refusal::NotInSource) };
    let root = root_of(site.package)?;
    let target = |name: &'static str, place, redraws, captions| {
        let rewriter =
            Rewriter { purpose: assertion.purpose, notation: script.notation, redraws, captions };
        Target { path: root.join(name), name, place, rewriter }
    };
    let mut targets = Vec::new();
    let mut in_source = Vec::new();
    let mut next = 0;
    for file in &script.files {
        // To the source, a file is one frame that never changes.
        in_source.extend(&redraws[next..file.first]);
        in_source.push(None);
        next = file.first + file.count;
        let own = redraws[file.first..next].to_vec();
        // A file that only starts this story is input, which another test is free to update.
        let is_input = assertion.purpose == Purpose::Frames && file.first == 0 && file.count == 1;
        let real_path = |file: &IncludedFile<'_>| root.join(file.path?).canonicalize().ok();
        let is_reused =
            || script.files[1..].iter().any(|other| real_path(other) == real_path(file));
        match file.path {
            Some(name) if !is_input || is_reused() => {
                targets.push(target(name, Place::WholeFile(file.hash), own, Vec::new()))
            }
            None if own.iter().any(Option::is_some) => return Err(Refusal::NotInSource),
            _ => {}
        }
    }
    in_source.extend(&redraws[next..]);
    targets.insert(0, target(site.path, Place::Call(site), in_source, captions));
    Ok(targets)
}

impl Target<'_> {
    pub fn passes(&self) -> bool {
        let Rewriter { redraws, captions, .. } = &self.rewriter;
        redraws.iter().all(Option::is_none) && captions.iter().all(Option::is_none)
    }

    pub fn is_call(&self) -> bool {
        matches!(self.place, Place::Call(_))
    }

    /// Whether this is an included file whose name does not say that it is expected. The name that
    /// counts is that of the file behind any link.
    pub fn may_be_input(&self) -> bool {
        let is_expected = |path: PathBuf| {
            path.file_name().is_some_and(|name| name.to_string_lossy().contains(".expected"))
        };
        !self.is_call() && !self.path.canonicalize().is_ok_and(is_expected)
    }

    /// A number that orders the calls of one file as they appear in it.
    pub fn key(&self) -> u64 {
        match self.place {
            Place::Call(site) => (site.line as u64) << 32 | site.offset as u64,
            Place::WholeFile(_) => 0,
        }
    }

    /// The bytes of its pictures, if they are in this text as they were built.
    pub fn find(&self, built: &IndexedFile) -> Option<Span> {
        match self.place {
            Place::Call(site) => built.find(&site),
            Place::WholeFile(built_hash) => {
                (hash(built.text.as_bytes()) == built_hash).then_some(0..built.text.len())
            }
        }
    }

    /// The line on which its assertion starts, or else 1.
    pub fn line(&self, built: &IndexedFile) -> usize {
        match self.find(built) {
            Some(span) if self.is_call() => built
                .line_of(self.assertion(built, &span).map_or(span.start, |call| call.span.start)),
            _ => 1,
        }
    }

    /// The assertion that the pictures at `span` are written in, unless another macro has made it.
    fn assertion<'b>(&self, built: &'b IndexedFile, span: &Span) -> Option<&'b NamedCode> {
        let calls = built.outline().calls_around(span.start);
        let (call, name) = match (self.rewriter.purpose, &calls[..]) {
            (Purpose::Frames, [.., call]) => (call, "frames"),
            (Purpose::Marks, [.., call]) => (call, "marks"),
            (Purpose::Printed, [.., call]) => (call, "assert_picture"),
            (Purpose::Expected, [.., call, grid]) if grid.name == "grid" => {
                (call, "assert_grid_eq")
            }
            _ => return None,
        };
        (call.name == name && !calls.iter().any(|call| call.name == "macro_rules")).then_some(call)
    }

    /// What this assertion needs from the file, given its text as it was `built`.
    pub fn plan(&self, built: &IndexedFile) -> Result<Finding, Refusal> {
        let span = self.find(built).ok_or(Refusal::Changed)?;
        self.check_caller(built, &span)?;
        if self.passes() {
            return Ok(Finding::Passed);
        }
        if self.may_be_input() && !is_empty(&built.text) {
            return Err(Refusal::MayBeInput(self.name));
        }
        // A rename would replace the file whatever its permissions are.
        if fs::metadata(&self.path).map_err(Refusal::Unreadable)?.permissions().readonly() {
            return Err(Refusal::ReadOnly);
        }
        Ok(Finding::Redrawn(self.edit(built, span)?))
    }

    /// Checks that the source calls the assertion directly, and in a test that should pass.
    fn check_caller(&self, built: &IndexedFile, span: &Span) -> Result<(), Refusal> {
        if !self.is_call() {
            Ok(())
        } else if self.assertion(built, span).is_none() {
            Err(Refusal::OtherMacro)
        } else if built.outline().expects_panic(span.start, std::thread::current().name()) {
            Err(Refusal::ShouldPanic)
        } else {
            Ok(())
        }
    }

    /// The edit of the built file, whose pictures are at `span`.
    fn edit(&self, built: &IndexedFile, span: Span) -> Result<Edit, Refusal> {
        let source = &built.text;
        if !self.is_call() {
            return Ok(Edit { span, text: self.rewriter.file(source)? });
        }
        let (end, ends_line) = built.with_comment(&span);
        let line = line_start(source, span.start);
        let newline =
            if line_break(source, line_end(source, span.start)) == "\r\n" { "\r\n" } else { "\n" };
        let text = self.rewriter.call(&source[line..end], span.start - line, newline, ends_line)?;
        Ok(Edit { span: span.start..end, text })
    }
}

/// An editor may save an empty file with a BOM or a line break.
fn is_empty(text: &str) -> bool {
    text.trim_matches(['\u{feff}', '\r', '\n']).is_empty()
}
