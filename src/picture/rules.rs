//! Settling unsure cells by the rules of sudoku. A cell that was read with confidence is never changed.

use super::PictureError;
use super::digits::CellChances;
use super::error::in_time;
use super::geometry::best_by;
use crate::grid::{Cell, CellSet, Digit, Grid};
use crate::solver::{Deadline, Engine, Verdict};

/// A value at least this likely is confident.
const CONFIDENT: f32 = 0.97;
/// A value at least this likely is not doubtful if the grid has one solution with it.
const CONFIRMED: f32 = 0.9;
/// A value less likely than this is doubtful if the grid does not have one solution.
const BEYOND_SUSPICION: f32 = 0.99;
/// A value less likely than this is never tried.
const POSSIBLE: f32 = 0.005;
/// How many readings are tried. A count rather than a time, so that every machine gives the same result.
const MOST_READINGS: usize = 200;
/// A reading is not tried if the likeliest is this many times as likely.
const LONGEST_ODDS: f32 = 2000.0;

/// The likeliest reading that has one solution, or else the likeliest; and the cells in doubt.
pub(super) fn settle(cells: &[CellChances; 81], deadline: &Deadline) -> Result<(Grid, CellSet), PictureError> {
    let readings = readings(cells);
    let mut unique = None;
    for &reading in &readings {
        let verdict = Engine::default().solve(&reading, 2, deadline).verdict;
        in_time(deadline)?;
        if verdict == Verdict::Unique {
            unique = Some(reading);
            break;
        }
    }
    let grid = unique.unwrap_or(readings[0]);
    let is_doubtful = |cell: &Cell| {
        let (weighed, value) = (&cells[cell.index()], grid.values()[cell.index()]);
        // A puzzle often keeps its one solution when a clue is lost, so that confirms no blank.
        let enough = match (unique, value) {
            (None, _) => BEYOND_SUSPICION,
            (Some(_), 0) => CONFIDENT,
            (Some(_), _) => CONFIRMED,
        };
        weighed.is_doubtful || weighed.chances[usize::from(value)] < enough
    };
    Ok((grid, Cell::all().filter(is_doubtful).collect()))
}

/// The ways to read the unsure cells, likeliest first. There is at least one.
fn readings(cells: &[CellChances; 81]) -> Vec<Grid> {
    let mut readings = vec![(Grid::EMPTY, 1.0)];
    for (cell, CellChances { chances, .. }) in Cell::all().zip(cells) {
        let chance = |value: u8| chances[usize::from(value)];
        let likeliest = best_by(0..10, |&value| chance(value)).unwrap_or(0);
        let is_tried = |&value: &u8| value == likeliest || (chance(likeliest) < CONFIDENT && chance(value) >= POSSIBLE);
        let extend = |&(grid, odds): &(Grid, f32)| {
            let with = move |value| (grid.with(cell, Digit::new(value)), odds * chance(likeliest) / chance(value));
            (0..10).filter(is_tried).map(with)
        };
        readings = readings.iter().flat_map(extend).collect();
        readings.sort_by(|a, b| a.1.total_cmp(&b.1));
        readings.truncate(readings.partition_point(|&(_, odds)| odds < LONGEST_ODDS).clamp(1, MOST_READINGS));
    }
    readings.into_iter().map(|(grid, _)| grid).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    const PUZZLE: &str = "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";

    /// Settles the puzzle with its first cell, an 8, read as these chances say.
    fn first_cell(read_as: &[(usize, f32)]) -> (u8, bool) {
        let puzzle: Grid = PUZZLE.parse().unwrap();
        let weighed = |pairs: &[(usize, f32)]| {
            let mut chances = [0.0; 10];
            pairs.iter().for_each(|&(value, chance)| chances[value] = chance);
            CellChances { chances, is_doubtful: false }
        };
        let mut cells = puzzle.values().map(|value| weighed(&[(value.into(), 1.0)]));
        cells[0] = weighed(read_as);
        let (grid, doubtful) = settle(&cells, &Deadline::never()).unwrap();
        assert!((grid.differences(&puzzle) | doubtful).is_subset(CellSet::only(Cell::FIRST)));
        (grid.values()[0], !doubtful.is_empty())
    }

    #[test]
    fn an_unsure_cell_takes_the_value_that_gives_one_solution_and_stays_doubtful() {
        assert_eq!(first_cell(&[(3, 0.8), (8, 0.2)]), (8, true));
        assert_eq!(first_cell(&[(0, 0.6), (3, 0.3), (8, 0.1)]), (8, true));
    }

    #[test]
    fn a_confident_cell_is_kept_though_another_value_would_mend_the_puzzle() {
        assert_eq!(first_cell(&[(3, 0.98), (8, 0.02)]), (3, true));
        assert_eq!(first_cell(&[(3, 0.999), (8, 0.001)]), (3, false));
    }

    #[test]
    fn one_solution_confirms_a_likely_digit() {
        assert_eq!(first_cell(&[(8, 0.93), (3, 0.07)]), (8, false));
    }

    #[test]
    fn if_nothing_mends_the_puzzle_the_likeliest_value_stands() {
        assert_eq!(first_cell(&[(3, 0.6), (7, 0.4)]), (3, true));
    }
}
