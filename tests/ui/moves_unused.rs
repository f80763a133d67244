#![deny(unused_must_use)]

fn main() {
    grid::frames! { "a" =[1 -> true]=> "b" };
}
