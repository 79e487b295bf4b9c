//! Everything that the player can do to a sheet.

use super::cursor::{Cursor, Motion};
use super::mode::Mode;
use super::sheet::{Sheet, SheetId};
use crate::explain::Candidate;
use crate::grid::{Candidates, CellSet, Digit, Grid};
use crate::puzzle::Puzzle;

#[derive(Clone)]
pub(crate) enum Edit {
    /// A digit or a blank, at the cursor and in the current mode.
    Type(Option<Digit>),
    Backspace,
    Delete,
    Move(Motion),
    SetMode(Mode),
    /// The player takes the clues to be complete.
    CompleteClues,
    /// The player is solving, so their next key must not change the puzzle.
    StartSolving,
    ShowSolution(Grid),
    /// Takes the solution away, or if there is none, everything.
    Clear,
    /// Takes away the player's digits and marks.
    Restart,
    /// Puts in a repaired set of clues.
    Repair(Grid),
    /// Enters digits as the player's own and strikes out candidates, as a hint or a revealed cell does.
    Advance {
        place: Vec<Candidate>,
        strike: Vec<Candidate>,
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
    /// Automatic marks hold only what the rules allow.
    RuledOut(Digit),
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
                sheet.clues_complete |= mode != Mode::Clues;
            }
            Self::CompleteClues => sheet.clues_complete = true,
            Self::StartSolving => start_solving(sheet),
            Self::ShowSolution(solution) if solution.solves(&sheet.puzzle.clues) => {
                sheet.puzzle.solution = Some(solution);
            }
            Self::ShowSolution(_) => {}
            Self::Clear if sheet.puzzle.solution.is_some() => sheet.puzzle.solution = None,
            Self::Clear => {
                // What is typed next is another puzzle. Only a collection keeps its file, since Save never replaces one.
                let browsing = sheet.browsing.take();
                *sheet = Sheet { file: sheet.file.take().filter(|_| browsing.is_some()), browsing, ..Sheet::default() };
            }
            Self::Restart => {
                sheet.id = SheetId::default();
                sheet.puzzle = Puzzle { name: sheet.puzzle.name.clone(), ..sheet.puzzle.clues.into() };
            }
            Self::Repair(clues) => {
                sheet.doubtful -= clues.differences(&sheet.puzzle.clues);
                sheet.puzzle.set_digits(clues, sheet.puzzle.entries);
                sheet.clues_complete = true;
            }
            Self::Advance { place, strike } => advance(sheet, &place, &strike),
            Self::ToggleAutomaticMarks => {
                sheet.puzzle.change_pencil(|pencil| pencil.set_automatic(!pencil.is_automatic()));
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
    sheet.clues_complete |= cursor.is_past_end();
}

/// Puts a digit or a blank under the cursor, as the mode has it.
fn write(sheet: &mut Sheet, digit: Option<Digit>) -> Result<(), Refusal> {
    let cell = sheet.cursor.cell();
    let puzzle = &mut sheet.puzzle;
    if sheet.mode == Mode::Clues {
        sheet.doubtful.remove(cell);
        if puzzle.clues.get(cell) != digit {
            puzzle.set_digits(puzzle.clues.with(cell, digit), puzzle.entries);
            sheet.clues_complete = false;
        }
        return Ok(());
    }
    if puzzle.clues.get(cell).is_some() {
        return Err(Refusal::IsClue);
    }
    let (filled, digits) = (puzzle.entries.get(cell).is_some(), puzzle.digits());
    match (sheet.mode, digit) {
        (Mode::Marks, Some(_)) if filled => return Err(Refusal::IsFilled),
        (Mode::Marks, Some(digit)) if puzzle.marks[cell].contains(digit) => {
            puzzle.change_pencil(|pencil| pencil.remove(cell, digit));
        }
        (Mode::Marks, Some(digit)) => {
            let is_legal = Candidates::of(&digits)[cell].contains(digit);
            if !is_legal && puzzle.pencil().is_automatic() {
                return Err(Refusal::RuledOut(digit));
            }
            puzzle.change_pencil(|pencil| pencil.add(cell, digit, is_legal));
        }
        (_, None) if !filled => puzzle.change_pencil(|pencil| pencil.erase(cell)),
        _ => puzzle.set_digits(puzzle.clues, puzzle.entries.with(cell, digit)),
    }
    Ok(())
}

fn advance(sheet: &mut Sheet, place: &[Candidate], strike: &[Candidate]) {
    let puzzle = &mut sheet.puzzle;
    // With no marks of the player's to hide, automatic ones show what was struck.
    let shows_strikes = !strike.is_empty() && puzzle.marks == Candidates::EMPTY;
    let entries = place.iter().fold(puzzle.entries, |entries, placed| entries.with(placed.cell, Some(placed.digit)));
    puzzle.set_digits(puzzle.clues, entries);
    puzzle.change_pencil(|pencil| {
        strike.iter().for_each(|struck| pencil.strike(struck.cell, struck.digit));
        pencil.set_automatic(pencil.is_automatic() || shows_strikes);
    });
    if let Some(last) = place.last() {
        sheet.cursor = Cursor::at(last.cell);
    }
    start_solving(sheet);
}

fn start_solving(sheet: &mut Sheet) {
    if sheet.mode == Mode::Clues {
        sheet.mode = Mode::Entries;
    }
}
