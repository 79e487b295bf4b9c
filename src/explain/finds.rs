//! How techniques report what they find.
//!
//! A rating needs only what each deduction does, so words and pictures are built on demand: a technique offers a
//! [`Deduction`] together with a closure that can turn it into a [`Step`].

use std::ops::ControlFlow;

use super::board::Board;
use super::candidate::CandidateSet;
use super::chains::Net;
use super::wording::{self, Look};
use super::{Candidate, Rating, Step, Technique};
use crate::grid::{CellSet, Grid};
use crate::solver::Deadline;
use crate::text::{Message, message};

/// `Break` once the search has what it wants, or is out of time.
pub(super) type Flow = ControlFlow<()>;
pub(super) const GO_ON: Flow = ControlFlow::Continue(());

/// What a step does to the board.
#[derive(Clone, Copy, Debug)]
pub(super) struct Deduction {
    pub technique: Technique,
    pub rating: Rating,
    pub placement: Option<Candidate>,
    pub eliminations: CandidateSet,
}

impl Deduction {
    pub fn placing(technique: Technique, candidate: Candidate) -> Self {
        Self { placement: Some(candidate), ..Self::removing(technique, CandidateSet::EMPTY) }
    }

    pub fn removing(technique: Technique, eliminations: CandidateSet) -> Self {
        Self { technique, rating: technique.base_rating(), placement: None, eliminations }
    }

    /// The same, rated so many tenths higher.
    pub fn harder_by(self, tenths: usize) -> Self {
        Self { rating: self.rating.plus(tenths), ..self }
    }

    pub fn does_something(&self) -> bool {
        self.placement.is_some() || !self.eliminations.is_empty()
    }

    pub fn apply(&self, board: &mut Board) {
        board.eliminate_all(self.eliminations);
        if let Some(candidate) = self.placement {
            board.place(candidate);
        }
    }

    /// The step with nothing drawn yet. Its text is `why`, and then the eliminations if there are any.
    pub fn step(&self, look: Look, why: Message) -> Step {
        let mut eliminations: Vec<Candidate> = self.eliminations.iter().collect();
        eliminations.sort_unstable();
        let text = match wording::removals(self.eliminations) {
            Some(removals) => message!("explain-why-and-remove", why = why, removals = removals),
            None => why,
        };
        Step {
            technique: self.technique,
            placements: self.placement.into_iter().collect(),
            eliminations,
            region: look.region,
            houses: Vec::new(),
            crossing_houses: Vec::new(),
            cells: CellSet::EMPTY,
            witnesses: CellSet::EMPTY,
            marks: Vec::new(),
            links: Vec::new(),
            look: look.text,
            text,
            reasons: Vec::new(),
        }
    }
}

/// What a search is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Goal {
    /// One deduction, without words.
    Rate,
    /// One step.
    Hint,
    /// Every step of this technique.
    All(Technique),
}

/// The results of a search, and what the search may use.
pub(super) struct Finds<'a> {
    pub goal: Goal,
    /// The puzzle's only solution. It spares the search assumptions that cannot fail, and is never given as a reason.
    pub solution: Option<&'a Grid>,
    /// When rating, the rating so far. Deductions up to it cannot change the result, so they may be taken all at once.
    pub floor: Rating,
    pub deadline: &'a Deadline,
    /// What a search for [`Goal::Rate`] has found: the deduction, if there is just one.
    pub deduction: Option<Deduction>,
    /// Otherwise, all that is removed by many deductions of which none is rated above the floor.
    pub below_floor: CandidateSet,
    /// What a search for another goal has found.
    pub steps: Vec<Step>,
    /// Room for forcing chains, kept from one search to the next because it is large.
    pub nets: Vec<Net>,
}

impl<'a> Finds<'a> {
    pub fn new(goal: Goal, solution: Option<&'a Grid>, deadline: &'a Deadline) -> Self {
        Self {
            goal,
            solution,
            floor: Rating::from_tenths(0),
            deadline,
            deduction: None,
            below_floor: CandidateSet::EMPTY,
            steps: Vec::new(),
            nets: Vec::new(),
        }
    }

    /// `Break` if the deadline has passed.
    pub fn in_time(&self) -> Flow {
        if self.deadline.has_passed() { Flow::Break(()) } else { GO_ON }
    }

    /// Whether `candidate` is in the solution, if that is known.
    #[inline]
    pub fn truth(&self, candidate: Candidate) -> Option<bool> {
        self.solution.map(|solution| solution.get(candidate.cell) == Some(candidate.digit))
    }

    /// Takes a deduction, unless it does nothing.
    #[inline]
    pub fn offer(&mut self, deduction: Deduction, describe: impl FnOnce(&Deduction) -> Step) -> Flow {
        if !deduction.does_something() {
            return GO_ON;
        }
        match self.goal {
            Goal::Rate => self.deduction = Some(deduction),
            Goal::Hint => self.steps.push(describe(&deduction)),
            Goal::All(technique) => {
                if technique == deduction.technique {
                    self.steps.push(describe(&deduction));
                }
                return GO_ON;
            }
        }
        Flow::Break(())
    }
}
