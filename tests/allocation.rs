//! What allocates, and how much.

use std::hint::black_box;

use allocation_counter::measure;
use grid::connect4::{self, Board, Disc, Game};
use grid::search::Play;
use grid::{Grid, ParseErrorKind};

#[test]
fn a_game_allocates_nothing() {
    let used = measure(|| {
        let mut game = Game::from_moves(black_box("4453")).unwrap();
        while let Some(x) = game.legal_moves().next() {
            game.play(x).unwrap();
        }
        assert!(game.outcome().is_some() && game.play(0).is_err());
    });
    assert_eq!(used.count_total, 0);
}

#[test]
fn the_win_checks_allocate_nothing() {
    for (cols, rows) in [(7, 6), (7, 7), (100, 100)] {
        let board = Board::filled(cols, rows, Some(Disc::Red));
        let used = measure(|| {
            assert!(!connect4::check_win(&board, Disc::Yellow));
            assert!(connect4::winning_line(&board, Disc::Red).is_some());
        });
        assert_eq!(used.count_total, 0);
    }
}

#[test]
fn memory_is_linear_in_the_cells() {
    type Operation = fn(Grid<Option<u8>>);
    let operations: [(&str, Operation); 10] = [
        ("fall", |mut board| _ = board.fall()),
        ("settle", |mut board| _ = board.settle()),
        ("clear_full_rows", |mut board| _ = board.clear_full_rows()),
        ("find_lines", |board| _ = board.find_lines(4, Option::is_some).count()),
        ("insert_row", |mut board| board.insert_row(0, vec![None; board.num_cols()]).unwrap()),
        ("insert_col", |mut board| board.insert_col(0, vec![None; board.num_rows()]).unwrap()),
        ("transpose", |board| _ = black_box(board.transpose())),
        ("print", |board| _ = black_box(format!("{board:#}"))),
        ("parse", |board| _ = board.to_string().parse::<Grid<Option<u8>>>().unwrap()),
        ("compare", |board| grid::assert_grid_eq!(board, board)),
    ];
    for (name, operation) in operations {
        let [usual, ten_times, hundred_times] =
            [(10, 20), (40, 50), (100, 200)].map(|(cols, rows)| {
                let board = Grid::from_fn(cols, rows, |at| (at.y % 2 == 0).then_some(1));
                measure(|| operation(board.clone())).bytes_max
            });
        // A `Vec` that doubles may hold up to twice what it needs.
        assert!(ten_times <= 20 * usual && hundred_times <= 200 * usual, "{name}");
    }
}

#[test]
#[cfg_attr(debug_assertions, ignore = "runs in release")]
fn text_past_the_limit_is_refused_before_memory_is_spent_on_it() {
    let packed = format!("{}\n", "x".repeat(8192)).repeat(8193);
    let fence = "=".repeat(2 * 8192 - 1);
    let fenced = format!("{fence}\n{}{fence}", format!("{}\n", "x ".repeat(8192)).repeat(8193));
    for text in [packed, fenced] {
        let used = measure(|| {
            assert_eq!(text.parse::<Grid<String>>().unwrap_err().kind(), ParseErrorKind::TooLarge);
        });
        assert!(used.bytes_max < 100_000, "{used:?}");
    }
}

#[test]
fn a_passing_search_takes_no_more_memory_for_more_games() {
    type Games = Play<'static, Grid<u8>, u8, u8, bool>;
    let laws: [fn(Games); 4] = [
        |games| games.assert_always(|_| ()),
        |games| games.assert_refuses(|_| [0]),
        |games| games.assert_undoes(|board, more| board[1] -= more),
        |games| games.assert_symmetric(Grid::flip_horizontal, |more| more),
    ];
    let add = |board: &mut Grid<u8>, more| {
        board[1] += more;
        more > 0
    };
    for law in laws {
        let peak = |games| {
            let counter = grid::Adapter::new(|picture: Grid<u8>| picture, Grid::clone);
            let search = counter.search([0, 1]).random(3, 3).cases(games);
            measure(|| law(search.play(|_| [1, 2], add).max_moves(8))).bytes_max
        };
        // The first search installs a panic hook, and the test harness keeps what each one prints.
        peak(50);
        assert!(peak(2000) <= peak(50) + 512);
    }
}
