//! Writing one puzzle or many, solved or as they stand.

use std::io::{self, BufWriter};
use std::path::Path;

use rayon::prelude::*;

use crate::app::job::Control;
use crate::document::Puzzles;
use crate::format::{Layout, Puzzle, Writer};
use crate::solver::{Batch, Outcome, Verdict};
use crate::storage::Draft;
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

/// The layout that the name of a file asks for. A text file has a list of puzzles one on each line.
pub(super) fn layout_named_by(path: &Path, is_list: bool) -> Option<Layout> {
    Layout::for_path(path).map(|layout| if is_list && layout == Layout::Grid { Layout::Line } else { layout })
}

/// Puzzles that are written, but not yet in their file.
pub(super) struct Drafted {
    pub(super) draft: Draft,
    /// Whether they will be read back as they are, but for their names.
    pub(super) has_games: bool,
    /// Whether some of the player's work is left out, and not because a solution was wanted in its place.
    pub(super) drops_work: bool,
    pub(super) drops_names: bool,
    /// Which could not be solved, or not in just one way.
    pub(super) remarks: Vec<Message>,
}

/// Classics are solved together, which is many times as fast.
fn solve_all(puzzles: &[Puzzle], batch: &Batch) -> Vec<Outcome> {
    if puzzles.iter().all(|puzzle| puzzle.rules.is_classic()) {
        return batch.solve(&Vec::from_iter(puzzles.iter().map(|puzzle| puzzle.clues)));
    }
    puzzles.iter().map(|puzzle| batch.solve_under(&puzzle.rules, &puzzle.clues)).collect()
}

/// Writes every puzzle, solved by `batch` if there is one.
pub(super) fn draft(
    puzzles: &Puzzles,
    batch: Option<&Batch>,
    path: &Path,
    layout: Layout,
    job: &Control,
) -> io::Result<Drafted> {
    let mut writer = Writer::new(BufWriter::new(Draft::create(path)?), layout);
    let (mut has_games, mut drops_work, mut drops_names) = (true, false, false);
    let mut improper = Improper::default();
    let mut rest = puzzles.iter();
    let total = rest.len();
    while rest.len() > 0 {
        let mut round: Vec<Puzzle> = rest.by_ref().take(ROUND).collect();
        if let Some(batch) = batch {
            let outcomes: Vec<_> = round.par_chunks(SHARE).flat_map_iter(|share| solve_all(share, batch)).collect();
            for (puzzle, mut outcome) in round.iter_mut().zip(outcomes) {
                outcome.solution = outcome.solution.filter(|_| !puzzle.lacks_a_rule(&outcome));
                puzzle.solution = outcome.solution;
                improper.unsolved += usize::from(outcome.solution.is_none());
                improper.several += usize::from(outcome.solution.is_some() && outcome.verdict != Verdict::Unique);
            }
        }
        job.check()?;
        for puzzle in &round {
            let is_kept = layout.keeps(puzzle);
            has_games &= is_kept;
            drops_work |= !is_kept && puzzle.solution.is_none();
            drops_names |= layout != Layout::Json && !puzzle.name.is_empty();
            writer.write(puzzle)?;
        }
        job.report((total - rest.len()) as u64, total as u64);
    }
    let draft = writer.finish()?.into_inner().map_err(io::IntoInnerError::into_error)?;
    Ok(Drafted { draft, has_games, drops_work, drops_names, remarks: improper.remarks() })
}
