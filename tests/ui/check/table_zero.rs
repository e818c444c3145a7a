use nqueens_table::CountTable;

static TABLE: CountTable<0> = CountTable::new();

fn main() {}
