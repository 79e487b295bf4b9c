//! A PDF among the inputs. It is read whole before any of its puzzles is answered, since an answer page or a cover
//! shows only beside the other pages.

use super::photo::Scanned;
use super::progress::Indicator;

/// A puzzle with its page, or why a grid or a page was not read.
pub(super) type Item = Result<(usize, Scanned), String>;

/// What a PDF gave.
pub(super) struct Document {
    pub(super) grids: Vec<Item>,
    pub(super) remarks: Vec<String>,
}

/// Reads a PDF that comes after `bytes_behind` of other input.
#[cfg(feature = "picture")]
pub(super) fn read(bytes: Vec<u8>, bytes_behind: u64, progress: &Indicator) -> Result<Document, String> {
    use crate::pdf::{self, FoundGrid};
    use crate::solver::Deadline;

    let length = bytes.len() as u64;
    let report =
        |done: usize, pages: usize| progress.turn_page(done, pages, bytes_behind + length * done as u64 / pages as u64);
    let contents = pdf::read(bytes, &Deadline::never(), report).map_err(|error| error.to_string())?;
    let scanned = |FoundGrid { puzzle, page, doubtful, reading, .. }| {
        let seen = reading.map(|reading| (reading.doubtful_rules, reading.unread_marks, reading.remarks.clone()));
        let (doubtful_rules, unread_marks, remarks) = seen.unwrap_or_default();
        (page, Scanned { puzzle, doubtful, doubtful_rules, unread_marks, remarks })
    };
    Ok(Document {
        grids: contents.grids.into_iter().map(|grid| grid.map(scanned).map_err(|error| error.to_string())).collect(),
        remarks: contents.remarks.iter().map(ToString::to_string).collect(),
    })
}

#[cfg(not(feature = "picture"))]
pub(super) fn read(_: Vec<u8>, _: u64, _: &Indicator) -> Result<Document, String> {
    Err("this build cannot read PDFs; build it with the feature `picture`".to_owned())
}
