//! The help of each error about a file, and the right board when it is followed.

use std::fmt::Debug;

use grid::format::Picture;
use grid::{Adapter, Format, FromGlyph, Grid, frames, grid};
use pretty_assertions::assert_eq;

use crate::support::failure;

/// `refusing` must fail with this advice, and `advised` must then give the board.
#[track_caller]
fn follow<T: FromGlyph + Debug + PartialEq>(
    text: &str,
    refusing: Format,
    advice: &str,
    advised: Format,
    board: Grid<T>,
) {
    assert_advises(refusing.parse::<T>(text), advice);
    assert_eq!(advised.parse(text), Ok(board));
}

#[track_caller]
fn assert_advises<T: Debug>(result: Result<T, grid::ParseError>, advice: &str) {
    let message = result.unwrap_err().to_string();
    let help = message.split_once("help: ").unwrap().1;
    assert!(help.contains(advice), "{message}");
}

fn plain() -> Format {
    Format::new()
}

#[test]
fn rows_and_cells() {
    follow("ab\nc", plain(), "`Format::ragged`", plain().ragged('.'), grid! { char: "ab", "c." });
    follow("1 2\n3 4", plain(), "`Format::spaced`", plain().spaced(), grid! { u8: "12", "34" });
    follow(
        "ab\n\ncd",
        plain(),
        "`Format::ragged`",
        plain().ragged('.'),
        grid! { char: "ab", "..", "cd" },
    );
    let padded = Grid::from([["ab", "c "].map(String::from)]);
    follow("abc", plain().cell_width(2), "`ragged`", plain().cell_width(2).ragged("  "), padded);
}

#[test]
fn columns() {
    let joined = || plain().row_separator("");
    follow("abcd", joined(), "`Format::cols`", joined().cols(2), grid! { char: "ab", "cd" });
    follow(
        "abc",
        joined().cols(2),
        "`Format::ragged`",
        joined().cols(2).ragged('.'),
        grid! { char: "ab", "c." },
    );
    follow(
        "ab\ncd",
        plain().cols(3),
        "`Format::ragged`",
        plain().cols(3).ragged('.'),
        grid! { char: "ab.", "cd." },
    );
    follow(
        "abcd\nefgh",
        plain().cols(3),
        "`Format::cols`",
        plain().cols(4),
        grid! { char: "abcd", "efgh" },
    );
    let error = plain().cols(3).parse::<char>("abcd\nefgh").unwrap_err().to_string();
    assert!(
        error.contains("this row has 4 cells, but the format's `cols` is 3")
            && !error.contains("ragged"),
        "{error}"
    );
}

#[test]
fn notes() {
    let noted = |format: Format| format.notes(|line| line.starts_with("Level"));
    follow(
        "Level 1\n12\n34",
        plain(),
        "`Format::notes`",
        noted(plain()),
        grid! { char: "12", "34" },
    );
    follow("Level 1\n1234567", plain(), "`Format::notes`", noted(plain()), grid! { u8: "1234567" });
    follow(
        "Level 1\nk1/2",
        Format::fen(),
        "`Format::notes`",
        noted(Format::fen()),
        grid! { char: "k.", ".." },
    );
}

#[test]
fn several_pictures() {
    let cases = [
        (plain(), "ab\n\ncd"),
        (plain().notes(|line| line == ";"), "ab\n;\ncd"),
        (Format::fen(), "ab\ncd"),
    ];
    for (format, text) in cases {
        assert_advises(format.parse::<char>(text), "`Format::pictures`");
        let boards: Vec<_> =
            format.pictures(text).unwrap().into_iter().map(Picture::into_grid).collect();
        assert_eq!(boards, [grid! { char: "ab" }, grid! { "cd" }]);
    }
}

#[test]
fn fields_after_the_board() {
    let advice = "only the text before the first space";
    let sudoku = plain().row_separator("").cols(3);
    let cases = [
        (Format::fen(), "k1/2 w - - 0 1", "k1/2"),
        (Format::fen(), "k1/2 b KQkq -", "k1/2"),
        (sudoku.clone(), "1.3.5. easy", "1.3.5."),
        (sudoku.clone(), "1.3.5.\t# 42 of 50", "1.3.5."),
    ];
    for (format, text, board) in cases {
        assert_advises(format.parse::<char>(text), advice);
        assert_advises(format.pictures::<char>(text), advice);
        assert_eq!(
            format.write(&format.parse::<char>(text.split_whitespace().next().unwrap()).unwrap()),
            board
        );
    }
    assert_advises(sudoku.parse::<Option<u8>>("1.3.5. ok"), advice);

    let fen = "k7/8/8/8/8/8/8/K7 w - - 0 1";
    assert_advises(Format::fen().parse::<char>(fen), "`Adapter::captioned_text`");
    let adapter =
        Adapter::<String, char>::captioned_text(Format::fen(), "", str::to_owned, String::clone);
    assert_eq!(adapter.view(&fen.into()).into_grid()[(0, 7)], 'K');
}

#[test]
fn spaces_at_the_ends_of_lines() {
    let cases = [
        (plain(), "12 \n34"),
        (plain(), "12 \n34 "),
        (plain(), "12\n34\n "),
        (plain().ragged('0'), "12\n34\n  "),
        (plain().ragged(' ').notes(|line| line == ";"), "12 \n34 \n"),
        (plain().row_separator("").cols(2), "1234 "),
        (plain().row_separator("").cols(2), "1234\n  "),
    ];
    for (format, text) in cases {
        assert_advises(format.parse::<u8>(text), "trim the end of each line");
        assert_advises(format.pictures::<u8>(text), "trim the end of each line");
        let trimmed = text.lines().map(str::trim_end).collect::<Vec<_>>().join("\n");
        assert_eq!(format.parse(&trimmed), Ok(grid! { u8: "12", "34" }));
    }
    assert_advises("ab\ncd\n ".parse::<Grid<char>>(), "trim the end of each line");
    // Without notes, a ragged format keeps them, as it would for a game's padded output.
    assert_eq!(plain().ragged(' ').parse("a \nb "), Ok(grid! { char: "a ", "b " }));
}

#[test]
fn options_of_a_picture() {
    let pond = Adapter::<String, String>::text(plain().cell_width(2), str::to_owned, String::clone);
    let report = failure(|| frames! { "..Ab" => "..Ab" }.on(&pond).assert_steps(|_| ()));
    assert!(report.contains("put `#[cell_width = 2]` before the picture"), "{report}");
    frames! { #[cell_width = 2] "..Ab" => "..Ab" }.on(&pond).assert_steps(|_| ());
}

#[test]
fn an_error_shows_the_line_and_offers_ragged_only_after_the_safe_remedies() {
    for (text, line) in
        [("Level 1\n#.\n.#", "| Level 1\n"), ("#.\n; hard one\n.#", "| ; hard one\n")]
    {
        let message = plain().parse::<char>(text).unwrap_err().to_string();
        assert!(message.contains(line), "{message}");
        assert!(
            message.find("`Format::notes`").unwrap() < message.find("ragged").unwrap(),
            "{message}"
        );
    }
    let trailing = plain().parse::<char>("#.  \n.#").unwrap_err().to_string();
    let whole_fen = Format::fen().parse::<char>("k1/2 w - - 0 1").unwrap_err().to_string();
    assert!(
        !trailing.contains("ragged") && !whole_fen.contains("ragged"),
        "{trailing}\n{whole_fen}"
    );
}
