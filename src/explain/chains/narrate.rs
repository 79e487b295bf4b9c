//! Turning proofs into lines to read and arrows to draw.

use super::fact::Fact;
use super::proof::{Cause, Lemma, Proof};
use crate::explain::board::Board;
use crate::explain::candidate::CandidateSet;
use crate::explain::constraint::{Constraint, Key};
use crate::explain::patterns::fish::Fish;
use crate::explain::patterns::locked::Locked;
use crate::explain::patterns::subsets::Subset;
use crate::explain::wording::{all_cells, listing, short};
use crate::explain::{Candidate, Role, Step, Strength};
use crate::text::{Message, Value, message};

/// "r1c2 is 5", or "r1c2 is not 5".
pub fn claim(fact: Fact) -> Message {
    let Candidate { cell, digit } = fact.candidate();
    if fact.is_on() {
        message!("explain-is", cell = short(cell), digit = digit)
    } else {
        message!("explain-is-not", cell = short(cell), digit = digit)
    }
}

/// Adds the lines, marks and links of `proofs`, one for each case. Trials inside a trial are told but not drawn.
pub fn tell(mut step: Step, proofs: &[Proof], board: &Board) -> Step {
    let (mut ons, mut offs) = (CandidateSet::EMPTY, CandidateSet::EMPTY);
    for proof in proofs {
        write(&mut step, proof, 0, board);
        for &(fact, cause) in &proof.inferences {
            let (marks, strength) =
                if fact.is_on() { (&mut ons, Strength::Strong) } else { (&mut offs, Strength::Weak) };
            marks.insert(fact.candidate());
            if !matches!(cause, Cause::Lemma(_)) {
                cause.parents(fact, &proof.lemmas, board, |parent| {
                    step.link(parent.candidate(), fact.candidate(), strength)
                });
            }
        }
    }
    step.marking(Role::Both, ons & offs).marking(Role::True, ons).marking(Role::False, offs)
}

/// Writes the assumption at `depth`, and what follows from it one level further in.
fn write(step: &mut Step, proof: &Proof, depth: usize, board: &Board) {
    let assumed = proof.inferences.iter().filter(|(_, cause)| *cause == Cause::Assumed);
    assumed.for_each(|&(fact, _)| step.say(depth, message!("explain-line-suppose", claim = claim(fact))));
    let mut told: Vec<Cause> = Vec::new();
    for &(fact, cause) in &proof.inferences {
        // All that one cause rules out shares a line.
        let struck =
            || Vec::from_iter(proof.inferences.iter().filter(|other| other.1 == cause).map(|other| other.0.key()));
        let line = match cause {
            Cause::LastIn(constraint) => forced(fact, constraint, board),
            Cause::Assumed => continue,
            _ if told.contains(&cause) => continue,
            Cause::ExcludedBy(key) => excluded(key, &struck()),
            Cause::Lemma(index) => {
                let lemma = &proof.lemmas[usize::from(index)];
                if let Lemma::Refuted(inner) = lemma {
                    write(step, inner, depth + 1, board);
                }
                by_lemma(lemma, fact, list(&struck()))
            }
        };
        told.push(cause);
        step.say(depth + 1, line);
    }
    if let Some(Candidate { cell, digit }) = proof.clash.map(Key::candidate) {
        step.say(depth + 1, message!("explain-line-clash", cell = short(cell), digit = digit));
    }
}

fn forced(fact: Fact, constraint: Constraint, board: &Board) -> Message {
    let Candidate { cell, digit } = fact.candidate();
    let (cell, count) = (short(cell), board.answers(constraint).count());
    match constraint.house() {
        Some(house) => message!("explain-line-last-place", cell = cell, digit = digit, house = house, count = count),
        None => message!("explain-line-last-digit", cell = cell, digit = digit, count = count),
    }
}

fn list(keys: &[Key]) -> Value {
    Value::all_of(listing(keys.iter().map(|key| key.candidate()).collect()))
}

fn excluded(by: Key, struck: &[Key]) -> Message {
    let Candidate { cell, digit } = by.candidate();
    let &[key] = struck else {
        return message!("explain-line-rules-out", digit = digit, cell = short(cell), struck = list(struck));
    };
    let claim = claim(Fact::off(key));
    match key.constraint_shared_with(by).and_then(Constraint::house) {
        Some(house) => {
            message!("explain-line-same-house", claim = claim, house = house, digit = digit, cell = short(cell))
        }
        None => message!("explain-line-same-cell", claim = claim, digit = digit),
    }
}

fn by_lemma(lemma: &Lemma, fact: Fact, struck: Value) -> Message {
    match *lemma {
        Lemma::Locked(Locked { digit, base, cover }) => {
            message!("explain-line-locked", digit = digit, base = base, cover = cover, struck = struck)
        }
        Lemma::HiddenPair(Subset { house, cells, digits }) => {
            message!(
                "explain-line-hidden-pair",
                house = house,
                cells = all_cells(cells),
                digits = digits,
                struck = struck
            )
        }
        Lemma::NakedPair(Subset { house, cells, digits }) => {
            message!(
                "explain-line-naked-pair",
                house = house,
                cells = all_cells(cells),
                digits = digits,
                struck = struck
            )
        }
        Lemma::XWing(Fish { digit, base, cover }) => {
            message!("explain-line-x-wing", digit = digit, base = base.name(), cover = cover.name(), struck = struck)
        }
        Lemma::Refuted(_) => message!("explain-line-refuted", claim = claim(fact)),
    }
}
