//! The moves and result patterns on the arrows of `frames!`.

use grid_syntax::Document;
use proc_macro2::{Delimiter, Group, Span, TokenStream, TokenTree};
use quote::{quote, quote_spanned};
use syn::Token;
use syn::parse::{Parse, ParseStream, Parser};
use syn::punctuated::Punctuated;

use super::input::Input;
use super::source::Source;
use crate::error::{Error, UNUSED_BINDING};
use crate::fragment::{Pattern, expression_until};
use crate::tokens::{PrivatePath, leading_moves, leaves, unwrapped};

/// `value`, `value -> pattern` or `-> pattern`.
pub struct Move {
    span: Span,
    /// If this is empty, the move is `()`.
    value: TokenStream,
    pattern: Option<Pattern>,
}

/// What a report says about a move.
#[derive(Default)]
pub struct Label {
    /// The index of its arrow.
    step: usize,
    /// The move and the pattern, as they are written.
    value: String,
    pattern: Option<String>,
}

impl Parse for Move {
    fn parse(input: ParseStream<'_>) -> syn::Result<Self> {
        let span = input.cursor().span();
        let value =
            expression_until(input, |input| input.peek(Token![,]) || input.peek(Token![->]))?;
        let pattern = match input.parse::<Option<Token![->]>>()? {
            Some(arrow) => Some(input.parse().map_err(|_| Error::NoPattern.at(arrow.spans[0]))?),
            None => None,
        };
        let is_at_end = input.is_empty() || input.peek(Token![,]);
        if value.is_empty() && (pattern.is_none() || !is_at_end) {
            Err(Error::NoMove.at(span))
        } else if input.peek(Token![->]) {
            Err(Error::SecondResult.at(input.span()))
        } else if !is_at_end {
            Err(Error::ArrowInMove.at(input.span()))
        } else {
            Ok(Self { span, value, pattern })
        }
    }
}

impl Move {
    fn is_unit(&self) -> bool {
        match &unwrapped(self.value.clone())[..] {
            [] => true,
            [TokenTree::Group(group)] => {
                group.delimiter() == Delimiter::Parenthesis && group.stream().is_empty()
            }
            _ => false,
        }
    }
}

fn parse_arrow(brackets: &Group) -> syn::Result<Punctuated<Move, Token![,]>> {
    if brackets.stream().is_empty() {
        return Err(Error::NoMove.at(brackets.span()));
    }
    Punctuated::parse_terminated.parse2(brackets.stream())
}

/// Parses the moves of a call. There are none if all its arrows are plain.
pub fn parse(
    input: &Input,
    source: &Source,
    document: &Document,
) -> syn::Result<Vec<(Move, Label)>> {
    let mut moves = Vec::new();
    if document.arrows.iter().all(|arrow| arrow.moves().is_none()) {
        return Ok(moves);
    }
    let groups = groups_by_first_leaf(&input.body);
    for item in &document.items {
        for step in item.frames.clone() {
            let Some(arrow) = document.arrows_after(step).first() else { continue };
            let Some(brackets) = arrow.moves() else {
                let is_in_string = item.has_own_text() && step + 1 < item.frames.end;
                let span =
                    source.span_at(if is_in_string { item.span.start } else { arrow.span.start });
                let unit = Move { span, value: TokenStream::new(), pattern: None };
                moves.push((unit, Label { step, ..Label::default() }));
                continue;
            };
            let open = source.leaf_at(brackets.start);
            let group = groups[open]
                .ok_or_else(|| Error::ForeignToken.at(source.span_at(brackets.start)))?;
            let mut labels = LabelReader { source, next_leaf: open + 1 };
            for one in parse_arrow(group)? {
                let label = labels.next(step, &one);
                moves.push((one, label));
            }
        }
    }
    // The compiler would report mismatched types here, and blame the wrong arrow.
    let has_values = moves.iter().any(|(one, _)| !one.is_unit());
    match moves.iter().find(|(one, _)| one.value.is_empty()) {
        Some((plain, _)) if has_values => Err(Error::UnitAmongMoves.at(plain.span)),
        _ => Ok(moves),
    }
}

/// Parses the moves of a call whose layout is unknown, in the order of its tokens.
pub fn parse_without_layout(input: &Input) -> syn::Result<Vec<(Move, Label)>> {
    let mut moves = Vec::new();
    for brackets in (0..input.body.len()).filter_map(|at| leading_moves(&input.body[at..])) {
        moves.extend(parse_arrow(brackets)?.into_iter().map(|one| (one, Label::default())));
    }
    Ok(moves)
}

/// For each leaf, the top-level group that it opens.
fn groups_by_first_leaf(body: &[TokenTree]) -> Vec<Option<&Group>> {
    let mut groups = Vec::new();
    for token in body {
        if let TokenTree::Group(group) = token {
            let end = groups.len() + leaves([token.clone()]).len();
            groups.push(Some(group));
            groups.resize(end, None);
        } else {
            groups.push(None);
        }
    }
    groups
}

/// Finds the source text of the moves on one arrow, by counting their leaves.
struct LabelReader<'a> {
    source: &'a Source,
    next_leaf: usize,
}

impl LabelReader<'_> {
    fn next(&mut self, step: usize, one: &Move) -> Label {
        let value = self.take(one.value.clone());
        let pattern = one.pattern.as_ref().map(|pattern| {
            self.next_leaf += "->".len();
            self.take(pattern.with_guard())
        });
        self.next_leaf += ",".len();
        Label { step, value, pattern }
    }

    /// Moves past these tokens, and returns their text on one line.
    fn take(&mut self, tokens: TokenStream) -> String {
        let taken = &self.source.leaves[self.next_leaf..][..leaves(tokens).len()];
        self.next_leaf += taken.len();
        let (Some((first, _)), Some((last, _))) = (taken.first(), taken.last()) else {
            return String::new();
        };
        let lines = self.source.text[first.start..last.end].lines();
        lines.map(str::trim).collect::<Vec<_>>().join(" ")
    }
}

/// Writes the `Moves` of these `pictures`, or their `Frames` if there are no moves.
pub fn expand(
    private: &PrivatePath,
    pictures: &TokenStream,
    moves: &[(Move, Label)],
) -> TokenStream {
    if moves.is_empty() {
        return quote!(#private::frames(#pictures));
    }
    let labels = moves.iter().map(|(_, Label { step, value, pattern })| {
        let pattern = pattern.as_ref().map_or_else(|| quote!(None), |text| quote!(Some(#text)));
        quote!(#private::Label { step: #step, text: #value, pattern: #private::#pattern })
    });
    let values = moves.iter().map(
        |(Move { value, .. }, _)| {
            if value.is_empty() { quote!(()) } else { value.clone() }
        },
    );
    // One bound gives one error, however many moves have no pattern.
    let accepts = match moves.iter().find(|(one, _)| one.pattern.is_none()) {
        Some((first, _)) => {
            let span = Span::call_site().located_at(first.span);
            quote_spanned!(span=> <_ as #private::Accepted>::__ACCEPTS)
        }
        None => quote!(#private::None),
    };
    let matcher = matcher(private, moves);
    quote!(#private::moves(#pictures, &[#(#labels),*], [#(#values),*], #accepts, #matcher, 0))
}

/// Writes the function that tests the result of each move against its pattern.
fn matcher(private: &PrivatePath, moves: &[(Move, Label)]) -> TokenStream {
    let mut arms = TokenStream::new();
    let mut has_guard = false;
    for (index, (one, _)) in moves.iter().enumerate() {
        let Some(pattern) = &one.pattern else { continue };
        has_guard |= pattern.guard.is_some();
        let pattern = pattern.with_guard();
        arms.extend(quote! {
            #[deny(unused_variables, reason = #UNUSED_BINDING)]
            #[allow(non_snake_case, bindings_with_variant_name)]
            #index => match __grid_result { #pattern => true, _ => false },
        });
    }
    let closure = quote!(|__grid_index, __grid_result| match __grid_index { #arms _ => false });
    // Only a guard can borrow, so only a guard needs a boxed closure, which is slow to compile.
    if arms.is_empty() {
        quote!(#private::Matcher::NoPatterns)
    } else if has_guard {
        quote!(#private::Matcher::guarded(#closure))
    } else {
        quote!(#private::Matcher::Patterns(#closure))
    }
}
