//! Help > Techniques: one technique at a time, with its worked example.

use super::proof::ProofLine;
use crate::app::job::{Job, Runner};
use crate::document::Motion;
use crate::explain::{self, Lesson, Position, Step, Technique};
use crate::grid::Candidates;
use crate::puzzle::{Marks, Puzzle};
use crate::solver::DEFAULT_TIMEOUT;

/// A position, and the step that it shows.
pub(crate) struct Example {
    pub(crate) puzzle: Puzzle,
    pub(crate) position: Position,
    pub(crate) step: Step,
}

pub(crate) struct Lessons {
    runner: Runner<Option<Example>>,
    technique: Technique,
    has_practice: bool,
    job: Job,
    example: Option<Example>,
    line: ProofLine,
}

impl Lessons {
    pub(super) fn open(technique: Technique, runner: Runner<Option<Example>>) -> Self {
        let job = runner.start(move |job| {
            let position = Lesson::of(technique)?.example;
            let step = explain::hint_using(technique, &position, &job.within(DEFAULT_TIMEOUT)).ok()??;
            Some(Example { puzzle: game_at(&position, technique), position, step })
        });
        let has_practice = Lesson::of(technique).is_some_and(|lesson| !lesson.practice.is_empty());
        Self { runner, technique, has_practice, job, example: None, line: ProofLine::default() }
    }

    /// The technique whose page is open.
    pub(crate) fn technique(&self) -> Technique {
        self.technique
    }

    /// Whether it has a position to practise on.
    pub(crate) fn has_practice(&self) -> bool {
        self.has_practice
    }

    pub(crate) fn job(&self) -> &Job {
        &self.job
    }

    /// `None` until it is worked out.
    pub(crate) fn example(&self) -> Option<&Example> {
        self.example.as_ref()
    }

    /// The line of the example's proof that is picked out.
    pub(crate) fn line(&self) -> Option<usize> {
        self.line.get()
    }

    pub(super) fn receive(&mut self, example: Option<Example>) {
        self.example = example;
    }

    pub(super) fn pick_line(&mut self, line: Option<usize>) {
        if let Some(example) = &self.example {
            self.line.pick(line, &example.step);
        }
    }

    /// Up and Down go from page to page. Left and Right go through each proof on the way.
    pub(super) fn steer(&mut self, motion: Motion) {
        let techniques = Lesson::techniques();
        let mut others = techniques.split(|&technique| technique == self.technique);
        let (easier, harder) = (others.next().unwrap_or_default(), others.next().unwrap_or_default());
        let wanted = match motion {
            Motion::Left if self.line.back() => None,
            Motion::Right if self.example.as_ref().is_some_and(|example| self.line.forward(&example.step)) => None,
            Motion::Left | Motion::Up => easier.last(),
            Motion::Right | Motion::Down | Motion::NextRow => harder.first(),
            Motion::RowStart => easier.first(),
            Motion::RowEnd => harder.last(),
            Motion::To(_) => None,
        };
        if let Some(&technique) = wanted {
            *self = Self::open(technique, self.runner.clone());
        }
    }
}

/// A game that stands at `position`. It has pencil marks, unless those would give a single away.
pub(super) fn game_at(position: &Position, technique: Technique) -> Puzzle {
    let (clues, digits, candidates) = (*position.clues(), position.digits(), position.candidates());
    let needs_marks = !technique.is_single() || candidates != position.rules().candidates(digits);
    let entries = digits.without(clues.filled());
    Puzzle {
        entries,
        marks: Marks::AsShown(if needs_marks { candidates } else { Candidates::EMPTY }),
        ..Puzzle::new(position.rules().clone(), clues)
    }
}
