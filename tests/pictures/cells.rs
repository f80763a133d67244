//! The glyphs of each cell type.

use std::cmp::Ordering;
use std::fmt::Debug;

use grid::{FromGlyph, Grid, ParseErrorKind, grid};
use pretty_assertions::assert_eq;

use crate::{Block, Blocks, Tile};

/// Checks a picture's cells, and that it reads back from its print at run time.
#[track_caller]
fn check<T: FromGlyph + PartialEq + Debug>(picture: Grid<T>, cells: &[T]) {
    assert_eq!(picture.as_slice(), cells);
    assert_eq!(picture.to_string().parse(), Ok(picture));
}

#[test]
fn integers_reach_the_ends_of_their_ranges() {
    let bytes = grid! {
        ===
        0 255
        ===
    };
    check(bytes, &[0, u8::MAX]);
    let signed = grid! {
        ===
        -128 127
        ===
    };
    check(signed, &[i8::MIN, i8::MAX]);
    let widest = grid! {
        =
        340282366920938463463374607431768211455
        =
    };
    check(widest, &[u128::MAX]);
    let lowest = grid! {
        =
        -170141183460469231731687303715884105728
        =
    };
    check(lowest, &[i128::MIN]);
}

#[test]
fn floats_are_written_as_rust_prints_them() {
    let floats = grid! {
        =========
        1 -0.5 10 1e-7 -inf
        =========
    };
    check(floats, &[1.0, -0.5, 10.0, 1e-7, f64::NEG_INFINITY]);
    assert!("=\nNaN\n=".parse::<Grid<f32>>().unwrap()[0].is_nan());
}

#[test]
fn bools_read_digits_too() {
    check(grid!["#.10"], &[true, false, true, false]);
}

#[test]
fn a_bare_dot_is_none_and_a_quoted_one_is_some() {
    let dots = grid! {
        =====
        . '.' x
        =====
    };
    check(dots, &[None, Some('.'), Some('x')]);
    check(grid![".0#"], &[None, Some(false), Some(true)]);
}

#[test]
fn strings_are_themselves() {
    check(grid!["a 1"], &["a", " ", "1"].map(String::from));
}

#[test]
fn an_enum_reads_every_glyph_and_prints_the_first() {
    let tiles = grid! {
        =======
        . ' ' # k1
        =======
    };
    assert_eq!(tiles.to_string(), "=======\n. . # k1\n=======");
    check(tiles, &[Tile::Floor, Tile::Floor, Tile::Wall, Tile::Key]);
}

#[test]
fn an_enum_may_have_discriminants_attributes_and_any_glyphs() {
    #[derive(Debug, PartialEq, grid::Glyph)]
    #[repr(i8)]
    enum Odd {
        /// A doc comment.
        #[glyph("-12")]
        #[glyph('7')]
        Number = 1 << 2,
        #[glyph("longer_than_eight_a")]
        Long = -1,
        #[glyph("longer_than_eight_b")]
        Longer,
        #[cfg(any())]
        Absent,
        #[glyph('🧱')]
        r#Self_,
    }
    let odd = grid! {
        =========
        -12 7 longer_than_eight_a longer_than_eight_b '🧱'
        =========
    };
    check(odd, &[Odd::Number, Odd::Number, Odd::Long, Odd::Longer, Odd::Self_]);
}

#[test]
fn a_legend_reads_and_draws_values_with_data() {
    let mut well = grid! { Blocks: ["..T", "#tT"] };
    assert_eq!(well[(1, 1)], Block::Filled(Ordering::Less));
    assert_eq!(Blocks::parse("..T\n#TT").as_ref(), Ok(&well));
    well[0] = Block::Garbage { age: 1 };
    assert_eq!(Blocks::draw(&well).to_string(), "=====\n? . T\n# T T\n=====");
    assert_eq!(Blocks::parse("x").unwrap_err().kind(), ParseErrorKind::UnknownGlyph);
}

#[test]
fn a_legend_serves_foreign_types_and_types_that_have_glyphs_already() {
    grid::legend! {
        Signs: Ordering { '<' => Ordering::Less, '>' => Ordering::Greater }
        Depths: u8 { '~' => 200, "~~" => 255, }
    }
    assert_eq!(grid! { Signs: "<>" }.as_slice(), [Ordering::Less, Ordering::Greater]);
    assert_eq!(grid! { Option<Signs>: ".>" }.as_slice(), [None, Some(Ordering::Greater)]);
    assert_eq!(grid! { Depths: "~" }.as_slice(), [200]);
}

#[test]
fn a_legend_reads_cells_that_cannot_be_compared_or_cloned() {
    struct Opaque(u8);
    grid::legend! { Opaques: Opaque { 'a' => Opaque(1), 'b' => Opaque(2) } }
    assert_eq!(grid! { Opaques: "aba" }.map(|cell| cell.0).as_slice(), [1, 2, 1]);
}
