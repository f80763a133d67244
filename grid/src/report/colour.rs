//! Colour for the differing cells. The brackets or carets say the same without it.

use anstyle::{AnsiColor, Style};

/// The style of the differing cells of the expected board.
pub(super) fn expected() -> Style {
    bold(AnsiColor::Green)
}

/// The style of the differing cells of the actual board.
pub(super) fn actual() -> Style {
    bold(AnsiColor::Red)
}

fn bold(colour: AnsiColor) -> Style {
    if is_wanted() { colour.on_default().bold() } else { Style::new() }
}

#[cfg(not(feature = "std"))]
fn is_wanted() -> bool {
    false
}

/// A panic goes to standard error, but the test harness replays it on standard output.
#[cfg(feature = "std")]
fn is_wanted() -> bool {
    use std::io::{stderr, stdout};

    use anstream::{AutoStream, ColorChoice};

    let choices =
        [AutoStream::auto(stdout()).current_choice(), AutoStream::auto(stderr()).current_choice()];
    choices == [ColorChoice::AlwaysAnsi; 2]
}
