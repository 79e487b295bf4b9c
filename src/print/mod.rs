//! Puzzles as PNG, SVG and PDF, and booklets of them. Nothing here writes a file.
//!
//! A layout makes a drawing of shapes and lines of text, and each format renders that same drawing.
//!
//! ```
//! use sudoku_calc::format::Puzzle;
//! use sudoku_calc::grid::Grid;
//! use sudoku_calc::print::{Format, Options, export};
//!
//! let clues: Grid = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79".parse()?;
//! let pdf = export(&Puzzle::from(clues), Format::Pdf, &Options::default())?;
//! assert!(pdf.starts_with(b"%PDF"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod annotations;
mod board;
mod drawing;
mod error;
mod fonts;
mod lattice;
mod legend;
mod line;
mod options;
mod pages;
mod pdf;
mod png;
mod svg;

pub use error::PrintError;
pub use options::{Format, MOST_PUZZLES, Options, Paper, PerPage};

use crate::explain::{Position, Reason, Step};
use crate::generate::Kind;
use crate::grid::{Candidates, Grid};
use crate::puzzle::Puzzle;
use crate::solver::{Cancel, Deadline, Verdict};
use crate::text::message;
use annotations::MarkPlaces;
use board::Figure;
use line::Typesetter;
use pages::Page;
use pdf::Pdf;

/// The verdict and a solution. For a puzzle with a rule that we do not know, only its setter's word counts.
fn outcome_of(puzzle: &Puzzle, deadline: &Deadline) -> (Verdict, Option<Grid>) {
    let outcome = puzzle.solve(2, deadline);
    match puzzle.whole_answer() {
        _ if !puzzle.lacks_a_rule(&outcome) => (outcome.verdict, outcome.solution),
        Some(answer) => (Verdict::Unique, Some(answer)),
        None => (Verdict::Timeout, None),
    }
}

/// Draws one puzzle under its name: the clues in bold, and its solution or the player's digits in regular type.
///
/// The rules of a variant stand below it. For the bare puzzle pass one that has neither. A solution that is not the only one says so above the grid.
///
/// # Errors
/// If a font from the system that the name needs cannot be embedded.
pub fn export(puzzle: &Puzzle, format: Format, options: &Options) -> Result<Vec<u8>, PrintError> {
    let verdict = || outcome_of(puzzle, &Deadline::default()).0;
    let remark = puzzle.solution.and_then(|_| board::remark_on_solution(verdict(), true));
    let numerals = options.numerals.for_size(puzzle.rules.size());
    let marks = || MarkPlaces::of(puzzle).marks(&puzzle.marks(), &puzzle.corner_marks(), numerals);
    let annotations = (options.marks && puzzle.solution.is_none()).then(marks).unwrap_or_default();
    let figure = Figure {
        number: None,
        name: &puzzle.name,
        puzzle,
        shown: puzzle.shown(),
        annotations,
        numerals,
        remark,
        is_answer: false,
    };
    let rules = if legend::is_plain(puzzle) { Vec::new() } else { legend::sentences(puzzle, options.language) };
    render(figure, &rules, format, options)
}

/// Draws `step` on the `position` before it, with its reasoning in words below. `puzzle` gives the name and the clues.
///
/// # Errors
/// As for [`export`].
pub fn export_step(
    puzzle: &Puzzle,
    position: &Position,
    step: &Step,
    format: Format,
    options: &Options,
) -> Result<Vec<u8>, PrintError> {
    let (places, numerals, shown) = (MarkPlaces::of(puzzle), Default::default(), *position.digits());
    let annotations = [places.step(step), places.marks(&position.candidates(), &Candidates::EMPTY, numerals)].concat();
    let figure = Figure {
        number: None,
        name: &puzzle.name,
        puzzle,
        shown,
        annotations,
        numerals,
        remark: None,
        is_answer: false,
    };
    let line = |reason: &Reason| {
        let number = reason.number().map_or("–".to_owned(), |number| format!("{number}."));
        format!("{number} {}", reason.text.capitalized(options.language))
    };
    let heading = [step.technique.message(), step.text.clone()].map(|sentence| sentence.capitalized(options.language));
    render(figure, &Vec::from_iter(heading.into_iter().chain(step.reasons.iter().map(line))), format, options)
}

/// One figure with `paragraphs` below it. In a PDF they run on over further pages.
fn render(figure: Figure<'_>, paragraphs: &[String], format: Format, options: &Options) -> Result<Vec<u8>, PrintError> {
    let (mut typesetter, name) = (Typesetter::new(options.language), figure.name);
    match format {
        Format::Png => png::render(&pages::picture(&figure, paragraphs, &mut typesetter), &typesetter.fonts),
        Format::Svg => {
            Ok(svg::render(&pages::picture(&figure, paragraphs, &mut typesetter), name, options.language).into())
        }
        Format::Pdf => {
            let page = Page { paper: options.paper, heading: name, number: None, columns: 1, rows: 1 };
            let mut pdf = Pdf::new(name, options.language);
            for drawing in page.draw_with_text(Figure { name: "", ..figure }, paragraphs, &mut typesetter) {
                pdf.add_page(&drawing, &typesetter.fonts)?;
            }
            pdf.finish()
        }
    }
}

/// Makes a PDF booklet of the clues of `puzzles`, numbered from 1, with their solutions at the back.
///
/// A puzzle that does not have exactly one solution says so above its grid. Unless all are classics, each names its
/// kind there, and the rules of a kind stand at the top of the page on which it first appears.
///
/// # Errors
/// If there are no puzzles or more than [`MOST_PUZZLES`], if `cancel` is switched, or as for [`export`].
pub fn booklet(puzzles: &[Puzzle], options: &Options, cancel: &Cancel) -> Result<Vec<u8>, PrintError> {
    match puzzles.len() {
        0 => return Err(PrintError::Empty),
        count if count > MOST_PUZZLES => return Err(PrintError::TooMany(count)),
        _ => {}
    }
    let (mut front, mut back, names_kinds) = (Vec::new(), Vec::new(), !legend::are_all_classic(puzzles));
    for (puzzle, number) in puzzles.iter().zip(1..) {
        let (verdict, solution) = outcome_of(puzzle, &Deadline::default().or_cancel(cancel));
        let (number, name, numerals) = (Some(number), &puzzle.name, options.numerals);
        let figure = |shown, remark, is_answer| Figure {
            number,
            name,
            puzzle,
            shown,
            annotations: Vec::new(),
            numerals,
            remark,
            is_answer,
        };
        let kind = legend::kind_of(puzzle).filter(|_| names_kinds).map(Kind::message);
        front.push(figure(puzzle.clues, board::remark_on_puzzle(verdict).or(kind), false));
        back.push(figure(
            solution.unwrap_or(puzzle.clues),
            board::remark_on_solution(verdict, solution.is_some()),
            true,
        ));
        if verdict == Verdict::Timeout && cancel.is_cancelled() {
            return Err(PrintError::Cancelled);
        }
    }

    let default_title = message!("print-title").text(options.language);
    let title = if options.title.trim().is_empty() { &default_title } else { &options.title };
    let solutions = message!("print-solutions").text(options.language);
    let parts = [(title, front, options.per_page.puzzles()), (&solutions, back, options.per_page.solutions())];
    let mut typesetter = Typesetter::new(options.language);
    let mut pdf = Pdf::new(title, options.language);
    let rules = names_kinds.then(|| legend::by_page(puzzles, options));
    let (mut number, mut rules) = (1, rules.into_iter().flatten());
    for (heading, figures, (columns, rows)) in parts.into_iter().take(if options.solutions { 2 } else { 1 }) {
        for figures in figures.chunks(columns * rows) {
            if cancel.is_cancelled() {
                return Err(PrintError::Cancelled);
            }
            let page = Page { paper: options.paper, heading, number: Some(number), columns, rows };
            for drawing in page.draw_below_text(figures, &rules.next().unwrap_or_default(), &mut typesetter) {
                pdf.add_page(&drawing, &typesetter.fonts)?;
                number += 1;
            }
        }
    }
    pdf.finish()
}
