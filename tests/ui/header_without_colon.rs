fn main() {
    let _ = grid::grid! { Option<u8> "12" };
}
