//! Searches without moves: where their boards come from, what they report, and when they show nothing.

use std::collections::BTreeSet;

use grid::search::Search;
use grid::{Adapter, Grid, grid};

use crate::rack::{Rack, Slot, Slots, rack};
use crate::{fails_saying, support};

fn bits() -> Adapter<Grid<bool>, bool> {
    Adapter::new(|picture| picture, Grid::clone)
}

fn random_bits(cols: usize, rows: usize) -> Search<'static, Grid<bool>, bool> {
    bits().search([false, true]).random(cols, rows)
}

fn count(board: &Grid<bool>) -> usize {
    board.iter().filter(|&&bit| bit).count()
}

fn boards_of(search: Search<'_, Grid<bool>, bool>) -> Vec<String> {
    let mut boards = Vec::new();
    search.assert_always(|board| boards.push(board.packed().to_string()));
    boards
}

#[test]
fn the_requested_number_of_different_boards_is_checked() {
    for (search, cases) in [(random_bits(3, 3), 256), (random_bits(8, 8).cases(700), 700)] {
        let boards = boards_of(search);
        assert_eq!((boards.len(), BTreeSet::from_iter(&boards).len()), (cases, cases));
    }
    assert_eq!(boards_of(random_bits(8, 8).seed(3)), boards_of(random_bits(8, 8).seed(3)));
    assert_ne!(boards_of(random_bits(8, 8).seed(3)), boards_of(random_bits(8, 8)));
}

#[test]
fn all_boards_are_checked_if_there_are_few() {
    assert_eq!(boards_of(random_bits(2, 1)), ["..", "#.", ".#", "##"]);
    let walled = bits().search([false, true]).random_in(grid! { "#.#." });
    assert_eq!(boards_of(walled), ["#.#.", "###.", "#.##", "####"]);
    // Only 45 of the 1,024 boards pass this test, which is under a quarter of the cases.
    assert_eq!(boards_of(random_bits(5, 2).only_if(|board| count(board) == 2)).len(), 45);
}

#[test]
fn part_of_a_legend_gives_only_its_values() {
    let crosses = || rack().search((Slots, [Slot::Empty, Slot::Cross])).random(4, 3);
    crosses().assert_always(|rack| assert!((0..4).all(|x| rack.get(x, 0) != Slot::Nought)));
    fails_saying(
        || crosses().assert_always(|rack| assert_eq!(rack.pieces(), 0)),
        "grid! { Slots:\n    =\n    x\n",
    );
}

#[test]
fn a_search_that_is_refused_most_of_its_boards_passes() {
    let mut loads = 0;
    let picky = random_bits(8, 8).only_if(|_| {
        loads += 1;
        loads % 20 == 0
    });
    assert_eq!(boards_of(picky).len(), 256);
}

#[test]
fn different_results_are_pasted_as_a_pattern() {
    let at_most_two = |board: &mut Grid<bool>| count(board).min(2);
    let report =
        support::failure(|| random_bits(3, 1).assert_agree(at_most_two, |board| count(board)));
    assert!(report.contains("different results\n first: 2\nsecond: 3\n"), "{report}");
    assert!(report.contains("# # #  =[-> 3]=>  # # #"), "{report}");
}

#[test]
fn steps_that_change_nothing_must_return_different_results() {
    random_bits(3, 3).assert_agree(|board| count(board), |board| count(board));
    fails_saying(
        || random_bits(3, 3).assert_agree(|_| 7, |_| 7),
        "the step changed none of the boards\n256 boards passed, and none was skipped\nhelp: ",
    );
}

#[test]
fn too_few_usable_boards_show_nothing() {
    let report = support::failure(|| {
        rack().search(Slots).random(9, 9).skip_unloadable().cases(8).assert_always(|_| ())
    });
    assert!(
        report.starts_with(
            "the search showed nothing: only 0 boards could be checked, and it needs 2\n"
        ),
        "{report}"
    );
    assert!(
        report.contains("because the picture is 9 by 9") && report.contains("with `play`"),
        "{report}"
    );

    let mut left = 63;
    let just_too_few = random_bits(8, 8).only_if(|_| {
        left -= 1;
        left >= 0
    });
    fails_saying(|| boards_of(just_too_few), "only 63 boards could be checked, and it needs 64");
}

#[test]
fn a_small_game_can_have_few_legal_boards_but_its_setter_must_reach_every_cell() {
    let row = |set| Adapter::cells((9, 1), || [false; 9], |row, x: usize, _| row[x], set);
    let check = |set: fn(&mut [bool; 9], usize, usize, bool)| {
        let mut boards = 0;
        row(set)
            .search([false, true])
            .random(9, 1)
            .skip_unloadable()
            .assert_always(|_| boards += 1);
        boards
    };
    let has_one_piece = |row: &mut [bool; 9], x, _, _| *row = std::array::from_fn(|at| at == x);
    assert_eq!(check(has_one_piece), 10);
    fails_saying(
        || check(|row, _, _, _| row[0] = true),
        "only 2 boards could be checked, and it needs 64",
    );
}

#[test]
fn an_only_if_that_panics_on_a_simpler_board_does_not_hide_the_failure() {
    let with_corner = random_bits(3, 3).only_if(|board| board[(2, 2)]);
    fails_saying(|| with_corner.assert_always(|board| assert!(!board[0], "the bug")), "the bug");
    let with_piece = random_bits(8, 8).only_if(|board| board.index_of(&true).unwrap() < 64);
    let games = with_piece.seed(1).play(|_| [()], |board, ()| board[0] = true);
    fails_saying(|| games.assert_always(|board| assert!(!board[0], "the bug")), "the bug");
}

#[test]
fn a_kind_of_cell_that_never_loads_shows_nothing() {
    let no_noughts = |rack: &mut Rack, x, y, _| rack.set(x, y, Slot::Cross);
    let adapter = Adapter::cells((4, 3), Rack::new, Rack::get, no_noughts);
    fails_saying(
        || adapter.search(Slots).random(2, 2).skip_unloadable().assert_always(|_| ()),
        "never loaded a board with the cell 'o'",
    );
}

#[test]
fn each_mistake_in_the_setup_names_its_remedy() {
    let cases: [(Search<'_, _, _>, &str); 7] = [
        (bits().search([false, true]), "`.starting_from("),
        (random_bits(2, 2).starting_from(grid! { "#" }), "keep one"),
        (random_bits(0, 2), "they need from 1 to"),
        (random_bits(2, 2).cases(0), "`cases(0)` would check nothing"),
        (bits().search([]).random(2, 2), "as in `[false, true]`"),
        (bits().search([true]).random(2, 2), "only one kind of cell"),
        (bits().search([false, true]).random_in(grid! { "##" }), "has no empty cell"),
    ];
    for (search, remedy) in cases {
        fails_saying(|| boards_of(search), remedy);
    }
}

#[test]
fn a_failure_that_does_not_repeat_says_so() {
    let mut calls = 0;
    let sixth_fails = |_: &mut Grid<bool>| {
        calls += 1;
        assert_ne!(calls, 6);
    };
    let report = support::failure(|| random_bits(8, 8).assert_always(sixth_fails));
    assert!(
        report.starts_with("board 6 of 256 failed (GRID_SEED=0), but the failure did not repeat"),
        "{report}"
    );
}

#[test]
fn the_first_failing_board_is_given_too_if_the_size_has_changed() {
    let overruns = |board: &mut Grid<bool>| assert!(!board[15]);
    let past_the_end = |board: &mut Grid<bool>| assert!(board.get(15) == Some(&false));
    let report = support::failure(|| random_bits(4, 4).assert_always(past_the_end));
    assert!(report.contains("had another size, so its bug may be another:\n=======\n"), "{report}");
    assert!(
        !support::failure(|| random_bits(4, 4).assert_always(overruns)).contains("another size")
    );
}

#[test]
fn ten_times_the_cells_take_under_twice_the_attempts_to_shrink() {
    let attempts = |cols, rows| {
        let counted = std::rc::Rc::new(std::cell::Cell::new(0));
        let counter = counted.clone();
        let load = move |picture: Grid<bool>| {
            counter.set(counter.get() + 1);
            assert_eq!((picture.num_cols(), picture.num_rows()), (cols, rows));
            picture
        };
        let no_pair = |board: &mut Grid<bool>| {
            assert!(!board.as_slice().windows(2).any(|pair| pair == [true, true]));
        };
        let search = Adapter::new(load, Grid::clone).search([false, true]).random(cols, rows);
        let report = support::failure(|| search.assert_always(no_pair));
        assert_eq!(report.split_once("grid! {").unwrap().1.matches('#').count(), 2, "{report}");
        counted.get()
    };
    assert!(attempts(32, 64) < 2 * attempts(10, 20));
}

#[test]
fn shrinking_says_when_its_budget_has_run_out() {
    let mostly_full = |board: &mut Grid<bool>| assert!(count(board) < 9000);
    let fixed = bits().search([false, true]).random_in(Grid::new(100, 100));
    fails_saying(|| fixed.assert_always(mostly_full), "until the budget for that ran out");
}

#[test]
fn a_cell_that_is_listed_twice_counts_once() {
    grid::legend! { Twins: bool { '.' => false, '#' matches true => false } }
    let searches = [
        bits().search([false, false]).random(3, 3),
        bits().search(Twins).random(3, 3),
        bits().search((Twins, [true, true])).random_in(grid! { "#." }),
    ];
    for search in searches {
        fails_saying(|| boards_of(search), "only one kind of cell");
    }
    let repeated = bits().search([false, true, false, true]).random(2, 1);
    assert_eq!(boards_of(repeated), ["..", "#.", ".#", "##"]);
}
