//! A short, seeded fuzz of every reader. `MUTATIONS=1000000` in the environment makes it a long one.

use fastrand::Rng;
use sudoku_calc::format::{self, Layout, Reader, Record};
use sudoku_calc::grid::Size;

use crate::common::{EASY, INKALA};
use crate::games::{f_puzzles, lz_string, ods, played, run_lengths, short_form, xlsx};
use crate::programs::{struck_games, variants, whole_links, whole_saves};
use crate::support::{Trickle, fill, nine, read_any};
use crate::tables::html_pages;
use crate::{links, sizes};

const LAYOUTS: [Layout; 13] = [
    Layout::Json,
    Layout::Line,
    Layout::Grid,
    Layout::Sdk,
    Layout::Csv,
    Layout::Cells,
    Layout::Candidates,
    Layout::SudokuWiki,
    Layout::SudokuCoach,
    Layout::Hodoku,
    Layout::Iss,
    Layout::FPuzzles,
    Layout::Ps,
];

const PIECES: [&str; 24] = [
    "\n",
    "\r",
    "\n\n",
    ",",
    "\t",
    "\"",
    "'",
    "[",
    "]",
    "{",
    "}",
    "<",
    ">",
    "/*",
    "#",
    ":",
    "|",
    "%",
    "-1",
    "999999999999",
    "é",
    "\u{feff}",
    "，",
    "\\",
];

fn seeds() -> Vec<Vec<u8>> {
    let rows = fill(&nine("@,@,@,@,@,@,@,@,@"), EASY, "");
    let mut texts = [whole_links(), whole_saves(), struck_games()].concat();
    texts.extend(variants().into_iter().map(|(text, _)| text));
    texts.extend(crate::variants::samples().into_iter().map(|(text, _)| text));
    texts.extend([4, 6, 12].into_iter().filter_map(Size::new).flat_map(|size| sizes::forms(&sizes::puzzle_of(size))));
    texts.extend(links::rules().into_iter().map(|(_, notation)| format!("{notation}.~R9C9_1")));
    texts.push(include_str!("../fixtures/puzzles/version-2.json").to_owned());
    texts.extend(html_pages().iter().map(|page| fill(page, EASY, "")));
    texts.extend(LAYOUTS.map(|layout| layout.text(&played()).repeat(2)));
    texts.extend([
        format!("name,puzzle\n\"a,\n\"\"b\",{EASY}\nc,{INKALA}\n"),
        format!("#D A\n[Puzzle]\n{rows}[State]\n{rows}[PencilMarks]\n{rows}"),
        fill(&format!("let g = vec![\n{}];", nine("new int[]{@, @, '@', \"@\", @, @, @, @, @}, // №")), EASY, "0"),
        format!(
            "sudokuexchange.com/play/?s={} puzz.link/p?sudoku/9/9/{}",
            short_form(EASY),
            run_lengths(EASY, b'g', 20)
        ),
    ]);
    let cell = "<table:table-row><table:table-cell office:value-type=\"float\" office:value=\"1\"/></table:table-row>";
    texts
        .into_iter()
        .map(String::into_bytes)
        .chain([xlsx(&[&rows]), ods(cell), include_bytes!("../fixtures/puzzles/two-sheets.xls").to_vec()])
        .collect()
}

fn mutated(seed: &[u8], other: &[u8], random: &mut Rng) -> Vec<u8> {
    let mut bytes = seed.to_vec();
    for _ in 0..random.usize(1..5) {
        let start = random.usize(..=bytes.len());
        let end = bytes.len().min(start + [0, 1, 1, 8, 200][random.usize(..5)]);
        let from = random.usize(..other.len());
        let piece = match random.u8(..5) {
            0 => Vec::new(),
            1 => vec![random.u8(..)],
            2 => vec![random.alphanumeric() as u8],
            3 => other[from..other.len().min(from + random.usize(..300))].to_vec(),
            _ => PIECES[random.usize(..PIECES.len())].into(),
        };
        bytes.splice(start..end, piece);
    }
    bytes
}

/// Damage that is packed afterwards, and so gets past the checks of the packing.
fn mutated_inside(random: &mut Rng) -> Vec<u8> {
    let (mut save, rules) = (f_puzzles(&played()), links::rules());
    save.as_object_mut().unwrap().extend(rules[random.usize(..rules.len())].0.as_object().unwrap().clone());
    let mut text =
        |seed: &str| String::from_utf8_lossy(&mutated(seed.as_bytes(), seed.as_bytes(), random)).into_owned();
    let (own, save) = (text(links::SHORTENED), text(&save.to_string()));
    let sheet = text(&fill(&nine("@,@,@,@,@,@,@,@,@"), EASY, ""));
    match random.u8(..3) {
        0 => format!("sudokupad.app/scl{}", lz_string(&own)).into(),
        1 => format!("sudokupad.app/fpuz{}", lz_string(&save)).into(),
        _ => xlsx(&[&sheet]),
    }
}

#[test]
fn no_input_panics_and_what_is_read_can_be_written_and_read_back() {
    let count = std::env::var("MUTATIONS").map_or(8000, |count| count.parse().unwrap());
    let (seeds, mut random) = (seeds(), Rng::with_seed(count));
    for round in 0..count {
        let (seed, other) = (&seeds[random.usize(..seeds.len())], &seeds[random.usize(..seeds.len())]);
        let bytes = if round % 10 == 0 { mutated_inside(&mut random) } else { mutated(seed, other, &mut random) };
        let (layout, size) = (LAYOUTS[random.usize(..LAYOUTS.len())], [37, 4096, usize::MAX][random.usize(..3)]);
        let outcome = std::panic::catch_unwind(|| {
            let items: Vec<_> = Reader::new(Trickle(&bytes, size)).any_rules().collect();
            match items.last().unwrap() {
                Ok(record) => {
                    let read_back = |layout: Layout| read_any(layout.text(&record.puzzle)).remove(0);
                    assert_eq!(read_back(Layout::Json).unwrap().puzzle, record.puzzle);
                    // A table with labels in place of its first row or column cannot be told from these.
                    let is_refused_as_labels = |error: &format::ReadError| error.to_string().contains("labels");
                    match read_back(layout) {
                        Ok(Record { puzzle: again, .. }) => {
                            assert!(
                                [record.puzzle.shown(), record.puzzle.clues].contains(&again.shown()),
                                "{layout:?}"
                            );
                            assert_eq!(again.rules.is_classic(), record.puzzle.rules.is_classic(), "{layout:?}");
                        }
                        Err(error) => {
                            assert!(layout == Layout::Cells && is_refused_as_labels(&error), "{layout:?}: {error}")
                        }
                    }
                }
                Err(error) => assert!(!error.to_string().starts_with("format-")),
            }
        });
        assert!(outcome.is_ok(), "round {round}: {:?}", String::from_utf8_lossy(&bytes));
    }
}
