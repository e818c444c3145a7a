//! The reference solver, which `src/cross_check.rs` holds the library against.
//!
//! It is the textbook search, kept plain on purpose: it shares no code and no
//! trick with the code that fills the tables, so they are unlikely to share a
//! mistake. It writes what it finds, as Rust source, to `OUT_DIR`.

use std::error::Error;
use std::fmt::Write;
use std::path::Path;
use std::{env, fs};

const MAX_SIZE: usize = 9;

#[derive(Default)]
struct Search {
    n: usize,
    columns: [bool; MAX_SIZE],
    diagonals: [bool; 2 * MAX_SIZE - 1],
    anti_diagonals: [bool; 2 * MAX_SIZE - 1],
    /// The column of each row's queen.
    board: [usize; MAX_SIZE],
    count: usize,
    count_up_to_symmetry: usize,
    /// The solutions so far, as hexadecimal numbers: a 1, and then each row's column.
    digits: String,
}

impl Search {
    fn fill_from(&mut self, row: usize) {
        if row == self.n {
            return self.record();
        }
        for column in 0..self.n {
            if self.is_safe(row, column) {
                self.board[row] = column;
                self.mark(row, column, true);
                self.fill_from(row + 1);
                self.mark(row, column, false);
            }
        }
    }

    fn is_safe(&self, row: usize, column: usize) -> bool {
        !self.columns[column]
            && !self.diagonals[row + self.n - 1 - column]
            && !self.anti_diagonals[row + column]
    }

    fn mark(&mut self, row: usize, column: usize, taken: bool) {
        self.columns[column] = taken;
        self.diagonals[row + self.n - 1 - column] = taken;
        self.anti_diagonals[row + column] = taken;
    }

    fn record(&mut self) {
        self.count += 1;
        if self.is_first_of_its_class() {
            self.count_up_to_symmetry += 1;
        }
        self.digits += "0x1";
        for row in 0..self.n {
            self.digits += &self.board[row].to_string();
        }
        self.digits += ", ";
    }

    /// Whether no rotation or reflection of the board comes before it.
    fn is_first_of_its_class(&self) -> bool {
        let last = self.n - 1;
        for symmetry in 1..8 {
            let mut image = [0; MAX_SIZE];
            for (row, &column) in self.board[..self.n].iter().enumerate() {
                let y = if symmetry & 1 == 0 { row } else { last - row };
                let x = if symmetry & 2 == 0 {
                    column
                } else {
                    last - column
                };
                if symmetry & 4 == 0 {
                    image[y] = x;
                } else {
                    image[x] = y;
                }
            }
            if image < self.board {
                return false;
            }
        }
        true
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=build.rs");

    let mut source = String::from("[\n");
    for n in 1..=MAX_SIZE {
        let mut search = Search {
            n,
            ..Search::default()
        };
        search.fill_from(0);
        writeln!(
            source,
            "Reference {{ count: {}, count_up_to_symmetry: {}, boards: &[{}] }},",
            search.count, search.count_up_to_symmetry, search.digits
        )?;
    }
    source.push_str("]\n");

    let out_dir = env::var_os("OUT_DIR").ok_or("Cargo did not set OUT_DIR")?;
    Ok(fs::write(Path::new(&out_dir).join("reference.rs"), source)?)
}
