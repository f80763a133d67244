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
    use grid::{Adapter, frames};

    use super::*;

    fn plane() -> Adapter<Colony, bool> {
        Adapter::sparse(
            false,
            |live| live.into_iter().map(|(point, _)| point).collect(),
            |colony: &Colony| colony.iter().map(|&point| (point, true)).collect(),
        )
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
        .on(plane().origin(-1, -1))
        .assert_steps(|colony| *colony = next_generation(colony));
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
        .on(plane())
        .assert_steps(|colony| *colony = next_generation(colony));
    }
}
