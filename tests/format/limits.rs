//! Endless and oversized input is refused after a bounded amount of it.

use std::io::{self, Read};

use sudoku_calc::format::{self, Reader};

use crate::common::{EASY, grid};
use crate::support::outline;

const MEGABYTE: usize = 1 << 20;

/// `start`, and then `pattern` for ever. It fails the test if more than `allowed` bytes are read.
struct Endless {
    start: &'static [u8],
    pattern: &'static [u8],
    given: usize,
    allowed: usize,
}

impl Read for Endless {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        assert!(self.given <= self.allowed, "still reading {:?}", String::from_utf8_lossy(self.pattern));
        for (byte, at) in buffer.iter_mut().zip(self.given..) {
            *byte = self
                .start
                .get(at)
                .copied()
                .unwrap_or_else(|| self.pattern[(at - self.start.len()) % self.pattern.len()]);
        }
        self.given += buffer.len();
        Ok(buffer.len())
    }
}

#[test]
fn endless_input_without_a_puzzle_is_refused() {
    let cases: [(&str, &str, usize, &str); 10] = [
        ("", "1", 2, "line 1 is too long"),
        ("", "1,", 2, "line 1 is too long"),
        ("", " ", 2, "line 1 is too long"),
        ("", "\0", 1, "binary"),
        ("", "[", 2, "nested too deeply"),
        ("", "[\n", 1, "nested too deeply"),
        ("[\"", "a,", 3, "line 1 is too long"),
        ("[", "1234567,", 19, "too much text without a puzzle"),
        ("", "\n", 2, "too much text without a puzzle"),
        ("<a>", "<b>text</b>", 35, "too large for XML"),
    ];
    for (start, pattern, megabytes, cause) in cases {
        let input =
            Endless { start: start.as_bytes(), pattern: pattern.as_bytes(), given: 0, allowed: megabytes * MEGABYTE };
        let records: Vec<_> = Reader::new(input).collect();
        let [Err(error)] = records.as_slice() else { panic!("{pattern:?} gave {records:?}") };
        assert!(error.is_fatal() && error.to_string().contains(cause), "{pattern:?} gave {error}");
    }
}

#[test]
fn a_line_of_many_values_or_links_is_bounded_work() {
    assert_eq!(outline(format!("{{\"id\": 1, \"puzzle\": \"{EASY}\"}} ").repeat(20_000)), [EASY; 20_000]);
    assert!(outline(r#"x {"format": 1}"#.repeat(60_000))[0].contains("too much text"));
    assert_eq!(outline("https://f-puzzles.com/?load=N4IgAAAA, ".repeat(20_000)).len(), 100);
}

#[test]
fn deep_xml_is_refused() {
    assert!(outline("<a>".repeat(100))[0].contains("nested too deeply"));
}

#[test]
fn json_on_one_line_may_be_longer_than_a_line_of_text() {
    let text = format!("[{}]", vec![format!(r#"{{"name": "a, b, c", "puzzle": "{EASY}"}}"#); 20_000].join(","));
    assert!(text.len() > 2 * MEGABYTE);
    let puzzles: Vec<_> = format::read(text.as_bytes()).into_iter().map(|record| record.unwrap().puzzle).collect();
    assert_eq!(puzzles.len(), 20_000);
    assert!(puzzles.iter().all(|puzzle| puzzle.clues == grid(EASY) && puzzle.name == "a, b, c"));
}

#[test]
fn what_was_read_before_a_failure_is_kept() {
    struct Broken;
    impl Read for Broken {
        fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
            Err(io::Error::other("the disk is gone"))
        }
    }
    let records: Vec<_> = Reader::new(format!("{EASY}\n").as_bytes().chain(Broken)).collect();
    let [Ok(_), Err(error)] = records.as_slice() else { panic!("{records:?}") };
    assert!(error.is_fatal() && error.to_string().contains("the disk is gone"));
}
