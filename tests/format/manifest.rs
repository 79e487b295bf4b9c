//! The real files of the reference data, each against its recorded reading.

use sha2::{Digest, Sha256};
use sudoku_calc::format;

use crate::common::{shared, shared_table};

#[test]
#[ignore = "needs ../shared"]
fn every_sample_is_read_or_refused_as_its_row_says() {
    let rows = shared_table("formats/MANIFEST.tsv");
    assert!(rows.len() > 50);
    let mut faults = Vec::new();
    for row in rows {
        let [file, must, count, first, hash, ..] = row.as_slice() else { panic!("short row {row:?}") };
        let records = format::read(&std::fs::read(shared(&format!("formats/{file}"))).unwrap());
        let lines: Vec<String> = records.iter().flatten().map(|record| format!("{}\n", record.puzzle.clues)).collect();
        let digest: String = Sha256::digest(lines.concat()).iter().map(|byte| format!("{byte:02x}")).collect();
        let error = records.iter().find_map(|record| record.as_ref().err()).map(ToString::to_string);
        let is_right =
            lines.len().to_string() == *count && lines.concat().starts_with(first) && digest.starts_with(hash);
        let passes = match (must.as_str(), &error) {
            ("read" | "either", None) => is_right,
            ("refuse", Some(error)) => lines.is_empty() && error.contains(cause_of(file)),
            ("either", Some(_)) => lines.is_empty(),
            _ => false,
        };
        if !passes {
            faults.push(format!("{file}: {} puzzles, first {:?}, error {error:?}", lines.len(), lines.first()));
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

fn cause_of(file: &str) -> &'static str {
    match file {
        "reject_16x16.csv" => "16×16",
        "reject_ragged.csv" => "line 2 has 8 cells, expected 9",
        "reject_lfs_pointer.csv" => "Git LFS pointer",
        "reject_ambiguous_spaces.txt" => "spaces may be blanks",
        "reject_80_cells.txt" => "line 1 has 80 cells, expected 81",
        "reject_sukaku.txt" => "given candidates",
        _ => "",
    }
}
