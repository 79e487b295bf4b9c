//! What a step does, without its words and pictures.

use super::argument::Argument;
use super::board::Board;
use super::candidate::{Candidate, CandidateSet};
use super::rating::Rating;
use super::step::Step;
use super::technique::{Effort, Technique};
use super::wording::Focus;
use crate::grid::{Cell, CellSet, DigitSet};

/// What a step does to the board.
#[derive(Clone, Copy, Debug)]
pub(super) struct Deduction {
    pub technique: Technique,
    pub rating: Rating,
    pub effort: Effort,
    pub placement: Option<Candidate>,
    pub eliminations: CandidateSet,
}

impl Deduction {
    pub fn placing(technique: Technique, candidate: Candidate) -> Self {
        Self { placement: Some(candidate), ..Self::removing(technique, CandidateSet::EMPTY) }
    }

    pub fn removing(technique: Technique, eliminations: CandidateSet) -> Self {
        Self {
            technique,
            rating: technique.base_rating(),
            effort: technique.base_effort(),
            placement: None,
            eliminations,
        }
    }

    /// `cell` takes one of `digits`.
    pub fn narrowing(technique: Technique, cell: Cell, digits: DigitSet, board: &Board) -> Self {
        match digits.single() {
            Some(digit) => Self::placing(technique, Candidate::new(cell, digit)),
            None => Self::removing(technique, board.besides(CellSet::only(cell), digits)),
        }
    }

    /// The same, rated so many tenths higher.
    pub fn harder_by(self, tenths: usize) -> Self {
        Self { rating: self.rating.plus(tenths), ..self }
    }

    /// The same, with so much more to read.
    pub fn dearer_by(self, effort: Effort) -> Self {
        Self { effort: self.effort + effort, ..self }
    }

    pub fn does_something(&self) -> bool {
        self.placement.is_some() || !self.eliminations.is_empty()
    }

    pub fn does_the_same_as(&self, other: &Self) -> bool {
        self.placement == other.placement && self.eliminations == other.eliminations
    }

    pub fn apply(&self, board: &mut Board) {
        board.eliminate_all(self.eliminations);
        if let Some(candidate) = self.placement {
            board.place(candidate);
        }
    }

    /// The step with nothing drawn yet.
    pub fn step(&self, focus: Focus, argument: Argument) -> Step {
        let eliminations = self.eliminations.to_vec();
        let text = argument.message(&eliminations);
        Step {
            technique: self.technique,
            rating: self.rating,
            placements: self.placement.into_iter().collect(),
            eliminations,
            region: focus.region,
            area: CellSet::EMPTY,
            houses: Vec::new(),
            crossing_houses: Vec::new(),
            cells: CellSet::EMPTY,
            witnesses: CellSet::EMPTY,
            sets: Vec::new(),
            marks: Vec::new(),
            groups: Vec::new(),
            links: Vec::new(),
            look: focus.text,
            argument,
            text,
            reasons: Vec::new(),
        }
    }
}
