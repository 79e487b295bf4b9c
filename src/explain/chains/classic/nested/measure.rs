//! The size of a proof that has chains inside it.

use crate::explain::board::Board;
use crate::explain::chains::classic::fact::{Fact, Facts};
use crate::explain::chains::classic::net::Net;
use crate::explain::chains::classic::proof::{Cause, Lemma};
use crate::explain::constraint::{Constraint, Key};

/// A chain that removes a candidate once an assumption has removed others.
pub struct InnerChain {
    pub victim: Key,
    pub nodes: usize,
    /// The constraints that it argues from.
    pub constraints: Vec<Constraint>,
}

impl InnerChain {
    /// The chain as a part of a proof that starts on `board`, and has `reduced` it so far.
    pub fn into_lemma(self, board: &Board, reduced: &Board) -> (Key, Lemma) {
        let mut premises = Vec::with_capacity(2 * self.constraints.len());
        for constraint in self.constraints {
            premises.extend(constraint.answers(board.open()[constraint.index()] & !reduced.open()[constraint.index()]));
        }
        (self.victim, Lemma::Chain { nodes: self.nodes, premises })
    }
}

/// The nodes of the `branches`, each the proof of a fact in a net, unless they are more than `limit`.
pub fn of_cases<'n>(mut branches: impl Iterator<Item = (&'n Net, Fact)>, limit: usize, board: &Board) -> Option<usize> {
    branches
        .try_fold(0, |nodes, (net, goal)| Some(nodes + of_branch(net, goal, &Facts::EMPTY, limit - nodes, board)?.0))
}

/// The same for the two halves of the clash in `net`. Facts that they share count twice, and inner chains once.
pub fn of_contradiction(net: &Net, limit: usize, board: &Board) -> Option<usize> {
    let clash = net.clash?;
    let (nodes, facts) = of_branch(net, clash, &Facts::EMPTY, limit, board)?;
    Some(nodes + of_branch(net, clash.opposite(), &facts, limit - nodes, board)?.0)
}

/// The size of the proof of `goal`, and its facts. The inner chains of the `counted` facts add nothing.
#[inline]
fn of_branch(net: &Net, goal: Fact, counted: &Facts, limit: usize, board: &Board) -> Option<(usize, Facts)> {
    let (mut seen, mut size) = (Facts::EMPTY, 0);
    let mut enter = |fact: Fact| {
        let is_new = size <= limit && seen.insert(fact);
        size += usize::from(is_new);
        if let Cause::Lemma(index) = net.causes[fact.index()]
            && is_new
            && let Lemma::Chain { nodes, .. } = net.lemmas[usize::from(index)]
            && !counted.contains(fact)
        {
            size += nodes;
        }
        is_new
    };
    net.walk(goal, board, &mut enter, &mut |_| {});
    (size <= limit).then_some((size, seen))
}
