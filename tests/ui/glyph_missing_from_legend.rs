#[derive(Debug, PartialEq)]
struct Depth(u8);

grid::legend! {
    Depths: Depth {
        '.' => Depth(0),
        '~' => Depth(9),
    }
}

fn main() {
    let _ = grid::grid! { Depths: ".~w" };
}
