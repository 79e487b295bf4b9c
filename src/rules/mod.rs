//! The rules of a puzzle as a value: its size, its regions, and whatever else the setter drew.
//!
//! ```text
//! Draft: size, regions, each Rule ── Rules::new ──▶ Rules: houses, peers, pairs and sums ──▶ solver, clashes, marks
//!        may be half done, and can be drawn                checked, and cheap to clone
//! ```
//!
//! ```
//! use sudoku_calc::grid::{Grid, Size};
//! use sudoku_calc::rules::{Cage, Diagonal, Draft, Rules};
//! use sudoku_calc::solver::{Deadline, Verdict, solve_under};
//!
//! let size = Size::SMALLEST;
//! let mut draft = Draft::plain(size);
//! draft.add(Diagonal::Falling);
//! draft.add(Cage { sum: Some(3), cells: size.block(0, 0, 1, 2) });
//! let rules = Rules::new(draft)?;
//!
//! let outcome = solve_under(&rules, &Grid::empty(size), 2, &Deadline::default());
//! assert_eq!(outcome.verdict, Verdict::Multiple);
//! # Ok::<(), sudoku_calc::rules::RuleError>(())
//! ```
//!
//! A new rule is one file in `kinds`, with its line in the list in `rule.rs` and its words in `rules.ftl`.

mod case;
mod clash;
mod combinations;
mod compiled;
mod constraints;
mod decoration;
mod division;
mod draft;
mod error;
mod geometry;
mod in_draft;
mod input;
pub mod iss;
mod json;
mod kind;
mod kinds;
mod leftovers;
mod outline;
mod outside;
mod pen;
mod prelude;
mod recipe;
mod regions;
mod rule;
mod shapes;

pub(crate) use case::Case;
pub use clash::Clash;
pub(crate) use combinations::Combinations;
pub use compiled::{MOST_RULES, Rules};
pub(crate) use constraints::{Condition, Constraints, Shape, State, Transition};
pub use constraints::{Pair, Sum};
pub use decoration::{Decoration, Margin};
pub use draft::Draft;
pub use error::RuleError;
pub use input::{Gesture, Numbers};
pub use kind::LONGEST_LINE;
pub use kinds::*;
pub(crate) use leftovers::{Leftovers, runs};
pub use outside::Outside;
pub use pen::{Ends, Ink, Length, Pen, Point};
pub(crate) use recipe::Recipe;
pub use regions::Regions;
pub use rule::{Rule, Tool};
