//! Different digits that make a sum.

// In vector code, indices say best which lane meets which.
#![allow(clippy::needless_range_loop)]

use super::domains::{Domains, Narrowed, Propagator, is_single, lowest, require};
use super::propagators::point;
use crate::grid::{Cell, CellSet, DigitSet, Size};
use crate::rules::Combinations;

/// Cells that are all peers are no more than this.
const MOST: usize = Size::LARGEST.side();

/// Cells that are all peers, and add up to a total.
pub struct Cage {
    pub cells: Vec<Cell>,
    pub total: i32,
    pub combinations: &'static Combinations,
}

impl Propagator for Cage {
    fn cells(&self) -> CellSet {
        self.cells.iter().copied().collect()
    }

    fn narrow(&self, domains: &mut Domains) -> Narrowed {
        narrow(&self.cells, self.total, self.combinations, domains)
    }

    fn settles_at_once(&self) -> bool {
        true
    }
}

/// Keeps the digits that fit some combination, and takes a digit that all combinations have from the cells around.
pub fn narrow(cells: &[Cell], total: i32, combinations: &Combinations, domains: &mut Domains) -> Narrowed {
    let (mut open, mut options, mut count, mut rest) = ([Cell::FIRST; MOST], [0; MOST], 0, total);
    let mut available = 0;
    for &cell in cells {
        let digits = domains.get(cell);
        (open[count % MOST], options[count % MOST]) = (cell, digits.bits());
        let is_open = !is_single(digits);
        rest -= i32::from(!is_open) * lowest(digits);
        available |= u16::from(is_open) * digits.bits();
        count += usize::from(is_open);
    }
    if count == 0 {
        return require(rest == 0);
    }
    let (open, options) = (&open[..count], &options[..count]);
    let mut found = Found { kept: [0; MOST], needed: available };
    let (mut lanes, mut filled) = ([0; LANES], 0);
    for combination in combinations.making(rest, count) {
        lanes[filled] = combination.bits();
        filled += usize::from(combination.bits() & !available == 0);
        if filled == LANES {
            found.add(std::mem::take(&mut lanes), options);
            filled = 0;
        }
    }
    if filled > 0 {
        lanes[filled] = 0;
        found.add(lanes, options);
    }
    for at in 0..count {
        domains.keep(open[at], DigitSet::from_mask(found.kept[at]))?;
    }
    point(open, DigitSet::from_mask(found.needed), domains)
}

/// So many combinations are tried side by side, in loops that the compiler turns into vector instructions.
const LANES: usize = 8;

/// A set of digits for each combination.
type Lanes = [u16; LANES];

#[inline(always)]
fn lanes(each: impl Fn(usize) -> u16) -> Lanes {
    [each(0), each(1), each(2), each(3), each(4), each(5), each(6), each(7)]
}

/// All bits if `condition` holds, else none.
#[inline(always)]
fn all_if(condition: bool) -> u16 {
    u16::from(condition).wrapping_neg()
}

/// What the combinations that fit have shown so far, as the bits of digits.
struct Found {
    /// For each open cell, the digits that it has in some of them.
    kept: [u16; MOST],
    /// The digits that are in all of them.
    needed: u16,
}

impl Found {
    /// Fits each combination to the cells' `options`, as far as naked and hidden singles tell. A lane of 0 is idle.
    fn add(&mut self, combinations: Lanes, options: &[u16]) {
        let mut room = [[0; LANES]; MOST];
        let fitting = &mut room[..options.len()];
        for at in 0..options.len() {
            fitting[at] = lanes(|lane| options[at] & combinations[lane]);
        }
        let mut alive = lanes(|lane| all_if(combinations[lane] != 0));
        loop {
            let [mut anywhere, mut twice, mut naked, mut repeated] = [[0; LANES]; 4];
            for digits in fitting.iter() {
                for lane in 0..LANES {
                    let digits = digits[lane];
                    let alone = digits & all_if(digits & digits.wrapping_sub(1) == 0);
                    repeated[lane] |= (alone & naked[lane]) | all_if(digits == 0);
                    naked[lane] |= alone;
                    twice[lane] |= anywhere[lane] & digits;
                    anywhere[lane] |= digits;
                }
            }
            let mut unsettled = 0;
            for lane in 0..LANES {
                alive[lane] &= all_if((anywhere[lane] ^ combinations[lane]) | repeated[lane] == 0);
                unsettled |= alive[lane] & (anywhere[lane] ^ twice[lane] ^ naked[lane]);
            }
            if unsettled == 0 {
                break;
            }
            for digits in fitting.iter_mut() {
                for lane in 0..LANES {
                    let (all, hidden) = (digits[lane], digits[lane] & !twice[lane]);
                    let free = all & !(naked[lane] & all_if(all & all.wrapping_sub(1) != 0));
                    // A cell that is the only place for two digits ends the combination.
                    digits[lane] = (hidden | free & all_if(hidden == 0)) & all_if(hidden & hidden.wrapping_sub(1) == 0);
                }
            }
        }
        for at in 0..options.len() {
            let mut kept = 0;
            for lane in 0..LANES {
                kept |= fitting[at][lane] & alive[lane];
            }
            self.kept[at] |= kept;
        }
        for lane in 0..LANES {
            self.needed &= combinations[lane] | !alive[lane];
        }
    }
}
