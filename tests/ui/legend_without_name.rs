grid::legend! { u8 { '.' => 0 } }

fn main() {}
