#![cfg(test)]

use grid::marks;

#[test]
fn brackets_move_into_the_room_that_there_is() {
    marks! {
        ===========
         a   b  [c]  // top
         d  [e]  f
        [g]  h   i
        ===========
    }
    .assert_marks(|_| [(2, 0), (1, 1), (0, 2)]);
}

#[test]
fn a_tight_picture_gets_room_for_brackets() {
    marks! {
        ===============
        [a] [b]  c   d
         e   f   g  [h]
        ===============
    }
    .assert_marks(|_| [(0, 0), (1, 0), (3, 1)]);
}

#[test]
fn numbers_and_quotes_keep_their_places() {
    marks! { &str:
        ===================
         128  [' ']      4
          [2]  '█'  ["[x]"]
        ===================
    }
    .assert_marks(|_| [(0, 1), (1, 0), (2, 1)]);
}

#[test]
fn a_glyph_that_looks_marked_gets_quotes() {
    marks! {
        =============
         "[x]"  ['=']
        =============
    }
    .assert_marks(|_| [(1, 0)]);
}

#[test]
fn fillers_are_written_out() {
    marks! { #[ragged = '.']
        ===============
         a   b   c   d
         e   .  [.]  .
         f   g   .   .
        ===============
    }
    .assert_marks(|_| [(2, 1)]);
}

#[test]
fn strings_and_lists() {
    marks! { #[spaced] "
         a   b
        [c]  d
    " }
    .assert_marks(|_| [(0, 1)]);
    marks! { #[spaced] #[ragged = '.']
        "[\"]  b",
        " c  [.]",
    }
    .assert_marks(|_| [(0, 0), (1, 1)]);
    marks! { #[spaced] [" a  [b]", " c   d"] }.assert_marks(|_| [(1, 0)]);
}
