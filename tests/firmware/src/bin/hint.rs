//! Prints the most instructions and stack that the hint and its baseline take,
//! over every legal position on 8 × 8.

#![no_std]
#![no_main]

use core::hint::black_box;

use firmware::hints::{baseline_hint, hint};
use firmware::{check, measure, Square};

firmware::entry!(run);

#[derive(Default)]
struct Worst {
    instructions: usize,
    stack: usize,
}

impl Worst {
    /// Measures one call, and returns its answer.
    fn observe(&mut self, ask: fn(&[Square]) -> usize, queens: &[Square]) -> usize {
        let (ask, mut answer) = (black_box(ask), 0);
        let instructions = measure::instructions(&mut || answer = ask(queens));
        let stack = measure::stack(256, || answer = ask(queens));
        self.instructions = self.instructions.max(instructions);
        self.stack = self.stack.max(stack);
        answer
    }
}

fn run() {
    let (mut ours, mut baseline) = (Worst::default(), Worst::default());
    let mut positions = 0_u32;
    each_position(&mut [(0, 0); 8], 0, 0, &mut |queens| {
        positions += 1;
        let expected = baseline.observe(baseline_hint, queens);
        check(ours.observe(hint, queens) == expected, "hint");
    });
    check(positions == 118_969, "every position");
    measure::report("instructions", ours.instructions);
    measure::report("stack", ours.stack);
    measure::report("baseline_instructions", baseline.instructions);
    measure::report("baseline_stack", baseline.stack);
}

/// Visits the first `placed` queens, and each way to add more from `first_row` down.
fn each_position(
    queens: &mut [Square; 8],
    placed: usize,
    first_row: usize,
    visit: &mut impl FnMut(&[Square]),
) {
    visit(&queens[..placed]);
    for row in first_row..8 {
        for column in 0..8 {
            let is_safe = |&(y, x): &Square| x != column && row - y != x.abs_diff(column);
            if queens[..placed].iter().all(is_safe) {
                queens[placed] = (row, column);
                each_position(queens, placed + 1, row + 1, visit);
            }
        }
    }
}
