//! `marks!`: how marks are written, what an answer can be, and how it fails.

use std::collections::{BTreeSet, HashSet};

use grid::connect4::{self, Board, Disc};
use grid::story::Marks;
use grid::{Adapter, Coord, Grid, frames, grid, marks};
use indoc::indoc;

use crate::counter::{Game, game, without_caption};
use crate::rack::{Rack, Slot, Slots, rack};
use crate::{fails_saying, fails_with, support};

const NONE: [Coord; 0] = [];

fn corners() -> Marks<char> {
    marks! {
        ===========
        [a]  b   c
         d   e  [f]
        ===========
    }
}

#[test]
fn a_winning_line_is_checked_on_a_grid() {
    let picture = marks! {
        ===============
         .   .   .  [y]
         .   .  [y]  r
         .  [y]  r   r
        [y]  r   r   y
        ===============
    };
    picture.assert_marks(|board| connect4::winning_line(board, Disc::Yellow));
    picture.assert_marks(|board: &Board| board.find_lines(4, |&cell| cell == Some(Disc::Yellow)));
    fails_saying(
        || picture.assert_marks(|board| connect4::winning_line(board, Disc::Red)),
        "(3, 0): expected a mark, found no mark",
    );
}

#[test]
fn legal_moves_are_in_the_games_own_coordinates() {
    let landings = |rack: &Rack| {
        let landing = |x| Some((x, (0..3).find(|&y| rack.get(x, y) == Slot::Empty)?));
        (0..4).filter_map(landing).collect::<Vec<_>>()
    };
    marks! { Slots:
        ===============
        [.]  .   .   .
         x  [.] [.] [.]
        ===============
    }
    .on(rack())
    .assert_marks(landings);
}

#[test]
fn a_field_of_view_is_checked_on_a_sparse_board_with_an_origin() {
    type Walls = BTreeSet<(i32, i32)>;
    let load = |cells: Vec<((i32, i32), bool)>| cells.into_iter().map(|cell| cell.0).collect();
    let cave =
        Adapter::sparse(false, load, |walls: &Walls| walls.iter().map(|&at| (at, true)).collect());
    let in_sight = |walls: &Walls| {
        let ray =
            |(dx, dy)| (1..3).map(move |n| (n * dx, n * dy)).take_while(|at| !walls.contains(at));
        [(1, 0), (-1, 0), (0, 1), (0, -1)].into_iter().flat_map(ray).collect::<Vec<_>>()
    };
    let picture = marks! {
        ===============
         .  [.]  .   .
         .  [.]  .   .
         #   .  [.]  #
         .   #   .   .
        ===============
    };
    picture.on(cave.clone().y_up().origin(-1, -1)).assert_marks(in_sight);
    picture.on(cave.clone().origin(-1, -2)).assert_marks(in_sight);
    fails_saying(
        || picture.on(cave.origin(0, -2)).assert_marks(in_sight),
        "the answer has (-2, 0), which is outside the picture",
    );
}

#[test]
fn y_up_decides_the_result_on_a_whole_board() {
    let whole = || Adapter::new(|picture: Grid<char>| picture, Grid::clone);
    corners().on(whole().y_up()).assert_marks(|_| [(0, 1), (2, 0)]);
    corners().on(whole().bottom_aligned()).assert_marks(|_| [(0, 0), (2, 1)]);
    let report =
        support::failure(|| corners().on(whole().algebraic()).assert_marks(|_| [(0, 0), (2, 1)]));
    assert!(
        report.contains("a2: expected a mark") && report.contains("does `y` point the other way?"),
        "{report}"
    );
}

#[test]
fn an_answer_is_any_collection_of_cells_or_lines_and_can_borrow() {
    let cells = vec![(2_u8, 1_i64), (0, 0)];
    corners().assert_marks(|_| &cells);
    corners().assert_marks(|_| HashSet::<&(u8, i64)>::from_iter(&cells));
    corners().assert_marks(|_| [cells.as_slice(), &cells[..1]]);
    corners().assert_marks(|_| Some(cells.clone()));
    corners().assert_marks(|board| {
        board.cells().filter(|cell| "af".contains(*cell.1)).map(|cell| cell.0)
    });

    let with_list = Adapter::new(
        |picture: Grid<char>| (picture, vec![[(0, 0), (2, 1)]]),
        |board| board.0.clone(),
    );
    corners().on(with_list).assert_marks(|board| &board.1);
}

#[test]
fn missing_and_extra_cells_are_named() {
    fails_with(
        || corners().assert_marks(|_| [(0, 0), (1, 0)]),
        indoc! {"
            the answer is not the marked cells: 2 of 6 cells differ
            brackets are marks, and carets point at the differences

                 expected       actual
             0   [a]  b   c     [a] [b]  c
                     ^^^            ^^^
             1    d   e  [f]     d   e   f
                         ^^^            ^^^

            (1, 0): expected no mark, found a mark
            (2, 1): expected a mark, found no mark

            actual, ready to paste:
            ===========
            [a] [b]  c
             d   e   f
            ===========
        "},
    );
}

#[test]
fn repeated_items_and_cells_that_no_picture_shows_are_named() {
    let answering = |cells: &[(i32, i32)]| support::failure(|| corners().assert_marks(|_| cells));
    assert_eq!(answering(&[(0, 0), (2, 1), (0, 0)]), "the answer repeats (0, 0)");
    assert_eq!(
        answering(&[(0, 0), (2, 1), (3, 0)]),
        "the answer has (3, 0), which is off the board"
    );
    assert!(
        answering(&[(-1, 0)])
            .starts_with("the answer has (-1, 0), which is off the board\nthe answer is not")
    );
    assert!(answering(&[(0, 0); 20]).contains("\n… and 11 more\n"));

    fails_with(
        || corners().assert_marks(|_| [[(0, 0), (2, 1)], [(2, 1), (0, 0)]]),
        "the answer repeats the line (2, 1), (0, 0)\n",
    );
    fails_with(
        || corners().assert_marks(|_| [[(0, 0), (2, 1), (2, 1)]]),
        "the answer repeats (2, 1)\n",
    );
    fails_with(
        || marks! { #[spaced] Slots: "[x]" }.on(rack()).assert_marks(|_| [(0, 0), (0, 2), (0, 3)]),
        "the answer has (0, 2), which is outside the picture\nthe answer has (0, 3), which is off the board\n",
    );
}

#[test]
fn one_outer_pair_of_brackets_is_a_mark() {
    let picture = marks! {
        =============================
        ['█'] [' '] "[x]" [] [[x]] []
        ["a b"] ['.'] [.] [[]] . ['"']
        =============================
    };
    picture.assert_marks(|board: &Grid<Option<&str>>| {
        let glyphs = board.iter().map(|cell| cell.unwrap_or("None"));
        assert_eq!(
            glyphs.into_iter().collect::<Vec<_>>().join("|"),
            "█| |[x]|[]|[x]|[]|a b|.|None|[]|None|\""
        );
        [(0, 0), (1, 0), (4, 0), (0, 1), (1, 1), (2, 1), (3, 1), (5, 1)]
    });
}

#[test]
fn a_picture_can_be_spaced_in_a_string_ragged_or_under_a_long_fence() {
    let second = |board: &Grid<i32>| {
        assert_eq!(*board, Grid::from([[1, -2], [3, 0]]));
        [(1, 0)]
    };
    marks! { #[spaced] ["1 [-2]", "3 0"] }.assert_marks(second);
    marks! { #[spaced] #[ragged = '0'] "1 [-2]\n3" }.assert_marks(second);
    marks! { "===\n1 [-2]\n3 0\n===" }.assert_marks(second);
    marks! { "=========\n1 2\n=========" }.assert_marks(|_| NONE);
    marks! { "====\n[10]\n 20\n====" }.assert_marks(|_| [(0, 0)]);
}

#[test]
fn the_caption_is_loaded_and_checked() {
    let own_cells =
        |game: &Game| game.cells.filter_coords(|&cell| cell == game.turn).collect::<Vec<_>>();
    let picture = marks! { #[spaced] "x [o]" ("o") };
    picture.on(game()).assert_marks(own_cells);
    fails_saying(|| picture.assert_marks(|_| [(1, 0)]), "nothing would check it");
    fails_saying(|| picture.on(without_caption()), "nothing would check it");
    fails_saying(
        || picture.on(without_caption().caption(|_| "x".into(), |_, _| ())),
        "the caption differs",
    );
    fails_saying(
        || picture.on(game().after_load(|game| game.cells[5] = 'o')),
        "the adapter is wrong",
    );
}

#[test]
fn outside_marks_brackets_and_parentheses_are_still_glyphs_rows_and_titles() {
    let story = frames! {
        =======      =======
        [y] (a)  =>  (a) [y]
        =======      =======
    };
    story.assert_steps(|board: &mut Grid<&str>| {
        assert_eq!(board.as_slice(), ["[y]", "(a)"]);
        *board = board.clone().flip_horizontal();
    });
    let rows = frames! { "abcde\n(\"x\")\n=>\n(\"y\")" };
    assert_eq!(rows.iter().next(), Some(&grid! { "abcde", "(\"x\")" }));
    assert_eq!(grid! { &str: "===\n= (\"x\")\n===" }.as_slice(), ["=", "(\"x\")"]);
    let titled: grid::Frames<u8> = "(\"x\")\n=\n1\n=\n=>\n(\"y\")\n=\n2\n=".parse().unwrap();
    titled.assert_steps(|board| board[0] += 1);
}

#[test]
fn an_err_is_no_answer() {
    type Found<T> = Result<T, &'static str>;
    let unmarked = grid::marks! { #[spaced] char: "a b" };
    let is_err = "the answer is an `Err`\nhelp: call `.unwrap()`";
    fails_saying(|| unmarked.assert_marks(|_| Found::<Vec<(u8, u8)>>::Err("lost")), is_err);
    fails_saying(|| unmarked.assert_marks(|_| Found::<&(u8, u8)>::Err("lost")), is_err);
    fails_saying(|| unmarked.assert_marks(|_| &Found::<(u8, u8)>::Err("lost")), is_err);
    let on_adapter = unmarked.on(grid::Adapter::new(|picture| picture, grid::Grid::clone));
    fails_saying(|| on_adapter.assert_marks(|_| Found::<(u8, u8)>::Err("lost")), is_err);

    unmarked.assert_marks(|_| Found::<Vec<(u8, u8)>>::Ok(vec![]));
    unmarked.assert_marks(|_| None::<(u8, u8)>);
    grid::marks! { #[spaced] char: "[a] b" }.assert_marks(|_| Found::Ok([(0, 0)].as_slice()));
}
