//! Every count, from each table and from the solver, against the published ones.

mod support;

use nqueens_table::{count, count_by_search, BoardSize, CountTable};
use support::published;

const _: () = {
    let mut n = 1;
    while n <= 9 {
        assert!(matches!(count(n), Ok(found) if found == published::count(n)));
        let size = BoardSize::new(n).unwrap();
        assert!(size.count() == published::count(n));
        assert!(size.count_up_to_symmetry() == published::COUNTS_UP_TO_SYMMETRY[n - 1]);
        assert!(count_by_search(n).unwrap() == published::COUNTS[n - 1]);
        n += 1;
    }
    assert!(count(0).is_err() && count(10).is_err());
    assert!(count_by_search(0).is_none() && count_by_search(19).is_none());
};

/// Sizes that would wrap into range if something narrowed them.
fn huge_sizes() -> impl Iterator<Item = usize> {
    (8..usize::BITS)
        .map(|bit| (1 << bit) + 8)
        .chain([usize::MAX])
}

#[test]
fn the_built_in_table_has_the_published_counts() {
    for n in 1..=9 {
        assert_eq!(count(n), Ok(published::count(n)));
        assert_eq!(BoardSize::new(n).unwrap().count(), published::count(n));
    }
}

#[test]
fn the_counts_up_to_symmetry_are_the_published_ones() {
    let counts = BoardSize::all().map(BoardSize::count_up_to_symmetry);
    assert_eq!(counts.collect::<Vec<_>>(), published::COUNTS_UP_TO_SYMMETRY);
}

#[test]
fn the_built_in_table_refuses_every_other_size() {
    for n in (10..=0xFFFF).chain([0]).chain(huge_sizes()) {
        assert!(count(n).is_err(), "n = {n}");
        assert_eq!(BoardSize::new(n), None);
    }
}

#[test]
fn a_generated_table_covers_exactly_its_sizes() {
    fn check<const MAX: usize>() {
        let table = CountTable::<MAX>::new();
        assert_eq!(size_of_val(&table), 2 * MAX);
        assert_eq!(table, CountTable::default());
        for n in (0..=20).chain(huge_sizes()) {
            let expected = (1..=MAX).contains(&n).then(|| published::count(n));
            assert_eq!(table.get(n), expected, "MAX = {MAX}, n = {n}");
        }
    }
    macro_rules! check {
        ($($max:literal)*) => { $(check::<$max>();)* };
    }
    check!(1 2 3 4 5 6 7 8 9 10 11 12);
}

fn check_search(sizes: std::ops::RangeInclusive<usize>) {
    for n in sizes {
        assert_eq!(count_by_search(n), Some(published::COUNTS[n - 1]));
    }
}

#[test]
fn search_finds_the_published_counts_up_to_15() {
    check_search(1..=15);
}

#[test]
#[ignore = "slow without --release; CI runs it"]
fn search_finds_the_published_count_for_16() {
    check_search(16..=16);
}

#[test]
#[ignore = "takes minutes even with --release"]
fn search_finds_the_published_counts_for_17_and_18() {
    check_search(17..=18);
}

#[test]
fn search_refuses_every_other_size() {
    for n in (19..=0xFFFF).chain([0]).chain(huge_sizes()) {
        assert_eq!(count_by_search(n), None, "n = {n}");
    }
}
