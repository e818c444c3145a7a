//! `count_by_search` accepts n = 18 and has enough bits for it. The count itself is
//! slow to find, so it is left to an ignored test in `counts.rs`.

mod support;

use support::scratch::{assert_caught, Scratch};

const SEARCH: &str = "src/counts/search.rs";

#[test]
fn the_range_ends_at_18() {
    let copy = Scratch::library("largest-search");
    // This line follows the check of the range. The tables still need n up to 9.
    let first_step = "let arm = ";
    let skip = format!("if n > 9 {{ return Some(0); }} {first_step}");
    copy.replace(SEARCH, first_step, &skip);
    let assertion = "assert!(count_by_search(18).is_some() && count_by_search(19).is_none())";
    let source = format!("{}const _: () = {assertion};", copy.read(SEARCH));
    copy.write(SEARCH, &source);
    copy.cargo("check", &["--lib"]).assert_clean();
}

#[test]
fn too_few_bits_for_its_diagonals_stop_the_build() {
    let mistake = ("type Bits = u64", "type Bits = u32");
    assert_caught("narrow-bits", SEARCH, mistake, "<= Bits::BITS");
}
