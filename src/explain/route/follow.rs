//! Hints and paths that keep to one planned route.

use super::aim::Aim;
use super::moves::Move;
use super::planner;
use super::trim::{Stage, Trimmer, Unplanned};
use crate::explain::board::Board;
use crate::explain::grade;
use crate::explain::guide::{self, Guide, Path};
use crate::explain::ladder;
use crate::explain::position::Position;
use crate::explain::step::Step;
use crate::explain::stop::Stop;
use crate::explain::technique_set::TechniqueSet;
use crate::grid::{CellSet, Grid};
use crate::rules::Rules;
use crate::solver::Deadline;

/// The steps from `position` to the solution that ask the least of their reader. See [`Route::path`].
pub fn route(position: &Position, deadline: &Deadline) -> Path {
    Route::default().path(position, deadline)
}

/// The route that hints are following. Keep one for a game, and ask it for each hint.
///
/// It gives no hard step while an [easy](crate::explain::Technique::is_easy) one would do something, and plans when the
/// first hard step is due. It keeps that plan while the player follows it, in whatever order they take the easy steps
/// and whether or not they strike out candidates, and plans again when they leave it. Once easy steps are enough, it
/// gives only those that are needed. A variant is planned in the same way, but only as far as its next digit.
/// The same questions always get the same answers, unless a deadline passes.
///
/// ```
/// use sudoku_calc::explain::{Position, Route, Stop};
/// use sudoku_calc::grid::Grid;
/// use sudoku_calc::solver::Deadline;
///
/// let clues: Grid = "2...69.4.4..7......8.1..5.2...21...6..6..38..8...7..9........23.7.....8.9......1.".parse()?;
/// let (mut route, mut position) = (Route::default(), Position::new(&clues, &Grid::EMPTY));
/// while let Ok(step) = route.hint(&position, &Deadline::default()) {
///     position.apply(&step);
/// }
/// assert!(position.digits().solves(&clues));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Route {
    rules: Rules,
    clues: Grid,
    avoided: TechniqueSet,
    /// What an easy variant does without, unless the player has switched off some techniques.
    too_hard: TechniqueSet,
    /// The hard steps. No stage's board has an easy step.
    hard: Vec<Stage>,
    /// The easy steps that finish the puzzle after them. No stage's board has a single.
    finish: Vec<Stage>,
}

impl Route {
    /// The next step of the route. Singles come first, and then the other easy steps.
    ///
    /// If the deadline passes while planning, or the clues have several solutions, it is the step of
    /// [`hint`](crate::explain::hint). For a variant, that is no quicker, so a passed deadline is an error.
    ///
    /// # Errors
    ///
    /// As for [`hint`](crate::explain::hint).
    pub fn hint(&mut self, position: &Position, deadline: &Deadline) -> Result<Step, Stop> {
        let guide = Guide::new(position, deadline)?;
        if is_planned_in_stretches(position, &guide) {
            return self.next_step(position, &guide);
        }
        let simplest = guide.next(&position.board)?;
        if simplest.technique.is_single() {
            return Ok(simplest);
        }
        Ok(self.planned_step(position, &guide).unwrap_or(simplest))
    }

    /// The steps that [`hint`](Self::hint) gives one after another, each applied before the next is asked for.
    ///
    /// If the deadline passes while planning, or the clues have several solutions, they are those of
    /// [`path`](crate::explain::path), and [`Path::is_planned`] is false. Those of a variant then end with
    /// [`Stop::Timeout`] instead, where the time ran out.
    pub fn path(&mut self, position: &Position, deadline: &Deadline) -> Path {
        if let Ok(guide) = Guide::new(position, deadline)
            && is_planned_in_stretches(position, &guide)
        {
            return self.planned_path(position.clone(), &guide);
        }
        // There may be no time for the fallback afterwards, and it takes a small part of the time.
        let simplest = guide::path(position, deadline);
        if simplest.stop != Stop::Solved {
            return simplest;
        }
        if simplest.steps.iter().all(|step| step.technique.is_single()) {
            return Path { is_planned: true, ..simplest };
        }
        let planned = Guide::new(position, deadline).map(|guide| self.planned_path(position.clone(), &guide));
        planned.ok().filter(|planned| planned.stop == Stop::Solved).unwrap_or(simplest)
    }

    fn planned_path(&mut self, mut position: Position, guide: &Guide<'_>) -> Path {
        let mut steps = Vec::new();
        loop {
            match self.next_step(&position, guide) {
                Ok(step) => {
                    position.apply(&step);
                    steps.push(step);
                }
                Err(stop) => return Path { steps, stop, is_planned: true },
            }
        }
    }

    fn next_step(&mut self, position: &Position, guide: &Guide<'_>) -> Result<Step, Stop> {
        if position.board.blanks().is_empty() {
            return Err(Stop::Solved);
        }
        guide.single(&position.board).or_else(|| self.planned_step(position, guide)).ok_or(Stop::Timeout)
    }

    /// The step for a position without singles.
    fn planned_step(&mut self, position: &Position, guide: &Guide<'_>) -> Option<Step> {
        guide.solution()?;
        let (board, clues, avoided) = (&position.board, *position.clues(), position.avoided());
        if (self.clues, self.avoided, &self.rules) != (clues, avoided, position.rules()) {
            let too_hard = match avoided {
                TechniqueSet::EMPTY => grade::too_hard(position.rules(), &clues, guide.deadline()),
                _ => TechniqueSet::EMPTY,
            };
            if guide.is_late() && !board.layout.is_classic() {
                return None;
            }
            *self = Self { rules: position.rules().clone(), clues, avoided, too_hard, ..Self::default() };
        }
        let guide = &guide.avoiding(self.too_hard);
        if let Some(stage) = self.finish.iter().find(|stage| stage.board == *board) {
            return stage.next.describe(board, guide);
        }
        let aim = if board.layout.is_classic() { Aim::Solve } else { Aim::NextDigit(board.blanks().len()) };
        let (stages, unplanned) =
            if (Trimmer { guide, aim, unplanned: Unplanned::EasySteps }).arrives(&mut board.clone()) {
                (&mut self.finish, Unplanned::Singles)
            } else if let Some(easy) = easy_move(board, guide) {
                return easy.describe(board, guide);
            } else {
                self.finish.clear();
                (&mut self.hard, Unplanned::EasySteps)
            };
        if stages.iter().all(|stage| stage.board != *board) {
            let trimmer = Trimmer { guide, aim, unplanned };
            *stages = match passes_by(stages, board).then(|| trimmer.adapt(board, stages)).flatten() {
                Some(kept) => Some(trimmer.trim(kept)).filter(|_| !guide.is_late())?,
                None => planner::plan(&clues, board, trimmer)?,
            };
        }
        stages.iter().find(|stage| stage.board == *board)?.next.describe(board, guide)
    }
}

/// Whether the puzzle is a variant with one solution.
fn is_planned_in_stretches(position: &Position, guide: &Guide<'_>) -> bool {
    !position.rules().is_classic() && guide.solution().is_some()
}

/// The easiest basic move that leads to a digit, or else the easiest of all. A direct one would leave its removals for a
/// second step, so it is taken only if its basic technique is switched off.
fn easy_move(board: &Board, guide: &Guide<'_>) -> Option<Move> {
    let techniques = ladder::basics(&board.layout).iter().chain(ladder::DIRECT.iter());
    techniques.flat_map(|technique| Move::all_of(technique, board, guide)).min_by_key(|next| {
        let mut after = board.clone();
        next.deduction.apply(&mut after);
        next.deduction.placement.is_none() && after.singles().is_empty()
    })
}

/// Whether `board` has the digits of one of the `stages`, and no others than the route places next.
fn passes_by(stages: &[Stage], board: &Board) -> bool {
    let mut blanks = Vec::from_iter(stages.iter().map(|stage| stage.board.blanks()).chain([CellSet::EMPTY]));
    blanks.dedup();
    blanks.windows(2).any(|pair| board.blanks().is_subset(pair[0]) && pair[1].is_subset(board.blanks()))
}
