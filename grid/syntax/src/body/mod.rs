//! The inside of a macro call, as source text: fenced tokens, strings and lists of rows, with
//! arrows between them. The macros and the updater both read it here.

mod comments;
mod strings;

use alloc::string::String;
use alloc::vec::Vec;

pub use comments::blank_comments;

use crate::code::Head;
use crate::literal::{Literal, Quotes};
use crate::read::first_line;
use crate::text::{ARROW, is_fence, skip_blanks};
use crate::{
    Error, Fault, Holder, MACRO_LIMIT, Origin, Picture, Rules, Sink, Span, Style, Want, fenced,
};

/// A run of fenced tokens, a string or a list of rows.
#[derive(Clone, Debug)]
pub struct Item {
    /// Where it is in the source.
    pub span: Span,
    /// Which of the three it is.
    pub form: Form,
    /// Its pictures. Those of a string have their spans in the string's value.
    pub pictures: Vec<Picture>,
}

/// The three kinds of [`Item`].
#[derive(Clone, Debug)]
pub enum Form {
    /// Fenced pictures as bare tokens.
    Tokens,
    /// A string.
    String(Literal),
    /// One string per row.
    Rows {
        /// Each string, and where it starts in the source.
        rows: Vec<(usize, Literal)>,
        /// Whether there are brackets around them.
        bracketed: bool,
    },
}

impl Item {
    /// The size and form of each picture.
    pub fn heads(&self) -> impl Iterator<Item = Head> {
        let holder = match &self.form {
            Form::Tokens => Holder::Tokens,
            Form::Rows { bracketed: true, .. } => Holder::List,
            Form::Rows { .. } => Holder::Rows,
            Form::String(string) => match string.quotes {
                Quotes::Raw(_) if self.pictures.len() > 1 => Holder::SharedRawString,
                _ if self.pictures.len() > 1 => Holder::SharedString,
                _ if string.text.contains(['\n', '\r']) => Holder::String,
                _ => Holder::Line,
            },
        };
        self.pictures.iter().map(move |picture| Head {
            cols: picture.cols,
            rows: picture.rows,
            style: Style { holder, layout: picture.layout },
        })
    }
}

/// An error in a macro call.
#[derive(Clone, Debug)]
pub struct BodyError {
    /// The fault, and its place in the source.
    pub error: Error,
    /// For a fault inside a string, its line with a caret. The compiler cannot point there.
    pub excerpt: Option<String>,
}

impl From<Error> for BodyError {
    fn from(error: Error) -> Self {
        Self { error, excerpt: None }
    }
}

/// Reads `source` from byte `start` to its end. What comes before `start` only sets the column,
/// and comments must have been [blanked](blank_comments). Cells get their spans in the source.
pub fn read(
    source: &str,
    start: usize,
    want: Want,
    sink: Sink<'_>,
) -> Result<Vec<Item>, BodyError> {
    let rules = Rules { want, origin: Origin::Macro };
    let mut items = Vec::<Item>::new();
    let (mut at, mut arrow) = (skip_blanks(source, start, source.len()), None::<Span>);
    while at < source.len() {
        let first = items.is_empty();
        let here = || first_line(source, at..source.len());
        if source[at..].starts_with(ARROW) {
            if first || arrow.replace(at..at + ARROW.len()).is_some() {
                return Err(Fault::StrayArrow.at(at..at + ARROW.len()).into());
            }
            at = skip_blanks(source, at + ARROW.len(), source.len());
            continue;
        }
        if let Some(fault) =
            items.last().and_then(|last| fault_between(last, arrow.take().is_some(), want))
        {
            return Err(fault.at(here()).into());
        }
        let (item, rest);
        if source.as_bytes()[at] == b'=' {
            (item, arrow, rest) = read_tokens(source, at, rules, first, sink)?;
        } else if let Some(read) = strings::read(source, at, rules, first, sink)? {
            (item, rest) = read;
        } else {
            let fault = match source[at..].split_whitespace().filter(|word| is_fence(word)).count()
            {
                0 => Fault::NotAPicture,
                1 => Fault::NoOpeningFence,
                _ => Fault::TextBeforeFence,
            };
            return Err(fault.at(here()).into());
        }
        items.push(item);
        at = skip_blanks(source, rest, source.len());
    }
    let (pictures, cells) = items
        .iter()
        .flat_map(|item| &item.pictures)
        .fold((0, 0), |(n, cells), picture| (n + 1, cells + picture.cols * picture.rows));
    let here = first_line(source, skip_blanks(source, start, source.len())..source.len());
    match (arrow, pictures) {
        (Some(arrow), _) => Err(Fault::StrayArrow.at(arrow).into()),
        (_, 0) => Err(Fault::Empty.at(here).into()),
        (_, 1) if want == Want::Frames => Err(Fault::SingleFrame.at(here).into()),
        _ if cells > MACRO_LIMIT => Err(Fault::TooLarge { limit: MACRO_LIMIT }.at(here).into()),
        _ => Ok(items),
    }
}

/// What is wrong with more text after `last`, if anything.
fn fault_between(last: &Item, has_arrow: bool, want: Want) -> Option<Fault> {
    match (&last.form, has_arrow, want == Want::Frames) {
        (_, true, true) => None,
        (_, true, false) => Some(Fault::SeveralPictures),
        (Form::Tokens, false, _) => Some(Fault::TextAfterFence),
        (Form::String(string), false, true) if string.text.contains('\n') => {
            Some(Fault::MissingArrow)
        }
        (Form::Rows { bracketed: true, .. }, false, true) => Some(Fault::MissingArrow),
        (Form::Rows { bracketed: true, .. }, false, false) => Some(Fault::SeveralPictures),
        (_, false, _) => Some(Fault::MissingComma),
    }
}

/// Fenced tokens, an arrow after them, and where the rest starts.
fn read_tokens(
    source: &str,
    at: usize,
    rules: Rules<'_>,
    first: bool,
    sink: Sink<'_>,
) -> Result<(Item, Option<Span>, usize), Error> {
    // To the compiler `a"b c"` is two tokens with a string, and to a picture it is two cells.
    let mut inner_quote = None;
    let fenced = if source[at..].contains(['\'', '"']) {
        fenced::read(source, at, rules, first, &mut |cell| {
            if !cell.quoted && cell.glyph.contains(['\'', '"']) {
                inner_quote.get_or_insert(cell.span.clone());
            }
            sink(cell);
        })
    } else {
        fenced::read(source, at, rules, first, sink)
    };
    if let Some(span) = inner_quote {
        return Err(Fault::QuoteInCell.at(span));
    }
    let fenced::Fenced { pictures, arrow, rest } = fenced?;
    let Some(end) = pictures.iter().map(|picture| picture.span.end).max() else {
        return Err(Fault::TextOnFence.at(first_line(source, at..source.len())));
    };
    Ok((Item { span: at..end, form: Form::Tokens, pictures }, arrow, rest))
}
