grid::legend! {
    Depths: u8 {
        '.' => 0,
        '~' => "deep",
    }
}

fn main() {
    let _ = grid::grid! { Depths: ".~" };
}
