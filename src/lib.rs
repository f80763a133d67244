//! Compiles and runs the examples in the manual. Those of the README and of the tutorial make
//! whole projects, which `tests/projects/manual.rs` runs.

macro_rules! pages {
    ($($name:ident: $path:literal,)*) => {$(
        #[cfg(doctest)]
        #[doc = include_str!($path)]
        mod $name {}
    )*};
}

pages! {
    adapters: "../docs/adapters.md",
    assertions: "../docs/assertions.md",
    cells: "../docs/cells.md",
    engine: "../docs/engine.md",
    formats: "../docs/formats.md",
    marks: "../docs/marks.md",
    pictures: "../docs/pictures.md",
    recipes: "../docs/recipes.md",
    recordings: "../docs/recordings.md",
    search: "../docs/search.md",
    state: "../docs/state.md",
}
