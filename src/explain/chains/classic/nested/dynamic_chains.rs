//! The shortest dynamic chain against every candidate that has one.

use super::measure::{self, InnerChain};
use crate::explain::board::Board;
use crate::explain::chains::classic::fact::{Fact, Facts};
use crate::explain::chains::classic::net::{Net, Nets};
use crate::explain::chains::classic::proof::{Cause, Lemma};
use crate::explain::chains::classic::propagate::{Propagator, Reasoning};
use crate::explain::chains::inner;
use crate::explain::constraint::{Constraint, Key, count};

/// Why a candidate is false.
#[derive(Clone, Copy)]
enum Method {
    Contradiction,
    /// Every answer to this constraint rules it out.
    EveryAnswer(Constraint),
}

/// The chains of `board` that keep to `reasoning`. `nets` is room to work in.
pub fn find(board: &Board, reasoning: Reasoning, nets: &mut Nets) -> Vec<InnerChain> {
    let is_open = |constraint: &Constraint| count(board.open()[constraint.index()]) >= 2;
    let keys = Vec::from_iter(board.keys().filter(|key| is_open(&key.constraints()[0].0)));
    let (mut propagator, mut shortest) = (Propagator::new(board, reasoning), [None::<(usize, Method)>; Key::COUNT]);
    nets.lay_out(board);
    for &key in &keys {
        propagator.assume(&mut nets[key], Fact::on(key));
        let nodes = measure::of_contradiction(&nets[key], usize::MAX, board);
        shortest[key.index()] = nodes.map(|nodes| (nodes, Method::Contradiction));
    }
    for constraint in Constraint::all().filter(is_open) {
        let cases = board.answers(constraint).map(|answer| &nets[answer]);
        for removal in Net::agreed(cases.clone()).iter().filter(|fact| !fact.is_on()) {
            let best = &mut shortest[removal.key().index()];
            let limit = best.map_or(usize::MAX, |(nodes, _)| nodes - 1);
            if let Some(nodes) = measure::of_cases(cases.clone().map(|net| (net, removal)), limit, board) {
                *best = Some((nodes, Method::EveryAnswer(constraint)));
            }
        }
    }
    let chain = |victim: Key| {
        let (nodes, method) = shortest[victim.index()]?;
        let mut constraints = Vec::with_capacity(16);
        match method {
            Method::Contradiction => {
                let clash = nets[victim].clash?;
                add_constraints(&nets[victim], &[clash, clash.opposite()], board, &mut constraints);
            }
            Method::EveryAnswer(constraint) => {
                constraints.push(constraint);
                for answer in board.answers(constraint) {
                    add_constraints(&nets[answer], &[Fact::off(victim)], board, &mut constraints);
                }
            }
        }
        Some(InnerChain { victim, nodes, constraints })
    };
    keys.into_iter().filter_map(chain).collect()
}

/// Adds the constraints that the proofs of `goals` argue from.
fn add_constraints(net: &Net, goals: &[Fact], board: &Board, constraints: &mut Vec<Constraint>) {
    let mut seen = Facts::EMPTY;
    for &goal in goals {
        net.walk(goal, board, &mut |fact| seen.insert(fact), &mut |fact| match net.causes[fact.index()] {
            Cause::LastIn(constraint) => constraints.push(constraint),
            Cause::Lemma(index) => {
                if let Lemma::Pattern(pattern) = net.lemmas[usize::from(index)] {
                    constraints.extend(inner::constraints(pattern, board));
                }
            }
            Cause::Assumed | Cause::ExcludedBy(_) => {}
        });
    }
}
