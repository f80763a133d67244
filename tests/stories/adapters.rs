//! Adapters, and pictures as windows.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::fmt::Debug;
use std::rc::Rc;

use grid::adapter::Integer;
use grid::story::{Accepted, FramesOn};
use grid::{Adapter, Format, Grid, assert_grid_eq, assert_picture, frames, grid};
use indoc::indoc;
use pretty_assertions::assert_eq;

use crate::rack::{Rack, Slot, Slots, rack};
use crate::{fails_saying, fails_with};

type World<I> = BTreeMap<(I, I), char>;

fn world<I: Integer + Ord>() -> Adapter<World<I>, char> {
    Adapter::sparse('.', World::from_iter, |world| world.clone().into_iter().collect::<Vec<_>>())
}

#[test]
fn a_picture_stands_on_the_side_that_the_adapter_says() {
    let rows =
        || Adapter::cells((2, 3), || [['.'; 2]; 3], |b, x, y| b[y][x], |b, x, y, c| b[y][x] = c);
    assert_grid_eq!(rows().load(grid!["a", "b"]), grid!["a.", "b.", ".."]);
    assert_grid_eq!(rows().bottom_aligned().load(grid!["a", "b"]), grid!["..", "a.", "b."]);
    assert_grid_eq!(rows().y_up().load(grid!["a", "b"]), grid!["b.", "a.", ".."]);
    assert_eq!(
        world().origin(-1, 5).load(grid!["a.", ".b"]),
        World::from([((-1, 5), 'a'), ((0, 6), 'b')])
    );
    assert_eq!(
        world().origin(-1, 5).y_up().load(grid!["a.", ".b"]),
        World::from([((-1, 6), 'a'), ((0, 5), 'b')])
    );
}

#[test]
fn the_setter_gets_only_what_differs_from_the_side_that_the_picture_stands_on() {
    let calls = Rc::new(RefCell::new(Vec::new()));
    let seen = calls.clone();
    let set = move |rack: &mut Rack, x, y, slot| {
        seen.borrow_mut().push((x, y));
        rack.set(x, y, slot);
        "any value"
    };
    Adapter::cells((4, 3), Rack::new, Rack::get, set).y_up().load(grid! { Slots: [".x.", "xo."] });
    assert_eq!(*calls.borrow(), [(0, 0), (1, 0), (1, 1)]);
}

#[test]
fn a_stray_cell_outside_the_window_fails_and_is_named() {
    let report = indoc! {"
        step 1 of 1: 1 of 12 cells differs

             before    expected       actual
             0         0  1  2  3     0  1  2  3
         2             .  .  . [.]    .  .  . [o]
         1             .  .  .  .     .  .  .  .
         0   x         x  .  .  .     x  .  .  .

        (3, 2): expected Empty, found Nought (outside the picture)

        actual, ready to paste:
        =======
        . . . o
        . . . .
        x . . .
        =======
    "};
    let frames = frames! { Slots:
        =      =
        x  =>  x
        =      =
    };
    let adapter = rack();
    fails_with(|| frames.on(&adapter).assert_steps(|rack| rack.set(3, 2, Slot::Nought)), report);
}

#[test]
fn a_stray_point_is_named_however_far_it_is() {
    for point in [(2, 0), (-1, 0), (0, -1), (i64::MAX, 0), (0, i64::MIN)] {
        let board = World::from([((0, 0), 'a'), (point, 'b')]);
        fails_saying(
            || assert_grid_eq!(world().view(&board), grid!["a"]),
            &format!("\n{point:?}: "),
        );
        fails_saying(
            || assert_grid_eq!(world().y_up().view(&board), [['a']]),
            &format!("\n{point:?}: "),
        );
    }
    let before_origin = World::from([((-1, 0), 'b')]);
    fails_saying(|| world().view(&before_origin).into_grid(), "(-1, 0) is before the origin");
    fails_saying(
        || assert_picture!(world().view(&before_origin), "."),
        "(-1, 0) is before the origin",
    );
    assert_grid_eq!(world().view(&before_origin), world().view(&before_origin));
    fails_saying(
        || assert_grid_eq!(world().view(&World::<i32>::new()), world().view(&before_origin)),
        "(-1, 0): found nothing",
    );
}

#[test]
fn a_blank_expected_picture_is_no_window() {
    fails_saying(
        || frames! { Slots: ["..", ".."] => "" }.on(rack()).assert_steps(|_| ()),
        "found 2 by 2",
    );
    fails_saying(
        || assert_grid_eq!(rack().view(&Rack::new()), grid! { Slots: "" }),
        "found 4 by 3",
    );
    fails_saying(|| assert_grid_eq!(world::<i8>().view(&World::new()), grid!("")), "found 1 by 1");
    fails_saying(|| rack().load(Grid::from_fn(2, 0, |_| Slot::Empty)), "the picture is empty");
}

#[test]
fn a_setter_that_does_nothing_is_no_wrong_engine() {
    let lazy = Adapter::cells((4, 3), Rack::new, Rack::get, |_, _, _, _| ());
    fails_saying(
        || frames! { Slots: "x" => "." }.on(&lazy).assert_steps(|_| ()),
        "the adapter is wrong, before any step",
    );
    fails_saying(|| lazy.load(grid! { Slots: "x" }), "the adapter is wrong");
}

#[test]
fn the_check_of_the_first_frame_follows_after_load() {
    let spoilt = rack().after_load(|rack| rack.set(3, 0, Slot::Cross));
    fails_saying(|| spoilt.load(grid! { Slots: "x" }), "(3, 0): expected Empty, found Cross");
    let counted = Adapter::new(|cells: Grid<char>| (cells, 0), |board| board.0.clone());
    assert_eq!(
        counted.after_load(|b| b.1 = b.0.len()).after_load(|b| b.1 *= 10).load(grid!["ab"]).1,
        20
    );
}

#[test]
fn a_point_given_twice_fails() {
    let list = Adapter::sparse('.', |points: Vec<((u8, u8), char)>| points, Vec::clone);
    fails_with(
        || frames! { "ab" => "b." }.on(&list).assert_steps(|points| points[1].0 = (0, 0)),
        indoc! {"
            step 1 of 1: the adapter's `view` gives the point (0, 0) twice, with 'a' and with 'b'

                 before
                 01
             0   ab
        "},
    );
    let search = list.search([]).starting_from(grid! { "ab" });
    fails_saying(
        || search.assert_agree(|points| points[1].0 = (0, 0), |_| ()),
        "with 'a' and with 'b'",
    );
    fails_saying(|| list.view(&vec![((0, 0), 'a'); 2]), "gives the point (0, 0) twice");
}

#[test]
fn a_picture_larger_than_the_board_fails_with_both_sizes() {
    fails_saying(
        || rack().load(grid! { Slots: "....." }),
        "the picture is 5 by 1, but the board is only 4 by 3",
    );
    fails_saying(
        || frames! { Slots: "." => "....." }.on(rack()).assert_steps(|_| ()),
        "expected 5 by 1, found 4 by 3",
    );
}

#[test]
fn a_coordinate_that_does_not_fit_is_named() {
    fails_saying(
        || world::<u8>().origin(255, 0).load(grid![".a"]),
        "the cell (256, 0) does not fit the adapter's coordinates, which are `u8`",
    );
    fails_saying(|| rack().origin(-1, 0).view(&Rack::new()), "the cell (-1, 2) does not fit");
    fails_saying(
        || Adapter::cells((-1, 1), || 0, |_, _, _| 0, |_, _, _, _| ()),
        "cannot be -1 by 1",
    );
}

#[test]
fn cells_have_the_names_that_the_game_gives_them() {
    let wrong = |adapter: Adapter<World<i32>, char>| {
        assert_grid_eq!(adapter.view(&World::from([((27, 1), 'a')])), grid!["."])
    };
    fails_saying(|| wrong(world().algebraic()), "\nab2: expected");
    fails_saying(
        || wrong(world().name_cells(|x, y| format!("{y}/{x}\x1b"))),
        "\n1/27\\u{1b}: expected",
    );
    let whole = Adapter::new(|picture: Grid<char>| picture, Grid::clone).y_up().origin(1, 1);
    fails_saying(
        || assert_grid_eq!(whole.view(&grid!["a", "b", "c"]), grid!["x", "c"]),
        "\n(1, 2): expected 'x', found 'b'",
    );
}

#[test]
fn a_view_prints_the_whole_board() {
    let board = World::from([((1, 1), 'a')]);
    assert_eq!(world().y_up().view(&board).to_string(), "===\n. a\n. .\n===");
    assert_eq!(rack().view(&Rack::new()).into_grid(), Grid::filled(4, 3, Slot::Empty));
}

#[test]
fn a_game_with_cells_two_columns_wide_speaks_for_itself() {
    let pond = Adapter::<String, String>::text(
        Format::new().cell_width(2).ragged(".."),
        str::to_owned,
        String::clone,
    );
    let end = frames! { #[ragged = ".."] #[cell_width = 2] ["..🐸Ab", "Cd"] => ["🐸..Ab", "Cd"] }
        .on(&pond)
        .assert_steps(|text| *text = text.replace("..🐸", "🐸.."));
    assert_eq!(end, "🐸..Ab\nCd");
    fails_saying(
        || pond.view(&"a🐸".to_owned()),
        "the text from the adapter's `print` does not fit its format, at line 1, column 2",
    );
}

#[test]
fn a_helper_can_name_every_type() {
    fn check<R: Accepted + Debug>(
        frames: FramesOn<Rack, Slot>,
        step: impl FnMut(&mut Rack) -> R,
    ) -> Rack {
        frames.assert_steps(step)
    }
    assert_eq!(
        check(frames! { Slots: "." => "x" }.on(rack()), |rack| rack.play(0, Slot::Cross)).pieces(),
        1
    );
}

fn corner() -> Adapter<[[bool; 2]; 2], bool> {
    Adapter::cells(
        (2, 2),
        Default::default,
        |b: &[[_; 2]; 2], x: usize, y| b[y][x],
        |b, x, y, c| b[y][x] = c,
    )
}

#[test]
fn a_window_stays_on_top_though_the_bottom_would_fit_better() {
    fails_saying(
        || frames! { "#." => "#." }.on(corner()).assert_steps(|rows| rows.swap(0, 1)),
        "(0, 0): expected true, found false",
    );
}

#[test]
fn bare_fences_do_not_agree_with_an_empty_board() {
    let blank = frames! {
        ===      ===
        . .  =>  ===
        ===
    };
    fails_saying(|| blank.on(corner()).assert_steps(|_| ()), "the sizes differ");
}

#[test]
fn rows_of_another_width_than_the_picture_are_not_ragged() {
    fails_saying(|| assert_grid_eq!(vec![vec![true; 2]], grid!["###"]), "the sizes differ");
}

#[test]
fn a_wrong_result_amid_moves_is_drawn_like_the_frame_before_and_in_the_games_coordinates() {
    let story = frames! { Slots:
        ".."
        =[0, 0 -> Err(_), 1]=>
        =====
        x . .
        x x .
        =====
    };
    fails_with(
        || story.on(rack()).assert_moves(|rack, x| rack.play(x, Slot::Cross)),
        indoc! {"
            step 1 of 1, move 0 (2 of 3): expected the result Err(_), found Ok(())

                 before    actual
                 01        01
             1             x.
             0   x.        x.
        "},
    );
}

#[test]
fn an_adapter_keeps_a_picture_on_its_side_though_the_other_would_fit_better() {
    let rows = Adapter::new(|picture: Grid<char>| picture, Grid::clone);
    let taller = || assert_grid_eq!(rows.view(&grid!["a", "b"]), grid!["b"]);
    fails_saying(taller, "(0, 0): expected 'b', found 'a'");
}

#[test]
fn a_picture_is_no_window_on_a_board_that_is_viewed_whole() {
    let rows = Adapter::new(|picture: Grid<char>| picture, Grid::clone);
    let corner = || assert_grid_eq!(rows.view(&grid!["ab", "cd"]), grid!["a"]);
    fails_saying(corner, "expected 1 by 1");
}

#[test]
fn an_endless_board_is_drawn_to_its_last_cell_within_reach() {
    type Points = Vec<((i32, i32), bool)>;
    let world = Adapter::sparse(false, |points| points, Points::clone);
    let drawn = |point| world.view(&vec![((0, 0), true), (point, true)]).into_grid();
    assert_eq!(drawn((1, 2)), grid!["#.", "..", ".#"]);
    assert_eq!(drawn((1023, 0)).num_cols(), 1024);
    fails_saying(|| drawn((1024, 0)), "the cell (1024, 0) is before the origin, or too far");
}

#[test]
fn views_of_a_sparse_board_are_compared_by_their_points() {
    let view =
        |points: &[(i32, i32)]| world().view(&points.iter().map(|&point| (point, 'a')).collect());
    let boards = [&[(0, 0)][..], &[(0, 5)], &[(0, -3), (0, 5)], &[(0, -3)], &[(2, 2000)], &[]];
    for (actual, expected) in boards.iter().flat_map(|a| boards.iter().map(move |b| (a, b))) {
        let compare = || assert_grid_eq!(view(actual), view(expected));
        if actual == expected { compare() } else { fails_saying(compare, "differ") }
    }
}

#[test]
fn a_sparse_board_has_a_floor_only_in_a_story() {
    let adapter = world::<i32>().bottom_aligned();
    let floating = adapter.load(grid! { "#", ".", "." });
    let view = || adapter.view(&floating);
    let help = "help: use `frames! { … }.on(adapter)`, or remove `bottom_aligned`";
    fails_saying(|| assert_grid_eq!(view(), grid! { "#" }), help);
    fails_saying(|| assert_grid_eq!(&view(), [['#']]), help);
    fails_saying(|| assert_grid_eq!([['#']], view()), help);
    fails_saying(|| assert_picture!(view(), "#"), help);
    fails_saying(|| assert_picture!(&mut Box::new(view()), "#"), help);
    fails_saying(|| view().into_grid(), help);

    assert_grid_eq!(world().view(&floating), grid! { "#", ".", "." });
    let story = frames! { ["#", ".", "."] => "#" }.on(&adapter);
    story.assert_steps(|world| *world = World::from([((0, 2), '#')]));
    fails_saying(|| story.assert_steps(|_| ()), "(0, 2): expected '#', found '.'");
}

#[test]
fn boards_that_share_their_cells_hide_no_change() {
    let shared = || {
        let cells = Rc::new(RefCell::new([false; 4]));
        let set = |row: &mut Rc<RefCell<[bool; 4]>>, x: usize, _, cell| row.borrow_mut()[x] = cell;
        Adapter::cells((4, 1), move || cells.clone(), |row, x, _| row.borrow()[x], set)
    };
    let outside = "(3, 0): expected false, found true";
    let story = frames! { "#." => "##" }.on(shared());
    fails_saying(|| story.assert_steps(|row| row.borrow_mut()[1..].fill(true)), outside);

    let adapter = shared();
    let row = adapter.load(grid! { "#." });
    row.borrow_mut()[3] = true;
    fails_saying(|| assert_grid_eq!(adapter.view(&row), grid! { "#." }), outside);

    let boards = shared().search([false, true]).random(4, 1);
    let disagree =
        || boards.assert_agree(|row| row.borrow_mut()[3] = true, |row| row.borrow_mut()[0] = true);
    fails_saying(disagree, "the two steps leave different boards");
}

#[test]
fn a_ragged_printer_has_no_row_that_goes_unseen() {
    let format = Format::new().ragged('.').notes(|line| line.starts_with(';'));
    let printer = Adapter::<String, char>::text(format, str::to_owned, String::clone);
    let prints = |text: &str| assert_grid_eq!(printer.view(&text.to_owned()), grid! { "#" });
    for text in ["#", "#\n", "; title\n#\r\n", "\n; title\n#\n; end\n\n"] {
        prints(text);
    }
    for text in ["\n\n#", "; title\n\r\n\r\n#\r\n", "#\n\n\n"] {
        fails_saying(|| prints(text), "expected 1 by 1, found 1 by 3");
    }
    frames! { ["#", ".", "."] => [".", ".", "#"] }
        .on(&printer)
        .assert_steps(|text| *text = "\n\n#".into());
}
