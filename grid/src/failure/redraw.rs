//! What a picture must become to match the actual board. A report offers it for pasting, and the
//! updater writes it into the source.
//!
//! No text is used until the parser has read it back as the glyphs that it should mean.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use grid_syntax::write::{self, Indent};
use grid_syntax::{
    Frame, GlyphGrid, Layout, Notation, Options, Origin, Purpose, Quoting, Size, Style, Symbol,
    printed, rust,
};

pub(crate) enum Redraw {
    Cells(GlyphGrid),
    /// The lines of printed text.
    Lines(Vec<String>),
}

impl Redraw {
    pub fn matches(&self, frame: &Frame) -> bool {
        match self {
            Self::Cells(glyphs) => *glyphs == frame.glyphs,
            Self::Lines(lines) => *lines == frame.printed,
        }
    }

    #[cfg(feature = "std")]
    pub fn has_last_row_of(&self, frame: &Frame) -> bool {
        fn last_row(glyphs: &GlyphGrid) -> Option<Vec<Symbol<'_>>> {
            Some(glyphs.row(glyphs.size().rows.checked_sub(1)?).collect())
        }
        match self {
            Self::Cells(glyphs) => last_row(glyphs) == last_row(&frame.glyphs),
            Self::Lines(lines) => lines.last() == frame.printed.last(),
        }
    }

    /// The fences and rows of the picture in a style, which may not be able to hold it.
    pub fn lines(
        &self,
        style: Style,
        purpose: Purpose,
        notation: Notation<'_>,
    ) -> Option<Vec<String>> {
        match self {
            Self::Cells(glyphs) => Some(write::lines(glyphs, style, purpose, notation)),
            Self::Lines(lines) if style.layout.is_fenced() => {
                printed::write_fenced(lines, style.quoting)
            }
            Self::Lines(lines) => Some(lines.clone()),
        }
    }

    /// The ways to write this picture, best first: in the style that the user has `written`, and
    /// then in other styles that are valid in the same place.
    pub fn sources(
        &self,
        written: Style,
        purpose: Purpose,
        notation: Notation<'_>,
        indent: Indent<'_>,
    ) -> impl Iterator<Item = String> {
        let layout = if notation.spaced { Layout::Spaced } else { Layout::Packed };
        let unfenced = |quoting| Style { quoting, layout };
        let fenced = |quoting| Style { quoting, layout: Layout::Aligned };
        let others = match written.quoting {
            Quoting::SharedString | Quoting::SharedRawString | Quoting::Beside => None,
            Quoting::Text if purpose == Purpose::Frames => None,
            Quoting::Text => Some([unfenced(Quoting::Text), fenced(Quoting::Text)]),
            _ => Some([unfenced(Quoting::List), fenced(Quoting::String)]),
        };
        let purpose = purpose.of_one_picture();
        let styles = [written].into_iter().chain(others.into_iter().flatten());
        let in_styles =
            styles.filter_map(move |style| Some((self.lines(style, purpose, notation)?, style)));
        // Any text fits in a fenced picture whose cells are whole lines.
        let in_one_column = others.into_iter().filter_map(move |[_, fenced]| {
            let Self::Lines(lines) = self else { return None };
            let style = Style { layout: Layout::Unaligned, ..fenced };
            Some((write::lines(&one_column(lines), style, purpose, notation), style))
        });
        in_styles
            .chain(in_one_column)
            .filter_map(move |(lines, style)| self.source(&lines, style, purpose, notation, indent))
    }

    fn source(
        &self,
        lines: &[String],
        style: Style,
        purpose: Purpose,
        notation: Notation<'_>,
        indent: Indent<'_>,
    ) -> Option<String> {
        let text = write::source(lines, style.quoting, indent)?;
        // Part of a string or of a band cannot be parsed alone, so it is wrapped as a whole call.
        let alone = match style.quoting {
            Quoting::SharedString => format!("\"\n{text}\n\""),
            Quoting::SharedRawString => format!("r\"\n{text}\n\""),
            Quoting::Beside => write::source(lines, Quoting::List, indent)?,
            _ => text.clone(),
        };
        self.is_parsed_from(&alone, style.quoting, purpose, notation).then_some(text)
    }

    /// Whether `text` is one picture with these glyphs.
    pub fn is_parsed_from(
        &self,
        text: &str,
        quoting: Quoting,
        purpose: Purpose,
        notation: Notation<'_>,
    ) -> bool {
        let parsed = if quoting == Quoting::Text {
            grid_syntax::parse(text, Options { purpose, origin: Origin::File, notation })
        } else {
            grid_syntax::parse(&rust::erase_comments(text, 0), Options::call(purpose, notation, 0))
        };
        parsed.is_ok_and(|document| matches!(&document.frames[..], [only] if self.matches(only)))
    }
}

/// A grid whose cells are these lines.
fn one_column(lines: &[String]) -> GlyphGrid {
    let size = Size { cols: 1, rows: lines.len() };
    GlyphGrid::from_symbols(size, lines.iter().map(|line| Symbol::Text(line)))
}
