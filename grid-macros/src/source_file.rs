//! The source file of a macro call.

use std::cell::{OnceCell, RefCell};
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::{env, fs, iter};

use grid_syntax::calls::Calls;
use grid_syntax::script::{NoSite, Site};
use grid_syntax::text::line_starts;
use grid_syntax::{Purpose, rust};
use proc_macro::Span;

use crate::environment::{crate_roots, path_in_package};

pub struct SourceFile {
    pub text: String,
    path: PathBuf,
    package: Option<String>,
    /// The path from the root of the package, if the updater may write to the file.
    path_in_package: Option<String>,
    line_starts: Vec<usize>,
    calls: OnceCell<Calls>,
    has_prelude: OnceCell<bool>,
}

thread_local! {
    /// Calls are expanded file by file, so caching one file saves nearly every read. The compiler
    /// starts a new process for each build, so the cache is never stale there.
    static LATEST: RefCell<Option<Rc<SourceFile>>> = const { RefCell::new(None) };
}

impl SourceFile {
    pub fn of(span: Span) -> Option<Rc<Self>> {
        let path = span.local_file()?;
        let file = match LATEST.take() {
            Some(file) if file.path == path => file,
            _ => {
                let text = fs::read_to_string(&path).ok()?;
                Rc::new(Self {
                    package: env::var("CARGO_PKG_NAME").ok(),
                    path_in_package: path_in_package(&path),
                    line_starts: line_starts(&text),
                    calls: OnceCell::new(),
                    has_prelude: OnceCell::new(),
                    text,
                    path,
                })
            }
        };
        LATEST.set(Some(file.clone()));
        Some(file)
    }

    /// Whether neither this file nor any that could be its parent module says `no_implicit_prelude`.
    fn keeps_prelude(&self) -> bool {
        let mut parents = crate_roots();
        for folder in self.path.parent().unwrap_or(Path::new("")).ancestors() {
            parents.push(folder.join("mod.rs"));
            parents.push(folder.with_extension("rs"));
        }
        !drops_prelude(&self.text)
            && !parents.iter().any(|path| {
                *path != self.path && drops_prelude(&fs::read_to_string(path).unwrap_or_default())
            })
    }

    /// Where the updater can find the pictures at these bytes.
    pub fn site(&self, pictures: &grid_syntax::Span, purpose: Purpose) -> Result<Site<'_>, NoSite> {
        let (Some(package), Some(path)) = (&self.package, &self.path_in_package) else {
            return Err(NoSite::NotInSource);
        };
        let calls = self.calls.get_or_init(|| Calls::of(&self.text));
        let address = calls.address(&self.text, pictures, purpose).ok_or(NoSite::OtherMacro)?;
        Ok(Site { package, path, address })
    }

    /// The bytes from the start of its line to the start of `span`.
    pub fn line_before(&self, span: Span) -> Option<grid_syntax::Span> {
        let line = *self.line_starts.get(span.line().checked_sub(1)?)?;
        let mut chars = self.text[line..].chars();
        if let Some(last) = span.column().checked_sub(2) {
            chars.nth(last)?;
        }
        Some(line..self.text.len() - chars.as_str().len())
    }
}

/// Whether the code has the attribute, outside its comments and literals.
fn drops_prelude(source: &str) -> bool {
    const ATTRIBUTE: &str = "no_implicit_prelude";
    if !source.contains(ATTRIBUTE) {
        return false;
    }
    let code = rust::erase_comments(source, 0);
    let mut starts =
        iter::successors(Some(0), |&at| (at < code.len()).then(|| rust::step(&code, at)));
    starts.any(|at| code[at..].starts_with(ATTRIBUTE))
}

/// Whether the `diagnostic` attributes are sure to exist at this place. They come with the prelude.
pub fn has_prelude(span: proc_macro2::Span) -> bool {
    let Some(file) = SourceFile::of(span.unwrap()) else { return false };
    *file.has_prelude.get_or_init(|| file.keeps_prelude())
}
