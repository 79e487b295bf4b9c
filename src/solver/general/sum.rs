//! Any sum: its digits may repeat, and may have factors.

use super::cage::{self, Cage};
use super::domains::{Domains, Narrowed, Propagator, highest, is_single, lowest, require};
use crate::grid::{Cell, CellSet, DigitSet};
use crate::rules::{Combinations, Sum};

/// With up to this many open cells, every way to make the total is tried.
const FEW: usize = 3;

/// Cells of a sum that have one factor and are all peers.
pub struct Part {
    pub factor: i32,
    pub cells: Vec<Cell>,
}

struct Parts {
    parts: Vec<Part>,
    total: i32,
    combinations: &'static Combinations,
}

/// Divides the terms of a sum into a few large parts, though none is larger than a house.
pub fn parts(mut left: Vec<(Cell, i32)>, domains: &Domains) -> Vec<Part> {
    let (side, mut parts) = (domains.size().side(), Vec::new());
    while let Some(&(_, factor)) = left.first() {
        let mut joining: CellSet = left.iter().filter(|term| term.1 == factor).map(|term| term.0).collect();
        let mut cells = Vec::new();
        if joining.len() <= side && domains.are_peers(joining) {
            cells.extend(std::mem::take(&mut joining));
        }
        while cells.len() < side
            && let Some(cell) = joining.iter().max_by_key(|&cell| (domains.peers(cell) & joining).len())
        {
            cells.push(cell);
            joining &= domains.peers(cell);
        }
        left.retain(|(cell, _)| !cells.contains(cell));
        parts.push(Part { factor, cells });
    }
    parts
}

/// The best propagator for `sum`.
pub fn propagator(sum: &Sum, domains: &Domains) -> Box<dyn Propagator> {
    let mut parts = parts(sum.terms.clone(), domains);
    let (total, combinations) = (sum.total, Combinations::of(domains.size()));
    match &mut parts[..] {
        [Part { factor: factor @ (1 | -1), cells }] => {
            Box::new(Cage { cells: std::mem::take(cells), total: total * *factor, combinations })
        }
        _ => Box::new(Parts { parts, total, combinations }),
    }
}

/// What the cells of a part can add up to, before the factor.
#[derive(Clone, Copy, Default)]
struct Range {
    least: i32,
    most: i32,
    /// The highest digit on the way to the least, and the lowest on the way to the most.
    top: i32,
    bottom: i32,
    /// What the digits being different adds to the least, and takes from the most.
    raised: i32,
    lowered: i32,
    open: usize,
}

impl Part {
    /// Each open cell in turn takes the first digit from its own end on that none before it has taken.
    #[inline]
    fn range(&self, domains: &Domains) -> Range {
        let mut range = Range::default();
        let (mut lows, mut highs) = (0_u64, 0_u64);
        for &cell in self.cells.as_slice() {
            let digits = domains.get(cell);
            let (low, high, is_open) = (lowest(digits), highest(digits), !is_single(digits));
            let raised = i32::from(is_open) * (lows >> low).trailing_ones() as i32;
            let lowered = i32::from(is_open) * (highs >> (16 - high)).trailing_ones() as i32;
            let (low, high) = (low + raised, high - lowered);
            (range.raised, range.lowered) = (range.raised + raised, range.lowered + lowered);
            lows |= u64::from(is_open) << low;
            highs |= u64::from(is_open) << (16 - high);
            range.open += usize::from(is_open);
            (range.least, range.most) = (range.least + low, range.most + high);
        }
        (range.top, range.bottom) = (63 - lows.leading_zeros() as i32, highs.leading_zeros() as i32 - 47);
        range
    }

    /// The least and the most that it adds to the sum.
    #[inline]
    fn share(&self, range: Range) -> (i32, i32) {
        let (one, other) = (range.least * self.factor, range.most * self.factor);
        if self.factor > 0 { (one, other) } else { (other, one) }
    }
}

/// The digits from `low` to `high`, either of which may be far outside 1 to 16.
#[inline]
fn between(low: i32, high: i32) -> DigitSet {
    let up_to = |value: i32| DigitSet::from_mask(((1_u32 << value.clamp(0, 16)) - 1) as u16);
    up_to(high) - up_to(low - 1)
}

impl Propagator for Parts {
    fn cells(&self) -> CellSet {
        self.parts.iter().flat_map(|part| &part.cells).copied().collect()
    }

    fn narrow(&self, domains: &mut Domains) -> Narrowed {
        let (mut least, mut most, mut open, mut widest) = (0, 0, 0, 0);
        for part in &self.parts {
            let range = part.range(domains);
            let (low, high) = part.share(range);
            (least, most, open, widest) = (least + low, most + high, open + range.open, widest.max(part.factor.abs()));
        }
        require((least..=most).contains(&self.total))?;
        let (above_least, below_most) = (self.total - least, most - self.total);
        if open == 0 || (open > FEW && above_least.min(below_most) >= widest * domains.size().side() as i32) {
            return Ok(());
        }
        for part in self.parts.as_slice() {
            let range = part.range(domains);
            let (rise, fall) = if part.factor > 0 { (above_least, below_most) } else { (below_most, above_least) };
            let (rise, fall) = match part.factor.abs() {
                1 => (rise, fall),
                factor => (rise / factor, fall / factor),
            };
            if range.open == open {
                require(range.least + rise == range.most - fall)?;
                return cage::narrow(&part.cells, range.least + rise, self.combinations, domains);
            }
            let allowed = between(range.bottom - fall, range.top + rise);
            for &cell in &part.cells {
                let digits = domains.get(cell);
                if !is_single(digits) {
                    let own = between(highest(digits) - fall - range.lowered, lowest(digits) + rise + range.raised);
                    domains.keep(cell, allowed & own)?;
                }
            }
        }
        if open <= FEW { self.try_every_way(domains) } else { Ok(()) }
    }
}

impl Parts {
    /// Keeps the digits with which the few open cells make the total, and in which peers differ.
    fn try_every_way(&self, domains: &mut Domains) -> Narrowed {
        let (mut open, mut count, mut rest) = ([(Cell::FIRST, 0); FEW], 0, self.total);
        for part in self.parts.as_slice() {
            for &cell in part.cells.as_slice() {
                if is_single(domains.get(cell)) {
                    rest -= part.factor * lowest(domains.get(cell));
                } else {
                    open[count] = (cell, part.factor);
                    count += 1;
                }
            }
        }
        if count == 0 {
            return require(rest == 0);
        }
        // A missing cell has one digit and the factor 0. The first cell's digit follows from the other two.
        let options_at = |at: usize| if at < count { domains.get(open[at].0) } else { between(1, 1) };
        let options = [options_at(0), options_at(1), options_at(2)];
        let differ = |a: usize, b: usize| b < count && domains.peers(open[a].0).contains(open[b].0);
        let differ = [differ(0, 1), differ(0, 2), differ(1, 2)];
        let mut kept = [DigitSet::EMPTY; FEW];
        for third in options[2] {
            let only_third = DigitSet::only(third);
            let firsts = if differ[1] { options[0] - only_third } else { options[0] };
            for second in if differ[2] { options[1] - only_third } else { options[1] } {
                let left = rest - open[2].1 * i32::from(third.get()) - open[1].1 * i32::from(second.get());
                let value = match open[0].1 {
                    factor @ (1 | -1) => left * factor,
                    factor if left % factor == 0 => left / factor,
                    _ => 0,
                };
                let first = between(value, value) & firsts;
                if !(first.is_empty() || differ[0] && first.contains(second)) {
                    kept = [kept[0] | first, kept[1] | DigitSet::only(second), kept[2] | only_third];
                }
            }
        }
        for at in 0..count {
            domains.keep(open[at].0, kept[at])?;
        }
        Ok(())
    }
}
