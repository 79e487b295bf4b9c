//! New puzzles: fill a grid at random, remove clues while it keeps one solution, and rate what is left.
//!
//! A [`Generator`] makes 9×9 classics, and a [`Series`] any mix of [kinds](Kind).
//!
//! ```
//! use sudoku_calc::explain::Level;
//! use sudoku_calc::generate::{Generator, Kind, Series, Variant};
//! use sudoku_calc::grid::{Size, Symmetry};
//! use sudoku_calc::solver::{Deadline, Verdict, solve};
//!
//! let generator = Generator::new(Level::Medium, 2024).symmetry(Symmetry::Diagonal);
//! let puzzle = generator.puzzle(0, &Deadline::default()).ok_or("out of time")?;
//! assert_eq!(solve(&puzzle).verdict, Verdict::Unique);
//!
//! let killers = Series::new(generator, &[Kind { variant: Variant::Killer, size: Size::try_from(6)? }], 10)?;
//! let killer = killers.puzzle(0, &Deadline::default()).ok_or("out of time")?;
//! assert!(killer.clues.is_empty() && killer.solve(2, &Deadline::default()).verdict == Verdict::Unique);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod aim;
mod cages;
mod classic;
mod generator;
mod impossible;
mod judge;
mod kind;
mod markings;
mod pattern;
mod regions;
mod series;
mod variant;

pub use aim::{Aim, LEVELS};
pub use generator::Generator;
pub use impossible::Impossible;
pub use kind::{Kind, Variant};
pub use series::{PATIENCE, Series};
