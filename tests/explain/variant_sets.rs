//! Every step of the routes through the shared sets of variants, replayed by the checker.

use sudoku_calc::explain::{self, Position, Stop, Technique};
use sudoku_calc::grid::Grid;
use sudoku_calc::rules::iss;

use crate::check::NEVER;
use crate::sets::{self, Row};
use crate::variants::checked;

fn start(row: &Row) -> Position {
    let (rules, clues) = iss::read(&row.line).unwrap();
    Position::under(&rules, &clues, &Grid::EMPTY)
}

/// Checks the route of each puzzle, and gives the share that needs no supposition or trial.
fn share_without_suppositions(set: &str, is_wanted: impl Fn(&Row) -> bool) -> f64 {
    let rows = Vec::from_iter(sets::rows(set).into_iter().filter(|row| row.count == 1 && is_wanted(row)));
    let plain = rows.iter().filter(|row| {
        let (start, route) = (start(row), explain::route(&start(row), NEVER));
        assert_eq!(route.stop, Stop::Solved, "{}", row.name);
        let (end, used) = checked(&start, &route.steps);
        assert_eq!(end.digits().to_string(), row.solution, "{}", row.name);
        !used.contains(Technique::Supposition) && !used.contains(Technique::TrialAndError)
    });
    plain.count() as f64 / rows.len() as f64
}

#[test]
#[ignore = "needs ../shared"]
fn everyday_killers_need_no_supposition() {
    assert!(share_without_suppositions("killer-everyday", |_| true) >= 0.9);
}

#[test]
#[ignore = "needs ../shared"]
fn gas_puzzles_need_no_supposition() {
    assert!(share_without_suppositions("modern", |row| row.name.starts_with("gas")) >= 0.85);
}

#[test]
#[ignore = "needs ../shared"]
fn the_other_modern_puzzles_are_explained_to_the_end() {
    share_without_suppositions("modern", |row| !row.name.starts_with("gas"));
}

#[test]
#[ignore = "needs ../shared"]
fn jigsaws_diagonals_windokus_and_other_sizes_are_explained_to_the_end() {
    for set in ["jigsaw", "diagonal", "windoku", "sizes", "mixed"] {
        share_without_suppositions(set, |_| true);
    }
}

#[test]
#[ignore = "needs ../shared"]
fn ruuds_killers_are_explained_to_the_end() {
    share_without_suppositions("killer-hard", |row| row.name.contains("ruud") || row.name.contains("assassin"));
}

/// These are made to stall programs, so their routes may run to millions of lines. Each step that comes in time holds.
#[test]
#[ignore = "needs ../shared"]
fn the_hardest_sets_get_steps_that_hold() {
    let mut steps = 0;
    for row in
        sets::NAMES.into_iter().filter(|set| set.ends_with("-hard") || set.ends_with("-layouts")).flat_map(sets::rows)
    {
        let route =
            explain::route(&start(&row), &sudoku_calc::solver::Deadline::after(std::time::Duration::from_millis(100)));
        checked(&start(&row), &route.steps);
        steps += route.steps.len();
    }
    assert!(steps > 0);
}
