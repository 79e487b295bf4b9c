//! What the digits of a grid break.

use super::combinations::Combinations;
use super::compiled::Rules;
use super::constraints::{Constraints, Sum};
use super::error::RuleError;
use super::rule::Rule;
use crate::grid::{Cell, CellSet, DigitSet, Grid, House, Union};
use crate::text::{Message, message};

/// Digits that break a rule as they stand, whatever goes into the blanks.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Clash {
    /// The filled cells to mark.
    pub cells: CellSet,
    /// The broken rule, such as a cage. There is none for a digit that is repeated in a house.
    pub rule: Option<Rule>,
    /// What is wrong, as a sentence. Show it [capitalized](Message::capitalized).
    pub message: Message,
}

impl Rules {
    /// Whether `grid` has any [clash](Self::clashes).
    pub fn has_clash(&self, grid: &Grid) -> bool {
        let is_repeated = |house: &House| !grid.repeated_in(house.cells()).is_empty();
        grid.size() != self.size()
            || self.fault().is_some()
            || self.houses().iter().any(is_repeated)
            || !breaking(self.constraints(), grid).is_empty()
    }

    /// Each digit that is repeated in a house, then each broken rule. A grid of the wrong size is one clash, and
    /// so is a [fault](Self::fault).
    ///
    /// A cage is broken if it repeats a digit, or if no other digits would bring those in it to its sum.
    pub fn clashes(&self, grid: &Grid) -> Vec<Clash> {
        if grid.size() != self.size() {
            let message = message!("clash-size", found = grid.size(), size = self.size());
            return vec![Clash { cells: grid.filled(), rule: None, message }];
        }
        let of_fault = |fault: &RuleError| Clash { cells: CellSet::EMPTY, rule: None, message: fault.message.clone() };
        let mut clashes = Vec::from_iter(self.fault().map(of_fault));
        for house in self.houses() {
            for digit in grid.digits_in(grid.repeated_in(house.cells())) {
                let message = message!("clash-repeat", digit = digit, house = *house);
                clashes.push(Clash { cells: grid.cells_with(digit) & house.cells(), rule: None, message });
            }
        }
        if breaking(self.constraints(), grid).is_empty() {
            return clashes;
        }
        for rule in &self.draft().extra {
            let cells = self.constraints_of(rule).map_or(CellSet::EMPTY, |own| breaking(&own, grid));
            if !cells.is_empty() {
                let message = message!("clash-rule", rule = rule.title());
                clashes.push(Clash { cells, rule: Some(rule.clone()), message });
            }
        }
        clashes
    }

    /// The cells of every clash.
    pub fn clashing(&self, grid: &Grid) -> CellSet {
        self.clashes(grid).iter().map(|clash| clash.cells).union()
    }

    /// Whether `grid` is full, keeps these rules and has every one of the `clues` in its place.
    pub fn is_solution(&self, grid: &Grid, clues: &Grid) -> bool {
        grid.completes(clues) && !self.has_clash(grid)
    }
}

/// The filled cells that break one of the constraints, the houses apart.
fn breaking(constraints: &Constraints, grid: &Grid) -> CellSet {
    let digits_of = |cell: Cell| grid.get(cell).map_or(grid.size().all_digits(), DigitSet::only);
    let mut cells = constraints.distinct.iter().map(|&group| grid.repeated_in(group)).union();
    let outside_limits = constraints.limits.iter().filter(|&&(cell, digits)| (digits_of(cell) & digits).is_empty());
    cells |= outside_limits.map(|&(cell, _)| cell).collect();
    for pair in &constraints.pairs {
        if pair.narrowed(pair.cells.map(digits_of)).contains(&DigitSet::EMPTY) {
            cells |= CellSet::from_iter(pair.cells);
        }
    }
    cells |= constraints.sums.iter().filter(|sum| !can_be_made(sum, constraints, grid)).map(Sum::cells).union();
    for condition in &constraints.conditions {
        let mut digits = Vec::from_iter(condition.cells().iter().copied().map(digits_of));
        condition.narrow(&mut digits);
        if digits.contains(&DigitSet::EMPTY) {
            cells |= condition.cells().iter().copied().collect();
        }
    }
    cells & grid.filled()
}

/// Whether some digits in the sum's blank cells would make its total.
fn can_be_made(sum: &Sum, constraints: &Constraints, grid: &Grid) -> bool {
    let cells = sum.cells();
    if sum.terms.iter().all(|&(_, factor)| factor == 1) && constraints.distinct.contains(&cells) {
        let placed = grid.digits_in(cells);
        return Combinations::of(grid.size()).making(sum.total, cells.len()).iter().any(|&set| placed.is_subset(set));
    }
    let ends = |cell| grid.get(cell).map_or([1, grid.size().side() as i32], |digit| [digit.get().into(); 2]);
    sum.range(ends).contains(&sum.total)
}
