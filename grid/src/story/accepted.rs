//! The one rule for the result of a step.

use alloc::format;
use alloc::string::String;

/// A type that a step can return when nothing else checks its result.
///
/// A step changes the board in place. `()` and `true` pass, and so do `Some` and `Ok` of a value that
/// passes. `false`, `None` and `Err` fail the test. Any other result needs a pattern on its arrow, as in
/// `=[-> 2]=>`, or a second engine to compare it with. The trait is sealed.
///
/// ```
/// use grid::frames;
///
/// frames! { ["a", "."] => [".", "a"] }.assert_steps(|board| board.fall());
/// frames! { [".", "a"] =[-> false]=> [".", "a"] }.assert_steps(|board| board.fall());
/// frames! { "ab" => "ba" }.assert_steps(|board| *board = board.clone().flip_horizontal());
/// ```
#[diagnostic::on_unimplemented(
    message = "the step returns `{Self}`, but nothing checks it",
    label = "the result would be lost",
    note = "if it is the new board, assign it, as in `|b| *b = next(b)`",
    note = "to check it in a story, put it on the arrow, as in `=[-> 2]=>` or `=[Left -> Ok(3)]=>`",
    note = "to ignore it, end the step with a semicolon, or use `.map(drop)` on a `Result`",
    note = "in a story, a comma separates moves; for one move of two values, write a tuple, as in `=[(3, 0) -> Ok(_)]=>`"
)]
#[doc(alias = "StepResult")]
pub trait Accepted: sealed::Sealed {
    #[doc(hidden)]
    const __ACCEPTS: Option<fn(&Self) -> bool> = Some(Self::__is_accepted);

    #[doc(hidden)]
    fn __is_accepted(result: &Self) -> bool;

    /// The result as a pattern, since it may have no `Debug`.
    #[doc(hidden)]
    fn __describe(result: &Self) -> String;

    /// A pattern for every result that is not accepted. Only `()` has none.
    #[doc(hidden)]
    fn __refusal() -> Option<String>;
}

#[diagnostic::do_not_recommend]
impl Accepted for () {
    fn __is_accepted((): &Self) -> bool {
        true
    }

    fn __describe((): &Self) -> String {
        "()".into()
    }

    fn __refusal() -> Option<String> {
        None
    }
}

#[diagnostic::do_not_recommend]
impl Accepted for bool {
    fn __is_accepted(result: &Self) -> bool {
        *result
    }

    fn __describe(result: &Self) -> String {
        format!("{result}")
    }

    fn __refusal() -> Option<String> {
        Some("false".into())
    }
}

#[diagnostic::do_not_recommend]
impl<A: Accepted> Accepted for Option<A> {
    fn __is_accepted(result: &Self) -> bool {
        result.as_ref().is_some_and(A::__is_accepted)
    }

    fn __describe(result: &Self) -> String {
        result.as_ref().map_or("None".into(), |inner| format!("Some({})", A::__describe(inner)))
    }

    fn __refusal() -> Option<String> {
        Some(A::__refusal().map_or("None".into(), |inner| format!("None | Some({inner})")))
    }
}

#[diagnostic::do_not_recommend]
impl<A: Accepted, E> Accepted for Result<A, E> {
    fn __is_accepted(result: &Self) -> bool {
        result.as_ref().is_ok_and(A::__is_accepted)
    }

    fn __describe(result: &Self) -> String {
        result.as_ref().map_or("Err(_)".into(), |inner| format!("Ok({})", A::__describe(inner)))
    }

    fn __refusal() -> Option<String> {
        Some(A::__refusal().map_or("Err(_)".into(), |inner| format!("Err(_) | Ok({inner})")))
    }
}

mod sealed {
    pub trait Sealed {}

    impl Sealed for () {}
    impl Sealed for bool {}
    impl<A> Sealed for Option<A> {}
    impl<A, E> Sealed for Result<A, E> {}
}
