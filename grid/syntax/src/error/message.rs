//! The message and the help line of each error.

use alloc::format;
use alloc::string::String;

use super::cause::Cause;
use crate::fenced::shortest_fence;
use crate::literal::{quoted, shown};
use crate::text::{MAX_GLYPH_LEN, MAX_TEXT_LEN, printable};

fn cells(n: usize) -> String {
    format!("{n} cell{}", if n == 1 { "" } else { "s" })
}

fn fence_remedy(fence: usize, cols: usize) -> String {
    let remedy = format!("make both fences {} long", shortest_fence(cols));
    if fence % 2 == 1 {
        format!("{remedy}, or give each row {}", cells(fence.div_ceil(2)))
    } else {
        remedy
    }
}

/// `ragged` comes last, because it would also turn a title into a row.
const RAGGED: &str = "correct the row, trim the end of each line, or skip a title or a comment with `Format::notes`; \
    only if rows are meant to be short, use `#[ragged]` in a macro or `Format::ragged`";

/// The help for an unknown glyph, after the list of those that are known.
fn about_notation(glyph: &str, is_fenced: bool) -> &'static str {
    if is_fenced {
        ""
    } else if glyph.trim().is_empty() {
        "; trim the end of each line, or use `Format::spaced` if spaces separate the cells"
    } else {
        "; skip a title or a comment with `Format::notes`, and see `Format` for other notations"
    }
}

impl Cause {
    /// What is wrong, then any excerpt, then the remedy.
    pub(super) fn message(&self, excerpt: &str) -> String {
        let (cause, remedy): (&str, &str) = match self {
            Self::Empty => (
                "the picture is empty",
                "draw rows between two `=====` fences, or packed rows such as \"..x\"",
            ),
            Self::NotAPicture => (
                "expected a picture",
                "draw rows between two `=====` fences, or give packed rows as strings: \"..x\", \".o.\"",
            ),
            Self::TooLarge { limit } => (
                &format!("the picture is over the limit of {limit} cells"),
                "build a board this large in code, with `Grid::from_fn`",
            ),
            Self::NoOpeningFence => {
                ("the picture has no opening fence", "put a line of `=` above the first row")
            }
            Self::NoClosingFence => (
                "this fence is never closed",
                "put the same fence on a line of its own below the last row",
            ),
            Self::TextOnFence => {
                ("a cell is on the line of a fence", "start the row on the next line")
            }
            Self::UnequalFences { open, close } => (
                &format!("the opening fence is {open} long, but the closing fence is {close}"),
                "make them the same length",
            ),
            &Self::FenceLength { fence, cols } => (
                &format!("the fence is {fence} long, which does not fit rows of {}", cells(cols)),
                &fence_remedy(fence, cols),
            ),
            Self::EvenFence { fence } => (
                &format!(
                    "the picture has no rows, and a fence of length {fence} does not give its number of columns"
                ),
                "draw the rows, or make the fences 2n - 1 long for n columns",
            ),
            Self::PackedInFence => (
                "this row is one word, so it could be packed cells or one wide cell",
                "for several cells, put spaces between them, or write the rows as strings with no fence; \
                 for one column, make each fence a single `=`",
            ),
            Self::BrokenMark => (
                "the brackets of this cell do not pair up",
                "write a mark as `[x]`, with no space inside it and one after it; a bracket that is a cell is '[' or ']'",
            ),
            Self::PackedMarks => (
                "the picture of `marks!` cannot be packed, because each bracket would be a cell",
                "put spaces between the cells, and `=====` fences around the rows or `#[spaced]` before them",
            ),
            &Self::Ragged { expected, found, by_fence } => (
                &format!(
                    "this row has {}, but {} {expected}",
                    cells(found),
                    if by_fence { "the fence is for" } else { "other rows have" }
                ),
                &format!(
                    "{} {}; cells are separated by spaces",
                    if found < expected { "add" } else { "remove" },
                    cells(expected.abs_diff(found))
                ),
            ),
            &Self::RaggedUnfenced { expected, found, by_cols: true } => (
                &format!("this row has {}, but the format's `cols` is {expected}", cells(found)),
                if found < expected {
                    RAGGED
                } else {
                    "correct the row or `Format::cols`, or skip a title or a comment with `Format::notes`"
                },
            ),
            &Self::RaggedUnfenced { expected, found, by_cols: false } => {
                (&format!("this row has {}, but other rows have {expected}", cells(found)), RAGGED)
            }
            &Self::LastRowShort { cols, found } => {
                (&format!("the last row has {}, but the format needs {cols}", cells(found)), RAGGED)
            }
            Self::BlankCell => (
                "this short row has a blank cell before this one, but `#[ragged]` fills rows only on the right",
                "draw the missing cells",
            ),
            Self::NoteAmongRows => (
                "this note is between two rows of the board",
                "if a title is above it, skip that with `Format::notes` too; if it separates two pictures, read them with `Format::pictures`",
            ),
            Self::EmptyLineAmongRows(_) => (
                "this empty line could be a row, or could part two boards",
                "delete it; for several boards use `Format::pictures`, and for an empty row `#[ragged]` in a macro or `Format::ragged`",
            ),
            Self::SecondLine => (
                "a second picture starts here, since this format has all rows on one line",
                "to read one picture from each line, use `Format::pictures`; to skip a title or a comment, use `Format::notes`",
            ),
            Self::TrailingSpaces(_) => (
                "the spaces at the end of this line would be cells",
                "trim the end of each line, in the file or with `str::trim_end` before you parse the text",
            ),
            Self::TextAfterBoard(_) => (
                "there are more fields after the board",
                "parse only the text before the first space; in a test, `Adapter::captioned_text` takes the rest as a caption",
            ),
            Self::LoneCount => (
                "this count has nothing after it to repeat",
                "put the glyph or the row separator right after it; for a number that stands for empty cells, as in FEN, use `Format::run_lengths`",
            ),
            Self::LonePrefix => {
                ("this prefix has no glyph after it", "put the glyph right after it, or remove it")
            }
            Self::NoCols => (
                "the format has an empty row separator, so it needs the length of a row",
                "add `Format::cols`",
            ),
            Self::AcrossCells { cell_width } => (
                &format!(
                    "this glyph crosses the edge of a cell; each cell is {cell_width} columns wide"
                ),
                "check the cells before it and the value of `cell_width`",
            ),
            Self::PartOfCell { cell_width } => (
                &format!("the row ends inside a cell; each cell is {cell_width} columns wide"),
                "check the row and the value of `cell_width`; if trailing spaces were trimmed, use `ragged` to put them back",
            ),
            Self::BadRunLength => (
                "a run length cannot start with 0",
                "write a number that is 1 or more, without leading zeros",
            ),
            Self::LeftOfFence => (
                "this cell is right of the arrow, but left of the next fence",
                "start each row under its own fence",
            ),
            Self::RowOutOfColumn => (
                "this row does not start under the first row of a frame",
                "line up the opening quotes of each frame; an emoji takes two columns",
            ),
            Self::SecondArrow => (
                "there is already an arrow between these two frames",
                "put several moves on one arrow, as in `=[Left, Up]=>`",
            ),
            Self::BrokenArrow => (
                "this arrow with moves is malformed",
                "write `=[` and `]=>` with no spaces inside them",
            ),
            Self::WrappedArrow => (
                "this arrow goes on to the next line, but it is between frames that are side by side",
                "write it on one line, or put the frames one above another",
            ),
            Self::BadCaption => (
                "a caption is one string literal in parentheses",
                "write it as in `(\"Black to move\")`; if this is another frame, put `=>` before it",
            ),
            Self::CaptionNotAllowed => (
                "only `frames!` and `marks!` take a caption",
                "remove it, and set or check that state in code; a search starts with the caption of the adapter's new board",
            ),
            Self::StrayCaption => (
                "this caption has no frame",
                "put one caption after each frame, or below frames that are side by side",
            ),
            Self::MissingCaption => (
                "this frame has no caption, but another has",
                "give every frame one; GRID_UPDATE=1 fills in `(\"\")` for any frame but the first",
            ),
            Self::MisplacedCaption => (
                "it is not clear which frame this caption belongs to",
                "put each caption after its own frame, or all of them on one line below frames that are side by side",
            ),
            Self::CaptionInBand => (
                "this caption is beside a fence or a row",
                "move it to a line below the lowest fence",
            ),
            Self::NotAPath => (
                "a picture's `include_str!` takes one string, and no other macro",
                "write the path relative to this source file, as in `include_str!(\"levels/one.txt\")`",
            ),
            Self::Unreadable { path, why } => (
                &format!("cannot read {}: {why}", printable(&quoted(path), MAX_TEXT_LEN)),
                "the path is relative to this source file, and the file must be UTF-8; to let GRID_UPDATE=1 draw a new picture, create an empty file first",
            ),
            Self::BadQuotes => (
                "this cell starts with a quote, but is not a Rust literal",
                "write one character as 'x' and more as \"xy\", followed by a space; a quote itself is '\"' or '\\''",
            ),
            Self::QuoteInCell => (
                "there is a quote inside this cell",
                "put a space before the quote, or quote the whole cell as 'x' or \"xy\"",
            ),
            Self::TextBeforeFence => (
                "there is text above the opening fence",
                "move it below the fence or remove it; for packed rows of `=`, give one string per row",
            ),
            Self::TextAfterFence => {
                ("there is text after the closing fence", "move it above the fence or remove it")
            }
            Self::AmbiguousTitle => (
                "this line above the fence could be a title or a row of the board",
                "move it below the opening fence, or remove it",
            ),
            Self::SeveralPictures => (
                "a second picture starts here",
                "remove it, or read several pictures with `frames!` or as `Frames`",
            ),
            Self::SingleFrame => (
                "there is only one frame",
                "add `=>` and the next frame, or read one picture with `grid!` or as a `Grid`",
            ),
            Self::MissingArrow => {
                ("there is no arrow before this frame", "put `=>` between the frames")
            }
            Self::StrayArrow => (
                "this arrow is not between two frames",
                "remove it, or draw the missing frame; to use it as a cell, write \"=>\"",
            ),
            Self::MixedFrames => (
                "there is a fenced frame on only one side of this arrow",
                "in one text, put fences around every frame or around none",
            ),
            Self::Misaligned => (
                "the arrow and the cell after it fall in the same frame",
                "keep the arrow left of the next fence, and start each row under its own fence",
            ),
            Self::NotARow => ("expected a row", "write each row as a string: [\"..x\", \".o.\"]"),
            Self::MissingComma => ("expected `,` before this", "put `,` between rows"),
            Self::MissingCommaOrArrow => (
                "expected `,` or `=>` before this",
                "put `,` between rows, and `=>` between frames; side-by-side frames must all start on one line, with no code before them",
            ),
            Self::LineBreakInRow => {
                ("this row has a line break in it", "give each row a string of its own")
            }
            Self::UnknownGlyph { glyph, known, is_fenced } => (
                &format!("the cell type has no glyph {}", shown(glyph)),
                &format!("a cell is {known}{}", about_notation(glyph, *is_fenced)),
            ),
            Self::NoValue { glyph } => (
                &format!(
                    "the glyph {} has no value, so it can only be used in an expected picture",
                    shown(glyph)
                ),
                "draw another glyph here, or give it a value with `=>` in the legend",
            ),
            Self::OutOfRange { glyph, known } => (
                &format!("{} is out of range for the cell type", printable(glyph, MAX_GLYPH_LEN)),
                &format!("a cell is {known}"),
            ),
        };
        format!("{cause}\n{excerpt}help: {remedy}")
    }
}
