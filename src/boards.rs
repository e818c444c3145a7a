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

static TABLE: BoardTable = {
    let mut table = BoardTable {
        boards: [Board(0); TOTAL],
        starts: [0; SIZES],
    };
    let mut found = 0;
    let mut n = 1;
    while n <= SIZES {
        table.starts[n - 1] = found;
        let mut search = Search {
            all_columns: (1 << n) - 1,
            boards: &mut table.boards,
            found: &mut found,
        };
        search.extend(0, 0, 0, 0, 0);
        n += 1;
    }
    table
};

/// Lists the boards of one size. The counting solver cannot: it skips most of
/// them, and meets the rest out of order.
struct Search<'a> {
    all_columns: u32,
    boards: &'a mut [Board; TOTAL],
    found: &'a mut u16,
}

impl Search<'_> {
    /// Lists the ways to finish `board` from `row` down. The last three
    /// arguments are the squares of `row` that are attacked from above.
    const fn extend(&mut self, board: u32, row: usize, columns: u32, left: u32, right: u32) {
        if columns == self.all_columns {
            self.boards[*self.found as usize] = Board(board);
            *self.found += 1;
            return;
        }
        let mut free = self.all_columns & !(columns | left | right);
        while free != 0 {
            // Leftmost first, which gives the lexicographic order.
            let column = free.trailing_zeros();
            let queen = 1 << column;
            free ^= queen;
            let stored = if row < Board::STORED_ROWS {
                column << (4 * row)
            } else {
                0
            };
            self.extend(
                board | stored,
                row + 1,
                columns | queen,
                (left | queen) >> 1,
                (right | queen) << 1,
            );
        }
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
