//! Puzzles as SVG, PNG or PDF.

use super::export_options::{self, Export, To};
use super::report::Failure;
use crate::format::Puzzle;
use crate::print::{self, Format, MOST_PUZZLES, Options, Paper, PerPage};
use crate::solver::Cancel;

/// The puzzles of a picture or a booklet, which is drawn once all are there.
pub(super) struct Drawing<'a> {
    format: Format,
    export: &'a Export,
    puzzles: Vec<Puzzle>,
}

pub(super) fn start(to: To, export: &Export) -> Result<Drawing<'_>, Failure> {
    let format = match to {
        To::Svg => Format::Svg,
        To::Png => Format::Png,
        _ => Format::Pdf,
    };
    Ok(Drawing { format, export, puzzles: Vec::new() })
}

impl Drawing<'_> {
    pub(super) fn add(&mut self, puzzles: Vec<Puzzle>) -> Result<(), Failure> {
        self.puzzles.extend(puzzles);
        self.check_count(self.puzzles.len() as u64)
    }

    pub(super) fn check_count(&self, count: u64) -> Result<(), Failure> {
        match self.format {
            Format::Pdf if count > MOST_PUZZLES as u64 => {
                Err(Failure::new(format!("a booklet holds at most {MOST_PUZZLES} puzzles, and there are more")))
            }
            Format::Svg | Format::Png if count > 1 => {
                Err(Failure::new("an SVG or PNG holds one puzzle, and there are several; use --to pdf for a booklet"))
            }
            _ => Ok(()),
        }
    }

    pub(super) fn finish(self) -> Result<Vec<u8>, Failure> {
        let Export { paper, per_page, title, solutions, no_solutions, .. } = self.export;
        let usual = || PerPage::suiting(self.puzzles.iter().map(|puzzle| puzzle.rules.size()));
        let options = Options {
            paper: match paper {
                export_options::Paper::A4 => Paper::A4,
                export_options::Paper::A5 => Paper::A5,
                export_options::Paper::Legal => Paper::Legal,
                export_options::Paper::Letter => Paper::Letter,
            },
            per_page: PerPage::ALL
                .iter()
                .copied()
                .find(|choice| Some(choice.count()) == *per_page)
                .unwrap_or_else(usual),
            title: title.clone().unwrap_or_default(),
            solutions: !no_solutions && !self.puzzles.iter().any(Puzzle::proves_to_lack_a_rule),
            ..Options::default()
        };
        let wants_booklet = self.format == Format::Pdf && (per_page.is_some() || title.is_some() || *solutions);
        let drawn = match self.puzzles.as_slice() {
            [puzzle] if !wants_booklet => print::export(puzzle, self.format, &options),
            puzzles => print::booklet(puzzles, &options, &Cancel::default()),
        };
        drawn.map_err(Failure::new)
    }
}
