//! `Format::repeat_counts` and `Format::prefixes`.

use grid::ParseErrorKind::{RunLength, UnknownGlyph};
use grid::{Format, Grid, grid};
use pretty_assertions::assert_eq;
use proptest::prelude::*;
use proptest::sample::select;

use crate::support::{failure, seeded};

fn life() -> Format {
    Format::new()
        .row_separator("$")
        .repeat_counts()
        .ragged('b')
        .ignore("! ")
        .notes(|line| line.contains(['#', '=']))
}

fn sokoban() -> Format {
    Format::new().row_separator("|").repeat_counts().ragged('-')
}

fn shogi() -> Format {
    Format::fen().prefixes("+")
}

/// The fixtures are what users have stored, and never change.
#[test]
fn stored_files_are_read_and_written() {
    let gliders = grid! {
        "bobbbbbbbbbbbob",
        "bbobbbbbbbbbbbo",
        "ooobbbbbbbbbooo",
        "bbbbbbbbbbbbbbb",
        "bbbbbbbbbbbbbbb",
        "obbbbbbbbbbbbbb",
    };
    assert_eq!(
        life().parse::<char>(include_str!("../fixtures/v3/glider.rle")),
        Ok(gliders.clone())
    );
    assert_eq!(life().write(&gliders), "bo11bo$2bo11bo$3o9b3o3$o");

    let room = sokoban().parse::<char>(include_str!("../fixtures/v3/room.sok")).unwrap();
    assert_eq!(room, grid! { "####--", "#@-###", "#-$-.#", "######" });
    assert_eq!(sokoban().write(&room), "4#|#@-3#|#-$-.#|6#");

    let sfen = include_str!("../fixtures/v3/board.sfen");
    let board = shogi().parse::<String>(sfen).unwrap();
    assert_eq!(
        (board.num_cols(), board.num_rows(), &*board[(4, 2)], &*board[(1, 7)]),
        (9, 9, "+P", "+r")
    );
    assert_eq!(shogi().write(&board), sfen.trim_end());
}

#[test]
fn a_count_repeats_a_glyph_or_a_separator() {
    assert_eq!(life().parse("2o$2o!"), Ok(grid! { char: "oo", "oo" }));
    assert_eq!(sokoban().parse("5#|#@$.#|5#"), Ok(grid! { char: "#####", "#@$.#", "#####" }));
    let tall = life().parse::<char>("123bo10$1o!").unwrap();
    assert_eq!((tall.num_cols(), tall.num_rows()), (124, 11));
    assert_eq!(tall.filter_coords(|&cell| cell == 'o').collect::<Vec<_>>(), [(123, 0), (0, 10)]);
    assert_eq!(life().parse("2$o!"), Ok(grid! { char: "b", "b", "o" }));
}

#[test]
fn a_line_break_means_nothing_even_inside_a_count() {
    let text = "12bo2$3o!";
    for at in 0..text.len() {
        for line_break in ["\n", "\r\n", "\n\n"] {
            let broken = [&text[..at], line_break, &text[at..]].concat();
            assert_eq!(life().parse::<char>(&broken), life().parse(text), "{broken:?}");
        }
    }
    let error = life().parse::<bool>("#C\n0\n").unwrap_err();
    assert_eq!((error.line(), error.column()), (2, 1));
    let error = sokoban().parse::<bool>("3#|\n2.#|\n2.x").unwrap_err();
    assert_eq!((error.kind(), error.line(), error.column()), (UnknownGlyph, 3, 3));
}

#[test]
fn the_last_row_can_be_short_and_can_end_with_a_separator() {
    for text in ["3o$o!", "3o$o$!", "3o$o$\n!", "3o $ o"] {
        assert_eq!(life().parse(text), Ok(grid! { char: "ooo", "obb" }), "{text}");
    }
    assert_eq!(life().write(&grid! { char: "oo", "bb", "bb" }), "2o2$b");
}

#[test]
fn without_a_separator_each_line_is_a_row() {
    let format = Format::new().repeat_counts();
    assert_eq!(format.parse("3#\n#2."), Ok(grid! { char: "###", "#.." }));
    assert_eq!(
        format.clone().spaced().parse("2ab c"),
        Ok(Grid::from([["ab", "ab", "c"].map(String::from)]))
    );
    assert_eq!(format.row_separator("").cols(2).parse("3a\nb"), Ok(grid! { char: "aa", "ab" }));
}

#[test]
fn boards_are_separated_by_notes_or_empty_lines() {
    let boards = life().pictures::<char>("x = 2\n2o$\no!\nx = 1\no!\n\nb!").unwrap();
    assert_eq!(boards.iter().map(|board| board.grid().len()).collect::<Vec<_>>(), [4, 1, 1]);
}

#[test]
fn a_prefix_joins_the_glyph_after_it() {
    assert_eq!(shogi().parse::<String>("+p2/2+P"), Ok(grid! { #[spaced] "+p . .\n. . +P" }));
    let stacked = Format::new().prefixes("+").prefixes("~").repeat_counts();
    assert_eq!(stacked.parse::<String>("2+~ab"), Ok(grid! { #[spaced] "+~a +~a b" }));
}

#[test]
fn a_count_or_a_prefix_with_nothing_after_it_is_an_error() {
    let cases = [
        (life(), "o3!", RunLength, 2),
        (life(), "o3", RunLength, 2),
        (life(), "3 o", RunLength, 1),
        (life(), "o0$o", RunLength, 2),
        (life(), "03o", RunLength, 1),
        (Format::new().repeat_counts().spaced(), "a 12", RunLength, 3),
        (shogi(), "p+/2", UnknownGlyph, 2),
        (shogi(), "+2/2", UnknownGlyph, 1),
    ];
    for (format, text, kind, column) in cases {
        let error = format.parse::<String>(text).unwrap_err();
        assert_eq!((error.kind(), error.column()), (kind, column), "{error}");
    }
    assert!(failure(|| life().write(&grid! { char: "o1" })).contains("'1' at (1, 0)"));
    assert!(failure(|| shogi().write(&grid! { char: "p+" })).contains("'+' at (1, 0)"));
}

/// Boards of the first glyph mostly, so that there are long runs and empty rows.
fn boards(glyphs: &'static [&'static str]) -> impl Strategy<Value = Grid<String>> {
    (1..30_usize, 1..14_usize, 1..60_u32).prop_flat_map(move |(cols, rows, weight)| {
        let glyph =
            prop_oneof![weight => Just(glyphs[0]), 1 => select(glyphs)].prop_map(String::from);
        prop::collection::vec(glyph, cols * rows)
            .prop_map(move |cells| Grid::from_vec(cols, rows, cells).unwrap())
    })
}

proptest! {
    #![proptest_config(seeded(64))]

    #[test]
    fn life_round_trips(board in boards(&["b", "o"]), wrap in 1..70_usize) {
        let text = life().write(&board) + "!";
        let lines: Vec<_> = text.as_bytes().chunks(wrap).map(|line| str::from_utf8(line).unwrap()).collect();
        prop_assert_eq!(life().parse(&lines.join("\n")), Ok(board));
    }

    #[test]
    fn sokoban_round_trips(board in boards(&["-", "#", "@", "+", "$", "*", "."])) {
        prop_assert_eq!(sokoban().parse(&sokoban().write(&board)), Ok(board));
    }

    #[test]
    fn shogi_round_trips(board in boards(&[".", "p", "+p", "K", "+R"])) {
        prop_assert_eq!(shogi().parse(&shogi().write(&board)), Ok(board));
    }
}
