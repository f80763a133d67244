//! The type of a game's coordinates.

use core::any::type_name;

use crate::diff::Point;
use crate::failure::AdapterError;

/// An integer type that a game can use for its coordinates. All of Rust's implement it.
///
/// The trait is sealed.
pub trait Integer: Copy + 'static + sealed::Sealed {}

mod sealed {
    pub trait Sealed: Sized {
        fn widen(value: Self) -> i128;
        fn narrow(value: i128) -> Option<Self>;
    }
}

macro_rules! integers {
    ($($type:ty)*) => {$(
        impl Integer for $type {}

        impl sealed::Sealed for $type {
            fn widen(value: Self) -> i128 {
                i128::try_from(value).unwrap_or(i128::MAX)
            }

            fn narrow(value: i128) -> Option<Self> {
                Self::try_from(value).ok()
            }
        }
    )*};
}

integers!(u8 u16 u32 u64 u128 usize i8 i16 i32 i64 i128 isize);

pub(crate) fn widen<X: Integer, Y: Integer>((x, y): (X, Y)) -> Point {
    (X::widen(x), Y::widen(y))
}

pub(super) fn narrow<I: Integer>((x, y): Point) -> Result<(I, I), AdapterError> {
    match (I::narrow(x), I::narrow(y)) {
        (Some(x), Some(y)) => Ok((x, y)),
        _ => Err(AdapterError::Overflow((x, y), type_name::<I>())),
    }
}
