//! The shared sets of variants, for the tests and the benchmark.

use crate::common::shared_table;

pub const NAMES: [&str; 10] = [
    "killer-everyday",
    "modern",
    "jigsaw",
    "sizes",
    "killer-hard",
    "modern-hard",
    "jigsaw-layouts",
    "diagonal",
    "windoku",
    "mixed",
];

pub struct Row {
    pub name: String,
    /// In ISS's notation.
    pub line: String,
    /// 2 stands for several.
    pub count: u64,
    pub solution: String,
}

pub fn rows(set: &str) -> Vec<Row> {
    let row = |fields: Vec<String>| {
        let [name, _, line, count, solution] = fields.try_into().unwrap();
        // The tables write the empty classic as a dash.
        Row { name, line: if line == "-" { ".".to_owned() } else { line }, count: count.parse().unwrap(), solution }
    };
    let rows = Vec::from_iter(shared_table(&format!("variants/{set}.tsv")).into_iter().map(row));
    assert!(!rows.is_empty(), "no puzzles in {set}");
    rows
}
