//! The laws that need no second engine: refusals, undo and symmetry.

use grid::search::Play;
use grid::{Adapter, Grid, grid};
use indoc::indoc;

use crate::three::{Bug, Three, moves, read_only, step, undo, with_setter};
use crate::{fails_saying, fails_with};

type Games = Play<'static, Three, char, usize, Result<(), &'static str>>;

fn games(adapter: Adapter<Three, char>) -> Games {
    adapter.search(['.', 'x', 'o']).play(moves, step).cases(64)
}

fn refuses(games: Games) {
    games.assert_refuses(|_| 0..=3);
}

fn undoes(games: Games) {
    games.assert_undoes(undo);
}

fn is_symmetric(games: Games) {
    games.assert_symmetric(Grid::flip_horizontal, |x| 2 - x);
}

#[test]
fn a_right_engine_passes_every_law_from_every_start() {
    let has_no_gap = |game: &Three| {
        with_setter(Bug::None).view(game).into_grid().cols().all(|mut column| {
            column.by_ref().skip_while(|&&cell| cell == '.').all(|&cell| cell != '.')
        })
    };
    for law in [refuses, undoes, is_symmetric] {
        law(games(read_only(Bug::None)));
        law(games(with_setter(Bug::None)));
        law(games(with_setter(Bug::None)).starting_from(grid! { "xo" }));
        law(games(with_setter(Bug::None)).random(3, 1));
        law(games(with_setter(Bug::None)).random_in(grid! { "...", "x.o" }).only_if(has_no_gap));
    }
}

#[track_caller]
fn finds(law: fn(Games), bugs: &[(Bug, &str)]) {
    for &(bug, text) in bugs {
        fails_saying(|| law(games(read_only(bug))), text);
        fails_saying(|| law(games(with_setter(bug))), text);
    }
}

#[test]
fn refusals_find_each_kind_of_bug() {
    finds(
        refuses,
        &[
            (
                Bug::PlaysAfterTheEnd,
                "must be refused and change nothing, but the step returned Ok(())",
            ),
            (
                Bug::PanicsOffTheRack,
                "the move 3 is not listed, so it must be refused and change nothing, but the step panicked",
            ),
            (Bug::RefusalPassesTheTurn, "but the caption differs"),
            (Bug::RefusalOverwritesTheTop, "but 1 of "),
            (Bug::RefusalEndsTheGame, "but the legal moves differ\nmissing: 0, 2\n"),
        ],
    );
}

#[test]
fn undo_finds_each_kind_of_bug() {
    finds(
        undoes,
        &[
            (Bug::UndoKeepsTheTurn, "after undoing 0, the caption differs"),
            (Bug::UndoLeavesTheTopDisc, "(1, 2): expected '.', found 'x'"),
            (Bug::UndoKeepsTheWin, "the legal moves differ\nmissing: "),
            (Bug::UndoKeepsTheDice, "`undo` must also rewind what the position does not show"),
        ],
    );
    fails_saying(|| undoes(games(read_only(Bug::UndoForgetsTheHistory))), "returned false");
    fails_saying(|| undoes(games(with_setter(Bug::UndoKeepsTheCount))), "is stale");
}

#[test]
fn symmetry_finds_each_kind_of_bug() {
    finds(
        is_symmetric,
        &[
            (
                Bug::MissesWinsOnTheLeft,
                "is not the image of the first board, which is shown as expected: the legal moves differ",
            ),
            (Bug::SwapsDiscsOnTheRight, "2 of 9 cells differ"),
            (Bug::NeverFillsTheRight, "the legal moves differ"),
        ],
    );
}

#[test]
fn a_refusal_is_pasted_with_an_unchanged_frame() {
    fails_with(
        || refuses(games(read_only(Bug::RefusalOverwritesTheTop))),
        indoc! {r#"
        game 1 of 64 failed (GRID_SEED=0), and was shrunk from 4 moves to 3
        the move 1 is not listed, so it must be refused and change nothing, but 1 of 9 cells differs

             expected    actual
             0  1  2     0  1  2
         2   . [x] .     . [o] .
         1   .  o  .     .  o  .
         0   .  x  .     .  x  .

        expected ("o")
          actual ("o")

        (1, 2): expected 'x', found 'o'

        ready to paste, with your own functions (the moves are printed with `Debug`):
        frames! {
            ===                ===                    ===
            . .                . x                    . x
            . .  =[1, 1, 1]=>  . o  =[1 -> Err(_)]=>  . o
            . .                . x                    . x
            ===                ===                    ===
            ("x")              ("o")                  ("o")
        }
        .on(adapter)
        .assert_moves(step);
    "#},
    );
}

#[test]
fn a_law_that_has_shown_nothing_fails() {
    let right = || games(read_only(Bug::None));
    fails_saying(|| right().assert_refuses(moves), "every candidate was a listed move");
    fails_saying(
        || right().assert_symmetric(|board| board, |x| x),
        "the transform changed no board",
    );
    let idle = read_only(Bug::None).search([]).play(|_| [0], |_, _| ()).cases(2);
    fails_saying(|| idle.assert_undoes(|_, _| ()), "no move changed the picture");
}

#[test]
fn a_combination_that_cannot_work_is_one_clear_error() {
    let plain = || read_only(Bug::None);
    fails_saying(
        || refuses(games(plain()).random(3, 3).skip_unloadable()),
        "but a random start has to load other boards",
    );
    fails_saying(|| undoes(games(plain().derived(Three::is_draw))), "but `derived` has to load");
    let only_new = "this adapter is `read_only`, so it can load no board but the new one";
    fails_saying(|| refuses(games(plain()).starting_from(grid! { "x" })), only_new);
    fails_saying(|| grid::frames! { "x" => "x" }.on(plain()).assert_steps(|_| ()), only_new);

    let lamps = Adapter::read_only((2, 1), || [true, false], |lamps, x: usize, _| lamps[x]);
    let toggles = lamps.search([]).play(|_| 0..2, |lamps, x: usize| lamps[x] ^= true);
    fails_saying(
        || toggles.assert_symmetric(Grid::flip_horizontal, |x| 1 - x),
        indoc! {"
            help: choose a transform that keeps the start, or give `Adapter::cells` a setter

            ready to paste, with your own functions:
            let board = adapter.load(grid! {
                ===
                # .
                ===
            });
            adapter.load(transform(adapter.view(&board).into_grid()));"
        },
    );

    let points = || {
        Adapter::sparse(false, |points: Vec<((u8, u8), bool)>| points, Vec::clone)
            .search([false, true])
    };
    let no_edges = "a sparse board has no edges";
    fails_saying(|| points().random(2, 2).assert_symmetric(Grid::transpose, Vec::clear), no_edges);
    fails_saying(
        || points().play(|_| [0], |_, _| ()).assert_symmetric(Grid::transpose, |x| x),
        no_edges,
    );
}

#[test]
fn a_step_on_random_boards_is_checked_for_symmetry() {
    let boards = || {
        Adapter::new(|picture: Grid<Option<char>>| picture, Grid::clone)
            .search([None, Some('a')])
            .random(3, 3)
    };
    boards().assert_symmetric(Grid::flip_horizontal, Grid::fall);
    fails_saying(
        || boards().assert_symmetric(Grid::flip_vertical, Grid::fall),
        "the twin is not the image of the first board",
    );
    fails_saying(
        || boards().assert_symmetric(Grid::flip_horizontal, |board| board[0].is_some()),
        "return different results",
    );
    let panics_on_the_left = |board: &mut Grid<Option<char>>| assert!(board[0].is_none());
    fails_saying(
        || boards().assert_symmetric(Grid::flip_horizontal, panics_on_the_left),
        "the step panicked",
    );
    fails_saying(
        || boards().assert_symmetric(|board| board, Grid::fall),
        "the transform changed no board",
    );
    fails_saying(
        || boards().assert_symmetric(Grid::flip_horizontal, |_| ()),
        "the step changed none",
    );
}

#[test]
fn the_laws_work_with_a_legend_an_origin_and_a_sparse_board() {
    grid::legend! { Lamps: u8 { '-' => 0, '*' => 1 } }
    type Row = std::collections::BTreeSet<i8>;
    let cells =
        Adapter::read_only((3, 1), Row::new, |row, x, _| u8::from(row.contains(&x))).origin(-1, 0);
    let load = |points: Vec<((i8, i8), u8)>| points.iter().map(|((x, _), _)| *x).collect();
    let sparse = Adapter::sparse(0, load, |row: &Row| row.iter().map(|&x| ((x, 0), 1)).collect())
        .origin(-1, 0);
    let dark = |row: &Row| (-1..=1).filter(|x| !row.contains(x)).collect::<Vec<_>>();
    cells.search(Lamps).play(dark, Row::insert).assert_symmetric(Grid::flip_horizontal, |x| -x);
    for adapter in [cells, sparse] {
        let games = || adapter.search(Lamps).play(dark, Row::insert);
        games().assert_refuses(|_| -1..=1);
        games().assert_undoes(|row, x| row.remove(&x));
        fails_saying(|| games().assert_undoes(|_, _| ()), "(-1, 0): expected 0, found 1");
        fails_saying(|| games().assert_refuses(|_| [2]), "frames! { Lamps:");
    }
}

#[test]
fn a_bug_that_needs_the_refusals_on_the_way_says_so() {
    let counter = Adapter::read_only((1, 1), || (0_u8, false), |game, _: u8, _| game.0);
    let step = |(count, is_spoilt): &mut (u8, bool), is_legal: bool| {
        *count += u8::from(is_legal);
        *is_spoilt |= !is_legal;
        is_legal && !*is_spoilt
    };
    let games = counter.search([]).play(|_| [true], step);
    fails_saying(
        || games.assert_refuses(|_| [false]),
        "it fails only after the moves that were refused or undone",
    );
}
