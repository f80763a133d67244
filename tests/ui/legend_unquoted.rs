grid::legend! {
    Depths: u8 {
        '.' => 0,
        w => 9,
    }
}

fn main() {
    let _ = grid::grid! { Depths: ".w" };
}
