fn main() {
    let _ = grid::frames! { "a" =[1 -> true 2 -> false]=> "b" };
}
