//! The search that lists boards in order. It runs only in the compiler.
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
        boards: [Board::EMPTY; LEN],
        found: 0,
    };
    search.extend(Board::EMPTY, 0, (1 << n) - 1, 0, 0);
    search.boards
}

struct Search<const LEN: usize> {
    boards: [Board; LEN],
    found: usize,
}

impl<const LEN: usize> Search<LEN> {
    /// Finishes `board` from `row` down in every way, until there is no room for
    /// more. Trying the columns from left to right gives the lexicographic order.
    ///
    /// The other arguments have one bit for each column: `unused` for those still
    /// empty, `left` and `right` for those that a diagonal attacks in this row.
    const fn extend(&mut self, board: Board, row: usize, unused: u32, left: u32, right: u32) {
        if unused == 0 {
            self.boards[self.found] = board;
            self.found += 1;
        }
        let mut free = unused & !(left | right);
        while free != 0 && self.found < LEN {
            let column = free.trailing_zeros();
            let queen = 1 << column;
            free ^= queen;
            let board = board.with(row, column as usize);
            let (left, right) = ((left | queen) >> 1, (right | queen) << 1);
            self.extend(board, row + 1, unused ^ queen, left, right);
        }
    }
}
