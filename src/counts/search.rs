//! The counting solver: a backtracking search that finds only some solutions,
//! and lets each stand for up to eight.
//!
//! # Why it is right
//!
//! ## Rings
//!
//! There are eight ways to turn or mirror a board, and each maps solutions to
//! solutions. Apply them to a square that is on no axis of symmetry, and you get
//! eight squares. Call those a *ring*.
//!
//! The search uses the rings that form a cross around the board's *centre*,
//! which is its middle 2 × 2 or 3 × 3 squares. `arm` is the length of each arm of
//! the cross: n/2 - 1, rounded down, or 0 for n = 1. Each square of a ring is `arm`
//! squares from one edge and `margin` from another, and there is a ring for each
//! `margin` below `arm`. Because the two differ, no such square is on a diagonal.
//! The innermost ring has the largest margin. Here the squares show their margin:
//!
//! ```text
//! n = 8, arm = 3       n = 7, arm = 2
//!
//! . . . 0 0 . . .      . . 0 . 0 . .
//! . . . 1 1 . . .      . . 1 . 1 . .
//! . . . 2 2 . . .      0 1 . . . 1 0   <- row `arm`
//! 0 1 2 . . 2 1 0      . . . . . . .
//! 0 1 2 . . 2 1 0      0 1 . . . 1 0
//! . . . 2 2 . . .      . . 1 . 1 . .
//! . . . 1 1 . . .      . . 0 . 0 . .
//! . . . 0 0 . . .
//! ```
//!
//! The middle row and column of an odd board are on no ring, because they are
//! axes of symmetry. One mirror leaves each of their squares where it is, so the
//! eight ways give fewer than eight squares.
//!
//! ## One square stands for its ring
//!
//! Group the solutions by the innermost ring that holds a queen, and by the
//! number k of queens on that ring. Turning or mirroring keeps a solution in
//! its group, so each of the ring's squares is taken in equally many of the
//! group's solutions, say s. Now count the group's queens on the ring in two ways:
//!
//! ```text
//! 8 × s = k × (solutions in the group)
//! ```
//!
//! So for each ring, innermost first, put a queen on *one* of its squares and
//! search. Then *close* the ring: no later search may use it. Because the inner
//! rings are closed, a search finds exactly s solutions from each of its ring's
//! groups. The group has 8s/k, so each solution found counts 8/k times.
//!
//! For n = 8, the searches of the three rings find 5 boards with k = 1 and 13 with
//! k = 2, and 5 × 8 + 13 × 4 = 92.
//!
//! A ring touches four rows and four columns, but two rows and two columns cover
//! it: those that are `arm` from an edge. Each of these four lines holds one
//! queen, so k is at most 4.
//!
//! ## Solutions with no queen on a ring
//!
//! A last search counts these, once each. It finds one only for n = 1, where the
//! whole board is one square. On any larger board, the four lines that are `arm`
//! from an edge lie wholly on the rings and the centre. So their queens would all
//! stand in the centre, with one on each of its four sides. Two queens can do that
//! only from opposite corners, where they attack each other. Three would be a
//! solution of the 3 × 3 board, which has none.
//!
//! # Why it is fast
//!
//! Rows are filled from the middle outwards, so the search meets the closed
//! squares first, where they cut off the most.

/// The last size whose count fits a `u32`.
const MAX_SIZE: usize = 18;

/// The search adds up thirds, because 8/k is no whole number for k = 3. Three
/// times the largest count still fits a `u32`.
///
/// A board with k = 3 first occurs at n = 11. The cross-check stops at n = 9, so
/// only the tests guard this.
const THIRDS: u32 = 3;

/// A set of squares in one row, or of columns or diagonals: one bit each.
///
/// A square's rising diagonal is bit `column + above`, and its falling one bit
/// `column + below`.
type Bits = u64;

// Each diagonal needs a bit. With too few, only the slowest searches would go wrong.
const _: () = assert!(2 * MAX_SIZE - 1 <= Bits::BITS as usize);

#[derive(Clone, Copy)]
struct Row {
    /// The number of rows above this one.
    above: usize,
    /// The number of rows below this one.
    below: usize,
    /// The squares that lie on no closed ring.
    open: Bits,
    /// The squares that lie on the ring being searched.
    ring: Bits,
}

impl Row {
    const EMPTY: Self = Self {
        above: 0,
        below: 0,
        open: 0,
        ring: 0,
    };
}

/// What the queens so far have taken.
///
/// This is one struct, passed by reference, to keep the arguments of `search` within
/// the nine register pairs that AVR has for them. On the `ATmega2560`, Rust 1.95
/// reads further arguments from the wrong place.
struct Taken {
    columns: Bits,
    rising: Bits,
    falling: Bits,
    /// The columns of the queens that stand on the ring being searched.
    on_ring: Bits,
}

/// Counts the solutions for an `n` × `n` board by searching for them.
///
/// This solver fills the table behind [`count`](crate::count), and every
/// [`CountTable`](crate::CountTable). It runs at compile time or at run time, and
/// does not allocate. Outside 1..=18 it returns `None` at once; 18 is the last
/// size whose count fits a `u32`.
///
/// # Cost
///
/// Each step in `n` takes four to eight times as long. On one core of an AMD
/// EPYC (Zen 5), with Rust 1.95:
///
/// | n | 12 | 13 | 14 | 16 | 17 | 18 |
/// |---|---|---|---|---|---|---|
/// | at compile time, with `cargo check` | 1.4 s | 8 s | 41 s | | | |
/// | at run time, with `--release` | 1.4 ms | 9 ms | 36 ms | 1.3 s | 10 s | 71 s |
///
/// From n = 14 on, a search at compile time belongs in a `static` with
/// `#[allow(long_running_const_eval)]`. It can still warn, but it builds. The attribute
/// is not enough on a `const`, which another crate can evaluate again without it.
/// If you need a `const`, in any crate, let it read the `static`.
///
/// The search recurses once for each row. At opt-level s it takes at most
/// 600 + 195 × n bytes of stack on Cortex-M0, and 470 + 165 × n on AVR, as
/// `tests/firmware/figures` measures by painting the stack. From about n = 8,
/// that is more than an `ATmega328P` has to spare. In a release build from
/// opt-level 1 up, it has no panic path.
///
/// # Examples
///
/// ```
/// use nqueens_table::count_by_search;
///
/// const TEN: u32 = count_by_search(10).unwrap();
/// assert_eq!(TEN, 724);
/// assert_eq!(count_by_search(13), Some(73_712));
/// assert_eq!(count_by_search(19), None);
/// ```
// Indexing the rows multiplies. On AVR, Rust 1.95 can lose the product if this is
// inlined, and the count is then wrong.
#[cfg_attr(target_arch = "avr", inline(never))]
#[must_use]
pub const fn count_by_search(n: usize) -> Option<u32> {
    let mut storage = [Row::EMPTY; MAX_SIZE];
    // This refuses an `n` that is too large, and `[_, ..]` refuses 0.
    let Some((rows @ [_, ..], _)) = storage.split_at_mut_checked(n) else {
        return None;
    };
    let arm = (n / 2).saturating_sub(1);
    order_from_the_middle(rows, arm);

    let nothing = Taken {
        columns: 0,
        rising: 0,
        falling: 0,
        on_ring: 0,
    };
    let mut thirds = 0;
    let mut margin = arm;
    while margin > 0 {
        margin -= 1;
        mark_ring(rows, arm, margin);
        // The one square is in row `arm`, which comes first, and column `margin`.
        thirds += search(rows, 1 << margin, &nothing);
        close_ring(rows);
    }
    // Every ring is closed now, so this is the last search.
    thirds += search(rows, rows[0].open, &nothing);
    Some(thirds / THIRDS)
}

/// Sets up the rows in the order they are filled: `first`, then in turn the next
/// one down and the next one up.
const fn order_from_the_middle(rows: &mut [Row], first: usize) {
    let n = rows.len();
    // The rows so far are one block, from `top` down. It starts empty, just below `first`.
    let mut top = first + 1;
    let mut i = 0;
    while i < n {
        let above = if i % 2 == 0 && top > 0 {
            top -= 1;
            top
        } else {
            top + i
        };
        rows[i].above = above;
        rows[i].below = n - 1 - above;
        rows[i].open = (1 << n) - 1;
        i += 1;
    }
}

/// Makes the ring with this `margin` the one being searched.
const fn mark_ring(rows: &mut [Row], arm: usize, margin: usize) {
    let last = rows.len() - 1;
    let mut i = 0;
    while i < rows.len() {
        let row = &mut rows[i];
        row.ring = if row.above == arm || row.below == arm {
            (1 << margin) | (1 << (last - margin))
        } else if row.above == margin || row.below == margin {
            (1 << arm) | (1 << (last - arm))
        } else {
            0
        };
        i += 1;
    }
}

/// Takes the marked ring's squares away from all later searches.
const fn close_ring(rows: &mut [Row]) {
    let mut i = 0;
    while i < rows.len() {
        // Unoptimised for AVR, Rust 1.95 miscompiles `rows[i].open &= !rows[i].ring`.
        let row = &mut rows[i];
        row.open &= !row.ring;
        i += 1;
    }
}

/// Finds the ways to fill `rows` with the first queen on one of the `free`
/// squares, of which there is at least one. Returns how many solutions they stand
/// for, in thirds.
///
/// At compile time every statement is slow, and calls and indexing are slowest.
/// That is why this uses slice patterns, and has no helpers.
const fn search(rows: &[Row], mut free: Bits, taken: &Taken) -> u32 {
    let [row, rest @ ..] = rows else { return 0 };
    let [next, ..] = rest else {
        // One column is left, so `free` is one square, and it ends a solution.
        let k = (taken.on_ring | (free & row.ring)).count_ones();
        return match (8 * THIRDS).checked_div(k) {
            Some(thirds) => thirds,
            None => THIRDS, // No queen is on a ring, so the solution counts once.
        };
    };
    // When `next` is the last row, it stands in for the one after it.
    let after = match rest {
        [_, after, ..] => after,
        _ => next,
    };

    let Taken {
        columns,
        rising,
        falling,
        on_ring,
    } = *taken;
    let mut thirds = 0;
    loop {
        let queen = free & !(free - 1); // The lowest bit that is set.
        free ^= queen;
        let columns = columns | queen;
        let rising = rising | (queen << row.above);
        let falling = falling | (queen << row.below);

        // Looking two rows ahead, not one, saves about 10% of the run time.
        let next_free = next.open & !(columns | (rising >> next.above) | (falling >> next.below));
        if next_free != 0
            && after.open & !(columns | (rising >> after.above) | (falling >> after.below)) != 0
        {
            let taken = Taken {
                columns,
                rising,
                falling,
                on_ring: on_ring | (queen & row.ring),
            };
            thirds += search(rest, next_free, &taken);
        }
        if free == 0 {
            return thirds;
        }
    }
}
