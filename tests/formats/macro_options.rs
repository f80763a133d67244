//! The options of the macros, and `include_str!`.

use grid::{Grid, assert_grid_eq, assert_picture, frames, grid, grid_array};
use pretty_assertions::assert_eq;

use crate::support::failure;

#[test]
fn short_rows_are_filled() {
    assert_eq!(grid! { #[ragged] char: ["ab", "", "c"] }, grid!["ab", "  ", "c "]);
    assert_eq!(
        grid_array! { #[ragged = '.'] Option<u8>: "12\n3" },
        [[Some(1), Some(2)], [Some(3), None]]
    );
    assert_grid_eq!(
        [[1, 20], [3, 0]],
        grid! { #[ragged = '0']
            ====
            1 20
            3
            ====
        }
    );
    assert!(
        failure(|| assert_grid_eq!([['a', 'b'], ['c', 'd']], grid! { #[ragged] ["ab", "c"] }))
            .contains("(1, 1): expected ' '")
    );
}

#[test]
fn a_cell_may_be_two_columns_wide() {
    let pond = Grid::from([["..", "🐸", "Ab"], ["Cd", "..", ".."]]);
    assert_eq!(
        grid! { #[ragged = ".."] #[cell_width = 2] include_str!("../fixtures/v2/wide.txt") },
        pond
    );
    assert_eq!(
        grid! { #[cell_width = 2] #[ragged] ["A B", "C"] },
        Grid::from([["A ", "B "], ["C ", "  "]])
    );
    assert_picture!(
        "..🐸\nAb",
        #[cell_width = 2]
        ["..🐸", "Ab"]
    );
    assert!(
        failure(|| assert_picture!("..Ab", {
            #[cell_width = 2]
            "..🐸"
        }))
        .contains(r#"(1, 0): expected "🐸", found "Ab""#)
    );
    assert!(
        failure(|| assert_picture!(
            ".🐸",
            #[cell_width = 2]
            ".."
        ))
        .contains(r#"(1, 0): expected ".", found "🐸""#)
    );
}

#[test]
fn spaced_rows_need_no_fence() {
    assert_eq!(grid! { #[spaced] " 0 15  7\n12  3  0" }, Grid::from([[0, 15, 7], [12, 3, 0]]));
    assert_picture!(
        "1  20\n3",
        #[spaced]
        ["1  20", "3"],
        "with a {}",
        "message"
    );
    assert!(
        failure(|| assert_picture!(
            "1 20\n3 4",
            #[spaced]
            ["1 20", "3"]
        ))
        .contains(r#"(2, 1): expected " ", found "4""#)
    );
}

#[test]
fn a_file_is_not_dedented_and_may_hold_frames() {
    let story = frames! { #[ragged] include_str!("../fixtures/v2/story.txt") => "x" };
    assert_eq!(
        story.into_iter().collect::<Vec<_>>(),
        [grid![" a", "bc"], grid!["b ", " a"], grid!["x"]]
    );
    assert_picture!("..🐸Ab\nCd  \n\n \n", include_str!("../fixtures/v2/wide.txt"), "{}", 1);
    assert_eq!(grid!(include_str!("../fixtures/v1/packed.txt")), grid! { char: ["#.#", "# ."] });
}

#[test]
fn what_looks_like_an_option_inside_fences_is_a_cell() {
    let cells = grid! {
        =====
        #[ragged] matches include_str!(x)
        =====
    };
    assert_eq!(cells.as_slice(), ["#[ragged]", "matches", "include_str!(x)"]);
}

#[test]
fn a_printed_screen_in_a_file_can_have_lines_like_fences_and_arrows() {
    let menu = "=========\nMain menu\n=========\n=> Start";
    assert_picture!(menu, include_str!("menu.txt"));
    let report = failure(|| assert_picture!(menu.replace("=> ", "   "), include_str!("menu.txt")));
    assert!(report.starts_with("2 of 36 cells differ"), "{report}");
}
