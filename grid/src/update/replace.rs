//! Replacing files so that nothing is lost: under a lock, through drafts, and all of them or none.

use std::fs::{self, File, OpenOptions};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::string::String;
use std::time::{Duration, Instant};
use std::{env, format, thread};

use super::refusal::Refusal;

/// The new text of a file, which must still have its `old` one.
pub(crate) struct Replacement {
    /// With its links followed.
    pub path: PathBuf,
    pub old: String,
    pub new: String,
}

/// Keeps every other updater out until it is dropped. The system releases the lock of a killed process.
pub(crate) struct Lock(File);

impl Lock {
    /// The lock is on a file of its own. A source is renamed by each update, and on Windows a locked
    /// file cannot be read.
    pub fn take() -> Result<Self, Refusal> {
        let path = env::temp_dir().join("grid-update.lock");
        // The file may be another user's, and reading it is enough to lock it.
        let file = File::create_new(&path).or_else(|_| File::open(&path));
        let locked = file.and_then(|file| file.lock().map(|()| Self(file)));
        locked.map_err(|error| Refusal::NoLock(path, error))
    }

    pub fn replace_all(&self, files: &[Replacement]) -> Result<(), Refusal> {
        let result = self.try_replace_all(files);
        if result.is_err() {
            for file in files {
                let _ = fs::remove_file(draft_of(&file.path));
            }
        }
        result
    }

    /// Makes a file that does not exist yet, and any folders above it.
    pub fn create(&self, path: &Path, text: &str) -> io::Result<()> {
        fs::create_dir_all(path.parent().unwrap_or(path))?;
        let draft = draft_of(path);
        let created = write_synced(&draft, text).and_then(|()| match fs::symlink_metadata(path) {
            Ok(_) => Err(io::ErrorKind::AlreadyExists.into()),
            Err(_) => fs::rename(&draft, path),
        });
        created.inspect_err(|_| _ = fs::remove_file(&draft))
    }

    fn try_replace_all(&self, files: &[Replacement]) -> Result<(), Refusal> {
        for file in files {
            self.write_draft(file).map_err(Refusal::Unwritable)?;
        }
        files.iter().try_for_each(Replacement::check_unchanged)?;
        for (done, file) in files.iter().enumerate() {
            if let Err(refusal) = file.rename_draft() {
                for Replacement { path, old, new } in &files[..done] {
                    self.replace_all(&[Replacement {
                        path: path.clone(),
                        old: new.clone(),
                        new: old.clone(),
                    }])?;
                }
                return Err(refusal);
            }
        }
        Ok(())
    }

    fn write_draft(&self, file: &Replacement) -> io::Result<()> {
        // A rename would replace the file whatever its permissions are.
        if fs::metadata(&file.path)?.permissions().readonly() {
            return Err(io::Error::other("it is read-only"));
        }
        OpenOptions::new().write(true).open(&file.path)?;
        let draft = draft_of(&file.path);
        // A process that was killed may have left one.
        let _ = fs::remove_file(&draft);
        self.copy(&file.path, &draft)?;
        write_synced(&draft, &file.new)
    }

    /// `std` would lose the file's access control list and its extended attributes.
    #[cfg(unix)]
    fn copy(&self, file: &Path, draft: &Path) -> io::Result<()> {
        // The child shares the lock, in case this process is killed while the child is writing.
        let cp = std::process::Command::new("cp")
            .arg("-a")
            .args([file, draft])
            .stdin(self.0.try_clone()?)
            .output();
        let output =
            cp.map_err(|error| io::Error::other(format!("`cp` cannot be run: {error}")))?;
        if output.status.success() {
            return Ok(());
        }
        Err(io::Error::other(String::from_utf8_lossy(&output.stderr).trim()))
    }

    #[cfg(not(unix))]
    fn copy(&self, file: &Path, draft: &Path) -> io::Result<()> {
        let Self(_held) = self;
        fs::copy(file, draft).map(drop)
    }
}

impl Replacement {
    /// An editor takes no lock, and may have saved the file since it was read.
    fn check_unchanged(&self) -> Result<(), Refusal> {
        let text = fs::read_to_string(&self.path).map_err(Refusal::Unreadable)?;
        if text == self.old { Ok(()) } else { Err(Refusal::Changed) }
    }

    /// Windows refuses to replace a file while another program has it open. Editors and virus
    /// scanners open a file briefly after each change, so the rename is retried for a short time.
    fn rename_draft(&self) -> Result<(), Refusal> {
        let deadline = Instant::now() + Duration::from_secs(2);
        loop {
            match fs::rename(draft_of(&self.path), &self.path) {
                Err(error) if is_in_use(&error) && Instant::now() < deadline => {
                    thread::sleep(Duration::from_millis(2));
                    self.check_unchanged()?;
                }
                result => return result.map_err(Refusal::Unwritable),
            }
        }
    }
}

fn write_synced(path: &Path, text: &str) -> io::Result<()> {
    let mut file = File::create(path)?;
    file.write_all(text.as_bytes())?;
    file.sync_all()
}

fn draft_of(path: &Path) -> PathBuf {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    path.with_file_name(format!(".{name}.grid-update"))
}

fn is_in_use(error: &io::Error) -> bool {
    const ERROR_ACCESS_DENIED: i32 = 5;
    const ERROR_SHARING_VIOLATION: i32 = 32;
    cfg!(windows)
        && matches!(error.raw_os_error(), Some(ERROR_ACCESS_DENIED | ERROR_SHARING_VIOLATION))
}

#[cfg(test)]
mod tests {
    use std::{env, format, fs, process};

    use super::{Lock, Refusal, Replacement, draft_of};

    /// The update of a file that has this `text`, and was "old" when it was read.
    fn update(name: &str, text: &str) -> Replacement {
        let path = env::temp_dir().join(format!("grid-{name}-{}.txt", process::id()));
        fs::write(&path, text).unwrap();
        Replacement { path, old: "old".into(), new: "new".into() }
    }

    #[test]
    fn if_an_editor_has_saved_one_file_none_is_replaced() {
        let files = [update("first", "old"), update("second", "saved")];
        let result = Lock::take().unwrap().replace_all(&files);
        assert!(matches!(result, Err(Refusal::Changed)), "{result:?}");
        for (file, text) in files.iter().zip(["old", "saved"]) {
            assert_eq!(fs::read_to_string(&file.path).unwrap(), text);
            assert!(!draft_of(&file.path).exists());
            fs::remove_file(&file.path).unwrap();
        }
    }

    #[cfg(windows)]
    #[test]
    fn a_file_that_another_program_has_open_for_a_moment_is_replaced() {
        use std::os::windows::fs::OpenOptionsExt;
        use std::thread;
        use std::time::Duration;

        const FILE_SHARE_READ_AND_WRITE: u32 = 3;
        let files = [update("open", "old")];
        let mut options = fs::OpenOptions::new();
        let scanner =
            options.read(true).share_mode(FILE_SHARE_READ_AND_WRITE).open(&files[0].path).unwrap();
        thread::spawn(|| {
            thread::sleep(Duration::from_millis(500));
            drop(scanner);
        });
        Lock::take().unwrap().replace_all(&files).unwrap();
        assert_eq!(fs::read_to_string(&files[0].path).unwrap(), "new");
        fs::remove_file(&files[0].path).unwrap();
    }
}
