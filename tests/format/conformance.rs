//! Other programs' games, and inputs that are easily misread, each against its recorded reading.

use sudoku_calc::format::{self, Puzzle, ReadError, ReadErrorKind, Record};
use sudoku_calc::grid::{Cell, Digit, Grid};
use sudoku_calc::solver::{Verdict, solve};

use crate::common::{EASY, grid, shared, shared_table, shared_text};

fn read(file: &str) -> Vec<Result<Record, ReadError>> {
    format::read(&std::fs::read(shared(file)).unwrap())
}

/// The clues, the player's digits and the marks, as the table writes them.
fn columns(puzzle: &Puzzle) -> [String; 3] {
    let or_dash = |text: String| if text.contains(char::is_numeric) { text } else { "-".to_owned() };
    let marks = Cell::all().map(|cell| or_dash(puzzle.marks()[cell].iter().map(Digit::to_char).collect()));
    [puzzle.clues.to_string(), or_dash(puzzle.entries.to_string()), or_dash(marks.collect::<Vec<_>>().join(" "))]
}

#[test]
#[ignore = "needs ../shared"]
fn every_game_is_read_whole_or_refused_by_its_rule() {
    let rows = shared_table("positions/EXPECTED.tsv");
    assert!(rows.len() > 40);
    let is_wrong = |row: &&Vec<String>| match read(&format!("positions/{}", row[0])).as_slice() {
        [Ok(record)] => row[6] != "classic" || columns(&record.puzzle) != row[3..6],
        [Err(error)] => {
            let is_named = error.kind() == ReadErrorKind::Variant && error.to_string().contains(&row[6]);
            !is_named || error.digits().is_none_or(|puzzle| columns(puzzle) != row[3..6])
        }
        _ => true,
    };
    let faults: Vec<String> = rows
        .iter()
        .filter(is_wrong)
        .map(|row| format!("{}: {:?}", row[0], read(&format!("positions/{}", row[0]))))
        .collect();
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

/// Pictures are left to their own tests.
#[test]
#[ignore = "needs ../shared"]
fn files_of_new_kinds_are_read_or_refused_as_their_rows_say() {
    let rows = shared_table("faults/reading/EXPECTED.tsv");
    let texts = rows.iter().filter(|row| ![".png", ".tif", ".webp"].iter().any(|ending| row[0].ends_with(ending)));
    assert!(texts.clone().count() > 40);
    for [file, right] in texts.map(|row| [&row[0], &row[1]]) {
        let items = read(&format!("faults/reading/{file}"));
        let clues: Vec<Grid> = items.iter().flatten().map(|record| record.puzzle.clues).collect();
        let grids: Vec<Grid> =
            right.split([' ', ',']).filter_map(|word| if word == "P" { EASY } else { word }.parse().ok()).collect();
        let is_warned = items.iter().flatten().any(|record| record.assumption.is_some());
        let is_right =
            match (&items[0], right.split_once("rule named: "), right.split(' ').next().unwrap().parse::<usize>()) {
                (Err(error), Some((_, rule)), _) => {
                    let is_named = error.to_string().contains(rule.split(' ').next().unwrap());
                    items.len() == 1 && is_named && error.digits().map(|puzzle| puzzle.clues) == Some(grids[0])
                }
                (Err(_), ..) => right.contains("refus"),
                _ if clues.len() < items.len() || right.contains("rule named") => false,
                _ if right.starts_with("refused") => right.contains("warning") && is_warned,
                _ if right.starts_with("unique") => clues.iter().all(|clues| solve(clues).verdict == Verdict::Unique),
                (.., Ok(count)) => clues.len() == count,
                _ if right.contains("first") => clues[0] == grids[0],
                _ if grids.is_empty() => items[0].as_ref().is_ok_and(|record| record.puzzle.shown() == grid(EASY)),
                _ => {
                    clues == grids && right.contains("marks") == (columns(&items[0].as_ref().unwrap().puzzle)[2] != "-")
                }
            };
        assert!(is_right, "{file} should give {right}, and gave {items:?}");
    }
}

#[test]
#[ignore = "needs ../shared"]
fn what_is_easily_misread_is_not() {
    let read = |file: &str| read(&format!("misread/{file}"));
    let records = |file: &str| read(file).into_iter().map(Result::unwrap).collect::<Vec<Record>>();
    let names = |file: &str| records(file).into_iter().map(|record| record.puzzle.name).collect::<Vec<String>>();
    let are_read = |file: &str| read(file).iter().map(Result::is_ok).collect::<Vec<bool>>();

    assert_eq!(names("json-key-unsolved.json"), [""; 3]);
    assert_eq!(names("json-key-denmark.json"), ["Monday", "Denmarks hardest", "Fundo"]);
    assert_eq!(names("csv-quoted-names.csv"), ["Monday, \"the hard one\"", "Two lines"]);
    assert_eq!(names("csv-sep-line.csv"), [""]);
    assert_eq!(names("name-after-date.csv"), ["Sunday puzzle"]);
    assert_eq!(names("sudocue-header.sdk"), ["Sunday puzzle"]);
    assert_eq!(are_read("own-json-other-order.json"), [true]);
    assert_eq!(records("own-json-other-order.json")[0].puzzle.marks()[Cell::FIRST].len(), 2);
    assert_eq!(are_read("json-with-cages.json"), [false]);
    assert!(read("json-with-cages.json")[0].as_ref().unwrap_err().to_string().contains("killer sudoku"));
    let [headed] = &records("header-last-row-empty.csv")[..] else { panic!("not one record") };
    assert!(headed.puzzle.clues.to_string().starts_with("...7...269") && headed.assumption.is_some());
    assert_eq!(are_read("list-space-blanks.txt"), [true; 3]);
    assert_eq!(are_read("cut-last-grid.txt"), [true, false]);
    assert_eq!(records("persian-digits.txt")[0].puzzle.clues, records("csv-sep-line.csv")[0].puzzle.clues);

    let listed = records("qqwing-with-solutions.txt");
    assert_eq!(listed.len(), 4);
    assert!(listed[1].assumption.as_ref().unwrap().to_string().contains("every second line"));

    // Whatever is read must be one of the collection that the grids came from, which a shifted grid is not.
    let run = read("run-600-one-row-missing.txt");
    assert!(run.last().unwrap().as_ref().is_err_and(ReadError::is_fatal));
    let rows: Vec<String> = shared_text("misread/run-600-one-row-missing.txt").lines().map(str::to_owned).collect();
    let is_sound = |grid: &Grid| grid.filled().len() == 17 && !grid.has_conflict();
    let in_step = rows.chunks_exact(9).map(|rows| grid(&rows.concat())).take_while(is_sound).count();
    assert!(in_step < 599 && run.len() <= in_step + 1);
}
