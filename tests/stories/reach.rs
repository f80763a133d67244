//! How far the games of a search go, and saying what they have reached.

use std::collections::HashSet;

use grid::{Adapter, Grid, grid};

use crate::three::{Bug, Three, moves, read_only, step};
use crate::{fails_saying, support};

/// A game in which each move fills a cell.
fn filling(side: usize) -> grid::search::Play<'static, Grid<bool>, bool, usize, ()> {
    let empty_cells =
        |board: &Grid<bool>| (0..board.len()).filter(|&at| !board[at]).collect::<Vec<_>>();
    let board = Adapter::read_only(
        (side, side),
        move || Grid::new(side, side),
        |board: &Grid<bool>, x, y| board[(x, y)],
    );
    board.search([]).play(empty_cells, |board, at| board[at] = true)
}

#[test]
fn a_bug_in_the_last_move_of_a_long_game_is_found() {
    for (side, last_move) in [(9, "81 moves"), (19, "361 moves")] {
        fails_saying(
            || filling(side).assert_always(|board| assert!(board.contains(&false))),
            last_move,
        );
    }
}

#[test]
fn an_endless_search_makes_under_twice_the_moves_of_short_games() {
    let mut positions = 0;
    let lamp = Adapter::read_only((1, 1), || false, |&lamp, _: u8, _| lamp);
    lamp.search([])
        .play(|_| [true, false], |lamp, is_on| *lamp = is_on)
        .assert_always(|_| positions += 1);
    assert!((1024 * 64 * 19 / 10..1024 * 64 * 2).contains(&positions), "{positions}");
}

#[test]
fn starts_that_nearly_all_have_no_move_show_too_little() {
    let row = Adapter::new(|picture: Grid<bool>| picture, Grid::clone);
    let only_one_start = |row: &Grid<bool>| (*row == grid! { "#.#.#." }).then_some(1);
    let games = row.search([false, true]).random(6, 1).play(only_one_start, |row, x| row[x] = true);
    fails_saying(|| games.assert_always(|_| ()), "starts had no move\n");
}

#[test]
fn a_seed_gives_the_same_games_when_the_moves_are_in_a_hash_set() {
    let play = || {
        let mut played = Vec::new();
        let stored = Adapter::read_only(
            (9, 1),
            || (0..9).collect::<HashSet<u8>>(),
            |free, x, _| !free.contains(&x),
        );
        let games = stored.search([]).cases(8).play(
            |free| free.iter().copied().collect::<Vec<_>>(),
            |free, x| {
                played.push(x);
                free.remove(&x)
            },
        );
        games.assert_always(|_| ());
        played
    };
    let first = play();
    assert!((0..20).all(|_| play() == first));
}

#[test]
fn a_panic_is_not_lost_even_if_it_comes_only_once() {
    let mut steps = 0;
    let games = read_only(Bug::None).search([]).play(moves, |game, x| {
        steps += 1;
        assert_ne!(steps, 2, "the second step ever");
        step(game, x)
    });
    fails_saying(|| games.assert_always(|_| ()), "the second step ever");
}

#[test]
fn a_search_fails_unless_it_reaches_what_it_must() {
    let games =
        || read_only(Bug::None).search([]).play(moves, step).must_reach("a draw", Three::is_draw);
    games().assert_always(|_| ());
    games().assert_refuses(|_| [3]);
    let report =
        support::failure(|| games().must_reach("nothing", |_| false).assert_always(|_| ()));
    assert!(report.contains("\n\"a draw\" was reached in "), "{report}");
    assert!(report.contains("\n\"nothing\" was reached in 0 positions\n"), "{report}");
    assert!(report.contains("help: start near that position"), "{report}");
    fails_saying(|| games().max_moves(8).assert_always(|_| ()), "\"a draw\" was reached in 0");
}

#[test]
fn must_reach_shows_a_rule_that_no_game_tried_and_a_near_start_finds_its_bug() {
    let well = Adapter::new(|picture: Grid<Option<char>>| (picture, 0), |(well, _)| well.clone());
    let drop_bar = |(well, cleared): &mut (Grid<Option<char>>, usize), x: usize| {
        (0..4).for_each(|y| well[(x, y)] = Some('#'));
        well.settle();
        *cleared = well.clear_full_rows();
        assert!(*cleared < 4, "four lines score wrongly");
    };
    let games = |start| {
        well.search([])
            .starting_from(start)
            .play(|_| 0..4, drop_bar)
            .max_moves(3)
            .must_reach("four lines", |game| game.1 == 4)
    };
    fails_saying(
        || games(Grid::new(4, 16)).assert_always(|_| ()),
        "\"four lines\" was reached in 0",
    );
    fails_saying(
        || games(grid! { "###.", "###.", "###.", "###." }).assert_always(|_| ()),
        "four lines score wrongly",
    );
}

#[test]
fn on_boards_the_position_after_the_step_counts_too() {
    let boards = || {
        Adapter::new(|picture: Grid<u8>| picture, Grid::clone)
            .search([0, 1])
            .random(1, 1)
            .must_reach("two", |board| board[0] == 2)
    };
    boards().assert_always(|board| board[0] += 1);
    fails_saying(|| boards().assert_always(|_| ()), "\"two\" was reached in 0");
}

#[test]
fn shrinking_is_charged_for_the_moves_that_are_listed() {
    let mut lists = 0;
    let counter = Adapter::read_only((1, 1), || 0_u32, |&count, _: u8, _| count);
    let list = |_: &u32| {
        lists += 1;
        0..10_000
    };
    let games = counter.search([]).cases(1).play(list, |count, n| *count += u32::from(n > 5000));
    fails_saying(
        || games.assert_always(|&count| assert!(count < 20)),
        "the budget for that ran out",
    );
    assert!(lists < 1000, "{lists}");
}

#[test]
fn a_panic_from_another_thread_keeps_its_bug_and_gets_no_wrong_line() {
    let rethrow = |message: String| std::panic::resume_unwind(Box::new(message));
    let boards =
        Adapter::new(|picture: Grid<bool>| picture, Grid::clone).search([false, true]).random(4, 4);
    let report = support::failure(|| {
        boards.assert_always(|board| {
            let _ = std::panic::catch_unwind(|| assert!(board.len() > 16, "handled"));
            match board.iter().filter(|&&cell| cell).count() {
                _ if board.len() < 3 => rethrow("too small".into()),
                count @ 2.. => rethrow(format!("{count} pieces")),
                _ => {}
            }
        });
    });
    assert!(report.contains("the check panicked:\n2 pieces\n"), "{report}");
}
