//! Following an assumption until nothing more follows or it contradicts itself.
//!
//! A chain's length, and so its rating, depends on which cause of a fact is found first. The order here is Sudoku
//! Explainer's: breadth first, true candidates before false ones, and slots in the order cell, box, row, column.

use std::ops::ControlFlow;

use super::fact::Fact;
use super::lemma::Lemma;
use super::net::{Cause, Net};
use crate::explain::board::Board;
use crate::explain::finds::{Flow, GO_ON};
use crate::explain::slot::{Key, Slot};

/// What may be used to draw consequences.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Rules {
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
pub struct Spreader<'a> {
    board: &'a Board,
    rules: Rules,
    /// For each slot, the answers that are open once the false facts followed so far are taken away.
    open: [u16; Slot::COUNT],
    /// The candidates found false in this spread, in order.
    struck: Vec<Key>,
    /// The board without the false candidates, if patterns are looked for.
    thinned: Option<Board>,
}

impl<'a> Spreader<'a> {
    pub fn new(board: &'a Board, rules: Rules) -> Self {
        Self {
            board,
            rules,
            open: *board.open(),
            struck: Vec::new(),
            thinned: (rules == Rules::WithPatterns).then(|| board.clone()),
        }
    }

    /// A copy that goes on without patterns, which is much quicker.
    pub fn without_patterns(&self) -> Self {
        Self { board: self.board, rules: Rules::Dynamic, open: self.open, struck: Vec::new(), thinned: None }
    }

    pub fn open(&self) -> &[u16; Slot::COUNT] {
        &self.open
    }

    /// Makes `net` the consequences of `fact` alone.
    pub fn assume(&mut self, net: &mut Net, fact: Fact) {
        self.open = *self.board.open();
        if let Some(thinned) = &mut self.thinned {
            thinned.clone_from(self.board);
        }
        net.clear();
        self.add(net, fact, Cause::Assumed);
    }

    /// Adds a fact that is neither known nor refuted to the net last worked on, with its consequences.
    pub fn add(&mut self, net: &mut Net, fact: Fact, cause: Cause) {
        self.struck.clear();
        let _ = self.spread(net, fact, cause);
    }

    fn spread(&mut self, net: &mut Net, fact: Fact, cause: Cause) -> Flow {
        record(net, fact, cause)?;
        if fact.is_on() {
            self.exclude_rivals(net, fact.key())?;
        } else {
            self.struck.push(fact.key());
        }

        let mut followed = 0;
        while followed < self.struck.len() {
            let first = followed;
            while let Some(&key) = self.struck.get(followed) {
                followed += 1;
                self.force_last_answers(net, key)?;
            }
            if let Some(thinned) = &mut self.thinned {
                self.struck[first..].iter().for_each(|key| thinned.eliminate(key.candidate()));
                apply_patterns(net, thinned, &mut self.struck);
            }
        }
        GO_ON
    }

    fn slots(&self, key: Key) -> &'static [(Slot, u16)] {
        &key.slots()[usize::from(self.rules == Rules::OneDigit)..]
    }

    /// `key` is true, so the other answers to its slots are false.
    #[inline]
    fn exclude_rivals(&mut self, net: &mut Net, key: Key) -> Flow {
        for &(slot, bit) in self.slots(key) {
            for rival in slot.answers(self.open[slot.index()] & !bit) {
                if record(net, Fact::off(rival), Cause::ExcludedBy(key))? {
                    self.struck.push(rival);
                }
            }
        }
        GO_ON
    }

    /// `key` is false, so a slot that has only one other answer takes that.
    #[inline]
    fn force_last_answers(&mut self, net: &mut Net, key: Key) -> Flow {
        let (mut forced, mut count) = ([Key::default(); 4], 0);
        for &(slot, bit) in self.slots(key) {
            let rest = self.open[slot.index()] & !bit;
            if self.rules != Rules::Static {
                self.open[slot.index()] = rest;
            }
            if rest != 0 && rest & (rest - 1) == 0 {
                let last = slot.first_answer(rest);
                if record(net, Fact::on(last), Cause::LastIn(slot))? {
                    forced[count] = last;
                    count += 1;
                }
            }
        }
        forced[..count].iter().try_for_each(|&last| self.exclude_rivals(net, last))
    }
}

fn apply_patterns(net: &mut Net, thinned: &Board, struck: &mut Vec<Key>) {
    Lemma::patterns(thinned, |lemma, victims| {
        let cause = Cause::Lemma(net.lemmas.len() as u16);
        net.lemmas.push(lemma);
        // A true candidate has no rivals left to form a pattern against it, so none of these can clash.
        for victim in victims.iter().map(Key::of) {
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
