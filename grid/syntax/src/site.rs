//! Where a picture stood when it was built, as a macro tells the updater.

use alloc::format;
use alloc::string::String;

use crate::Span;

/// The address of a picture. No update changes it, because it refers to the file as it was built.
#[derive(Clone, Debug)]
pub struct Site<'a> {
    /// The [hash](crate::text::hash) of that file.
    pub file_hash: u64,
    /// The picture's bytes in it, without the header.
    pub span: Span,
    /// The package that was being built.
    pub package: &'a str,
    /// The file's path from the root of the package.
    pub path: &'a str,
}

impl<'a> Site<'a> {
    /// The site as one string.
    pub fn encode(&self) -> String {
        format!(
            "{} {} {} {} {}",
            self.file_hash, self.span.start, self.span.end, self.package, self.path
        )
    }

    /// The site that [`encode`](Self::encode) was given.
    pub fn decode(code: &'a str) -> Option<Self> {
        let mut parts = code.splitn(5, ' ');
        let file_hash = parts.next()?.parse().ok()?;
        let span = parts.next()?.parse().ok()?..parts.next()?.parse().ok()?;
        Some(Self { file_hash, span, package: parts.next()?, path: parts.next()? })
    }
}
