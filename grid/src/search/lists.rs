//! Comparing two lists of legal moves, in any order.

use std::collections::BTreeMap;
use std::fmt::{self, Debug};
use std::format;
use std::string::String;
use std::vec::Vec;

use grid_syntax::text::printable;

/// A report prints this many characters of a list.
const MAX_LIST_LEN: usize = 400;

/// The moves that two lists do not hold equally often, by their `Debug` texts. It is never empty.
#[derive(PartialEq)]
pub(super) struct ListDiff(BTreeMap<String, Times>);

/// How often each list holds a move.
#[derive(Default, PartialEq)]
struct Times {
    first: usize,
    second: usize,
}

impl ListDiff {
    pub fn new<M: Debug>(first: &[M], second: &[M]) -> Option<Self> {
        let mut moves = BTreeMap::<String, Times>::new();
        for listed in first {
            moves.entry(format!("{listed:?}")).or_default().first += 1;
        }
        for listed in second {
            moves.entry(format!("{listed:?}")).or_default().second += 1;
        }
        moves.retain(|_, times| times.first != times.second);
        (!moves.is_empty()).then_some(Self(moves))
    }

    /// A line of a pasted test, which fails while `moves` lists the first of these moves wrongly.
    pub fn assertion(&self) -> String {
        let (text, times) = self.0.first_key_value().expect("some move differs");
        format!(
            "let listed = moves(&board).into_iter().filter(|m| format!(\"{{m:?}}\") == {text:?});\n\
             assert_eq!(listed.count(), {});",
            times.second
        )
    }
}

impl fmt::Display for ListDiff {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut missing = Vec::new();
        let mut extra = Vec::new();
        for (text, &Times { first, second }) in &self.0 {
            let list = if first < second { &mut missing } else { &mut extra };
            let again = if first.min(second) > 0 { " again" } else { "" };
            list.push(format!("{text}{again}"));
        }
        f.write_str("the two engines list different moves")?;
        for (engine, list) in [("second", missing), ("first", extra)] {
            if !list.is_empty() {
                write!(
                    f,
                    "\nonly the {engine} lists {}",
                    printable(&list.join(", "), MAX_LIST_LEN)
                )?;
            }
        }
        Ok(())
    }
}
