//! What a step does, without its words and pictures.

use super::argument::Argument;
use super::board::Board;
use super::candidate::{Candidate, CandidateSet};
use super::rating::Rating;
use super::step::Step;
use super::technique::Technique;
use super::wording::Focus;
use crate::grid::CellSet;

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

    /// Whether `step` is this deduction in words.
    pub fn is_told_by(&self, step: &Step) -> bool {
        step.placements == self.placement.as_slice() && step.eliminations == self.eliminations.to_vec()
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
            houses: Vec::new(),
            crossing_houses: Vec::new(),
            cells: CellSet::EMPTY,
            witnesses: CellSet::EMPTY,
            marks: Vec::new(),
            links: Vec::new(),
            look: focus.text,
            argument,
            text,
            reasons: Vec::new(),
        }
    }
}
