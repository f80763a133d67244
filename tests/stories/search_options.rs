//! Wrong engines that could pass where two options of a search meet.

use grid::{Adapter, Grid, grid};

use crate::fails_saying;

fn lamps(new: u8) -> Adapter<u8, bool> {
    let set = |bits: &mut u8, x: u8, _, _| *bits ^= 1 << x;
    Adapter::cells((4, 1), move || new, |bits, x, _| bits >> x & 1 == 1, set)
}

fn toggle(bits: &mut u8, x: u8) {
    *bits ^= 1 << x;
}

/// It refuses the boards that pass the test.
fn fussy(is_refused: fn(&Grid<bool>) -> bool) -> Adapter<Grid<bool>, bool> {
    let load = move |picture| {
        assert!(!is_refused(&picture));
        picture
    };
    Adapter::new(load, Grid::clone)
}

#[test]
fn a_wrong_opening_is_not_loaded_over_that_of_the_second_engine() {
    let games = |first: Adapter<u8, bool>| first.search([]).play(|_| 0..4, toggle).cases(8);
    let agree = |first, second| games(first).assert_agree_with(second, |_| 0..4, toggle);
    agree(lamps(1), lamps(1));
    fails_saying(|| agree(lamps(1), lamps(2)), "the two engines have different new boards; ");
    games(lamps(1)).starting_from(grid! { "#..." }).assert_agree_with(lamps(2), |_| 0..4, toggle);

    let dealt = |mask: u64| lamps(0).seeded(move |seed| (seed & mask) as u8);
    agree(dealt(7), dealt(7));
    fails_saying(|| agree(dealt(7), dealt(3)), "different new boards for the seed ");
}

#[test]
fn a_start_that_is_skipped_meets_no_must_reach() {
    let is_full = |cells: &Grid<bool>| !cells.contains(&false);
    let clear = |cells: &mut Grid<bool>, at: usize| cells[at] = false;
    let starts = fussy(|_| false).search([false, true]).random(2, 1).skip_unloadable();
    let games = starts.must_reach("full", is_full).play(|_| 0..2, clear).cases(64);
    fails_saying(
        || games.assert_agree_with(fussy(is_full), |_| 0..2, clear),
        "\"full\" was reached in 0 positions",
    );
}

#[test]
fn a_panic_in_must_reach_is_reported_with_its_game() {
    let games = lamps(0).search([]).play(|_| 0..4, toggle);
    let games = games.must_reach("odd", |&bits| 8 / (5 - bits.min(5)) > 0);
    fails_saying(|| games.assert_always(|_| ()), "the test of `must_reach` panicked");
}

#[test]
fn a_board_whose_image_does_not_load_is_not_skipped() {
    let boards = fussy(|cells| cells[0] && !cells[2]).search([false, true]).random(3, 1);
    fails_saying(
        || {
            boards
                .skip_unloadable()
                .assert_symmetric(Grid::flip_horizontal, |cells| cells[1] ^= true)
        },
        "the board loaded, but its image did not",
    );
}

#[test]
fn one_picture_is_tried_with_many_seeds() {
    let dice = Adapter::cells(
        (1, 1),
        || (0, false),
        |game, _: u8, _| game.1,
        |game, _, _, cell| game.1 = cell,
    );
    let boards = dice.seeded(|seed| (seed, false)).search([]).starting_from(grid! { "#" });
    let mut seeds = Vec::new();
    boards.cases(50).assert_always(|game| seeds.push(game.0));
    seeds.sort_unstable();
    seeds.dedup();
    assert_eq!(seeds.len(), 50);
}

#[test]
fn undo_must_rewind_chance_by_more_than_one_move() {
    #[derive(Default)]
    struct Dice {
        throws: Vec<u8>,
        state: u8,
        previous_state: u8,
    }
    let get = |dice: &Dice, x: usize, _| dice.throws.get(x).copied();
    let throw = |dice: &mut Dice, ()| {
        dice.previous_state = dice.state;
        dice.state += 1;
        dice.throws.push(dice.state);
    };
    let moves = |dice: &Dice| (dice.throws.len() < 4).then_some(());
    let games = Adapter::read_only((4, 1), Dice::default, get).search([]).play(moves, throw);
    let undo = |dice: &mut Dice, ()| {
        dice.throws.pop();
        dice.state = dice.previous_state;
    };
    let report = crate::support::failure(|| games.assert_undoes(undo));
    assert!(report.contains("after undoing (), () and making () again"), "{report}");
    let calls = "let _ = undo(&mut board, ());\n".repeat(2);
    assert!(report.contains(&calls) && report.contains("step(&mut board, ())"), "{report}");
}

#[test]
fn every_candidate_is_tried_where_a_game_is_cut_short() {
    let step = |bits: &mut u8, x: u16| {
        let is_legal = x == 0 || (x == 999 && *bits == 3);
        *bits += u8::from(is_legal);
        is_legal
    };
    let games = lamps(0).search([]).play(|_| [0], step).max_moves(3).cases(1);
    fails_saying(|| games.assert_refuses(|_| 0..1000), "the move 999 is not listed");
}

#[test]
fn a_pasted_picture_hides_no_piece_of_the_new_board() {
    let games = lamps(0b1000).search([]).play(|_| [0], toggle);
    fails_saying(
        || games.assert_undoes(|_, _| ()),
        "view(&board), grid! {\n    =======\n    . . . #\n",
    );

    let boards = lamps(0).seeded(|_| 0b1000).search([false, true]).random(4, 1);
    fails_saying(|| boards.assert_always(|bits| assert_eq!(*bits & 1, 0)), "\n    # . . .\n");
}
