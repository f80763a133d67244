//! Playing every sequence of nine moves. Each contender makes every move, the last one too.

use std::hint::black_box;

use connect_four_ai::Position;
use grid::connect4::Game;
use grid_bench::contender;

use crate::Bench;

/// Counts a finished sequence, in a way that needs its position to have been worked out.
fn leaf(position: impl Sized) -> u64 {
    black_box(position);
    1
}

fn ours(game: Game, depth: u32) -> u64 {
    let mut count = 0;
    for x in game.legal_moves() {
        let mut next = game;
        next.play(x).unwrap();
        count += if depth == 1 { leaf(next) } else { ours(next, depth - 1) };
    }
    count
}

fn theirs(position: Position, depth: u32) -> u64 {
    if position.is_won_position() {
        return 0;
    }
    let mut count = 0;
    for x in (0..7).filter(|&x| position.is_playable(x)) {
        let mut next = position;
        next.play(x);
        count += if depth == 1 { leaf(next) } else { theirs(next, depth - 1) };
    }
    count
}

/// Two words, and no checks but those that the count needs.
fn bare(last: u64, both: u64, depth: u32) -> u64 {
    let fours = |stride: u32| {
        let pairs = last & last >> stride;
        pairs & pairs >> (2 * stride)
    };
    if fours(1) | fours(6) | fours(7) | fours(8) != 0 {
        return 0;
    }
    let mut count = 0;
    for x in (0..7).filter(|x| both & 1 << (7 * x + 5) == 0) {
        let both = both | (both + (1 << (7 * x)));
        count +=
            if depth == 1 { leaf((both ^ last, both)) } else { bare(both ^ last, both, depth - 1) };
    }
    count
}

pub fn run(bench: &mut Bench) {
    let work = "all 39,394,572 sequences of nine moves";
    let count = |_: &u32, count| assert_eq!(count, 39_394_572);
    let [(_, ours), theirs, bare] = bench.stopwatch.race(
        work,
        [
            contender("grid", 9, |depth| ours(Game::new(), *depth), count),
            contender("`connect-four-ai`", 9, |depth| theirs(Position::new(), *depth), count),
            contender("a bare bitboard", 9, |depth| bare(0, 0, *depth), count),
        ],
    );
    bench.record(work, ours, theirs);
    bench.record(work, ours, bare);
}
