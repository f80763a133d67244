fn main() {
    let _: grid::Grid<u8> = grid::grid! {
        =======
        255 256
        =======
    };
}
