//! The `nqueens-table` command: the tables as text, JSON or C headers.
//! It uses only the library's public interface.

mod args;
mod c_counts;
mod c_solutions;
mod json;
mod text;

use std::env;
use std::fmt::Display;
use std::io::{self, BufWriter, ErrorKind, Write};
use std::process::ExitCode;

use args::{Query, Request};

const USAGE_ERROR: u8 = 2;

fn main() -> ExitCode {
    let request = match args::parse(env::args_os().skip(1)) {
        Ok(request) => request,
        Err(mistake) => return fail(mistake, ExitCode::from(USAGE_ERROR)),
    };
    match stdout().and_then(|out| answer(request, &mut BufWriter::new(out))) {
        // A closed pipe means that the reader has all it wants.
        Err(error) if error.kind() != ErrorKind::BrokenPipe => fail(
            format_args!("cannot write the output: {error}"),
            ExitCode::FAILURE,
        ),
        _ => ExitCode::SUCCESS,
    }
}

/// Standard output, as a plain file where possible. `io::stdout` would report
/// success for a write to a descriptor that is not open for writing.
fn stdout() -> io::Result<impl Write> {
    #[cfg(unix)]
    return std::os::fd::AsFd::as_fd(&io::stdout())
        .try_clone_to_owned()
        .map(std::fs::File::from);
    #[cfg(not(unix))]
    Ok(io::stdout())
}

fn answer(request: Request, out: &mut impl Write) -> io::Result<()> {
    match request {
        Request::Help => out.write_all(args::HELP.as_bytes()),
        Request::Version => writeln!(out, "nqueens-table {}", env!("CARGO_PKG_VERSION")),
        Request::Text(Query::Table) => text::table(out),
        Request::Text(Query::Count(size)) => writeln!(out, "{}", size.count()),
        Request::Text(Query::Solutions(size)) => text::solutions(out, size),
        Request::Json(query) => writeln!(out, "{}", json::answer(query)),
        Request::CCounts => c_counts::write(out),
        Request::CSolutions(size) => c_solutions::write(out, size),
    }?;
    out.flush()
}

fn fail(message: impl Display, status: ExitCode) -> ExitCode {
    // `eprintln!` would panic if stderr is broken too.
    let _ = writeln!(io::stderr(), "nqueens-table: {message}");
    status
}
