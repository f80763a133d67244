//! The source files that are built.

use fastrand::Rng;

const DISC: &str = "#[derive(Clone, Copy, Debug, PartialEq)]\npub enum Disc { Y, R }\n";
const GLYPHS: &str = "#[derive(Clone, Copy, Debug, PartialEq, grid::Glyph)]\n\
                      pub enum Disc { #[glyph('y')] Y, #[glyph('r')] R }\n\
                      pub type Board = grid::Grid<Option<Disc>>;\n";

/// Random rows, with `words` for the three kinds of cell.
fn rows(
    seed: usize,
    (cols, rows): (usize, usize),
    words: [&str; 3],
    separator: &str,
) -> Vec<String> {
    let mut rng = Rng::with_seed(seed as u64);
    let mut row = |_| (0..cols).map(|_| words[rng.usize(..3)]).collect::<Vec<_>>().join(separator);
    (0..rows).map(&mut row).collect()
}

fn fenced(seed: usize, size: (usize, usize)) -> String {
    let fence = "=".repeat(2 * size.0 - 1);
    let rows = rows(seed, size, [".", "y", "r"], " ").join("\n        ");
    format!("\n        {fence}\n        {rows}\n        {fence}\n    ")
}

/// A thousand functions, each with its signature and body.
fn functions(head: &str, signature: &str, body: impl Fn(usize) -> String) -> String {
    let function = |n| format!("pub fn f{n}{signature} {{\n    {}\n}}\n", body(n));
    (0..1000).map(function).fold(head.to_owned(), |text, function| text + &function)
}

pub fn pictures() -> String {
    functions(GLYPHS, "() -> Board", |n| format!("grid::grid! {{{}}}", fenced(n, (7, 6))))
}

pub fn assertions() -> String {
    let body = |n| format!("grid::assert_grid_eq!(board, grid::grid! {{{}}});", fenced(n, (7, 6)));
    functions(GLYPHS, "(board: &Board)", body)
}

/// The same pictures as strings, which a function reads at run time.
pub fn strings() -> String {
    let parse = "pub fn parse(text: &str) -> Vec<Option<Disc>> {\n\
                 text.chars().filter_map(|c| match c {\n\
                 '.' => Some(None), 'y' => Some(Some(Disc::Y)), 'r' => Some(Some(Disc::R)), _ => None,\n\
                 }).collect() }\n";
    let body = |n| format!("parse(\"{}\")", fenced(n, (7, 6)));
    functions(&format!("{DISC}{parse}"), "() -> Vec<Option<Disc>>", body)
}

/// A thousand tests, each with a board and this assertion about it.
fn tests(head: &str, assertion: impl Fn(usize) -> String) -> String {
    let test = |n| format!("#[test]\nfn t{n}() {{\n    {}\n}}\n", assertion(n));
    (0..1000).map(test).fold(head.to_owned(), |text, test| text + &test)
}

pub fn picture_tests() -> String {
    let head = format!("{GLYPHS}pub fn board(_: usize) -> Board {{ Board::new(7, 6) }}\n");
    tests(&head, |n| {
        format!("grid::assert_grid_eq!(board({n}), grid::grid! {{{}}});", fenced(n, (7, 6)))
    })
}

pub fn string_tests() -> String {
    tests("pub fn board(n: usize) -> String { n.to_string() }\n", |n| {
        format!("assert_eq!(board({n}), \"{}\");", fenced(n, (7, 6)))
    })
}

/// A thousand times three frames, with these arrows and this assertion. `caption` follows each frame.
pub fn stories(arrows: [&str; 2], caption: &str, assertion: &str) -> String {
    let head = format!(
        "{GLYPHS}pub fn play(board: &mut Board, x: usize) -> Result<(), grid::Error> {{ board.set((x, 0), None).map(drop) }}\n\
         pub fn game() -> grid::Adapter<Board, Option<Disc>> {{ grid::Adapter::new(|b| b, Board::clone).caption(|_| String::new(), |_, _| ()) }}\n"
    );
    functions(&head, "()", |n| {
        let [a, b, c] = [0, 1, 2].map(|frame| fenced(3 * n + frame, (7, 6)) + caption);
        format!("grid::frames! {{{a}    {}{b}    {}{c}}}\n    .{assertion};", arrows[0], arrows[1])
    })
}

pub fn arrays() -> String {
    let rows = |n| rows(n, (7, 6), ["None", "Some(Disc::Y)", "Some(Disc::R)"], ", ").join("],\n[");
    functions(DISC, "() -> ndarray::Array2<Option<Disc>>", |n| {
        format!("ndarray::array![[{}]]", rows(n))
    })
}

pub fn square(side: usize) -> String {
    format!(
        "{GLYPHS}pub fn board() -> Board {{\n    grid::grid! {{{}}}\n}}\n",
        fenced(0, (side, side))
    )
}
