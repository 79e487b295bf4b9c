//! A list of steps to walk through, each with the lines of its proof.

use super::listing::{Listing, Subject};
use super::proof::ProofLine;
use crate::app::job::{Job, Runner};
use crate::document::{Edit, Motion};
use crate::explain::{Position, Route, Step};
use crate::solver::DEFAULT_TIMEOUT;

pub(crate) struct Steps {
    subject: Subject,
    job: Job,
    listing: Option<Listing>,
    current: usize,
    line: ProofLine,
    explains_notation: bool,
}

impl Steps {
    /// The job gives `route` back as it then stands.
    pub(super) fn start(
        subject: Subject,
        position: Position,
        mut route: Option<Route>,
        explains_notation: bool,
        runner: &Runner<(Listing, Option<Route>)>,
    ) -> Self {
        let theirs = subject.clone();
        let job = runner
            .start(move |job| (Listing::find(&theirs, position, route.as_mut(), &job.within(DEFAULT_TIMEOUT)), route));
        Self { subject, job, listing: None, current: 0, line: ProofLine::default(), explains_notation }
    }

    pub(crate) fn subject(&self) -> &Subject {
        &self.subject
    }

    pub(crate) fn job(&self) -> &Job {
        &self.job
    }

    /// `None` until it is found.
    pub(crate) fn listing(&self) -> Option<&Listing> {
        self.listing.as_ref()
    }

    fn steps(&self) -> &[Step] {
        self.listing.as_ref().map_or(&[], |listing| &listing.steps)
    }

    /// The place of the step on show.
    pub(crate) fn current(&self) -> usize {
        self.current
    }

    /// The last place. That of a route is one past its steps, and shows the finished grid.
    pub(crate) fn last(&self) -> usize {
        self.steps().len().saturating_sub(usize::from(!matches!(self.subject, Subject::Route { .. })))
    }

    /// The line of the current step's proof that is picked out.
    pub(crate) fn line(&self) -> Option<usize> {
        self.line.get()
    }

    /// Whether to say what the short names of cells mean.
    pub(crate) fn explains_notation(&self) -> bool {
        self.explains_notation && !self.steps().is_empty()
    }

    /// The position before the step on show.
    pub(crate) fn position(&self) -> Option<Position> {
        let mut position = self.listing.as_ref()?.start.clone();
        let taken = if matches!(self.subject, Subject::Alternatives) { 0 } else { self.current };
        self.steps()[..taken].iter().for_each(|step| position.apply(step));
        Some(position)
    }

    /// Whether it answers a question about one cell.
    pub(super) fn is_answer(&self) -> bool {
        matches!(self.subject, Subject::Why(_) | Subject::WrongDigit { .. })
    }

    /// The edit with which the player goes on by hand: from before the step on show, or by taking an alternative or
    /// all the steps of an answer.
    pub(super) fn play_on(&self) -> Option<Edit> {
        let taken = match self.subject {
            Subject::Route { .. } => return Some(Edit::PlayFrom(Box::new(self.position()?))),
            Subject::Alternatives => self.steps().get(self.current..=self.current)?,
            Subject::Why(_) | Subject::WrongDigit { .. } => self.steps(),
        };
        let place = taken.iter().flat_map(|step| step.placements.clone()).collect();
        Some(Edit::Advance { place, strike: taken.iter().flat_map(|step| step.eliminations.clone()).collect() })
    }

    pub(super) fn receive(&mut self, listing: Listing) {
        self.listing = Some(listing);
    }

    pub(super) fn go_to(&mut self, index: usize) {
        (self.current, self.line) = (index.min(self.last()), ProofLine::default());
    }

    pub(super) fn pick_line(&mut self, line: Option<usize>) {
        if let Some(step) = self.listing.as_ref().and_then(|listing| listing.steps.get(self.current)) {
            self.line.pick(line, step);
        }
    }

    /// Up and Down go from step to step. Left and Right go through each proof on the way.
    pub(super) fn steer(&mut self, motion: Motion) {
        let step = self.listing.as_ref().and_then(|listing| listing.steps.get(self.current));
        match motion {
            Motion::Right if step.is_some_and(|step| self.line.forward(step)) => {}
            Motion::Left if self.line.back() => {}
            Motion::Left | Motion::Up => self.go_to(self.current.saturating_sub(1)),
            Motion::Right | Motion::Down | Motion::NextRow => self.go_to(self.current + 1),
            Motion::RowStart => self.go_to(0),
            Motion::RowEnd => self.go_to(usize::MAX),
            Motion::To(_) => {}
        }
    }
}
