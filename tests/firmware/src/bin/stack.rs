//! Prints the bytes of stack that `count_by_search` uses for n = 8, 9 and 10.

#![no_std]
#![no_main]

use core::hint::black_box;

use firmware::measure;
use nqueens_table::count_by_search;

firmware::entry!(run);

fn run() {
    for (n, name) in [(8, "stack_8"), (9, "stack_9"), (10, "stack_10")] {
        let search = || _ = black_box(count_by_search(black_box(n)));
        measure::report(name, measure::stack(4096, search));
    }
}
