//! Values from the On-Line Encyclopedia of Integer Sequences, from n = 1 on.

/// A000170: the number of solutions.
pub const COUNTS: [u32; 18] = [
    1,
    0,
    0,
    2,
    10,
    4,
    40,
    92,
    352,
    724,
    2_680,
    14_200,
    73_712,
    365_596,
    2_279_184,
    14_772_512,
    95_815_104,
    666_090_624,
];

/// A002562: the number of solutions up to rotation and reflection.
pub const COUNTS_UP_TO_SYMMETRY: [usize; 9] = [1, 0, 0, 1, 2, 1, 6, 12, 46];

/// The published count for a size in 1..=12, which fits any `usize`.
#[must_use]
pub const fn count(n: usize) -> usize {
    COUNTS[n - 1] as usize
}
