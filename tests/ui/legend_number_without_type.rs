grid::legend! {
    Depths: Option<u8> {
        '.' => None,
        n => Some(n),
    }
}

fn main() {
    let _ = grid::grid! { Depths: ".7" };
}
