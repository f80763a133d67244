//! The recipes of `docs/formats.md`, on files as people save them.

use std::error::Error;
use std::fmt::{Debug, Display};

use grid::format::Picture;
use grid::{Format, Grid, ParseError, grid};
use pretty_assertions::assert_eq;

grid::legend! {
    Life: bool { '.' | 'b' => false, 'O' | 'o' | '*' => true }
    Sokoban: char {
        ' ' | '-' | '_' => ' ', '#' => '#', '.' => '.',
        '@' | 'p' => '@', '+' | 'P' => '+', '$' | 'b' => '$', '*' | 'B' => '*',
    }
}

fn board_of_a_fen(text: &str) -> Result<Grid<char>, ParseError> {
    Format::fen().parse(text.trim_end())
}

fn board_of_an_sfen(text: &str) -> Result<Grid<String>, ParseError> {
    Format::fen().prefixes("+").parse(text.trim_end())
}

fn trimmed_lines(text: &str) -> Vec<String> {
    let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n");
    text.split_terminator(['\n', '\r']).map(|line| line.trim_end().into()).collect()
}

/// An empty line is a dead row. Any more blank space at the end may be rows or padding.
fn life_plaintext(text: &str) -> Result<Grid<bool>, Box<dyn Error>> {
    let mut lines = trimmed_lines(text);
    if let [.., before, last] = &lines[..]
        && last.is_empty()
        && (before.is_empty() || text.trim_end_matches(['\r', '\n']).ends_with([' ', '\t']))
    {
        return Err("the text ends in blank lines; delete them, or write `.` for a dead row".into());
    }
    let first = lines.iter().position(|line| !line.is_empty());
    let header = first.filter(|&y| lines[y].starts_with('!')).unwrap_or(0);
    for line in &mut lines[header..] {
        if line.is_empty() {
            line.push('.');
        }
    }
    let format = Format::new().ragged('.').notes(|line| line.starts_with('!'));
    Ok(format.parse_with(Life, &lines.join("\n"))?)
}

fn life_rle(text: &str) -> Result<Grid<bool>, Box<dyn Error>> {
    let mut lines = trimmed_lines(text);
    lines.retain(|line| !line.is_empty() && !line.starts_with('#'));
    let (header, body) = lines.split_first().ok_or("there is no header")?;
    let fields = header.replace(' ', "");
    let size = |n, name| fields.split(',').nth(n)?.strip_prefix(name)?.parse::<usize>().ok();
    let (Some(cols @ ..=8192), Some(rows @ ..=8192)) = (size(0, "x="), size(1, "y=")) else {
        return Err(format!("{header:?} is not a header of up to `x = 8192, y = 8192`").into());
    };
    let body = body.concat();
    let (runs, _) = body.split_once('!').ok_or("the pattern does not end with `!`")?;
    if runs.trim().is_empty() {
        return Ok(Grid::new(cols, rows));
    }
    let format = Format::new().row_separator("$").repeat_counts().ragged('b').ignore(" ");
    let cells = format.parse_with(Life, runs)?;
    if cells.num_cols() > cols || cells.num_rows() > rows {
        return Err(format!("the pattern is larger than its header, {header:?}").into());
    }
    Ok(Grid::from_fn(cols, rows, |at| cells.get(at) == Some(&true)))
}

/// A row starts and ends with a wall or a box on a goal. One end is enough, so a typo is an error.
fn is_walled(line: &str) -> bool {
    let squares = line.trim_start_matches(|c: char| " -_(".contains(c) || c.is_ascii_digit());
    let squares = squares.trim_end_matches([' ', '-', '_', '|', ')']);
    let has_wall = squares.starts_with(['#', '*']) || squares.ends_with(['#', '*']);
    let is_comment = squares.starts_with([';', ':']);
    !is_comment && (has_wall || (squares.starts_with('B') && squares.ends_with('B')))
}

/// Each note gets a `;` in front. A line of other squares is a row only between walled ones.
fn sokoban(text: &str) -> Result<Vec<Picture<char>>, ParseError> {
    let lines = trimmed_lines(text);
    let is_open = |line: &str| !line.is_empty() && line.chars().all(|c| " -_.@p+P$b".contains(c));
    let mut marked = String::new();
    for (y, line) in lines.iter().enumerate() {
        let above = lines[..=y].iter().rfind(|line| !is_open(line));
        let below = lines[y..].iter().find(|line| !is_open(line));
        let is_row = [above, below].iter().all(|end| end.is_some_and(|line| is_walled(line)));
        if !is_row && !line.is_empty() && !line.starts_with(';') {
            marked.push(';');
        }
        marked += &format!("{line}\n");
    }
    let format = Format::new().ragged(' ').notes(|line| line.is_empty() || line.starts_with(';'));
    format.pictures_with(Sokoban, &marked)
}

/// Expands each count, as in `3#` or `2(#-)`, from the last to the first.
fn expanded(line: &str) -> Option<String> {
    let mut line = line.to_string();
    while let Some(last_digit) = line.rfind(|c: char| c.is_ascii_digit()) {
        let (counted, rest) = line.split_at(last_digit + 1);
        let start = counted.trim_end_matches(|c: char| c.is_ascii_digit());
        let (item, end) = match rest.strip_prefix('(') {
            Some(group) => group.split_once(')')?,
            None => rest.split_at_checked(1)?,
        };
        let count = counted[start.len()..].parse::<usize>().ok()?;
        if count == 0 || count.saturating_mul(item.len()) > 10_000 {
            return None;
        }
        line = format!("{start}{}{end}", item.repeat(count));
    }
    Some(line)
}

fn sokoban_run_lengths(text: &str) -> Result<Vec<Picture<char>>, Box<dyn Error>> {
    let mut lines = trimmed_lines(text);
    for line in &mut lines {
        let is_floor = line.ends_with(['-', '_']) && !line.contains(char::is_alphabetic);
        if is_walled(line) || is_floor {
            let rows = expanded(line).ok_or_else(|| format!("{line:?} has a wrong count"))?;
            let rows = rows.split_terminator('|').map(|row| if row.is_empty() { "-" } else { row });
            *line = rows.collect::<Vec<_>>().join("\n");
        }
    }
    Ok(sokoban(&lines.join("\n"))?)
}

#[test]
fn these_are_the_recipes_of_the_manual() {
    let source = include_str!("recipes.rs");
    let recipes = &source[source.find("grid::legend!").unwrap()..source.find("\n#[test]").unwrap()];
    let manual = include_str!("../../docs/formats.md");
    assert!(manual.contains(&format!("\n\n{recipes}```")));
}

/// Checks a recipe on a text with `?` at the start of some rows. For each glyph in its place, and each
/// way of saving the text, it must give `boards` of that glyph.
#[track_caller]
fn check<T: Debug + PartialEq>(
    recipe: impl Fn(&str) -> Boards<T>,
    template: &str,
    alphabet: &[&str],
    boards: impl Fn(&str) -> Vec<Grid<T>>,
) {
    for glyph in alphabet {
        let text = template.replace('?', glyph);
        let expected = Ok(boards(glyph));
        for saved in [
            text.clone(),
            format!("\u{feff}{text}"),
            format!("\n{text}"),
            text.trim_end().into(),
            text.replace('\n', "\r\n"),
            text.replace('\n', "\r"),
            text.replace('\n', " \n"),
            text.replace('\n', "\t\r\n"),
            text.replacen('\n', "   \n", 3),
        ] {
            assert_eq!(recipe(&saved), expected, "{saved:?}");
        }
        let titled = recipe(&format!("My first board\n{text}"));
        assert!(titled.is_err() || titled == expected, "{titled:?}");
    }
}

type Boards<T> = Result<Vec<Grid<T>>, String>;

fn one<T, E: Display>(recipe: fn(&str) -> Result<Grid<T>, E>) -> impl Fn(&str) -> Boards<T> {
    move |text| Ok(vec![recipe(text).map_err(|error| error.to_string())?])
}

fn all<T, E: Display>(
    recipe: fn(&str) -> Result<Vec<Picture<T>>, E>,
) -> impl Fn(&str) -> Boards<T> {
    move |text| {
        let pictures = recipe(text).map_err(|error| error.to_string())?;
        Ok(pictures.into_iter().map(Picture::into_grid).collect())
    }
}

#[track_caller]
fn assert_refused<T: Debug>(boards: Boards<T>, cause: &str) {
    let error = boards.unwrap_err();
    assert!(error.contains(cause), "{error}");
}

/// The board with `cell` all down its first column.
fn starting_with<T: Clone>(cell: T, mut rest: Grid<T>) -> Grid<T> {
    rest.insert_col(0, vec![cell; rest.num_rows()]).unwrap();
    rest
}

fn first(glyph: &str) -> char {
    glyph.chars().next().unwrap()
}

#[test]
fn life() {
    let boards =
        |glyph: &str| vec![starting_with("Oo*".contains(glyph), grid! { "#.", "..", "##" })];
    check(one(life_plaintext), "!Name: Hook\n?O\n?\n?OO\n", &[".", "O", "*"], boards);
    check(
        one(life_rle),
        "#N Hook!\nx = 3, y = 3, rule = B3/S23\n?o$?$\n?2o!\n",
        &["b", "o"],
        boards,
    );
}

#[test]
fn an_empty_line_of_plaintext_is_a_dead_row() {
    let read = one(life_plaintext);
    assert_eq!(read("!Name\n\nOO\n\n"), Ok(vec![grid! { "..", "##", ".." }]));
    assert_eq!(read("\nOO\n\n.O"), Ok(vec![grid! { "..", "##", "..", ".#" }]));
    assert_eq!(read("\nOO\n!note"), Ok(vec![grid! { "..", "##" }]));
    assert_refused(read("OO\nO O"), "no glyph ' '");
    for padded in ["OO\n\n\n", "OO\n  \n", "OO\r\n\t"] {
        assert_refused(read(padded), "ends in blank lines");
    }
}

#[test]
fn a_run_length_pattern_has_the_size_of_its_header() {
    let read = one(life_rle);
    assert_eq!(read("x = 5, y = 3\n2o$2o!"), Ok(vec![grid! { "##...", "##...", "....." }]));
    assert_eq!(read("x=1,y=5\n$o2$o$!"), Ok(vec![grid! { ".", "#", ".", "#", "." }]));
    assert_eq!(read("x = 1, y = 1\no$!"), Ok(vec![grid! { "#" }]));
    assert_eq!(read("x = 2, y = 1\n!"), Ok(vec![grid! { ".." }]));
    assert_eq!(read("x = 0, y = 0, rule = B3/S23\n!"), Ok(vec![Grid::new(0, 0)]));
    assert_refused(read("x = 2, y = 1\n3o!"), "larger than its header");
    assert_refused(read("x = 2, y = 1\no$o!"), "larger than its header");
    assert_refused(read("x = 99999, y = 99999\no!"), "is not a header");
    assert_refused(read("2o$2o!"), "is not a header");
}

#[test]
fn a_run_length_pattern_ends_at_its_exclamation_mark() {
    let read = |body| one(life_rle)(&format!("x = 3, y = 3\n{body}"));
    assert_eq!(read("3o$\nobo$\n3o! period = 2"), Ok(vec![grid! { "###", "#.#", "###" }]));
    assert_eq!(read("2o$2o!\nboo"), Ok(vec![grid! { "##.", "##.", "..." }]));
    assert_refused(read("bo$2b"), "does not end with `!`");
}

#[test]
fn sokoban_levels() {
    let alphabet = [" ", "#", "@", "+", "$", "*", ".", "-", "_", "p", "P", "b", "B"];
    let boards = |glyph: &str| {
        let cell = Sokoban::parse(glyph).unwrap()[0];
        vec![
            starting_with(cell, grid! { "###*", "@$.#", "### " }),
            starting_with(cell, grid! { "##", "@#" }),
        ]
    };
    check(all(sokoban), "; 1\n\n?###*\n?@$.#\n?###\nTitle: One\n\n?##\n?@#\n", &alphabet, boards);
    check(
        all(sokoban_run_lengths),
        "; 1\n?3#*|?@$.#\n?3#\nTitle: One\n\n?2#|\n?@#|\n",
        &alphabet,
        boards,
    );
}

#[test]
fn no_sokoban_row_is_taken_for_a_note() {
    let readers: [fn(&str) -> Boards<char>; 2] =
        [|text| all(sokoban)(text), |text| all(sokoban_run_lengths)(text)];
    for read in readers {
        assert_eq!(read("--###\n###@#\n#####"), Ok(vec![grid! { "  ###", "###@#", "#####" }]));
        assert_eq!(read("BBBBB\nBpb.B\n*###*"), Ok(vec![grid! { "*****", "*@$.*", "*###*" }]));
        assert_eq!(read("##\n-\n__\n##"), Ok(vec![grid! { "##", "  ", "  ", "##" }]));
        assert_refused(read("#####\n#@$.# ; hard\n#####"), "no glyph ';'");
        for row in ["#@X.#", "*@X.*", "X@$.#", "#@$.X", "B@X.B"] {
            assert_refused(read(&format!("#####\n{row}\n#####")), "no glyph 'X'");
        }
    }
}

#[test]
fn no_sokoban_note_is_taken_for_a_row() {
    let level = grid! { "###", "#@#", "###" };
    for note in ["Title\n-------", "...", "1.", "32", "Level #1", "; ###", ":: 3#", "Bob", "rrUd"] {
        let text = format!("{note}\n###\n#@#\n###\n\n{note}\n###\n#@#\n###\n{note}\n");
        assert_eq!(all(sokoban)(&text), Ok(vec![level.clone(); 2]), "{note}");
        assert_eq!(all(sokoban_run_lengths)(&text), Ok(vec![level.clone(); 2]), "{note}");
    }
    assert_eq!(sokoban("One\n###").unwrap()[0].notes(), [";One"]);
}

#[test]
fn sokoban_counts_repeat_squares_and_groups() {
    let read = all(sokoban_run_lengths);
    assert_eq!(read("2(3(#-)#)"), Ok(vec![grid! { "# # # ## # # #" }]));
    assert_eq!(read("2#||2#\n2-\n2(2#|)"), Ok(vec![grid! { "##", "  ", "##", "  ", "##", "##" }]));
    assert_eq!(read("1.\n2#\n2\n3#"), Ok(vec![grid! { "##" }, grid! { "###" }]));
    for line in ["3#2", "0##", "2(##", "999(999(999#))"] {
        assert_refused(read(line), "has a wrong count");
    }
}

#[test]
fn chess_and_shogi() {
    let pieces = ["1", "p", "n", "b", "r", "q", "k", "P", "N", "B", "R", "Q", "K"];
    let chess =
        |glyph: &str| vec![starting_with(first(&glyph.replace('1', ".")), grid! { "k..", "P.K" })];
    check(one(board_of_a_fen), "?k2/?P1K\n", &pieces, chess);
    let pieces = ["1", "l", "n", "s", "g", "k", "+p", "+R", "B"];
    let shogi = |glyph: &str| {
        vec![starting_with(glyph.replace('1', "."), grid! { #[spaced] "+p . .\nP . +B" })]
    };
    check(one(board_of_an_sfen), "?+p2/?P1+B\n", &pieces, shogi);
}
