//! The search, called in a loop from a function with many locals. On AVR, such a caller
//! can overwrite a product if the search is inlined into it.
//!
//! Keep to one call of the search in an image, because with two it is not inlined and
//! this cannot fail. That is why the loop that counts down needs `--cfg downwards`.

#![no_std]
#![no_main]

use core::hint::black_box;
use core::sync::atomic::{AtomicU8, Ordering::Relaxed};

use firmware::{check, published};
use nqueens_table::count_by_search;

firmware::entry!(run);

const TOP: usize = 6;

/// How many counts `say` has been given.
static SAID: AtomicU8 = AtomicU8::new(0);

fn run() {
    caller(black_box(TOP));
    check(usize::from(SAID.load(Relaxed)) == TOP, "number of counts");
}

#[inline(never)]
#[expect(clippy::many_single_char_names, reason = "they only fill registers")]
fn caller(top: usize) {
    let [a, b, c, d, e, f, g, h, i, j, k, l, m, o, p, q]: [u32; 16] = black_box([0; 16]);
    if cfg!(downwards) {
        let mut n = top;
        while n > 0 {
            say(count_by_search(n).unwrap_or(99));
            n -= 1;
        }
    } else {
        #[expect(clippy::range_plus_one, reason = "`..=` compiles to another loop")]
        for n in 1..top + 1 {
            say(count_by_search(n).unwrap_or(99));
        }
    }
    black_box([a, b, c, d, e, f, g, h, i, j, k, l, m, o, p, q]);
}

/// Checks the next count. It is not told n, because the fault depends on exactly
/// which values `caller` has to keep.
#[inline(never)]
fn say(count: u32) {
    let said = SAID.load(Relaxed);
    SAID.store(said + 1, Relaxed);
    let mut expected = published::COUNTS.iter().take(TOP);
    let expected = if cfg!(downwards) {
        expected.nth_back(said.into())
    } else {
        expected.nth(said.into())
    };
    check(expected == Some(&count), "count");
}
