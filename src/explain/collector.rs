//! How techniques report what they find.
//!
//! A rating needs only what each deduction does, so words and pictures are built on demand: a technique offers a
//! [`Deduction`] together with a closure that can turn it into a [`Step`].

use std::ops::ControlFlow;

use super::candidate::{Candidate, CandidateSet};
use super::deduction::Deduction;
use super::rating::Rating;
use super::step::Step;
use super::technique::Technique;
use crate::grid::Grid;
use crate::solver::Deadline;

/// `Break` once the search has what it wants, or is out of time.
pub(super) type Flow = ControlFlow<()>;
pub(super) const CONTINUE: Flow = ControlFlow::Continue(());

/// What a search is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Goal {
    /// The deduction that the rating scale takes next.
    Rate,
    /// One step.
    Hint,
    /// Every step of this technique.
    All(Technique),
}

/// The results of a search, and what the search may use.
pub(super) struct StepCollector<'a> {
    pub goal: Goal,
    /// The puzzle's only solution. It spares the search assumptions that cannot fail, and is never given as a reason.
    pub solution: Option<&'a Grid>,
    /// When rating, the rating so far. Deductions up to it cannot change the result, so they may be taken all at once.
    pub floor: Rating,
    pub deadline: &'a Deadline,
    /// Whether deductions are turned into steps.
    pub describes: bool,
    /// What a search has found, if it does not describe.
    pub deductions: Vec<Deduction>,
    /// When rating, in place of one deduction: all that is removed by many of which none is rated above the floor.
    pub below_floor: CandidateSet,
    /// What a search has found, if it describes.
    pub steps: Vec<Step>,
}

impl<'a> StepCollector<'a> {
    pub fn new(goal: Goal, solution: Option<&'a Grid>, deadline: &'a Deadline) -> Self {
        Self {
            goal,
            solution,
            floor: Rating::from_tenths(0),
            deadline,
            describes: goal != Goal::Rate,
            deductions: Vec::new(),
            below_floor: CandidateSet::EMPTY,
            steps: Vec::new(),
        }
    }

    /// `Break` if the deadline has passed.
    pub fn in_time(&self) -> Flow {
        if self.deadline.has_passed() { Flow::Break(()) } else { CONTINUE }
    }

    /// Whether `candidate` is in the solution, if that is known.
    #[inline]
    pub fn truth(&self, candidate: Candidate) -> Option<bool> {
        self.solution.map(|solution| solution.get(candidate.cell) == Some(candidate.digit))
    }

    /// Takes a deduction, unless it does nothing.
    #[inline]
    pub fn offer(&mut self, deduction: Deduction, describe: impl FnOnce(&Deduction) -> Step) -> Flow {
        if !deduction.does_something() || matches!(self.goal, Goal::All(wanted) if wanted != deduction.technique) {
            return CONTINUE;
        }
        if self.describes {
            self.steps.push(describe(&deduction));
        } else {
            self.deductions.push(deduction);
        }
        if matches!(self.goal, Goal::All(_)) { CONTINUE } else { Flow::Break(()) }
    }
}
