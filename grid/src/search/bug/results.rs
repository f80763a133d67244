//! Two results that differ.

use std::string::String;

/// Their `Debug` texts. The second is the one that is trusted.
#[derive(PartialEq)]
pub struct Results {
    pub first: String,
    pub second: String,
}
