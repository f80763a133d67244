//! A string, a file or a saved text: whether it is fenced, and what may stand around its pictures.

use super::Reader;
use super::band::{Assumptions, Lane};
use super::lines::Edges;
use crate::forms::fenced::FencedLines;
use crate::text::{
    ARROW, Lines, after_bom, first_line, is_blank, is_fence, line_end, skip_blanks, trim, word_end,
    words,
};
use crate::{Arrow, Fault, Origin, Purpose, Span, SyntaxError};

impl Reader<'_> {
    /// Reads a string's value or a saved text, from byte `start`.
    pub(super) fn text(&mut self, text: &str, start: usize) -> Result<(), SyntaxError> {
        match opening_fence(text, start) {
            Some(_) => self.fenced_text(text, start),
            None => self.unfenced_text(text, start, Edges::String),
        }
    }

    pub(super) fn file(&mut self, text: &str) -> Result<(), SyntaxError> {
        let start = after_bom(text);
        if opening_fence(text, start).is_some() {
            // A screen may have lines of `=`, and a file has no other way to write them.
            let is_printed = self.options.purpose == Purpose::Printed;
            match self.fenced_text(text, start) {
                Err(_) if is_printed => self.document.frames.clear(),
                result => return result,
            }
        }
        self.unfenced_text(text, start, Edges::File)
    }

    fn fenced_text(&mut self, text: &str, start: usize) -> Result<(), SyntaxError> {
        self.check_size(text, start)?;
        let (rules, first) =
            (Assumptions { moves: false, ..self.rules }, self.document.frames.len());
        let mut at = skip_blanks(text, start);
        while at < text.len() {
            let word = at..word_end(&text[..line_end(text, at)], at);
            let is_first = self.document.frames.len() == first;
            let end = match &text[word.clone()] {
                ARROW if is_first => return Err(Fault::StrayArrow.at(word)),
                ARROW => self.add_arrow(word.clone()).map(|()| word.end)?,
                fence
                    if is_fence(fence)
                        && (!is_first
                            || is_fence_line(&text[first_line(text, at..text.len())])) =>
                {
                    self.fenced_band(text, at, rules)?
                }
                _ if is_first || (self.has_frames() && self.open_arrow().is_some()) => {
                    self.titled_band(text, at, is_first, rules)?
                }
                _ => return Err(Fault::TextAfterFence.at(first_line(text, at..text.len()))),
            };
            at = skip_blanks(text, end);
        }
        self.open_arrow().map_or(Ok(()), |arrow| Err(Fault::StrayArrow.at(arrow)))
    }

    /// Reads the title that starts at byte `at`, and the band below it. Returns where that ends.
    fn titled_band(
        &mut self,
        text: &str,
        at: usize,
        is_first: bool,
        rules: Assumptions,
    ) -> Result<usize, SyntaxError> {
        let fence = Lines::new(text, at).find(|line| is_fence_line(&text[line.clone()]));
        let title = trim(text, at..fence.as_ref().map_or(text.len(), |fence| fence.start));
        let mut lines = Lines::new(&text[..title.end], at).map(|line| trim(text, line));
        let arrow_in_title = lines.find(|line| &text[line.clone()] == ARROW);
        let arrow_before = self.open_arrow().filter(|_| !is_first);
        let fence = match (fence, arrow_in_title, arrow_before) {
            (Some(fence), None, _) if skip_blanks(text, fence.end) < text.len() => fence,
            (_, _, Some(arrow)) | (_, Some(arrow), _) => return Err(Fault::MixedFrames.at(arrow)),
            _ => return Err(Fault::NoOpeningFence.at(first_line(text, title))),
        };
        let Origin::Saved { has_glyph } = self.options.origin else {
            return Err(Fault::TextBeforeFence.at(first_line(text, title)));
        };
        let (first, start) = (self.document.frames.len(), skip_blanks(text, fence.start));
        if text[start..].starts_with(ARROW) {
            return Err(Fault::StrayArrow.at(start..start + ARROW.len()));
        }
        let end = self.fenced_band(text, start, rules)?;
        super::title::check(text, title, &self.document.frames[first..], has_glyph)?;
        Ok(end)
    }

    /// Reads the band whose first fence is at byte `at`, and returns where it ends.
    pub(super) fn fenced_band(
        &mut self,
        text: &str,
        at: usize,
        rules: Assumptions,
    ) -> Result<usize, SyntaxError> {
        if !self.has_frames() && !self.document.frames.is_empty() {
            let has_arrow = self.open_arrow().is_some();
            let fault = if has_arrow { Fault::SeveralPictures } else { Fault::TextAfterFence };
            return Err(fault.at(at..word_end(text, at)));
        }
        let (lanes, end) = rules.cut_fenced(text, at)?;
        self.add_lanes(lanes, &mut |reader, mut rows| {
            let close = rows.pop().unwrap_or_default();
            let fences = [rows.remove(0), close];
            reader.fenced_frame(text, FencedLines { fences, rows })
        })?;
        Ok(end)
    }

    /// Adds the frames of a band, which `read` makes from their parts, and their arrows.
    pub(super) fn add_lanes(
        &mut self,
        lanes: alloc::vec::Vec<Lane>,
        read: ReadLane<'_>,
    ) -> Result<(), SyntaxError> {
        match (&lanes[..], self.has_frames()) {
            ([_, second, ..], false) => {
                return Err(Fault::SeveralPictures.at(second.parts[0].clone()));
            }
            ([only], false) if !only.arrows.is_empty() => {
                return Err(Fault::StrayArrow.at(only.arrows[0].clone()));
            }
            _ => {}
        }
        for (n, Lane { parts, arrows, .. }) in lanes.into_iter().enumerate() {
            let after = self.document.frames.len();
            if after > 0 && self.open_arrow().is_none() {
                return Err(Fault::MissingArrow.at(parts[0].clone()));
            }
            // A plain arrow may be drawn on every line, but a second arrow would hide a move.
            if arrows.len() > 1 && arrows.iter().any(|arrow| arrow.len() > ARROW.len()) {
                return Err(Fault::SecondArrow.at(arrows[1].clone()));
            }
            let frame = read(self, parts)?;
            self.add_frame(frame, n > 0);
            self.document.arrows.extend(arrows.into_iter().map(|span| Arrow { span, after }));
        }
        Ok(())
    }

    /// Refuses fenced text with more words than the limit, before its rows are stored.
    pub(super) fn check_size(&self, text: &str, start: usize) -> Result<(), SyntaxError> {
        let limit = self.options.limit();
        if text.len() <= limit {
            return Ok(());
        }
        // Fences and arrows are no cells, but a text made of them must not get past the limit.
        let mut counts = [0_usize; 2];
        for word in Lines::new(text, start).flat_map(|line| words(text, line)) {
            let count =
                &mut counts[usize::from(&text[word.clone()] == ARROW || is_fence(&text[word]))];
            *count += 1;
            if *count > limit {
                return Err(self.too_large(start));
            }
        }
        Ok(())
    }
}

type ReadLane<'a> =
    &'a mut dyn FnMut(&Reader<'_>, alloc::vec::Vec<Span>) -> Result<crate::Frame, SyntaxError>;

fn is_fence_line(line: &str) -> bool {
    let mut others =
        line.split(is_blank).filter(|&word| !word.is_empty() && word != ARROW).peekable();
    others.peek().is_some() && others.all(is_fence)
}

/// The first line of fences, if the text is fenced.
fn opening_fence(text: &str, start: usize) -> Option<Span> {
    let has_fences = |line: &Span| is_fence_line(&text[line.clone()]);
    let mut lines = Lines::new(text, start);
    let fence = lines.find(has_fences).filter(|line| line.len() < text.len() - start)?;
    // One line of `=` below packed rows is a floor, not half of a pair of fences.
    let is_floor = skip_blanks(text, start) < fence.start
        && trim(text, fence.clone()).len() > 1
        && !lines.any(|line| has_fences(&line))
        && Lines::new(text, start).all(|line| text[line].split_whitespace().nth(1).is_none());
    (!is_floor).then_some(fence)
}
