//! Reads the stored boards on AVR, from constants in code.
//!
//! Classic AVR copies every static to RAM, of which an `ATmega328P` has 2 KB, but
//! leaves code in flash. So here the tables are read only at compile time, and each
//! board becomes a leaf in a tree of `if`s.
//!
//! Chips that map their flash into the address space, such as the `ATtiny3217`,
//! leave statics in flash too. There the tree saves no RAM, and only costs flash.

#![expect(
    clippy::cast_possible_truncation,
    reason = "a half has at most 176 boards"
)]

use super::HALVES;
use crate::boards::packed::Board;
use crate::size::BoardSize;

/// Evaluates `$leaf` with a constant `$name` that equals the run-time `$number`,
/// which must be below `$end`. Each level of the tree tests one of the listed
/// bits, and `$known` is the sum of those found set so far.
///
/// It tests bits because the optimiser can turn a `match`, or a tree of comparisons
/// such as `>=`, into a table in RAM.
macro_rules! tree {
    ($number:ident < $end:expr, [] $(+ $known:literal)*, |$name:ident| $leaf:block) => {{
        const $name: usize = 0 $(+ $known)*;
        $leaf
    }};
    (
        $number:ident < $end:expr, [$bit:literal $($lower:literal)*] $(+ $known:literal)*,
        |$name:ident| $leaf:block
    ) => {
        if const { $bit $(+ $known)* < $end } && $number & $bit != 0 {
            tree!($number < $end, [$($lower)*] $(+ $known)* + $bit, |$name| $leaf)
        } else {
            tree!($number < $end, [$($lower)*] $(+ $known)*, |$name| $leaf)
        }
    };
}

/// The first half of one size's boards.
#[derive(Clone, Copy)]
pub struct Half {
    len: usize,
    read: fn(u8) -> Board,
}

impl Half {
    #[inline(always)]
    pub fn of(size: BoardSize) -> Self {
        let slot = size.slot();
        tree!(slot < HALVES.len(), [8 4 2 1], |SLOT| {
            Self { len: const { len(SLOT) }, read: read::<SLOT> }
        })
    }

    #[inline]
    pub fn get(self, index: usize) -> Option<Board> {
        if index < self.len {
            Some((self.read)(index as u8))
        } else {
            None
        }
    }
}

/// Chooses the size's code and runs it in one step. This does not go through
/// `Half`, because a `const fn` cannot call a function pointer.
#[inline(always)]
pub const fn get(size: BoardSize, index: usize) -> Option<Board> {
    let slot = size.slot();
    tree!(slot < HALVES.len(), [8 4 2 1], |SLOT| {
        if index < const { len(SLOT) } {
            Some(read::<SLOT>(index as u8))
        } else {
            None
        }
    })
}

/// The stored board at `index`, which must be in range. Each size has its own
/// instance of this function, so that the linker can drop the others.
///
/// It takes a `u8` and returns no `Option`, because each extra byte costs
/// instructions in every branch or leaf of the tree.
#[inline(never)]
const fn read<const SLOT: usize>(index: u8) -> Board {
    tree!(index < len(SLOT), [128 64 32 16 8 4 2 1], |INDEX| {
        const { board(SLOT, INDEX) }
    })
}

// The compiler evaluates even the leaves that nothing reaches, so these two
// accept a slot or an index that is out of range.

const fn len(slot: usize) -> usize {
    if slot < HALVES.len() {
        HALVES[slot].len()
    } else {
        0
    }
}

const fn board(slot: usize, index: usize) -> Board {
    if index < len(slot) {
        HALVES[slot][index]
    } else {
        Board::EMPTY
    }
}
