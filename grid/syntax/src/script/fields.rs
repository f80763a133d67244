//! Numbers and texts in one string. A number ends with a blank, and a text starts with its length.

use alloc::string::String;
use core::fmt::Write;

#[derive(Default)]
pub struct FieldWriter(pub String);

impl FieldWriter {
    pub fn hash(&mut self, hash: u64) -> &mut Self {
        // Writing to a `String` cannot fail.
        let _ = write!(self.0, "{hash} ");
        self
    }

    pub fn number(&mut self, number: usize) -> &mut Self {
        self.hash(number as u64)
    }

    pub fn text(&mut self, text: &str) -> &mut Self {
        self.number(text.len()).0.push_str(text);
        self
    }

    pub fn optional_text(&mut self, text: Option<&str>) -> &mut Self {
        match text {
            Some(text) => self.number(1).text(text),
            None => self.number(0),
        }
    }
}

/// Reads what a [`FieldWriter`] wrote, and panics on anything else.
#[derive(Clone)]
pub struct FieldReader<'a>(pub &'a str);

impl<'a> FieldReader<'a> {
    pub fn hash(&mut self) -> u64 {
        let (mut value, mut at) = (0, 0);
        while let digit @ b'0'..=b'9' = self.0.as_bytes()[at] {
            (value, at) = (value * 10 + u64::from(digit - b'0'), at + 1);
        }
        self.0 = &self.0[at + 1..];
        value
    }

    pub fn number(&mut self) -> usize {
        self.hash() as usize
    }

    pub fn text(&mut self) -> &'a str {
        let (len, text) = (self.number(), self.0);
        self.0 = &text[len..];
        &text[..len]
    }

    pub fn optional_text(&mut self) -> Option<&'a str> {
        if self.number() == 1 { Some(self.text()) } else { None }
    }
}
