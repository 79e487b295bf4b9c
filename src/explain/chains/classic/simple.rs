//! Single chains and cycles: weak and strong links in turn, all of which the board shows.

use std::ops::Range;

use super::cases;
use super::fact::Fact;
use super::graph::{Graph, Hop};
use super::proof::{Cause, Proof};
use crate::explain::argument::Argument;
use crate::explain::board::Board;
use crate::explain::candidate::CandidateSet;
use crate::explain::chains::narrate;
use crate::explain::chains::script::Ending;
use crate::explain::chains::shortlist::Shortlist;
use crate::explain::collector::{Flow, StepCollector};
use crate::explain::constraint::Key;
use crate::explain::deduction::Deduction;
use crate::explain::reason::Claim;
use crate::explain::technique::LINE;
use crate::explain::wording::Focus;
use crate::explain::{Candidate, Step, Technique};
use crate::grid::{CellSet, Digit, DigitSet, Union};

/// The links that a chain may use, as ranges of [`Key::constraints`], and what it is called then.
struct Kind {
    weak: Range<usize>,
    strong: Range<usize>,
    cycle: Technique,
    /// The names of a chain of six nodes and of a longer one.
    chain: Option<[Technique; 2]>,
    precedence: u8,
}

const ONE_DIGIT: Kind = Kind {
    weak: 1..4,
    strong: 1..4,
    cycle: Technique::XCycle,
    chain: Some([Technique::TurbotFish, Technique::XChain]),
    precedence: 0,
};
const TWO_CANDIDATE_CELLS: Kind =
    Kind { weak: 1..4, strong: 0..1, cycle: Technique::YCycle, chain: None, precedence: 1 };
const MIXED: Kind = Kind {
    weak: 0..4,
    strong: 0..4,
    cycle: Technique::MixedCycle,
    chain: Some([Technique::ForcingChain; 2]),
    precedence: 2,
};

/// Breadth-first searches through the hops of one kind.
struct ChainSearch<'a> {
    board: &'a Board,
    kind: &'a Kind,
    graph: Graph,
    /// The true nodes that the latest search has reached, nearest first.
    queue: Vec<Key>,
    /// For each candidate, the number of the last search that reached it, and the index of the hop by which it did.
    reached: [(u16, u16); Key::COUNT],
    searches: u16,
}

impl<'a> ChainSearch<'a> {
    fn new(board: &'a Board, kind: &'a Kind) -> Self {
        Self {
            board,
            kind,
            graph: Graph::new(board, kind.weak.clone(), kind.strong.clone()),
            queue: Vec::new(),
            reached: [(0, 0); _],
            searches: 0,
        }
    }

    /// Finds for each candidate the shortest chain by which it rules itself out.
    fn chains(&mut self, collector: &StepCollector<'_>, list: &mut Shortlist<'_, Vec<Hop>>) {
        let Some([shortest, longer]) = self.kind.chain else { return };
        // What follows from a candidate that cannot rule itself out cannot do so either.
        let mut safe = [false; Key::COUNT];
        for start in self.board.keys() {
            if safe[start.index()] || collector.truth(start.candidate()) == Some(true) {
                continue;
            }
            let most = list.limit(shortest).max(list.limit(longer));
            let mut layer = self.begin(start);
            for nodes in (4..=most).step_by(2) {
                layer = self.advance(layer);
                if let Some(&end) =
                    self.queue[layer.clone()].iter().find(|end| end.constraint_shared_with(start).is_some())
                {
                    let deduction = Fact::off(start).deduction(if nodes == 6 { shortest } else { longer });
                    // Each true node is a trial digit, but for the last, which is the contradiction.
                    let deduction = deduction.dearer_by((nodes / 2 - 1) * LINE);
                    list.consider(deduction, nodes, self.kind.precedence, || self.back(end).collect());
                    break;
                }
                if layer.is_empty() {
                    self.queue.iter().for_each(|key| safe[key.index()] = true);
                    break;
                }
            }
        }
    }

    /// Finds the cycles that close a shortest path from some candidate, as Sudoku Explainer does.
    fn cycles(&mut self, list: &mut Shortlist<'_, Vec<Hop>>) {
        for start in self.board.keys() {
            let most = if self.graph.is_linked(start) { list.limit(self.kind.cycle) } else { 0 };
            let mut layer = self.begin(start);
            for nodes in (4..=most).step_by(2) {
                layer = self.advance(layer);
                if layer.is_empty() {
                    break;
                }
                for &end in &self.queue[layer.clone()] {
                    for &hop in self.graph.hops_from(end).iter().filter(|hop| hop.on == start) {
                        if self.back(end).all(|earlier| earlier.off != hop.off) {
                            let hops = std::iter::once(hop).chain(self.back(end));
                            let deduction =
                                Deduction::removing(self.kind.cycle, seeing_both_halves(hops.clone(), self.board));
                            list.consider(deduction, nodes, self.kind.precedence, || hops.collect());
                        }
                    }
                }
            }
        }
    }

    /// Starts a search, and gives its first layer as a range of the queue.
    fn begin(&mut self, start: Key) -> Range<usize> {
        self.searches += 1;
        self.reached[start.index()].0 = self.searches;
        self.queue.clear();
        self.queue.push(start);
        0..1
    }

    /// The layer that is one hop further.
    fn advance(&mut self, layer: Range<usize>) -> Range<usize> {
        for index in layer.clone() {
            let from = self.queue[index];
            for (hop, number) in self.graph.hops_from(from).iter().zip(self.graph.first_hop(from)..) {
                let reached = &mut self.reached[hop.on.index()];
                if reached.0 != self.searches {
                    *reached = (self.searches, number);
                    self.queue.push(hop.on);
                }
            }
        }
        layer.end..self.queue.len()
    }

    /// The hops from the start to `end`, last first.
    fn back(&self, end: Key) -> impl Iterator<Item = Hop> + Clone {
        let arrival = |key: Key| (key != self.queue[0]).then(|| self.graph.hop(self.reached[key.index()].1));
        std::iter::successors(arrival(end), move |hop| arrival(hop.from))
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
    digits.iter().map(victims).union()
}

pub fn find(board: &Board, collector: &mut StepCollector<'_>) -> Flow {
    let mut list = Shortlist::new(board, collector);
    let mut mixed = ChainSearch::new(board, &MIXED);
    mixed.chains(collector, &mut list);
    // A mixed chain can remove whatever the others can, so they matter only as simpler ways to do it.
    if list.wants_simpler_chains() {
        for kind in [&ONE_DIGIT, &TWO_CANDIDATE_CELLS] {
            let mut search = ChainSearch::new(board, kind);
            search.cycles(&mut list);
            search.chains(collector, &mut list);
        }
        mixed.cycles(&mut list);
    }
    list.offer(collector, |found, hops| describe(found, hops, board))
}

/// `hops` come last first.
fn describe(found: &Deduction, mut hops: Vec<Hop>, board: &Board) -> Step {
    hops.reverse();
    let (start, end) = (hops[0].from, hops[hops.len() - 1].on);
    let mut proof = proof_along(start, hops.iter().copied());
    let (argument, lines) = if start == end {
        // The last link has two ends. From the other end the loop runs backwards.
        let last = hops[hops.len() - 1];
        let reversed = |pair: &[Hop]| Hop { from: pair[1].off, off: pair[0].on, on: pair[0].off, ..pair[0] };
        let backwards = proof_along(last.off, hops.windows(2).rev().map(reversed));
        let cases = [proof_along(start, hops.iter().copied()), backwards];
        let lines =
            cases::lines_of(&[start, last.off].map(Fact::on), &cases, Ending::Removing(found.eliminations), board);
        let (requirement, cases) =
            (board.layout.requirement(last.constraint), vec![start.candidate(), last.off.candidate()]);
        (Argument::Cycle { requirement, cases }, lines)
    } else {
        proof.inferences.push((Fact::off(start), Cause::ExcludedBy(end)));
        let lines = cases::lines_of(&[Fact::on(start)], std::slice::from_ref(&proof), Ending::Contradiction, board);
        (Argument::Contradiction(Claim::Is(start.candidate())), lines)
    };
    let Candidate { cell, digit } = start.candidate();
    let one_digit = proof.inferences.iter().all(|(fact, _)| fact.candidate().digit == digit);
    let focus = if one_digit { Focus::at_digit(digit, &[]) } else { Focus::from_cell(cell) };
    narrate::tell(cases::draw(found.step(focus, argument), &[proof], board), lines)
}

fn proof_along(start: Key, hops: impl Iterator<Item = Hop>) -> Proof {
    let mut proof = Proof { inferences: vec![(Fact::on(start), Cause::Assumed)], ..Proof::default() };
    for hop in hops {
        proof.inferences.push((Fact::off(hop.off), Cause::ExcludedBy(hop.from)));
        proof.inferences.push((Fact::on(hop.on), Cause::LastIn(hop.constraint)));
    }
    proof
}
