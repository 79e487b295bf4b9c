//! How far and how quickly hints get through the shared sets of variants.

use std::time::Duration;

use sudoku_calc::explain::{self, Level, Position, Route, Stop, Technique};
use sudoku_calc::grid::Grid;
use sudoku_calc::rules::iss;
use sudoku_calc::solver::Deadline;

use crate::sets::{self, Row};
use crate::{hint_times, timed};

/// The parts of a set that are shown on their own, by what their names contain.
const PARTS: [(&str, &str); 3] = [("modern", "gas"), ("killer-hard", "ruud"), ("killer-hard", "assassin")];

pub fn by_set() {
    println!(
        "Variants: puzzles, solved, with no supposition, levels; a route's mean and worst; a hint's 99% and worst"
    );
    // The hardest sets are made to stall programs, and each of their puzzles would use up its time.
    let everyday = sets::NAMES.into_iter().filter(|set| !set.ends_with("-hard") && !set.ends_with("-layouts"));
    for (set, part) in everyday.map(|set| (set, "")).chain(PARTS) {
        let rows = sets::rows(set).into_iter().filter(|row| row.count == 1 && row.name.contains(part));
        let (mut solved, mut plain, mut levels) = (0, 0, [0; Level::ALL.len()]);
        let (mut routes, mut hints) = (Vec::new(), Vec::new());
        for Row { line, solution, .. } in rows {
            // Each measurement reads the rules anew, so that it finds nothing worked out already.
            let start = || iss::read(&line).map(|(rules, clues)| Position::under(&rules, &clues, &Grid::EMPTY));
            let start = || start().expect("the sets can be read");
            let (route, time) = timed(|| explain::route(&start(), &Deadline::default()));
            routes.push(time);
            let mut end = start();
            route.steps.iter().for_each(|step| end.apply(step));
            if route.stop != Stop::Solved {
                continue;
            }
            assert_eq!(end.digits().to_string(), solution);
            let supposes =
                |technique: Technique| matches!(technique, Technique::Supposition | Technique::TrialAndError);
            solved += 1;
            plain += usize::from(!route.steps.iter().any(|step| supposes(step.technique)));
            let mut route = Route::default();
            hints.extend(hint_times(start(), |position| route.hint(position, &Deadline::default())));
            if let Ok(grade) = explain::grade(end.rules(), end.clues(), &Deadline::default()) {
                levels[grade.level as usize] += 1;
            }
        }
        hints.sort_unstable();
        println!(
            "  {:<17} {:4} {solved:4} {plain:4} {levels:3?}  {:8.1?} {:8.1?}  {:8.1?} {:8.1?}",
            format!("{set} {part}"),
            routes.len(),
            routes.iter().sum::<Duration>() / routes.len() as u32,
            routes.iter().max().copied().unwrap_or_default(),
            hints[(hints.len() - 1) * 99 / 100],
            hints[hints.len() - 1],
        );
    }
}
