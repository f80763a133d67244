//! The words of a failure report.

use alloc::format;
use alloc::string::String;

use grid_syntax::Gather;
use grid_syntax::text::printable;

use super::hints::Hint;
use crate::mismatch::Mismatch;

pub(crate) const WRONG_ADAPTER: &str =
    "the adapter is wrong, before any step: `view` of the loaded board is not the first frame\n";
pub(crate) const WRONG_LOAD: &str =
    "the adapter is wrong: the loaded board does not show the picture\n";
pub(crate) const LOST_BOARD: &str = "the step changed nothing, and returned the cells of another board\n\
    help: if that is the next state, assign it, as in `|board| *board = …`";
pub(super) const PASTE: &str = "actual, ready to paste:";
pub(super) const NOTHING: &str = "nothing";
pub(super) const OUTSIDE: &str = " (outside the picture)";
pub(super) const PRINT_ALIKE: &str = " (they print alike, but are not equal)";

/// Users' text, safe to print and no longer than a screen.
pub(crate) fn excerpt(text: &str) -> String {
    text.lines().map(|line| printable(line, 400)).take(20).list().join("\n")
}

/// Names a step and its `moves`. `within` is the place of one move among several on its arrow.
pub(crate) fn step(
    n: usize,
    steps: usize,
    moves: &[&str],
    within: Option<(usize, usize)>,
) -> String {
    let written = printable(&moves.join(", "), 200);
    let moves = match (moves, within) {
        (_, Some((n, count))) if count > 1 => {
            format!(", move {} ({n} of {count})", if written.is_empty() { "()" } else { &written })
        }
        _ if moves.iter().all(|text| text.is_empty()) => String::new(),
        ([_], _) => format!(", move {written}"),
        _ => format!(", moves {written}"),
    };
    format!("step {n} of {steps}{moves}: ")
}

pub(crate) fn step_error(error: &str) -> String {
    format!("the step returned an error: {}", excerpt(error))
}

pub(crate) const STEP_PANICKED: &str = "the step panicked";

pub(crate) fn wrong_result(pattern: &str, result: &str) -> String {
    format!("expected the result {}, found {}", printable(pattern, 200), excerpt(result))
}

pub(crate) fn refused_move(text: &str, result: &str) -> String {
    // Without `Debug`, or with a long one, the result is no pattern to copy.
    let pattern = if result.len() <= 60 && !result.contains(['`', '\n']) {
        printable(result, 60)
    } else {
        "…".into()
    };
    let blank = if text.is_empty() { "" } else { " " };
    format!(
        "the move was refused: its result is {}\nhelp: if that is meant, write `=[{}{blank}-> {pattern}]=>`",
        excerpt(result),
        printable(text, 200)
    )
}

pub(crate) fn ragged(name: &str, y: usize, len: usize, first_len: usize) -> String {
    format!("the {name} board is ragged: row {y} is {len} long, but row 0 is {first_len}")
}

pub(crate) fn too_much_output(limit: usize) -> String {
    format!(
        "the output is over the limit of {limit} cells, counted as its rows times its longest row, so no picture can match it"
    )
}

pub(crate) fn unreadable_output(error: &crate::ParseError) -> String {
    format!("the output does not fit the options of the picture, at {error}")
}

pub(super) fn summary(mismatch: &Mismatch) -> String {
    let overlay = mismatch.overlay;
    let ((cols, rows), (found_cols, found_rows)) = (overlay.expected, overlay.actual);
    if mismatch.count == 0 && mismatch.out_of_reach.is_empty() && overlay.expected == overlay.actual
    {
        return "the picture has no cells".into();
    }
    if overlay.expected == overlay.actual {
        let (count, cells) = (
            mismatch.count + mismatch.out_of_reach.len(),
            cols * rows + mismatch.out_of_reach.len(),
        );
        return format!(
            "{count} of {cells} cell{} {}",
            if cells == 1 { "" } else { "s" },
            if count == 1 { "differs" } else { "differ" }
        );
    }
    let side = match (overlay.on_bottom, &mismatch.rulers) {
        (true, None) => {
            "\nthe boards are laid over each other from the bottom, and rows are counted in the taller one"
        }
        _ => "",
    };
    format!(
        "the sizes differ: expected {cols} by {rows}, found {found_cols} by {found_rows} (columns by rows){side}"
    )
}

pub(super) fn cell(name: &str, expected: &str, found: &str, remark: &str) -> String {
    format!("{name}: expected {expected}, found {found}{remark}")
}

pub(super) fn out_of_reach(name: &str, found: &str) -> String {
    format!("{name}: found {found} (outside the picture, and too far to draw or before the origin)")
}

pub(super) fn code_points(glyphs: [&str; 2]) -> String {
    let [expected, found] = glyphs
        .map(|glyph| glyph.chars().map(|c| format!("U+{:04X}", u32::from(c))).list().join(" "));
    format!(" ({expected} against {found})")
}

pub(super) fn more(count: usize) -> String {
    format!("… and {count} more")
}

pub(super) fn cropped([left, right]: [String; 2], [top, bottom]: [String; 2]) -> String {
    format!("(cropped to columns {left} to {right}, rows {top} to {bottom})")
}

pub(super) fn hint(hint: Hint) -> String {
    let moved = |how| format!("the actual board is the expected one {how}");
    let text = match hint {
        Hint::ColourEscapes => "the output has colour escapes; turn its colour off, or strip them".into(),
        Hint::LeadingLineBreak => "the output starts with a line break, and that empty row counts; draw it as \"\", or trim the output".into(),
        Hint::IndentedOutput => "every row of the output starts with a blank, but a string loses its indentation; give one string per row".into(),
        Hint::FirstRowUnindented => "the picture's later rows have kept their indentation; open its string with `\"` and a line break, and no `\\`".into(),
        Hint::Slashes => "a `/` in a picture is a cell; give one string per row, or read this notation with `Format::row_separator`".into(),
        Hint::SpacedRows => "each blank in a packed picture is a cell; put fences around these rows, or `#[spaced]` before them".into(),
        Hint::Unchanged => "the step changed nothing".into(),
        Hint::Shifted(0, 1) => moved("shifted down by one cell"),
        Hint::Shifted(0, _) => moved("shifted up by one cell"),
        Hint::Shifted(1, _) => moved("shifted right by one cell"),
        Hint::Shifted(..) => moved("shifted left by one cell"),
        Hint::UpsideDown => moved("flipped top to bottom (does `y` point the other way?)"),
        Hint::Mirrored => moved("flipped left to right"),
        Hint::Transposed => moved("transposed (are `x` and `y` swapped?)"),
        Hint::TurnedClockwise => moved("turned a quarter clockwise"),
        Hint::TurnedCounterclockwise => moved("turned a quarter counterclockwise"),
    };
    format!("hint: {text}")
}
