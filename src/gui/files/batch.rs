//! Saving a whole collection, solved or as it stands.

use std::io::{self, BufWriter};
use std::path::{Path, PathBuf};

use rayon::prelude::*;

use crate::document::Sheet;
use crate::format::{Layout, Puzzle, Writer};
use crate::grid::Grid;
use crate::gui::app::App;
use crate::gui::job::Control;
use crate::gui::panels::Notice;
use crate::gui::tasks::Kind;
use crate::gui::wording;
use crate::solver::{Batch, Verdict};
use crate::storage::AtomicFile;
use crate::text::message;

/// How many puzzles are solved between two looks at Cancel, and how many of them on one thread.
const ROUND: usize = 4096;
const SHARE: usize = 128;

/// The puzzles that did not come out with exactly one solution.
#[derive(Default)]
struct Improper {
    several: usize,
    unsolved: usize,
}

impl App {
    pub(super) fn save_all(&mut self, sheet: Sheet, solve: bool, path: PathBuf) {
        let batch = solve.then(|| Batch::new(2).engine(self.settings.engine).timeout(self.settings.timeout));
        let doing = if solve { message!("solving-all") } else { message!("saving") };
        self.start_task(Kind::Write, doing, move |job| {
            let result = write_all(&sheet, batch.map(|batch| batch.cancel(&job.cancel)).as_ref(), &path, job);
            move |app: &mut App| {
                let (name, count) = (wording::file_name(&path), wording::grouped(sheet.puzzles().len() as u64));
                if let Ok(Improper { several, unsolved }) = result {
                    let remarks = [
                        (several > 0).then(|| message!("all-several", count = several)),
                        (unsolved > 0).then(|| message!("all-unsolved", count = unsolved)),
                    ];
                    let remarks: Vec<_> = remarks.into_iter().flatten().collect();
                    app.notice = (!remarks.is_empty()).then(|| Notice::remarks(remarks));
                }
                app.report_write(&path, result.map(|_| message!("saved-all", count = count, name = name)));
            }
        });
    }
}

fn write_all(sheet: &Sheet, batch: Option<&Batch>, path: &Path, job: &Control) -> io::Result<Improper> {
    // A text file of many puzzles has one on each line.
    let layout = Layout::for_path(path).map(|layout| if layout == Layout::Grid { Layout::Line } else { layout });
    let mut writer = Writer::new(BufWriter::new(AtomicFile::create(path)?), layout.unwrap_or_default());
    let mut improper = Improper::default();
    let mut rest = sheet.puzzles();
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
        round.iter().try_for_each(|puzzle| writer.write(puzzle))?;
        job.report((total - rest.len()) as u64, total as u64);
    }
    writer.finish()?.into_inner().map_err(io::IntoInnerError::into_error)?.commit()?;
    Ok(improper)
}
