use nqueens_table::CountTable;

static TABLE: CountTable<13> = CountTable::new();

fn main() {}
