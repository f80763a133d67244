//! The source files that this process has scanned for their assertions.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::string::String;
use std::{fs, io};

use grid_syntax::Span;
use grid_syntax::calls::Calls;

use super::should_panic::ShouldPanic;

pub(super) struct Source {
    pub text: String,
    pub calls: Calls,
    pub should_panic: ShouldPanic,
}

pub(super) struct Sources(BTreeMap<PathBuf, Source>);

impl Sources {
    pub const fn new() -> Self {
        Self(BTreeMap::new())
    }

    /// Reads a file as it is now. It is scanned only if another process has changed it.
    pub fn read(&mut self, path: &Path) -> io::Result<&Source> {
        let text = fs::read_to_string(path)?;
        let known = self.0.remove(path).filter(|source| source.text == text);
        let source = known.unwrap_or_else(|| {
            let calls = Calls::of(&text);
            Source { should_panic: ShouldPanic::of(&text, &calls), calls, text }
        });
        Ok(self.0.entry(path.into()).or_insert(source))
    }

    /// Puts new pictures in place of a span, so that the updated file needs no new scan.
    pub fn replace(&mut self, path: &Path, span: Span, pictures: &str) {
        if let Some(source) = self.0.get_mut(path) {
            source.calls.resize(&span, pictures.len());
            source.text.replace_range(span, pictures);
        }
    }
}
