fn main() {
    let _ = grid::frames! { "a" =[]=> "b" };
}
