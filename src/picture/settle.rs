//! Settling unsure cells by the rules of sudoku. A cell that was read with confidence is never changed, so a player's
//! mistake stays.

use super::PictureError;
use super::clues::Entries;
use super::digits::CellChances;
use super::error::in_time;
use crate::grid::{Cell, CellSet, Digit, Grid};
use crate::solver::{Deadline, Engine, Verdict};

/// A value at least this likely is confident.
const CONFIDENT: f32 = 0.97;
/// A clue at least this likely is not doubtful if the clues have one solution with it.
const CONFIRMED_CLUE: f32 = 0.9;
/// The same for a digit of the player's that is in that solution. A misreading hits on it once in eight times at most.
const CONFIRMED_ENTRY: f32 = 0.7;
/// A value less likely than this is doubtful if the rules speak against it, or cannot speak.
const BEYOND_SUSPICION: f32 = 0.99;
/// A value less likely than this is never tried.
const POSSIBLE: f32 = 0.005;
/// How many readings are tried. A count rather than a time, so that every machine gives the same result.
const MOST_READINGS: usize = 200;
/// A reading is not tried if the likeliest is this many times as likely.
const LONGEST_ODDS: f32 = 2000.0;

pub(super) struct Settled {
    pub clues: Grid,
    pub entries: Grid,
    pub doubtful: CellSet,
    /// Whether the clues have one solution.
    pub is_proper: bool,
}

/// The likeliest clues that have one solution, or else the likeliest; and the player's digits in the light of that.
pub(super) fn settle(cells: &[CellChances; 81], own: Entries, deadline: &Deadline) -> Result<Settled, PictureError> {
    // Where the player writes by hand, a blank that may hold handwriting may hold a digit of theirs, but no clue.
    let is_perhaps_written = |weighed: &CellChances| weighed.likeliest().is_none() && weighed.handwritten > 0.5;
    let perhaps_written = Cell::all().filter(|cell| own.are_handwritten && is_perhaps_written(&cells[cell.index()]));
    let players = own.cells | perhaps_written.collect();

    let readings = readings(cells, !players);
    let mut solved = None;
    for &reading in &readings {
        let outcome = Engine::default().solve(&reading, 2, deadline);
        in_time(deadline)?;
        if outcome.verdict == Verdict::Unique {
            solved = outcome.solution.map(|solution| (reading, solution));
            break;
        }
    }
    let (clues, solution) = (solved.map_or(readings[0], |(clues, _)| clues), solved.map(|(_, solution)| solution));
    let mut settled = Settled { clues, entries: Grid::EMPTY, doubtful: CellSet::EMPTY, is_proper: solved.is_some() };
    for (cell, weighed) in Cell::all().zip(cells) {
        let truth = solution.and_then(|solution| solution.get(cell));
        let value = if players.contains(cell) { entry(weighed, truth) } else { clues.get(cell) };
        settled.entries.set(cell, value.filter(|_| players.contains(cell)));
        let enough = match (truth, value) {
            // A puzzle often keeps its one solution when a clue is lost, so that confirms no blank.
            (Some(_), None) => CONFIDENT,
            _ if truth.is_none() || truth != value => BEYOND_SUSPICION,
            // The solution cannot tell a right digit from one that was crossed out.
            _ if players.contains(cell) && weighed.of(None) < 1.0 - CONFIRMED_CLUE => CONFIRMED_ENTRY,
            _ => CONFIRMED_CLUE,
        };
        if weighed.is_doubtful || weighed.of(value) < enough {
            settled.doubtful.insert(cell);
        }
    }
    Ok(settled)
}

/// The player's digit. If it is unsure and may be the solution's digit `truth`, it is that: most digits are right.
fn entry(weighed: &CellChances, truth: Option<Digit>) -> Option<Digit> {
    let likeliest = weighed.likeliest();
    let is_open = likeliest.is_some() && weighed.of(likeliest) < CONFIDENT;
    truth.filter(|_| is_open && weighed.of(truth) >= POSSIBLE).or(likeliest)
}

/// The ways to read the cells `among`, likeliest first. There is at least one.
fn readings(cells: &[CellChances; 81], among: CellSet) -> Vec<Grid> {
    let mut readings = vec![(Grid::EMPTY, 1.0)];
    for (cell, weighed) in among.iter().map(|cell| (cell, &cells[cell.index()])) {
        let likeliest = weighed.likeliest();
        let best = weighed.of(likeliest);
        let tried = CellChances::values()
            .filter(|&value| value == likeliest || best < CONFIDENT && weighed.of(value) >= POSSIBLE);
        let extend = |&(grid, odds): &(Grid, f32)| {
            tried.clone().map(move |value| (grid.with(cell, value), odds * best / weighed.of(value)))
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

    /// Settles the puzzle with one cell read as these chances say. Gives its value, and whether it is doubtful.
    fn settled(cell: Cell, own: Entries, read_as: &[(usize, f32)]) -> (u8, bool) {
        let puzzle: Grid = PUZZLE.parse().unwrap();
        let weighed = |pairs: &[(usize, f32)]| {
            let mut weighed = CellChances::default();
            pairs.iter().for_each(|&(value, chance)| weighed.chances[value] = chance);
            weighed
        };
        let mut cells = puzzle.values().map(|value| weighed(&[(value.into(), 1.0)]));
        cells[cell.index()] = weighed(read_as);
        let Settled { clues, entries, doubtful, .. } = settle(&cells, own, &Deadline::never()).unwrap();
        assert!((clues.differences(&puzzle) | doubtful).is_subset(CellSet::only(cell)));
        assert_eq!(entries.filled(), own.cells);
        (clues.filled_from(&entries).values()[cell.index()], !doubtful.is_empty())
    }

    /// The first cell holds the clue 8.
    fn first_cell(read_as: &[(usize, f32)]) -> (u8, bool) {
        settled(Cell::FIRST, Entries::default(), read_as)
    }

    /// The solution has a 2 in the last cell.
    fn last_cell_by_hand(read_as: &[(usize, f32)]) -> (u8, bool) {
        settled(Cell::LAST, Entries { cells: CellSet::only(Cell::LAST), are_handwritten: true }, read_as)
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
        assert_eq!(last_cell_by_hand(&[(2, 0.8), (7, 0.2)]), (2, false));
        assert_eq!(last_cell_by_hand(&[(2, 0.8), (0, 0.2)]), (2, true));
    }

    #[test]
    fn if_nothing_mends_the_puzzle_the_likeliest_value_stands() {
        assert_eq!(first_cell(&[(3, 0.6), (7, 0.4)]), (3, true));
    }

    #[test]
    fn the_solution_settles_unsure_handwriting_which_stays_doubtful() {
        assert_eq!(last_cell_by_hand(&[(7, 0.8), (2, 0.2)]), (2, true));
    }

    #[test]
    fn a_wrong_digit_stays_unless_it_may_be_the_right_one() {
        assert_eq!(last_cell_by_hand(&[(7, 0.999), (2, 0.001)]), (7, false));
        assert_eq!(last_cell_by_hand(&[(7, 0.98), (2, 0.02)]), (7, true));
        assert_eq!(last_cell_by_hand(&[(7, 0.6), (1, 0.4)]), (7, true));
    }
}
