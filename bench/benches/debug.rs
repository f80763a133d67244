//! The speed of searches in a debug build, which is how tests run.

use std::cell::{Cell, RefCell};
use std::panic::{self, AssertUnwindSafe};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use grid::search::Play;
use grid::{Adapter, Grid};
use grid_bench::planted::{Game, Heights, Rack, Version};
use grid_bench::{Contender, Stopwatch, Table, contender};

const GAMES: u64 = 128;
const BOARDS: u64 = 64;

fn timed<'a>(name: &'static str, work: impl Fn() + 'a) -> Contender<'a, ()> {
    contender(name, (), move |()| work(), |(), ()| ())
}

/// The bare loop replays the very games that the search plays.
fn moves<G: Game>() -> [Contender<'static, ()>; 2] {
    let search = || G::adapter(Version::Right).search([]).cases(GAMES);
    let games = RefCell::new(Vec::<Vec<usize>>::new());
    let record = |game: &mut G, played| {
        let is_played = |legal: &G::Move| format!("{legal:?}") == format!("{played:?}");
        let index = game.moves().iter().position(is_played).unwrap();
        games.borrow_mut().last_mut().unwrap().push(index);
        game.play(played);
    };
    let start_game = |_: &G| {
        games.borrow_mut().push(Vec::new());
        true
    };
    G::adapter(Version::Right)
        .search([])
        .cases(GAMES)
        .only_if(start_game)
        .play(G::moves, record)
        .assert_always(G::check);
    // A search first plays a few other games, to see whether the moves come in a fixed order.
    let mut games = games.into_inner();
    games.drain(..games.len() - GAMES as usize);
    let by_hand = move || {
        for game in &games {
            let mut picks = game.iter().copied();
            G::play_by_hand(Version::Right, |_| picks.next());
        }
    };
    [
        timed("grid", move || search().play(G::moves, G::play).assert_always(G::check)),
        timed("loop", by_hand),
    ]
}

type Racks = Play<'static, Rack, char, usize, bool>;

/// Connect Four under a law, and the same games with a check that does nothing.
fn law(assert: fn(Racks)) -> [Contender<'static, ()>; 2] {
    let games =
        || Rack::adapter(Version::Right).search([]).cases(GAMES).play(Rack::moves, Rack::try_play);
    [timed("law", move || assert(games())), timed("none", move || games().assert_always(|_| ()))]
}

fn recording_of(games: u64) -> PathBuf {
    Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("{games}-games.txt"))
}

fn replay(games: u64) {
    let search = Rack::adapter(Version::Right).search([]).cases(games);
    search.play(Rack::moves, Rack::play).assert_recording(recording_of(games));
}

/// Two engines play the games of a recording. Each lists its moves, though the next is taken from the file.
fn agree_on_recorded(games: u64) -> Contender<'static, ()> {
    let text = fs::read_to_string(recording_of(games)).unwrap();
    let moves_of = |game: &str| {
        game.lines().filter_map(|line| line.split_once(" | ()")?.0.parse().ok()).collect()
    };
    let recorded: Vec<Vec<usize>> = text.split("\ngame ").skip(1).map(moves_of).collect();
    timed("agree", move || {
        let mut games_left = recorded.iter().cycle();
        let script = RefCell::new([].iter());
        let played = Cell::new(0);
        let start = |_: &Rack| {
            script.replace(games_left.next().unwrap().iter());
            true
        };
        let step = |rack: &mut Rack, _| {
            played.set(*script.borrow_mut().next().unwrap());
            rack.play(played.get());
        };
        let adapter = Rack::adapter(Version::Right);
        let games = adapter.search([]).cases(games).only_if(start).play(Rack::moves, step);
        games.assert_agree_with(adapter, Rack::moves, |rack, _| rack.play(played.get()));
    })
}

type Well = [[bool; 10]; 20];

fn clear_lines_and_check(well: &mut Well) {
    let mut kept: Vec<_> = well.iter().copied().filter(|row| row.contains(&false)).collect();
    kept.resize(20, [false; 10]);
    well.copy_from_slice(&kept);
    assert!(well.iter().all(|row| row.contains(&false)));
}

fn boards() -> [Contender<'static, ()>; 2] {
    let well = Adapter::cells((10, 20), Well::default, |w, x, y| w[y][x], |w, x, y, c| w[y][x] = c);
    let search = move || {
        well.search([false, true]).random(10, 20).cases(BOARDS).assert_always(clear_lines_and_check)
    };
    let by_hand = || {
        let mut rng = fastrand::Rng::with_seed(0);
        for _ in 0..BOARDS {
            let density = rng.u8(..=64);
            let mut well = Well::default();
            for cell in well.as_flattened_mut() {
                *cell = rng.u8(..64) < density;
            }
            clear_lines_and_check(&mut well);
        }
    };
    [timed("grid", search), timed("loop", by_hand)]
}

/// The adapter takes only one size, and the check fails on two adjacent cells.
fn shrinking(cols: usize, rows: usize) -> Contender<'static, ()> {
    let load = move |picture: Grid<bool>| {
        assert_eq!((picture.num_cols(), picture.num_rows()), (cols, rows));
        picture
    };
    let no_pair = |board: &mut Grid<bool>| {
        assert!(!board.as_slice().windows(2).any(|pair| pair == [true, true]))
    };
    let adapter = Adapter::new(load, Grid::clone);
    timed("grid", move || {
        let search = adapter.search([false, true]).random(cols, rows);
        panic::catch_unwind(AssertUnwindSafe(|| search.assert_always(no_pair))).unwrap_err();
    })
}

fn main() {
    // Only a process that has `GRID_UPDATE=1` can record.
    if env::var_os("GRID_UPDATE").is_some() {
        return [GAMES, 10 * GAMES].into_iter().for_each(replay);
    }
    let mut recorder = Command::new(env::current_exe().unwrap());
    assert!(recorder.env("GRID_UPDATE", "1").env_remove("CI").status().unwrap().success());

    let mut stopwatch = Stopwatch::new(Path::new(env!("CARGO_TARGET_TMPDIR")).join("criterion"));
    let mut table = Table::new(&["Work", "`grid`", "Against", "Times as long"]);
    let mut race = |work: &str, against: &str, contenders| {
        let [(_, ours), (_, theirs)] = stopwatch.race(work, contenders);
        table.ratio(
            &[work, &Table::time(ours), &format!("{against}, {}", Table::time(theirs))],
            ours / theirs,
        );
    };
    race(&format!("{GAMES} games of Connect Four"), "a bare loop", moves::<Rack>());
    race(&format!("{GAMES} games of falling blocks"), "a bare loop", moves::<Heights>());
    let no_check = "an empty `assert_always`";
    race(
        "Connect Four under `assert_refuses`",
        no_check,
        law(|games| games.assert_refuses(|_| 0..=7)),
    );
    race("under `assert_undoes`", no_check, law(|games| games.assert_undoes(Rack::undo)));
    let mirror = |games: Racks| games.assert_symmetric(Grid::flip_horizontal, |x| 6 - x);
    race("under `assert_symmetric`", no_check, law(mirror));
    let replaying = |games| timed("replay", move || replay(games));
    race(
        &format!("replaying {GAMES} games"),
        "`assert_agree_with`",
        [replaying(GAMES), agree_on_recorded(GAMES)],
    );
    race(
        "replaying ten times as many",
        &format!("{GAMES} games"),
        [replaying(10 * GAMES), replaying(GAMES)],
    );
    race(&format!("{BOARDS} random boards of 10 by 20"), "a bare loop", boards());
    panic::set_hook(Box::new(|_| ()));
    race(
        "shrinking a board of 32 by 64",
        "one of 10 by 20",
        [shrinking(32, 64), shrinking(10, 20)],
    );
    drop(panic::take_hook());
    println!("\n{table}");
}
