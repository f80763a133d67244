struct Placement;
#[derive(Debug)]
struct Chains;

fn main() {
    let adapter = grid::Adapter::new(|_: grid::Grid<char>| Placement, |_| grid::grid!["a"]);
    grid::frames! { "a" => "a" }.on(adapter).assert_steps(|_| Chains);
}
