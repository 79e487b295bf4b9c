//! Solve, check and explain sudoku: the library behind the programs `sudoku-calc` and `sudoku-cli`.
//!
//! ```
//! use sudoku_calc::solver::{self, Deadline, Verdict};
//! use sudoku_calc::{diagnose, explain, format};
//!
//! // Almost any layout will do.
//! let text = "53. .7. ...\n6.. 195 ...\n.98 ... .6.\n\
//!             8.. .6. ..3\n4.. 8.3 ..1\n7.. .2. ..6\n\
//!             .6. ... 28.\n... 419 ..5\n... .8. .77\n";
//! let typed = format::read(text.as_bytes()).remove(0)?.puzzle.clues;
//! assert_eq!(solver::solve(&typed).verdict, Verdict::Conflict);
//!
//! // It was mistyped. Where?
//! let diagnosis = diagnose::diagnose(&typed, &Deadline::default());
//! let repair = &diagnosis.suggestions[0].repairs[0];
//! assert_eq!(repair.message.to_string(), "Check row 9, column 9: should the 7 be a 9?");
//!
//! let outcome = solver::solve(&repair.puzzle);
//! assert_eq!(outcome.verdict, Verdict::Unique);
//! assert!(outcome.solution.is_some_and(|solution| solution.to_string().starts_with("534678912")));
//!
//! let rating = explain::rate(&repair.puzzle, &Deadline::default()).map(|difficulty| difficulty.rating.to_string());
//! assert_eq!(rating.as_deref(), Ok("1.2"));
//! # Ok::<(), format::ReadError>(())
//! ```
//!
//! For killers, jigsaws, other sizes and the modern variants, start at [`rules`].
//!
//! Whatever may take long accepts a [`Deadline`](solver::Deadline), which another thread can cancel. Sentences for
//! people are [`Message`](text::Message)s, in English or Chinese.
//!
//! | feature | adds |
//! |---|---|
//! | `picture` | Reading photos, screenshots and PDFs |
//! | `print` | PNG, SVG and PDF |
//! | `gui` | The window, with both of the above |
//!
//! All three are on by default. A program that only solves should turn them off, and builds far faster.

#[cfg(feature = "gui")]
mod app;
#[doc(hidden)]
pub mod cli;
pub mod clues;
mod conversions;
pub mod diagnose;
#[cfg(feature = "gui")]
mod document;
pub mod explain;
pub mod format;
pub mod generate;
pub mod grid;
#[cfg(feature = "gui")]
#[doc(hidden)]
pub mod gui;
#[cfg(feature = "picture")]
pub mod pdf;
#[cfg(feature = "picture")]
pub mod picture;
#[cfg(feature = "print")]
pub mod print;
mod puzzle;
mod random;
pub mod rules;
pub mod select;
pub mod solver;
mod source;
mod span;
mod storage;
pub mod text;
