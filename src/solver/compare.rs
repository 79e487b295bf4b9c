//! Every engine on the same grid.

use std::time::{Duration, Instant};

use super::{Cancel, Deadline, Engine, Outcome};
use crate::grid::Grid;

/// How one engine did on a grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Trial {
    /// The engine that ran.
    pub engine: Engine,
    /// Its verdict and guesses, stopping at two solutions.
    pub outcome: Outcome,
    /// How long it took.
    pub time: Duration,
}

/// Runs the engines of [`Engine::ALL`] on `grid`, one for each item taken, each for at most `timeout`.
///
/// The iterator ends early when `cancel` is switched, without the trial that was cut short.
pub fn compare(grid: &Grid, timeout: Duration, cancel: &Cancel) -> impl Iterator<Item = Trial> + use<> {
    let (grid, cancel) = (*grid, cancel.clone());
    Engine::ALL.iter().map_while(move |&engine| {
        // What an engine sets up on first use is no part of its time on this grid.
        engine.solve(&grid, 2, &Deadline::after(Duration::ZERO));
        let deadline = Deadline::after(timeout).or_cancel(&cancel);
        let start = Instant::now();
        let outcome = engine.solve(&grid, 2, &deadline);
        let time = start.elapsed();
        (!cancel.is_cancelled()).then_some(Trial { engine, outcome, time })
    })
}
