fn main() {
    let want = 2;
    grid::frames! { "a" =[want -> want]=> "a" }.assert_moves(|_, n| n + 1);
}
