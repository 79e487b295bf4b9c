//! The whole solution as a list of steps to walk through.

use super::check::Check;
use crate::app::job::{Job, Runner};
use crate::document::Motion;
use crate::explain::{self, Path, Position};
use crate::grid::Grid;
use crate::puzzle::Puzzle;

pub(crate) struct Steps {
    start: Position,
    ignores_player: bool,
    job: Job,
    path: Option<Path>,
    current: usize,
}

impl Steps {
    pub(super) fn start(puzzle: &Puzzle, check: &Check, runner: &Runner<Path>) -> Self {
        let ignores_player = check.mistake().is_some();
        let from_clues = ignores_player || check.open_cells() == 0;
        let start = if from_clues { Position::new(&puzzle.clues, &Grid::EMPTY) } else { Position::from(puzzle) };
        let theirs = start.clone();
        let job = runner.start(move |job| explain::path(&theirs, &job.until_cancelled()));
        Self { start, ignores_player, job, path: None, current: 0 }
    }

    pub(crate) fn job(&self) -> &Job {
        &self.job
    }

    /// `None` until it is found.
    pub(crate) fn path(&self) -> Option<&Path> {
        self.path.as_ref()
    }

    /// Whether the player's own work has a mistake in it, so that the path starts from the clues.
    pub(crate) fn ignores_player(&self) -> bool {
        self.ignores_player
    }

    /// The step on show. One past the last is the finished grid.
    pub(crate) fn current(&self) -> usize {
        self.current
    }

    /// The position before the step on show.
    pub(crate) fn position(&self) -> Position {
        let mut position = self.start.clone();
        self.path.iter().flat_map(|path| &path.steps[..self.current]).for_each(|step| position.apply(step));
        position
    }

    pub(super) fn receive(&mut self, path: Path) {
        self.path = Some(path);
    }

    pub(super) fn go_to(&mut self, index: usize) {
        self.current = index.min(self.path.as_ref().map_or(0, |path| path.steps.len()));
    }

    pub(super) fn steer(&mut self, motion: Motion) {
        self.go_to(match motion {
            Motion::Left | Motion::Up => self.current.saturating_sub(1),
            Motion::Right | Motion::Down | Motion::NextRow => self.current + 1,
            Motion::RowStart => 0,
            Motion::RowEnd => usize::MAX,
            Motion::To(_) => self.current,
        });
    }
}
