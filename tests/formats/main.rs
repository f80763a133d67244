//! Other notations: `Format`, the options of the macros, and pictures in files.

mod counts;
mod help;
mod limits;
mod macro_options;
mod published;
mod recipes;
mod rules;
#[path = "../support/mod.rs"]
mod support;
mod writing;
