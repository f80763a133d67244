//! Sokoban, with levels in the usual text format: blanks are floor, and rows are ragged.

use std::collections::HashSet;
use std::fmt;

type Square = (i32, i32);

#[derive(Default)]
struct Level {
    walls: HashSet<Square>,
    goals: HashSet<Square>,
    crates: HashSet<Square>,
    player: Square,
}

impl Level {
    fn parse(text: &str) -> Self {
        let mut level = Self::default();
        for (line, y) in text.lines().zip(0..) {
            for (symbol, x) in line.chars().zip(0..) {
                level.walls.extend((symbol == '#').then_some((x, y)));
                level.goals.extend(".*+".contains(symbol).then_some((x, y)));
                level.crates.extend("$*".contains(symbol).then_some((x, y)));
                if "@+".contains(symbol) {
                    level.player = (x, y);
                }
            }
        }
        level
    }

    /// Walks or pushes `l`eft, `u`p, `r`ight or `d`own, and says whether the way was free.
    fn go(&mut self, way: char) -> bool {
        let step = |(x, y): Square| match way {
            'l' => (x - 1, y),
            'u' => (x, y - 1),
            'r' => (x + 1, y),
            _ => (x, y + 1),
        };
        let next = step(self.player);
        let beyond = step(step(self.player));
        let is_stuck = self.walls.contains(&beyond) || self.crates.contains(&beyond);
        if self.walls.contains(&next) || (self.crates.contains(&next) && is_stuck) {
            return false;
        }
        if self.crates.remove(&next) {
            self.crates.insert(beyond);
        }
        self.player = next;
        true
    }

    fn symbol(&self, at: Square) -> char {
        let on_goal = usize::from(self.goals.contains(&at));
        match at {
            _ if self.walls.contains(&at) => '#',
            _ if self.crates.contains(&at) => ['$', '*'][on_goal],
            _ if self.player == at => ['@', '+'][on_goal],
            _ => [' ', '.'][on_goal],
        }
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for y in 0..=self.walls.iter().map(|wall| wall.1).max().unwrap_or(0) {
            let end = self.walls.iter().filter(|wall| wall.1 == y).map(|wall| wall.0).max();
            let row: String = (0..=end.unwrap_or(0)).map(|x| self.symbol((x, y))).collect();
            writeln!(f, "{row}")?;
        }
        Ok(())
    }
}

fn main() {
    let mut level = Level::parse("####\n#@ ###\n# $ .#\n######");
    for way in "drr".chars() {
        level.go(way);
        println!("{level}");
    }
}

#[cfg(test)]
mod tests {
    use grid::{Adapter, Format, Grid, assert_picture, frames, grid};

    use super::*;

    fn level() -> Adapter<Level, char> {
        Adapter::text(Format::new().ragged(' '), Level::parse, Level::to_string)
    }

    #[test]
    fn a_crate_is_pushed_onto_its_goal() {
        frames! { #[ragged]
            "####"              "####"                   "####"
            "#@ ###"  =['d']=>  "#  ###"  =['r', 'r']=>  "#  ###"
            "# $ .#"            "#@$ .#"                 "#  @*#"
            "######"            "######"                 "######"
        }
        .on(level())
        .assert_moves(Level::go);
    }

    #[test]
    fn two_crates_are_too_heavy() {
        frames! { "#@$$ #" =['r' -> false]=> "#@$$ #" }.on(level()).assert_moves(Level::go);
    }

    #[test]
    fn a_mirrored_level_plays_alike() {
        let room = grid! { "######", "#@ $.#", "# $  #", "#.   #", "######" };
        let games = level().search([]).starting_from(room).cases(16);
        games.play(|_| ['l', 'u', 'r', 'd'], |level, way| _ = level.go(way)).assert_symmetric(
            Grid::flip_horizontal,
            |way| match way {
                'l' => 'r',
                'r' => 'l',
                _ => way,
            },
        );
    }

    #[test]
    fn a_goal_shows_under_the_player() {
        let mut level = Level::parse("  ###\n### #\n#@* #\n#####");
        assert!(level.go('r'));
        assert_picture!(level, {
            "  ###",
            "### #",
            "# +$#",
            "#####",
        });
    }
}
