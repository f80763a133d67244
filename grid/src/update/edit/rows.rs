//! Placing the new lines of a frame that stands alone. Each comment stays with its row.

use std::format;
use std::string::String;
use std::vec::Vec;

use grid_syntax::Gather;
use grid_syntax::Span;
use grid_syntax::text::{line_end, line_start};

use super::change::Part;
use super::sheet::{Edit, EditedText};

pub(super) fn respelled(sheet: EditedText<'_>, old: &[Span], new: &[Part]) -> Vec<Edit> {
    let edit = |(span, Part { text, shift }): (&Span, &Part)| {
        let spare = sheet.text[..span.start]
            .bytes()
            .rev()
            .take((-shift).max(0) as usize)
            .take_while(|&byte| byte == b' ')
            .count();
        sheet.narrow(
            span.start - spare..span.end,
            &format!("{}{text}", " ".repeat((*shift).max(0) as usize)),
        )
    };
    old.iter().zip(new).filter_map(edit).list()
}

/// The text around a row that belongs to it.
#[derive(Default)]
struct Surroundings {
    /// From the end of the line above: lines of comments, and the indentation.
    lead: String,
    /// To the end of its own line, without any comma.
    tail: String,
}

/// What stands between the rows of a frame, besides line breaks and blanks.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Between {
    Nothing,
    Commas,
}

/// Puts `new` lines in place of the `old` ones. A line that is added starts with `lead`.
pub(super) fn resized(
    sheet: EditedText<'_>,
    old: &[Span],
    new: &[(String, Option<usize>)],
    between: Between,
    lead: &str,
) -> Option<Edit> {
    let (first, last) = (old.first()?, old.last()?);
    let mut around = old.iter().map(|_| Surroundings::default()).list();
    for (n, pair) in old.windows(2).enumerate() {
        let gap = pair[0].end..pair[1].start;
        let (blanked, comma) = (
            &sheet.blanked[..gap.end],
            sheet.blanked[gap.clone()].find(',').map(|at| gap.start + at),
        );
        let cut = Some(line_end(blanked, gap.start))
            .filter(|&end| end < gap.end)
            .or(comma.map(|comma| comma + 1))?;
        around[n].tail = without_comma(sheet, gap.start..cut, comma)?;
        let own_line = line_start(blanked, gap.end).max(cut);
        around[n + 1].lead = match between {
            // The old indentation may have lined up the old cells.
            Between::Nothing if !sheet.has_comment(own_line..gap.end) => {
                format!("{}{}", &sheet.text[cut..own_line], lead.trim_start_matches(['\n', '\r']))
            }
            _ => sheet.text[cut..gap.end].into(),
        };
    }
    // What follows the last row on its line is the row's, if that is no more than a comma and comments.
    let (mut end, mut ends_with_comma) = (last.end, false);
    let after = &sheet.blanked[last.end..];
    let rest = last.end..last.end + after.len() - after.trim_start_matches([' ', '\t', ',']).len();
    if between == Between::Commas
        && sheet.blanked[rest.end..].chars().next().is_none_or(|c| matches!(c, '\n' | '\r'))
    {
        let comma = sheet.blanked[rest.clone()].find(',').map(|at| rest.start + at);
        (end, ends_with_comma) = (rest.end, comma.is_some());
        around.last_mut()?.tail = without_comma(sheet, rest, comma)?;
    }

    let mut text = String::new();
    for (n, (line, from)) in new.iter().enumerate() {
        let kept = from.map(|from| &around[from]);
        let lead = kept.filter(|_| *from != Some(0)).map_or(lead, |kept| &kept.lead);
        let has_comma = between == Between::Commas && (n + 1 < new.len() || ends_with_comma);
        text.extend([
            if n > 0 { lead } else { "" },
            line,
            if has_comma { "," } else { "" },
            kept.map_or("", |kept| &kept.tail),
        ]);
    }
    (!new.is_empty()).then_some((first.start..end, text))
}

/// `None` if the comma is on a later line.
fn without_comma(sheet: EditedText<'_>, span: Span, comma: Option<usize>) -> Option<String> {
    match comma {
        Some(comma) => span.contains(&comma).then(|| {
            format!("{}{}", &sheet.text[span.start..comma], &sheet.text[comma + 1..span.end])
        }),
        None => Some(sheet.text[span].into()),
    }
}
