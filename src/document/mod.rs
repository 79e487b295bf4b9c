//! The open puzzle, its edits and their undo. Nothing here knows of the window.

mod collection;
mod cursor;
mod drawing;
mod edit;
mod games;
mod history;
mod left;
mod mode;
mod puzzles;
mod recovery;
mod reopening;
mod scan;
mod sheet;
mod sketch;
mod writing;

pub(crate) use cursor::{Cursor, Motion};
pub(crate) use drawing::Drawing;
pub(crate) use edit::Edit;
pub(crate) use games::Returned;
pub(crate) use history::Document;
pub(crate) use mode::Mode;
pub(crate) use puzzles::{Puzzles, Stage};
pub(crate) use recovery::RecoveryState;
pub(crate) use reopening::Resumed;
pub(crate) use scan::Scan;
pub(crate) use sheet::{OpenFile, Origin, Sheet, SheetId, Source};
pub(crate) use sketch::RuleTool;
pub(crate) use writing::Refusal;
