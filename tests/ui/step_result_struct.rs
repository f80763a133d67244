struct Placement;
struct Chains;

fn main() {
    let load = |_: grid::Grid<char>| Placement;
    grid::frames! { "a" => "a" }.assert_steps_on(load, |_| Chains, |_| grid::grid!["a"]);
}
