//! Saving the puzzles of a collection, solved or as they stand.

use std::io::{self, BufWriter};
use std::path::Path;

use rayon::prelude::*;

use super::overwrite;
use crate::app::job::Control;
use crate::app::wording;
use crate::document::Puzzles;
use crate::format::{Layout, Puzzle, Writer};
use crate::grid::Grid;
use crate::solver::{Batch, Verdict};
use crate::storage::AtomicFile;
use crate::text::{Message, message};

/// How many puzzles are solved between two looks at Cancel, and how many of them on one thread.
const ROUND: usize = 4096;
const SHARE: usize = 128;

/// The puzzles that did not come out with exactly one solution.
#[derive(Default)]
struct Improper {
    several: usize,
    unsolved: usize,
}

impl Improper {
    fn remarks(&self) -> Vec<Message> {
        let several = (self.several > 0).then(|| message!("all-several", count = self.several));
        let unsolved = (self.unsolved > 0).then(|| message!("all-unsolved", count = self.unsolved));
        several.into_iter().chain(unsolved).collect()
    }
}

/// Writes every puzzle, solved by `batch` if there is one. Gives what the user should know of them.
pub(super) fn write_all(
    puzzles: &Puzzles,
    batch: Option<&Batch>,
    path: &Path,
    job: &Control,
) -> io::Result<Vec<Message>> {
    // A text file of many puzzles has one on each line.
    let layout = Layout::for_path(path).map(|layout| if layout == Layout::Grid { Layout::Line } else { layout });
    let layout = layout.unwrap_or_default();
    let mut writer = Writer::new(BufWriter::new(AtomicFile::create(path)?), layout);
    let mut is_whole = true;
    let mut improper = Improper::default();
    let mut rest = puzzles.iter();
    let total = rest.len();
    while rest.len() > 0 {
        let mut round: Vec<Puzzle> = rest.by_ref().take(ROUND).collect();
        if let Some(batch) = batch {
            let clues: Vec<Grid> = round.iter().map(|puzzle| puzzle.clues).collect();
            let outcomes: Vec<_> = clues.par_chunks(SHARE).flat_map_iter(|share| batch.solve(share)).collect();
            for (puzzle, outcome) in round.iter_mut().zip(outcomes) {
                puzzle.solution = outcome.solution;
                improper.unsolved += usize::from(outcome.solution.is_none());
                improper.several += usize::from(outcome.solution.is_some() && outcome.verdict != Verdict::Unique);
            }
        }
        job.check()?;
        is_whole &= round.iter().all(|puzzle| overwrite::is_saved_whole(layout, puzzle));
        round.iter().try_for_each(|puzzle| writer.write(puzzle))?;
        job.report((total - rest.len()) as u64, total as u64);
    }
    writer.finish()?.into_inner().map_err(io::IntoInnerError::into_error)?.commit()?;
    let remark = (!is_whole).then(|| message!("saved-digits-only", name = wording::file_name(path)));
    Ok(improper.remarks().into_iter().chain(remark).collect())
}
