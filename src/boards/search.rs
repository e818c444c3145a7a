//! The search that lists boards in order.
//!
//! The counting solver cannot do this job, because it skips most boards and
//! meets the rest out of order.

use super::packed::Board;

/// Returns the first `LEN` solutions for an `n` × `n` board, in lexicographic
/// order.
///
/// If it finds too few, the rest stay empty. Reporting that is left to the
/// cross-check, whose message can name the n.
pub const fn first_boards<const LEN: usize>(n: usize) -> [Board; LEN] {
    let mut search = Search {
        last_row: n - 1,
        boards: [Board::EMPTY; LEN],
        found: 0,
    };
    let whole_row = (1 << n) - 1;
    search.extend(0, whole_row, whole_row, 0, 0);
    search.boards
}

struct Search<const LEN: usize> {
    last_row: usize,
    boards: [Board; LEN],
    found: usize,
}

impl<const LEN: usize> Search<LEN> {
    /// Puts a queen on each `free` square of the next row, of which there is at
    /// least one. Going from left to right gives the lexicographic order. Returns
    /// whether the search is over, because there is no room for another board.
    ///
    /// `digits` has the columns of the queens above, one hexadecimal digit each.
    /// A `Board` would be plainer, but calling `Board::with` for every queen adds
    /// 0.11 G instructions to compiling the library.
    ///
    /// The other arguments have one bit for each column: `unused` for those still
    /// empty, `left` and `right` for those that a diagonal attacks in this row. They
    /// are `u16`s so that all the arguments fit AVR's registers, as in the counting search.
    const fn extend(
        &mut self,
        digits: u32,
        mut free: u16,
        unused: u16,
        left: u16,
        right: u16,
    ) -> bool {
        loop {
            let queen = free & !(free - 1);
            let unused = unused ^ queen;
            let left = (left | queen) >> 1;
            let right = (right | queen) << 1;
            let next_free = unused & !(left | right);
            if next_free != 0 {
                let digits = digits << 4 | queen.trailing_zeros();
                if self.extend(digits, next_free, unused, left, right) {
                    return true;
                }
            } else if unused == 0 {
                if self.found == LEN {
                    return true;
                }
                self.record(digits, queen);
            }
            free ^= queen;
            if free == 0 {
                return false;
            }
        }
    }

    #[expect(clippy::cast_possible_truncation, reason = "a board has eight digits")]
    const fn record(&mut self, digits: u32, last_queen: u16) {
        // A `Board` starts at the highest digit. For n = 1 that is a shift by 32.
        let rows_above = Board(((digits as u64) << (32 - 4 * self.last_row)) as u32);
        let column = last_queen.trailing_zeros() as usize;
        self.boards[self.found] = rows_above.with(self.last_row, column);
        self.found += 1;
    }
}
