fn main() {
    let _: [[String; 2]; 1] = grid::grid_array!["ab"];
}
