//! The usual searches, which the library's is measured against.

/// Row by row with three boolean arrays: the baseline for const evaluation.
pub const fn three_arrays(n: usize) -> usize {
    const fn fill(
        n: usize,
        row: usize,
        columns: &mut [bool; 10],
        rising: &mut [bool; 19],
        falling: &mut [bool; 19],
    ) -> usize {
        if row == n {
            return 1;
        }
        let mut count = 0;
        let mut column = 0;
        while column < n {
            if !columns[column] && !rising[row + column] && !falling[row + n - 1 - column] {
                columns[column] = true;
                rising[row + column] = true;
                falling[row + n - 1 - column] = true;
                count += fill(n, row + 1, columns, rising, falling);
                columns[column] = false;
                rising[row + column] = false;
                falling[row + n - 1 - column] = false;
            }
            column += 1;
        }
        count
    }
    fill(n, 0, &mut [false; 10], &mut [false; 19], &mut [false; 19])
}

/// Row by row with three bitmasks and no symmetry: the baseline for run time.
pub fn three_bitmasks(n: usize) -> u32 {
    fn fill(all: u32, columns: u32, left: u32, right: u32) -> u32 {
        if columns == all {
            return 1;
        }
        let mut count = 0;
        let mut free = all & !(columns | left | right);
        while free != 0 {
            let queen = free & free.wrapping_neg();
            free ^= queen;
            count += fill(
                all,
                columns | queen,
                (left | queen) >> 1,
                (right | queen) << 1,
            );
        }
        count
    }
    fill((1 << n) - 1, 0, 0, 0)
}
