//! What follows from a tridagon: one of its other candidates, the guardians, is true.

use super::cases;
use super::fact::Fact;
use super::net::Net;
use super::proof::Proof;
use super::propagate::{Propagator, Reasoning};
use crate::explain::argument::{Argument, Escape};
use crate::explain::board::Board;
use crate::explain::chains::narrate;
use crate::explain::chains::script::Ending;
use crate::explain::chains::supposition::MOST_DIGITS;
use crate::explain::collector::{CONTINUE, Flow, StepCollector};
use crate::explain::constraint::Key;
use crate::explain::deduction::Deduction;
use crate::explain::patterns::tridagon::{self, Tridagon};
use crate::explain::reason::Inference;
use crate::explain::technique::LINE;
use crate::explain::wording::Focus;
use crate::explain::{Role, Step, Technique};

const TECHNIQUE: Technique = Technique::Tridagon;

/// How a deduction follows from the guardians.
enum Way {
    AtOnce(Escape),
    /// By a proof for each guardian, in reading order.
    Cases(Fact, Vec<Proof>),
}

pub fn find(board: &Board, collector: &mut StepCollector<'_>) -> Flow {
    let mut found = Vec::new();
    tridagon::scan(board, |tridagon @ Tridagon { guardians, .. }| {
        let (exits, extras) = (guardians.cells(), guardians.digits());
        let mut note = |deduction: Deduction, way: Way| found.push((deduction, (tridagon, way)));
        if let Some(exit) = exits.single() {
            note(Deduction::narrowing(TECHNIQUE, exit, extras, board), Way::AtOnce(Escape::OneCell { exit, extras }));
            return CONTINUE;
        }
        if let Some(digit) = extras.single() {
            let victims = board.among_digit(board.layout.seeing_all(exits), digit);
            note(Deduction::removing(TECHNIQUE, victims), Way::AtOnce(Escape::OneDigit { exits, digit }));
        }
        by_cases(tridagon, board, note);
        collector.in_time()
    })?;
    collector.offer_easiest_first(found, |found, (tridagon, way)| describe(found, *tridagon, way, board))
}

/// Notes each removal that follows from every guardian, with at most [`MOST_DIGITS`] trial digits in all.
fn by_cases(Tridagon { guardians, .. }: Tridagon, board: &Board, mut note: impl FnMut(Deduction, Way)) {
    if guardians.len() > MOST_DIGITS {
        return;
    }
    let mut propagator = Propagator::new(board, Reasoning::Dynamic);
    let mut nets = vec![Net::EMPTY; guardians.len()];
    for (net, guardian) in nets.iter_mut().zip(guardians.to_vec()) {
        propagator.assume(net, Fact::on(Key::of(guardian)));
    }
    let removals = nets.iter().take(1).flat_map(|net| net.facts.iter()).filter(|fact| !fact.is_on());
    for removal in removals.filter(|&fact| nets.iter().all(|net| net.facts.contains(fact))) {
        let proofs = Vec::from_iter(nets.iter().map(|net| net.proof(removal, board)));
        let digits = proofs.iter().flat_map(|proof| &proof.inferences).filter(|(fact, _)| fact.is_on()).count();
        if digits <= MOST_DIGITS {
            note(removal.deduction(TECHNIQUE).dearer_by(digits * LINE), Way::Cases(removal, proofs));
        }
    }
}

fn describe(found: &Deduction, Tridagon { cells, digits, guardians }: Tridagon, way: &Way, board: &Board) -> Step {
    let step = |why: Argument| {
        let step = found.step(Focus::around(cells, board), why).with_sets([cells]);
        step.marking(Role::Fin, guardians).marking(Role::Pattern, board.among(cells, digits))
    };
    match *way {
        Way::AtOnce(escape) => step(Argument::Tridagon { cells, digits, escape }),
        Way::Cases(removal, ref proofs) => {
            let (guardians, conclusion) = (guardians.to_vec(), removal.claim());
            let cases = Vec::from_iter(guardians.iter().map(|&guardian| Fact::on(Key::of(guardian))));
            let lines = cases::lines_of(&cases, proofs, Ending::Removing(found.eliminations), board);
            let some_fail = lines.iter().any(|line| matches!(line.inference, Inference::Contradiction { .. }));
            narrate::tell(step(Argument::Guardians { cells, digits, guardians, conclusion, some_fail }), lines)
        }
    }
}
