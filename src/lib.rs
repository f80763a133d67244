//! Compiles and runs the examples in the manual.

macro_rules! pages {
    ($($name:ident: $path:literal,)*) => {$(
        #[cfg(doctest)]
        #[doc = include_str!($path)]
        mod $name {}
    )*};
}

pages! {
    readme: "../README.md",
    assertions: "../docs/assertions.md",
    cells: "../docs/cells.md",
    engine: "../docs/engine.md",
    pictures: "../docs/pictures.md",
    recipes: "../docs/recipes.md",
}
