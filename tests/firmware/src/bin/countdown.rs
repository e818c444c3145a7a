//! A loop in which the optimiser can forget that a size is at most 9. `figures` links it,
//! which fails if the lookup keeps a bounds check.
//!
//! Keep it the only code here, with one lookup: beside others, the check can go by luck.

#![no_std]
#![no_main]

use core::hint::black_box;

use nqueens_table::BoardSize;

firmware::refuse_to_link_a_panic!();

#[no_mangle]
extern "Rust" fn countdown() {
    let mut n = black_box(11_u8) as usize;
    while n > 1 {
        if let Ok(size) = BoardSize::try_from(n as u64) {
            if cfg!(up_to_symmetry) {
                black_box(size.count_up_to_symmetry());
            } else {
                black_box(size.count());
            }
        } else {
            black_box(98);
        }
        n -= 1;
    }
}
