//! How often a search that plays finds a planted bug, beside proptest and a bare random loop.

use std::cell::Cell;
use std::panic::{self, AssertUnwindSafe};

use grid_bench::Table;
use grid_bench::planted::{Game, Heights, Kalah, Kicks, Rack, Snake, Version};
use proptest::collection::vec;
use proptest::prelude::{Strategy, any};
use proptest::sample::Index;
use proptest::test_runner::{Config, RngSeed, TestError, TestRunner};

const SEEDS: u64 = 100;
const MAX_MOVES: usize = 64;

/// The length of the game that our search reports, if it finds the bug.
fn with_grid<G: Game>(seed: u64) -> Option<usize> {
    let play = G::adapter(Version::Buggy).search([]).seed(seed).play(G::moves, G::play);
    let report = panic::catch_unwind(AssertUnwindSafe(|| play.assert_always(G::check))).err()?;
    let report = report.downcast::<String>().unwrap();
    let mut words = report.lines().next().unwrap().rsplit([' ', ',']);
    Some(words.find_map(|word| word.parse().ok()).expect("the heading ends with the length"))
}

/// The number of moves in a whole search, which is what the peers may make.
fn moves_of_a_search<G: Game>() -> usize {
    let mut moves = 0;
    let count_and_play = |game: &mut G, played| {
        moves += 1;
        game.play(played);
    };
    G::adapter(Version::Right).search([]).play(G::moves, count_and_play).assert_always(G::check);
    moves
}

/// Each item of the `Vec` picks from the moves that are legal at that point.
fn with_proptest<G: Game>(seed: u64, budget: usize) -> Option<usize> {
    let config = Config {
        rng_seed: RngSeed::Fixed(seed),
        failure_persistence: None,
        max_shrink_iters: 10_000,
        ..Config::default()
    };
    let mut runner = TestRunner::new(config);
    let moves = Cell::new(0);
    let play = |picks: Vec<Index>| {
        let mut picks = picks.iter();
        G::play_by_hand(Version::Buggy, |len| {
            picks.next().map(|pick| pick.index(len)).inspect(|_| moves.set(moves.get() + 1))
        });
        Ok(())
    };
    while moves.get() < budget {
        let case = vec(any::<Index>(), 0..=MAX_MOVES).new_tree(&mut runner).unwrap();
        if let Err(TestError::Fail(_, picks)) = runner.run_one(case, play) {
            return Some(picks.len());
        }
    }
    None
}

fn with_a_loop<G: Game>(seed: u64, budget: usize) -> Option<usize> {
    let mut rng = fastrand::Rng::with_seed(seed);
    let mut total = 0;
    while total < budget {
        let mut moves = 0;
        let choose = |len| (moves < MAX_MOVES).then(|| rng.usize(..len)).inspect(|_| moves += 1);
        if panic::catch_unwind(AssertUnwindSafe(|| G::play_by_hand(Version::Buggy, choose)))
            .is_err()
        {
            return Some(moves);
        }
        total += moves;
    }
    None
}

/// The number of seeds that find the bug, and the median length of their games.
fn summary(find: impl Fn(u64) -> Option<usize>) -> String {
    let mut lengths: Vec<_> = (0..SEEDS).filter_map(find).collect();
    lengths.sort_unstable();
    match lengths.get(lengths.len() / 2) {
        Some(median) => format!("{}, {median} moves", lengths.len()),
        None => "0".into(),
    }
}

fn measure<G: Game>(table: &mut Table) {
    let budget = moves_of_a_search::<G>();
    table.row(&[
        G::BUG,
        &budget.to_string(),
        &summary(with_grid::<G>),
        &summary(|seed| with_proptest::<G>(seed, budget)),
        &summary(|seed| with_a_loop::<G>(seed, budget)),
    ]);
}

pub fn run() -> Table {
    let mut table = Table::new(&["Planted bug", "Moves", "`grid`", "proptest", "A bare loop"]);
    panic::set_hook(Box::new(|_| ()));
    measure::<Rack>(&mut table);
    measure::<Heights>(&mut table);
    measure::<Kicks>(&mut table);
    measure::<Kalah>(&mut table);
    measure::<Snake>(&mut table);
    drop(panic::take_hook());
    table
}
