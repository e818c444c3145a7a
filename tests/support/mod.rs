//! What the tests and the benchmark share.

#![allow(dead_code, reason = "each test file uses its own part")]

pub mod edit;
pub mod published;
pub mod recipes;
pub mod report;
pub mod scratch;

/// A row and a column.
pub type Square = (usize, usize);

/// Whether two different squares share a row, a column or a diagonal.
pub fn attacks(a: Square, b: Square) -> bool {
    a != b && (a.0 == b.0 || a.1 == b.1 || a.0 + a.1 == b.0 + b.1 || a.0 + b.1 == b.0 + a.1)
}
