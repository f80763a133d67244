//! The source file of a macro call.

use std::cell::RefCell;
use std::env;
use std::path::{Component, Path, PathBuf};
use std::rc::Rc;
use std::time::SystemTime;

use grid_syntax::site::Site;
use grid_syntax::text::hash;
use proc_macro::Span;

pub struct File {
    pub text: String,
    path: PathBuf,
    stamp: (SystemTime, u64),
    line_starts: Vec<usize>,
    hash: u64,
    /// The package being built and the path from its root, if the updater may write to the file.
    home: Option<(String, String)>,
}

thread_local! {
    /// Calls come file by file, so keeping one saves nearly every read.
    static LATEST: RefCell<Option<Rc<File>>> = const { RefCell::new(None) };
}

impl File {
    pub fn of(span: Span) -> Option<Rc<Self>> {
        let path = span.local_file()?;
        let metadata = path.metadata().ok()?;
        let stamp = (metadata.modified().ok()?, metadata.len());
        LATEST.with_borrow_mut(|latest| {
            if !latest
                .as_ref()
                .is_some_and(|file| file.stamp == stamp && file.path.as_os_str() == path)
            {
                let text = std::fs::read_to_string(&path).ok()?;
                let first = text.len() - text.strip_prefix('\u{feff}').unwrap_or(&text).len();
                let line_starts = [first]
                    .into_iter()
                    .chain(text.match_indices('\n').map(|(at, _)| at + 1))
                    .collect();
                let (hash, home) = (hash(text.as_bytes()), home(&path));
                *latest = Some(Rc::new(Self { text, path, stamp, line_starts, hash, home }));
            }
            latest.clone()
        })
    }

    /// The byte at which the line of `span` starts, and the byte at which `span` does.
    pub fn offsets(&self, span: Span) -> Option<(usize, usize)> {
        let line = *self.line_starts.get(span.line().checked_sub(1)?)?;
        let column = span.column().checked_sub(1)?;
        let rest = &self.text[line..];
        let is_ascii = rest.get(..column).is_some_and(str::is_ascii);
        let within = if is_ascii { column } else { rest.char_indices().nth(column)?.0 };
        Some((line, line + within))
    }

    /// The updater's address for these bytes of the file.
    pub fn site(&self, span: grid_syntax::Span) -> Option<String> {
        let (package, path) = self.home.as_ref()?;
        Some(Site { file_hash: self.hash, span, package, path }.encode())
    }
}

/// The path is relative, so that a copy of a built project updates the copy and not the original.
fn home(path: &Path) -> Option<(String, String)> {
    let path = std::path::absolute(path).ok()?;
    let is_generated = env::var_os("OUT_DIR").is_some_and(|generated| path.starts_with(generated));
    let is_doctest = env::var_os("UNSTABLE_RUSTDOC_TEST_PATH").is_some()
        || path.parent()?.file_name()?.to_string_lossy().starts_with("rustdoctest");
    if is_generated || is_doctest {
        return None;
    }
    let root = PathBuf::from(env::var_os("CARGO_MANIFEST_DIR")?);
    let (ups, inside) = root
        .ancestors()
        .enumerate()
        .find_map(|(ups, dir)| Some((ups, path.strip_prefix(dir).ok()?)))?;
    let relative: PathBuf =
        std::iter::repeat_n(Component::ParentDir, ups).chain(inside.components()).collect();
    Some((env::var("CARGO_PKG_NAME").ok()?, relative.to_str()?.to_owned()))
}
