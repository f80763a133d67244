//! Reports that could bury the one line that matters.

use std::collections::{HashMap, HashSet};

use grid::{Adapter, Grid, assert_grid_eq, frames, grid};
use indoc::indoc;

use crate::{fails_saying, support};

#[test]
fn a_piece_that_loading_has_moved_is_not_blamed_on_the_adapter() {
    let get = |&piece: &usize, _, y: usize| y == piece;
    let well = Adapter::cells((1, 20), || 19, get, |piece, _, y, _| *piece = y).y_up();
    fails_saying(
        || frames! { ["#", "."] => "#" }.on(well).assert_steps(|piece| *piece -= 1),
        "loading the picture has changed cells outside it, which must stay as they are on a new board\n\
         help: if a new game has a piece there that moves, let the getter hide it while it is there",
    );
}

#[derive(Clone, Debug, PartialEq)]
struct Grain {
    material: &'static str,
    temperature: i32,
    velocity: (f32, f32),
    has_moved: bool,
}

const SAND: Grain =
    Grain { material: "sand", temperature: 20, velocity: (0.0, 0.0), has_moved: false };

#[test]
fn a_long_value_shows_every_field_that_differs() {
    grid::legend! { Grains: Grain { 's' => SAND, 'r' matches Grain { has_moved: false, .. } } }
    let moved = Grid::from([[Grain { has_moved: true, ..SAND }]]);
    fails_saying(|| assert_grid_eq!(moved, grid! { Grains: "s" }), "has_moved: false }, found …");
    fails_saying(|| assert_grid_eq!(moved, grid! { Grains: "r" }), "has_moved: true }");
    let hot = Grid::from([[Grain { temperature: 90, has_moved: true, ..SAND }]]);
    fails_saying(
        || assert_grid_eq!(hot, grid! { Grains: "s" }),
        "temperature: 90, velocity: (0.0, 0.0), has_moved: true }",
    );
}

/// The number of blocks in a tall column, and a score.
fn tower() -> Adapter<(usize, usize), bool> {
    let get = |&(height, _): &(usize, usize), x, y| x == 0 && y < height;
    Adapter::read_only((10, 20), || (0, 0), get)
        .y_up()
        .caption(|(_, score)| score.to_string(), |_, _| ())
}

#[test]
fn two_engines_that_differ_in_board_and_result_show_both() {
    let games = tower().search([]).play(|_| [()], |_, ()| Err("illegal"));
    let report = support::failure(|| {
        games.assert_agree_with(
            tower(),
            |_| [()],
            |(height, _), ()| {
                let _: () = *height += 1;
                Ok(())
            },
        );
    });
    for part in ["1 of 200 cells differs", "first: Err(\"illegal\")", "=[() -> Ok(())]=>"] {
        assert!(report.contains(part), "{report}");
    }
}

#[test]
fn a_wrong_caption_draws_one_board_and_a_small_story() {
    let games = tower().search([]).play(|_| [()], |(height, _), ()| *height += 1);
    let report = support::failure(|| {
        games.assert_agree_with(tower(), |_| [()], |game, ()| *game = (game.0 + 1, 5));
    });
    assert_eq!(report.matches(". . . . . . . . .").count(), 20, "{report}");
    assert!(report.contains("expected (\"5\")\n  actual (\"0\")"), "{report}");
    assert!(report.contains("\n    .  =[()]=>  #\n"), "{report}");
}

#[test]
fn a_long_game_with_a_long_panic_fits_on_two_screens() {
    let counter = Adapter::new(|picture: Grid<u32>| picture, Grid::clone);
    let moves = |_: &_| [("a move with a long name", 1)];
    let games = counter.search([0]).starting_from(grid! { "0" });
    let games = games.play(moves, |count, (_, more)| count[0] += more);
    let long_message = format!("{}\n", "x".repeat(300)).repeat(100);
    let report =
        support::failure(|| games.assert_always(|count| assert!(count[0] < 500, "{long_message}")));
    assert!(report.lines().count() < 60 && report.len() < 6_000, "{report}");
    assert!(report.contains("more lines"), "{report}");
}

#[test]
fn a_stale_set_or_map_shows_only_the_entries_that_differ() {
    type Game = (Grid<char>, HashSet<(i32, i32)>, HashMap<u8, char>);
    let load =
        |cells| (cells, (0..50).map(|x| (x, 7)).collect(), (0..50).map(|n| (n, 'a')).collect());
    let changed = |step: fn(&mut Game)| {
        let adapter = Adapter::new(load, |game: &Game| game.0.clone())
            .derived(|game| (game.1.clone(), game.2.clone()));
        let report = support::failure(|| frames! { "a" => "a" }.on(adapter).assert_steps(step));
        let lines =
            report.lines().filter(|line| line.starts_with("-  ") || line.starts_with("+  "));
        lines.map(|line| line.replace(' ', "") + "\n").collect::<String>()
    };
    assert_eq!(changed(|game| _ = game.1.remove(&(20, 7))), "-(20,7),\n");
    assert_eq!(
        changed(|game| _ = game.2.insert(20, 'b')),
        indoc! {"
        -20:'a',
        +20:'b',
    "}
    );
}

#[test]
fn a_derived_value_may_be_wrong_on_either_board() {
    let forgetful = Adapter::new(|cells: Grid<bool>| (cells, 0), |(cells, _)| cells.clone());
    let story = || frames! { "." => "#" };
    let step = |(cells, count): &mut (Grid<bool>, u8)| (cells[0], *count) = (true, 1);
    fails_saying(
        || story().on(forgetful.clone().derived(|game| game.1)).assert_steps(step),
        "is stale, or else loading computes it wrongly",
    );
    let shown =
        forgetful.caption(|game| game.1.to_string(), |_, _| ()).derived(|game| game.0.len());
    fails_saying(
        || story().on(shown).assert_steps(step),
        "set all of it, or leave that part out of the caption",
    );
}

#[test]
fn a_stale_value_shows_its_difference_however_far_in() {
    let report = |step: fn(&mut (Vec<u32>, String))| {
        let load = |cells: Grid<char>| (cells, ((0..3000).collect(), "x".repeat(500)));
        let adapter = Adapter::new(load, |game| game.0.clone()).derived(|game| game.1.clone());
        support::failure(|| {
            frames! { "a" => "a" }.on(adapter).assert_steps(|game| step(&mut game.1))
        })
    };
    let inserted = report(|(list, _)| list.insert(5, 99));
    let changes =
        inserted.lines().filter(|line| line.starts_with("-  ") || line.starts_with("+  "));
    assert_eq!(changes.count(), 1, "{inserted}");
    let longer = report(|(_, text)| text.push('y'));
    assert!(longer.contains("xxxy"), "{longer}");
}
