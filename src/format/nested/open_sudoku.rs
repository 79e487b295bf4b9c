//! The games that OpenSudoku exports: a version line, then `value|notes|editable|` for every cell.

use crate::format::{Puzzle, ReadError, Record};
use crate::grid::{Cell, Digit, DigitSet};

/// Reads a game's data. `None` if `data` is something else.
pub(super) fn read(data: &str, line: u64) -> Option<Result<Record, ReadError>> {
    let (version, cells) = match data.trim_start().strip_prefix("version:") {
        Some(rest) => rest.trim_start().split_once(char::is_whitespace)?,
        None => ("1", data),
    };
    let fields: Vec<&str> = cells.trim().split_terminator('|').map(str::trim).take(1000).collect();
    if cells.len() == data.len() && fields.len() != 3 * 81 || fields.len() < 3 {
        return None;
    }
    // Later versions have a second kind of notes.
    let per_cell = if fields.len() == 4 * 81 { 4 } else { 3 };
    if fields.len() != per_cell * 81 {
        return Some(Err(ReadError::cell_count(line, (fields.len() + 1) / 3 - usize::from(fields.len() == 242), 81)));
    }
    let mut puzzle = Puzzle::default();
    for (cell, fields) in Cell::all().zip(fields.chunks(per_cell)) {
        let (value, editable) = (fields[0], fields[per_cell - 1]);
        let Some(digit) = value.parse().ok().filter(|&value| value <= 9).map(Digit::new) else {
            return Some(Err(ReadError::not_a_cell(line, value)));
        };
        match editable {
            "0" => puzzle.clues.set(cell, digit),
            "1" => puzzle.entries.set(cell, digit),
            other => return Some(Err(ReadError::not_a_cell(line, other))),
        }
        for notes in &fields[1..per_cell - 1] {
            // The first version lists the digits; later ones have a bit for each.
            puzzle.marks[cell] |= match notes.parse() {
                Ok(bits) if version != "1" => DigitSet::from_bits(bits),
                _ => notes.chars().filter_map(Digit::from_char).collect(),
            };
        }
    }
    Some(Ok(Record::new(puzzle, line)))
}
