//! How techniques report what they find.
//!
//! A rating needs only what each deduction does, so words and pictures are built on demand: a technique offers a
//! [`Deduction`] together with a closure that can turn it into a [`Step`].

use std::cmp::Reverse;
use std::collections::HashSet;
use std::ops::ControlFlow;

use super::candidate::{Candidate, CandidateSet};
use super::chains::classic::Nets;
use super::deduction::Deduction;
use super::rating::Rating;
use super::step::Step;
use super::technique::Technique;
use super::technique_set::TechniqueSet;
use crate::grid::{CellSet, Grid};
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
    /// The cells whose digits the puzzle gives.
    pub clues: CellSet,
    /// The techniques that the player has switched off.
    pub avoided: TechniqueSet,
    /// When rating, the rating so far. Deductions up to it cannot change the result, so they may be taken all at once.
    pub floor: Rating,
    pub deadline: &'a Deadline,
    /// Whether deductions are turned into steps.
    pub describes: bool,
    /// The one deduction that is wanted, if it is known.
    pub sought: Option<&'a Deduction>,
    /// What a search has found, if it does not describe.
    pub deductions: Vec<Deduction>,
    /// When rating, in place of one deduction: all that is removed by many of which none is rated above the floor.
    pub below_floor: CandidateSet,
    /// What a search has found, if it describes.
    pub steps: Vec<Step>,
    /// Room for forcing chains, kept from one search to the next because it is large.
    pub nets: Nets,
}

impl<'a> StepCollector<'a> {
    pub fn new(goal: Goal, solution: Option<&'a Grid>, deadline: &'a Deadline) -> Self {
        Self {
            goal,
            solution,
            clues: CellSet::ALL,
            avoided: TechniqueSet::EMPTY,
            floor: Rating::from_tenths(0),
            deadline,
            describes: goal != Goal::Rate,
            sought: None,
            deductions: Vec::new(),
            below_floor: CandidateSet::EMPTY,
            steps: Vec::new(),
            nets: Nets::default(),
        }
    }

    /// Whether steps of `technique` are of use.
    #[inline]
    pub fn wants(&self, technique: Technique) -> bool {
        !self.avoided.contains(technique) && !matches!(self.goal, Goal::All(wanted) if wanted != technique)
    }

    /// Whether the clues have exactly one solution, as rectangles, loops and graves need.
    pub fn is_unique(&self) -> bool {
        self.solution.is_some()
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
        if !deduction.does_something()
            || !self.wants(deduction.technique)
            || self.sought.is_some_and(|sought| !sought.does_the_same_as(&deduction))
        {
            return CONTINUE;
        }
        if self.describes {
            self.steps.push(describe(&deduction));
        } else {
            self.deductions.push(deduction);
        }
        if matches!(self.goal, Goal::All(_)) && self.sought.is_none() { CONTINUE } else { Flow::Break(()) }
    }

    /// Takes deductions from the easiest to the hardest, and of those that do the same only the first.
    pub fn offer_easiest_first<T>(
        &mut self,
        mut found: Vec<(Deduction, T)>,
        describe: impl Fn(&Deduction, &T) -> Step,
    ) -> Flow {
        found.sort_by_cached_key(|(deduction, _)| (deduction.effort, Reverse(deduction.eliminations.len())));
        let mut effects = HashSet::new();
        let mut distinct = found.iter().filter(|(next, _)| effects.insert((next.placement, next.eliminations)));
        distinct.try_for_each(|(deduction, details)| self.offer(*deduction, |found| describe(found, details)))
    }
}
