//! The few kinds of demand that all rules come down to.

use std::fmt::Debug;
use std::sync::Arc;

use super::case::Case;
use crate::grid::{Cell, CellSet, DigitSet, House, HouseName, Size};

/// Which digits two cells may hold together: for each digit of the first, those of the second.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Relation(pub [DigitSet; Size::LARGEST.side()]);

impl Relation {
    /// The digits of this size whose values pass the test.
    pub fn new(size: Size, fit: impl Fn(u16, u16) -> bool) -> Self {
        let mut partners = [DigitSet::EMPTY; _];
        for first in size.digits() {
            partners[first.index()] = digits_where(size, |second| fit(first.get().into(), second));
        }
        Self(partners)
    }
}

/// The digits of this size whose values pass the test.
pub(super) fn digits_where(size: Size, test: impl Fn(u16) -> bool) -> DigitSet {
    DigitSet::from_mask((0..size.side() as u16).fold(0, |mask, index| mask | u16::from(test(index + 1)) << index))
}

/// The digits that two cells may hold together.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pair {
    /// The two cells, which differ.
    pub cells: [Cell; 2],
    pub(crate) relation: Relation,
}

impl Pair {
    /// Of the digits that each cell may hold, those that have a partner in the other.
    #[inline]
    pub fn narrowed(&self, [firsts, seconds]: [DigitSet; 2]) -> [DigitSet; 2] {
        let mut kept = [DigitSet::EMPTY; 2];
        for first in firsts {
            let partners = self.relation.0[first.index()] & seconds;
            if !partners.is_empty() {
                kept[0].insert(first);
                kept[1] |= partners;
            }
        }
        kept
    }
}

/// Digits that make a total, each times its factor. They may repeat, unless their cells are peers.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Sum {
    /// Each cell once, with a factor that is not 0. In a cage all are 1.
    pub terms: Vec<(Cell, i32)>,
    /// What they add up to.
    pub total: i32,
}

impl Sum {
    /// The digits of `added`, less those of `subtracted`, make `total`.
    pub(crate) fn new(added: CellSet, subtracted: CellSet, total: i32) -> Self {
        let terms = added.iter().map(|cell| (cell, 1)).chain(subtracted.iter().map(|cell| (cell, -1)));
        Self { terms: terms.collect(), total }
    }

    /// The least and the most that its terms can make, if each cell holds from `ends[0]` to `ends[1]`.
    pub(super) fn range(&self, ends: impl Fn(Cell) -> [i32; 2]) -> std::ops::RangeInclusive<i32> {
        let (mut least, mut most) = (0, 0);
        for &(cell, factor) in &self.terms {
            let [one, other] = ends(cell).map(|value| value * factor);
            (least, most) = (least + one.min(other), most + one.max(other));
        }
        least..=most
    }

    /// The cells that take part.
    pub fn cells(&self) -> CellSet {
        self.terms.iter().map(|&(cell, _)| cell).collect()
    }
}

/// A demand that is neither a house, a pair nor a sum, with its own reasoning.
pub(crate) trait Condition: Debug + Send + Sync {
    /// The cells that it is about.
    fn cells(&self) -> &[Cell];

    /// Takes digits that cannot stand there out of `digits`, which has a set for each of the cells.
    ///
    /// It may miss some. But given one digit for each cell, it must empty a set if they break the condition. No set
    /// is empty at first. The result is digits that it knows to be in one of the cells.
    fn narrow(&self, digits: &mut [DigitSet]) -> DigitSet;

    /// The same demand in a form that a long search can follow in many branches at once.
    fn shape(&self, size: Size) -> Shape<'_>;
}

/// All that a [`Condition`] demands.
pub(crate) enum Shape<'a> {
    /// Its cells, which are peers, hold one of these sets of digits.
    Sets(Vec<DigitSet>),
    /// Its cells, which are a house, fit one of these cases.
    Cases(&'a [Case]),
    /// An automaton reads its cells in order, and accepts each.
    Automaton(Box<Transition<'a>>),
}

/// What an automaton remembers. It starts with zeros, and the fewer states it has, the quicker the search.
pub(crate) type State = [u16; 3];

/// From a state, the index of a cell and the value of its digit to the next state, unless the digit cannot stand there.
pub(crate) type Transition<'a> = dyn Fn(State, usize, u16) -> Option<State> + 'a;

/// What some rules demand.
#[derive(Clone, Debug, Default)]
pub(crate) struct Constraints {
    pub size: Size,
    pub houses: Vec<House>,
    /// Groups of cells whose digits differ, besides the houses.
    pub distinct: Vec<CellSet>,
    /// Cells that hold one of some digits.
    pub limits: Vec<(Cell, DigitSet)>,
    pub pairs: Vec<Pair>,
    pub sums: Vec<Sum>,
    pub conditions: Vec<Arc<dyn Condition>>,
}

impl Constraints {
    pub fn none(size: Size) -> Self {
        Self { size, ..Self::default() }
    }

    /// Adds houses with one name, which are numbered in their order.
    pub fn add_houses(&mut self, name: HouseName, houses: impl IntoIterator<Item = CellSet>) {
        for (position, cells) in houses.into_iter().enumerate() {
            self.houses.push(House::named(self.houses.len(), name, position, cells));
        }
    }

    // Each of the next five adds a demand, and tells whether any digits can meet it.

    #[must_use]
    pub fn limit(&mut self, cell: Cell, digits: DigitSet) -> bool {
        self.limits.push((cell, digits));
        !digits.is_empty()
    }

    /// The values of each pair of cells pass the test. A pair may be one cell twice.
    #[must_use]
    pub fn relate(&mut self, pairs: impl IntoIterator<Item = [Cell; 2]>, fit: impl Fn(u16, u16) -> bool) -> bool {
        let relation = Relation::new(self.size, &fit);
        pairs.into_iter().all(|cells| {
            if cells[0] == cells[1] {
                return self.limit(cells[0], digits_where(self.size, |value| fit(value, value)));
            }
            self.pairs.push(Pair { cells, relation });
            relation != Relation([DigitSet::EMPTY; _])
        })
    }

    /// The digits of the cells, each times its factor, make `total`. A cell may come more than once.
    #[must_use]
    pub fn add_up(&mut self, terms: impl IntoIterator<Item = (Cell, i32)>, total: i32) -> bool {
        let mut sum = Sum { terms: Vec::new(), total };
        for (cell, factor) in terms {
            match sum.terms.iter_mut().find(|term| term.0 == cell) {
                Some(term) => term.1 += factor,
                None => sum.terms.push((cell, factor)),
            }
        }
        sum.terms.retain(|&(_, factor)| factor != 0);
        let is_possible = sum.range(|_| [1, self.size.side() as i32]).contains(&total);
        self.sums.extend(Some(sum).filter(|sum| !sum.terms.is_empty()));
        is_possible
    }

    #[must_use]
    pub fn impose(&mut self, condition: impl Condition + 'static) -> bool {
        let mut digits = vec![self.size.all_digits(); condition.cells().len()];
        condition.narrow(&mut digits);
        self.conditions.push(Arc::new(condition));
        !digits.contains(&DigitSet::EMPTY)
    }

    /// The digits of two lists of cells have the same sum.
    #[must_use]
    pub fn balance(&mut self, one: &[Cell], other: &[Cell]) -> bool {
        self.add_up(one.iter().map(|&cell| (cell, 1)).chain(other.iter().map(|&cell| (cell, -1))), 0)
    }

    /// Every group of cells whose digits differ.
    pub fn groups(&self) -> impl Iterator<Item = CellSet> {
        self.houses.iter().map(|house| house.cells()).chain(self.distinct.iter().copied())
    }

    /// By [`Cell::index`], the other cells whose digits differ from that cell's.
    pub fn peers(&self) -> Vec<CellSet> {
        let mut peers = vec![CellSet::EMPTY; self.size.index_bound()];
        for group in self.groups() {
            for cell in group.by_index() {
                peers[cell.index()] |= group - CellSet::only(cell);
            }
        }
        peers
    }

    /// Whether no digit is told from another, so that renaming them turns one solution into the next.
    pub fn treats_digits_alike(&self) -> bool {
        self.limits.is_empty() && self.pairs.is_empty() && self.sums.is_empty() && self.conditions.is_empty()
    }
}
