//! The moves and result patterns on the arrows of `frames!`.

use grid_syntax::Document;
use grid_syntax::Gather;
use proc_macro2::{Delimiter, Group, Span, TokenStream, TokenTree};
use quote::{quote, quote_spanned};

use super::input::Input;
use super::leaves::flatten;
use super::source::{Source, moves_of};
use crate::mistake::{Mistake, UNUSED_BINDING};
use crate::private::Private;
use crate::split::{self, Pattern, starts_with, stream};

pub struct Move {
    /// The index of its arrow.
    step: usize,
    /// Its expression. Without one, it is `()`.
    value: Option<TokenStream>,
    pattern: Option<Pattern>,
    /// The move and the pattern, as they are written.
    labels: [String; 2],
    span: Span,
}

/// The moves of a call, or none if all its arrows are plain.
pub fn read(input: &Input, source: &Source, document: &Document) -> syn::Result<Vec<Move>> {
    if document.arrows.iter().all(|arrow| arrow.moves().is_none()) {
        return Ok(Vec::new());
    }
    // Each bracket of the call by its place in the text, with the index of its leaf.
    let (mut groups, mut leaf) = (Vec::new(), 0);
    for token in &input.body {
        if let TokenTree::Group(group) = token {
            groups.push((source.offsets[leaf], leaf, group));
            leaf += flatten(std::slice::from_ref(token)).len();
        } else {
            leaf += 1;
        }
    }
    let mut moves = Vec::new();
    for item in &document.items {
        let first = document.arrows.partition_point(|arrow| arrow.after < item.frames.start);
        for arrow in
            document.arrows[first..].iter().take_while(|arrow| arrow.after < item.frames.end)
        {
            let brackets = arrow
                .moves()
                .and_then(|moves| groups.binary_search_by_key(&moves.start, |group| group.0).ok());
            if let Some((_, leaf, group)) = brackets.map(|n| groups[n]) {
                read_arrow(
                    group,
                    arrow.after,
                    &|leaves| label(source, leaf + 1 + leaves.start..leaf + 1 + leaves.end),
                    &mut moves,
                )?;
            } else if moves.last().is_none_or(|last: &Move| last.step != arrow.after) {
                let is_in_text = item.has_own_text() && arrow.after + 1 < item.frames.end;
                let span =
                    source.span_at(if is_in_text { item.span.start } else { arrow.span.start });
                moves.push(Move {
                    step: arrow.after,
                    value: None,
                    pattern: None,
                    labels: Default::default(),
                    span,
                });
            }
        }
    }
    // Left to types, the wrong arrow would be blamed.
    let is_real = |one: &Move| one.value.as_ref().is_some_and(|value| !is_unit(value));
    match moves.iter().find(|one| one.value.is_none()) {
        Some(unit) if moves.iter().any(is_real) => Err(Mistake::UnitAmongMoves.at(unit.span)),
        _ => Ok(moves),
    }
}

/// The moves of a call whose layout is unknown, in the order of its tokens.
pub fn guess(input: &Input) -> syn::Result<Vec<Move>> {
    let mut moves = Vec::new();
    for group in (0..input.body.len()).filter_map(|at| moves_of(&input.body[at..])) {
        read_arrow(group, 0, &|_| String::new(), &mut moves)?;
    }
    Ok(moves)
}

fn is_unit(value: &TokenStream) -> bool {
    let tokens = split::unwrapped(value.clone());
    matches!(&tokens[..], [TokenTree::Group(group)] if group.delimiter() == Delimiter::Parenthesis && group.stream().is_empty())
}

/// The text of these leaves, on one line.
fn label(source: &Source, leaves: std::ops::Range<usize>) -> String {
    let Some(last) = leaves.clone().last() else { return String::new() };
    let end = source.offsets[last] + source.leaves[last].bytes().len();
    let text = source.text.get(source.offsets[leaves.start]..end).unwrap_or_default();
    text.lines().map(str::trim).list().join(" ")
}

/// `label` gives the text of a range of the leaves inside the brackets.
fn read_arrow(
    group: &Group,
    step: usize,
    label: &dyn Fn(std::ops::Range<usize>) -> String,
    moves: &mut Vec<Move>,
) -> syn::Result<()> {
    let tokens = Vec::from_iter(group.stream());
    let (mut rest, mut leaf) = (&tokens[..], 0);
    // Takes the tokens up to `after`, and gives their text.
    let mut take = |rest: &mut &[TokenTree], len: usize| {
        let start = leaf;
        leaf += flatten(&rest[..len]).len();
        *rest = &rest[len..];
        label(start..leaf)
    };
    loop {
        let span = rest.first().map_or(group.span(), TokenTree::span);
        let (value, _) = split::expression(rest, &[",", "->"]);
        let mut labels = [take(&mut rest, value.len()), String::new()];
        let mut pattern = None;
        if starts_with(rest, "->") {
            let arrow = rest[0].span();
            take(&mut rest, 2);
            let (found, after) = split::pattern(rest);
            pattern = Some(found.ok_or_else(|| Mistake::NoPattern.at(arrow))?);
            let len = rest.len() - after.len();
            labels[1] = take(&mut rest, len);
        }
        if (value.is_empty() && pattern.is_none()) || !(rest.is_empty() || starts_with(rest, ",")) {
            return Err(if value.is_empty() {
                Mistake::NoMove.at(span)
            } else {
                Mistake::ArrowInMove.at(rest[0].span())
            });
        }
        moves.push(Move {
            step,
            value: (!value.is_empty()).then(|| stream(value)),
            pattern,
            labels,
            span,
        });
        if rest.len() <= 1 {
            return Ok(());
        }
        take(&mut rest, 1);
    }
}

/// The `Moves` of these `pictures`.
pub fn expand(private: &Private, pictures: &TokenStream, moves: &[Move]) -> TokenStream {
    let labels =
        moves.iter().map(|Move { step, labels: [text, pattern_text], pattern, .. }| {
            let pattern = if pattern.is_some() {
                quote!(#private::Some(#pattern_text))
            } else {
                quote!(#private::None)
            };
            quote!(#private::Label { step: #step, text: #text, pattern: #pattern })
        });
    let values = moves.iter().map(|one| one.value.clone().unwrap_or_else(|| quote!(())));
    // One bound gives one error, however many arrows need it.
    let accepts = match moves.iter().find(|one| one.pattern.is_none()) {
        Some(one) => {
            let span = Span::call_site().located_at(one.span);
            quote_spanned!(span=> <_ as #private::Accepted>::__ACCEPTS)
        }
        None => quote!(#private::None),
    };
    let arms = moves.iter().enumerate().filter_map(|(n, one)| {
        let Pattern { pattern, guard } = one.pattern.as_ref()?;
        let guard = guard.as_ref().map(|guard| quote!(if #guard));
        Some(quote! {
            #[deny(unused_variables, reason = #UNUSED_BINDING)]
            #[allow(non_snake_case, bindings_with_variant_name)]
            #n => match __grid_result { #pattern #guard => true, _ => false },
        })
    });
    let judge = quote!(|__grid_index, __grid_result| match __grid_index { #(#arms)* _ => false });
    // Only a guard can borrow, and only that needs a closure in a box, which is dear to compile.
    let patterns = moves.iter().filter_map(|one| one.pattern.as_ref());
    let judge = match patterns.map(|pattern| pattern.guard.is_some()).max() {
        Some(true) => quote!(#private::Judge::guarded(#judge)),
        Some(false) => quote!(#private::Judge::Patterns(#judge)),
        None => quote!(#private::Judge::NoPatterns),
    };
    quote!(#private::moves(#pictures, &[#(#labels),*], [#(#values),*], #accepts, #judge, 0))
}
