//! The links that a board shows, laid out for searching.

use std::ops::Range;

use crate::explain::board::Board;
use crate::explain::constraint::{Constraint, Key, count};

/// A weak link and then a strong one: `from` is true, so `off` is false, so `on`, the other answer to `constraint`, is
/// true.
#[derive(Clone, Copy)]
pub struct Hop {
    pub from: Key,
    pub off: Key,
    pub on: Key,
    pub constraint: Constraint,
}

/// Every hop, grouped by where it starts. There are fewer than 2^16: 648 ends of strong links, each with 32 rivals.
pub struct Graph {
    hops: Vec<Hop>,
    ranges: [(u16, u16); Key::COUNT],
    /// For each constraint, the answers that have a strong link.
    linked: [u16; Constraint::COUNT],
}

impl Graph {
    /// The graph of the weak and the strong links in these ranges of each candidate's [`Key::constraints`].
    pub fn new(board: &Board, weak: Range<usize>, strong: Range<usize>) -> Self {
        let open = board.open();
        let strong_links = |key: Key| {
            key.constraints()[strong.clone()].iter().filter(|(constraint, _)| count(open[constraint.index()]) == 2)
        };
        let mut graph = Self { hops: Vec::with_capacity(1024), ranges: [(0, 0); _], linked: [0; _] };
        for key in board.keys().filter(|&key| strong_links(key).next().is_some()) {
            key.constraints().iter().for_each(|(constraint, bit)| graph.linked[constraint.index()] |= bit);
        }
        for from in board.keys() {
            let first = graph.hops.len() as u16;
            for &(shared, own_bit) in &from.constraints()[weak.clone()] {
                for off in shared.answers(graph.linked[shared.index()] & !own_bit) {
                    for &(constraint, bit) in strong_links(off) {
                        let on = constraint.first_answer(open[constraint.index()] & !bit);
                        if on != from {
                            graph.hops.push(Hop { from, off, on, constraint });
                        }
                    }
                }
            }
            graph.ranges[from.index()] = (first, graph.hops.len() as u16);
        }
        graph
    }

    /// Whether the candidate has a strong link.
    pub fn is_linked(&self, key: Key) -> bool {
        let (constraint, bit) = key.constraints()[0];
        self.linked[constraint.index()] & bit != 0
    }

    pub fn hop(&self, number: u16) -> Hop {
        self.hops[usize::from(number)]
    }

    /// The number of the first of [`Graph::hops_from`].
    #[inline]
    pub fn first_hop(&self, key: Key) -> u16 {
        self.ranges[key.index()].0
    }

    #[inline]
    pub fn hops_from(&self, key: Key) -> &[Hop] {
        let (first, end) = self.ranges[key.index()];
        &self.hops[first.into()..end.into()]
    }
}
