//! The real `backtrack` search, played move by move.

use std::ops::{ControlFlow, RangeInclusive};
use std::sync::mpsc::{self, Receiver, TryRecvError};
use std::time::Duration;

use crate::app::job::{Job, Runner};
use crate::grid::Grid;
use crate::solver::{self, Move};

/// How far the search may run ahead of the board before it has to wait.
const LOOKAHEAD: usize = 2048;

#[derive(Clone, Copy)]
pub(crate) enum WatchCommand {
    PauseOrPlay,
    Step,
    /// In moves a second.
    Speed(f64),
}

pub(crate) struct Watch {
    /// Ends by itself once `moves` is dropped.
    _search: Job,
    moves: Receiver<Move>,
    grid: Grid,
    latest: Option<Move>,
    placed: u64,
    taken_back: u64,
    playing: bool,
    ended: bool,
    speed: f64,
    /// Moves that are due and not yet played.
    due: f64,
}

impl Watch {
    /// In moves a second.
    pub(crate) const SPEEDS: RangeInclusive<f64> = 1.0..=10_000.0;

    pub(super) fn start(clues: Grid, runner: &Runner<()>) -> Self {
        let (sender, moves) = mpsc::sync_channel(LOOKAHEAD);
        let tell =
            move |step| if sender.send(step).is_ok() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) };
        Self {
            _search: runner.start(move |_| {
                solver::watch(&clues, 1, tell);
            }),
            moves,
            grid: clues,
            latest: None,
            placed: 0,
            taken_back: 0,
            playing: true,
            ended: false,
            speed: 10.0,
            due: 0.0,
        }
    }

    pub(crate) fn grid(&self) -> &Grid {
        &self.grid
    }

    pub(crate) fn latest(&self) -> Option<Move> {
        self.latest
    }

    pub(crate) fn placed(&self) -> u64 {
        self.placed
    }

    pub(crate) fn taken_back(&self) -> u64 {
        self.taken_back
    }

    pub(crate) fn is_playing(&self) -> bool {
        self.playing
    }

    pub(crate) fn has_ended(&self) -> bool {
        self.ended
    }

    pub(crate) fn speed(&self) -> f64 {
        self.speed
    }

    /// How long until the next move, if one is to come.
    pub(crate) fn next_move_in(&self) -> Option<Duration> {
        let is_moving = !self.ended && (self.playing || self.due >= 1.0);
        is_moving.then(|| Duration::from_secs_f64((1.0 - self.due).max(0.0) / self.speed))
    }

    pub(super) fn apply(&mut self, command: WatchCommand) {
        match command {
            // Moves that fell due while the search lagged behind must not be played during a pause.
            WatchCommand::PauseOrPlay => (self.playing, self.due) = (!self.playing, 0.0),
            WatchCommand::Step => (self.playing, self.due) = (false, 1.0),
            WatchCommand::Speed(speed) => self.speed = speed.clamp(*Self::SPEEDS.start(), *Self::SPEEDS.end()),
        }
    }

    pub(super) fn tick(&mut self, elapsed: Duration) {
        if self.playing {
            // After a long pause between frames, it plays a tenth of a second's moves and no more.
            self.due += (elapsed.as_secs_f64() * self.speed).min(self.speed.max(10.0) / 10.0);
        }
        while self.due >= 1.0 && !self.ended {
            match self.moves.try_recv() {
                Ok(step) => self.play(step),
                Err(TryRecvError::Disconnected) => (self.ended, self.latest) = (true, None),
                Err(TryRecvError::Empty) => break,
            }
        }
    }

    fn play(&mut self, step: Move) {
        (self.latest, self.due) = (Some(step), self.due - 1.0);
        match step {
            Move::Place(cell, digit) => (self.grid, self.placed) = (self.grid.with(cell, Some(digit)), self.placed + 1),
            Move::TakeBack(cell) => (self.grid, self.taken_back) = (self.grid.with(cell, None), self.taken_back + 1),
        }
    }
}
