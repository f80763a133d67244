fn main() {
    grid::frames! {
        ===      ===
        y .  =>  . .
        . .      x .
        ===      ===
    }
    .assert_steps(grid::connect4::update_whole_board);
}
