//! Searches that record. `BUG` in the environment changes the engine without a new build.

#![cfg(test)]
#![allow(dead_code)]

mod odd;
mod three;

use std::collections::{BTreeSet, HashSet};
use std::env;
use std::sync::atomic::{AtomicU64, Ordering};

use grid::connect4::Game;
use grid::search::Play;
use grid::{Adapter, Grid, grid};
use three::{Bug, Three, moves, read_only, step, with_setter};

fn variable(name: &str) -> String {
    env::var(name).unwrap_or_default()
}

fn bug() -> Bug {
    match variable("BUG").as_str() {
        "swaps" => Bug::SwapsDiscsOnTheRight,
        "misses" => Bug::MissesWinsOnTheLeft,
        _ => Bug::None,
    }
}

fn games(bug: Bug) -> Play<'static, Three, char, usize, Result<(), &'static str>> {
    let in_any_order = |game: &Three| moves(game).into_iter().collect::<HashSet<_>>();
    let step = |game: &mut Three, x| {
        assert!(variable("BUG") != "panics" || game.history_len() < 3);
        step(game, x)
    };
    let cases = variable("GAMES").parse().unwrap_or(20);
    read_only(bug).search([]).play(in_any_order, step).cases(cases)
}

#[test]
fn plain() {
    games(bug()).assert_recording("games/plain.txt");
}

#[test]
fn rival() {
    games(Bug::SwapsDiscsOnTheRight).assert_recording("games/plain.txt");
}

/// It replays the file of `plain`, and runs before it.
#[test]
fn old_rules() {
    games(Bug::None).assert_recording("games/plain.txt");
}

#[test]
fn two_engines() {
    for bug in [Bug::None, Bug::SwapsDiscsOnTheRight] {
        games(bug).assert_recording("games/two.txt");
    }
}

#[test]
fn kind_goal() {
    let is_quick_win = |game: &Three| moves(game).is_empty() && game.history_len() == 5;
    let games = games(Bug::None).cases(1).must_reach("a draw", Three::is_draw);
    games.must_reach("a quick win", is_quick_win).assert_recording("games/goal.txt");
}

#[test]
fn kind_connect_four() {
    let rack = Adapter::read_only((7, 6), Game::new, |game, x: usize, y| game.visible()[(x, y)])
        .caption(|game| format!("{:?}", game.outcome()), |_, _| ());
    rack.search([]).play(Game::legal_moves, Game::play).assert_recording("games/connect_four.txt");
}

#[test]
fn kind_random_window() {
    let games = with_setter(bug()).search(['.', 'x', 'o']).random(3, 1).play(moves, step);
    games.assert_recording("games/window.txt");
}

#[test]
fn kind_random_in_with_a_legend() {
    grid::legend! { Things: u8 { '#' => 9, '.' => 0, 'o' => 1, 'O' => 2 } }
    let room = Adapter::new(|picture: Grid<u8>| picture, Grid::clone);
    let free = |room: &Grid<u8>| (0..4).filter(|&at| room[at] == 0).collect::<Vec<usize>>();
    let start = grid! { Things: "#.", ".." };
    let search = room.search((Things, [0, 1])).random_in(start).only_if(|room| room[3] == 0);
    let fill = |room: &mut Grid<u8>, at: usize| room[at] = 2 + (bug() != Bug::None) as u8 * 7;
    search.play(free, fill).assert_recording("games/room.txt");
}

#[test]
fn kind_sparse() {
    type Row = BTreeSet<i32>;
    let load = |points: Vec<((i32, i32), bool)>| points.iter().map(|((x, _), _)| *x).collect();
    let row = Adapter::sparse(false, load, |row: &Row| row.iter().map(|&x| ((x, 0), true)).collect());
    let toggle = |row: &mut Row, x: i32| {
        let x = if x < 0 && bug() != Bug::None { x - 1 } else { x };
        row.insert(x) || row.remove(&x)
    };
    let games = row.search([false, true]).random(2, 1).play(|_| [-2, 0, 3, 5000], toggle);
    games.max_moves(variable("MOVES").parse().unwrap_or(6)).assert_recording("games/sparse.txt");
}

#[test]
fn kind_seeded() {
    let piles = Adapter::read_only((2, 1), || (0, [0; 2]), |game: &(u64, [u64; 2]), x: usize, _| game.1[x]);
    let throw = |(seed, piles): &mut (u64, [u64; 2]), x: usize| {
        piles[x] += *seed % 6 + (bug() != Bug::None) as u64;
    };
    let games = piles.seeded(|seed| (seed, [0; 2])).search([]).play(|_| 0..2, throw);
    games.cases(3).assert_recording("games/seeded.txt");
}

#[test]
fn refused_chance() {
    static THROWS: AtomicU64 = AtomicU64::new(0);
    let pile = Adapter::read_only((1, 1), || 0, |pile, _: u8, _| *pile);
    let throw = |pile: &mut u64, ()| *pile = THROWS.fetch_add(1, Ordering::Relaxed);
    pile.search([]).play(|_| [()], throw).max_moves(2).assert_recording("games/refused.txt");
}

#[test]
fn refused_stale() {
    let stale = with_setter(Bug::None).derived(Three::history_len);
    stale.search([]).play(moves, step).assert_recording("games/refused.txt");
}

#[test]
fn refused_goal() {
    games(Bug::None).must_reach("a miracle", |_| false).assert_recording("games/refused.txt");
}

#[test]
fn refused_never_loaded() {
    let load = |picture: Grid<u8>| picture.map(|cell| cell % 2);
    let starts = Adapter::new(load, Grid::clone).search([0, 1, 2]).random(2, 1).skip_unloadable();
    starts.play(|_| [0], |board, at: usize| board[at] ^= 1).assert_recording("games/refused.txt");
}

#[test]
fn refused_idle() {
    read_only(Bug::None).search([]).play(moves, |_, _| ()).max_moves(2).assert_recording("games/refused.txt");
}

#[test]
fn refused_no_moves() {
    read_only(Bug::None).search([]).play(|_| 0..0, step).assert_recording("games/refused.txt");
}

#[test]
fn refused_no_glyph() {
    grid::legend! { Low: u8 { '.' => 0, 'o' => 1 } }
    let pile = Adapter::read_only((1, 1), || 0, |pile, _: u8, _| *pile);
    pile.search(Low).play(|_| [1], |pile, more| *pile += more).assert_recording("games/refused.txt");
}

#[test]
fn refused_pattern() {
    grid::legend! { Heights: u8 { '.' => 0, '*' matches 1..=9 } }
    let pile = Adapter::read_only((1, 1), || 0, |pile, _: u8, _| *pile);
    pile.search(Heights).play(|_| [2], |pile, to| *pile = to).assert_recording("games/refused.txt");
}

#[test]
fn refused_same_glyphs() {
    grid::legend! { Any: u8 { '.' => 0, 'o' matches _ => 1 } }
    let board = Adapter::new(|picture: Grid<u8>| picture, Grid::clone);
    let games = board.search((Any, [0, 1, 2])).random(2, 2).play(|_| [0], |board, at: usize| board[at] = 0);
    games.assert_recording("games/refused.txt");
}

/// Each line of the file has the code points of one text.
#[test]
fn texts() {
    let text = |line: &str| line.split_whitespace().map(|code| char::from_u32(code.parse().unwrap()).unwrap()).collect();
    let texts: Vec<String> = std::fs::read_to_string("texts.txt").unwrap().lines().map(text).collect();
    odd::assert_recording(&texts, "games/texts.txt");
}
