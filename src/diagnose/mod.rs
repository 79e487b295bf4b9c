//! Why a grid has no solution or several, and which slip in copying it, or which wrong move, is the likely cause.
//!
//! ```
//! use sudoku_calc::diagnose::diagnose;
//! use sudoku_calc::solver::Deadline;
//!
//! let typed = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..77".parse()?;
//! let diagnosis = diagnose(&typed, &Deadline::default());
//! let likeliest = &diagnosis.suggestions[0].repairs[0];
//! assert_eq!(likeliest.message.to_string(), "Check row 9, column 9: should the 7 be a 9?");
//! # Ok::<(), sudoku_calc::grid::ParseGridError>(())
//! ```

mod amendment;
mod cause;
mod clash;
mod diagnosis;
mod edits;
mod erasures;
mod examination;
mod layout;
mod missing_rule;
mod note;
mod possible;
mod prior;
mod rule_edits;
mod search;
mod slip;
mod suggestion;
mod trial;
mod variant_clash;
mod variant_search;
mod wrong_move;

pub use cause::Cause;
pub use clash::Clash;
pub use diagnosis::{Diagnosis, Interruption};
pub use examination::{Examination, diagnose, diagnose_puzzle};
pub use note::Note;
pub use possible::{Possibilities, possibilities, possibilities_under};
pub use search::FEWEST_CLUES;
pub use slip::Kind;
pub use suggestion::{Repair, Suggestion};
pub use wrong_move::{FEWEST_DIGITS_OF_A_GAME, wrong_move_notice};
