//! The 1,680 ways to deal the digits to the three rows, or the three columns, of a box.

use std::sync::LazyLock;

use crate::grid::{Digit, DigitSet};

pub const SPLITS: usize = 1680;
/// How many splits into rows go with one into columns: the digits of each column can stand in six orders.
pub const CROSSING: usize = 216;
/// In how many ways the other two boxes of a band can go on from one split into rows.
const CONTINUATIONS: usize = 56;

/// The nine digits as three ordered triples.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Split(u16);

impl Split {
    pub fn all() -> impl Iterator<Item = Self> {
        (0..SPLITS as u16).map(Self)
    }

    #[inline]
    pub fn index(self) -> usize {
        self.0.into()
    }

    #[inline]
    pub fn triples(self) -> [DigitSet; 3] {
        TABLES.triples[self.index()]
    }

    /// Which of the three triples has `digit`.
    #[inline]
    pub fn line_of(self, digit: Digit) -> usize {
        let [_, second, third] = self.triples();
        usize::from(second.contains(digit)) + 2 * usize::from(third.contains(digit))
    }

    /// The splits in the other direction that fill the box together with this one.
    #[inline]
    pub fn crossing(self) -> &'static [Self] {
        &TABLES.crossing[CROSSING * self.index()..][..CROSSING]
    }

    /// The splits of two more boxes along the same lines, such that no line repeats a digit.
    #[inline]
    pub fn continuations(self) -> &'static [[Self; 2]] {
        &TABLES.continuations[CONTINUATIONS * self.index()..][..CONTINUATIONS]
    }
}

struct Tables {
    triples: Vec<[DigitSet; 3]>,
    crossing: Vec<Split>,
    continuations: Vec<[Split; 2]>,
}

static TABLES: LazyLock<Tables> = LazyLock::new(|| {
    let threes: Vec<DigitSet> = subsets(DigitSet::ALL).filter(|set| set.len() == 3).collect();
    let mut rank = [0; 512];
    threes.iter().enumerate().for_each(|(index, set)| rank[usize::from(set.bits())] = index);
    let key =
        |first: DigitSet, second: DigitSet| 84 * rank[usize::from(first.bits())] + rank[usize::from(second.bits())];

    let (mut triples, mut by_key) = (Vec::new(), vec![Split(0); 84 * 84]);
    for &first in &threes {
        for &second in threes.iter().filter(|second| second.is_subset(!first)) {
            by_key[key(first, second)] = Split(triples.len() as u16);
            triples.push([first, second, !(first | second)]);
        }
    }
    let split = |first, second| by_key[key(first, second)];

    let mut crossing = Vec::with_capacity(SPLITS * CROSSING);
    let mut continuations = Vec::with_capacity(SPLITS * CONTINUATIONS);
    for &[p, q, r] in &triples {
        let (in_q, in_r) = (ordered_pairs(q), ordered_pairs(r));
        for a in ordered_pairs(p) {
            for b in in_q {
                crossing.extend(in_r.map(|c| split(a[0] | b[0] | c[0], a[1] | b[1] | c[1])));
            }
        }
        // As many digits of each line move on to the next line. The others move back.
        for x in subsets(p) {
            for y in subsets(q).filter(|y| y.len() == x.len()) {
                for z in subsets(r).filter(|z| z.len() == x.len()) {
                    continuations.push([split(z | (q - y), x | (r - z)), split(y | (r - z), z | (p - x))]);
                }
            }
        }
    }
    Tables { triples, crossing, continuations }
});

fn subsets(set: DigitSet) -> impl Iterator<Item = DigitSet> {
    let smaller = move |subset: &DigitSet| Some(DigitSet::from_bits(subset.bits().checked_sub(1)?) & set);
    std::iter::successors(Some(set), smaller)
}

/// The six ways to take one digit of a triple, and then another.
fn ordered_pairs(triple: DigitSet) -> [[DigitSet; 2]; 6] {
    let mut digits = triple.iter().map(DigitSet::only);
    let [a, b, c] = [(); 3].map(|()| digits.next().unwrap_or_default());
    [[a, b], [a, c], [b, a], [b, c], [c, a], [c, b]]
}
