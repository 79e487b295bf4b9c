//! The next steps of a rating that has come to nested chains.

use super::dynamic_chains;
use super::measure;
use super::static_chains::StaticChains;
use crate::explain::Rating;
use crate::explain::board::Board;
use crate::explain::candidate::{Candidate, CandidateSet};
use crate::explain::chains::classic::fact::Fact;
use crate::explain::chains::classic::net::{Net, Nets};
use crate::explain::chains::classic::propagate::{Propagator, Reasoning};
use crate::explain::chains::shortlist::{length_bonus, most_nodes};
use crate::explain::constraint::{Constraint, count};
use crate::grid::{CellSet, DigitSet};
use crate::solver::Deadline;

/// What may be used inside an assumption. The first level that has a step is taken, even if a later one rates lower.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Level {
    Singles,
    /// Pointing, claiming, pairs and X-wings too, as at every later level.
    Patterns,
    SingleChains,
    /// Single chains, and where there is none, cell and region chains.
    BranchingChains,
    DynamicChains,
    DynamicChainsWithPatterns,
}

/// Each level with its rating in tenths, before anything is added for length.
const LEVELS: [(Level, u8); 6] = [
    (Level::Singles, 85),
    (Level::Patterns, 90),
    (Level::SingleChains, 95),
    (Level::BranchingChains, 100),
    (Level::DynamicChains, 105),
    (Level::DynamicChainsWithPatterns, 105),
];

/// The search, with its room, for one puzzle.
pub struct NestedSearch<'a> {
    deadline: &'a Deadline,
    /// What follows from each candidate if it is true, and if it is false.
    if_true: Nets,
    if_false: Nets,
    inner: Inner,
}

/// Room for the chains inside an assumption.
#[derive(Default)]
struct Inner {
    static_chains: StaticChains,
    nets: Nets,
}

impl<'a> NestedSearch<'a> {
    pub fn new(deadline: &'a Deadline) -> Self {
        Self { deadline, if_true: Nets::default(), if_false: Nets::default(), inner: Inner::default() }
    }

    /// The rating of the easiest step, or `floor` if that is higher, and all that steps up to that rating remove.
    /// `None` if there is no step, or the deadline passes.
    pub fn next(&mut self, board: &Board, floor: Rating) -> Option<(Rating, CandidateSet)> {
        self.if_true.lay_out(board);
        self.if_false.lay_out(board);
        for (level, tenths) in LEVELS {
            let base = Rating::from_tenths(tenths);
            let mut easiest = Easiest { board, base, floor, rating: Rating::BEYOND, removed: CandidateSet::EMPTY };
            self.contradictions(level, &mut easiest)?;
            self.agreements(&mut easiest);
            if !easiest.removed.is_empty() {
                return Some((easiest.rating, easiest.removed));
            }
        }
        None
    }

    /// Takes every net to `level`, and weighs those that clash. `None` if the deadline passes.
    fn contradictions(&mut self, level: Level, easiest: &mut Easiest<'_>) -> Option<()> {
        let board = easiest.board;
        let reasoning = if level == Level::Singles { Reasoning::Dynamic } else { Reasoning::WithPatterns };
        let mut propagator = Propagator::new(board, reasoning);
        for key in board.keys() {
            for (assumption, net) in
                [(Fact::on(key), &mut self.if_true[key]), (Fact::off(key), &mut self.if_false[key])]
            {
                if self.deadline.has_passed() {
                    return None;
                }
                match level {
                    // These go on from where the level before has stopped.
                    Level::SingleChains | Level::BranchingChains => propagator.resume(net),
                    _ => propagator.assume(net, assumption),
                }
                self.inner.nest(level, &mut propagator, net, board);
                easiest.weigh(assumption.opposite(), |limit| measure::of_contradiction(net, limit, board));
            }
        }
        Some(())
    }

    /// Weighs what follows from every answer to a constraint, or from a candidate whether it is true or false.
    fn agreements(&self, easiest: &mut Easiest<'_>) {
        let board = easiest.board;
        for constraint in Constraint::all() {
            easiest.weigh_cases(board.answers(constraint).map(|answer| &self.if_true[answer]));
        }
        for key in board.keys().filter(|key| count(board.options(key.candidate().cell).bits()) > 2) {
            easiest.weigh_cases([&self.if_true[key], &self.if_false[key]].into_iter());
        }
    }
}

impl Inner {
    /// Adds the chains that `level` allows to `net`, and their consequences, until it clashes or there is none.
    fn nest(&mut self, level: Level, propagator: &mut Propagator<'_>, net: &mut Net, board: &Board) {
        while let Some(reduced) = propagator.reduced().filter(|_| net.clash.is_none()) {
            let mut chains = match level {
                Level::Singles | Level::Patterns => return,
                Level::SingleChains => self.static_chains.find(reduced, false),
                Level::BranchingChains => self.static_chains.find(reduced, true),
                Level::DynamicChains => dynamic_chains::find(reduced, Reasoning::Dynamic, &mut self.nets),
                Level::DynamicChainsWithPatterns => {
                    dynamic_chains::find(reduced, Reasoning::WithPatterns, &mut self.nets)
                }
            };
            if chains.is_empty() {
                return;
            }
            chains.sort_by_key(|chain| chain.nodes);
            let lemmas = Vec::from_iter(chains.into_iter().map(|chain| chain.into_lemma(board, reduced)));
            propagator.strike_all(net, lemmas);
        }
    }
}

/// The steps of one level that are the easiest so far.
struct Easiest<'a> {
    board: &'a Board,
    base: Rating,
    /// The rating of the puzzle so far. Steps up to it count as equally easy.
    floor: Rating,
    rating: Rating,
    removed: CandidateSet,
}

impl Easiest<'_> {
    /// Weighs the proof of `conclusion`, whose size `nodes` gives unless it is above a limit.
    fn weigh(&mut self, conclusion: Fact, nodes: impl FnOnce(usize) -> Option<usize>) {
        let candidate @ Candidate { cell, digit } = conclusion.candidate();
        if self.rating == self.floor && self.removed.contains(candidate) {
            return;
        }
        let Some(nodes) = nodes(most_nodes(self.base, self.rating)) else { return };
        let rating = self.base.plus(length_bonus(nodes)).max(self.floor);
        if rating < self.rating {
            (self.rating, self.removed) = (rating, CandidateSet::EMPTY);
        }
        let digits = if conclusion.is_on() { !DigitSet::only(digit) } else { DigitSet::only(digit) };
        self.removed |= self.board.among(CellSet::only(cell), digits);
    }

    fn weigh_cases<'n>(&mut self, cases: impl Iterator<Item = &'n Net> + Clone) {
        let board = self.board;
        for conclusion in Net::agreed(cases.clone()).iter() {
            self.weigh(conclusion, |limit| measure::of_cases(cases.clone().map(|net| (net, conclusion)), limit, board));
        }
    }
}
