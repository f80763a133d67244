#![cfg(test)]
use grid::{Adapter, Grid, assert_grid_eq, assert_picture, frames, grid};

grid::legend! {
    Ids: u8 { '.' => 0, 'O' | '@' => 1, 'P' matches 2..=9 => 2, '?' matches _ }
}

fn well() -> Adapter<[[u8; 4]; 3], u8> {
    Adapter::cells((3, 4), || [[0; 4]; 3], |w, x, y| w[x][y], |w, x, y, id| w[x][y] = id).y_up()
}

fn stack(well: &mut [[u8; 4]; 3], x: usize) -> Option<usize> {
    let y = well[x].iter().position(|&id| id == 0)?;
    well[x][y] = 7;
    Some(y)
}

#[test]
fn fenced_blanks_are_drawn_as_large_as_the_first_frame() {
    frames! { Ids:
        =====                     =====              =====
        . . .  =[0 -> Some(1)]=>  P . .  =[0 -> _]=> P . .
        O . .                     O . .              P . .
        =====                     =====              O . .
                                                     =====
    }
    .on(well())
    .assert_moves(stack);
}

#[test]
fn quoted_rows_and_other_forms() {
    frames! { Ids:
        "@."  =[1 -> Some(0)]=>  "OP"  =[0 -> Some(y) if y > 0]=>  "
            P.
            OP
        " // Why.
        =[2 -> _, 2 -> _]=> ["P.P", "OPP"] =[1 -> _]=> "
            PPP
            OPP
        "
    }
    .on(well())
    .assert_moves(stack);
}

#[test]
fn patterns_wildcards_second_glyphs_and_comments_stay() {
    assert_grid_eq!([[1, 5, 99], [0, 1, 1]], grid! { Ids:
        =====
        @ P ? // Why.
         . O O
        =====
    });
}

#[test]
fn a_window_grows_on_the_side_away_from_its_floor() {
    assert_grid_eq!(well().view(&[[1, 1, 0, 0], [99, 0, 0, 0], [0; 4]]), grid! { Ids:
        "O.",
        "@?", // The floor.
    });
}

#[test]
fn options_are_kept() {
    assert_grid_eq!(Grid::from_lines("####\n#@ ###"), grid!(["####  ", "#@ ###"]));
    assert_grid_eq!(Grid::from_lines("####\n#@ ###"), grid!(#[ragged] "
        ####
        #@ ###
    "));
    assert_grid_eq!([["..", "🐸"], ["Ab", ".."]], grid!(#[cell_width = 2] #[ragged = ".."] ["..🐸", "Ab"]));
    assert_picture!("1 20\n3", #[spaced] ["1 20", "3"]);
    assert_picture!("a b", "===\na b\n===");
    assert_picture!(". c", "===\n. c\n===");
}

#[test]
#[should_panic = "1 of 1 cell differs"]
fn a_test_that_should_panic_is_left_alone() {
    assert_picture!("a", "b");
}
