fn main() {
    let _ = grid::frames! { "a" => "b" =[1]=> "c" => "d" };
}
