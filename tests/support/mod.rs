//! What the tests and the benchmark share.

#![allow(dead_code, reason = "each test file uses its own part")]

pub mod published;
pub mod scratch;
