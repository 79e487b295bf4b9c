//! Settling unsure cells by the rules of sudoku. A cell that was read with confidence is never changed, so a player's
//! mistake stays.

use super::PictureError;
use super::clues::Entries;
use super::digits::{CURSOR, CellChances};
use super::error::in_time;
use super::per_cell::PerCell;
use super::trial;
use super::variant::RuleReading;
use crate::grid::{CellSet, Digit, Grid};
use crate::puzzle::Puzzle;
use crate::solver::{Deadline, Verdict};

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
/// A reading of the digits is not tried if the likeliest is this many times as likely.
const LONGEST_ODDS: f32 = 2000.0;

pub(super) struct Settled {
    pub puzzle: Puzzle,
    pub doubtful: CellSet,
    pub doubtful_rules: CellSet,
    /// That of the clues under the rules.
    pub verdict: Verdict,
}

/// The likeliest rules and clues that have one solution, or else the likeliest; and the player's digits in the light of
/// that. `rules` are the likeliest first.
pub(super) fn settle(
    cells: &PerCell<CellChances>,
    rules: &[RuleReading],
    own: Entries,
    deadline: &Deadline,
) -> Result<Settled, PictureError> {
    // Where the player writes by hand, a blank that may hold handwriting may hold a digit of theirs, but no clue.
    let is_perhaps_written = |weighed: &CellChances| weighed.likeliest().is_none() && weighed.handwritten > 0.5;
    let players = own.cells | cells.cells_where(|weighed| own.are_handwritten && is_perhaps_written(weighed));

    let digits = readings(cells, cells.size.all_cells() - players);
    let mut pairs = Vec::from_iter(
        rules.iter().flat_map(|rules| digits.iter().map(move |(clues, odds)| (rules, clues, rules.cost + odds.ln()))),
    );
    pairs.sort_by(|a, b| a.2.total_cmp(&b.2));
    let allowance = trial::allowance(deadline);
    let mut tried = pairs.into_iter().take(MOST_READINGS).map(|(reading, clues, _)| {
        let puzzle = Puzzle::new(reading.rules(), *clues);
        (trial::solve(&puzzle.rules, clues, &allowance), reading, puzzle)
    });
    let likeliest = tried.next().ok_or(PictureError::NoGrid)?;
    // Cages that leave several solutions lack a rule. Other sums would leave one only by chance.
    let keeps_rules = matches!(likeliest.0.verdict, Verdict::Multiple | Verdict::Timeout);
    let mut others = tried.filter(|(_, reading, _)| !keeps_rules || std::ptr::eq(*reading, likeliest.1));
    let mended = if likeliest.0.verdict == Verdict::Unique {
        None
    } else {
        others.find(|other| other.0.verdict == Verdict::Unique)
    };
    let (outcome, reading, puzzle) = mended.unwrap_or(likeliest);
    in_time(deadline)?;

    let (clues, solution) = (puzzle.clues, outcome.solution.filter(|_| outcome.verdict == Verdict::Unique));
    let doubtful_rules = reading.overruled | if solution.is_some() { CellSet::EMPTY } else { reading.unsure };
    let mut settled = Settled { puzzle, doubtful: CellSet::EMPTY, doubtful_rules, verdict: outcome.verdict };
    for (cell, weighed) in cells.size.cells().zip(cells.iter()) {
        let truth = solution.and_then(|solution| solution.get(cell));
        let value = if players.contains(cell) { entry(weighed, truth) } else { clues.get(cell) };
        settled.puzzle.entries.set(cell, value.filter(|_| players.contains(cell)));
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
/// Wrong print that may be a cursor is none.
fn entry(weighed: &CellChances, truth: Option<Digit>) -> Option<Digit> {
    let likeliest = weighed.likeliest();
    let is_open = likeliest.is_some() && weighed.of(likeliest) < CONFIDENT;
    if truth.is_some_and(|_| truth != likeliest) && weighed.handwritten < 0.5 && weighed.of(None) >= CURSOR {
        return None;
    }
    truth.filter(|_| is_open && weighed.of(truth) >= POSSIBLE).or(likeliest)
}

/// The ways to read the cells `among`, likeliest first and each with the odds against it. There is at least one.
fn readings(cells: &PerCell<CellChances>, among: CellSet) -> Vec<(Grid, f32)> {
    let mut readings = vec![(Grid::empty(cells.size), 1.0)];
    for (cell, weighed) in among.iter().map(|cell| (cell, &cells[cell])) {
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
    readings
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::grid::{Cell, Size};

    const PUZZLE: &str = "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";

    /// Settles the puzzle with one cell read as these chances say. Gives its value, and whether it is doubtful.
    fn settled(cell: Cell, own: Entries, read_as: &[(usize, f32)]) -> (u8, bool) {
        let puzzle: Grid = PUZZLE.parse().unwrap();
        let weighed = |pairs: &[(usize, f32)]| {
            let mut weighed = CellChances::default();
            pairs.iter().for_each(|&(value, chance)| weighed.chances[value] = chance);
            weighed
        };
        let mut cells =
            PerCell::new(Size::CLASSIC, puzzle.values().map(|value| weighed(&[(value.into(), 1.0)])).to_vec());
        cells[cell] = weighed(read_as);
        let Settled { puzzle: Puzzle { clues, entries, .. }, doubtful, .. } =
            settle(&cells, &[RuleReading::default()], own, &Deadline::never()).unwrap();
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
        settled(
            Cell::LAST,
            Entries { cells: CellSet::only(Cell::LAST), are_handwritten: true, are_unsure: false },
            read_as,
        )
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
