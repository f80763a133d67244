//! What each method of `Format` means.

use grid::ParseErrorKind::{self, *};
use grid::{Format, Grid, grid};
use pretty_assertions::assert_eq;

fn noted() -> Format {
    Format::new().notes(|line| line.starts_with(';'))
}

#[test]
fn nothing_is_guessed() {
    assert_eq!(Format::new().parse("\n\n a\n b\n\n"), Ok(grid! { char: [" a", " b"] }));
    assert_eq!(Format::new().parse("==\nab\n=="), Ok(grid! { char: ["==", "ab", "=="] }));
    assert_eq!(Format::new().spaced().parse(" \n' \"\n "), Ok(Grid::from([['\'', '"']])));
}

#[test]
fn rows_may_share_a_line() {
    let joined = Format::new().row_separator("").cols(2);
    assert_eq!(joined.parse("abcd\n"), Ok(grid! { char: ["ab", "cd"] }));
    assert_eq!(joined.clone().ragged('.').parse("abc"), Ok(grid! { char: ["ab", "c."] }));
    assert_eq!(joined.pictures::<char>("abcd\nefgh").unwrap()[1].grid(), &grid!["ef", "gh"]);
    assert_eq!(Format::fen().parse("10k/k10").map(|board: Grid<char>| board.num_cols()), Ok(11));
    assert_eq!(Format::new().cols(3).ragged('.').parse("a\nb"), Ok(grid! { char: ["a..", "b.."] }));
}

#[test]
fn a_note_between_two_pictures_belongs_to_the_lower_unless_it_touches_only_the_upper() {
    let pictures = noted().pictures::<char>(";1\na\n;2\nb\n;3\n\n;4\nc\n\n;5").unwrap();
    assert_eq!(
        pictures.iter().map(|picture| picture.notes().concat()).collect::<Vec<_>>(),
        [";1", ";2;3", ";4"]
    );
}

#[test]
fn each_mistake_has_its_kind_and_place() {
    let cases: [(Format, &str, (ParseErrorKind, usize, usize)); 11] = [
        (noted(), ";1\n\n", (Empty, 1, 1)),
        (noted(), "ab\n;1\ncd", (SeveralPictures, 2, 1)),
        (noted(), "ab\n\ncd", (RaggedRow, 2, 1)),
        (Format::fen(), "2\n2", (SeveralPictures, 2, 1)),
        (Format::fen(), "k1/3", (RaggedRow, 1, 4)),
        (Format::fen(), "k0", (RunLength, 1, 2)),
        (Format::new().cell_width(2), "a🐸b", (CellWidth, 1, 2)),
        (Format::new().cell_width(2), "abc", (CellWidth, 1, 3)),
        (Format::new().row_separator(""), "ab", (IncompleteFormat, 1, 1)),
        (Format::new().row_separator("").cols(2), "abc", (RaggedRow, 1, 4)),
        (Format::new().cols(1).ragged('.'), "a\nbc", (RaggedRow, 2, 2)),
    ];
    for (format, text, expected) in cases {
        let error = format.parse::<String>(text).unwrap_err();
        assert_eq!((error.kind(), error.line(), error.column()), expected, "{text:?}");
    }
}

#[test]
fn a_format_can_be_shared_between_threads() {
    static NOTED: std::sync::LazyLock<Format> = std::sync::LazyLock::new(noted);
    assert_eq!(std::thread::spawn(|| NOTED.parse::<u8>(";\n1")).join().unwrap(), Ok(grid!["1"]));
}

#[test]
fn a_run_length_starts_at_the_edge_of_a_wide_cell() {
    let format = Format::new().cell_width(2).run_lengths("..");
    let row = format.parse::<String>("a1101bc").unwrap();
    assert_eq!((row.num_cols(), &*row[0], &*row[1], &*row[102]), (103, "a1", "..", "bc"));
}
