fn main() {
    grid::frames! { "a" =[1]=> "b" =['x']=> "c" }.assert_moves(|_, _| ());
}
