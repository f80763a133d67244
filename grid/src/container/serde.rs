//! A grid as `{ "cols": 3, "rows": 2, "cells": [...] }`. Stored data must stay readable.

use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;

use serde::{Deserialize, Serialize};

use super::Grid;

const MAX_CELLS: usize = 1 << 26;

#[derive(Serialize, Deserialize)]
#[serde(rename = "Grid")]
struct Stored<Cells> {
    cols: usize,
    rows: usize,
    cells: Cells,
}

/// Writes the fields `cols`, `rows` and `cells`, the last in reading order.
impl<T: Serialize> Serialize for Grid<T> {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Stored { cols: self.cols, rows: self.rows, cells: &self.cells }.serialize(serializer)
    }
}

/// Fails if the size disagrees with the cells, or is more than 2<sup>26</sup> cells.
impl<'de, T: Deserialize<'de>> Deserialize<'de> for Grid<T> {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        into_grid(Stored::deserialize(deserializer)?).map_err(serde::de::Error::custom)
    }
}

fn into_grid<T>(Stored { cols, rows, cells }: Stored<Vec<T>>) -> Result<Grid<T>, String> {
    // Each side is limited too, because walking the rows of a grid with no columns still takes time.
    if cols.saturating_mul(rows).max(cols).max(rows) > MAX_CELLS {
        return Err(format!("a {cols} by {rows} grid is over the limit of {MAX_CELLS} cells"));
    }
    Grid::from_vec(cols, rows, cells).map_err(|error| error.to_string())
}
