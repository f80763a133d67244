//! The two players.

use core::fmt;

/// A player's disc. It displays as `Yellow` or `Red`, and is `y` or `r` in a picture.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, crate::Glyph)]
#[glyph(crate = crate)]
pub enum Disc {
    /// Moves first.
    #[glyph('y')]
    Yellow,
    /// Moves second.
    #[glyph('r')]
    Red,
}

impl Disc {
    /// The other player's disc.
    #[must_use]
    pub const fn other(self) -> Self {
        match self {
            Self::Yellow => Self::Red,
            Self::Red => Self::Yellow,
        }
    }
}

impl fmt::Display for Disc {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Yellow => "Yellow",
            Self::Red => "Red",
        })
    }
}
