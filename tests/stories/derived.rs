//! `derived`: stale state that the cells do not show, found with no second engine.

use std::collections::BTreeSet;

use grid::{Adapter, Grid, assert_grid_eq, assert_picture, frames, grid};
use indoc::indoc;

use crate::counter::{Game, game, without_caption};
use crate::{fails_saying, support};

/// A walker in a corridor of one row, who leaves a trail.
#[derive(Clone)]
struct Corridor {
    rows: Vec<[char; 4]>,
    walker: usize,
    hash: u32,
}

impl Corridor {
    fn new() -> Self {
        let mut corridor = Self { rows: vec![['@', '.', '.', '.']], walker: 0, hash: 0 };
        corridor.recount();
        corridor
    }

    fn recount(&mut self) {
        self.walker = self.rows[0].iter().position(|&cell| cell == '@').unwrap_or(0);
        self.hash = self.rows[0].iter().fold(0, |hash, &cell| hash * 31 + u32::from(cell));
    }

    fn steps(&self) -> Vec<usize> {
        (0..4).filter(|x| self.rows[0][*x] != '@').collect()
    }

    fn walk(&mut self, x: usize) {
        self.rows[0] = self.rows[0].map(|cell| if cell == '@' { '~' } else { cell });
        self.rows[0][x] = '@';
        self.recount();
    }
}

fn corridor() -> Adapter<Corridor, char> {
    let set = |c: &mut Corridor, x: usize, y: usize, cell| c.rows[y][x] = cell;
    Adapter::cells((4, 1), Corridor::new, |c, x: usize, y: usize| c.rows[y][x], set)
        .after_load(Corridor::recount)
}

fn checked_corridor() -> Adapter<Corridor, char> {
    corridor().derived(|c| c.hash).derived(|c| c.walker).derived(|c| c.rows.len())
}

/// The report without the place of the `derived` call.
fn failure<R>(test: impl FnOnce() -> R) -> String {
    let report = support::failure(test);
    let (start, rest) = report.split_once(file!()).expect(&report);
    format!("{start}PLACE {}\n", rest.split_once(' ').unwrap().1)
}

#[test]
fn a_stale_hash_a_stale_position_and_a_new_row_fail_a_story_and_every_search() {
    type Spoil = fn(&mut Corridor, &Corridor);
    let bugs: [(Spoil, &str); 4] = [
        (|_, _| (), ""),
        (|c, old| c.hash = old.hash, "after the step: "),
        (|c, old| c.walker = old.walker, "on a freshly loaded board: 3\n"),
        (|c, _| c.rows.push(['.'; 4]), "board: 1\n           after the step: 2"),
    ];
    for (spoil, values) in bugs {
        let walk = |c: &mut Corridor, x| {
            let old = c.clone();
            c.walk(x);
            if x == 3 {
                spoil(c, &old);
            }
        };
        let games = |adapter: Adapter<_, _>| adapter.search([]).cases(20);
        let boards = || checked_corridor().search(['.', '~']).random_in(grid! { "@..." });
        let story = || frames! { "@..." =[1, 3, 2]=> "~~@~" };
        let tests: [(&dyn Fn(), &str); 6] = [
            (&|| _ = story().on(checked_corridor()).assert_moves(walk), "move 3 (2 of 3): "),
            (
                &|| games(checked_corridor()).play(Corridor::steps, walk).assert_always(|_| ()),
                "=[3]=>",
            ),
            (
                &|| {
                    games(checked_corridor()).play(Corridor::steps, walk).assert_agree_with(
                        corridor(),
                        Corridor::steps,
                        Corridor::walk,
                    )
                },
                "=[3]=>",
            ),
            (
                &|| {
                    games(corridor()).play(Corridor::steps, Corridor::walk).assert_agree_with(
                        checked_corridor(),
                        Corridor::steps,
                        walk,
                    )
                },
                "after the move 3: in the second engine, ",
            ),
            (&|| boards().assert_always(|c| walk(c, 3)), "@ . . .  =>  ~ . . @"),
            (&|| boards().assert_agree(|c| walk(c, 3), |c| c.walk(3)), "@ . . .  =>  ~ . . @"),
        ];
        for (test, place) in tests {
            if values.is_empty() {
                test();
            } else {
                let report = failure(test);
                assert!(report.contains(values) && report.contains(place), "{report}");
            }
        }
        // The cells alone show nothing.
        story().on(corridor()).assert_moves(walk);
    }
}

#[test]
fn it_is_checked_even_when_the_cells_differ() {
    let forgets = |game: &mut Game, index| {
        game.play(index);
        game.filled = 0;
    };
    let story = frames! { ".." ("o") =[0]=> ".o" ("x") };
    let report = failure(|| story.on(game().derived(|game| game.filled)).assert_moves(forgets));
    let start = indoc! {"
        step 1 of 1, move 0: the `derived` value at PLACE is stale, or else loading computes it wrongly
        on a freshly loaded board: 1
                   after the step: 0
        2 of 2 cells differ
    "};
    assert!(report.starts_with(start), "{report}");
}

#[test]
fn the_fresh_board_gets_the_caption_even_if_the_story_has_none() {
    frames! { "." =[0]=> "x" }.on(game().derived(|game| game.turn)).assert_moves(Game::play);
}

#[test]
fn a_long_value_is_shown_as_the_lines_that_differ() {
    let adapter = game().derived(|game| {
        (0..3000).map(|n| if n % 2990 == 7 { game.filled } else { n }).collect::<Vec<_>>()
    });
    let report =
        failure(|| frames! { "." => "." }.on(adapter).assert_steps(|game| game.filled = 99));
    let lines = indoc! {"
        is stale, or else loading computes it wrongly
        - on a freshly loaded board
        + after the step
          …
              5,
              6,
        -     0,
        +     99,
              8,
              9,
          …

    "};
    assert!(report.contains(lines), "{report}");
}

#[test]
fn a_board_that_cannot_be_reloaded_fails() {
    let no_setter =
        Adapter::cells((3, 2), Game::new, |game, x: usize, y| game.cells[(x, y)], |_, _, _, _| ())
            .derived(|game| game.filled);
    let story = || frames! { "." =[0]=> "x" };
    fails_saying(
        || story().on(&no_setter).assert_moves(Game::play),
        "but it shows something else\n1 of 1 cell differs",
    );
    fails_saying(
        || no_setter.search([]).play(Game::free_cells, Game::play).assert_always(|_| ()),
        "but it shows something else",
    );

    let picky = game()
        .after_load(|game| assert_eq!(game.filled, 0, "no discs"))
        .derived(|game| game.filled);
    fails_saying(|| story().on(&picky).assert_moves(Game::play), "no discs");
    fails_saying(
        || picky.search([]).play(Game::free_cells, Game::play).assert_always(|_| ()),
        "loading a fresh board for `derived` panicked",
    );
}

#[test]
fn cells_are_reloaded_by_value_and_need_no_clone() {
    #[derive(Debug, PartialEq)]
    struct Id(u32);
    grid::legend! { Ids: Id { 'p' matches Id(_) => Id(0) } }

    let load = |ids: Grid<Id>| (ids[0].0, ids[0].0);
    let adapter = Adapter::new(load, |&(id, _)| Grid::from([[Id(id)]])).derived(|&(_, copy)| copy);
    frames! { Ids: "p" => "p" }.on(&adapter).assert_steps(|ids| *ids = (5, 5));
    fails_saying(
        || frames! { Ids: "p" => "p" }.on(&adapter).assert_steps(|ids| ids.0 = 5),
        "board: 5\n",
    );
}

#[test]
fn a_sparse_board_is_reloaded_with_the_cells_that_no_picture_reaches() {
    type World = (BTreeSet<(i32, i32)>, usize);
    let load =
        |cells: Vec<((i32, i32), bool)>| (cells.iter().map(|cell| cell.0).collect(), cells.len());
    let world = Adapter::sparse(false, load, |world: &World| {
        world.0.iter().map(|&point| (point, true)).collect()
    });
    let add = |world: &mut World, point| world.1 += usize::from(world.0.insert(point));
    for adapter in [world.clone(), world.clone().y_up(), world.bottom_aligned()] {
        let adapter = adapter.derived(|world| world.1);
        frames! { "." =[(-3, 9), (0, 0), (0, 0)]=> "#" }.on(adapter).assert_moves(
            |world, point| {
                if world.0.len() == 2 {
                    *world = ([(0, 0)].into(), 1);
                }
                add(world, point);
            },
        );
    }
}

#[test]
fn a_value_that_cannot_differ_is_refused() {
    fails_saying(|| game().derived(|game| _ = game.filled), "is a `()`, which can never differ");
}

#[test]
fn a_stale_caption_is_not_blamed_on_the_adapter_alone() {
    let shown = without_caption()
        .caption(|game| game.filled.to_string(), |_, _| ())
        .derived(|game| game.turn);
    let story = frames! { "." ("0") => "x" ("0") };
    fails_saying(
        || story.on(shown).assert_steps(|game| game.cells[0] = 'x'),
        "the caption after the step is (\"0\"), but a board that `derived` loaded from it shows (\"1\")",
    );
}

#[test]
fn an_assertion_on_a_view_checks_the_derived_values() {
    let adapter = checked_corridor();
    let mut board = Corridor::new();
    board.walk(1);
    assert_grid_eq!(adapter.view(&board), grid! { "~@" });

    board.walker = 0;
    let view = adapter.view(&board);
    let stale = "is stale, or else loading computes it wrongly\non a freshly loaded board: 1\n";
    fails_saying(|| assert_grid_eq!(view, grid! { "~@" }), stale);
    fails_saying(|| assert_grid_eq!(corridor().view(&board), &view), stale);
    fails_saying(|| assert_picture!(view, "~@.."), stale);
    assert_eq!(view.into_grid(), grid! { "~@.." });
}

#[test]
fn a_board_that_cannot_be_loaded_again_is_viewed_without_derived() {
    let mut board = Corridor::new();
    board.walk(1);
    let plain =
        Adapter::cells((4, 1), Corridor::new, |c, x: usize, y| c.rows[y][x], |_, _, _, _| ());
    let panics = corridor().after_load(|_| panic!("no trail allowed"));
    for adapter in [&plain, &panics] {
        let view = adapter.clone().derived(|c| c.hash).view(&board);
        fails_saying(|| assert_grid_eq!(view, grid! { "~@" }), "use an adapter without `derived`");
        assert_grid_eq!(adapter.view(&board), grid! { "~@" });
    }
}
