//! What a macro passes to the run time, and its encoding as one string literal.
//!
//! The compiler parses and hashes every token of an expansion in every build. As a struct literal,
//! this data made assertions about 15% slower to build.
//!
//! The string is a list of fields. A number is written in decimal, followed by a space. A text is its
//! length in bytes, as a number, followed by the text itself. A field that is `None` is a `-`. So the
//! one row `a bc` is encoded as `2 1 1 a2 bc`.

use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::str::FromStr;

use crate::calls::Address;
use crate::{GlyphGrid, Layout, Notation, Quoting, Size, Style, Symbol};

/// The pictures of an assertion, and what the report and the updater need to know about them.
#[derive(Clone, Debug)]
pub struct Script<'a> {
    /// Each picture, and how it is written.
    pub pictures: Vec<(EncodedGlyphs<'a>, Style)>,
    /// One caption for each picture, or none at all.
    pub captions: Vec<&'a str>,
    /// For `marks!`, the flat indices of the marked cells.
    pub marks: Vec<usize>,
    /// The options of the macro call.
    pub notation: Notation<'a>,
    /// Where the call is, or why the updater must not write to it.
    pub site: Result<Site<'a>, NoSite>,
    /// The included files that hold some of the pictures.
    pub files: Vec<IncludedFile<'a>>,
    /// For `assert_picture!`, the [lines of text](crate::printed) that its picture stands for.
    pub printed: Vec<&'a str>,
}

/// Where the pictures of a call are.
#[derive(Clone, Copy, Debug)]
pub struct Site<'a> {
    /// The package that was being built.
    pub package: &'a str,
    /// The source file's path from the root of the package.
    pub path: &'a str,
    /// Their place in that file.
    pub address: Address,
}

/// Why the pictures of a call cannot be found in a source file.
#[derive(Clone, Copy, Debug)]
pub enum NoSite {
    /// They are in a doctest or a generated file, or were not built by Cargo.
    NotInSource,
    /// Another macro has made their assertion, or it is called by another name.
    OtherMacro,
    /// The compiler has read an unquoted cell in another Unicode form than the file has.
    NormalisedCell,
}

/// A file of pictures.
#[derive(Clone, Copy, Debug)]
pub struct IncludedFile<'a> {
    /// Its path from the root of the package. `None` if the updater must not write to it.
    pub path: Option<&'a str>,
    /// The [hash](crate::text::hash) of its text.
    pub hash: u64,
    /// Whether it has no text but a BOM and line breaks.
    pub is_empty: bool,
    /// The index of its first frame in the call.
    pub first: usize,
    /// The number of its frames.
    pub count: usize,
}

/// Enums are encoded as indices into these lists.
const NO_SITES: [NoSite; 3] = [NoSite::NotInSource, NoSite::OtherMacro, NoSite::NormalisedCell];
const QUOTINGS: [Quoting; 9] = [
    Quoting::Tokens,
    Quoting::Line,
    Quoting::String,
    Quoting::SharedString,
    Quoting::SharedRawString,
    Quoting::Strings,
    Quoting::List,
    Quoting::Beside,
    Quoting::Text,
];
const LAYOUTS: [Layout; 5] = [
    Layout::Packed,
    Layout::Spaced,
    Layout::Unaligned,
    Layout::Aligned,
    Layout::AlignedInShortFence,
];

impl<'a> Script<'a> {
    /// Encodes the script as one string.
    pub fn encode(&self) -> String {
        let mut out = Encoder::default();
        out.number(self.pictures.len());
        for (glyphs, style) in &self.pictures {
            out.text(glyphs.0);
            out.number(style.quoting as usize);
            out.number(style.layout as usize);
        }
        out.number(self.captions.len());
        for caption in &self.captions {
            out.text(caption);
        }
        out.number(self.marks.len());
        for index in &self.marks {
            out.number(index);
        }
        out.option(self.notation.filler, Encoder::text);
        out.option(self.notation.cell_width, Encoder::number);
        out.number(u8::from(self.notation.spaced));
        out.option(self.site.err(), |out, why| out.number(why as usize));
        if let Ok(Site { package, path, address }) = self.site {
            out.text(package);
            out.text(path);
            out.number(address.number);
            out.number(address.head);
            out.number(address.tail);
            out.number(address.context);
            out.number(address.hash);
        }
        out.number(self.files.len());
        for file in &self.files {
            out.option(file.path, Encoder::text);
            out.number(file.hash);
            out.number(u8::from(file.is_empty));
            out.number(file.first);
            out.number(file.count);
        }
        out.number(self.printed.len());
        for line in &self.printed {
            out.text(line);
        }
        out.0
    }

    /// Decodes what [`encode`](Self::encode) returned, and panics on any other text.
    pub fn decode(code: &'a str) -> Self {
        let mut input = Decoder(code);
        let pictures = input.list(|input| {
            let glyphs = EncodedGlyphs(input.text());
            let quoting = QUOTINGS[input.number::<usize>()];
            let layout = LAYOUTS[input.number::<usize>()];
            (glyphs, Style { quoting, layout })
        });
        let captions = input.list(Decoder::text);
        let marks = input.list(Decoder::number);
        let notation = Notation {
            filler: input.option(Decoder::text),
            cell_width: input.option(Decoder::number),
            spaced: input.number::<u8>() == 1,
            ..Notation::PLAIN
        };
        let site = match input.option(Decoder::number::<usize>) {
            Some(why) => Err(NO_SITES[why]),
            None => Ok(Site {
                package: input.text(),
                path: input.text(),
                address: Address {
                    number: input.number(),
                    head: input.number(),
                    tail: input.number(),
                    context: input.number(),
                    hash: input.number(),
                },
            }),
        };
        let files = input.list(|input| IncludedFile {
            path: input.option(Decoder::text),
            hash: input.number(),
            is_empty: input.number::<u8>() == 1,
            first: input.number(),
            count: input.number(),
        });
        let printed = input.list(Decoder::text);
        Self { pictures, captions, marks, notation, site, files, printed }
    }
}

/// A [`GlyphGrid`] as one string: its columns, its rows, and then each glyph, with `None` for the
/// quoted dot. The glyphs are not escaped, so a `&'static str` cell can borrow its own.
#[derive(Clone, Copy, Debug)]
pub struct EncodedGlyphs<'a>(pub &'a str);

impl GlyphGrid {
    /// Returns the text of an [`EncodedGlyphs`].
    pub fn encode(&self) -> String {
        let mut out = Encoder::default();
        out.number(self.size().cols);
        out.number(self.size().rows);
        for symbol in self.symbols() {
            let text = (symbol != Symbol::QuotedDot).then_some(symbol.text());
            out.option(text, Encoder::text);
        }
        out.0
    }
}

impl<'a> EncodedGlyphs<'a> {
    /// The columns and the rows.
    pub fn size(self) -> Size {
        Decoder(self.0).size()
    }

    /// The glyphs in reading order.
    pub fn symbols(self) -> impl Iterator<Item = Symbol<'a>> {
        let mut input = Decoder(self.0);
        let cells = 0..input.size().area();
        cells.map(move |_| input.option(Decoder::text).map_or(Symbol::QuotedDot, Symbol::Text))
    }

    /// Returns the grid that was encoded.
    pub fn decode(self) -> GlyphGrid {
        GlyphGrid::from_symbols(self.size(), self.symbols())
    }
}

#[derive(Default)]
struct Encoder(String);

impl Encoder {
    fn number(&mut self, number: impl ToString) {
        self.0.push_str(&number.to_string());
        self.0.push(' ');
    }

    fn text(&mut self, text: &str) {
        self.number(text.len());
        self.0.push_str(text);
    }

    fn option<T>(&mut self, value: Option<T>, encode: impl FnOnce(&mut Self, T)) {
        match value {
            Some(value) => encode(self, value),
            None => self.0.push('-'),
        }
    }
}

/// Holds the fields that have not been decoded yet.
struct Decoder<'a>(&'a str);

impl<'a> Decoder<'a> {
    fn number<N: FromStr>(&mut self) -> N {
        let (digits, rest) = self.0.split_once(' ').expect("a space follows each number");
        self.0 = rest;
        digits.parse().ok().expect("the macro wrote a number here")
    }

    fn text(&mut self) -> &'a str {
        let len = self.number();
        let (text, rest) = self.0.split_at(len);
        self.0 = rest;
        text
    }

    fn size(&mut self) -> Size {
        Size { cols: self.number(), rows: self.number() }
    }

    fn option<T>(&mut self, decode: impl FnOnce(&mut Self) -> T) -> Option<T> {
        match self.0.strip_prefix('-') {
            Some(rest) => {
                self.0 = rest;
                None
            }
            None => Some(decode(self)),
        }
    }

    fn list<T>(&mut self, decode: impl Fn(&mut Self) -> T) -> Vec<T> {
        (0..self.number::<usize>()).map(|_| decode(self)).collect()
    }
}

#[cfg(test)]
mod tests {
    use alloc::{format, vec};

    use pretty_assertions::assert_eq;

    use super::*;

    #[test]
    fn the_encoding_is_the_one_that_the_module_describes() {
        let row = vec![Symbol::Text("a"), Symbol::Text("bc")];
        assert_eq!(GlyphGrid::from_rows(&[row], "").encode(), "2 1 1 a2 bc");
    }

    #[test]
    fn glyphs_of_any_length_survive_beside_digits_and_spaces() {
        let texts = ["", "1", "-", "3 4 ", "é", ".", "'", "\\", "🐸", "🐸", ""].map(Symbol::Text);
        let row = [&[Symbol::QuotedDot; 2][..], &texts, &[Symbol::QuotedDot]].concat();
        let grids = [
            GlyphGrid::from_rows(&[row.clone(), row[3..].to_vec()], " "),
            GlyphGrid::new(Size { cols: 12, rows: 0 }),
            GlyphGrid::new(Size { cols: 0, rows: 3 }),
        ];
        for glyphs in grids {
            assert_eq!(EncodedGlyphs(&glyphs.encode()).decode(), glyphs);
        }
    }

    #[test]
    fn a_script_survives_with_all_its_parts_and_with_none() {
        let cells = GlyphGrid::from_rows(&[vec![Symbol::Text("7")]], "").encode();
        let style = Style { quoting: Quoting::Text, layout: Layout::AlignedInShortFence };
        let bare = Script {
            pictures: vec![],
            captions: vec![],
            marks: vec![],
            notation: Notation::PLAIN,
            site: Err(NoSite::NormalisedCell),
            files: vec![],
            printed: vec![],
        };
        let file =
            IncludedFile { path: Some("1 a.txt"), hash: 0, is_empty: true, first: 1, count: 2 };
        let address = Address { number: 3, head: 4, tail: 5, context: 6, hash: u64::MAX };
        let site = Site { package: "9", path: "é/b.rs", address };
        let full = Script {
            pictures: vec![(EncodedGlyphs(&cells), style); 2],
            captions: vec!["", "2 {a}\n"],
            marks: vec![0, 12],
            notation: Notation {
                filler: Some("0 "),
                cell_width: Some(2),
                spaced: true,
                ..Notation::PLAIN
            },
            site: Ok(site),
            files: vec![file, IncludedFile { path: None, ..file }],
            printed: vec!["===", "", "| |"],
        };
        for script in [bare, full] {
            assert_eq!(format!("{:?}", Script::decode(&script.encode())), format!("{script:?}"));
        }
    }

    #[test]
    fn each_variant_is_listed_at_its_own_index() {
        assert!(NO_SITES.iter().enumerate().all(|(index, &why)| why as usize == index));
        assert!(QUOTINGS.iter().enumerate().all(|(index, &quoting)| quoting as usize == index));
        assert!(LAYOUTS.iter().enumerate().all(|(index, &layout)| layout as usize == index));
    }
}
