fn main() {
    let _: grid::Grid<Option<u8>> = grid::grid! {
        ====
        1 -1
        ====
    };
}
