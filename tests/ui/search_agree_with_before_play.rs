use grid::{Adapter, Grid};

fn main() {
    let adapter = Adapter::new(|picture: Grid<u8>| picture, Grid::clone);
    adapter.search([0, 1]).assert_agree_with(&adapter, |_| [1], |_, _| ());
}
