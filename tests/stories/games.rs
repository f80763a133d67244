//! Searches that play: every start and check on every kind of adapter, and how games are shrunk.

use std::collections::HashSet;

use grid::search::{Play, Search};
use grid::{Adapter, Format, Grid, grid};
use indoc::indoc;

use crate::{fails_saying, support};

/// Three columns of three cells, from the top row down. A disc lands on the lowest empty cell.
#[derive(Clone)]
struct Tray([[char; 3]; 3]);

impl Tray {
    fn new() -> Self {
        Self([['.'; 3]; 3])
    }

    fn open_columns(&self) -> Vec<usize> {
        (0..3).filter(|&x| self.0.iter().any(|row| row[x] == '.')).collect()
    }

    fn drop_disc(&mut self, x: usize) {
        self.0.iter_mut().rfind(|row| row[x] == '.').unwrap()[x] = 'o';
    }

    /// The bug shows only in the top right cell.
    fn drop_wrongly(&mut self, x: usize) {
        self.drop_disc(x);
        if x == 2 && self.0[0][2] == 'o' {
            self.0[0][2] = '!';
        }
    }

    fn check(&self) {
        assert!(!self.0.as_flattened().contains(&'!'), "a disc is broken");
    }

    fn picture(&self) -> Grid<char> {
        self.0.into()
    }
}

fn cells() -> Adapter<Tray, char> {
    Adapter::cells(
        (3, 3),
        Tray::new,
        |tray, x: usize, y| tray.0[y][x],
        |tray, x, y, cell| tray.0[y][x] = cell,
    )
}

fn without_setter() -> Adapter<Tray, char> {
    Adapter::cells((3, 3), Tray::new, |tray, x: usize, y| tray.0[y][x], |_, _, _, _| ())
}

fn whole() -> Adapter<Tray, char> {
    Adapter::new(|picture: Grid<char>| Tray(picture.try_into().unwrap()), Tray::picture)
}

fn sparse() -> Adapter<Tray, char> {
    let load = |points: Vec<((usize, usize), char)>| {
        let mut tray = Tray::new();
        points.into_iter().for_each(|((x, y), cell)| tray.0[y][x] = cell);
        tray
    };
    Adapter::sparse('.', load, |tray| {
        tray.picture().cells().map(|(at, &cell)| ((at.x, at.y), cell)).collect()
    })
}

fn text() -> Adapter<Tray, char> {
    let parse = |fen: &str| Tray(Format::fen().parse::<char>(fen).unwrap().try_into().unwrap());
    Adapter::text(Format::fen(), parse, |tray| Format::fen().write(&tray.picture()))
}

type TraySearch = Search<'static, Tray, char>;

/// Calls `test` with a maker of each search that the adapters support.
fn for_each_start(test: impl Fn(&dyn Fn() -> TraySearch)) {
    for_each_named_start(&test);
    for adapter in [cells(), sparse(), without_setter()] {
        test(&|| adapter.search([]).cases(60));
    }
}

fn for_each_named_start(test: impl Fn(&dyn Fn() -> TraySearch)) {
    let starts: [fn(TraySearch) -> TraySearch; 4] = [
        |search| search.starting_from(grid! { "...", "...", "o.o" }),
        |search| search.random(3, 3),
        |search| search.random_in(grid! { "...", "...", "ooo" }),
        |search| search.random(3, 3).only_if(|tray| tray.0[2][0] == 'o'),
    ];
    for adapter in [cells(), whole(), sparse(), text()] {
        for start in starts {
            test(&|| start(adapter.search(['.', 'o']).cases(60)));
        }
    }
}

#[test]
fn every_start_works_with_a_check_after_each_move() {
    for_each_start(|search| {
        search().play(Tray::open_columns, Tray::drop_disc).assert_always(Tray::check);
        fails_saying(
            || search().play(Tray::open_columns, Tray::drop_wrongly).assert_always(Tray::check),
            "a disc is broken",
        );
    });
}

#[test]
fn every_start_works_with_a_second_engine_on_any_adapter() {
    for other in [cells(), sparse()] {
        for_each_start(|search| {
            search().play(Tray::open_columns, Tray::drop_disc).assert_agree_with(
                &other,
                Tray::open_columns,
                Tray::drop_disc,
            );
            fails_saying(
                || {
                    search().play(Tray::open_columns, Tray::drop_wrongly).assert_agree_with(
                        &other,
                        Tray::open_columns,
                        Tray::drop_disc,
                    )
                },
                "(2, 0): expected 'o', found '!'",
            );
        });
    }
    for other in [whole(), text()] {
        cells().search([]).play(Tray::open_columns, Tray::drop_disc).cases(9).assert_agree_with(
            other,
            Tray::open_columns,
            Tray::drop_disc,
        );
    }
}

#[test]
fn a_start_can_be_chosen_after_play() {
    let games = || whole().search(['.', 'o']).play(Tray::open_columns, Tray::drop_disc).cases(9);
    let has_floor = |tray: &Tray| assert_eq!(tray.0[2], ['o'; 3]);
    games().starting_from(grid! { "...", "...", "ooo" }).assert_always(has_floor);
    games().random_in(grid! { "...", "...", "ooo" }).assert_always(has_floor);
    games().random(3, 3).only_if(|tray| tray.0[2] == ['o'; 3]).assert_always(has_floor);
}

#[test]
fn a_search_with_neither_a_start_nor_moves_fails() {
    let remedy = "only the new board\nhelp: add `.random(cols, rows)`, `.starting_from(";
    for adapter in [cells(), whole(), sparse(), text()] {
        let search = || adapter.search(['.', 'o']);
        let fill = |tray: &mut Tray| tray.drop_disc(0);
        fails_saying(|| search().assert_always(|_| ()), remedy);
        fails_saying(|| search().only_if(|_| true).assert_agree(fill, fill), remedy);
    }
}

#[test]
fn every_start_works_without_moves() {
    let fill = |tray: &mut Tray| tray.0[0][2] = 'x';
    let spoil = |tray: &mut Tray| tray.0[0][2] = '!';
    for_each_named_start(|search| {
        search().assert_always(|tray| tray.check());
        search().assert_agree(fill, fill);
        fails_saying(|| search().assert_agree(spoil, fill), "(2, 0): expected 'x', found '!'");
        let spoil_and_check = |tray: &mut Tray| {
            spoil(tray);
            tray.check();
        };
        fails_saying(|| search().assert_always(spoil_and_check), "a disc is broken");
    });
}

fn wrong_games(adapter: Adapter<Tray, char>) -> Play<'static, Tray, char, usize, ()> {
    adapter.search([]).play(Tray::open_columns, Tray::drop_wrongly)
}

#[test]
fn a_position_that_loads_is_pasted_with_one_move() {
    let report = support::failure(|| {
        wrong_games(cells()).assert_agree_with(cells(), Tray::open_columns, Tray::drop_disc)
    });
    let expected = indoc! {"
        game 1 of 1024 failed (GRID_SEED=0), and was shrunk from 9 moves to 3
        the moves: 2, 2, 2
        after the move 2: the two steps leave different boards; the second one's is shown as expected
        1 of 9 cells differs

             before    expected    actual
             0 1 2     0  1  2     0  1  2
         0   . . .     .  . [o]    .  . [!]
         1   . . o     .  .  o     .  .  o
         2   . . o     .  .  o     .  .  o

        (2, 0): expected 'o', found '!'

        ready to paste, with your own functions (the moves are printed with `Debug`):
        frames! {
            =====          =====
            . . .          . . o
            . . o  =[2]=>  . . o
            . . o          . . o
            =====          =====
        }
        .on(adapter)
        .assert_moves(step);"};
    pretty_assertions::assert_eq!(report, expected);
}

#[test]
fn any_other_is_pasted_with_every_move() {
    let report = support::failure(|| wrong_games(without_setter()).assert_always(Tray::check));
    let expected = indoc! {"
        the last frame is what your engine drew, so correct it if its cells or its caption are wrong
        ready to paste, with your own functions (the moves are printed with `Debug`):
        let board = frames! {
            =====             =====          =====
            . . .             . . .          . . !
            . . .  =[2, 2]=>  . . o  =[2]=>  . . o
            . . .             . . o          . . o
            =====             =====          =====
        }
        .on(adapter)
        .assert_moves(step);
        check(&board);"};
    pretty_assertions::assert_eq!(report.split_once("a disc is broken\n\n").unwrap().1, expected);
}

#[test]
fn a_move_needs_only_debug_and_the_list_may_change_its_order() {
    #[derive(Debug)]
    struct Drop(usize);

    let shuffled =
        |tray: &Tray| HashSet::<usize>::from_iter(tray.open_columns()).into_iter().map(Drop);
    let play = without_setter().search([]).play(shuffled, |tray, Drop(x)| tray.drop_wrongly(x));
    fails_saying(|| play.assert_always(Tray::check), "=[Drop(2), Drop(2)]=>");
}

#[test]
fn a_shrunk_game_is_legal() {
    // A column opens only once the one on its left has a disc.
    let in_order = |tray: &Tray| {
        tray.open_columns()
            .into_iter()
            .filter(|&x| x == 0 || tray.0[2][x - 1] == 'o')
            .collect::<Vec<_>>()
    };
    let step = |tray: &mut Tray, x| {
        assert!(in_order(tray).contains(&x), "illegal");
        tray.drop_wrongly(x);
    };
    let play = cells().search([]).play(in_order, step);
    fails_saying(|| play.assert_always(Tray::check), "the moves: 0, 1, 2, 2, 2\n");
}

#[test]
fn a_random_start_is_shrunk_but_keeps_its_size() {
    let search = cells().search(['.', 'o']).random(3, 3);
    let report = support::failure(|| {
        search.play(Tray::open_columns, Tray::drop_wrongly).assert_always(Tray::check)
    });
    let story = "    . . o          . . !\n    . . .  =[2]=>  . . .\n    . . .          . . o\n";
    assert!(report.contains(story), "{report}");
}

#[test]
fn a_refused_move_and_a_different_result_fail() {
    let refuses = |tray: &mut Tray, x| {
        tray.drop_disc(x);
        if x == 1 { Err("no") } else { Ok(()) }
    };
    fails_saying(
        || cells().search([]).play(Tray::open_columns, refuses).assert_always(|_| ()),
        "after the move 1: the step returned Err(_) for a move that was listed as legal",
    );
    let accepts = |tray: &mut Tray, x| {
        tray.drop_disc(x);
        Ok(())
    };
    fails_saying(
        || {
            cells().search([]).play(Tray::open_columns, refuses).assert_agree_with(
                cells(),
                Tray::open_columns,
                accepts,
            )
        },
        "=[1 -> Ok(())]=>",
    );
}

fn compare_lists(first: fn(&Tray) -> Vec<usize>, second: fn(&Tray) -> Vec<usize>) {
    let games = cells().search([]).play(first, Tray::drop_disc).cases(9);
    games.assert_agree_with(whole(), second, Tray::drop_disc);
}

#[test]
fn two_engines_may_list_their_moves_in_any_order() {
    compare_lists(Tray::open_columns, |tray| tray.open_columns().into_iter().rev().collect());
}

#[test]
fn a_move_that_only_one_engine_lists_is_named() {
    let never_2 = |tray: &Tray| tray.open_columns().into_iter().filter(|&x| x != 2).collect();
    let ends_early = |tray: &Tray| if tray.0[2] == ['.'; 3] { vec![0, 1, 2] } else { vec![] };
    let twice = |tray: &Tray| [tray.open_columns(), vec![1]].concat();
    fails_saying(
        || compare_lists(never_2, Tray::open_columns),
        "at the start: the two engines list different moves\nonly the second lists 2\n",
    );
    fails_saying(|| compare_lists(Tray::open_columns, never_2), "only the first lists 2\n");
    fails_saying(
        || compare_lists(ends_early, Tray::open_columns),
        "after the move 0: the two engines list different moves\nonly the second lists 0, 1, 2\n",
    );
    fails_saying(|| compare_lists(twice, Tray::open_columns), "only the first lists 1 again\n");
    fails_saying(
        || compare_lists(Tray::open_columns, |_| panic!("no list")),
        "in the second engine, the function that lists the moves panicked",
    );
}

#[test]
fn the_lists_are_compared_where_a_game_is_cut() {
    let one_move = |tray: &Tray| if tray.0[2] == ['.'; 3] { vec![0, 1, 2] } else { vec![0] };
    let games = cells().search([]).play(one_move, Tray::drop_disc).max_moves(1);
    fails_saying(
        || games.assert_agree_with(cells(), Tray::open_columns, Tray::drop_disc),
        "only the second lists 1, 2\n",
    );
}

#[test]
fn the_check_runs_at_the_start_and_a_game_has_a_length_limit() {
    let endless =
        || cells().search([]).play(|_| ['a', 'b'], |tray, cell| tray.0[0][0] = cell).cases(2);
    for (play, checks) in [(endless(), 1025 + 65), (endless().max_moves(3), 2 * 4)] {
        let mut count = 0;
        play.assert_always(|_| count += 1);
        assert_eq!(count, checks);
    }
    fails_saying(
        || endless().assert_always(|tray| assert_ne!(tray.0[0][0], '.')),
        "at the start: the check panicked",
    );
    fails_saying(
        || endless().max_moves(0).assert_always(|_| ()),
        "`max_moves(0)` would check nothing",
    );
}

#[test]
fn games_that_show_nothing_fail() {
    let pure = |tray: &mut Tray, x| tray.clone().drop_disc(x);
    fails_saying(
        || cells().search([]).play(Tray::open_columns, pure).cases(5).assert_always(|_| ()),
        "no move changed the picture\n5 games passed, and none was skipped\nhelp: change the board in place",
    );
    fails_saying(
        || cells().search([]).play(|_| None, Tray::drop_disc).assert_always(|_| ()),
        "no move was listed",
    );
    let unloadable = without_setter().search([]).starting_from(grid! { "o" }).skip_unloadable();
    fails_saying(
        || unloadable.play(Tray::open_columns, Tray::drop_disc).assert_always(|_| ()),
        "only 0 games could be checked, and it needs 256\n1 of 1 game was skipped\nthe first was skipped because the adapter is wrong",
    );
    let from_a_disc = cells().search([]).starting_from(grid! { "o" });
    let games = from_a_disc.play(Tray::open_columns, Tray::drop_disc).skip_unloadable();
    let report = support::failure(|| {
        games.assert_agree_with(without_setter(), Tray::open_columns, Tray::drop_disc)
    });
    assert!(report.contains("because in the second engine, "), "{report}");
    assert!(report.ends_with("start from the new board"), "{report}");
    fails_saying(|| wrong_games(whole()).assert_always(|_| ()), "starting_from");
}

#[test]
fn a_game_that_does_not_fail_again_says_so() {
    let mut checks = 0;
    let sixth_fails = |_: &Tray| {
        checks += 1;
        assert_ne!(checks, 6);
    };
    let play = cells().search([]).play(Tray::open_columns, Tray::drop_disc);
    fails_saying(|| play.assert_always(sixth_fails), "but the failure did not repeat");
}

#[test]
fn a_board_that_cannot_be_read_fails_at_the_end_of_its_game() {
    let rows =
        Adapter::cells((1, 2), || vec![['.']; 2], |rows, x: usize, y| rows[y][x], |_, _, _, _| ());
    let empties = rows.search([]).play(|rows| 0..rows.len(), |rows, _| rows.clear());
    fails_saying(
        || empties.assert_always(|_| ()),
        "after the move 0: the adapter's getter panicked",
    );

    let points = Adapter::sparse('.', |points: Vec<((u8, u8), char)>| points, Vec::clone);
    let stacks = points.search([]).play(|_| 0..3, |points, x| points.push(((x, 0), 'a')));
    fails_saying(|| stacks.assert_always(|_| ()), "gives the point (1, 0) twice");
}
