//! Narrowing the digits of a few cells by what the rules compile to, and trying out ways to fill them.

use std::sync::Arc;

use crate::explain::constraint::bits;
use crate::grid::{Cell, CellSet, Digit, DigitSet, Size, Union};
use crate::rules::{Combinations, Condition, Pair, Rules, Sum};

/// The tries that may go into one question. Past that, the digits are given the benefit of the doubt.
const MOST_TRIES: usize = 200;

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
        let (mut rest, mut open, mut factors) = (sum.total, Vec::new(), Vec::new());
        for (&place, &(_, factor)) in places.iter().zip(&sum.terms) {
            match digits[place].single() {
                Some(digit) => rest -= factor * value(digit),
                None => {
                    open.push(place);
                    factors.push(factor);
                }
            }
        }
        let keep =
            |digits: DigitSet, test: &dyn Fn(i32) -> bool| digits.iter().filter(|&digit| test(value(digit))).collect();
        match (&open[..], &factors[..]) {
            ([], _) if rest != 0 => digits[places[0]] = DigitSet::EMPTY,
            (&[one, other], &[first, second]) => {
                let (differ, mut kept) = (self.all_differ(&open), [DigitSet::EMPTY; 2]);
                for digit in digits[one] {
                    let own = value(digit);
                    let partner =
                        keep(digits[other], &|found| first * own + second * found == rest && !(differ && found == own));
                    if partner != DigitSet::EMPTY {
                        kept = [kept[0] | DigitSet::only(digit), kept[1] | partner];
                    }
                }
                [digits[one], digits[other]] = kept;
            }
            _ if factors.iter().all(|&factor| factor == 1) && self.all_differ(&open) => {
                let anywhere = open.iter().map(|&place| digits[place]).union();
                let fits =
                    |set: &DigitSet| set.is_subset(anywhere) && open.iter().all(|&at| !(digits[at] & *set).is_empty());
                let kept = Combinations::of(self.size).making(rest, open.len()).iter().copied().filter(fits).union();
                open.iter().for_each(|&place| digits[place] &= kept);
            }
            _ => {
                let ends = |at: usize| {
                    let [one, other] = extremes(digits[open[at]]).map(|value| value * factors[at]);
                    [one.min(other), one.max(other)]
                };
                let ends = Vec::from_iter((0..open.len()).map(ends));
                let [least, most] = [0, 1].map(|end| ends.iter().map(|ends| ends[end]).sum::<i32>());
                for ((&place, factor), [low, high]) in open.iter().zip(&factors).zip(ends) {
                    let range = rest - (most - high)..=rest - (least - low);
                    digits[place] = keep(digits[place], &|value| range.contains(&(value * factor)));
                }
            }
        }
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

fn value(digit: Digit) -> i32 {
    digit.get().into()
}

/// The values of the lowest and the highest of some digits.
fn extremes(digits: DigitSet) -> [i32; 2] {
    [digits.bits().trailing_zeros() + 1, u16::BITS - digits.bits().leading_zeros()].map(|value| value as i32)
}
