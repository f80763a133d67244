//! The errors about tokens, options and legends. `grid_syntax` has those about the layout of a picture.

use grid_syntax::literal::quoted;
use proc_macro2::{Span, TokenStream, TokenTree};

pub enum Error<'a> {
    DocComment,
    ForeignToken,
    EmptyHeader,
    BadHeader,
    HeaderWithoutColon,
    HeaderOnPrinted,
    NotPrintedPicture,
    MessageOrRow,
    MacroAsPicture,
    NameAsPicture,
    UnknownOption,
    OptionAfterHeader,
    OptionTwice,
    BadCellWidth,
    SpacedAndWide,
    NoMove,
    NoPattern,
    SecondResult,
    ArrowInMove,
    UnitAmongMoves,
    NotAnEnum,
    GenericEnum,
    NoEntries,
    VariantHasFields(&'a str),
    VariantHasNoGlyph(&'a str),
    NotAGlyph,
    NoGlyphList,
    EmptyGlyph,
    DuplicateGlyph(&'a str),
    BadCrateOption,
    LegendWithoutName,
    BadEntry,
    EntryAttribute,
    NumberWithoutType(&'a str),
    SecondNumberEntry,
    NumberNotInPattern(&'a str),
}

impl Error<'_> {
    pub fn at(self, span: Span) -> syn::Error {
        let (cause, remedy): (&str, &str) = match self {
            Self::DocComment => (
                "a picture cannot contain a doc comment",
                "start a comment with `//`; for cells that are slashes, put spaces between them",
            ),
            Self::ForeignToken => (
                "this was put into the picture by another macro, so its row and column are unknown",
                "pass the whole picture from fence to fence, or write the picture as a string",
            ),
            Self::EmptyHeader => (
                "there is no cell type before this `:`",
                "name a type or a legend, or remove the `:`",
            ),
            Self::BadHeader => (
                "expected a type before the `:`",
                "name a cell type or a legend; a picture starts with a fence or a string",
            ),
            Self::HeaderWithoutColon => (
                "there is no `:` after this header",
                "write it as in `grid! { Tile: … }`; a picture in a macro cannot have a title",
            ),
            Self::HeaderOnPrinted => (
                "`assert_picture!` compares text, so its picture has no cell type",
                "remove the header",
            ),
            Self::MessageOrRow => (
                "this string could be a message or a second row of the picture",
                "put the picture in braces: `{ \"ab\", \"cd\" }` for two rows, or `{ \"ab\" }, \"message\"`",
            ),
            Self::NotPrintedPicture => (
                "`assert_picture!` takes the picture itself: `{ fenced }`, `\"packed\"` or `[\"row\", \"row\"]`",
                "to compare with a `grid!` or another board, use `assert_grid_eq!`",
            ),
            Self::MacroAsPicture => (
                "a picture cannot come from a macro such as `concat!`, which is expanded too late",
                "write the text itself or `include_str!(\"path\")`, or read it at run time with `parse`",
            ),
            Self::NameAsPicture => (
                "a picture cannot come from a `const` or a variable, whose value a macro cannot see",
                "write the text itself or `include_str!(\"path\")`, or read it at run time with `parse`",
            ),
            Self::UnknownOption => (
                "unknown option for a picture",
                "the options are `#[ragged]`, `#[ragged = '.']`, `#[cell_width = 2]` and `#[spaced]`",
            ),
            Self::OptionAfterHeader => (
                "this option comes after the header",
                "put it first, as in `grid! { #[ragged] Tile: … }`",
            ),
            Self::OptionTwice => ("this option is given twice", "remove one"),
            Self::BadCellWidth => {
                ("`cell_width` must be a number from 1 to 64", "write it as in `#[cell_width = 2]`")
            }
            Self::SpacedAndWide => (
                "`#[spaced]` and `#[cell_width]` cannot be used together",
                "remove one; spaced cells may have any width",
            ),
            Self::NoMove => (
                "a move is missing here",
                "write one, as in `=[Left]=>` or `=[-> true]=>`, or use a plain `=>`",
            ),
            Self::NoPattern => (
                "there is no pattern after this `->`",
                "write the result, as in `=[Left -> Ok(_)]=>`, or remove the `->`",
            ),
            Self::SecondResult => (
                "this move already has a result",
                "put `,` between moves, as in `=[Left -> true, Up -> false]=>`",
            ),
            Self::ArrowInMove => (
                "a move cannot contain `=>`",
                "put `->` between a move and its result, as in `=[Left -> true]=>`",
            ),
            Self::UnitAmongMoves => (
                "this arrow has no move, but others have",
                "give it one, as in `=[Left]=>`; all moves in one `frames!` must have the same type",
            ),
            Self::NotAnEnum => {
                ("`Glyph` can only be derived for an enum", "give this type glyphs with `legend!`")
            }
            Self::GenericEnum => (
                "`Glyph` cannot be derived for a generic enum",
                "write a `legend!` for each concrete type instead",
            ),
            Self::NoEntries => ("there are no values to give glyphs to", "add at least one"),
            Self::VariantHasFields(name) => (
                &format!("`{name}` has fields, so one glyph cannot stand for it"),
                "use `legend!`, which gives a glyph to each value, in place of the derive",
            ),
            Self::VariantHasNoGlyph(name) => {
                (&format!("`{name}` has no glyph"), "add one, as in `#[glyph('x')]`")
            }
            Self::NotAGlyph => (
                "a glyph must be a character or a string literal",
                "put it in quotes, as in 'x', '1' or \"k1\"",
            ),
            Self::NoGlyphList => (
                "expected glyphs in parentheses, with commas between",
                "write `#[glyph('x')]` or `#[glyph('x', 'X')]`",
            ),
            Self::EmptyGlyph => ("a glyph cannot be empty", "for a space, use ' '"),
            Self::DuplicateGlyph(glyph) => (
                &format!("the glyph {} is already in use", quoted(glyph)),
                "give each value glyphs of its own",
            ),
            Self::BadCrateOption => (
                "on the enum itself, the only option is `#[glyph(crate = path)]`",
                "put each `#[glyph('x')]` on a variant",
            ),
            Self::LegendWithoutName => (
                "a legend needs a name, a `:` and its cell type",
                "write it as in `legend! { Tiles: Tile { '.' => Tile::Floor } }`",
            ),
            Self::BadEntry => (
                "this entry of the legend is incomplete",
                "write `'x' => value`, `'x' matches pattern`, `'x' matches pattern => value` or `n: u8 => Tile::Count(n)`, with commas between",
            ),
            Self::EntryAttribute => {
                ("the only attribute allowed on an entry is `#[cfg]`", "remove this one")
            }
            Self::NumberWithoutType(name) => (
                &format!("`{name}` looks like the entry for numbers, but has no type"),
                &format!("write `{name}: u8`, or another integer type; a glyph goes in quotes"),
            ),
            Self::NumberNotInPattern(name) => (
                &format!(
                    "this value must also be a pattern that binds `{name}`, so that a cell can be drawn as its number"
                ),
                &format!(
                    "use `{name}` as it is, as in `Tile::Count({name})`, and give it the type of that field; or list the values, as in `'1' => 2, '2' => 4`"
                ),
            ),
            Self::SecondNumberEntry => (
                "the legend already has an entry for numbers",
                "remove one; with two, a number in a picture would be ambiguous",
            ),
        };
        syn::Error::new(span, format!("{cause}\nhelp: {remedy}"))
    }
}

/// The advice that follows the compiler's error for a binding that nothing uses.
pub const UNUSED_BINDING: &str = "a new name in a pattern matches anything: to compare with a variable, write `n if n == want`; for a variant, check its spelling and its import";

/// The note for a cell type that lacks the space with which short rows are filled.
pub const SPACE_FILLER: &str =
    "`#[ragged]` fills short rows with spaces; name another glyph, as in `#[ragged = '.']`";

/// The `compile_error!` of each error.
///
/// Its path starts with `::core`, which the 2015 edition does not have. So the tokens keep their
/// positions, but take this crate's edition.
pub fn to_tokens(error: syn::Error) -> TokenStream {
    let respan = |mut token: TokenTree| {
        token.set_span(Span::mixed_site().located_at(token.span()));
        token
    };
    error.into_compile_error().into_iter().map(respan).collect()
}
