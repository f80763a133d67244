//! The list of the cells that differ.

use alloc::format;
use alloc::string::String;

use grid_syntax::Gather;
use grid_syntax::text::{printable, width};

use super::panel::{Area, is_one_grapheme};
use super::wording;
use crate::mismatch::{Difference, MOST_LISTED, Mismatch};

const LONGEST_VALUE: usize = 60;

/// Lists the first differences in the `shown` part of the boards, and those that no part shows.
pub(super) fn differences(mismatch: &Mismatch, shown: &Area) -> String {
    let is_shown = |difference: &&Difference| {
        shown.xs.contains(&difference.at.x) && shown.ys.contains(&difference.at.y)
    };
    let mut lines =
        mismatch.listed.iter().filter(is_shown).map(|difference| line(mismatch, difference)).list();
    if let Some(rulers) = &mismatch.rulers {
        let far = mismatch.out_of_reach.iter().take(MOST_LISTED);
        lines.extend(far.map(|(point, value)| {
            wording::out_of_reach(&rulers.axes.name(*point), &printable(value, LONGEST_VALUE))
        }));
    }
    let more = mismatch.count + mismatch.out_of_reach.len() - lines.len();
    lines.extend((more > 0).then(|| wording::more(more)));
    lines.join("\n")
}

fn line(mismatch: &Mismatch, Difference { at, expected, found }: &Difference) -> String {
    let name = mismatch
        .rulers
        .as_ref()
        .map_or_else(|| format!("{at}"), |rulers| rulers.axes.name(rulers.point(*at)));
    let [expected, found] =
        shorten([expected, found].map(|value| value.as_deref().unwrap_or(wording::NOTHING)));
    let remark = match look_alikes(mismatch, *at) {
        _ if mismatch
            .window
            .is_some_and(|window| mismatch.overlay.within(window, *at).is_none()) =>
        {
            wording::OUTSIDE.into()
        }
        _ if expected == found => wording::PRINT_ALIKE.into(),
        Some(glyphs) => wording::code_points(glyphs),
        None => String::new(),
    };
    wording::cell(&name, &expected, &found, &remark)
}

/// The two glyphs at a place, if they differ in a way that may be hard to see.
fn look_alikes(mismatch: &Mismatch, at: crate::Coord) -> Option<[&str; 2]> {
    let [a, b] = [&mismatch.expected, &mismatch.actual].map(|board| {
        let at = mismatch.overlay.within(board.size(), at).filter(|&at| !board.is_missing(at))?;
        Some(board.sketch.at(at.x, at.y).text()).filter(|glyph| is_one_grapheme(glyph))
    });
    let (a, b) = (a?, b?);
    let is_letter = |glyph: &str| glyph.starts_with(char::is_alphanumeric);
    // From the arrows on, a sign is a picture of its own.
    let is_picture = |glyph: &str| !is_letter(glyph) && glyph.starts_with(|c| c >= '\u{2190}');
    let may_be_confused = a.chars().next() == b.chars().next()
        || (width(a) == width(b)
            && is_letter(a) == is_letter(b)
            && !is_picture(a)
            && !is_picture(b));
    (a != b && !(a.is_ascii() && b.is_ascii()) && may_be_confused).then_some([a, b])
}

/// Two values, escaped and cut short, in a way that keeps the place where they part.
fn shorten([a, b]: [&str; 2]) -> [String; 2] {
    let shared = a.chars().zip(b.chars()).take_while(|(a, b)| a == b).count();
    let skipped =
        if a != b && shared + 10 > LONGEST_VALUE { shared - LONGEST_VALUE / 3 } else { 0 };
    [a, b].map(|value| {
        let rest: String = value.chars().skip(skipped).gather();
        format!("{}{}", if skipped > 0 { "…" } else { "" }, printable(&rest, LONGEST_VALUE))
    })
}
