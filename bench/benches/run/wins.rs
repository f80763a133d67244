//! `check_win`, against four nested loops over a list of columns.

use grid::connect4::{Board, Disc, Game, check_win};
use grid_bench::contender;

use crate::Bench;

type Columns = Vec<Vec<Option<Disc>>>;

fn loops(board: &Columns, disc: Disc) -> bool {
    let cols = board.len();
    let rows = board[0].len();
    let is = |x: usize, y: usize| board[x][y] == Some(disc);
    let across = |x, y| is(x, y) && is(x + 1, y) && is(x + 2, y) && is(x + 3, y);
    let down = |x, y| is(x, y) && is(x, y + 1) && is(x, y + 2) && is(x, y + 3);
    let right = |x, y| is(x, y) && is(x + 1, y + 1) && is(x + 2, y + 2) && is(x + 3, y + 3);
    let left = |x, y| is(x, y) && is(x - 1, y + 1) && is(x - 2, y + 2) && is(x - 3, y + 3);
    (0..rows).any(|y| (0..cols - 3).any(|x| across(x, y)))
        || (0..rows - 3).any(|y| (0..cols).any(|x| down(x, y)))
        || (0..rows - 3).any(|y| (0..cols - 3).any(|x| right(x, y)))
        || (0..rows - 3).any(|y| (3..cols).any(|x| left(x, y)))
}

/// Every position of the recorded games, with the player who has just moved.
fn positions() -> Vec<(Board, Disc)> {
    let games = include_str!("../../../tests/data/games.tsv").lines();
    let moves = games.map(|line| line.split_once('\t').unwrap().0);
    let games =
        moves.flat_map(|moves| (1..=moves.len()).map(|n| Game::from_moves(&moves[..n]).unwrap()));
    games.map(|game| (game.visible(), game.turn().other())).collect()
}

fn race(bench: &mut Bench, work: &str, boards: Vec<(Board, Disc)>) {
    fn verdicts<B>(boards: &[(B, Disc)], check: impl Fn(&B, Disc) -> bool) -> Vec<bool> {
        boards.iter().map(|(board, disc)| check(board, *disc)).collect()
    }
    let count = boards.len() as f64;
    let columns: Vec<_> =
        boards.iter().map(|(board, disc)| (board.clone().into_cols(), *disc)).collect();
    let [ours, plain] = bench.stopwatch.race(
        work,
        [
            contender("grid", boards, |boards| verdicts(boards, check_win), |_, won| won),
            contender("plain loops", columns, |boards| verdicts(boards, loops), |_, won| won),
        ],
    );
    bench.record(work, ours.1 / count, (plain.0, plain.1 / count));
}

pub fn run(bench: &mut Bench) {
    race(bench, "`check_win`, real 7 by 6 positions", positions());

    // Pairs of discs, shifted by two on each row, never make more than two in a line.
    let disc = |n: usize| if n % 4 < 2 { Disc::Yellow } else { Disc::Red };
    let board = Board::from_fn(1000, 1000, |at| Some(disc(at.x + 2 * at.y)));
    assert!(!check_win(&board, Disc::Yellow));
    race(bench, "`check_win`, 1000 by 1000 with no win", vec![(board, Disc::Yellow)]);
}
