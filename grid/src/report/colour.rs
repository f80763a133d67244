//! Colour for the marked cells. The brackets say the same without it.

use alloc::string::String;

#[derive(Clone, Copy)]
pub(super) enum Colour {
    Expected,
    Actual,
    Plain,
}

#[cfg(feature = "std")]
impl Colour {
    pub fn paint(self, text: String) -> String {
        let colour = match self {
            Self::Expected => anstyle::AnsiColor::Green,
            Self::Actual => anstyle::AnsiColor::Red,
            Self::Plain => return text,
        };
        let style = colour.on_default().bold();
        alloc::format!("{style}{text}{style:#}")
    }
}

#[cfg(not(feature = "std"))]
impl Colour {
    pub fn paint(self, text: String) -> String {
        text
    }
}

#[cfg(not(feature = "std"))]
pub(super) fn is_wanted() -> bool {
    false
}

#[cfg(feature = "std")]
pub(super) fn is_wanted() -> bool {
    use std::io::{IsTerminal, stderr, stdout};

    let variable = |name| std::env::var_os(name).filter(|value| !value.is_empty());
    // A panic goes to standard error, but the test harness replays it on standard output.
    let on_terminal = || {
        stdout().is_terminal()
            && stderr().is_terminal()
            && variable("TERM").is_none_or(|term| term != "dumb")
    };
    variable("NO_COLOR").is_none()
        && (variable("CLICOLOR_FORCE").is_some_and(|force| force != "0") || on_terminal())
}
