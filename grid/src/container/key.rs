//! The ways to name a cell.

use core::fmt;

use super::Coord;
use sealed::{KeyInteger, Sealed};

/// The name of a cell: a flat index, a [`Coord`], or `(x, y)` or `[x, y]` of any integer type.
///
/// A negative key is outside every grid. A reference to a key is a key. The trait is sealed.
///
/// ```
/// let board = grid::Grid::from([['a', 'b'], ['c', 'd']]);
/// assert_eq!([board[2], board[(0, 1)], board[[0_u8, 1]]], ['c'; 3]);
/// assert!(!board.is_valid((-1, 0)));
/// ```
#[diagnostic::on_unimplemented(
    message = "`{Self}` does not name a cell",
    note = "a key is a flat index, a `Coord`, or `(x, y)` or `[x, y]` of integers"
)]
pub trait Key: Sealed {}

#[diagnostic::do_not_recommend]
impl<K: Sealed> Key for K {}

/// A copy of a key of any type, which an error keeps. It prints as `7` or `(2, -1)`.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct AnyKey(i128, Option<i128>);

impl AnyKey {
    /// A copy of this key, to compare with the one in an error.
    ///
    /// ```
    /// let error = grid::grid! { "ab" }.set((2, 0), 'c').unwrap_err();
    /// let grid::Error::Outside { key, .. } = error else { unreachable!() };
    /// assert_eq!(key, grid::AnyKey::new((2, 0)));
    /// ```
    pub fn new(key: impl Key) -> Self {
        key.erase()
    }
}

impl fmt::Display for AnyKey {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self(index, None) => write!(f, "{index}"),
            Self(x, Some(y)) => write!(f, "({x}, {y})"),
        }
    }
}

impl fmt::Debug for AnyKey {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

mod sealed {
    pub trait Sealed {
        /// The flat index in a grid of this size, whose area is known not to overflow.
        fn locate(&self, cols: usize, rows: usize) -> Option<usize>;
        fn erase(&self) -> super::AnyKey;
    }

    pub trait KeyInteger: Copy {
        fn to_usize(self) -> Option<usize>;
        fn widen(self) -> i128;
    }
}

macro_rules! integer_keys {
    ($($integer:ty)*) => {$(
        impl KeyInteger for $integer {
            #[inline]
            fn to_usize(self) -> Option<usize> {
                usize::try_from(self).ok()
            }

            #[inline]
            fn widen(self) -> i128 {
                i128::try_from(self).unwrap_or(i128::MAX)
            }
        }

        impl Sealed for $integer {
            #[inline]
            fn locate(&self, cols: usize, rows: usize) -> Option<usize> {
                self.to_usize().filter(|&index| index < cols * rows)
            }

            #[inline]
            fn erase(&self) -> AnyKey {
                AnyKey(self.widen(), None)
            }
        }
    )*};
}

integer_keys!(u8 u16 u32 u64 u128 usize i8 i16 i32 i64 i128 isize);

impl<X: KeyInteger, Y: KeyInteger> Sealed for (X, Y) {
    #[inline]
    fn locate(&self, cols: usize, rows: usize) -> Option<usize> {
        let x = self.0.to_usize()?;
        let y = self.1.to_usize()?;
        (x < cols && y < rows).then(|| y * cols + x)
    }

    fn erase(&self) -> AnyKey {
        AnyKey(self.0.widen(), Some(self.1.widen()))
    }
}

impl<I: KeyInteger> Sealed for [I; 2] {
    #[inline]
    fn locate(&self, cols: usize, rows: usize) -> Option<usize> {
        (self[0], self[1]).locate(cols, rows)
    }

    fn erase(&self) -> AnyKey {
        (self[0], self[1]).erase()
    }
}

impl Sealed for Coord {
    #[inline]
    fn locate(&self, cols: usize, rows: usize) -> Option<usize> {
        (self.x, self.y).locate(cols, rows)
    }

    fn erase(&self) -> AnyKey {
        (self.x, self.y).erase()
    }
}

impl<K: Sealed> Sealed for &K {
    #[inline]
    fn locate(&self, cols: usize, rows: usize) -> Option<usize> {
        (**self).locate(cols, rows)
    }

    fn erase(&self) -> AnyKey {
        (**self).erase()
    }
}
