//! The shared sets of variants.

use sudoku_calc::grid::Grid;
use sudoku_calc::rules::{Rules, iss};
use sudoku_calc::solver::{Deadline, solve_under};

use crate::puzzle;
use crate::sets::{NAMES, Row, rows};

#[test]
#[ignore = "needs ../shared"]
fn every_row_gets_its_count_and_solution_and_survives_both_notations() {
    for Row { name, line, count, solution } in NAMES.into_iter().flat_map(rows) {
        assert!(iss::recognises(&line) || line == ".", "{name}");
        let (rules, clues) = puzzle(&line);
        assert_eq!(puzzle(&iss::write(&rules, &clues)), (rules.clone(), clues), "{name}");
        let from_json: Rules = serde_json::from_str(&serde_json::to_string(&rules).unwrap()).unwrap();
        assert_eq!(from_json, rules, "{name}");

        let (outcome, theirs) =
            (solve_under(&from_json, &clues, 2, &Deadline::never()), Grid::parse_any_size(&solution));
        assert_eq!(outcome.count, count, "{name}");
        assert!(outcome.solution.iter().chain(&theirs).all(|grid| rules.is_solution(grid, &clues)), "{name}");
        assert!(count == 2 || outcome.solution == theirs, "{name}");
    }
}
