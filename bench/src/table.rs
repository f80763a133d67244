//! The results, as a Markdown table.

use std::fmt;

pub struct Table(Vec<String>);

impl Table {
    pub fn new(headings: &[&str]) -> Self {
        Self(vec![headings.join(" | "), vec!["---"; headings.len()].join(" | ")])
    }

    pub fn row(&mut self, cells: &[&str]) {
        self.0.push(cells.join(" | "));
    }

    /// Adds these cells, and a ratio.
    pub fn ratio(&mut self, cells: &[&str], ratio: f64) {
        let ratio = if ratio < 0.01 { "under 0.01".into() } else { format!("{ratio:.2}") };
        self.row(&[cells, &[&ratio]].concat());
    }

    /// Seconds, in the unit that suits them.
    pub fn time(seconds: f64) -> String {
        let units = [(1.0, "s"), (1e-3, "ms"), (1e-6, "µs")];
        let (unit, name) = units.into_iter().find(|unit| seconds >= unit.0).unwrap_or((1e-9, "ns"));
        let digits = if seconds / unit < 10.0 { 2 } else { usize::from(seconds / unit < 100.0) };
        format!("{:.digits$} {name}", seconds / unit)
    }
}

impl fmt::Display for Table {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|row| writeln!(f, "| {row} |"))
    }
}
