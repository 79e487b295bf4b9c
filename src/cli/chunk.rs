//! The unit of work: some puzzles that follow one another in the input.

use std::ops::Range;
use std::time::Duration;

use super::photo::{Contents, Photo, Scanned};
use super::report::cell_names;
use crate::format::Layout;
use crate::grid::{CellSet, ClassicGrid, Grid, Size};
use crate::puzzle::Puzzle;
use crate::rules::{Rule, Rules};
use crate::solver::{self, Deadline, Outcome};
use crate::text::message;

/// A puzzle that is held whole counts as so many classics towards the size of a chunk.
const VARIANT_WEIGHT: usize = 64;

/// Some puzzles that follow one another. Most have only clues, so anything else is stored apart.
#[derive(Clone, Default)]
pub(super) struct Chunk {
    /// How many puzzles came before.
    pub(super) first: u64,
    /// The clues of each classic. Any other puzzle has an empty grid here, and is a [`Part`] of its own.
    pub(super) grids: Vec<ClassicGrid>,
    /// The puzzles that have more than clues, by their place in `grids`.
    pub(super) details: Vec<(usize, Puzzle)>,
    /// How many of those have rules that matter.
    pub(super) variants: usize,
    /// What a search has shown of the puzzles with unread rules.
    pub(super) outcomes: Vec<(usize, Outcome)>,
    /// A picture that is still to be read. It has a chunk to itself.
    pub(super) photo: Option<Photo>,
    /// Once that is read, what is unsure about each of `grids`.
    pub(super) doubts: Vec<Doubts>,
    /// Whether some puzzle came with work of the player's, even if `details` leaves them out.
    pub(super) has_play: bool,
    pub(super) loss: InputLoss,
    /// The causes of damaged records, by the place in `grids` before which they stand.
    pub(super) damaged: Vec<(usize, String)>,
    /// Lines for standard error.
    pub(super) warnings: Vec<String>,
    /// How many bytes of all inputs lie behind its end.
    pub(super) position: u64,
}

/// The cells of a picture's grid whose digit is doubtful, those whose sum or wall is, and those whose marks were left out.
#[derive(Clone, Copy)]
pub(super) struct Doubts {
    pub(super) digits: CellSet,
    pub(super) rules: CellSet,
    pub(super) marks: CellSet,
}

/// How much of the input was lost.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum InputLoss {
    #[default]
    None,
    /// Single records.
    Damaged,
    /// An input, or the rest of one.
    CutShort,
}

/// What could and could not be read.
#[derive(Clone, Copy, Default)]
pub(super) struct ReadSummary {
    pub(super) puzzles: u64,
    pub(super) loss: InputLoss,
}

impl ReadSummary {
    pub(super) fn add(&mut self, chunk: &Chunk) {
        self.puzzles += chunk.grids.len() as u64;
        self.loss = self.loss.max(chunk.loss);
    }
}

/// A stretch of a chunk.
pub(super) enum Part<'a> {
    /// The classics at these places.
    Classics(Range<usize>),
    /// A puzzle with other rules or of another size, and its place.
    Variant(usize, &'a Puzzle),
    /// A puzzle that can get no answer, and its place.
    Refused(usize, Refusal),
    Damaged(&'a str),
}

/// Why a puzzle that was read gets no answer.
pub(super) enum Refusal {
    /// One of its rules cannot hold.
    Fault(String),
    LacksARule,
    /// What is named here is done only for classics.
    OnlyClassic(&'static str),
    /// The cell or the digit that was asked about is not in a grid of this size.
    NotInGrid(Size),
    /// The format with this name cannot hold it.
    NoPlace(String),
}

impl Refusal {
    /// The word in the place of a verdict.
    pub(super) const fn verdict(&self) -> &'static str {
        match self {
            Self::Fault(_) => "unreadable",
            Self::LacksARule => "unknown-rules",
            Self::OnlyClassic(_) | Self::NotInGrid(_) | Self::NoPlace(_) => "unsupported",
        }
    }

    pub(super) fn cause(&self) -> String {
        match self {
            Self::Fault(cause) => format!("its rules cannot be used: {cause}"),
            Self::NoPlace(format) => {
                format!("the format `{format}` cannot hold it with its rules; `--to iss` or `--to json` can")
            }
            Self::NotInGrid(size) => format!("the grid is {size}, and has no such cell or digit"),
            Self::LacksARule => message!("rule-probably-missing").to_string(),
            Self::OnlyClassic(what) => {
                format!("{what} is only for classic 9×9 sudoku, and this has other rules or another size")
            }
        }
    }
}

impl Chunk {
    /// How much it holds, of puzzles and of messages.
    pub(super) fn len(&self) -> usize {
        self.grids.len() + self.variants * VARIANT_WEIGHT + self.warnings.len() + usize::from(self.photo.is_some())
    }

    /// Notes that the input `name` could not be read, with a line of output for it if it `keeps_place`.
    pub(super) fn refuse(&mut self, name: &str, cause: String, keeps_place: bool) {
        self.loss = InputLoss::CutShort;
        self.warnings.push(format!("{name}: {cause}"));
        self.damaged.extend(keeps_place.then_some((self.grids.len(), cause)));
    }

    /// Adds a puzzle, with all that it has if `keeps_details` or its rules matter.
    pub(super) fn push(&mut self, puzzle: Puzzle, keeps_details: bool) {
        let rules_matter = !puzzle.rules.is_classic() || puzzle.has_unread_rules();
        self.grids.push(puzzle.clues.classic().filter(|_| puzzle.rules.is_classic()).unwrap_or_default());
        self.has_play |= puzzle.is_started();
        self.variants += usize::from(rules_matter);
        if rules_matter || keeps_details && !puzzle.is_bare_classic() {
            self.details.push((self.grids.len() - 1, puzzle));
        }
    }

    /// Turns the picture, if there is one, into its puzzles or the reason why there are none.
    pub(super) fn read_photo(&mut self) {
        let Some(photo) = self.photo.take() else { return };
        let Contents { grids, remarks } = match photo.read() {
            Ok(contents) => contents,
            Err(cause) => return self.refuse(&photo.name, cause, photo.keeps_place),
        };
        let is_one_of_several = grids.len() > 1;
        for (grid, number) in grids.into_iter().zip(1..) {
            let name = if is_one_of_several { format!("{}: grid {number}", photo.name) } else { photo.name.clone() };
            self.push_scanned(&name, grid, photo.warns);
        }
        self.warnings.extend(remarks.into_iter().map(|remark| format!("{}: {remark}", photo.name)));
    }

    pub(super) fn push_scanned(&mut self, name: &str, scanned: Scanned, warns: bool) {
        let Scanned { puzzle, doubtful, doubtful_rules, unread_marks, remarks } = scanned;
        let lists = [
            ("check these doubtful cells against the picture", doubtful),
            ("check the sums and walls at these cells against the picture", doubtful_rules),
            ("the pencil marks of these cells could not be read", unread_marks),
        ];
        for (what, cells) in lists.into_iter().filter(|(_, cells)| warns && !cells.is_empty()) {
            self.warnings.push(format!("{name}: {what}: {}", cell_names(cells).join(",")));
        }
        self.warnings
            .extend(remarks.into_iter().chain(puzzle.unread_rules_notice()).map(|remark| format!("{name}: {remark}")));
        self.doubts.push(Doubts { digits: doubtful, rules: doubtful_rules, marks: unread_marks });
        self.push(puzzle, true);
    }

    /// Gives every puzzle these further rules.
    pub(super) fn add_rules(&mut self, extra: &[Rule]) {
        if extra.is_empty() {
            return;
        }
        let puzzles: Vec<Puzzle> = (0..self.grids.len()).map(|place| self.puzzle(place)).collect();
        (self.details, self.variants) = (Vec::new(), 0);
        self.grids.clear();
        let mut last: Option<(Rules, Rules)> = None;
        for mut puzzle in puzzles {
            let before = std::mem::take(&mut puzzle.rules);
            puzzle.rules = last.filter(|last| last.0 == before).map(|last| last.1).unwrap_or_else(|| {
                let mut draft = before.draft().clone();
                draft.extra.extend_from_slice(extra);
                Rules::as_drawn(draft)
            });
            last = Some((before, puzzle.rules.clone()));
            self.push(puzzle, true);
        }
    }

    /// Solves the puzzles with unread rules, to tell which lack one.
    pub(super) fn judge(&mut self, timeout: Duration) {
        let unread = self.details.iter().filter(|(_, puzzle)| puzzle.has_unread_rules());
        self.outcomes = unread.map(|(place, _)| (*place, self.solve(*place, timeout))).collect();
    }

    /// Looks for two solutions of the puzzle at `place`. The first of a run may be the only one, and gets every thread.
    pub(super) fn solve(&self, place: usize, timeout: Duration) -> Outcome {
        self.outcome_of(place).copied().unwrap_or_else(|| self.search(place, 2, timeout))
    }

    /// The same for up to `limit` solutions.
    pub(super) fn search(&self, place: usize, limit: u64, timeout: Duration) -> Outcome {
        let Puzzle { rules, clues, .. } = self.puzzle(place);
        let solve = if self.is_first(place) { solver::solve_in_parallel } else { solver::solve_under };
        solve(&rules, &clues, limit, &Deadline::after(timeout))
    }

    fn outcome_of(&self, place: usize) -> Option<&Outcome> {
        self.outcomes.binary_search_by_key(&place, |(place, _)| *place).ok().map(|at| &self.outcomes[at].1)
    }

    /// The puzzles and the damaged records between them, in order.
    pub(super) fn parts(&self) -> Vec<Part<'_>> {
        let apart = self.details.iter().filter(|_| self.variants > 0).filter_map(|(place, puzzle)| {
            let lacks_a_rule = self.outcome_of(*place).is_some_and(|outcome| puzzle.lacks_a_rule(outcome));
            let part = match puzzle.rules.fault() {
                Some(fault) => Part::Refused(*place, Refusal::Fault(fault.to_string())),
                None if lacks_a_rule => Part::Refused(*place, Refusal::LacksARule),
                None if puzzle.rules.is_classic() => return None,
                None => Part::Variant(*place, puzzle),
            };
            Some((*place..*place + 1, part))
        });
        let mut breaks: Vec<_> =
            self.damaged.iter().map(|(place, cause)| (*place..*place, Part::Damaged(cause))).collect();
        breaks.extend(apart);
        breaks.sort_by_key(|(places, _)| places.start);
        let (mut parts, mut start) = (Vec::new(), 0);
        for (places, part) in breaks {
            parts.extend([Part::Classics(start..places.start), part]);
            start = places.end;
        }
        parts.push(Part::Classics(start..self.grids.len()));
        parts.retain(|part| !matches!(part, Part::Classics(places) if places.is_empty()));
        parts
    }

    /// The puzzle at `place` on one line: its cells, or ISS's notation if it has rules that those cannot say.
    pub(super) fn line(&self, place: usize) -> String {
        self.details_of(place)
            .map_or_else(|| self.grids[place].to_string(), |puzzle| line_of(&puzzle.rules, puzzle.clues))
    }

    /// How the user counts the puzzle at `place`.
    pub(super) fn number(&self, place: usize) -> u64 {
        self.first + place as u64 + 1
    }

    pub(super) fn puzzle(&self, place: usize) -> Puzzle {
        self.details_of(place).cloned().unwrap_or_else(|| Grid::from(self.grids[place]).into())
    }

    /// Empty if the puzzle has none, or the command did not ask for more than clues.
    pub(super) fn name(&self, place: usize) -> &str {
        self.details_of(place).map_or("", |puzzle| &puzzle.name)
    }

    fn details_of(&self, place: usize) -> Option<&Puzzle> {
        self.details.binary_search_by_key(&place, |(place, _)| *place).ok().map(|at| &self.details[at].1)
    }

    /// Whether the puzzle at `place` is the first thing in the output.
    pub(super) fn is_first(&self, place: usize) -> bool {
        self.first == 0 && place == 0
    }
}

/// A puzzle as a line that every command reads.
pub(super) fn line_of(rules: &Rules, clues: Grid) -> String {
    // Rules that cannot hold come as our JSON, on many lines.
    Layout::Line.text(&Puzzle::new(rules.clone(), clues)).lines().map(str::trim).collect()
}
