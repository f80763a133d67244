//! The manual. Start with the [`tutorial`].

// The first definition of a link wins, so these replace the file names at the end of each page.
macro_rules! pages {
    ($($name:ident)*) => {
        pages!(concat!($("[", stringify!($name), "]: crate::manual::", stringify!($name), "\n"),*); $($name)*);
    };
    ($links:expr; $($name:ident)*) => {$(
        #[doc = $links]
        #[doc = include_str!(concat!("../docs/", stringify!($name), ".md"))]
        pub mod $name {}
    )*};
}

pages!(tutorial assertions adapters recipes cells pictures formats search failures updating engine);
