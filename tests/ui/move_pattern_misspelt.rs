struct Full;

fn main() {
    grid::frames! { "a" =[1 -> Err(Ful)]=> "a" }.assert_moves(|_, _| Err::<(), _>(Full));
}
