fn main() {
    let board = grid::grid! {
        =====
        y . r
        y R .
        =====
    };
    grid::connect4::is_full(&board);
}
