//! Each fast path against plain code, on random boards.

use fastrand::Rng;
use grid::connect4::{self, Board, Disc, Outcome, SizedGame};
use grid::{Grid, assert_grid_eq};

use crate::reference::{self, STEPS};

/// Every small size, and sides around the widths of machine words.
fn sizes() -> impl Iterator<Item = (usize, usize)> {
    let small = (0..=12).flat_map(|cols| (0..=12).map(move |rows| (cols, rows)));
    let long = [15, 16, 17, 21, 31, 32, 33, 63, 64, 65, 127, 128, 129, 200];
    let thin = long.into_iter().flat_map(|long| (0..=5).map(move |short| (long, short)));
    small.chain(thin.flat_map(|(long, short)| [(long, short), (short, long)])).chain([(70, 40)])
}

/// Boards of every size, from sparse to nearly full.
fn boards<T>(piece: impl Fn(&mut Rng) -> T, mut check: impl FnMut(Grid<Option<T>>)) {
    let mut rng = Rng::with_seed(4);
    for (cols, rows) in sizes() {
        for percent in [25, 50, 75, 97] {
            check(Grid::from_fn(cols, rows, |_| {
                (rng.u8(..100) < percent).then(|| piece(&mut rng))
            }));
        }
    }
}

#[test]
fn the_win_checks_match_plain_loops() {
    let mut verdicts = [0; 2];
    boards(
        |rng| if rng.u8(..3) == 0 { Disc::Yellow } else { Disc::Red },
        |board| {
            for disc in [Disc::Yellow, Disc::Red] {
                let lines =
                    STEPS.map(|way| reference::lines_along(&board, way, 4, |&c| c == Some(disc)));
                let [right, down, falling, rising] =
                    lines.each_ref().map(|lines| !lines.is_empty());
                assert_eq!(connect4::check_horizontal_win(&board, disc), right, "\n{board}");
                assert_eq!(connect4::check_vertical_win(&board, disc), down, "\n{board}");
                assert_eq!(
                    connect4::check_diagonal_wins(&board, disc),
                    falling || rising,
                    "\n{board}"
                );
                let first = lines.concat().into_iter().min_by_key(|line| line[0]);
                assert_eq!(connect4::check_win(&board, disc), first.is_some(), "\n{board}");
                assert_eq!(connect4::winning_line(&board, disc).map(Vec::from), first, "\n{board}");
                verdicts[usize::from(first.is_some())] += 1;
            }
        },
    );
    assert!(verdicts.iter().all(|&count| count > 500), "one verdict is too rare: {verdicts:?}");
}

#[test]
fn find_lines_matches_plain_loops() {
    let mut lens = (2..=6).cycle();
    boards(
        |_| (),
        |board| {
            let len = lens.next().unwrap();
            let mut expected = reference::lines(&board, len, Option::is_some);
            expected.sort_by_key(|line| line[len - 1]);
            assert_eq!(board.find_lines(len, Option::is_some).collect::<Vec<_>>(), expected);
        },
    );
}

#[test]
fn fall_matches_plain_code_and_settle_matches_repeated_fall() {
    boards(
        |rng| rng.u16(..),
        |board| {
            let mut falling = board.clone();
            let mut settled = board.clone();
            assert_eq!(falling.fall(), falling != board);
            assert_grid_eq!(falling, reference::fallen(&board));
            while falling.fall() {}
            assert_eq!(settled.settle(), settled != board);
            assert_grid_eq!(settled, falling);
        },
    );
}

#[test]
fn clear_full_rows_matches_removing_and_inserting() {
    boards(
        |rng| rng.u16(..),
        |mut board| {
            let mut expected = board.clone();
            assert_eq!(board.clear_full_rows(), reference::clear_full_rows(&mut expected));
            assert_grid_eq!(board, expected);
        },
    );
}

/// Plays random games, with some illegal moves, on a game and on a board.
fn play_on_both<const COLS: usize, const ROWS: usize>(games: u64) {
    for seed in 0..games {
        let mut rng = Rng::with_seed(seed);
        let mut game = SizedGame::<COLS, ROWS>::new();
        let mut board = Board::new(COLS, ROWS + 1);
        let mut turn = Disc::Yellow;
        let mut outcome = None;
        loop {
            let open: Vec<_> =
                (0..COLS).filter(|&x| outcome.is_none() && board[(x, 1)].is_none()).collect();
            assert_grid_eq!(game.board(), board, "seed {seed}");
            assert_eq!((game.turn(), game.outcome()), (turn, outcome), "\n{board}");
            assert_eq!(game.legal_moves().collect::<Vec<_>>(), open, "\n{board}");
            assert_eq!(SizedGame::try_from(&board), Ok(game));
            assert_eq!(SizedGame::try_from(game.visible()), Ok(game));

            let before = game;
            let x = rng.usize(..=COLS);
            if !open.contains(&x) {
                assert!(game.play(x).is_err() && game == before, "column {x}\n{board}");
            }
            let Some(&x) = rng.choice(&open) else { break };
            game.play(x).unwrap();
            board[(x, 0)] = Some(turn);
            board.settle();
            let drawn = connect4::is_full(&board).then_some(Outcome::Draw);
            outcome = connect4::check_win(&board, turn).then_some(Outcome::Win(turn)).or(drawn);
            turn = turn.other();
        }
    }
}

#[test]
fn a_game_matches_the_board_functions_at_every_kind_of_size() {
    play_on_both::<7, 6>(100);
    play_on_both::<1, 1>(1);
    play_on_both::<3, 3>(5);
    play_on_both::<4, 4>(50);
    // Exactly one machine word, just past it, and exactly two.
    play_on_both::<8, 7>(30);
    play_on_both::<4, 15>(30);
    play_on_both::<32, 1>(10);
    play_on_both::<1, 63>(1);
    play_on_both::<13, 4>(30);
    play_on_both::<8, 15>(20);
    play_on_both::<16, 7>(20);
    play_on_both::<4, 31>(20);
    play_on_both::<64, 1>(10);
    play_on_both::<2, 63>(10);
    play_on_both::<1, 127>(1);
}
