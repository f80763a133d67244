grid::legend! {
    Depths: u8 {
        '.' => 0,
        '~' | '.' => 9,
    }
}

fn main() {
    let _ = grid::grid! { Depths: ".~" };
}
