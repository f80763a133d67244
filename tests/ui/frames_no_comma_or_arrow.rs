fn main() {
    let _ = grid::frames! { "ab" => "cd" "ef" };
}
