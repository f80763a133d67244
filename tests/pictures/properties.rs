//! Random grids and random text.

use fastrand::Rng;
use grid::{Frames, Grid, ParseError};

/// The pieces that mean something to the parser, and some that are hard to measure.
const PIECES: &[&str] = &[
    "=", "===", "=>", " ", " ", "\n", "\n", "\r", "\t", "'", "\"", "\\", ".", "a", "1", "-", "#",
    "r", "//", "[", "\0", "\x1b", "é", "\u{301}", "\u{a0}", "\u{85}", "\u{2028}", "\u{feff}",
    "\u{200d}", "█", "🧱", "\\u{", "}",
];

fn text(rng: &mut Rng, most: usize) -> String {
    let piece = |rng: &mut Rng| match rng.choice(PIECES).filter(|_| rng.u8(..20) > 0) {
        Some(piece) => piece.to_string(),
        None => rng.char(..).to_string(),
    };
    (0..rng.usize(..=most)).map(|_| piece(rng)).collect()
}

fn board(rng: &mut Rng) -> Grid<Option<String>> {
    Grid::from_fn(rng.usize(1..4), rng.usize(..4), |_| (rng.u8(..5) > 0).then(|| text(rng, 3)))
}

#[test]
fn printing_then_parsing_is_the_identity_for_any_strings() {
    let mut rng = Rng::with_seed(1);
    for _ in 0..5000 {
        let board = board(&mut rng);
        for printed in [format!("{board}"), format!("{board:#}")] {
            assert_eq!(printed.parse().as_ref(), Ok(&board), "{printed}");
        }
        let strings = board.map(Option::unwrap_or_default);
        assert_eq!(strings.to_string().parse(), Ok(strings));
    }
}

#[test]
fn printing_then_parsing_is_the_identity_for_any_numbers() {
    let mut rng = Rng::with_seed(2);
    for _ in 0..200 {
        let integers = Grid::from_fn(3, 2, |_| rng.i128(..) >> rng.u8(..128));
        assert_eq!(format!("{integers:#}").parse(), Ok(integers));
        let floats = Grid::from_fn(3, 2, |_| f64::from_bits(rng.u64(..)).min(f64::INFINITY));
        assert_eq!(floats.to_string().parse(), Ok(floats));
    }
}

#[track_caller]
fn check_place(text: &str, error: Option<ParseError>) {
    let Some(error) = error else { return };
    let text = text.replace("\r\n", "\n");
    let line = text.split(['\n', '\r']).nth(error.line() - 1).expect(&text);
    assert!((1..=line.chars().count() + 1).contains(&error.column()), "{error:?} in {text:?}");
    assert!(!error.to_string().contains(|c: char| c.is_control() && c != '\n'), "{error:?}");
}

#[test]
fn the_parser_never_panics_and_every_error_lies_inside_the_text() {
    let mut rng = Rng::with_seed(3);
    for round in 0..20_000 {
        let mut text = match round % 3 {
            0 => text(&mut rng, 14),
            1 => format!("{}\n=>\n{:#}", board(&mut rng), board(&mut rng)),
            _ => "===    =\n1 2 => 3\n===    =".to_owned(),
        };
        for _ in 0..rng.u8(..3) {
            let Some((at, old)) = rng.choice(text.char_indices().collect::<Vec<_>>()) else {
                break;
            };
            text.replace_range(at..at + old.len_utf8(), &self::text(&mut rng, 2));
        }
        check_place(&text, text.parse::<Grid<String>>().err());
        check_place(&text, text.parse::<Grid<Option<u8>>>().err());
        check_place(&text, text.parse::<Frames<String>>().err());
        check_place(&text, text.parse::<Frames<i8>>().err());
    }
}
