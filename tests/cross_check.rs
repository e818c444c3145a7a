//! The check that holds the tables against the reference solver.

mod support;

use support::scratch::assert_caught;

#[test]
fn a_wrong_count_in_the_library_stops_the_build() {
    for sign in ['+', '-'] {
        assert_caught(
            "wrong-library-count",
            "src/counts/search.rs",
            (
                "thirds / THIRDS",
                &format!("thirds / THIRDS {sign} (n == 7) as u32"),
            ),
            "disagrees on the count for n = 7",
        );
    }
}

#[test]
fn a_wrong_count_in_the_build_script_stops_the_build() {
    assert_caught(
        "wrong-reference-count",
        "build.rs",
        (
            "self.count += 1",
            "self.count += 1 + usize::from(self.n == 9)",
        ),
        "disagrees on the count for n = 9",
    );
}

#[test]
fn a_count_that_is_far_off_is_the_first_error() {
    for wrong in ["(4 * THIRDS)", "(64 * THIRDS)"] {
        assert_caught(
            "far-off-count",
            "src/counts/search.rs",
            ("(8 * THIRDS)", wrong),
            "disagrees on the count for n = 4",
        );
    }
}

#[test]
fn a_board_search_that_finds_too_many_or_too_few_is_the_first_error() {
    for wrong in ["right << 1", "(right | queen) << 1 | 1"] {
        assert_caught(
            "wrong-board-search",
            "src/boards/search.rs",
            ("(right | queen) << 1", wrong),
            "disagrees on the boards for n = 4",
        );
    }
}

#[test]
fn a_board_that_is_read_wrongly_stops_the_build() {
    for (mistake, n) in [
        (("(quarters >> 4) ^ 8", "(quarters >> 4)"), 9),
        (("(4 * row) >> 28", "(4 * row) >> 29"), 4),
        (("0x1111_1111", "0x1111_1110"), 4),
        // Only 28 boards have a queen in the last corner, and the first is not one.
        (("self.ninth_column()", "self.ninth_column() & 7"), 9),
    ] {
        let message = format!("disagrees on the boards for n = {n}");
        assert_caught("wrong-board", "src/boards/packed.rs", mistake, &message);
    }
}

#[test]
fn a_mistake_in_a_public_query_stops_the_build() {
    for (mistake, n) in [
        (("if row < self.size.get()", "if row <= self.size.get()"), 1),
        (
            ("if row < self.size.get()", "if row + 1 < self.size.get()"),
            1,
        ),
        (("get(self, index)", "get(self, index % 256)"), 9),
    ] {
        let message = format!("disagrees on the boards for n = {n}");
        assert_caught("wrong-query", "src/queries/solution.rs", mistake, &message);
    }
}

#[test]
fn the_last_column_of_the_last_board_is_checked() {
    assert_caught(
        "wrong-last-column",
        "build.rs",
        (
            "self.board[row].to_string()",
            "(self.board[row] ^ usize::from(self.count == 352 && row == 8)).to_string()",
        ),
        "disagrees on the boards for n = 9",
    );
}

#[test]
fn a_wrong_order_stops_the_build() {
    assert_caught(
        "wrong-order",
        "build.rs",
        ("for column in 0..self.n", "for column in (0..self.n).rev()"),
        "disagrees on the boards for n = 4",
    );
}

#[test]
fn a_wrong_count_up_to_symmetry_stops_the_build() {
    assert_caught(
        "wrong-classes",
        "src/boards/classes.rs",
        ("if last == 0", "if false"),
        "disagrees on the count up to symmetry for n = 1",
    );
}

#[test]
fn a_wrong_lookup_stops_the_build() {
    assert_caught(
        "wrong-lookup",
        "src/counts/table.rs",
        ("n.wrapping_sub(1)", "n"),
        "disagrees on the count for n = 1",
    );
}

#[test]
fn a_size_cannot_go_unchecked() {
    for list in ["1 2 3 4 5 6 7 8", "1 2 3 4 5 6 7 9 9"] {
        assert_caught(
            "size-left-out",
            "src/cross_check.rs",
            ("1 2 3 4 5 6 7 8 9", list),
            "must list every size",
        );
    }
}
