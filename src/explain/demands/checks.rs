//! Narrowing the digits of a few cells by what the rules compile to, and trying out ways to fill them.

use std::sync::Arc;

use crate::explain::constraint::bits;
use crate::grid::{Cell, CellSet, Digit, DigitSet, Size, Union};
use crate::rules::{Combinations, Condition, Pair, Rules, Sum};

/// The tries that may go into one question. Past that, the digits are given the benefit of the doubt.
const MOST_TRIES: usize = 200;
/// A sum with at most so many open cells is tried out at a glance.
const MOST_EXACT: usize = 3;

/// A place, and the factor of its digit in a sum.
type Term = (usize, i32);

#[derive(Clone, Debug)]
pub enum Check {
    Pair(Pair),
    Sum(Sum),
    Condition(Arc<dyn Condition>),
}

impl Check {
    pub fn cells(&self) -> Vec<Cell> {
        match self {
            Self::Pair(pair) => pair.cells.to_vec(),
            Self::Sum(sum) => sum.terms.iter().map(|&(cell, _)| cell).collect(),
            Self::Condition(condition) => condition.cells().to_vec(),
        }
    }
}

/// Checks on a list of cells. The digits that they work on are a set for each place in that list.
#[derive(Clone, Debug)]
pub struct Checks {
    size: Size,
    /// For each place, those of the first 64 whose cells are its peers.
    sees: Vec<u64>,
    /// Each with the places of its cells.
    pub each: Vec<(Check, Vec<usize>)>,
}

/// What came of looking for a way to fill the cells.
enum Filling {
    Found(Vec<DigitSet>),
    Impossible,
    Unknown,
}

impl Checks {
    /// The cells of the `checks`, each once, and the checks on that list.
    pub fn of(checks: impl IntoIterator<Item = Check>, rules: &Rules) -> (Vec<Cell>, Self) {
        let (mut cells, mut each) = (Vec::new(), Vec::new());
        for check in checks {
            let place_of = |cell: Cell| {
                cells.extend((!cells.contains(&cell)).then_some(cell));
                cells.iter().position(|&other| other == cell).unwrap_or_default()
            };
            let places = check.cells().into_iter().map(place_of).collect();
            each.push((check, places));
        }
        let places_in = |peers: CellSet| {
            cells.iter().zip(0..u64::BITS).map(|(&cell, place)| u64::from(peers.contains(cell)) << place).union()
        };
        let sees = cells.iter().map(|&cell| places_in(rules.peers(cell))).collect();
        (cells, Self { size: rules.size(), sees, each })
    }

    /// The same cells, of which nothing is demanded but that peers differ.
    pub fn only_peers(&self) -> Self {
        Self { size: self.size, sees: self.sees.clone(), each: Vec::new() }
    }

    /// Whether the cells at these places are all peers of each other.
    pub fn all_differ(&self, places: &[usize]) -> bool {
        let all = places.iter().try_fold(0, |all, &place| Some(all | 1_u64.checked_shl(place as u32)?));
        all.is_some_and(|all| places.iter().all(|&place| all & !self.sees[place] == 1 << place))
    }

    /// Takes out digits that plainly cannot stand. False if the cells cannot be filled, which it is sure to see once
    /// each has a single digit.
    pub fn narrow(&self, digits: &mut [DigitSet]) -> bool {
        let mut before = 0;
        loop {
            for place in 0..digits.len() {
                if let Some(digit) = digits[place].single() {
                    bits(self.sees[place]).for_each(|peer| digits[peer].remove(digit));
                }
            }
            for (check, places) in &self.each {
                if digits.contains(&DigitSet::EMPTY) {
                    return false;
                }
                match check {
                    Check::Pair(pair) => {
                        [digits[places[0]], digits[places[1]]] = pair.narrowed([digits[places[0]], digits[places[1]]]);
                    }
                    Check::Sum(sum) => self.narrow_sum(sum, places, digits),
                    Check::Condition(condition) => {
                        let mut own = Vec::from_iter(places.iter().map(|&place| digits[place]));
                        condition.narrow(&mut own);
                        places.iter().zip(own).for_each(|(&place, kept)| digits[place] &= kept);
                    }
                }
            }
            // The masks only ever shrink, so their sum stays the same just if they all do.
            let after = digits.iter().map(|digits| u32::from(digits.bits())).sum();
            if digits.contains(&DigitSet::EMPTY) || after == std::mem::replace(&mut before, after) {
                return !digits.contains(&DigitSet::EMPTY);
            }
        }
    }

    fn narrow_sum(&self, sum: &Sum, places: &[usize], digits: &mut [DigitSet]) {
        let (mut rest, mut open) = (sum.total, Vec::with_capacity(places.len()));
        for (&place, &(_, factor)) in places.iter().zip(&sum.terms) {
            match digits[place].single() {
                Some(digit) => rest -= factor * value(digit),
                None => open.push((place, factor)),
            }
        }
        let differ = |&(one, _): &Term| open.iter().all(|&(other, _)| one == other || self.see(one, other));
        match open[..] {
            [] if rest != 0 => digits[places[0]] = DigitSet::EMPTY,
            [] => {}
            _ if open.len() <= MOST_EXACT => {
                let mut kept = [DigitSet::EMPTY; MOST_EXACT];
                self.gather(&open, rest, digits, &mut kept);
                open.iter().zip(kept).for_each(|(&(place, _), kept)| digits[place] = kept);
            }
            _ if open.iter().all(|term| term.1 == 1 && differ(term)) => {
                let anywhere = open.iter().map(|&(place, _)| digits[place]).union();
                let fits = |set: &DigitSet| {
                    set.is_subset(anywhere) && open.iter().all(|&(place, _)| !(digits[place] & *set).is_empty())
                };
                let kept = Combinations::of(self.size).making(rest, open.len()).iter().copied().filter(fits).union();
                open.iter().for_each(|&(place, _)| digits[place] &= kept);
            }
            _ => {
                let runs =
                    Vec::from_iter(self.runs(&open).into_iter().map(|(factor, run)| (factor, Run::of(run, digits))));
                let ends = |&(factor, ref run): &(i32, Run)| {
                    let [one, other] = run.sums().map(|sum| sum * factor);
                    [one.min(other), one.max(other)]
                };
                let [least, most] = [0, 1].map(|end| runs.iter().map(|run| ends(run)[end]).sum::<i32>());
                if !(least..=most).contains(&rest) {
                    return digits[places[0]] = DigitSet::EMPTY;
                }
                for (factor, run) in runs {
                    let (up, down) = ((rest - least) / factor.abs().max(1), (most - rest) / factor.abs().max(1));
                    match factor {
                        0 => {}
                        1.. => run.narrow(up, down, digits),
                        _ => run.narrow(down, up, digits),
                    }
                }
            }
        }
    }

    fn see(&self, one: usize, other: usize) -> bool {
        self.sees[one].checked_shr(other as u32).is_some_and(|bits| bits & 1 == 1)
    }

    /// Adds the digits of each way in which the `terms` make `total` to those `kept` for them. False if there is none.
    fn gather(&self, terms: &[Term], total: i32, digits: &mut [DigitSet], kept: &mut [DigitSet]) -> bool {
        let (&(place, factor), later) = (&terms[0], &terms[1..]);
        let mut found = DigitSet::EMPTY;
        for digit in digits[place] {
            let rest = total - factor * value(digit);
            let mut before = [DigitSet::EMPTY; MOST_EXACT];
            for (&(other, _), before) in later.iter().zip(&mut before) {
                *before = digits[other];
                if self.see(place, other) {
                    digits[other].remove(digit);
                }
            }
            let fits = match *later {
                [] => rest == 0,
                [(last, factor)] if factor != 0 => {
                    let needed = (rest / factor).try_into().ok().filter(|_| rest % factor == 0);
                    let own = digits[last] & needed.and_then(|needed| self.size.digit(needed)).into_iter().collect();
                    kept[1] |= own;
                    !own.is_empty()
                }
                _ => self.gather(later, rest, digits, &mut kept[1..]),
            };
            later.iter().zip(before).for_each(|(&(other, _), before)| digits[other] = before);
            if fits {
                found.insert(digit);
            }
        }
        kept[0] |= found;
        !found.is_empty()
    }

    /// The places of the `terms`, in groups that have one factor and must all differ.
    fn runs(&self, terms: &[Term]) -> Vec<(i32, Vec<usize>)> {
        let mut runs = Vec::<(i32, Vec<usize>)>::new();
        for &(place, factor) in terms {
            match runs.iter_mut().find(|(own, run)| *own == factor && run.iter().all(|&other| self.see(place, other))) {
                Some((_, run)) => run.push(place),
                None => runs.push((factor, vec![place])),
            }
        }
        runs
    }

    /// Keeps just the digits that stand in some way of filling the cells. False if there is none.
    pub fn keep_possible(&self, digits: &mut [DigitSet]) -> bool {
        let mut kept = vec![DigitSet::EMPTY; digits.len()];
        for place in 0..digits.len() {
            while let Some(digit) = (digits[place] - kept[place]).first() {
                let mut trial = digits.to_vec();
                trial[place] = DigitSet::only(digit);
                match self.fill(trial, &kept, &mut { MOST_TRIES }) {
                    Filling::Found(filling) => kept.iter_mut().zip(filling).for_each(|(kept, found)| *kept |= found),
                    Filling::Impossible => digits[place].remove(digit),
                    Filling::Unknown => kept[place].insert(digit),
                }
            }
        }
        !digits.contains(&DigitSet::EMPTY)
    }

    /// Whether it is certain that the cells cannot be filled.
    pub fn cannot_be_met(&self, digits: Vec<DigitSet>) -> bool {
        matches!(self.fill(digits.clone(), &digits, &mut { MOST_TRIES }), Filling::Impossible)
    }

    /// Looks for a digit for each cell, trying those last that it has `seen` there before.
    fn fill(&self, mut digits: Vec<DigitSet>, seen: &[DigitSet], tries: &mut usize) -> Filling {
        let Some(left) = tries.checked_sub(1) else { return Filling::Unknown };
        *tries = left;
        if !self.narrow(&mut digits) {
            return Filling::Impossible;
        }
        let open = (0..digits.len()).filter(|&place| digits[place].single().is_none());
        let Some(place) = open.min_by_key(|&place| digits[place].len()) else { return Filling::Found(digits) };
        for digit in (digits[place] - seen[place]).iter().chain(digits[place] & seen[place]) {
            let mut trial = digits.clone();
            trial[place] = DigitSet::only(digit);
            match self.fill(trial, seen, tries) {
                Filling::Impossible => {}
                other => return other,
            }
        }
        Filling::Impossible
    }
}

/// Cells of a sum that must all differ. Three such cells make at least 1 + 2 + 3, though each alone may be 1.
struct Run {
    places: Vec<usize>,
    /// The lowest and the highest different values that they can have, one bit each, counted from 16 below the digits.
    ends: [u64; 2],
}

impl Run {
    const ZERO: i32 = 16;

    fn of(places: Vec<usize>, digits: &[DigitSet]) -> Self {
        let mut ends = [0_u64; 2];
        for &place in &places {
            let [low, high] = extremes(digits[place]).map(|value| 1 << (value + Self::ZERO));
            let (above, below) = (!ends[0] & !(low - 1), !ends[1] & (2 * high - 1));
            ends = [ends[0] | 1 << above.trailing_zeros(), ends[1] | 1 << below.ilog2()];
        }
        Self { places, ends }
    }

    /// The least and the most that they add up to.
    fn sums(&self) -> [i32; 2] {
        self.ends.map(|values| bits(values).map(|bit| bit as i32 - Self::ZERO).sum())
    }

    /// Keeps the digits that put their sum at most `up` above its least, and at most `down` below its most.
    fn narrow(&self, up: i32, down: i32, digits: &mut [DigitSet]) {
        let raised = (0..=up.min(Self::ZERO)).map(|by| self.ends[0] << by).union();
        let lowered = (0..=down.min(Self::ZERO)).map(|by| self.ends[1] >> by).union();
        let kept = DigitSet::from_mask(((raised & lowered) >> (Self::ZERO + 1)) as u16);
        let [least, most] = self.sums();
        let apart = [0, 1].map(|end| self.places.iter().map(|&place| extremes(digits[place])[end]).sum::<i32>());
        for &place in &self.places {
            let [low, high] = extremes(digits[place]);
            let range = most - down - (apart[1] - high)..=least + up - (apart[0] - low);
            digits[place] = (digits[place] & kept).iter().filter(|&digit| range.contains(&value(digit))).collect();
        }
    }
}

fn value(digit: Digit) -> i32 {
    digit.get().into()
}

/// The values of the lowest and the highest of some digits.
fn extremes(digits: DigitSet) -> [i32; 2] {
    [digits.bits().trailing_zeros() + 1, u16::BITS - digits.bits().leading_zeros()].map(|value| value as i32)
}
