fn main() {
    let _ = grid::grid! { "a" =[1]=> "b" };
}
