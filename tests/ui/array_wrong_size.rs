fn main() {
    const _: [[char; 3]; 2] = grid::grid_array!["ab", "cd"];
}
