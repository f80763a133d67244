//! One wrong cell in a random board, through every assertion and adapter at run time. The same for
//! pictures in source, with their updates, is in `tests/projects/update/planted.rs`.

use std::collections::BTreeMap;

use grid::{Adapter, Format, Frames, Grid, assert_grid_eq};
use proptest::prelude::*;

use crate::support::{failure, seeded};

fn boards() -> impl Strategy<Value = (Grid<char>, usize)> {
    (1..6_usize, 1..6_usize).prop_flat_map(|(cols, rows)| {
        let cells = prop::collection::vec(prop::sample::select(&['.', 'a', 'b'][..]), cols * rows);
        (cells.prop_map(move |cells| Grid::from_vec(cols, rows, cells).unwrap()), 0..cols * rows)
    })
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_window_names_the_planted_cell_by_the_coordinates_of_the_game((board, index) in boards(), origin in (-3..3_i64, -3..3_i64), y_up: bool, stray in (0..8_i64, 0..8_i64)) {
        let at = board.to_coord(index).unwrap();
        let height = if y_up { board.num_rows() - 1 - at.y } else { at.y };
        let sparse = Adapter::sparse('.', BTreeMap::from_iter, |world: &BTreeMap<(i64, i64), char>| world.clone().into_iter().collect::<Vec<_>>());
        let cells = Adapter::cells((8, 8), BTreeMap::new, |world, x, y| *world.get(&(x, y)).unwrap_or(&'.'), |world, x, y, c| world.insert((x, y), c));
        let frames: Frames<char> = format!("{board}\n=>\n{board}").parse().unwrap();
        for adapter in [sparse, cells] {
            let adapter = if y_up { adapter.y_up() } else { adapter }.origin(origin.0, origin.1);
            for (x, y) in [(at.x as i64, height as i64), stray] {
                let point = (origin.0 + x, origin.1 + y);
                let plant = |world: &mut BTreeMap<_, _>| _ = world.insert(point, 'Z');
                let mut world = adapter.load(board.clone());
                plant(&mut world);
                for report in [failure(|| frames.on(&adapter).assert_steps(plant)), failure(|| assert_grid_eq!(adapter.view(&world), board))] {
                    prop_assert!(report.contains(&format!("\n{point:?}: expected ")) && report.contains("1 of "), "{}", report);
                }
            }
        }
    }

    #[test]
    fn a_whole_board_names_the_planted_cell((board, index) in boards()) {
        let mut wrong = board.clone();
        wrong[index] = 'Z';
        let frames: Frames<char> = format!("{}\n=>\n{0}", board.packed()).parse().unwrap();
        let text = Adapter::text(Format::fen(), str::to_owned, String::clone);
        for report in [
            failure(|| assert_grid_eq!(wrong, board)),
            failure(|| assert_grid_eq!(wrong.clone().into_rows(), board)),
            failure(|| frames.assert_steps(|board| *board = wrong.clone())),
            failure(|| frames.on(&text).assert_steps(|text| *text = Format::fen().write(&wrong))),
        ] {
            prop_assert!(report.contains(&format!("\n{}: expected ", board.to_coord(index).unwrap())), "{}", report);
        }
    }
}
