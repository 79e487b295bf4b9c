//! One demand on a few cells, and the ways in which it can still be met.

use std::sync::{Arc, Mutex, PoisonError};

use super::checks::{Check, Checks};
use super::memory::Memory;
use super::origin::Origin;
use crate::grid::{Cell, CellSet, DigitSet, Size, Union};
use crate::rules::{Combinations, Rules, Sum};

/// The ways are told apart by their digits only if there are at most so many sets to try.
const MOST_SETS: usize = 126;
/// With more blanks than this, nobody tries out the fillings of anything but a sum.
const MOST_TRIED: usize = 6;
/// Nor those of a sum with more than this.
const MOST_SUMMED: usize = 10;
/// The ways are remembered for so many positions, since planning goes back and forth between a few.
const REMEMBERED: usize = 6;

#[derive(Debug)]
pub struct Demand {
    pub origin: Origin,
    /// Each once. A list of digits has a set for each of these.
    pub cells: Vec<Cell>,
    /// The same as a set.
    pub area: CellSet,
    size: Size,
    checks: Checks,
    remembered: Mutex<Vec<Arc<Ways>>>,
    narrowed: Mutex<Memory>,
}

/// Some fillings of a demand's cells.
#[derive(Clone, Debug)]
pub struct Way {
    /// The digits that all of them put in the blanks.
    pub holds: DigitSet,
    /// For each cell, the digits that it has in any of them.
    pub digits: Vec<DigitSet>,
}

/// All the fillings of a demand's cells in one position.
#[derive(Debug)]
pub struct Ways {
    pub blanks: CellSet,
    /// For each cell, its digit or its candidates.
    pub given: Vec<DigitSet>,
    /// For each cell, those of them that stand in some way.
    pub left: Vec<DigitSet>,
    pub each: Vec<Way>,
    /// Whether there is a way for each set of digits that the blanks can hold. Otherwise one way stands for all.
    pub are_combinations: bool,
}

impl Demand {
    pub(super) fn new(origin: Origin, checks: impl IntoIterator<Item = Check>, rules: &Rules) -> Arc<Self> {
        let (cells, checks) = Checks::of(checks, rules);
        let area = cells.iter().copied().collect();
        Arc::new(Self {
            origin,
            cells,
            area,
            size: rules.size(),
            checks,
            remembered: Mutex::default(),
            narrowed: Mutex::default(),
        })
    }

    pub(super) fn checks(&self) -> impl Iterator<Item = Check> {
        self.checks.each.iter().map(|(check, _)| check.clone())
    }

    /// The sum, if that is all that it demands. Its terms are in the order of the cells.
    pub fn sum(&self) -> Option<&Sum> {
        if let [(Check::Sum(sum), _)] = &self.checks.each[..] { Some(sum) } else { None }
    }

    /// What the cells add up to, if that is all that it demands.
    pub fn total(&self) -> Option<i32> {
        self.sum().filter(|sum| sum.terms.iter().all(|&(_, factor)| factor == 1)).map(|sum| sum.total)
    }

    /// Whether those of its cells that are among `cells` are all peers of each other.
    pub fn all_differ(&self, cells: CellSet) -> bool {
        self.checks.all_differ(&self.places_of(cells))
    }

    fn places_of(&self, cells: CellSet) -> Vec<usize> {
        (0..self.cells.len()).filter(|&place| cells.contains(self.cells[place])).collect()
    }

    /// Takes out the digits that plainly cannot stand. False if it cannot be met.
    pub fn narrow(&self, digits: &mut [DigitSet]) -> bool {
        self.checks.narrow(digits)
    }

    /// The same, for those who ask many times.
    pub fn narrow_again(&self, digits: &mut [DigitSet]) -> bool {
        self.narrowed.lock().unwrap_or_else(PoisonError::into_inner).narrow(digits, |digits| self.narrow(digits))
    }

    /// The digits that stand in some filling, as far as a person would find out. There are none if it cannot be met.
    pub fn possible(&self, mut digits: Vec<DigitSet>) -> Option<Vec<DigitSet>> {
        let open = digits.iter().filter(|digits| digits.single().is_none()).count();
        let is_tried =
            (self.cells.len() > 2 && open <= MOST_TRIED) || ((3..=MOST_SUMMED).contains(&open) && self.sum().is_some());
        (self.narrow(&mut digits) && (!is_tried || self.checks.keep_possible(&mut digits))).then_some(digits)
    }

    /// Its ways, where `digits_of` gives each cell's digit or candidates.
    pub fn ways(&self, blanks: CellSet, digits_of: impl Fn(Cell) -> DigitSet) -> Arc<Ways> {
        let (blanks, given) = (blanks & self.area, self.cells.iter().map(|&cell| digits_of(cell)));
        let mut remembered = self.remembered.lock().unwrap_or_else(PoisonError::into_inner);
        let known =
            remembered.iter().position(|ways| ways.blanks == blanks && given.clone().eq(ways.given.iter().copied()));
        let place = known.unwrap_or_else(|| {
            remembered.truncate(REMEMBERED - 1);
            remembered.push(Arc::new(self.find_ways(blanks, given.collect())));
            remembered.len() - 1
        });
        remembered[..=place].rotate_right(1);
        Arc::clone(&remembered[0])
    }

    fn find_ways(&self, blanks: CellSet, given: Vec<DigitSet>) -> Ways {
        let (places, mut narrowed) = (self.places_of(blanks), given.clone());
        let sets = if self.narrow(&mut narrowed) { self.sets(&places, &narrowed) } else { Some(Vec::new()) };
        let are_combinations = sets.is_some();
        let each = match sets {
            Some(sets) => {
                // Any order of a combination makes the sum.
                let only_peers = self.total().map(|_| self.checks.only_peers());
                let way = |holds: DigitSet| {
                    let mut digits = narrowed.clone();
                    places.iter().for_each(|&place| digits[place] &= holds);
                    let is_free = only_peers.is_some() && places.iter().all(|&place| digits[place] == holds);
                    let checks = only_peers.as_ref().unwrap_or(&self.checks);
                    let fits = is_free || (checks.narrow(&mut digits) && checks.keep_possible(&mut digits));
                    fits.then_some(Way { holds, digits })
                };
                sets.into_iter().filter_map(way).collect()
            }
            None => Vec::from_iter(
                self.possible(narrowed).map(|digits| Way { holds: self.needed(&places, &digits), digits }),
            ),
        };
        Ways { blanks, given, left: Way::digits_of(&each, self.cells.len()), each, are_combinations }
    }

    /// The sets of digits to try in the blanks at `places`, if those must differ and the sets are few enough.
    fn sets(&self, places: &[usize], digits: &[DigitSet]) -> Option<Vec<DigitSet>> {
        let anywhere = places.iter().map(|&place| digits[place]).union();
        let table = Some(Combinations::of(self.size)).filter(|_| self.checks.all_differ(places))?;
        if let Some(total) = self.total() {
            let filled =
                (0..digits.len()).filter(|place| !places.contains(place)).map(|place| digits[place].sum() as i32);
            let making = table.making(total - filled.sum::<i32>(), places.len());
            return Some(making.iter().copied().filter(|set| set.is_subset(anywhere)).collect());
        }
        let count =
            (0..places.len()).fold(1, |count, taken| count * anywhere.len().saturating_sub(taken) / (taken + 1));
        let all = (1..=anywhere.sum() as i32).flat_map(|sum| table.making(sum, places.len())).copied();
        (count <= MOST_SETS && places.len() <= MOST_TRIED).then(|| all.filter(|set| set.is_subset(anywhere)).collect())
    }

    /// The digits without which the blanks at `places` cannot be filled.
    fn needed(&self, places: &[usize], digits: &[DigitSet]) -> DigitSet {
        let is_needed = |&digit: &_| {
            let mut without = digits.to_vec();
            places.iter().for_each(|&place| without[place].remove(digit));
            self.checks.cannot_be_met(without)
        };
        let anywhere = places.iter().map(|&place| digits[place]).union();
        anywhere.iter().filter(|_| places.len() <= MOST_TRIED).filter(is_needed).collect()
    }
}

impl Way {
    /// For each of so many cells, the digits that it has in any of the `ways`.
    pub fn digits_of(ways: &[Self], count: usize) -> Vec<DigitSet> {
        (0..count).map(|place| ways.iter().map(|way| way.digits[place]).union()).collect()
    }
}
