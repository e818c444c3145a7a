//! The table of all boards, and the const search that fills it.

use crate::BoardSize;

const SIZES: usize = BoardSize::MAX.get();

/// The number of boards of all sizes together.
const TOTAL: usize = {
    let mut total = 0;
    let mut n = 1;
    while let Some(size) = BoardSize::new(n) {
        total += size.count();
        n += 1;
    }
    total
};

/// The columns of a board's first eight rows: four bits each, the top row
/// lowest. A ninth row has the column that the others leave.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Board(u32);

impl Board {
    const STORED_ROWS: usize = 8;

    /// The column of the queen in `row`, which must be on the board.
    #[inline]
    pub const fn column(self, row: usize) -> usize {
        let bits = if row < Self::STORED_ROWS {
            self.0 >> (4 * row)
        } else {
            // The columns 0..=8 XOR to 8, so the other eight give the ninth.
            let halves = self.0 ^ (self.0 >> 16);
            let quarters = halves ^ (halves >> 8);
            quarters ^ (quarters >> 4) ^ 8
        };
        (bits & 0xF) as usize
    }
}

struct BoardTable {
    /// By size, and within a size in lexicographic order.
    boards: [Board; TOTAL],
    /// Where each size's boards begin.
    starts: [u16; SIZES],
}

#[expect(clippy::cast_possible_truncation, reason = "there are 501 boards")]
static TABLE: BoardTable = {
    let mut table = BoardTable {
        boards: [Board(0); TOTAL],
        starts: [0; SIZES],
    };
    let mut unfilled: &mut [Board] = &mut table.boards;
    let mut n = 1;
    while let Some(size) = BoardSize::new(n) {
        table.starts[size.slot()] = (TOTAL - unfilled.len()) as u16;
        let (boards, rest) = unfilled.split_at_mut(size.count());
        Search::fill(n, boards);
        unfilled = rest;
        n += 1;
    }
    table
};

/// Lists the boards of one size. The counting solver cannot: it skips most of
/// them, and meets the rest out of order.
struct Search<'a> {
    n: usize,
    /// Each row's queen so far, as one bit.
    queens: [u32; SIZES],
    boards: &'a mut [Board],
    found: usize,
}

impl<'a> Search<'a> {
    /// Mirroring the boards reverses their order. So the search covers only the
    /// left half of the top row, and fills `boards` from both ends.
    const fn fill(n: usize, boards: &'a mut [Board]) {
        let mut search = Self {
            n,
            queens: [0; SIZES],
            boards,
            found: 0,
        };
        let left_half = (1 << n.div_ceil(2)) - 1;
        search.extend(0, left_half, (1 << n) - 1, 0, 0);
    }

    /// Tries the `free` squares of `row`, leftmost first, which gives the
    /// lexicographic order. `unused` holds the columns still empty, `left` and
    /// `right` the squares of `row` that are attacked diagonally.
    const fn extend(&mut self, row: usize, mut free: u32, unused: u32, left: u32, right: u32) {
        while free != 0 {
            let queen = free & !(free - 1);
            free ^= queen;
            let (unused, left, right) = (unused ^ queen, (left | queen) >> 1, (right | queen) << 1);
            let next_free = unused & !(left | right);
            self.queens[row] = queen;
            if next_free != 0 {
                self.extend(row + 1, next_free, unused, left, right);
            } else if unused == 0 {
                self.record();
            }
        }
    }

    #[expect(clippy::cast_possible_truncation, reason = "n is at most 9")]
    const fn record(&mut self) {
        let (mut board, mut mirrored) = (0, 0);
        let mut row = 0;
        while row < self.n && row < Board::STORED_ROWS {
            let column = self.queens[row].trailing_zeros();
            board |= column << (4 * row);
            mirrored |= (self.n as u32 - 1 - column) << (4 * row);
            row += 1;
        }
        self.boards[self.found] = Board(board);
        self.found += 1;
        self.boards[self.boards.len() - self.found] = Board(mirrored);
    }
}

/// The board at `index` among those of `size`.
#[inline]
pub const fn get(size: BoardSize, index: usize) -> Option<Board> {
    if index >= size.count() {
        return None;
    }
    let position = TABLE.starts[size.slot()] as usize + index;
    // Always true, but it keeps a panic path out of firmware.
    if position < TOTAL {
        Some(TABLE.boards[position])
    } else {
        None
    }
}
