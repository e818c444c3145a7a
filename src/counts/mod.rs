//! The main job: a `const fn` search that counts solutions, and the table that
//! the compiler fills with it. Read `table` first.

pub mod search;
pub mod table;
