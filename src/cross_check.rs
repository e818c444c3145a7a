//! Stops the build if the tables differ from what `build.rs` found.

#![allow(dead_code, reason = "Rust 1.88 and older miss uses in a `const _`")]

use crate::BoardSize;

/// What the solver in `build.rs` found for one size.
struct Reference {
    count: usize,
}

const REFERENCES: [Reference; BoardSize::MAX.get()] =
    include!(concat!(env!("OUT_DIR"), "/reference.rs"));

// A macro, as a const panic cannot format a number. `const _` items, as even
// `cargo check` evaluates those.
macro_rules! cross_check {
    ($($n:literal)*) => {$(
        const _: () = assert!(
            BoardSize::of::<$n>().count() == REFERENCES[$n - 1].count,
            concat!("the library and build.rs disagree on the count for n = ", $n),
        );
    )*};
}

cross_check!(1 2 3 4 5 6 7 8 9);
