//! The propagators that do no arithmetic.

use std::sync::Arc;

use super::domains::{Domains, Narrowed, Propagator, if_single, is_single, require};
use crate::grid::{Cell, CellSet, DigitSet};
use crate::rules::{Condition, LONGEST_LINE, Pair};

/// Each of the `needed` digits is in one of the cells, so it goes from the cells that see all its places.
#[inline]
pub fn point(cells: &[Cell], mut needed: DigitSet, domains: &mut Domains) -> Narrowed {
    if needed.is_empty() {
        return Ok(());
    }
    for &cell in cells {
        needed -= if_single(domains.get(cell));
    }
    while let Some(digit) = needed.first() {
        // Digits that have the same places are done together.
        let (mut seeing_all, mut together) = (domains.uncleared(), needed);
        for &cell in cells {
            let digits = domains.get(cell);
            if digits.contains(digit) {
                (seeing_all, together) = (seeing_all & domains.peers(cell), together & digits);
            } else {
                together -= digits;
            }
        }
        require(cells.iter().any(|&cell| domains.get(cell).contains(digit)))?;
        seeing_all.by_index().try_for_each(|cell| domains.remove(cell, together))?;
        needed -= together;
    }
    Ok(())
}

/// Every digit needs a place in a house.
pub struct EveryDigit(pub Vec<Cell>);

impl Propagator for EveryDigit {
    fn cells(&self) -> CellSet {
        self.0.iter().copied().collect()
    }

    fn narrow(&self, domains: &mut Domains) -> Narrowed {
        let [mut anywhere, mut twice, mut placed] = [DigitSet::EMPTY; 3];
        for &cell in &self.0 {
            let digits = domains.get(cell);
            twice |= anywhere & digits;
            anywhere |= digits;
            placed |= if_single(digits);
        }
        require(anywhere == domains.size().all_digits())?;
        let hidden = anywhere - twice - placed;
        if !hidden.is_empty() {
            for &cell in &self.0 {
                let own = domains.get(cell) & hidden;
                if !own.is_empty() {
                    require(is_single(own))?;
                    domains.keep(cell, own)?;
                }
            }
        }
        Ok(())
    }
}

impl Propagator for Pair {
    fn cells(&self) -> CellSet {
        CellSet::from_iter(self.cells)
    }

    fn narrow(&self, domains: &mut Domains) -> Narrowed {
        let [first, second] = self.narrowed(self.cells.map(|cell| domains.get(cell)));
        domains.keep(self.cells[0], first)?;
        domains.keep(self.cells[1], second)
    }

    fn settles_at_once(&self) -> bool {
        true
    }
}

impl Propagator for Arc<dyn Condition> {
    fn cells(&self) -> CellSet {
        self.as_ref().cells().iter().copied().collect()
    }

    fn narrow(&self, domains: &mut Domains) -> Narrowed {
        let (cells, mut room) = (self.as_ref().cells(), [DigitSet::EMPTY; LONGEST_LINE]);
        let digits = &mut room[..cells.len()];
        for (digits, &cell) in digits.iter_mut().zip(cells) {
            *digits = domains.get(cell);
        }
        let needed = self.as_ref().narrow(digits);
        cells.iter().zip(digits).try_for_each(|(&cell, digits)| domains.keep(cell, *digits))?;
        point(cells, needed, domains)
    }
}
