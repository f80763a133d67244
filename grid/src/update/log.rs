//! A file of records that processes append to under a lock, and of which each reads only the new part.

use std::fs::{self, File, OpenOptions};
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::Path;
use std::string::String;
use std::vec::Vec;
use std::{format, str};

use grid_syntax::Gather;
use grid_syntax::text::hash;

use super::environment::unique_name;

/// The fields of one record.
pub(super) type Record = Vec<String>;

pub(super) struct Log {
    pub file: File,
    /// The first line, which is new each time the log starts again.
    title: String,
    /// The bytes that have been read.
    len: u64,
}

impl Log {
    pub fn open(path: &Path) -> io::Result<Self> {
        path.parent().map_or(Ok(()), fs::create_dir_all)?;
        let file =
            OpenOptions::new().create(true).truncate(false).write(true).read(true).open(path)?;
        Ok(Self { file, title: String::new(), len: 0 })
    }

    /// The records that are new to this process, and whether they start a new log.
    pub fn catch_up(&mut self) -> io::Result<(Vec<Record>, bool)> {
        let mut start = Vec::new();
        self.file.rewind()?;
        (&self.file).take(self.title.len() as u64).read_to_end(&mut start)?;
        let is_new = self.title.is_empty() || start != self.title.as_bytes();
        self.len = self.file.seek(SeekFrom::Start(if is_new { 0 } else { self.len }))?;
        let mut bytes = Vec::new();
        self.file.read_to_end(&mut bytes)?;
        let text = bytes.utf8_chunks().next().map_or("", |chunk| chunk.valid());
        let mut rest = text;
        if is_new {
            self.title = text
                .split_inclusive('\n')
                .next()
                .filter(|title| title.ends_with('\n'))
                .unwrap_or_default()
                .into();
            rest = &text[self.title.len()..];
        }
        let records = std::iter::from_fn(|| take_record(&mut rest)).list();
        let read = text.len() - rest.len();
        self.len += read as u64;
        // A process that was killed may have left half a record.
        if read < bytes.len() {
            self.file.set_len(self.len)?;
        }
        Ok((records, is_new))
    }

    /// When it was last started, in nanoseconds.
    pub fn started(&self) -> Option<u64> {
        self.title.trim_end().rsplit(' ').next()?.parse().ok()
    }

    pub fn restart(&mut self) -> io::Result<()> {
        self.file.set_len(0)?;
        (self.title, self.len) = (unique_name() + "\n", 0);
        self.write(&self.title.clone())
    }

    pub fn append(&mut self, fields: &[&str]) -> io::Result<()> {
        let body = fields.iter().map(|field| format!("{}:{field}", field.len())).gather::<String>();
        self.write(&format!("{}:{}:{body}", hash(body.as_bytes()), body.len()))
    }

    fn write(&mut self, text: &str) -> io::Result<()> {
        self.file.seek(SeekFrom::Start(self.len))?;
        self.file.write_all(text.as_bytes())?;
        self.len += text.len() as u64;
        Ok(())
    }
}

/// A record is its checksum, and then a field that holds its fields.
fn take_record(text: &mut &str) -> Option<Record> {
    let (checksum, mut rest) = text.split_once(':')?;
    let mut body =
        take_field(&mut rest).filter(|body| checksum.parse() == Ok(hash(body.as_bytes())))?;
    *text = rest;
    Some(std::iter::from_fn(|| take_field(&mut body)).map(String::from).list())
}

/// A field is its length, a `:` and its text.
fn take_field<'a>(text: &mut &'a str) -> Option<&'a str> {
    let (len, rest) = text.split_once(':')?;
    let field;
    (field, *text) = rest.split_at_checked(len.parse().ok()?)?;
    Some(field)
}
