//! Output for scripts: one line of JSON.

use nqueens_table::BoardSize;

use crate::args::Query;

pub fn answer(query: Query) -> String {
    match query {
        Query::Table => array(BoardSize::all().map(counts)),
        Query::Count(size) => counts(size),
        Query::Solutions(size) => array(size.solutions().map(|board| array(board.columns()))),
    }
}

fn counts(size: BoardSize) -> String {
    let (count, classes) = (size.count(), size.count_up_to_symmetry());
    format!(r#"{{"n": {size}, "count": {count}, "count_up_to_symmetry": {classes}}}"#)
}

fn array(items: impl Iterator<Item = impl ToString>) -> String {
    let items: Vec<String> = items.map(|item| item.to_string()).collect();
    format!("[{}]", items.join(", "))
}
