//! The end of every assertion: pass, update the source, or panic with the report.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use grid_syntax::{MACRO_LIMIT, Want};

use super::Message;
use crate::picture::Call;
use crate::report::{self, Comparison, Redraw};
#[cfg(feature = "std")]
use crate::update;

/// A failure that no redrawing mends.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Failure {
    Ragged,
    Adapter,
    Step,
    NoGlyph,
    TooLarge,
}

/// What an assertion has found.
pub(crate) struct Verdict {
    pub call: Option<Call>,
    pub want: Want,
    /// The pictures that differ, by their rank in the call, and what they should be.
    pub redraws: Vec<(usize, Redraw)>,
    pub failure: Option<Failure>,
    report: Option<String>,
    updating: bool,
}

impl Verdict {
    #[track_caller]
    pub fn new(call: Option<Call>, want: Want) -> Self {
        #[cfg(feature = "std")]
        let updating = update::is_asked();
        #[cfg(not(feature = "std"))]
        let updating = false;
        Self { call, want, redraws: Vec::new(), failure: None, report: None, updating }
    }

    /// Records that picture `n` differs from the actual board. Only the first is reported.
    pub fn differs(
        &mut self,
        n: usize,
        heading: &str,
        comparison: &Comparison<'_>,
        redraw: &dyn Fn() -> Option<Redraw>,
    ) {
        let (cols, rows) = comparison.actual.size();
        let may_be_written = self.call.is_some() || report::is_small(cols, rows);
        let fits = may_be_written && cols.max(1).saturating_mul(rows.max(1)) <= MACRO_LIMIT;
        let redraw = if fits { redraw().ok_or(Failure::NoGlyph) } else { Err(Failure::TooLarge) };
        self.report.get_or_insert_with(|| {
            let style = self.call.and_then(|call| call.style(n));
            let paste =
                redraw.as_ref().ok().and_then(|redraw| report::paste(redraw, style, self.want));
            report::differences(heading, comparison) + &paste.unwrap_or_default()
        });
        match redraw {
            Ok(redraw) => self.redraws.push((n, redraw)),
            Err(failure) => self.failure = Some(failure),
        }
    }

    pub fn fail(&mut self, failure: Failure, report: String) {
        self.report = Some(report);
        self.failure = Some(failure);
    }

    /// Whether later steps can change nothing. An update needs them all.
    pub fn is_final(&self) -> bool {
        self.failure.is_some() || (self.report.is_some() && !self.updating)
    }

    #[track_caller]
    pub fn conclude(mut self, message: Message<'_>) {
        #[cfg(feature = "std")]
        let report = update::settle(self.report.take(), &self, self.updating);
        #[cfg(not(feature = "std"))]
        let report = self.report.take();
        if let Some(report) = report {
            let message = message.map_or_else(String::new, |message| format!("{}\n", message()));
            panic!("{message}{report}");
        }
    }
}
