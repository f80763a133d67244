//! Published counts of positions and move sequences. See `tests/data/README.md` for their sources.

use std::collections::HashMap;

use grid::connect4::{Game, SizedGame};

/// After each number of moves from 1: the distinct positions, those that are won, and the sequences.
const COUNTS: [(usize, usize, u64); 9] = [
    (7, 0, 7),
    (49, 0, 49),
    (238, 0, 343),
    (1_120, 0, 2_401),
    (4_263, 0, 16_807),
    (16_422, 0, 117_649),
    (54_859, 728, 823_536),
    (184_275, 1_892, 5_673_234),
    (558_186, 19_412, 39_394_572),
];

/// After each number of moves from 0, every position with the number of ways to reach it.
fn levels<const COLS: usize, const ROWS: usize>()
-> impl Iterator<Item = HashMap<SizedGame<COLS, ROWS>, u64>> {
    let mut level = HashMap::new();
    (0..=COLS * ROWS).map(move |moves| {
        let mut next = HashMap::from_iter((moves == 0).then_some((SizedGame::new(), 1)));
        for (game, ways) in level.drain() {
            for x in SizedGame::legal_moves(&game) {
                let mut after = game;
                after.play(x).unwrap();
                *next.entry(after).or_default() += ways;
            }
        }
        level.clone_from(&next);
        next
    })
}

fn check_counts(moves: usize) {
    let count = |level: HashMap<Game, u64>| {
        let won = level.keys().filter(|game| game.outcome().is_some()).count();
        (level.len(), won, level.values().sum::<u64>())
    };
    assert_eq!(levels().skip(1).take(moves).map(count).collect::<Vec<_>>(), COUNTS[..moves]);
}

#[test]
fn seven_moves() {
    check_counts(7);
}

#[test]
#[cfg_attr(debug_assertions, ignore = "runs in release")]
fn nine_moves() {
    check_counts(9);
}

#[test]
#[cfg_attr(debug_assertions, ignore = "runs in release")]
fn every_game_of_four_by_four() {
    assert_eq!(levels::<4, 4>().map(|level| level.len()).sum::<usize>(), 161_029);
}
