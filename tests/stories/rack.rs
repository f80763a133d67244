//! A small game with `y` pointing up, as a user would have one.

use grid::Adapter;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Slot {
    Empty,
    Cross,
    Nought,
}

grid::legend! { pub Slots: Slot { '.' => Slot::Empty, 'x' => Slot::Cross, 'o' => Slot::Nought } }

#[derive(Debug)]
pub struct Full;

#[derive(Debug, PartialEq)]
pub struct Rack([[Slot; 3]; 4]);

impl Rack {
    pub fn new() -> Self {
        Self([[Slot::Empty; 3]; 4])
    }

    pub fn get(&self, x: u8, y: u8) -> Slot {
        self.0[usize::from(x)][usize::from(y)]
    }

    pub fn set(&mut self, x: u8, y: u8, slot: Slot) {
        self.0[usize::from(x)][usize::from(y)] = slot;
    }

    pub fn play(&mut self, x: u8, slot: Slot) -> Result<(), Full> {
        (0..3).find(|&y| self.get(x, y) == Slot::Empty).map(|y| self.set(x, y, slot)).ok_or(Full)
    }

    pub fn pieces(&self) -> usize {
        self.0.as_flattened().iter().filter(|&&slot| slot != Slot::Empty).count()
    }
}

pub fn rack() -> Adapter<Rack, Slot> {
    Adapter::cells((4, 3), Rack::new, Rack::get, Rack::set).y_up()
}
