//! Which puzzles the list shows, and in what order.

use std::cmp::Ordering;

use crate::app::wording::{typed_numbers, typed_span};
use crate::document::{Puzzles, Stage};
use crate::explain::{Level, Technique};
use crate::select::{Depth, Facts, Filter, SortKey};
use crate::solver::Verdict;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Column {
    #[default]
    Number,
    Name,
    Fact(SortKey),
    Stage,
}

/// The filters as the user has set them. A range that is half typed filters nothing.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Query {
    pub(crate) numbers: String,
    /// A part of the name, in any case.
    pub(crate) name: String,
    pub(crate) clues: String,
    pub(crate) verdict: Option<Verdict>,
    pub(crate) rating: String,
    pub(crate) level: Option<Level>,
    pub(crate) technique: Option<Technique>,
    pub(crate) stage: Option<Stage>,
    pub(crate) is_distinct: bool,
    pub(crate) order: Column,
    pub(crate) is_descending: bool,
}

impl Query {
    /// The same order with no filter.
    pub(crate) fn unfiltered(&self) -> Self {
        Self { order: self.order, is_descending: self.is_descending, ..Self::default() }
    }

    fn filter(&self) -> Filter {
        let (clues, rating) = (typed_span(&self.clues), typed_span(&self.rating));
        Filter { clues, rating, verdict: self.verdict, level: self.level, technique: self.technique, exercise_in: None }
    }

    /// How much must be known of every puzzle for the rows to be final.
    pub(super) fn depth(&self) -> Depth {
        self.filter().depth().max(if let Column::Fact(key) = self.order { key.depth() } else { Depth::Seen })
    }

    /// The places to show. Copies stay until their `originals` are known.
    pub(super) fn rows(&self, puzzles: &Puzzles, facts: &[Facts], originals: Option<&[usize]>) -> Vec<usize> {
        let (filter, numbers, name) = (self.filter(), typed_numbers(&self.numbers), self.name.trim().to_lowercase());
        let mut rows = Vec::from_iter((0..facts.len()).filter(|&place| {
            filter.accepts(&facts[place])
                && numbers.is_none_or(|numbers| numbers.contains(place + 1))
                && self.stage.is_none_or(|stage| stage == puzzles.stage(place))
                && (name.is_empty() || puzzles.name(place).to_lowercase().contains(&name))
        }));
        if let Some(originals) = originals.filter(|_| self.is_distinct) {
            let mut is_listed = vec![false; facts.len()];
            rows.retain(|&place| !std::mem::replace(&mut is_listed[originals[place]], true));
        }
        self.sort(&mut rows, puzzles, facts);
        rows
    }

    /// Those with nothing in the column come last either way, and equal ones stay in their order.
    pub(super) fn sort(&self, places: &mut [usize], puzzles: &Puzzles, facts: &[Facts]) {
        let directed = |order: Ordering| if self.is_descending { order.reverse() } else { order };
        let rank = |rank: Option<u8>| (rank.is_none(), rank.map(|rank| if self.is_descending { !rank } else { rank }));
        match self.order {
            Column::Number if self.is_descending => places.reverse(),
            Column::Number => {}
            Column::Fact(key) => places.sort_by_cached_key(|&place| rank(facts[place].rank(key))),
            Column::Stage => places.sort_by_cached_key(|&place| rank(Some(puzzles.stage(place) as u8))),
            Column::Name => places.sort_by(|&a, &b| {
                let (a, b) = (puzzles.name(a), puzzles.name(b));
                a.is_empty().cmp(&b.is_empty()).then_with(|| directed(alphabetical(a).cmp(alphabetical(b))))
            }),
        }
    }
}

/// A name as it sorts: in any case, and with "Day 9" before "Day 10".
fn alphabetical(name: &str) -> impl Iterator<Item = (u8, u64)> + '_ {
    name.as_bytes().chunk_by(|a, b| a.is_ascii_digit() && b.is_ascii_digit()).map(|run| match run[0] {
        b'0'..=b'9' => {
            (b'0', run.iter().fold(0_u64, |sum, digit| sum.saturating_mul(10).saturating_add(u64::from(digit - b'0'))))
        }
        other => (other.to_ascii_lowercase(), 0),
    })
}
