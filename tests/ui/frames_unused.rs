#![deny(unused_must_use)]

fn main() {
    grid::frames! { "a" => "b" };
}
