//! Single chains and cycles: weak and strong links in turn, all of which the board shows.

use std::ops::Range;

use super::fact::Fact;
use super::narrate;
use super::net::{Cause, Proof};
use super::shortlist::Shortlist;
use crate::explain::board::Board;
use crate::explain::candidate::CandidateSet;
use crate::explain::finds::{Deduction, Finds, Flow};
use crate::explain::slot::{Key, Slot, count};
use crate::explain::wording::{Look, digits_in_cells};
use crate::explain::{Candidate, Step, Technique};
use crate::grid::{CellSet, Digit, DigitSet};
use crate::text::message;

/// The links that a chain may use, as ranges of [`Key::slots`], and what it is called then.
struct Kind {
    weak: Range<usize>,
    strong: Range<usize>,
    cycle: Technique,
    /// The names of a chain of six nodes and of a longer one.
    chain: Option<[Technique; 2]>,
}

const KINDS: [Kind; 3] = [
    Kind {
        weak: 1..4,
        strong: 1..4,
        cycle: Technique::XCycle,
        chain: Some([Technique::TurbotFish, Technique::XChain]),
    },
    Kind { weak: 1..4, strong: 0..1, cycle: Technique::YCycle, chain: None },
    Kind { weak: 0..4, strong: 0..4, cycle: Technique::MixedCycle, chain: Some([Technique::ForcingChain; 2]) },
];

/// A weak link and then a strong one: `from` is true, so `off` is false, so `on`, the other answer to `slot`, is true.
#[derive(Clone, Copy)]
struct Hop {
    from: Key,
    off: Key,
    on: Key,
    slot: Slot,
}

/// Every hop of a kind, grouped by where it starts.
struct Graph {
    hops: Vec<Hop>,
    ranges: [(u32, u32); Key::COUNT],
    /// For each slot, the answers that have a strong link.
    linked: [u16; Slot::COUNT],
}

impl Graph {
    fn new(board: &Board, kind: &Kind) -> Self {
        let open = board.open();
        let strong_links =
            |key: Key| key.slots()[kind.strong.clone()].iter().filter(|(slot, _)| count(open[slot.index()]) == 2);
        let mut graph = Self { hops: Vec::with_capacity(1024), ranges: [(0, 0); _], linked: [0; _] };
        for key in board.keys().filter(|&key| strong_links(key).next().is_some()) {
            key.slots().iter().for_each(|(slot, bit)| graph.linked[slot.index()] |= bit);
        }
        for from in board.keys() {
            if kind.chain.is_none() && !graph.is_linked(from) {
                continue;
            }
            let first = graph.hops.len() as u32;
            for &(shared, own_bit) in &from.slots()[kind.weak.clone()] {
                for off in shared.answers(graph.linked[shared.index()] & !own_bit) {
                    for &(slot, bit) in strong_links(off) {
                        let on = slot.first_answer(open[slot.index()] & !bit);
                        if on != from {
                            graph.hops.push(Hop { from, off, on, slot });
                        }
                    }
                }
            }
            graph.ranges[from.index()] = (first, graph.hops.len() as u32);
        }
        graph
    }

    fn is_linked(&self, key: Key) -> bool {
        let (slot, bit) = key.slots()[0];
        self.linked[slot.index()] & bit != 0
    }

    fn hops_from(&self, key: Key) -> &[Hop] {
        let (first, end) = self.ranges[key.index()];
        &self.hops[first as usize..end as usize]
    }
}

/// A breadth-first search that is reused for every start.
struct Search {
    queue: Vec<Key>,
    /// For each candidate, the start of the last search that reached it, and the hop by which it did.
    reached: [Option<(Key, Hop)>; Key::COUNT],
}

impl Search {
    /// The hops from `start` to `end`, last first.
    fn back(&self, start: Key, end: Key) -> impl Iterator<Item = Hop> + Clone {
        let arrival = move |key: Key| self.reached[key.index()].filter(|_| key != start).map(|(_, hop)| hop);
        std::iter::successors(arrival(end), move |hop| arrival(hop.from))
    }

    fn run(
        &mut self,
        start: Key,
        may_be_false: bool,
        (kind, precedence): (&Kind, u8),
        graph: &Graph,
        board: &Board,
        list: &mut Shortlist<'_, Vec<Hop>>,
    ) {
        let mut chain = kind.chain.filter(|_| may_be_false && !list.settled().contains(start.candidate()));
        self.queue.clear();
        self.queue.push(start);
        let mut next = 0;
        // The nodes in a cycle that is closed from this layer, and in a chain that is ended from it.
        for nodes in (2..).step_by(2) {
            let cycles = graph.is_linked(start) && nodes <= list.limit(kind.cycle);
            chain = chain.filter(|names| names.iter().any(|&name| nodes <= list.limit(name)));
            let layer = next..self.queue.len();
            if layer.is_empty() || !(cycles || chain.is_some()) {
                return;
            }
            next = layer.end;
            for index in layer {
                let key = self.queue[index];
                if let Some(names) = chain.filter(|_| key != start && key.slot_shared_with(start).is_some()) {
                    let deduction = Fact::off(start).deduction(names[usize::from(nodes != 6)]);
                    list.consider(deduction, nodes, precedence, || self.back(start, key).collect());
                    chain = None;
                }
                for &hop in graph.hops_from(key) {
                    if hop.on != start {
                        let reached = &mut self.reached[hop.on.index()];
                        if reached.is_none_or(|(from, _)| from != start) {
                            *reached = Some((start, hop));
                            self.queue.push(hop.on);
                        }
                    } else if cycles && self.back(start, key).all(|earlier| earlier.off != hop.off) {
                        let hops = std::iter::once(hop).chain(self.back(start, key));
                        let deduction = Deduction::removing(kind.cycle, seeing_both_halves(hops.clone(), board));
                        list.consider(deduction, nodes, precedence, || hops.collect());
                    }
                }
            }
        }
    }
}

/// Either all the true nodes of a cycle hold, or all the false ones. These candidates outside it see one of each.
fn seeing_both_halves(hops: impl Iterator<Item = Hop>, board: &Board) -> CandidateSet {
    let (mut seen, mut cells, mut digits) = ([[CellSet::EMPTY; 2]; 9], CellSet::EMPTY, DigitSet::EMPTY);
    for hop in hops {
        for (half, Candidate { cell, digit }) in [hop.on.candidate(), hop.off.candidate()].into_iter().enumerate() {
            seen[digit.index()][half] |= cell.peers();
            cells.insert(cell);
            digits.insert(digit);
        }
    }
    let victims = |digit: Digit| board.among_digit((seen[digit.index()][0] & seen[digit.index()][1]) - cells, digit);
    digits.iter().fold(CandidateSet::EMPTY, |all, digit| all | victims(digit))
}

pub fn find(board: &Board, finds: &mut Finds<'_>) -> Flow {
    let mut list = Shortlist::new(board, finds);
    for (kind, precedence) in KINDS.iter().zip(0..) {
        if kind.chain.iter().flatten().chain([&kind.cycle]).all(|&name| list.limit(name) == 0) {
            continue;
        }
        finds.in_time()?;
        let graph = Graph::new(board, kind);
        let mut search = Search { queue: Vec::new(), reached: [None; _] };
        for start in board.keys().filter(|&start| !graph.hops_from(start).is_empty()) {
            let may_be_false = finds.truth(start.candidate()) != Some(true);
            search.run(start, may_be_false, (kind, precedence), &graph, board, &mut list);
        }
    }
    list.offer(finds, |found, hops| describe(found, hops, board))
}

/// `hops` come last first.
fn describe(found: &Deduction, mut hops: Vec<Hop>, board: &Board) -> Step {
    hops.reverse();
    let (start, end) = (hops[0].from, hops[hops.len() - 1].on);
    let mut proof = Proof { inferences: vec![(Fact::on(start), Cause::Assumed)], ..Proof::default() };
    for hop in &hops {
        proof.inferences.push((Fact::off(hop.off), Cause::ExcludedBy(hop.from)));
        proof.inferences.push((Fact::on(hop.on), Cause::LastIn(hop.slot)));
    }
    let Candidate { cell, digit } = start.candidate();
    let why = if start == end {
        let first = digits_in_cells(hops.iter().map(|hop| hop.from.candidate()));
        let second = digits_in_cells(hops.iter().map(|hop| hop.off.candidate()));
        message!("explain-cycle", first = first, second = second)
    } else {
        proof.inferences.push((Fact::off(start), Cause::ExcludedBy(end)));
        proof.clash = Some(start);
        message!("explain-chain", cell = cell, digit = digit)
    };
    let one_digit = proof.inferences.iter().all(|(fact, _)| fact.candidate().digit == digit);
    let look = if one_digit { Look::at_digit(digit, &[]) } else { Look::from_cell(cell) };
    narrate::tell(found.step(look, why), &[proof], board)
}
