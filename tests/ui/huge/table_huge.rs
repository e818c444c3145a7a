use nqueens_table::CountTable;

static TABLE: CountTable<4000000000> = CountTable::new();

fn main() {}
