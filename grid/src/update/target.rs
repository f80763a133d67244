//! The files that an assertion's pictures are in, and the new text for each.

use std::path::PathBuf;
use std::string::String;
use std::vec::Vec;

use grid_syntax::Gather;
use grid_syntax::text::{hash, line_break, line_end, line_start};
use grid_syntax::{Purpose, Span};

use super::edit::Rewriter;
use super::environment::{check_not_ci, root_of};
use super::refusal::Refusal;
use super::source::BuiltFile;
use crate::mismatch::Request;
use crate::picture::embedded::Site;

#[derive(Clone, Copy)]
pub(super) enum Place {
    Call(Site),
    /// With its hash as it was built.
    WholeFile(u64),
}

/// The source of a call, or a file that it includes.
pub(super) struct Target<'a> {
    pub path: PathBuf,
    /// Its path within the package.
    pub name: &'static str,
    pub place: Place,
    pub rewriter: Rewriter<'a>,
}

/// The source, and then each included file that holds an expected picture.
pub(super) fn targets(request: &Request) -> Result<Vec<Target<'_>>, Refusal> {
    check_not_ci()?;
    let script = request.script.ok_or(Refusal::NotInPlace)?;
    if let Some(obstacle) = request.obstacle {
        return Err(Refusal::Failed(obstacle));
    }
    let site = script.site().ok_or(Refusal::NotInSource)?;
    let root = root_of(site.package)?;
    let target = |name: &'static str, place| {
        let rewriter =
            Rewriter { purpose: request.purpose, notation: script.notation(), redraws: Vec::new() };
        Target { path: root.join(name), name, place, rewriter }
    };
    let mut targets = Vec::from([target(site.path, Place::Call(site))]);
    let (mut redraws, mut folded) = (request.redraws.iter().peekable(), 0);
    for file in script.included() {
        let mut before = std::iter::from_fn(|| redraws.next_if(|redraw| redraw.0 < file.first));
        targets[0].rewriter.redraws.extend(before.by_ref().map(|(n, redraw)| (n - folded, redraw)));
        folded += file.count - 1;
        let own =
            std::iter::from_fn(|| redraws.next_if(|redraw| redraw.0 < file.first + file.count));
        let own = own.map(|(n, redraw)| (n - file.first, redraw)).list();
        // A file that only starts a story may be the end of another, unless it is the end of this one.
        let is_input = request.purpose == Purpose::Frames && file.first + file.count == 1;
        let is_reused = script.included().filter(|other| other.path == file.path).count() > 1;
        match file.path {
            Some(name) if !is_input || is_reused => {
                targets.push(target(name, Place::WholeFile(file.hash)));
                targets
                    .last_mut()
                    .into_iter()
                    .for_each(|last| last.rewriter.redraws.clone_from(&own));
            }
            None if !own.is_empty() => return Err(Refusal::NotInSource),
            _ => {}
        }
    }
    targets[0].rewriter.redraws.extend(redraws.map(|(n, redraw)| (n - folded, redraw)));
    Ok(targets)
}

impl Target<'_> {
    pub fn passes(&self) -> bool {
        self.rewriter.redraws.is_empty()
    }

    pub fn site(&self) -> Option<Site> {
        if let Place::Call(site) = self.place { Some(site) } else { None }
    }

    /// A number that orders the calls of one file as they stand in it.
    pub fn key(&self) -> u64 {
        self.site().map_or(0, |site| (site.line as u64) << 32 | site.offset as u64)
    }

    /// The bytes of its pictures, if they are in this text as they were built.
    pub fn find(&self, built: &BuiltFile) -> Option<Span> {
        match self.place {
            Place::Call(site) => built.find(&site),
            Place::WholeFile(built_hash) => {
                (hash(built.text.as_bytes()) == built_hash).then_some(0..built.text.len())
            }
        }
    }

    /// Checks that the source calls the assertion directly, and in a test that should pass.
    pub fn check_caller(&self, built: &BuiltFile, span: &Span) -> Result<(), Refusal> {
        let Some(site) = self.site() else { return Ok(()) };
        let name = match self.rewriter.purpose {
            Purpose::Frames => "frames",
            Purpose::Printed => "assert_picture",
            _ => "assert_grid_eq",
        };
        if built.macro_at(site.call.0, site.call.1) != Some(name) {
            return Err(Refusal::OtherMacro);
        }
        if built.expects_panic(span.start, std::thread::current().name()) {
            Err(Refusal::ShouldPanic)
        } else {
            Ok(())
        }
    }

    /// The bytes of the built file that are replaced, and their new text.
    pub fn edit(&self, built: &BuiltFile, span: Span) -> Result<(Span, String), Refusal> {
        let text = &built.text;
        if self.site().is_none() {
            return Ok((span, self.rewriter.file(text)?));
        }
        let ((end, ends_line), line) = (built.with_comment(&span), line_start(text, span.start));
        let newline = Some(line_break(text, line_end(text, span.start)))
            .filter(|&newline| newline == "\r\n")
            .unwrap_or("\n");
        Ok((
            span.start..end,
            self.rewriter.call(&text[line..end], span.start - line, newline, ends_line)?,
        ))
    }
}
