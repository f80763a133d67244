//! Searches of random boards: the boards that they try, and what they report.

use std::collections::BTreeSet;

use grid::{Adapter, Grid};
use indoc::indoc;

use crate::rack::{Rack, Slot, Slots, rack};
use crate::{fails_saying, support};

fn bits() -> Adapter<Grid<bool>, bool> {
    Adapter::new(|picture| picture, Grid::clone)
}

fn flip(board: &mut Grid<bool>) {
    board[0] = !board[0];
}

#[test]
fn a_disagreement_is_shrunk_and_reported_as_usual() {
    let jumpy = |rack: &mut crate::rack::Rack| {
        _ = rack.play(if rack.get(1, 0) == Slot::Nought { 2 } else { 0 }, Slot::Cross);
    };
    let report = support::failure(|| {
        rack().search(Slots).random(4, 3).assert_agree(jumpy, |rack| _ = rack.play(0, Slot::Cross))
    });
    let expected = indoc! {"
        the two steps leave different boards; the second one's is shown as expected
        2 of 3 cells differ

             before    expected    actual
             0 1       0  1  2     0  1  2
         0   . o      [x] o [.]   [.] o [x]

        (0, 0): expected Cross, found Empty
        (2, 0): expected Empty, found Cross (outside the picture)

        hint: the actual board is the expected one flipped left to right

        ready to paste, before `.on(adapter).assert_steps(step)`:
        frames! { Slots:
            ===      ===
            . o  =>  x o
            ===      ===
        }"};
    pretty_assertions::assert_eq!(report.split_once('\n').unwrap().1, expected);
}

#[test]
fn a_failed_check_gives_its_message_and_the_simplest_board() {
    let test = || {
        bits()
            .search([false, true])
            .random(5, 5)
            .assert_always(|board| assert!(board.iter().filter(|&&bit| bit).count() < 2, "two"))
    };
    let report = support::failure(test);
    assert!(
        report.contains(concat!("the check panicked at ", file!(), ":"))
            && report.contains(":\ntwo\n"),
        "{report}"
    );
    assert_eq!(
        report.split_once("grid! {").unwrap().1.replace([' ', '\n', '='], ""),
        "##});check(&mutboard);"
    );
}

#[test]
fn a_panic_in_either_step_or_in_both_is_a_failure() {
    let picky = |board: &mut Grid<bool>| assert!(!board[0], "picky");
    fails_saying(
        || bits().search([false, true]).random(3, 3).assert_agree(picky, |_| ()),
        "frames! {\n    =      =\n    #  =>  #",
    );
    fails_saying(
        || bits().search([false, true]).random(3, 3).assert_agree(|_| (), picky),
        "the second step panicked",
    );
    let both = |board: &mut Grid<bool>| {
        picky(board);
        flip(board);
    };
    let boards = || bits().search([false, true]).random(3, 3);
    let report = support::failure(|| boards().assert_agree(both, both));
    assert!(
        report.contains("both steps panicked at ") && report.contains(":\npicky\n"),
        "{report}"
    );
    assert!(report.contains("leave it out with `.only_if(…)`"), "{report}");
    boards().only_if(|board| !board[0]).assert_agree(both, both);
}

#[test]
fn a_search_that_showed_nothing_fails() {
    fails_saying(
        || bits().search([false, true]).random(3, 3).assert_agree(|_| (), |_| ()),
        "the step changed none",
    );
    fails_saying(
        || rack().search(Slots).random(5, 3).skip_unloadable().assert_always(|_| ()),
        "boards were skipped\nthe first was skipped because the picture is 5 by 3",
    );
}

#[test]
fn boards_range_from_none_of_the_first_cell_to_all() {
    let mut counts = Vec::new();
    let slots = Adapter::new(|picture: Grid<Option<Slot>>| picture, Grid::clone);
    slots
        .search(Some(Slots))
        .random(10, 4)
        .assert_always(|board| counts.push(board.iter().flatten().count()));
    assert_eq!(
        (counts.len(), counts.iter().min(), counts.iter().max()),
        (256, Some(&0), Some(&40))
    );
}

#[test]
fn a_board_that_no_picture_can_show_is_offered_without_its_second_frame() {
    type Points = Vec<((i32, i32), bool)>;
    let world = Adapter::sparse(false, |points| points, Points::clone);
    let stray = |points: &mut Points| points.push(((-1, 0), true));
    fails_saying(
        || world.search([false, true]).random(2, 2).assert_agree(|_| (), stray),
        "grid! {",
    );
}

#[test]
fn a_legend_gives_its_least_numbers_unless_another_entry_has_the_digit() {
    grid::legend! { Depths: u8 { '.' => 9, '2' matches 20.., n: u8 => n } }
    let mut seen = BTreeSet::new();
    Adapter::new(|picture: Grid<u8>| picture, Grid::clone)
        .search(Depths)
        .random(3, 3)
        .assert_always(|board| seen.extend(board.iter().copied()));
    assert_eq!(seen.into_iter().collect::<Vec<_>>(), [0, 1, 3, 9]);
}

#[test]
fn a_test_to_paste_says_when_its_patterns_may_hide_the_bug() {
    grid::legend! { Ages: u8 { '.' => 0, 'x' => 1, 'O' matches 2.. => 2 } }
    let is_cautioned = |wrong, right| {
        let ages = Adapter::new(|picture: Grid<u8>| picture, Grid::clone);
        let test =
            || ages.search(Ages).random(2, 2).assert_agree(|b| b[0] = wrong, |b| b[0] = right);
        support::failure(test).contains("this test may pass as it is")
    };
    assert_eq!([is_cautioned(3, 4), is_cautioned(3, 1)], [true, false]);
}

#[test]
fn a_seed_gives_the_boards_that_it_always_gave() {
    let mut boards = Vec::new();
    Adapter::new(|picture: Grid<u8>| picture, Grid::clone)
        .search([0, 1, 2, 3])
        .random(4, 1)
        .cases(7)
        .assert_always(|board| boards.push(board.packed().to_string()));
    assert_eq!(boards.join(" "), "2332 0100 2302 1200 0120 2020 0000");
}

/// Checks that every kind of search fails on this adapter, and pastes a board with these rows.
#[track_caller]
fn assert_not_loaded(adapter: &Adapter<Rack, Slot>, rows: &str) {
    let step = |rack: &mut Rack| rack.set(0, 0, Slot::Nought);
    let boards =
        |adapter: &Adapter<_, _>| adapter.search((Slots, [Slot::Empty, Slot::Cross])).random(4, 3);
    let games = |adapter| boards(adapter).play(|_| [()], move |rack, ()| step(rack)).max_moves(1);
    let right = rack();
    let reports = [
        support::failure(|| boards(adapter).assert_always(|_| ())),
        support::failure(|| boards(adapter).assert_agree(step, step)),
        support::failure(|| games(adapter).assert_always(|_| ())),
        support::failure(|| {
            games(&right).assert_agree_with(adapter, |_| [()], |rack, ()| step(rack))
        }),
    ];
    for report in reports {
        assert!(report.contains("the board did not load: "), "{report}");
        assert!(report.contains("on purpose, add `.skip_unloadable()`"), "{report}");
        assert!(report.contains(rows) && !report.contains("did not repeat"), "{report}");
    }
    boards(adapter).skip_unloadable().assert_always(|_| ());
    boards(adapter).skip_unloadable().assert_agree(step, step);
    games(adapter).skip_unloadable().assert_always(|_| ());
    games(&right).skip_unloadable().assert_agree_with(adapter, |_| [()], |rack, ()| step(rack));
}

#[test]
fn a_start_on_which_the_adapter_panics_is_a_failure() {
    let is_full = |rack: &Rack| (0..3).all(|y| rack.get(1, y) != Slot::Empty);
    let adapter = rack().after_load(move |rack| assert!(!is_full(rack)));
    assert_not_loaded(&adapter, "    . x . .\n    . x . .\n    . x . .\n");
}

#[test]
fn a_start_that_the_setter_changes_is_a_failure() {
    let set_and_clear = |rack: &mut Rack, x, y, slot| {
        rack.set(x, y, slot);
        if (0..4).all(|x| rack.get(x, y) != Slot::Empty) {
            (0..4).for_each(|x| rack.set(x, y, Slot::Empty));
        }
    };
    let adapter = Adapter::cells((4, 3), Rack::new, Rack::get, set_and_clear).y_up();
    assert_not_loaded(&adapter, "    x x x x\n");
}

#[test]
fn a_setter_that_edits_a_copy_is_blamed() {
    let copying =
        Adapter::cells((4, 3), Rack::new, Rack::get, |_, x, y, slot| Rack::new().set(x, y, slot));
    let report = support::failure(|| copying.search(Slots).random(2, 2).assert_always(|_| ()));
    assert!(report.contains("the adapter is wrong"), "{report}");
}

#[test]
fn a_view_that_loses_a_kind_of_cell_and_a_legend_with_one_value_fail() {
    let lossy =
        Adapter::new(|picture: Grid<u8>| picture, |board| board.clone().map(|cell| cell % 2));
    let step = |board: &mut Grid<u8>| board[0] ^= 1;
    fails_saying(
        || lossy.search([0, 1, 2]).random(2, 2).skip_unloadable().assert_agree(step, step),
        "with the cell '2'",
    );

    grid::legend! { OneValue: bool { '.' => false, '#' matches true } }
    fails_saying(
        || bits().search(OneValue).random(2, 2).assert_agree(flip, flip),
        "only one kind of cell",
    );
}

#[test]
fn a_pasted_story_has_a_pattern_for_any_result() {
    let report = |result: u8| {
        let flip_and_count = |board: &mut Grid<bool>| {
            flip(board);
            2
        };
        let search = bits().search([false, true]).random(1, 1);
        support::failure(|| search.assert_agree(|_| result, flip_and_count))
    };
    assert!(report(2).contains(".  =[-> _]=>  #"), "{}", report(2));
    assert!(report(1).contains(".  =[-> 2]=>  #"), "{}", report(1));
    assert!(report(1).contains("different results\n first: 1\nsecond: 2\n"), "{}", report(1));
}
