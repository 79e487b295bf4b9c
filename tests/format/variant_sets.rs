//! The reference sets of variants, and real links.

use sudoku_calc::format::{self, Layout, Puzzle, ReadErrorKind};
use sudoku_calc::rules::iss;
use sudoku_calc::solver::{Deadline, Verdict, solve};

use crate::common::{shared_table, shared_text};
use crate::support::{any, read_any};

const SETS: [&str; 10] = [
    "killer-everyday",
    "killer-hard",
    "jigsaw",
    "jigsaw-layouts",
    "diagonal",
    "windoku",
    "sizes",
    "mixed",
    "modern",
    "modern-hard",
];

#[test]
#[ignore = "needs ../shared"]
fn every_row_keeps_its_rules_in_every_layout_that_can_hold_it() {
    for set in SETS.map(|set| format!("variants/{set}.tsv")) {
        let (rows, records) = (shared_table(&set), read_any(shared_text(&set)));
        assert_eq!(records.len(), rows.len(), "{set}");
        let mut list = String::new();
        for (row, record) in rows.iter().zip(records) {
            // One layout is the usual boxes, which have no notation.
            let Ok((rules, clues)) = iss::read(&row[2]) else { continue };
            let puzzle = record.unwrap().puzzle;
            assert_eq!((&puzzle.rules, puzzle.clues, &puzzle.name), (&rules, clues, &row[0]));
            assert_eq!(any(Layout::Json.text(&puzzle)), puzzle);
            for layout in [Layout::Iss, Layout::FPuzzles, Layout::Ps, Layout::Line, Layout::Grid, Layout::Csv] {
                let again = any(layout.text(&puzzle));
                // Extra regions in the places of the windows come back as a windoku.
                let is_same = again.rules == rules
                    || layout == Layout::FPuzzles
                        && rules.draft().extra.iter().all(|rule| {
                            again.rules.draft().extra.contains(rule)
                                || again.rules.houses().iter().any(|house| house.cells() == rule.cells())
                        });
                assert!(is_same && again.clues == clues, "{} as {layout:?}", row[0]);
            }
            assert!(Layout::Iss.can_hold(&puzzle) && Layout::FPuzzles.can_hold(&puzzle), "{}", row[0]);
            list += &Layout::Iss.text(&puzzle);
        }
        assert_eq!(read_any(list).iter().flatten().count(), rows.iter().filter(|row| row[2] != "-").count(), "{set}");
    }
}

#[test]
#[ignore = "needs ../shared"]
fn every_link_is_solved_or_known_to_lack_a_rule() {
    let rows = shared_table("variants/links.tsv");
    let (mut solved, mut faults) = (0, Vec::new());
    for row in &rows {
        let [name, _, _, text, _, wanted, truth] = &row[..] else { panic!("short row {row:?}") };
        let is_data = !wanted.starts_with("refuse");
        let puzzle: Puzzle = match read_any(text).as_slice() {
            [Ok(record)] => record.puzzle.clone(),
            [Err(error)] if !is_data && matches!(error.kind(), ReadErrorKind::OnlyId | ReadErrorKind::Variant) => {
                assert!(error.kind() == ReadErrorKind::OnlyId || row[2] == "sudokuwiki-packed", "{name}: {error}");
                continue;
            }
            other => panic!("{name}: {other:?}"),
        };
        assert_eq!(any(Layout::Json.text(&puzzle)), puzzle, "{name}");
        let outcome = puzzle.solve(2, &Deadline::default());
        let answer = outcome.solution.filter(|_| outcome.verdict == Verdict::Unique).map(|grid| grid.to_string());
        let is_right = match is_data {
            true => !puzzle.lacks_a_rule(&outcome) && answer.as_ref() == Some(wanted),
            false => puzzle.lacks_a_rule(&outcome) || answer.as_ref() == Some(truth),
        };
        solved += usize::from(is_data);
        faults.extend((!is_right).then(|| format!("{name}: {:?}, unread {:?}", outcome.verdict, puzzle.unread_rules)));
        for record in format::read(text.as_bytes()).into_iter().flatten() {
            assert_eq!(solve(&record.puzzle.clues).solution, outcome.solution.filter(|_| is_right), "{name}");
        }
    }
    assert!(solved > 300 && faults.is_empty(), "{}", faults.join("\n"));
}
