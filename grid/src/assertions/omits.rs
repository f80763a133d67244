//! Asking a printed value what its text does not show.

use alloc::boxed::Box;
use alloc::rc::Rc;
use alloc::vec::Vec;

use crate::adapter::View;
use crate::failure::Flaw;
use crate::picture::{Omission, draw};
use crate::{Drawing, Glyph, Grid};

/// A value that knows what its `Display` output leaves out.
pub trait Omits {
    fn flaw(&self) -> Option<Flaw> {
        None
    }

    fn omissions(&self) -> Vec<Omission> {
        Vec::new()
    }
}

impl Omits for Drawing {
    fn omissions(&self) -> Vec<Omission> {
        Drawing::omissions(self)
    }
}

impl<T: Glyph> Omits for Grid<T> {
    fn omissions(&self) -> Vec<Omission> {
        draw::<T, T>(self).omissions()
    }
}

impl<T: Glyph + PartialEq> Omits for View<T> {
    fn flaw(&self) -> Option<Flaw> {
        View::flaw(self)
    }

    fn omissions(&self) -> Vec<Omission> {
        View::omissions(self)
    }
}

macro_rules! pointers {
    ($($pointer:ty),*) => {$(
        impl<D: Omits + ?Sized> Omits for $pointer {
            fn flaw(&self) -> Option<Flaw> {
                D::flaw(self)
            }

            fn omissions(&self) -> Vec<Omission> {
                D::omissions(self)
            }
        }
    )*};
}

pointers!(&D, &mut D, Box<D>, Rc<D>);

// The type of a printed literal can fall back to one of these at the same time as the selector does.
impl Omits for i32 {}
impl Omits for char {}
impl Omits for str {}

/// A selector that asks a `D` for its omissions if it implements [`Omits`], and otherwise assumes
/// that there are none. `cells/fallback.rs` explains selectors.
pub trait PickOmissions<D: ?Sized> {
    fn flaw(_: &D) -> Option<Flaw> {
        None
    }

    fn omissions(_: &D) -> Vec<Omission> {
        Vec::new()
    }
}

impl<D: Omits + ?Sized> PickOmissions<D> for i32 {
    fn flaw(printed: &D) -> Option<Flaw> {
        printed.flaw()
    }

    fn omissions(printed: &D) -> Vec<Omission> {
        printed.omissions()
    }
}

impl<D: ?Sized> PickOmissions<D> for u8 {}
