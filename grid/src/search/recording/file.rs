//! Reading the file of a recording.

use std::fs::File;
use std::io::{ErrorKind, Read};
use std::path::Path;
use std::string::String;

use grid_syntax::text::after_bom;

use super::failure::Problem;
use super::text::{self, Recording};

pub const MAX_MEGABYTES: usize = 32;
const MAX_BYTES: usize = MAX_MEGABYTES * 1_000_000;

/// Returns `None` if there is no such file.
pub fn read(path: &Path) -> Result<Option<String>, Problem> {
    let file = match File::open(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => return Ok(None),
        file => file.map_err(Problem::Unreadable)?,
    };
    let mut text = String::new();
    let mut within_limit = file.take(MAX_BYTES as u64 + 1);
    let result = within_limit.read_to_string(&mut text);
    if within_limit.limit() == 0 {
        return Err(Problem::TooLarge);
    }
    result.map_err(Problem::Unreadable)?;
    Ok(Some(text))
}

/// Returns `None` if the text is empty.
pub fn parse(text: &str) -> Result<Option<Recording>, Problem> {
    if text.len() > MAX_BYTES {
        return Err(Problem::TooLarge);
    }
    if text[after_bom(text)..].trim().is_empty() {
        return Ok(None);
    }
    text::read(text).map(Some).map_err(Problem::Malformed)
}
