fn main() {
    grid::frames! { "ab" =[0]=> "b" =[0]=> "c" }.assert_moves(|board, x| board.remove_col(x));
}
