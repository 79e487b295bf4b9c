//! A puzzle's difficulty: that of the hardest step on Sudoku Explainer's way through it.

use super::board::Board;
use super::chains::classic::nested::NestedSearch;
use super::collector::{Goal, StepCollector};
use super::ladder;
use super::{Rating, Technique};
use crate::grid::Grid;
use crate::rules::Rules;
use crate::solver::{Deadline, Verdict, only_classic_solution};

/// How hard a puzzle is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Difficulty {
    /// The rating of the hardest step. [`Rating::level`] gives the word for it.
    pub rating: Rating,
    /// The technique of that step: [`Technique::TrialAndError`] for a nested chain.
    pub hardest: Technique,
}

impl Difficulty {
    const fn of(hardest: Technique) -> Self {
        Self { rating: hardest.base_rating(), hardest }
    }
}

const UNMEASURED: Difficulty = Difficulty::of(Technique::TrialAndError);
/// Between nested steps, only the techniques up to this are tried first. The nested search finds the chains.
const LAST_PATTERN: Rating = Technique::AlignedPairExclusion.base_rating();

/// Rates a puzzle. A grid with no blank gets the lowest rating, 1.0.
///
/// Measuring nested chains can take a second or more. If the deadline cuts that short, the rating is
/// [`Rating::BEYOND`].
///
/// # Errors
///
/// The verdict, if it is not [`Verdict::Unique`] or the grid is not 9×9. It is [`Verdict::Timeout`] if the deadline
/// cut any earlier work short.
pub fn rate(puzzle: &Grid, deadline: &Deadline) -> Result<Difficulty, Verdict> {
    Ok(rate_up_to(puzzle, Rating::BEYOND, Nested::Measured, deadline)?.unwrap_or(UNMEASURED))
}

/// Rates a puzzle as [`rate`] does, but at once: one that needs nested chains is [`Rating::BEYOND`].
///
/// # Errors
///
/// As for [`rate`].
pub fn rate_quickly(puzzle: &Grid, deadline: &Deadline) -> Result<Difficulty, Verdict> {
    Ok(rate_up_to(puzzle, Rating::BEYOND, Nested::Skipped, deadline)?.unwrap_or(UNMEASURED))
}

/// What a rating does about nested chains, which can take a second or more to measure.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Nested {
    /// They count towards the rating.
    Measured,
    /// A puzzle that needs them is [`Rating::BEYOND`].
    Skipped,
}

/// Rates a puzzle, but gives up with `None` as soon as the rating is known to be above `ceiling`. [`rate`] and
/// [`rate_quickly`] are this without a ceiling.
///
/// # Errors
///
/// As for [`rate`]. Below [`Rating::BEYOND`], it is a timeout too if the deadline cuts nested chains short.
pub fn rate_up_to(
    puzzle: &Grid,
    ceiling: Rating,
    nested: Nested,
    deadline: &Deadline,
) -> Result<Option<Difficulty>, Verdict> {
    let solution = only_classic_solution(puzzle, deadline)?;
    let mut rater = Rater::new(puzzle, &solution, ceiling, deadline);
    let difficulty = match rater.climb(ceiling)? {
        Progress::Ended => rater.difficulty,
        Progress::Stuck if nested == Nested::Skipped || ceiling < Rating::NESTED => UNMEASURED,
        Progress::Stuck => match rater.nest() {
            Some(difficulty) => difficulty,
            None if deadline.has_passed() && ceiling < Rating::BEYOND => return Err(Verdict::Timeout),
            None => UNMEASURED,
        },
    };
    Ok(Some(difficulty).filter(|difficulty| difficulty.rating <= ceiling))
}

#[derive(PartialEq, Eq)]
enum Progress {
    /// The puzzle is solved, or rated above the ceiling.
    Ended,
    Stuck,
}

/// A puzzle part of the way along Sudoku Explainer's path.
struct Rater<'a> {
    board: Board,
    /// That of the hardest step so far.
    difficulty: Difficulty,
    ceiling: Rating,
    collector: StepCollector<'a>,
}

impl<'a> Rater<'a> {
    fn new(puzzle: &Grid, solution: &'a Grid, ceiling: Rating, deadline: &'a Deadline) -> Self {
        let collector = StepCollector::new(Goal::Rate, Some(solution), deadline);
        Self {
            board: Board::new(&Rules::CLASSIC, puzzle),
            difficulty: Difficulty::of(Technique::FullHouse),
            ceiling,
            collector,
        }
    }

    /// Goes on with the techniques that are rated up to `reach`.
    fn climb(&mut self, reach: Rating) -> Result<Progress, Verdict> {
        let Self { board, difficulty, collector, .. } = self;
        while !board.blanks().is_empty() && difficulty.rating <= self.ceiling {
            collector.floor = difficulty.rating;
            ladder::climb(
                ladder::for_rating().take_while(|technique| technique.base_rating() <= reach),
                board,
                collector,
            );
            if collector.deadline.has_passed() {
                return Err(Verdict::Timeout);
            }
            if let Some(deduction) = collector.deductions.pop() {
                deduction.apply(board);
                if deduction.rating > difficulty.rating {
                    *difficulty = Difficulty { rating: deduction.rating, hardest: deduction.technique };
                }
            } else if collector.below_floor.is_empty() {
                return Ok(Progress::Stuck);
            } else {
                board.eliminate_all(std::mem::take(&mut collector.below_floor));
            }
        }
        Ok(Progress::Ended)
    }

    /// Goes on to the end with nested chains. `None` if they do not get there, or not in time.
    fn nest(&mut self) -> Option<Difficulty> {
        let mut search = NestedSearch::new(self.collector.deadline);
        loop {
            let (rating, removed) = search.next(&self.board, self.difficulty.rating)?;
            self.board.eliminate_all(removed);
            if rating > self.difficulty.rating {
                self.difficulty = Difficulty { rating, ..UNMEASURED };
            }
            if self.climb(LAST_PATTERN).ok()? == Progress::Ended {
                return Some(self.difficulty);
            }
        }
    }
}
