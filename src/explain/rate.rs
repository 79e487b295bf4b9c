//! A puzzle's difficulty: that of the hardest step on Sudoku Explainer's way through it.

use super::board::Board;
use super::collector::{Goal, StepCollector};
use super::ladder::{self, Ladder};
use super::{Rating, Technique};
use crate::grid::Grid;
use crate::solver::{Deadline, Engine, Verdict};

/// How hard a puzzle is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Difficulty {
    /// The rating of the hardest step. [`Rating::level`] gives the word for it.
    pub rating: Rating,
    /// The technique of that step: [`Technique::TrialAndError`] with [`Rating::BEYOND`].
    pub hardest: Technique,
}

impl Difficulty {
    const fn of(hardest: Technique) -> Self {
        Self { rating: hardest.base_rating(), hardest }
    }
}

/// Rates a puzzle. A grid with no blank gets the lowest rating, 1.0.
///
/// # Errors
///
/// The verdict, if it is not [`Verdict::Unique`]. It is [`Verdict::Timeout`] whenever the deadline cut the work short.
pub fn rate(puzzle: &Grid, deadline: &Deadline) -> Result<Difficulty, Verdict> {
    Ok(rate_up_to(puzzle, Rating::BEYOND, deadline)?.unwrap_or(Difficulty::of(Technique::TrialAndError)))
}

/// Rates a puzzle as [`rate`] does, but gives up with `None` as soon as the rating is known to be above `ceiling`.
///
/// # Errors
///
/// As for [`rate`].
pub fn rate_up_to(puzzle: &Grid, ceiling: Rating, deadline: &Deadline) -> Result<Option<Difficulty>, Verdict> {
    let outcome = Engine::default().solve(puzzle, 2, deadline);
    if outcome.verdict != Verdict::Unique {
        return Err(outcome.verdict);
    }
    let mut board = Board::new(puzzle);
    let mut difficulty = Difficulty::of(Technique::FullHouse);
    let mut collector = StepCollector::new(Goal::Rate, outcome.solution.as_ref(), deadline);
    let mut ladder = Ladder::default();
    while !board.blanks().is_empty() && difficulty.rating <= ceiling {
        collector.floor = difficulty.rating;
        let within_reach = ladder::FOR_RATING.iter().take_while(|technique| technique.base_rating() <= ceiling);
        ladder.climb(within_reach, &board, &mut collector);
        if collector.deadline.has_passed() {
            return Err(Verdict::Timeout);
        }
        if let Some(deduction) = collector.deductions.pop() {
            deduction.apply(&mut board);
            if deduction.rating > difficulty.rating {
                difficulty = Difficulty { rating: deduction.rating, hardest: deduction.technique };
            }
        } else if collector.below_floor.is_empty() {
            difficulty = Difficulty::of(Technique::TrialAndError);
            break;
        } else {
            board.eliminate_all(std::mem::take(&mut collector.below_floor));
        }
    }
    Ok((difficulty.rating <= ceiling).then_some(difficulty))
}
