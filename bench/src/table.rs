//! The results, as a Markdown table.

use std::fmt;

/// What a ratio should be.
#[derive(Clone, Copy)]
pub enum Target {
    /// Nothing: the ratio is only shown.
    None,
    AtLeast(f64),
    AtMost(f64),
}

impl Target {
    fn judge(self, ratio: f64) -> String {
        match self {
            Self::None => String::new(),
            Self::AtLeast(least) if ratio >= least => format!("{least}: met"),
            Self::AtMost(most) if ratio <= most => format!("{most}: met"),
            Self::AtLeast(bound) | Self::AtMost(bound) => format!("{bound}: **missed**"),
        }
    }
}

pub struct Table(Vec<String>);

impl Table {
    pub fn new(headings: &[&str]) -> Self {
        Self(vec![headings.join(" | "), vec!["---"; headings.len()].join(" | ")])
    }

    pub fn row(&mut self, cells: &[&str]) {
        self.0.push(cells.join(" | "));
    }

    /// Adds these cells, the ratio, and the verdict of each target.
    pub fn ratio(&mut self, cells: &[&str], ratio: f64, targets: [Target; 2]) {
        let [must, goal] = targets.map(|target| target.judge(ratio));
        let ratio = if ratio < 0.01 { "under 0.01".into() } else { format!("{ratio:.2}") };
        self.row(&[cells, &[&ratio, &must, &goal]].concat());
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
