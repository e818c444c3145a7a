//! `cargo bench`: what the solver costs, each time beside a baseline from the
//! same run. It needs Linux and valgrind.
//!
//! Only the instruction counts, which repeat, can fail the run.

mod baselines;
#[path = "../support/mod.rs"]
mod support;

use std::hint::black_box;
use std::process::Command;
use std::time::Instant;
use std::{env, fs};

use nqueens_table::{count, count_by_search};
use support::published;
use support::scratch::{rustc, Scratch, LIBRARY};

const ROUNDS: usize = 9;

fn main() {
    // `cargo test --all-targets` runs this too, unoptimised and without the flag.
    if env::args().any(|arg| arg == "--bench") {
        const_evaluation();
        library_compilation();
        run_time();
        cold_build();
    }
}

/// rustc's instructions to fill a table for 1..=10, less those for an empty one.
fn const_evaluation() {
    assert_eq!(Ok(baselines::three_arrays(9)), count(9));
    let dependent = Scratch::dependent("bench-const", LIBRARY);
    dependent.write("src/baselines.rs", include_str!("baselines.rs"));
    dependent.write("src/lib.rs", "");
    let report = dependent.cargo("check", &[]);
    report.assert_clean();
    let library = format!(
        "--extern=nqueens_table={}",
        report.artifact("nqueens_table")
    );
    let instructions = |source: &str| {
        dependent.write("src/lib.rs", source);
        rustc_instructions(&dependent, &["--emit=metadata", &library])
    };

    let filled_by_baseline = |max: usize| {
        format!(
            "#![allow(long_running_const_eval)]
            mod baselines;
            pub static TABLE: [u16; {max}] = {{
                let mut table = [0; {max}];
                let mut n = 1;
                while n <= table.len() {{
                    table[n - 1] = baselines::three_arrays(n) as u16;
                    n += 1;
                }}
                table
            }};"
        )
    };
    let baseline = instructions(&filled_by_baseline(10)) - instructions(&filled_by_baseline(0));
    // There is no `CountTable<0>`, so the empty table is an empty array.
    let table = "use nqueens_table::CountTable; pub static TABLE";
    let ours = instructions(&format!("{table}: CountTable<10> = CountTable::new();"))
        - instructions(&format!("{table}: [u16; 0] = [];"));

    let ratio = baseline / ours;
    println!(
        "const evaluation, 1..=10: {:.2} G instructions, baseline {:.2} G: \
         {ratio:.1}x fewer (target: at least 14x)",
        ours / 1e9,
        baseline / 1e9
    );
    assert!(ratio >= 14.0);
}

/// rustc's instructions to compile the library as in a dependent's debug build.
fn library_compilation() {
    let library = Scratch::library("bench-library");
    let report = library.cargo("check", &["--lib"]);
    report.assert_clean();
    env::set_var("OUT_DIR", report.out_dir());

    let args = [
        "--emit=metadata,link",
        "-Cdebuginfo=2",
        "-Cembed-bitcode=no",
    ];
    let ours = rustc_instructions(&library, &args);
    library.write("src/lib.rs", "#![no_std]");
    let baseline = rustc_instructions(&library, &args);
    println!(
        "compiling the library: {:.2} G instructions, an empty one {:.2} G \
         (target: at most 1.9 G)",
        ours / 1e9,
        baseline / 1e9
    );
    assert!(ours <= 1.9e9);
}

/// rustc's instructions to compile the `src/lib.rs` of `scratch`.
fn rustc_instructions(scratch: &Scratch, args: &[&str]) -> f64 {
    // The compiler itself: valgrind would otherwise measure rustup's proxy.
    let sysroot = rustc().arg("--print=sysroot").output().unwrap();
    let rustc = format!(
        "{}/bin/rustc",
        String::from_utf8(sysroot.stdout).unwrap().trim()
    );
    let output = Command::new("valgrind")
        .args([
            "--tool=cachegrind",
            "--cache-sim=no",
            "--cachegrind-out-file=counts",
        ])
        .args([&rustc, "--edition=2021", "--crate-type=lib", "src/lib.rs"])
        .args(args)
        .current_dir(&scratch.root)
        .output()
        .expect("valgrind is missing: install it");
    assert!(output.status.success(), "{output:?}");
    let counts = scratch.read("counts");
    counts
        .rsplit_once("summary:")
        .unwrap()
        .1
        .trim()
        .parse()
        .unwrap()
}

fn run_time() {
    let seconds = |solve: fn(usize) -> u32| {
        let start = Instant::now();
        assert_eq!(solve(black_box(15)), published::COUNTS[14]);
        start.elapsed().as_secs_f64()
    };
    let (ours, baseline) = best_of_rounds(|| {
        let ours = seconds(|n| count_by_search(n).unwrap());
        (ours, seconds(baselines::three_bitmasks))
    });
    println!(
        "run time, n = 15: {ours:.3} s, baseline {baseline:.3} s: \
         {:.1}x faster (target: at least 5.5x)",
        baseline / ours
    );
}

/// A dependent's `cargo build` from nothing, beside the same with an empty crate.
fn cold_build() {
    let real = Scratch::dependent("bench-real", LIBRARY);
    real.write(
        "src/main.rs",
        r#"fn main() { println!("{:?}", nqueens_table::count(8)) }"#,
    );

    let library = Scratch::empty("bench-empty-library");
    library.copy_library(".");
    library.write("build.rs", "fn main() {}");
    library.write("src/lib.rs", "#![no_std]");
    let empty = Scratch::dependent("bench-empty", library.root.to_str().unwrap());
    empty.write(
        "src/main.rs",
        r#"fn main() { println!("{:?}", Ok::<usize, ()>(0)) }"#,
    );

    let seconds = |dependent: &Scratch| {
        let before = children_cpu_seconds();
        dependent.cargo("build", &[]).assert_clean();
        fs::remove_dir_all(dependent.root.join("target")).unwrap();
        children_cpu_seconds() - before
    };
    let (ours, baseline) = best_of_rounds(|| (seconds(&real), seconds(&empty)));
    println!(
        "cold build: {ours:.2} s of CPU, baseline {baseline:.2} s: \
         {:.1}x as much (target: at most 4.5x)",
        ours / baseline
    );
}

/// `cutime` and `cstime` of proc(5), which count hundredths of a second.
fn children_cpu_seconds() -> f64 {
    let stat = fs::read_to_string("/proc/self/stat").expect("this benchmark needs Linux");
    let fields = stat.rsplit_once(')').unwrap().1.split_whitespace();
    fields
        .skip(13)
        .take(2)
        .map(|ticks| ticks.parse::<f64>().unwrap() / 100.0)
        .sum()
}

/// The least of each measurement, as a busy machine only ever adds time.
fn best_of_rounds(measure: impl Fn() -> (f64, f64)) -> (f64, f64) {
    (0..ROUNDS)
        .map(|_| measure())
        .reduce(|best, round| (best.0.min(round.0), best.1.min(round.1)))
        .unwrap()
}
