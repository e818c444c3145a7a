//! The solved boards: a `const fn` search that lists them, the table that it
//! fills, and how many of them differ up to symmetry.

mod classes;
pub mod packed;
pub mod pattern;
mod search;
pub mod table;
