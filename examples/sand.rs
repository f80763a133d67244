//! Falling sand, in one flat list of cells.

#[derive(Clone, Copy, Debug, PartialEq)]
enum Matter {
    Air,
    Sand,
    Rock,
}

struct World {
    width: usize,
    cells: Vec<Matter>,
}

impl World {
    /// Each grain tries to go down, then down-left, then down-right.
    fn tick(&mut self) {
        let width = self.width;
        for at in (0..self.cells.len() - width).rev() {
            if self.cells[at] != Matter::Sand {
                continue;
            }
            let x = at % width;
            let below = at + width;
            let left = (x > 0).then(|| below - 1);
            let right = (x + 1 < width).then(|| below + 1);
            let mut ways = [Some(below), left, right].into_iter().flatten();
            if let Some(to) = ways.find(|&to| self.cells[to] == Matter::Air) {
                self.cells.swap(at, to);
            }
        }
    }
}

fn main() {
    let mut world = World { width: 21, cells: vec![Matter::Air; 21 * 10] };
    world.cells[21 * 4 + 9..][..3].fill(Matter::Rock);
    for _ in 0..60 {
        world.cells[10] = Matter::Sand;
        world.tick();
    }
    for row in world.cells.chunks(world.width) {
        let line: String = row.iter().map(|&cell| [' ', 'o', '#'][cell as usize]).collect();
        println!("{line}");
    }
}

#[cfg(test)]
mod tests {
    use grid::{Adapter, Grid, frames};

    use super::*;

    grid::legend! { Stuff: Matter { '.' => Matter::Air, 'o' => Matter::Sand, '#' => Matter::Rock } }

    fn world() -> Adapter<World, Matter> {
        Adapter::new(
            |picture| World { width: picture.num_cols(), cells: picture.into_vec() },
            |world| Grid::from_rows(world.cells.chunks(world.width).map(<[_]>::to_vec)).unwrap(),
        )
    }

    #[test]
    fn a_column_of_sand_spreads_left_first() {
        frames! { Stuff:
            =====      =====      =====      =====
            . o .      . . .      . . .      . . .
            . o .      . o .      . . .      . . .
            . o .  =>  . o .  =>  . o .  =>  . . .
            . . .      . o .      o o .      o o o
            =====      =====      =====      =====
        }
        .on(world())
        .assert_steps(World::tick);
    }

    #[test]
    fn sand_slides_off_a_rock_and_stays_inside_the_walls() {
        frames! { Stuff:
            =====      =====      =====
            o . .      . . .      . . .
            # . .  =>  # o .  =>  # . .
            # . .      # . .      # o .
            =====      =====      =====
        }
        .on(world())
        .assert_steps(World::tick);
    }

    #[test]
    fn no_grain_is_lost_or_made() {
        let grains =
            |world: &World| world.cells.iter().filter(|&&cell| cell == Matter::Sand).count();
        world().search(Stuff).random(5, 4).assert_always(|world| {
            let before = grains(world);
            world.tick();
            assert_eq!(grains(world), before);
        });
    }
}
