//! New boards with chance in them.

use std::cell::Cell;
use std::collections::BTreeSet;

use grid::{Adapter, Grid, frames};

use crate::{fails_saying, support};

/// A row of four lamps. The first two are lit or dark by chance.
type Row = [bool; 4];

fn deal(seed: u64) -> Row {
    [seed & 1 == 1, seed & 2 == 2, false, false]
}

fn row() -> Adapter<Row, bool> {
    Adapter::cells((4, 1), Row::default, |row, x: usize, _| row[x], |row, x, _, lamp| row[x] = lamp)
}

fn dark(row: &Row) -> Vec<usize> {
    (0..4).filter(|&x| !row[x]).collect()
}

fn light(row: &mut Row, x: usize) {
    row[x] = true;
}

#[test]
fn each_game_gets_a_board_of_its_own_unless_the_adapter_has_a_seed() {
    let starts = |adapter: Adapter<Row, bool>| {
        let mut starts = BTreeSet::new();
        let search = adapter.search([]).only_if(|row| {
            starts.insert(*row);
            true
        });
        search.play(dark, light).cases(64).assert_always(|_| ());
        starts.len()
    };
    assert_eq!([row(), row().seeded(deal), row().seeded(deal).with_seed(3)].map(starts), [1, 4, 1]);
}

#[test]
fn a_pasted_story_has_the_seed_of_its_game() {
    let games = row().seeded(deal).search([]).play(dark, light);
    let report = support::failure(|| {
        games.assert_always(|row| assert_ne!(*row, [false, true, false, false]))
    });
    let seed = report.split_once("let adapter = adapter.with_seed(").expect(&report).1;
    assert_eq!(deal(seed.split_once(')').unwrap().0.parse().unwrap()), [false, true, false, false]);

    frames! { ".#" =[0]=> "##" }.on(row().seeded(deal).with_seed(2)).assert_moves(light);
}

#[test]
fn a_second_engine_and_a_twin_get_the_same_seed() {
    // The seed is not in the cells, so loading a picture cannot pass it on.
    let dice = || {
        Adapter::read_only((2, 1), || (0, [0; 2]), |game: &(u64, [u64; 2]), x: usize, _| game.1[x])
            .seeded(|seed| (seed, [0; 2]))
    };
    let throw = |(seed, piles): &mut (u64, [u64; 2]), x: usize| piles[x] += *seed % 6;
    let games = || dice().search([]).play(|_| 0..2, throw).max_moves(3);
    games().assert_agree_with(dice(), |_| 0..2, throw);
    games().assert_symmetric(Grid::flip_horizontal, |x| 1 - x);
    games().assert_undoes(|(seed, piles), x| piles[x] -= *seed % 6);

    let games = |adapter: Adapter<Row, bool>| adapter.search([]).play(dark, light);
    fails_saying(
        || games(row()).assert_agree_with(row().seeded(deal), dark, light),
        "only one of the two adapters is `seeded`",
    );
    fails_saying(
        || games(row().seeded(deal)).assert_agree_with(row(), dark, light),
        "only one of the two adapters is `seeded`",
    );
}

#[test]
fn a_twin_that_chance_may_have_led_astray_says_so() {
    let spawn = |row: &mut Row, ()| light(row, dark(row)[0]);
    let games = row().seeded(|_| Row::default()).search([]).play(|_| [()], spawn).max_moves(1);
    fails_saying(
        || games.assert_symmetric(Grid::flip_horizontal, |()| ()),
        "chance that picks a cell is not transformed",
    );
}

#[test]
fn without_a_seed_nothing_is_loaded_over_a_new_board() {
    let deals = Cell::new(0);
    let shuffle = move || deal(deals.replace(deals.get() + 1) / 40);
    let adapter =
        Adapter::cells((4, 1), shuffle, |row, x: usize, _| row[x], |row, x, _, lamp| row[x] = lamp);
    let games = adapter.search([]).play(|_| [3], light).max_moves(1);
    fails_saying(|| games.assert_always(|row| assert!(!row[1], "a bad shuffle")), "a bad shuffle");
}

#[test]
fn a_seed_needs_an_adapter_that_can_use_it() {
    fails_saying(|| row().with_seed(1), "call `.seeded(|seed| …)` before `with_seed`");
    fails_saying(
        || Adapter::new(|picture: Grid<bool>| picture, Grid::clone).seeded(|_| Grid::new(1, 1)),
        "cannot be `seeded`",
    );
}
