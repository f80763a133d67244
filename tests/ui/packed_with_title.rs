fn main() {
    let _ = grid::grid!("!Name: Glider\n.O.\n..O\nOOO");
}
