//! The last resort in a classic: assume a digit and show that it fails, with further trials inside where the consequences run out.
//!
//! This is a complete search, so it settles every candidate that is in no solution. The work goes into keeping the
//! proof short: it looks ahead before each inner trial, keeps only what the contradiction needs, and compares starts.

use std::rc::Rc;

use super::cases;
use super::fact::Fact;
use super::net::Net;
use super::proof::{Cause, Lemma, Proof};
use super::propagate::{Propagator, Reasoning};
use crate::explain::Technique;
use crate::explain::argument::Argument;
use crate::explain::board::Board;
use crate::explain::chains::narrate;
use crate::explain::chains::script::{Ending, Script};
use crate::explain::collector::{CONTINUE, Flow, StepCollector};
use crate::explain::constraint::{Constraint, Key, count};
use crate::explain::wording::Focus;
use crate::solver::Deadline;

/// The inner trials that each start is allowed at first. It doubles until some start is refuted, so any small number
/// would do.
const FIRST_BUDGET: usize = 4;

/// Offers the shortest trial that it finds of one of the `suspects`.
pub fn find(board: &Board, suspects: Vec<Key>, collector: &mut StepCollector<'_>) -> Flow {
    let refuted = refute_some(board, suspects, collector.deadline);
    collector.in_time()?;
    let Some((key, proof)) = refuted.into_iter().min_by_key(|(_, proof)| length(proof)) else { return CONTINUE };
    collector.offer(Fact::off(key).deduction(Technique::TrialAndError), |found| {
        let (proofs, candidate) = ([proof], key.candidate());
        let step =
            cases::draw(found.step(Focus::from_cell(candidate.cell), Argument::Trial(candidate)), &proofs, board);
        narrate::tell(step, cases::lines_of(&[Fact::on(key)], &proofs, Ending::Contradiction, board))
    })
}

/// The scripts of the trials that [`find`] would choose from among `suspects`.
pub fn scripts(board: &Board, suspects: Vec<Key>, deadline: &Deadline) -> Vec<Script> {
    refute_some(board, suspects, deadline).iter().map(|(key, proof)| proof.script(Fact::on(*key))).collect()
}

/// Refutes those of `suspects` that take about the fewest inner trials. None, if each is in some solution.
fn refute_some(board: &Board, mut suspects: Vec<Key>, deadline: &Deadline) -> Vec<(Key, Proof)> {
    let (mut refuted, mut budget) = (Vec::new(), FIRST_BUDGET);
    while refuted.is_empty() && !suspects.is_empty() && !deadline.has_passed() {
        // Removing one of the last two answers to a constraint places a digit, so those candidates go first.
        let rivals =
            |key: Key| key.constraints().iter().map(|(constraint, _)| count(board.open()[constraint.index()])).min();
        let fewest = suspects.iter().map(|&key| rivals(key)).min();
        suspects.retain(|&key| {
            if Some(rivals(key)) != fewest {
                return true;
            }
            let start = State { propagator: Propagator::new(board, Reasoning::WithPatterns), net: Net::EMPTY };
            match (Prover { board, budget, deadline }).refute(&start, key) {
                Ok(proof) => refuted.push((key, proof)),
                Err(failure) => return failure == Failure::GaveUp,
            }
            true
        });
        budget = budget.saturating_mul(2);
    }
    refuted
}

/// The inferences in a proof and in the trials inside it.
fn length(proof: &Proof) -> usize {
    let inner = |&(_, cause): &(Fact, Cause)| match cause {
        Cause::Lemma(index) => match &proof.lemmas[usize::from(index)] {
            Lemma::Refuted(inner) => length(inner),
            _ => 0,
        },
        _ => 0,
    };
    proof.inferences.len() + proof.inferences.iter().map(inner).sum::<usize>()
}

/// Everything that follows from the assumptions made so far.
#[derive(Clone)]
struct State<'a> {
    propagator: Propagator<'a>,
    net: Net,
}

impl State<'_> {
    fn assuming(&self, key: Key) -> Box<Self> {
        let mut state = Box::new(self.clone());
        state.propagator.add(&mut state.net, Fact::on(key), Cause::Assumed);
        state
    }

    /// The candidate to try next, unless every constraint is answered: among the constraints with the fewest
    /// answers it takes the one whose answers have the most consequences, and of those answers the one with the most.
    fn next_trial(&self) -> Option<Key> {
        let open = self.propagator.open();
        let size = |constraint: &Constraint| count(open[constraint.index()]);
        let fewest = Constraint::all().map(|constraint| size(&constraint)).filter(|&size| size >= 2).min()?;
        let known = self.net.facts.len();
        let (mut reaches, mut net) = ([None; Key::COUNT], Net::EMPTY);
        let mut reach = |key: Key| {
            *reaches[key.index()].get_or_insert_with(|| {
                (net.facts, net.clash) = (self.net.facts, None);
                self.propagator.without_patterns().add(&mut net, Fact::on(key), Cause::Assumed);
                if net.clash.is_some() { Key::COUNT } else { net.facts.len() - known }
            })
        };
        let answers = |constraint: Constraint| constraint.answers(open[constraint.index()]);
        let tight = Constraint::all().filter(|constraint| size(constraint) == fewest);
        let best = tight.max_by_key(|&constraint| {
            answers(constraint).fold(1, |product: usize, key| product.saturating_mul(reach(key)))
        })?;
        answers(best).max_by_key(|&key| reach(key))
    }
}

#[derive(PartialEq, Eq)]
enum Failure {
    /// The assumption leads to a solution.
    Solved,
    /// The budget or the time ran out.
    GaveUp,
}

struct Prover<'a> {
    board: &'a Board,
    /// The inner trials that are left.
    budget: usize,
    deadline: &'a Deadline,
}

impl Prover<'_> {
    /// Shows that `key` cannot be true in `outer`.
    fn refute(&mut self, outer: &State<'_>, key: Key) -> Result<Proof, Failure> {
        let mut state = outer.assuming(key);
        loop {
            if let Some(clash) = state.net.clash {
                return Ok(state.net.refutation(clash, &outer.net.facts, self.board));
            }
            self.budget = self.budget.checked_sub(1).filter(|_| !self.deadline.has_passed()).ok_or(Failure::GaveUp)?;
            let trial = state.next_trial().ok_or(Failure::Solved)?;
            let proof = self.refute(&state, trial)?;
            if !proof.inferences.contains(&(Fact::on(trial), Cause::Assumed)) {
                return Ok(state.net.refutation_through(proof, &outer.net.facts, self.board));
            }
            let cause = Cause::Lemma(state.net.lemmas.len() as u16);
            state.net.lemmas.push(Lemma::Refuted(Rc::new(proof)));
            state.propagator.add(&mut state.net, Fact::off(trial), cause);
        }
    }
}
