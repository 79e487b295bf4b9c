//! Thermometers and dots that fit a full grid.

use crate::explain::Level;
use crate::grid::{Cell, Grid};
use crate::random::Random;
use crate::rules::{Dot, DotColour, Rule, Thermometer};

/// Thermometers are added until they cover this many cells in 100.
const COVERED: usize = 40;
/// Each is the longest of so many that start at random.
const TRIES: usize = 12;

/// Thermometers of three cells or more, which share no cell and never cross.
pub(super) fn thermometers(solution: &Grid, random: &mut Random) -> Vec<Rule> {
    let size = solution.size();
    let (mut free, mut rules) = (size.all_cells(), Vec::new());
    while 100 * (size.area() - free.len()) < COVERED * size.area() {
        let rising_from = |bulb: Cell| {
            let next = |&last: &Cell| {
                let higher = |&cell: &Cell| free.contains(cell) && solution.get(cell) > solution.get(last);
                size.neighbours(last).filter(higher).min_by_key(|&cell| solution.get(cell))
            };
            Vec::from_iter(std::iter::successors(Some(bulb), next))
        };
        let longest = random.shuffled(free).into_iter().take(TRIES).map(rising_from).max_by_key(Vec::len);
        let Some(cells) = longest.filter(|cells| cells.len() >= 3) else { break };
        free -= cells.iter().copied().collect();
        rules.push(Thermometer { cells, is_slow: false }.into());
    }
    rules
}

/// Every dot that fits for an easy puzzle, and fewer for each harder level.
pub(super) fn dots(solution: &Grid, level: Level, random: &mut Random) -> Vec<Rule> {
    let (size, mut dots) = (solution.size(), Vec::new());
    for (cell, digit) in solution.digits() {
        for other in size.neighbours(cell).filter(|&other| other > cell) {
            let (a, b) = (digit.get(), solution.get(other).unwrap_or(digit).get());
            let fitting = [(DotColour::White, a.abs_diff(b) == 1), (DotColour::Black, a.max(b) == 2 * a.min(b))];
            let colour = random.pick(fitting.into_iter().filter_map(|(colour, fits)| fits.then_some(colour)));
            dots.extend(colour.map(|colour| Rule::from(Dot::new(colour, None, [cell, other]))));
        }
    }
    let kept = dots.len() * (7 - level as usize) / 7;
    random.shuffled(dots).into_iter().take(kept).collect()
}
