//! Everything that the user can do to a sheet.

use super::{Cursor, Motion, Sheet, marks};
use crate::format::Puzzle;
use crate::grid::{Candidates, Cell, CellSet, Digit, DigitSet, Grid};

/// What a typed digit is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Mode {
    #[default]
    Clues,
    /// The user's own answers.
    Entries,
    Marks,
}

#[derive(Clone)]
pub(crate) enum Edit {
    /// A digit or a blank, at the cursor and in the current mode.
    Type(Option<Digit>),
    Backspace,
    Delete,
    Move(Motion),
    SetMode(Mode),
    /// The user takes the clues to be complete.
    Settle,
    /// The user is solving, so their next key must not change the puzzle.
    StartSolving,
    ShowSolution(Grid),
    /// Takes the solution away, or if there is none, everything.
    Clear,
    /// Takes away the user's digits and marks.
    Restart,
    /// Puts in a repaired set of clues.
    Repair(Grid),
    /// Enters digits as the user's own and strikes out marks, as a hint or a revealed cell does.
    Advance {
        place: Vec<(Cell, Digit)>,
        marks: Option<Box<Candidates>>,
    },
    ToggleAutomaticMarks,
    /// The clues read from a picture have been checked.
    FinishReview,
    Browse(usize),
    Replace(Box<Sheet>),
}

/// Why a key did nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Refusal {
    /// All 81 cells are typed: one key too many would otherwise pass unseen.
    PastEnd,
    /// The cell holds a clue, and the mode is not for clues.
    IsClue,
    /// The cell holds a digit, so it cannot take marks.
    IsFilled,
}

impl Edit {
    pub(super) fn apply(self, sheet: &mut Sheet) -> Result<(), Refusal> {
        match self {
            Self::Type(digit) if sheet.mode == Mode::Clues => {
                if sheet.cursor.is_past_end() {
                    return Err(Refusal::PastEnd);
                }
                write(sheet, digit)?;
                move_to(sheet, sheet.cursor.advanced());
            }
            Self::Type(digit) => write(sheet, digit)?,
            Self::Backspace => {
                if sheet.mode == Mode::Clues {
                    sheet.cursor = sheet.cursor.retreated();
                }
                write(sheet, None)?;
            }
            Self::Delete => {
                sheet.cursor = Cursor::at(sheet.cursor.cell());
                write(sheet, None)?;
            }
            Self::Move(motion) => move_to(sheet, sheet.cursor.moved(motion)),
            Self::SetMode(mode) => {
                sheet.mode = mode;
                sheet.settled |= mode != Mode::Clues;
            }
            Self::Settle => sheet.settled = true,
            Self::StartSolving => start_solving(sheet),
            Self::ShowSolution(solution) if solution.solves(&sheet.puzzle.clues) => {
                sheet.puzzle.solution = Some(solution);
            }
            Self::ShowSolution(_) => {}
            Self::Clear if sheet.puzzle.solution.is_some() => sheet.puzzle.solution = None,
            Self::Clear => {
                let (path, browsing) = (sheet.path.take(), sheet.browsing.take());
                *sheet = Sheet { id: sheet.id, path, browsing, ..Sheet::default() };
            }
            Self::Restart => sheet.puzzle = Puzzle { name: sheet.puzzle.name.clone(), ..sheet.puzzle.clues.into() },
            Self::Repair(clues) => {
                sheet.doubtful -= clues.differences(&sheet.puzzle.clues);
                set_clues(&mut sheet.puzzle, clues);
                sheet.settled = true;
            }
            Self::Advance { place, marks } => advance(sheet, &place, marks.as_deref()),
            Self::ToggleAutomaticMarks => {
                let puzzle = &mut sheet.puzzle;
                puzzle.marks =
                    if marks::has_automatic_marks(puzzle) { Candidates::EMPTY } else { marks::allowed(puzzle) };
                puzzle.solution = None;
            }
            Self::FinishReview => (sheet.scan, sheet.doubtful) = (None, CellSet::EMPTY),
            Self::Browse(index) => sheet.browse(index),
            Self::Replace(other) => *sheet = *other,
        }
        Ok(())
    }
}

fn move_to(sheet: &mut Sheet, cursor: Cursor) {
    sheet.cursor = cursor;
    sheet.settled |= cursor.is_past_end();
}

/// Puts a digit or a blank under the cursor, as the mode has it.
fn write(sheet: &mut Sheet, digit: Option<Digit>) -> Result<(), Refusal> {
    let cell = sheet.cursor.cell();
    let puzzle = &mut sheet.puzzle;
    if sheet.mode == Mode::Clues {
        sheet.doubtful.remove(cell);
        if puzzle.clues.get(cell) != digit {
            set_clues(puzzle, puzzle.clues.with(cell, digit));
            sheet.settled = false;
        }
        return Ok(());
    }
    if puzzle.clues.get(cell).is_some() {
        return Err(Refusal::IsClue);
    }
    let filled = puzzle.entries.get(cell).is_some();
    match (sheet.mode, digit) {
        (Mode::Marks, Some(_)) if filled => return Err(Refusal::IsFilled),
        (Mode::Marks, Some(digit)) => puzzle.marks[cell] = puzzle.marks[cell] ^ DigitSet::only(digit),
        (_, None) if !filled && marks::has_automatic_marks(puzzle) => puzzle.marks[cell] = marks::allowed(puzzle)[cell],
        (_, None) if !filled => puzzle.marks[cell] = DigitSet::EMPTY,
        _ => marks::set_entry(puzzle, cell, digit),
    }
    puzzle.solution = None;
    Ok(())
}

/// Changes the clues. The solution goes, and so does what the user had in the cells that now hold clues.
fn set_clues(puzzle: &mut Puzzle, clues: Grid) {
    let automatic = marks::has_automatic_marks(puzzle);
    puzzle.clues = clues;
    puzzle.solution = None;
    puzzle.entries = puzzle.entries.restricted_to(!clues.filled());
    for cell in clues.filled() {
        puzzle.marks[cell] = DigitSet::EMPTY;
    }
    if automatic {
        // What was struck out may have followed from the clue that changed.
        puzzle.marks = marks::allowed(puzzle);
    }
}

fn advance(sheet: &mut Sheet, place: &[(Cell, Digit)], marks: Option<&Candidates>) {
    let puzzle = &mut sheet.puzzle;
    for &(cell, digit) in place {
        if puzzle.clues.get(cell).is_none() {
            marks::set_entry(puzzle, cell, Some(digit));
            sheet.cursor = Cursor::at(cell);
        }
    }
    puzzle.marks = marks.copied().unwrap_or(puzzle.marks);
    puzzle.solution = None;
    start_solving(sheet);
}

fn start_solving(sheet: &mut Sheet) {
    if sheet.mode == Mode::Clues {
        sheet.mode = Mode::Entries;
    }
}
