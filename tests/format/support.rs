//! Ways to write a grid down, and to check what is read.

use std::io::{self, Read};

use sudoku_calc::format::{self, Puzzle, ReadError, Reader, Record};

/// A puzzle whose first row is empty, which is the hard case for tables and rules.
pub const TOP_EMPTY: &str = "..............3.85..1.2.......5.7.....4...1...9.......5......73..2.1........4...9";

/// Puts a grid's cells in place of the `@`s, with `blank` for a blank.
pub fn fill(template: &str, line: &str, blank: &str) -> String {
    assert_eq!(template.matches('@').count(), line.len(), "{template}");
    let mut cells = line.chars().map(|c| if c == '.' { blank.to_owned() } else { c.to_string() });
    template.chars().map(|c| if c == '@' { cells.next().unwrap() } else { c.to_string() }).collect()
}

/// Nine lines of `row`, in which `№` is the row's number and `§` its letter.
pub fn nine(row: &str) -> String {
    banded(row, "")
}

/// The same with `rule` between the bands.
pub fn banded(row: &str, rule: &str) -> String {
    let line = |(number, letter): (u8, char)| {
        let rule = if matches!(number, 3 | 6) { rule } else { "" };
        format!("{}\n{rule}", row.replace('№', &number.to_string()).replace('§', &letter.to_string()))
    };
    (1..=9).zip('A'..).map(line).collect()
}

/// Each record as its clues, or as `!` and the cause.
pub fn outline(input: impl AsRef<[u8]>) -> Vec<String> {
    let records = format::read(input.as_ref()).into_iter();
    records
        .map(|record| record.map_or_else(|error| format!("!{error}"), |found| found.puzzle.clues.to_string()))
        .collect()
}

#[track_caller]
pub fn only(input: impl AsRef<[u8]>) -> Record {
    let input = input.as_ref();
    match format::read(input).as_slice() {
        [Ok(record)] => record.clone(),
        _ => panic!("{:#?} from\n{}", outline(input), String::from_utf8_lossy(input)),
    }
}

pub fn read_any(input: impl AsRef<[u8]>) -> Vec<Result<Record, ReadError>> {
    Reader::new(input.as_ref()).any_rules().collect()
}

/// The one puzzle of an input, whatever its rules.
#[track_caller]
pub fn any(input: impl AsRef<[u8]>) -> Puzzle {
    match read_any(&input).as_slice() {
        [Ok(record)] => record.puzzle.clone(),
        items => {
            let outline =
                items.iter().map(|item| item.as_ref().map(|record| record.puzzle.clues).map_err(ToString::to_string));
            panic!("{:#?} from\n{}", outline.collect::<Vec<_>>(), String::from_utf8_lossy(input.as_ref()))
        }
    }
}

/// Why a reader of any rules refuses an input.
#[track_caller]
pub fn cause(input: impl AsRef<[u8]>) -> String {
    let items = read_any(&input);
    assert!(items.iter().all(Result::is_err), "{} was read", String::from_utf8_lossy(input.as_ref()));
    items[0].as_ref().unwrap_err().to_string()
}

/// Checks many inputs against the outline that each should have, and reports all that differ.
#[track_caller]
pub fn check<'a>(cases: impl IntoIterator<Item = (String, Vec<&'a str>)>) {
    let fits = |found: &String, wanted: &&str| match wanted.strip_prefix('!') {
        Some(cause) => found.starts_with('!') && found.contains(cause),
        None => found == wanted,
    };
    let fault = |(text, wanted): (String, Vec<&str>)| {
        let found = outline(&text);
        let is_right =
            found.len() == wanted.len() && found.iter().zip(&wanted).all(|(found, wanted)| fits(found, wanted));
        (!is_right).then(|| format!("{text}\nread as {found:?}\nand not {wanted:?}\n"))
    };
    let faults: Vec<String> = cases.into_iter().filter_map(fault).collect();
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

/// Input that comes so many bytes at a time.
pub struct Trickle<'a>(pub &'a [u8], pub usize);

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let most = buffer.len().min(self.1);
        self.0.read(&mut buffer[..most])
    }
}
