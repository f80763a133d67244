//! The actual board as source text, for pasting and for the updater.
//!
//! No text is trusted until it has been read back, by the parser that the macros use, as the glyphs
//! that it should mean.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use grid_syntax::write::{self, Indent};
use grid_syntax::{Glyph as Text, Holder, Layout, Sketch, Style, Want, body};

use super::{Side, places, wording};
use crate::cells::Drawn;

/// The glyphs that a picture must have to match the actual board.
pub(crate) struct Redraw {
    /// If the picture is fenced. Ragged words fit in no fence.
    pub fenced: Option<Sketch>,
    /// If the picture is packed.
    pub packed: Sketch,
}

impl Redraw {
    /// `None` if a cell has no glyph.
    pub fn of(side: &dyn Side) -> Option<Self> {
        let (cols, rows) = side.size();
        let (mut sketch, mut text) = (Sketch::new(cols, rows), String::new());
        for at in places((cols, rows)) {
            text.clear();
            let drawn = Some(side.draw(at, &mut text)).filter(|&drawn| drawn != Drawn::Missing)?;
            sketch.push(drawn.glyph(&text));
        }
        Some(Self { fenced: Some(sketch.clone()), packed: sketch })
    }

    pub fn sketch(&self, layout: Layout) -> Option<&Sketch> {
        if layout == Layout::Packed { Some(&self.packed) } else { self.fenced.as_ref() }
    }

    /// Source text in the style of the picture that was written, or else in the nearest that can
    /// hold the board and stand in the same place.
    pub fn source(&self, written: Style, want: Want, indent: Indent<'_>) -> Option<String> {
        let is_shared = matches!(written.holder, Holder::SharedString | Holder::SharedRawString);
        let others = [(Holder::List, Layout::Packed), (Holder::String, Layout::Aligned)];
        let others = others
            .map(|(holder, layout)| Style { holder, layout })
            .into_iter()
            .filter(|_| !is_shared);
        [written].into_iter().chain(others).find_map(|style| {
            let source = write::source(self.sketch(style.layout)?, style, want, indent)?;
            let alone = match style.holder {
                Holder::SharedString => format!("\"\n{source}\n\""),
                Holder::SharedRawString => format!("r\"\n{source}\n\""),
                _ => source.clone(),
            };
            let (_, read) =
                read_back(&alone, 0, if want == Want::Frames { Want::Expected } else { want })?;
            matches!(&read[..], [only] if self.is_met_by(only)).then_some(source)
        })
    }

    pub fn is_met_by(&self, (layout, sketch): &Read) -> bool {
        self.sketch(*layout) == Some(sketch)
    }
}

/// The layout and the glyphs of a picture.
type Read = (Layout, Sketch);

/// The items in the inside of a macro call, from byte `start` on, and each of their pictures.
pub(crate) fn read_back(
    source: &str,
    start: usize,
    want: Want,
) -> Option<(Vec<body::Item>, Vec<Read>)> {
    let mut glyphs = Sketch::default();
    let items = body::read(&body::blank_comments(source, start), start, want, &mut |cell| {
        glyphs.push(Text::from(&cell));
    })
    .ok()?;
    let pictures = items.iter().flat_map(|item| &item.pictures);
    let sketches = glyphs.split(pictures.clone().map(|picture| (picture.cols, picture.rows)));
    let read = pictures.map(|picture| picture.layout).zip(sketches).collect();
    Some((items, read))
}

/// Whether a board is small enough to print whole.
pub(crate) fn is_small(cols: usize, rows: usize) -> bool {
    rows <= 50 && cols <= 120 && cols * rows <= 2500
}

/// The last section of a report. With no picture written in place, it offers fenced tokens.
pub(crate) fn paste(redraw: &Redraw, written: Option<Style>, want: Want) -> Option<String> {
    let style = written.unwrap_or(Style { holder: Holder::Tokens, layout: Layout::Aligned });
    let (cols, rows) = redraw.sketch(style.layout).unwrap_or(&redraw.packed).size();
    let source = is_small(cols, rows)
        .then(|| redraw.source(style, want, Indent { newline: "\n", step: "    " }))??;
    (source.len() <= 20_000).then(|| format!("\n\n{}\n{source}", wording::PASTE))
}
