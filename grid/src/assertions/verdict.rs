//! The end of every assertion: pass, update the source, or panic with the report.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use grid_syntax::{Layout, MACRO_LIMIT, Notation, Purpose, Sketch, Style, Symbol};

use crate::mismatch::{Mismatch, Obstacle, Redraw, Request};
use crate::picture::embedded::Script;
use crate::report::{self, Context};

/// Formats the message that the user gave an assertion.
pub type Message<'a> = Option<&'a mut dyn FnMut() -> String>;

/// An expected picture: its index in the call, and how it is written.
pub(super) struct ExpectedPicture {
    pub index: usize,
    pub picture: (Sketch, Style, Notation<'static>),
    pub is_pattern: fn(Symbol<'_>) -> bool,
}

/// What an assertion has found.
pub(super) struct Verdict {
    request: Request,
    report: Option<String>,
    updating: bool,
}

impl Verdict {
    #[track_caller]
    pub fn new(script: Option<Script>, purpose: Purpose) -> Self {
        // A search tries boards that no picture should be redrawn for.
        #[cfg(feature = "std")]
        let updating = crate::update::is_asked() && !report::quiet::is_quiet();
        #[cfg(not(feature = "std"))]
        let updating = false;
        Self {
            request: Request { script, purpose, redraws: Vec::new(), obstacle: None },
            report: None,
            updating,
        }
    }

    /// Records that a board of cells differs from the one expected.
    pub fn cells_differ(
        &mut self,
        mismatch: &Mismatch,
        context: Context<'_>,
        written: Option<&ExpectedPicture>,
    ) {
        // Only an adapter says on which side a picture grows, and so where its patterns belong.
        let is_resized =
            mismatch.rulers.is_none() && mismatch.overlay.expected != mismatch.overlay.actual;
        let loses_patterns = is_resized
            && written.is_some_and(|written| written.picture.0.symbols().any(written.is_pattern));
        let kept = written.filter(|_| !loses_patterns).map(|written| &written.picture.0);
        self.differ(mismatch, context, written, &|| Redraw::of(mismatch, kept));
        if loses_patterns {
            self.request.obstacle = Some(Obstacle::ResizedPatterns);
        }
    }

    /// Records that a board differs from the one expected. Only the first is reported.
    pub fn differ(
        &mut self,
        mismatch: &Mismatch,
        context: Context<'_>,
        written: Option<&ExpectedPicture>,
        redraw: &dyn Fn() -> Result<Redraw, Obstacle>,
    ) {
        let (cols, rows) = mismatch.actual.size();
        let may_be_written = self.request.script.is_some() || report::is_small((cols, rows));
        let fits = may_be_written && cols.max(1).saturating_mul(rows.max(1)) <= MACRO_LIMIT;
        let redraw = if fits { redraw() } else { Err(Obstacle::TooLarge) };
        self.report.get_or_insert_with(|| {
            let style = written.map(|written| (written.picture.1, written.picture.2));
            let is_packed =
                context.is_packed || style.is_some_and(|(style, _)| style.layout == Layout::Packed);
            let paste = redraw
                .as_ref()
                .ok()
                .and_then(|redraw| report::paste(redraw, style, self.request.purpose));
            report::differences(mismatch, Context { is_packed, ..context })
                + &paste.unwrap_or_default()
        });
        match redraw {
            Ok(redraw) => {
                self.request.redraws.push((written.map_or(0, |written| written.index), redraw))
            }
            Err(obstacle) => self.request.obstacle = Some(obstacle),
        }
    }

    /// Records a failure that no redrawing mends, in place of any so far.
    pub fn fail(&mut self, obstacle: Obstacle, report: String) {
        self.report = Some(report);
        self.request.obstacle = Some(obstacle);
    }

    /// The report so far, which a graver one is about to replace or to take in.
    pub fn take_report(&mut self) -> Option<String> {
        self.report.take()
    }

    /// Whether later steps can change nothing. An update needs them all.
    pub fn is_final(&self) -> bool {
        self.request.obstacle.is_some() || (self.report.is_some() && !self.updating)
    }

    #[track_caller]
    pub fn conclude(self, message: Message<'_>) {
        #[cfg(feature = "std")]
        let report = match self.report {
            report if report::quiet::is_quiet() => report,
            report => crate::update::settle(report, &self.request, self.updating),
        };
        #[cfg(not(feature = "std"))]
        let report = self.report;
        if let Some(report) = report {
            let message = message.map_or_else(String::new, |message| format!("{}\n", message()));
            panic!("{message}{report}");
        }
    }
}
