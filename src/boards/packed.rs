//! One board, packed into 32 bits.

/// The columns of a board's first eight rows, as hexadecimal digits:
/// `0x1302_0000` is the 4 × 4 board with the columns 1, 3, 0, 2. A ninth row is
/// not stored, because it has the only column that the others leave.
///
/// The top row is the highest digit, so the order of the numbers is the
/// lexicographic order of the boards. Digits below a small board's last row are
/// always 0, so equal boards are equal numbers.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Board(pub u32);

impl Board {
    /// A board to add queens to.
    pub const EMPTY: Self = Self(0);
    pub const STORED_ROWS: usize = 8;

    /// Adds a queen to a `row` that has no other. One in the ninth row is left out.
    /// Adding the same queen again changes nothing.
    #[inline]
    #[expect(clippy::cast_possible_truncation, reason = "a column is one digit")]
    pub const fn with(self, row: usize, column: usize) -> Self {
        if row < Self::STORED_ROWS {
            Self(self.0 | (column as u32) << 28 >> (4 * row))
        } else {
            self
        }
    }

    /// The column of the queen in `row`, which must be on the board.
    // If this is inlined, the optimiser can turn the shift by a caller's row into a product.
    // On AVR, Rust 1.95 can lose that product.
    #[cfg_attr(target_arch = "avr", inline(never))]
    #[cfg_attr(not(target_arch = "avr"), inline)]
    pub const fn column(self, row: usize) -> usize {
        if row < Self::STORED_ROWS {
            (self.0 << (4 * row) >> 28) as usize
        } else {
            self.ninth_column()
        }
    }

    /// The column of the queen in the ninth row of a 9 × 9 board.
    ///
    /// XOR of all the columns 0..=8 gives 8. So XOR of 8 and the eight stored
    /// digits gives the column that is missing.
    #[inline]
    pub const fn ninth_column(self) -> usize {
        let halves = self.0 ^ (self.0 >> 16);
        let quarters = halves ^ (halves >> 8);
        ((quarters ^ (quarters >> 4) ^ 8) & 0xF) as usize
    }

    /// Swaps left and right on an `n` × `n` board. Each digit d becomes
    /// n - 1 - d, which never borrows, so one subtraction does all the rows.
    // This multiplies. On AVR, Rust 1.95 can lose the product if this is inlined.
    // Shifts and sums would be no safer: the optimiser can turn them into a product.
    #[cfg_attr(target_arch = "avr", inline(never))]
    #[cfg_attr(not(target_arch = "avr"), inline)]
    #[expect(clippy::cast_possible_truncation, reason = "n is at most 9")]
    pub const fn mirrored(self, n: usize) -> Self {
        let one_in_each_row = 0x1111_1111 << (4 * Self::STORED_ROWS.saturating_sub(n));
        Self((one_in_each_row * (n as u32 - 1)).wrapping_sub(self.0))
    }
}
