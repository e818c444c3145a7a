//! Output for people.

use std::io::{self, Write};

use nqueens_table::BoardSize;

pub fn table(out: &mut impl Write) -> io::Result<()> {
    writeln!(out, "n  count  up to symmetry")?;
    for size in BoardSize::all() {
        let (count, classes) = (size.count(), size.count_up_to_symmetry());
        writeln!(out, "{size}  {count:>5}  {classes:>14}")?;
    }
    Ok(())
}

pub fn solutions(out: &mut impl Write, size: BoardSize) -> io::Result<()> {
    if size.count() == 0 {
        writeln!(out, "There are no solutions for n = {size}.")?;
    }
    for solution in size.solutions() {
        if solution.index() > 0 {
            writeln!(out)?;
        }
        writeln!(out, "Solution {}\n{solution}", solution.index())?;
    }
    Ok(())
}
