//! Solving as a person does: hints, whole explanations and a difficulty rating.
//!
//! [`hint`] and [`path`] always take the simplest step. [`Route`] and [`route()`] plan for the reader's total effort,
//! which is far less on a hard puzzle. [`why`], [`why_wrong`] and [`all_steps`] answer a player's questions.
//!
//! All of them serve any rules and size, from a [`Position::under`] those rules. A rating is only for a classic, and
//! [`grade()`] gives the level of any puzzle.
//!
//! ```
//! use sudoku_calc::explain::{self, Level, Position, Technique};
//! use sudoku_calc::grid::Grid;
//! use sudoku_calc::solver::Deadline;
//!
//! let clues: Grid = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79".parse()?;
//! let mut position = Position::new(&clues, &Grid::EMPTY);
//! let step = explain::hint(&position, &Deadline::default())?;
//! assert_eq!(step.technique, Technique::HiddenSingle);
//! position.apply(&step);
//!
//! let level = explain::rate(&clues, &Deadline::default()).map(|difficulty| difficulty.rating.level());
//! assert_eq!(level, Ok(Level::Easy));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod argument;
mod board;
mod candidate;
mod chains;
mod collector;
mod constraint;
mod deduction;
mod demands;
mod grade;
mod group;
mod guide;
mod ladder;
mod layout;
mod lesson;
mod need;
mod patterns;
mod position;
mod rate;
mod rating;
mod reason;
mod route;
mod sentence;
mod spots;
mod step;
mod stop;
mod table;
mod technique;
mod technique_set;
mod variant;
mod wording;

pub use candidate::Candidate;
pub use constraint::Requirement;
pub use grade::{Grade, grade, grade_up_to};
pub(crate) use grade::{Stuck, solve_up_to};
pub use group::{AlmostLockedSet, Ground, Group, StrongLink};
pub use guide::{Path, hint, hint_using, path, steps_using};
pub use lesson::Lesson;
pub use need::techniques_used;
pub use position::Position;
pub use rate::{Difficulty, Nested, rate, rate_quickly, rate_up_to};
pub use rating::{Level, ParseRatingError, Rating};
pub use reason::{Causes, Claim, Inference, Pattern, Reason, ReasonKind};
pub use route::{Answer, AvailableStep, Question, Route, StepGroup, all_steps, route, why, why_wrong};
pub use step::{Link, Mark, Role, Step, Strength};
pub use stop::Stop;
pub use technique::{ParseTechniqueError, Technique};
pub use technique_set::TechniqueSet;
pub use wording::notation;

// What a step says, as data. It changes freely, and is public only for the checker, which stands outside the library.
#[doc(hidden)]
pub use self::{
    argument::{Argument, Escape, Sector, TwoPlaces},
    demands::{AreaSum, Origin, Part},
    variant::tally::{DemandGroup, Extreme, Failure, Neighbour, Outcome, Tally},
};
