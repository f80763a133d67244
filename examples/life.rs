//! Conway's Life on an endless plane, as a set of live points.

use std::collections::{HashMap, HashSet};

type Colony = HashSet<(i32, i32)>;

fn next_generation(colony: &Colony) -> Colony {
    let mut neighbours = HashMap::new();
    for &(x, y) in colony {
        for (dx, dy) in [(-1, -1), (0, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (0, 1), (1, 1)] {
            *neighbours.entry((x + dx, y + dy)).or_insert(0) += 1;
        }
    }
    neighbours.retain(|point, count| *count == 3 || (*count == 2 && colony.contains(point)));
    neighbours.into_keys().collect()
}

fn main() {
    let mut colony = Colony::from([(1, 0), (2, 0), (0, 1), (1, 1), (1, 2)]);
    for _ in 0..100 {
        colony = next_generation(&colony);
    }
    println!("After 100 generations the R-pentomino has {} cells.", colony.len());
}

#[cfg(test)]
mod tests {
    use grid::{Grid, frames};

    use super::*;

    fn load(picture: Grid<bool>) -> Colony {
        picture.filter_coords(|&live| live).map(|at| (at.x as i32, at.y as i32)).collect()
    }

    /// A square window on the plane.
    fn view(side: usize) -> impl Fn(&Colony) -> Grid<bool> {
        move |colony| Grid::from_points(side, side, colony).unwrap()
    }

    #[test]
    fn a_blinker_has_two_phases() {
        frames! {
            =====      =====      =====
            . . .      . # .      . . .
            # # #  =>  . # .  =>  # # #
            . . .      . # .      . . .
            =====      =====      =====
        }
        .assert_steps_on(load, |colony| next_generation(colony), view(3));
    }

    #[test]
    fn a_glider_moves_one_square_in_four_generations() {
        frames! {
            =======      =======      =======      =======      =======
            . # . .      . . . .      . . . .      . . . .      . . . .
            . . # .  =>  # . # .  =>  . . # .  =>  . # . .  =>  . . # .
            # # # .      . # # .      # . # .      . . # #      . . . #
            . . . .      . # . .      . # # .      . # # .      . # # #
            =======      =======      =======      =======      =======
        }
        .assert_steps_on(load, |colony| next_generation(colony), view(4));
    }
}
