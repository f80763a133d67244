//! The public macros. Each is a `macro_rules!` front that hands `$crate` on, so that it works when
//! this crate is renamed or re-exported.

/// Turns a picture into a [`Grid`](crate::Grid), checked at compile time.
///
/// A **fenced** picture has a line of `=` above and below its rows, and spaces between its cells. For
/// `n` columns the fence is `2n - 1` long. A **packed** picture is a string, or one string for each
/// row, in which every character is a cell.
///
/// ```
/// use grid::{Grid, grid};
///
/// let fenced = grid! {
///     =====
///     . . x
///     . o .
///     =====
/// };
/// let block = grid! {"
///     ..x
///     .o.
/// "};
/// let rows = grid! {
///     "..x",
///     ".o.",
/// };
/// assert_eq!(fenced, block);
/// assert_eq!(block, rows);
///
/// let inferred: Grid<bool> = grid! { "#.#" };
/// let named = grid! { Option<char>: "x.o" };
/// assert_eq!((inferred[1], named[1]), (false, None));
/// ```
///
/// The cell type can be any [`Glyph`](trait@crate::Glyph), and is usually inferred. To name it, start
/// with a header: a type or a [`legend!`](crate::legend), and a colon. If there is nothing to infer it
/// from, a packed picture holds `char`. A fenced one holds `i32` if every cell is an integer, `char`
/// if every cell is one character, and `&str` otherwise.
///
/// A cell that is not a valid Rust token must be quoted: `' '`, `'█'`, `"a b"`. A picture can have up
/// to 2<sup>20</sup> cells. The repository's `docs/pictures.md` has all the rules, and
/// `docs/formats.md` has the options for short rows, wide cells and files.
#[macro_export]
macro_rules! grid {
    ($($picture:tt)*) => {
        $crate::__private::picture!($crate grid $($picture)*)
    };
}

/// Turns a picture into `[[T; COLS]; ROWS]`. It takes the same input as [`grid!`]. It works in a
/// `const`, so its cells cannot be `String`s.
///
/// ```
/// const GLIDER: [[bool; 3]; 3] = grid::grid_array! { ".#.", "..#", "###" };
/// assert!(GLIDER[0][1]);
/// ```
#[macro_export]
macro_rules! grid_array {
    ($($picture:tt)*) => {
        $crate::__private::picture!($crate grid_array $($picture)*)
    };
}

/// Writes a story: two or more pictures, called frames, with an arrow between each pair.
///
/// It takes a header and pictures as [`grid!`] does. With plain `=>` arrows it returns
/// [`Frames`](crate::Frames). Fenced frames can be side by side if they start on the same line. A cell
/// then belongs to the last fence that starts at or to the left of it.
///
/// ```
/// grid::frames! {
///     ===      ===
///     1 2  =>  1 2
///     ===      3 4
///              ===
/// }
/// .assert_steps(|board| board.insert_row(1, [3, 4]));
///
/// grid::frames! { ["a", "."] => [".", "a"] }.assert_steps(|board| board.fall());
/// ```
///
/// An arrow can hold a move, and after `->` a pattern that the move's result must match. The macro
/// then returns [`Moves`](crate::story::Moves). So it does for a pattern alone, as in `=[-> 2]=>`.
/// Frames with one string for each row can be side by side too.
///
/// ```
/// grid::frames! {
///     "ab"                  "b"
///     "cd"  =[0 -> Ok(_)]=> "d"
/// }
/// .assert_moves(|board, x| board.remove_col(x));
/// ```
///
/// Each frame can have a caption, which is a string in parentheses after it or below it, such as
/// `("Black to move")`. [`Adapter::caption`](crate::Adapter::caption) connects it to your game.
#[macro_export]
macro_rules! frames {
    ($($pictures:tt)*) => {
        $crate::__private::picture!($crate frames $($pictures)*)
    };
}

/// Draws a board together with an answer about it: the cells in brackets. It returns
/// [`Marks`](crate::story::Marks).
///
/// The board is the picture without its brackets. The answer is a set of cells, such as a winning line,
/// the legal moves, or the cells in sight.
///
/// ```
/// use grid::connect4::{self, Disc};
///
/// grid::marks! {
///     ===============
///      .   .   .  [y]
///      .   .  [y]  r
///      .  [y]  r   r
///     [y]  r   r   y
///     ===============
/// }
/// .assert_marks(|board| connect4::winning_line(board, Disc::Yellow));
/// ```
///
/// It takes a header, options and a caption, as [`frames!`] does. The picture must be fenced or
/// `#[spaced]`, and its fences can be longer than `2n - 1`. A quoted cell is marked as `[' ']`, while
/// `"[x]"` and `[]` are glyphs without a mark.
#[macro_export]
macro_rules! marks {
    ($($picture:tt)*) => {
        $crate::__private::picture!($crate marks $($picture)*)
    };
}

/// Gives glyphs to any type, even one from another crate or with data in its variants.
///
/// It declares a unit struct, whose name you write before a picture. The values are constant
/// expressions. If a value has several glyphs, all are accepted and the first is printed. The struct
/// has two functions:
///
/// - `parse(&str) -> Result<Grid<T>, ParseError>` parses a picture at run time.
/// - `draw(&Grid<T>) -> Drawing` prints one, with `?` for a value that has no glyph. It needs
///   `T: PartialEq`.
///
/// ```
/// #[derive(Debug, PartialEq)]
/// enum Block {
///     Empty,
///     Garbage { age: u8 },
/// }
///
/// grid::legend! {
///     Blocks: Block {
///         '.' | ' ' => Block::Empty,
///         '#' => Block::Garbage { age: 0 },
///     }
/// }
///
/// let mut well = grid::grid! { Blocks: ". #" };
/// assert_eq!(well, Blocks::parse("..#")?);
/// well[0] = Block::Garbage { age: 9 };
/// assert_eq!(Blocks::draw(&well).packed().to_string(), "?.#");
/// # Ok::<(), grid::ParseError>(())
/// ```
///
/// A glyph can also stand for many values. In an expected picture, `'P' matches Tile::Placed(_)`
/// accepts any value that matches the pattern, and `'?' matches _` accepts any cell. The entry
/// `n: u8 => Tile::Count(n)` makes every number a glyph.
#[macro_export]
macro_rules! legend {
    ($($legends:tt)*) => {
        $crate::__private::legend! { $crate $($legends)* }
    };
}

/// Asserts that two boards have the same size and equal cells. Format arguments may follow, as in
/// `assert_eq!`.
///
/// Each board is a [`Grid`](crate::Grid), an array or `Vec` of rows, an adapter's
/// [`View`](crate::adapter::View), or a reference to one, and is only borrowed.
/// The cells need `PartialEq` and `Debug`.
///
/// ```
/// use grid::{assert_grid_eq, grid};
///
/// let board = vec![vec![1_u8, 2], vec![3, 4]];
/// assert_grid_eq!(
///     board,
///     grid! {
///         ===
///         1 2
///         3 4
///         ===
///     }
/// );
/// ```
///
/// # Panics
///
/// Panics if the boards differ, with a report that draws both and names the cells. If the second
/// argument is a [`grid!`], the report uses its legend, and `GRID_UPDATE=1` rewrites it. Otherwise the
/// report uses the cell type's glyphs, or `Debug` if it has none.
#[macro_export]
macro_rules! assert_grid_eq {
    // The picture stays one token tree, since each token that a macro passes on costs build time.
    ($actual:expr, $($path:ident)::+ ! $picture:tt $(,)?) => {
        $crate::__assert_grid_eq!($actual, [$($path)+] [$($path)::+] $picture)
    };
    ($actual:expr, $($path:ident)::+ ! $picture:tt, $($message:tt)+) => {
        $crate::__assert_grid_eq!($actual, [$($path)+] [$($path)::+] $picture $($message)+)
    };
    ($actual:expr, $(:: $path:ident)+ ! $picture:tt $(, $($message:tt)*)?) => {
        $crate::__assert_grid_eq!($actual, [$($path)+] [$(:: $path)+] $picture $($($message)*)?)
    };
    ($actual:expr, $expected:expr $(, $($message:tt)*)?) => {
        $crate::__private::assert_against_grid(&$actual, &$expected, 0, $crate::__private::message!($($($message)*)?))
    };
}

/// Tells a `grid!` written in place from any other macro. It is called by the user's own path, which
/// keeps their import in use, with a mark that makes it keep its legend and its place. The actual
/// board is a `tt`, since an `expr` would be parsed again for each rule.
#[doc(hidden)]
#[macro_export]
macro_rules! __assert_grid_eq {
    ($actual:tt, [grid] [$($grid:tt)+] $picture:tt) => {
        $crate::__private::assert_against_picture(&$actual, $($grid)+!(@__expected $picture), $crate::__private::None)
    };
    ($actual:tt, [grid] [$($grid:tt)+] $picture:tt $($message:tt)+) => {
        $crate::__private::assert_against_picture(&$actual, $($grid)+!(@__expected $picture), $crate::__private::message!($($message)+))
    };
    ($actual:tt, [$module:ident grid] [$($grid:tt)+] $picture:tt) => {
        $crate::__private::assert_against_picture(&$actual, $($grid)+!(@__expected $picture), $crate::__private::None)
    };
    ($actual:tt, [$first:ident $($rest:ident)+] $($call:tt)+) => {
        $crate::__assert_grid_eq!($actual, [$($rest)+] $($call)+)
    };
    ($actual:tt, [$other:ident] [$($path:tt)+] $input:tt $($message:tt)*) => {
        $crate::__private::assert_against_grid(&$actual, &$($path)+! $input, 0, $crate::__private::message!($($message)*))
    };
}

/// Asserts that a value's `Display` output matches a picture. Format arguments may follow, as in
/// `assert_eq!`.
///
/// The picture is `{ fenced }`, `"packed"`, `{ "row", "row" }`, `["row", "row"]` or an
/// `include_str!`.
///
/// Each line must be the same as a row of the picture, space by space, except for the spaces at its
/// end. A fenced row is its cells without their quotes, spaced as they are written and indented from
/// the fence. Output that is exactly what a [`Grid`](crate::Grid) prints is compared by its cells
/// instead, unless the picture's own rows are those fences.
///
/// ```
/// use grid::assert_picture;
///
/// assert_picture!("#####\n#@$.#\n###  \n", ["#####", "#@$.#", "###"]);
/// assert_picture!("  2 4\n128 .", {
///     =====
///       2 4
///     128 .
///     =====
/// });
/// ```
///
/// # Panics
///
/// Panics if they differ, with a report that draws both and names the cells. `GRID_UPDATE=1` rewrites
/// the picture.
#[macro_export]
macro_rules! assert_picture {
    ($actual:expr, $($picture_then_message:tt)+) => {
        $crate::__private::assert_printed(
            &$actual,
            0,
            $crate::__private::picture!($crate assert_picture $($picture_then_message)+),
        )
    };
}

/// The user's message, as a function that is called only on failure.
#[doc(hidden)]
#[macro_export]
macro_rules! __message {
    () => {
        $crate::__private::None
    };
    ($($message:tt)+) => {
        $crate::__private::Some(&mut || $crate::__private::format!($($message)+))
    };
}
