//! Following an assumption until nothing more follows or it contradicts itself.
//!
//! A chain's length, and so its rating, depends on which cause of a fact is found first. The order here is Sudoku
//! Explainer's: breadth first, true candidates before false ones, and constraints in the order cell, box, row, column.

use std::ops::ControlFlow;

use super::fact::Fact;
use super::net::Net;
use super::proof::{Cause, Lemma};
use super::tables::open_of;
use crate::explain::board::Board;
use crate::explain::chains::inner;
use crate::explain::collector::{CONTINUE, Flow};
use crate::explain::constraint::{Constraint, Key};

/// What may be used to draw consequences.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Reasoning {
    /// Only the links that the board shows.
    Static,
    /// One digit only. Candidates that have been ruled out count as gone.
    OneDigit,
    /// Every digit, in the same way.
    Dynamic,
    /// The same, and pointing, claiming, pairs and X-wings.
    WithPatterns,
}

/// The working state for following assumptions on one board.
#[derive(Clone)]
pub struct Propagator<'a> {
    board: &'a Board,
    reasoning: Reasoning,
    /// For each constraint, the answers that are open once the false facts followed so far are taken away.
    open: [u16; Constraint::COUNT],
    /// The candidates found false since the last fact was added, in order.
    struck: Vec<Key>,
    /// The board without the false candidates, if patterns are looked for.
    reduced: Option<Board>,
}

impl<'a> Propagator<'a> {
    pub fn new(board: &'a Board, reasoning: Reasoning) -> Self {
        Self {
            board,
            reasoning,
            open: open_of(board),
            struck: Vec::new(),
            reduced: (reasoning == Reasoning::WithPatterns).then(|| board.clone()),
        }
    }

    /// A copy that goes on without patterns, which is much quicker.
    pub fn without_patterns(&self) -> Self {
        Self { board: self.board, reasoning: Reasoning::Dynamic, open: self.open, struck: Vec::new(), reduced: None }
    }

    pub fn open(&self) -> &[u16; Constraint::COUNT] {
        &self.open
    }

    /// Makes `net` the consequences of `fact` alone.
    pub fn assume(&mut self, net: &mut Net, fact: Fact) {
        self.open = open_of(self.board);
        if let Some(reduced) = &mut self.reduced {
            reduced.clone_from(self.board);
        }
        net.clear();
        self.add(net, fact, Cause::Assumed);
    }

    /// Adds a fact that is neither known nor refuted to the net last worked on, with its consequences.
    pub fn add(&mut self, net: &mut Net, fact: Fact, cause: Cause) {
        self.struck.clear();
        let _ = self.propagate(net, fact, cause);
    }

    /// The board without the candidates that the net last worked on has found false, if patterns are looked for.
    pub fn reduced(&self) -> Option<&Board> {
        self.reduced.as_ref()
    }

    /// Goes back to working on `net`, which has no clash.
    pub fn resume(&mut self, net: &Net) {
        let mut reduced = self.board.clone();
        net.facts.iter().filter(|fact| !fact.is_on()).for_each(|fact| reduced.eliminate(fact.candidate()));
        self.open = open_of(&reduced);
        self.reduced = (self.reasoning == Reasoning::WithPatterns).then_some(reduced);
    }

    /// Adds that each of `victims` is false by its lemma, and then the consequences of all of them.
    pub fn strike_all(&mut self, net: &mut Net, victims: impl IntoIterator<Item = (Key, Lemma)>) {
        self.struck.clear();
        for (victim, lemma) in victims {
            if record(net, Fact::off(victim), Cause::Lemma(net.lemmas.len() as u16)) == ControlFlow::Continue(true) {
                net.lemmas.push(lemma);
                self.struck.push(victim);
            }
        }
        let _ = self.follow_struck(net);
    }

    fn propagate(&mut self, net: &mut Net, fact: Fact, cause: Cause) -> Flow {
        record(net, fact, cause)?;
        if fact.is_on() {
            self.exclude_rivals(net, fact.key())?;
        } else {
            self.struck.push(fact.key());
        }
        self.follow_struck(net)
    }

    fn follow_struck(&mut self, net: &mut Net) -> Flow {
        let mut followed = 0;
        while followed < self.struck.len() {
            let first = followed;
            while let Some(&key) = self.struck.get(followed) {
                followed += 1;
                self.force_last_answers(net, key)?;
            }
            if let Some(reduced) = &mut self.reduced {
                self.struck[first..].iter().for_each(|key| reduced.eliminate(key.candidate()));
                apply_patterns(net, reduced, &mut self.struck);
            }
        }
        CONTINUE
    }

    fn constraints(&self, key: Key) -> &'static [(Constraint, u16)] {
        &key.constraints()[usize::from(self.reasoning == Reasoning::OneDigit)..]
    }

    /// `key` is true, so the other answers to its constraints are false.
    #[inline]
    fn exclude_rivals(&mut self, net: &mut Net, key: Key) -> Flow {
        for &(constraint, bit) in self.constraints(key) {
            for rival in constraint.answers(self.open[constraint.index()] & !bit) {
                if record(net, Fact::off(rival), Cause::ExcludedBy(key))? {
                    self.struck.push(rival);
                }
            }
        }
        CONTINUE
    }

    /// `key` is false, so a constraint that has only one other answer takes that.
    #[inline]
    fn force_last_answers(&mut self, net: &mut Net, key: Key) -> Flow {
        let (mut forced, mut count) = ([Key::default(); 4], 0);
        for &(constraint, bit) in self.constraints(key) {
            let rest = self.open[constraint.index()] & !bit;
            if self.reasoning != Reasoning::Static {
                self.open[constraint.index()] = rest;
            }
            if rest != 0 && rest & (rest - 1) == 0 {
                let last = constraint.first_answer(rest);
                if record(net, Fact::on(last), Cause::LastIn(constraint))? {
                    forced[count] = last;
                    count += 1;
                }
            }
        }
        forced[..count].iter().try_for_each(|&last| self.exclude_rivals(net, last))
    }
}

fn apply_patterns(net: &mut Net, reduced: &Board, struck: &mut Vec<Key>) {
    inner::scan(reduced, |pattern| {
        let cause = Cause::Lemma(net.lemmas.len() as u16);
        net.lemmas.push(Lemma::Pattern(pattern));
        // A true candidate has no rivals left to form a pattern against it, so none of these can clash.
        for victim in inner::reach(pattern, reduced).victims.iter().map(Key::of) {
            if record(net, Fact::off(victim), cause) == ControlFlow::Continue(true) {
                struck.push(victim);
            }
        }
    });
}

/// Notes a fact, and tells whether it is new. `Break` if its opposite is known.
#[inline]
fn record(net: &mut Net, fact: Fact, cause: Cause) -> ControlFlow<(), bool> {
    if net.facts.contains(fact) {
        return ControlFlow::Continue(false);
    }
    net.causes[fact.index()] = cause;
    if net.facts.contains(fact.opposite()) {
        net.clash = Some(fact);
        return ControlFlow::Break(());
    }
    ControlFlow::Continue(net.facts.insert(fact))
}
