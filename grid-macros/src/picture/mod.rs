//! The macros that take a picture: read the call, recover its text, check it, and write the code.

mod call;
mod cells;
mod emit;
mod file;
mod text;

use grid_syntax::body;
use proc_macro::TokenStream;

use crate::error::Error;
use call::Call;
use cells::Cells;
use text::Text;

pub fn expand(input: TokenStream) -> Result<TokenStream, Error> {
    let tokens = Vec::from_iter(input);
    let Some(call) = Call::read(&tokens)? else { return Ok(TokenStream::new()) };
    let Some(text) = Text::recover(&call.body, call.kind.is_updated())? else {
        return Ok(emit::placeholder(&call, &Cells::guess(&call.body)));
    };
    let mut cells = Cells::new(call.kind);
    match body::read(&text.source, text.start, call.kind.want(), &mut |cell| cells.add(&cell)) {
        Ok(items) => Ok(emit::picture(&call, &text, &items, &cells)),
        Err(error) => {
            let span = error.error.span.clone();
            let last = text.span_at(span.end.saturating_sub(1).max(span.start));
            Err(Error::layout(error, text.span_at(span.start), last))
        }
    }
}
