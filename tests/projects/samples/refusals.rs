// Every test here fails, and no picture here can be rewritten.

#![cfg(test)]
use grid::{Grid, assert_grid_eq, assert_picture, frames, grid};

grid::legend! { Depths: u8 { '.' => 0, '~' => 1 } }

#[test]
fn adapter() {
    let mirrored = grid::Adapter::new(Grid::flip_horizontal, Grid::clone);
    frames! { "ab" => "xx" }.on(mirrored).assert_steps(|_| ());
}

#[test]
fn comment_beside_frames() {
    frames! {
        =      =
        a  =>  b
        =      b
               = // Why.
    }
    .assert_steps(|board| board[0] = 'c');
}

#[test]
fn comment_between_rows() {
    assert_picture!("a", {
        "x", // Why.
        "a",
    });
}

#[test]
fn comment_in_fence() {
    assert_grid_eq!([[1]], grid! {
        =
        2 /* Why. */
        1
        =
    });
}

#[test]
fn loop_fails_then_errs() {
    for x in [0, 9] {
        frames! { "ab" => "x" }.assert_steps(|board| board.remove_col(x).map(drop));
    }
}

#[test]
#[allow(uncommon_codepoints)]
fn normalised_cell() {
    // This is the Angstrom sign, which the compiler turns into a letter.
    assert_grid_eq!([['a']], grid! {
        =
        Å
        =
    });
}

#[test]
fn loop_fails_then_passes() {
    for n in [1, 0] {
        assert_picture!(n, "0");
    }
}

#[test]
fn loop_fails_twice() {
    for n in [1, 2] {
        assert_picture!(n, "0");
    }
}

#[test]
fn loop_passes_then_fails() {
    for n in [0, 1] {
        assert_picture!(n, "0");
    }
}

#[test]
fn macro_holds_picture() {
    macro_rules! is_zero {
        ($n:expr) => {
            assert_picture!($n, "0")
        };
    }
    is_zero!(1);
}

#[test]
fn macro_passes_picture() {
    macro_rules! shows {
        ($picture:tt) => {
            assert_picture!(1, $picture)
        };
    }
    shows!("0");
}

#[test]
fn macro_takes_grid() {
    macro_rules! shows {
        ($($expected:tt)*) => {
            assert_grid_eq!([[1]], $($expected)*)
        };
    }
    shows!(grid!["0"]);
}

#[test]
fn no_form() {
    frames!("1\n=>\n2").assert_steps(|board| board[0] = 10);
}

#[test]
fn no_glyph() {
    assert_grid_eq!([[7]], grid! { Depths: "." });
}

#[test]
fn no_glyph_in_a_later_frame() {
    frames! { Depths: "." => "." => "." }.assert_steps(|board| board[0] += 1);
}

#[test]
fn not_equal_to_itself() {
    assert_grid_eq!([[f32::NAN]], grid!["1"]);
}

#[test]
fn not_in_place() {
    let expected = grid!["x"];
    assert_grid_eq!([['a']], expected);
}

#[test]
fn omitted_glyph() {
    assert_picture!(Depths::draw(&[[7]].into()), ".");
}

#[test]
fn point_before_the_origin() {
    let points = grid::Adapter::sparse(false, |points: Vec<((i8, i8), bool)>| points, Vec::clone);
    frames! { "#" => "#" }.on(points).assert_steps(|points| points[0].0 = (-1, 0));
}

#[test]
fn ragged() {
    assert_grid_eq!([vec![1], vec![]], grid!["1"]);
}

#[test]
fn resized_patterns() {
    grid::legend! { Any: u8 { '.' => 0, '?' matches _ } }
    assert_grid_eq!([[0, 0]], grid! { Any: "?" });
}

#[test]
fn result_of_a_later_move() {
    frames! { "a" =[1]=> "x" =[0]=> "x" }.assert_moves(|_, n| n > 0);
}

#[test]
fn step_error() {
    frames! { "a" => "x" }.assert_steps(|board| board.remove_row(9).map(drop));
}

grid::legend! { Levels: u8 { '.' => 0, 'P' matches 1.. } }

#[test]
fn weaker_pattern() {
    assert_grid_eq!([[0, 7]], grid! { Levels: ".." });
}

#[test]
fn weaker_pattern_outside_a_window() {
    let row = grid::Adapter::cells((2, 1), || [0; 2], |row, x: usize, _| row[x], |_, _, _, _| ());
    frames! { Levels: "." => "." }.on(row).assert_steps(|row| row[1] = 7);
}

#[test]
fn far_cell() {
    let world = grid::Adapter::sparse('.', |points: Vec<((u16, u16), char)>| points, Vec::clone);
    grid::frames! { "a" => "a" }.on(world).assert_steps(|points| points.push(((1000, 1000), 'b')));
}

#[test]
fn far_cell_of_an_empty_picture() {
    let world = grid::Adapter::sparse('.', |points: Vec<((u16, u16), char)>| points, Vec::clone);
    grid::assert_grid_eq!(world.view(&vec![((0, 0), 'a'), ((300, 90), 'b')]), grid::grid!(""));
}
