//! The files that a macro reads: the source of its call, and those that the call includes.

use std::cell::{OnceCell, RefCell};
use std::path::{Component, Path, PathBuf};
use std::rc::Rc;
use std::sync::OnceLock;
use std::time::SystemTime;
use std::{env, fs};

use grid_syntax::Gather;
use grid_syntax::text::after_bom;
use proc_macro::Span;

pub struct SourceFile {
    pub text: String,
    /// The package being built and the path from its root, if the updater may write to the file.
    pub home: Option<(String, String)>,
    path: PathBuf,
    stamp: (SystemTime, u64),
    line_starts: Vec<usize>,
    has_prelude: OnceCell<bool>,
}

thread_local! {
    /// Calls come file by file, so keeping one saves nearly every read.
    static LATEST: RefCell<Option<Rc<SourceFile>>> = const { RefCell::new(None) };
}

impl SourceFile {
    pub fn of(span: Span) -> Option<Rc<Self>> {
        let path = span.local_file()?;
        let metadata = path.metadata().ok()?;
        let stamp = (metadata.modified().ok()?, metadata.len());
        LATEST.with_borrow_mut(|latest| {
            if !latest
                .as_ref()
                .is_some_and(|file| file.stamp == stamp && file.path.as_os_str() == path)
            {
                let text = fs::read_to_string(&path).ok()?;
                let breaks = text.match_indices('\n').map(|(at, _)| at + 1);
                let line_starts = [after_bom(&text)].into_iter().chain(breaks).list();
                let home = env::var("CARGO_PKG_NAME").ok().zip(path_in_package(&path));
                *latest = Some(Rc::new(Self {
                    text,
                    home,
                    path,
                    stamp,
                    line_starts,
                    has_prelude: OnceCell::new(),
                }));
            }
            latest.clone()
        })
    }

    /// Whether no file that may declare this one's modules says `no_implicit_prelude`.
    fn has_prelude(&self) -> bool {
        *self.has_prelude.get_or_init(|| {
            let crate_roots = env::args_os()
                .map(PathBuf::from)
                .filter(|path| path.extension().is_some_and(|end| end == "rs"));
            let parents = self
                .path
                .ancestors()
                .skip(1)
                .flat_map(|folder| [folder.join("mod.rs"), folder.with_extension("rs")]);
            let mut texts =
                crate_roots.chain(parents).filter_map(|path| fs::read_to_string(path).ok());
            let drops_prelude = |text: &str| text.contains("no_implicit_prelude");
            !drops_prelude(&self.text) && !texts.any(|text| drops_prelude(&text))
        })
    }

    /// The line of byte `at`, from 0, and the bytes before it on that line.
    pub fn line_and_offset(&self, at: usize) -> (usize, usize) {
        let line = self.line_starts.partition_point(|&start| start <= at).saturating_sub(1);
        (line, at - self.line_starts[line])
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
}

/// Whether the `diagnostic` attributes are sure to exist at this place. They come with the prelude.
pub fn has_prelude(span: proc_macro2::Span) -> bool {
    SourceFile::of(span.unwrap()).is_some_and(|file| file.has_prelude())
}

/// A file that an `include_str!` names.
pub struct Include {
    /// The path as it is written.
    pub written: String,
    pub absolute: String,
    /// The path from the root of the package, if the updater may write to the file.
    pub in_package: Option<String>,
}

impl Include {
    /// Reads the file at `path` from the source file of `near`.
    pub fn read(near: proc_macro2::Span, path: &str) -> Result<(Self, String), String> {
        let source = near
            .unwrap()
            .local_file()
            .ok_or("the compiler does not say which file this call is in")?;
        let file = std::path::absolute(source.with_file_name("").join(path))
            .map_err(|error| error.to_string())?;
        let bytes = fs::read(&file).map_err(|error| error.to_string())?;
        let text = String::from_utf8(bytes).map_err(|error| {
            let valid =
                String::from_utf8_lossy(&error.as_bytes()[..error.utf8_error().valid_up_to()]);
            let (line, column) = grid_syntax::text::position(&valid, valid.len());
            format!("it is not UTF-8, at line {line}, column {column}")
        })?;
        let absolute = file.to_str().ok_or("its path is not UTF-8")?.to_owned();
        Ok((Self { written: path.into(), absolute, in_package: path_in_package(&file) }, text))
    }
}

/// The path is relative, so that a copy of a built project updates the copy and not the original.
fn path_in_package(path: &Path) -> Option<String> {
    let path = std::path::absolute(path).ok()?;
    let real_path = path.parent()?.canonicalize().ok()?.join(path.file_name()?);
    let generated = env::var_os("OUT_DIR").and_then(|directory| fs::canonicalize(directory).ok());
    if generated.is_some_and(|generated| real_path.starts_with(generated)) || is_doctest() {
        return None;
    }
    // Cargo may name the package through a link, while the compiler runs in the real directory.
    let root = PathBuf::from(env::var_os("CARGO_MANIFEST_DIR")?);
    let real_root = root.canonicalize().ok()?;
    let relative = match path.strip_prefix(&root).or(path.strip_prefix(&real_root)) {
        Ok(inside) => inside.to_owned(),
        Err(_) => {
            let mut ancestors = real_root.ancestors().enumerate();
            let (ups, inside) = ancestors.find_map(|(ups, directory)| {
                Some((ups, real_path.strip_prefix(directory).ok()?))
            })?;
            std::iter::repeat_n(Component::ParentDir, ups).chain(inside.components()).gather()
        }
    };
    relative.to_str().map(str::to_owned)
}

/// rustdoc builds a doctest alone, or merged with others in a file that it has written.
fn is_doctest() -> bool {
    let is_bundle =
        |name: &str| name.starts_with("doctest_bundle_") || name.starts_with("doctest_20");
    let is_merged = env::args_os().any(|argument| {
        let file = Path::new(&argument);
        file.extension().is_some_and(|extension| extension == "rs")
            && file.file_name().is_some_and(|name| is_bundle(&name.to_string_lossy()))
    });
    is_merged || env::var_os("UNSTABLE_RUSTDOC_TEST_PATH").is_some()
}

/// Whether rust-analyzer runs the macro. Its positions, where it has any, are of unsaved text and
/// do not count characters.
pub fn is_in_editor() -> bool {
    static ANSWER: OnceLock<bool> = OnceLock::new();
    *ANSWER.get_or_init(|| {
        let program = env::current_exe().unwrap_or_default();
        program.file_name().is_some_and(|name| name.to_string_lossy().contains("rust-analyzer"))
    })
}
