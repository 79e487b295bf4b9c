//! The search for a classic's repairs: every common slip, then pairs of slips, then clues in the wrong row.
//!
//! By Bayes' rule a repair's weight is the chance of its slips ([`edits`]) times the weight of the puzzle that it
//! restores ([`prior`]).

use std::collections::HashMap;

use super::clash::Clash;
use super::edits::{self, Edit};
use super::prior;
use super::slip::{Kind, Slip};
use super::trial::{self, Stopped};
use crate::grid::{CellSet, FEWEST_PROPER_CLUES, Grid, Symmetry};
use crate::rules::Rules;
use crate::solver::Deadline;

/// A grid with fewer clues is no mistyped puzzle but someone trying digits, and gets no suggestions.
///
/// A puzzle with one solution has at least 17 clues, and a slip may drop one.
pub const FEWEST_CLUES: usize = FEWEST_PROPER_CLUES - 1;

// The chance is an estimate. The budgets keep 99% of the benchmark's grids with two slips to about 0.3 seconds.
/// The chance of one more slip in a grid that has one.
const SECOND_SLIP: f64 = 0.2;
/// The most clues in one edit's way that a second slip is asked to account for.
const MOST_BLOCKERS: usize = 2;
/// How many pairs of slips are put to the solver, likeliest first.
const PAIR_BUDGET: usize = 50_000;
/// How many repairs of two slips are kept.
const MOST_PAIRS: usize = 200;
/// A pair is tried only if it has this much of the weight of the best single slip.
const WORTH_TRYING: f64 = 0.01;
/// The same for clues in the wrong row, against the best other repair.
const ROW_WORTH_TRYING: f64 = 0.0005;
/// How many of the likeliest repairs are tested for being minimal.
const MINIMAL_BUDGET: usize = 200;
/// How many trial grids are built at a time.
const BATCH: usize = 2048;

/// A grid with one solution that is one or two slips from the typed grid.
pub(super) struct ClueRepair {
    pub(super) slip: Slip,
    pub(super) second: Option<Slip>,
    pub(super) grid: Grid,
    pub(super) changed: CellSet,
    pub(super) weight: f64,
}

/// The repairs of `typed`, likeliest first. Each of its `clashes` rules out the edits that leave it whole.
pub(super) fn repairs(typed: &Grid, clashes: &[Clash], deadline: &Deadline) -> Result<Vec<ClueRepair>, Stopped> {
    let clashes: Vec<CellSet> = clashes.iter().map(|clash| clash.cells).take(u64::BITS as usize).collect();
    let search = RepairSearch { typed, clashes, deadline };
    let mut found = search.singles(edits::common(&Rules::CLASSIC, typed, 0), 0.0)?;
    sort(&mut found, |found| found.weight);
    if found.first().is_none_or(|best| is_far_fetched(best, typed)) {
        let pairs = search.pairs(&found)?;
        found.extend(pairs);
        sort(&mut found, |found| found.weight);
    }
    let least = found.first().map_or(0.0, |best| best.weight * ROW_WORTH_TRYING);
    for row in search.singles(edits::wrong_rows(&Rules::CLASSIC, typed), least)? {
        match found.iter_mut().find(|known| known.grid == row.grid) {
            Some(known) if known.weight < row.weight => {
                *known = ClueRepair { weight: known.weight + row.weight, ..row }
            }
            Some(known) => known.weight += row.weight,
            None => found.push(row),
        }
    }
    sort(&mut found, |found| found.weight);
    if let [best, _, ..] = found.as_slice() {
        // Far enough below the best, not even being minimal would bring a repair near the top.
        let floor = best.weight / prior::MOST_FOR_MINIMAL / 10.0;
        let contenders = found.iter().take(MINIMAL_BUDGET).take_while(|found| found.weight >= floor);
        let factors = prior::for_being_minimal(&contenders.map(|found| found.grid).collect::<Vec<Grid>>(), deadline)?;
        found.iter_mut().zip(factors).for_each(|(found, factor)| found.weight *= factor);
        sort(&mut found, |found| found.weight);
    }
    Ok(found)
}

/// Sorts the heaviest first and keeps the order of ties. The rounding hides the last bits, which vary by platform.
pub(super) fn sort<T>(items: &mut [T], weight: impl Fn(&T) -> f64) {
    items.sort_by_key(|item| std::cmp::Reverse(weight(item).to_bits() >> 32));
}

/// Whether two slips may well explain the grid better than the best single one.
fn is_far_fetched(best: &ClueRepair, typed: &Grid) -> bool {
    let is_symmetric = prior::symmetry_within(best.grid.filled(), 0) != Symmetry::None;
    let could_be = prior::symmetry_within(typed.filled(), 4) != Symmetry::None;
    !is_symmetric && (could_be || best.slip.kind() == Kind::Shifted)
}

struct RepairSearch<'a> {
    typed: &'a Grid,
    clashes: Vec<CellSet>,
    deadline: &'a Deadline,
}

impl RepairSearch<'_> {
    /// The repairs among `edits` that weigh `least` or more.
    fn singles(&self, edits: Vec<Edit>, least: f64) -> Result<Vec<ClueRepair>, Stopped> {
        let weight = |grid: &Grid, chance: f64| chance * prior::of_pattern(grid.filled());
        let is_likely = |edit: &Edit| least == 0.0 || weight(&edit.grid, edit.chance) >= least;
        let hopeful = edits.into_iter().filter(|edit| self.left_whole(edit) == 0 && is_likely(edit));
        let trials = hopeful.map(|Edit { slip, grid, changed, chance, .. }| ClueRepair {
            slip,
            second: None,
            grid,
            changed,
            weight: chance,
        });
        let mut found = self.keep_proper(trials.collect())?;
        found.iter_mut().for_each(|found| found.weight = weight(&found.grid, found.weight));
        Ok(found)
    }

    /// The repairs of two slips that can stand beside the `singles`, which are sorted.
    fn pairs(&self, singles: &[ClueRepair]) -> Result<Vec<ClueRepair>, Stopped> {
        let edits = edits::common(&Rules::CLASSIC, self.typed, MOST_BLOCKERS);
        let mut pairs = self.hopeful_pairs(&edits, singles.first().map_or(0.0, |best| best.weight * WORTH_TRYING))?;
        sort(&mut pairs, |&(_, _, weight)| weight);
        pairs.truncate(PAIR_BUDGET);
        let mut found: Vec<ClueRepair> = Vec::new();
        for batch in pairs.chunks(BATCH) {
            let trials = batch.iter().map(|&(a, b, weight)| {
                let (a, b) = if a.slip.cell() <= b.slip.cell() { (a, b) } else { (b, a) };
                let grid = b.changed.iter().fold(a.grid, |grid, cell| grid.with(cell, b.grid.get(cell)));
                ClueRepair { slip: a.slip, second: Some(b.slip), grid, changed: a.changed | b.changed, weight }
            });
            for pair in self.keep_proper(trials.collect())? {
                match found.iter_mut().find(|known| known.grid == pair.grid) {
                    Some(known) => known.weight += pair.weight,
                    None if singles.iter().any(|single| single.grid == pair.grid) => {}
                    None => found.push(pair),
                }
                if found.len() == MOST_PAIRS {
                    return Ok(found);
                }
            }
        }
        Ok(found)
    }

    /// The pairs of edits in different cells that break every clash, make no duplicate and weigh `least` or more.
    fn hopeful_pairs<'e>(&self, edits: &'e [Edit], least: f64) -> Result<Vec<(&'e Edit, &'e Edit, f64)>, Stopped> {
        let pattern = self.typed.filled();
        let patterns: Vec<CellSet> = edits.iter().map(|edit| edit.grid.filled()).collect();
        let left_whole: Vec<u64> = edits.iter().map(|edit| self.left_whole(edit)).collect();
        let unblocked: Vec<usize> = (0..edits.len()).filter(|&i| edits[i].blockers.is_empty()).collect();
        let mut changing = vec![Vec::new(); 81];
        for (i, edit) in edits.iter().enumerate() {
            edit.changed.iter().for_each(|cell| changing[cell.index()].push(i));
        }
        let mut priors: HashMap<CellSet, f64> = HashMap::new();
        let mut pairs = Vec::new();
        for (i, a) in edits.iter().enumerate() {
            if self.deadline.has_passed() {
                return Err(Stopped);
            }
            for &j in a.blockers.first().map_or(&unblocked, |blocker| &changing[blocker.index()]) {
                let b = &edits[j];
                // Two blocked edits, or two unblocked ones, meet from both sides.
                if left_whole[i] & left_whole[j] == 0
                    && (j < i || a.blockers.is_empty() != b.blockers.is_empty())
                    && a.blockers.is_subset(b.changed)
                    && b.blockers.is_subset(a.changed)
                    && (a.changed & b.changed).is_empty()
                {
                    let both = pattern ^ patterns[i] ^ patterns[j];
                    let prior = *priors.entry(both).or_insert_with(|| prior::of_pattern(both));
                    let weight = a.chance * b.chance * SECOND_SLIP * prior;
                    if weight >= least && both.len() > FEWEST_CLUES {
                        pairs.push((a, b, weight));
                    }
                }
            }
        }
        Ok(pairs)
    }

    /// One bit for each clash that `edit` does not touch.
    fn left_whole(&self, edit: &Edit) -> u64 {
        self.clashes.iter().fold(0, |bits, &clash| bits << 1 | u64::from((clash & edit.changed).is_empty()))
    }

    fn keep_proper(&self, trials: Vec<ClueRepair>) -> Result<Vec<ClueRepair>, Stopped> {
        let grids: Vec<Grid> = trials.iter().map(|trial| trial.grid).collect();
        let unique = trial::are_unique(&grids, self.deadline)?;
        Ok(trials.into_iter().zip(unique).filter_map(|(trial, unique)| unique.then_some(trial)).collect())
    }
}
