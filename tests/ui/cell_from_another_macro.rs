fn main() {
    macro_rules! with { ($cell:tt) => { grid::grid! {
        ===
        1 $cell
        ===
    } } }
    let _ = with!(2);
}
