//! The updater's files: the source, and a lock, a journal and a draft for it under `target/`.

use std::fs::{self, File, OpenOptions};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::string::String;
use std::{env, format};

use grid_syntax::text::hash;

use super::refusal::Refusal;

/// The text of a file, if its owner means it to be written. A rename would replace it regardless.
pub(super) fn read_writable(path: &Path) -> Result<String, Refusal> {
    if fs::metadata(path)?.permissions().readonly() {
        return Err(Refusal::ReadOnly);
    }
    Ok(fs::read_to_string(path)?)
}

/// The sole right to update one source file. The system frees it when the process dies.
pub(super) struct Store<'a> {
    source: &'a Path,
    /// The path of the updater's own files for this source, without an extension.
    stem: PathBuf,
    _lock: File,
}

impl<'a> Store<'a> {
    pub fn lock(source: &'a Path) -> io::Result<Self> {
        let directory = state_directory();
        fs::create_dir_all(&directory)?;
        let stem = directory.join(format!("{:016x}", hash(source.as_os_str().as_encoded_bytes())));
        // The source itself cannot carry the lock, because each update replaces it.
        let lock = OpenOptions::new()
            .create(true)
            .append(true)
            .read(true)
            .open(stem.with_extension("lock"))?;
        lock.lock()?;
        let store = Self { source, stem, _lock: lock };
        // A process that was killed may have left it.
        let _ = fs::remove_file(store.draft_beside_source());
        Ok(store)
    }

    pub fn journal(&self) -> Option<String> {
        fs::read_to_string(self.stem.with_extension("journal")).ok()
    }

    pub fn save_journal(&self, text: &str) -> io::Result<()> {
        let draft = self.stem.with_extension("next");
        fs::write(&draft, text)?;
        fs::rename(draft, self.stem.with_extension("journal"))
    }

    /// Replaces the source in one step. The draft is written among the sources only if `target/` is
    /// on another file system.
    pub fn save_source(&self, text: &str) -> io::Result<()> {
        // Only here, since opening a file to write wakes whatever watches it.
        OpenOptions::new().write(true).open(self.source)?;
        match self.replace_source(&self.stem.with_extension("draft"), text) {
            Err(error) if error.kind() == io::ErrorKind::CrossesDevices => {
                self.replace_source(&self.draft_beside_source(), text)
            }
            result => result,
        }
    }

    fn replace_source(&self, draft: &Path, text: &str) -> io::Result<()> {
        let write = || {
            let (old, mut file) = (fs::metadata(self.source)?, File::create(draft)?);
            #[cfg(unix)]
            {
                use std::os::unix::fs::{MetadataExt, fchown};
                // Only root may give a file away. For anyone else it becomes theirs, as in an editor.
                let _ = fchown(&file, Some(old.uid()), Some(old.gid()))
                    .or_else(|_| fchown(&file, None, Some(old.gid())));
            }
            file.set_permissions(old.permissions())?;
            file.write_all(text.as_bytes())?;
            file.sync_all()?;
            drop(file);
            fs::rename(draft, self.source)
        };
        write().inspect_err(|_| _ = fs::remove_file(draft))
    }

    fn draft_beside_source(&self) -> PathBuf {
        let name = self.source.file_name().unwrap_or_default().to_string_lossy();
        self.source.with_file_name(format!(".{name}.grid-update"))
    }
}

/// `grid-update` in the directory that Cargo built the running test into, or else beside the test.
fn state_directory() -> PathBuf {
    let test = env::current_exe().unwrap_or_default();
    let is_target = |directory: &&Path| {
        ["CACHEDIR.TAG", ".rustc_info.json"].iter().any(|mark| directory.join(mark).is_file())
    };
    let target = test.ancestors().find(is_target).or(test.parent());
    target.map_or_else(env::temp_dir, Path::to_path_buf).join("grid-update")
}
