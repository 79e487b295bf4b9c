//! The simplest step from a position, and whole paths of such steps.

use super::board::Board;
use super::collector::{Goal, StepCollector};
use super::deduction::Deduction;
use super::ladder;
use super::variant::reminder::with_reminders;
use super::{Position, Step, Stop, Technique, TechniqueSet};
use crate::grid::{CellSet, Grid};
use crate::solver::{Deadline, Verdict, solve_under};

/// The steps from a position, as far as they go.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Path {
    /// Each step applies to the position that the one before it leaves.
    pub steps: Vec<Step>,
    /// Why it ends. For a puzzle with one solution, no mistake and enough time, [`Stop::Solved`].
    pub stop: Stop,
    /// Whether the steps are a planned [`route`](super::route()), and not each the simplest at its turn.
    pub is_planned: bool,
}

/// The easiest next step.
///
/// Every step is certain. If the clues have several solutions, it holds in all that fit the position, and techniques
/// that rely on there being one solution are not used.
///
/// # Errors
///
/// Why there is no step. A player's mistake is reported before any step is looked for.
pub fn hint(position: &Position, deadline: &Deadline) -> Result<Step, Stop> {
    Guide::new(position, deadline)?.next(&position.board)
}

/// The steps that [`hint`] gives one after another, each applied before the next is asked for.
pub fn path(position: &Position, deadline: &Deadline) -> Path {
    let mut steps = Vec::new();
    let mut position = position.clone();
    let stop = match Guide::new(&position, deadline) {
        Err(stop) => stop,
        Ok(guide) => loop {
            match guide.next(&position.board) {
                Ok(step) => {
                    position.apply(&step);
                    steps.push(step);
                }
                Err(stop) => break stop,
            }
        },
    };
    Path { steps, stop, is_planned: false }
}

/// The steps that one technique has in this position, even if an easier one exists or the position avoids it: every
/// case of a pattern, a chain for each candidate that chains of the kind remove, or one trial.
///
/// # Errors
///
/// The player's mistake, the lack of a solution, or the timeout.
pub fn steps_using(technique: Technique, position: &Position, deadline: &Deadline) -> Result<Vec<Step>, Stop> {
    let guide = Guide { avoided: TechniqueSet::EMPTY, ..Guide::new(position, deadline)? };
    guide.search(Goal::All(technique), [technique], &position.board)
}

/// The easiest step that [`steps_using`] gives, if there is any.
///
/// # Errors
///
/// As for [`steps_using`].
pub fn hint_using(technique: Technique, position: &Position, deadline: &Deadline) -> Result<Option<Step>, Stop> {
    let avoided = Technique::ALL.iter().copied().filter(|&other| other != technique).collect();
    Ok(Guide { avoided, ..Guide::new(position, deadline)? }.search(Goal::Hint, [technique], &position.board)?.pop())
}

/// Finds steps in a position that has been checked for mistakes, and in those that follow from it.
pub(super) struct Guide<'a> {
    /// The solution of the clues, if they have just one.
    solution: Option<Grid>,
    clues: CellSet,
    avoided: TechniqueSet,
    deadline: &'a Deadline,
}

impl<'a> Guide<'a> {
    pub fn new(position: &Position, deadline: &'a Deadline) -> Result<Self, Stop> {
        let solve = |grid: &Grid, limit: u64| solve_under(position.rules(), grid, limit, deadline);
        let outcome = solve(position.clues(), 2);
        let (board, clues, avoided) = (&position.board, position.clues().filled(), position.avoided());
        match (outcome.verdict, outcome.solution) {
            (Verdict::Unique, Some(solution)) => position
                .mistakes(&solution)
                .map_or(Ok(Self { solution: Some(solution), clues, avoided, deadline }), Err),
            (Verdict::Multiple, _) => match solve(board.digits(), 1) {
                outcome if outcome.solution.is_some() => Ok(Self { solution: None, clues, avoided, deadline }),
                outcome if outcome.verdict == Verdict::Timeout => Err(Stop::Timeout),
                _ => Err(Stop::DeadEnd),
            },
            (Verdict::Timeout, _) => Err(Stop::Timeout),
            _ => Err(Stop::NoSolution),
        }
    }

    /// A guide that knows no solution, for a grid with no mistake in it. Its steps hold in every solution.
    pub fn without_solution(deadline: &'a Deadline) -> Self {
        Self { solution: None, clues: CellSet::EMPTY, avoided: TechniqueSet::EMPTY, deadline }
    }

    /// The same guide, which does without these techniques too.
    pub fn avoiding(&self, techniques: TechniqueSet) -> Self {
        Self { avoided: self.avoided.iter().chain(techniques.iter()).collect(), ..*self }
    }

    pub fn solution(&self) -> Option<&Grid> {
        self.solution.as_ref()
    }

    pub fn deadline(&self) -> &Deadline {
        self.deadline
    }

    /// Whether the deadline has passed, so that searches may have been cut short.
    pub fn is_late(&self) -> bool {
        self.deadline.has_passed()
    }

    /// The easiest single.
    pub fn single(&self, board: &Board) -> Option<Step> {
        self.collect(Goal::Hint, true, ladder::SINGLES.iter(), board).steps.pop()
    }

    /// Takes easy steps until there is none, or the board `is_far_enough`.
    pub fn take_easy_steps(&self, board: &mut Board, is_far_enough: impl Fn(&Board) -> bool) {
        let basics = ladder::basics(&board.layout);
        board.fill_singles();
        while !is_far_enough(board)
            && let Some(basic) = self.first_deduction(basics.iter(), board)
        {
            basic.apply(board);
            board.fill_singles();
        }
    }

    /// Every step of `technique`.
    pub fn steps(&self, technique: Technique, board: &Board) -> Vec<Step> {
        self.collect(Goal::All(technique), true, [technique], board).steps
    }

    /// One of them: the `deduction` in words.
    pub fn step_for(&self, deduction: &Deduction, board: &Board) -> Option<Step> {
        let mut collector =
            StepCollector { sought: Some(deduction), ..self.collector(Goal::All(deduction.technique), true) };
        ladder::climb([deduction.technique], board, &mut collector);
        Some(with_reminders(collector.steps.pop()?, &board.layout))
    }

    /// Every step of `technique`, without words.
    pub fn deductions(&self, technique: Technique, board: &Board) -> Vec<Deduction> {
        self.collect(Goal::All(technique), false, [technique], board).deductions
    }

    /// A deduction of the first of `techniques` that has one.
    pub fn first_deduction(&self, techniques: impl IntoIterator<Item = Technique>, board: &Board) -> Option<Deduction> {
        self.collect(Goal::Hint, false, techniques, board).deductions.pop()
    }

    /// The easiest step.
    pub fn next(&self, board: &Board) -> Result<Step, Stop> {
        if board.blanks().is_empty() {
            return Err(Stop::Solved);
        }
        self.search(Goal::Hint, ladder::for_hints(&board.layout), board)?.pop().ok_or(Stop::SeveralSolutions)
    }

    pub fn search(
        &self,
        goal: Goal,
        techniques: impl IntoIterator<Item = Technique>,
        board: &Board,
    ) -> Result<Vec<Step>, Stop> {
        if self.solution.is_none() && board.unmet().is_some() {
            return Err(Stop::DeadEnd);
        }
        let steps = self.collect(goal, true, techniques, board).steps;
        if self.is_late() { Err(Stop::Timeout) } else { Ok(steps) }
    }

    fn collect(
        &self,
        goal: Goal,
        describes: bool,
        techniques: impl IntoIterator<Item = Technique>,
        board: &Board,
    ) -> StepCollector<'_> {
        let mut collector = self.collector(goal, describes);
        ladder::climb(techniques, board, &mut collector);
        if !board.layout.is_classic() {
            collector.steps = collector.steps.drain(..).map(|step| with_reminders(step, &board.layout)).collect();
        }
        collector
    }

    fn collector(&self, goal: Goal, describes: bool) -> StepCollector<'_> {
        let fresh = StepCollector::new(goal, self.solution(), self.deadline);
        StepCollector { describes, clues: self.clues, avoided: self.avoided, ..fresh }
    }
}
