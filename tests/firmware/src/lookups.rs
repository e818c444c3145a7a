//! `count` and its baseline, in the same wrapping, for `figures` to compare.

static TYPED_IN: [u16; 9] = [1, 0, 0, 2, 10, 4, 40, 92, 352];

#[no_mangle]
#[inline(never)]
pub extern "C" fn baseline(n: usize) -> usize {
    let count = TYPED_IN.get(n.wrapping_sub(1));
    count.map_or(usize::MAX, |&count| count.into())
}

#[no_mangle]
#[inline(never)]
pub extern "C" fn count(n: usize) -> usize {
    nqueens_table::count(n).unwrap_or(usize::MAX)
}
