//! The places that an assertion's pictures are in, and what each must become.

use std::path::{Path, PathBuf};
use std::string::String;
use std::vec;
use std::vec::Vec;

use grid_syntax::calls::Address;
use grid_syntax::script::{IncludedFile, NoSite, Script};
use grid_syntax::text::{hash, line_break, line_end, line_start};
use grid_syntax::{Document, GlyphGrid, Purpose, Span};

use super::edit::Rewriter;
use super::environment::{check_not_ci, root_of};
use super::refusal::Refusal;
use crate::failure::{Assertion, Redraw, WrongPicture};

/// The source of a call, or a file that it includes.
pub(super) struct Target<'a> {
    /// With its links followed.
    pub path: PathBuf,
    /// Its path within the package.
    pub name: &'static str,
    pub place: Place,
    rewriter: Rewriter<'a>,
    /// Its frames and captions as they were built.
    frames: Vec<GlyphGrid>,
    captions: &'a [&'static str],
}

#[derive(Clone, Copy)]
pub(super) enum Place {
    Call(Address),
    File(IncludedFile<'static>),
}

/// The source, and then each included file that holds an expected picture.
pub(super) fn targets<'a>(
    assertion: Assertion<'a>,
    wrong_pictures: &'a [WrongPicture],
) -> Result<Vec<Target<'a>>, Refusal> {
    check_not_ci()?;
    let script = assertion.script.ok_or(Refusal::NotInPlace)?;
    let mut redraws = vec![None; script.pictures.len()];
    let mut captions = vec![None; script.captions.len()];
    for wrong in wrong_pictures {
        if !wrong.diff.has_same_cells {
            redraws[wrong.index] = Some(wrong.update().map_err(Refusal::Failed)?);
        }
        if let Some(caption) = wrong.new_caption() {
            captions[wrong.index] = Some(caption);
        }
    }
    let site = script.site.map_err(Refusal::NoSite)?;
    let root = root_of(site.package)?;
    let real_path = |name: &str| root.join(name).canonicalize().map_err(Refusal::Unreadable);
    let rewriter = |redraws, captions| Rewriter {
        purpose: assertion.purpose,
        notation: script.notation,
        redraws,
        captions,
    };
    let (frames, in_call) = frames_of_call(script, &redraws);
    let mut targets = vec![Target {
        path: real_path(site.path)?,
        name: site.path,
        place: Place::Call(site.address),
        rewriter: rewriter(in_call, captions),
        frames,
        captions: &script.captions,
    }];
    for file in &script.files {
        let own = file.first..file.first + file.count;
        let is_wrong = redraws[own.clone()].iter().any(Option::is_some);
        let Some(name) = file.path else {
            if is_wrong {
                return Err(Refusal::NoSite(NoSite::NotInSource));
            }
            continue;
        };
        let path = real_path(name)?;
        // A file that only starts this story is input, which another test is free to update.
        let is_later_frame = |other: &IncludedFile<'_>| {
            other.path.is_some_and(|other| real_path(other).is_ok_and(|other| other == path))
        };
        if assertion.purpose == Purpose::Frames
            && own == (0..1)
            && !script.files[1..].iter().any(is_later_frame)
        {
            continue;
        }
        if is_wrong && !file.is_empty && !is_named_as_expected(&path) {
            return Err(Refusal::MayBeInput(name));
        }
        targets.push(Target {
            path,
            name,
            place: Place::File(*file),
            rewriter: rewriter(redraws[own.clone()].to_vec(), Vec::new()),
            frames: own.map(|n| script.pictures[n].0.decode()).collect(),
            captions: &[],
        });
    }
    Ok(targets)
}

/// The frames of a call and their redraws. To the call, a file is one empty frame that never changes.
fn frames_of_call<'a>(
    script: &Script<'_>,
    redraws: &[Option<&'a Redraw>],
) -> (Vec<GlyphGrid>, Vec<Option<&'a Redraw>>) {
    let mut frames = Vec::new();
    for (n, (glyphs, _)) in script.pictures.iter().enumerate() {
        match script.files.iter().find(|file| (file.first..file.first + file.count).contains(&n)) {
            Some(file) if file.first == n => frames.push((GlyphGrid::default(), None)),
            Some(_) => {}
            None => frames.push((glyphs.decode(), redraws[n])),
        }
    }
    frames.into_iter().unzip()
}

/// A file of any other name may be an input, such as a level.
pub(super) fn is_named_as_expected(path: &Path) -> bool {
    path.file_name().is_some_and(|name| name.to_string_lossy().contains(".expected"))
}

impl Target<'_> {
    pub fn passes(&self) -> bool {
        let Rewriter { redraws, captions, .. } = &self.rewriter;
        redraws.iter().all(Option::is_none) && captions.iter().all(Option::is_none)
    }

    pub fn is_as_built(&self, pictures: &str) -> bool {
        let built = match self.place {
            Place::Call(address) => address.hash,
            Place::File(file) => file.hash,
        };
        hash(pictures.as_bytes()) == built
    }

    /// Whether the pictures at this span of its file already are what they should be.
    pub fn is_up_to_date(&self, text: &str, span: &Span) -> bool {
        let document = match self.place {
            Place::Call(_) => {
                let line = line_start(text, span.start);
                self.rewriter.parse_call(&text[line..span.end], span.start - line)
            }
            Place::File(_) => self.rewriter.parse_file(text),
        };
        document.is_some_and(|document| self.is_shown_by(&document))
    }

    fn is_shown_by(&self, document: &Document) -> bool {
        let captions = self
            .captions
            .iter()
            .zip(&self.rewriter.captions)
            .map(|(built, new)| new.unwrap_or(built));
        self.rewriter.has_frames(document, self.frames.iter())
            && document.captions.iter().map(|caption| &caption.literal.text).eq(captions)
    }

    /// The new text of the pictures at this span of its file.
    pub fn redraw(&self, text: &str, span: &Span) -> Result<String, Refusal> {
        if let Place::File(_) = self.place {
            return self.rewriter.file(text);
        }
        let line = line_start(text, span.start);
        let end = text[..span.end].trim_end().len();
        let after = &text[end..span.end];
        let newline =
            if line_break(text, line_end(text, span.start)) == "\r\n" { "\r\n" } else { "\n" };
        Ok(self.rewriter.call(
            &text[line..end],
            span.start - line,
            newline,
            after.contains('\n'),
        )? + after)
    }
}
