//! `BoardSize` and its error.

use std::any::type_name;
use std::collections::HashSet;

use nqueens_table::{count, BoardSize, BoardSizeError};

/// Converts each of `values` that fits a `T`.
fn check_conversions<T>(values: &[i128])
where
    T: TryFrom<i128>,
    BoardSize: TryFrom<T, Error = BoardSizeError>,
{
    for &value in values {
        let Ok(n) = T::try_from(value) else { continue };
        let converted = BoardSize::try_from(n).ok().map(|size| size.get() as i128);
        let expected = (1..=9).contains(&value).then_some(value);
        assert_eq!(converted, expected, "{value} as {}", type_name::<T>());
    }
}

#[test]
fn every_integer_type_converts_without_narrowing() {
    // Every 8- and 16-bit value; then each type's extremes, and what wraps to 8.
    let mut values: Vec<i128> = (i16::MIN.into()..=u16::MAX.into()).collect();
    for power in (0..127).map(|bit| 1_i128 << bit) {
        values.extend([power - 1, -power, 8 + power, 8 - power]);
    }
    values.extend([i128::MIN, i128::MAX]);

    macro_rules! check {
        ($($integer:ty)*) => { $(check_conversions::<$integer>(&values);)* };
    }
    check!(u8 u16 u32 u64 u128 usize i8 i16 i32 i64 i128 isize);
    assert!(BoardSize::try_from(u128::MAX).is_err());
    assert!(BoardSize::try_from((1_u128 << 127) + 8).is_err());
}

#[test]
fn all_runs_from_min_to_max() {
    let sizes = BoardSize::all();
    assert_eq!(sizes.len(), 9);
    assert!(sizes.clone().map(BoardSize::get).eq(1..=9));
    assert!(sizes.rev().map(BoardSize::get).eq((1..=9).rev()));
    assert_eq!((BoardSize::MIN.get(), BoardSize::MAX.get()), (1, 9));
}

#[test]
fn sizes_compare_as_their_numbers() {
    for a in BoardSize::all() {
        for b in BoardSize::all() {
            assert_eq!(a.cmp(&b), a.get().cmp(&b.get()));
        }
    }
    let twice = BoardSize::all().chain(BoardSize::all());
    assert_eq!(twice.collect::<HashSet<_>>().len(), 9);
}

#[test]
fn debug_prints_a_size_as_its_number() {
    let size = BoardSize::MAX;
    assert_eq!(format!("{size:?} {size:02?}"), "9 09");
}

#[test]
fn an_optional_size_is_one_byte() {
    assert_eq!(size_of::<Option<BoardSize>>(), 1);
}

#[test]
fn the_error_gives_the_valid_range() {
    let error = count(0).unwrap_err();
    assert_eq!(Err(error), BoardSize::try_from(-1));
    assert_eq!(
        format!("{error:?}"),
        format!("BoardSizeError({:?})", error.to_string())
    );
}

#[test]
fn text_is_read_as_a_usize_reads_it() {
    let alphabet = [
        "", "0", "1", "8", "9", "+", "-", " ", "\n", ".", "_", "x", "８",
    ];
    let mut texts = vec![
        "264".into(),
        "18446744073709551624".into(),
        format!("{:0>999}", 8),
    ];
    texts.extend((0..=99).map(|n| n.to_string()));
    for a in alphabet {
        for b in alphabet {
            texts.extend(alphabet.map(|c| [a, b, c].concat()));
        }
    }
    for text in texts {
        let expected = text.parse().ok().filter(|n| (1..=9).contains(n));
        let parsed: Result<_, BoardSizeError> = text.parse().map(BoardSize::get);
        assert_eq!(parsed.ok(), expected, "{text:?}");
    }
    assert_eq!("eight".parse(), BoardSize::try_from(0));
}

#[test]
fn a_size_converts_to_its_number() {
    assert!(BoardSize::all().map(u8::from).eq(1..=9));
    assert!(BoardSize::all().map(usize::from).eq(1..=9));
}
