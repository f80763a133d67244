//! Reports about an adapter's board that must show the true cause.

use std::collections::BTreeMap;

use grid::{Adapter, assert_grid_eq, frames, grid};
use indoc::indoc;

use crate::rack::{Rack, Slots, rack};
use crate::{fails_saying, fails_with, support};

type World = BTreeMap<(i32, i32), char>;

fn world() -> Adapter<World, char> {
    Adapter::sparse('.', World::from_iter, |world| world.clone().into_iter().collect::<Vec<_>>())
}

#[test]
fn a_packed_ruler_shows_signs() {
    fails_saying(
        || frames! { "a...." => "....a" }.on(world().origin(-2, 0)).assert_steps(|_| ()),
        "     --        --          --\n     21012     21012       21012\n",
    );
}

#[test]
fn a_named_cell_is_placed_on_the_rulers() {
    let adapter = world().name_cells(|x, y| format!("{}{}", char::from(b'A' + x as u8), y + 1));
    fails_saying(
        || assert_grid_eq!(adapter.view(&[((2, 4), 'x')].into()), grid! { "." }),
        "\nC5: expected '.', found 'x', in column 2 and row 4 (outside the picture)",
    );
}

#[test]
fn a_change_that_a_pattern_hides_is_not_called_no_change() {
    grid::legend! { Ids: u8 { '.' => 0, 'P' matches 1.. => 1 } }
    let story = frames! { Ids: "P." => "PP" };
    let report = support::failure(|| story.assert_steps(|board| board[0] = 9));
    assert!(!report.contains("hint"), "{report}");
}

#[test]
fn a_getter_that_panics_is_reported_with_its_cell_and_the_origin() {
    let report = support::failure(|| rack().origin(2, 2).load(grid! { Slots: "x" }));
    assert!(
        report.starts_with(
            "the adapter's getter panicked when it was asked for (2, 4): index out of bounds"
        ),
        "{report}"
    );
    assert!(
        report.contains("\nhelp: `origin` gives the coordinates of the board's corner"),
        "{report}"
    );

    let too_wide = Adapter::cells((5, 3), Rack::new, Rack::get, Rack::set);
    let report = support::failure(|| too_wide.view(&Rack::new()));
    assert!(report.contains("(4, 0)") && report.ends_with("\nhelp: the adapter asks for every cell of a board of 5 by 3 (columns by rows) that starts at (0, 0)"), "{report}");

    let rows =
        Adapter::cells((1, 2), || vec!['.'; 2], |rows, _, y: usize| rows[y], |_, _, _, _| ());
    fails_saying(
        || frames! { "." => "." }.on(rows).assert_steps(|rows| _ = rows.pop()),
        "step 1 of 1: the adapter's getter panicked when it was asked for (0, 1)",
    );
}

#[test]
fn the_picture_and_a_far_stray_cell_are_both_drawn() {
    let story = frames! { ["ab", "c."] => ["ab", "c."] };
    fails_with(
        || story.on(world()).assert_steps(|world| _ = world.insert((63, 63), 'x')),
        indoc! {"
            step 1 of 1: 1 of 4096 cells differs

                 before    expected    actual
                 01        01          01
             0   ab        ab          ab
             1   c.        c.          c.
            (cropped to columns 0 to 1, rows 0 to 1)

                  before    expected    actual
                            123         123
             61             ...         ...
             62             ...         ...
             63             ...         ..x
                              ^           ^
            (cropped to columns 61 to 63, rows 61 to 63)

            (63, 63): expected '.', found 'x' (outside the picture)
        "},
    );
    for adapter in [world(), world().y_up()] {
        let report = support::failure(|| {
            story.on(adapter).assert_steps(|world| world.extend([((1, 0), 'z'), ((200, 99), 'x')]))
        });
        assert!(
            report.contains("\n(1, 0): expected") && report.contains("\n(200, 99): expected"),
            "{report}"
        );
        assert!(
            report.matches("(cropped to").count() == 2 && report.lines().count() < 30,
            "{report}"
        );
    }
}

#[test]
fn padding_the_frames_shows_a_cell_before_the_origin() {
    let go_left = |world: &mut World| {
        *world = world.iter().map(|(&(x, y), &cell)| ((x - 1, y), cell)).collect()
    };
    fails_saying(
        || frames! { "a" => "a" }.on(world()).assert_steps(go_left),
        "pad the first frame",
    );
    frames! { ".a" => "a." }.on(world()).assert_steps(go_left);
}
