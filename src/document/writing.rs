//! Writing in the selected cells: clues, the player's digits, pencil marks and colours.

use super::sheet::Sheet;
use crate::grid::{Cell, CellSet, Digit, DigitSet};
use crate::puzzle::{Colour, Puzzle};
use crate::text::{Message, message};

/// Why a key did nothing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Refusal {
    /// All cells are typed: one key too many would otherwise pass unseen.
    PastEnd,
    /// The cell holds a clue, and the mode is not for clues.
    IsClue,
    /// The cell holds a digit, so it cannot take marks.
    IsFilled,
    /// Automatic marks hold only what the rules allow.
    RuledOut(Digit),
    /// No selected cell has this mark to colour.
    NoSuchMark(Digit),
    /// No selected cell has a digit.
    NoDigit,
    /// The grid is too small to have this digit.
    TooHigh(Digit),
    TakesNoNumber,
    /// The sketch makes no rule yet, for this reason.
    Unfinished(Message),
}

impl Refusal {
    pub(crate) fn message(self, puzzle: &Puzzle) -> Message {
        match self {
            Self::PastEnd => message!("refusal-past-end"),
            Self::IsClue => message!("refusal-is-clue"),
            Self::IsFilled => message!("refusal-is-filled"),
            Self::RuledOut(digit) if puzzle.rules.is_classic() => message!("refusal-ruled-out", digit = digit),
            Self::RuledOut(digit) => message!("refusal-against-rules", digit = digit),
            Self::NoSuchMark(digit) => message!("refusal-no-such-mark", digit = digit),
            Self::NoDigit => message!("refusal-no-digit"),
            Self::TooHigh(digit) => message!("refusal-too-high", digit = digit, size = puzzle.rules.size()),
            Self::TakesNoNumber => message!("tool-takes-no-number"),
            Self::Unfinished(reason) => reason,
        }
    }
}

pub(super) fn write_clues(sheet: &mut Sheet, cells: CellSet, digit: Option<Digit>) {
    let puzzle = &mut sheet.puzzle;
    let clues = cells.iter().fold(puzzle.clues, |clues, cell| clues.with(cell, digit));
    sheet.doubtful -= cells;
    if clues != puzzle.clues {
        puzzle.set_digits(clues, puzzle.entries);
        sheet.clues_complete = false;
    }
}

/// Those of `cells` that hold no clue, if there are any.
fn writable(puzzle: &Puzzle, cells: CellSet) -> Result<CellSet, Refusal> {
    Some(cells - puzzle.clues.filled()).filter(|cells| !cells.is_empty()).ok_or(Refusal::IsClue)
}

pub(super) fn enter(puzzle: &mut Puzzle, cell: Cell, digit: Digit) -> Result<(), Refusal> {
    writable(puzzle, CellSet::only(cell))?;
    puzzle.set_digits(puzzle.clues, puzzle.entries.with(cell, Some(digit)));
    Ok(())
}

/// Takes the mark out of `cells` if all that can take it have it, and otherwise puts it in.
pub(super) fn toggle_mark(puzzle: &mut Puzzle, cells: CellSet, digit: Digit) -> Result<(), Refusal> {
    let open = writable(puzzle, cells)? - puzzle.entries.filled();
    if open.is_empty() {
        return Err(Refusal::IsFilled);
    }
    let allowed = puzzle.rules.candidates(&puzzle.digits());
    let legal: CellSet = open.iter().filter(|&cell| allowed[cell].contains(digit)).collect();
    let shown = puzzle.marks();
    let marked: CellSet = open.iter().filter(|&cell| shown[cell].contains(digit)).collect();
    // A note against the rules is written only where the player has picked that very cell.
    let wanted = if open.len() == 1 && !puzzle.pencil().is_automatic() { open } else { legal };
    if (wanted | marked).is_empty() {
        return Err(Refusal::RuledOut(digit));
    }
    puzzle.change_pencil(|pencil| {
        if wanted.is_subset(marked) {
            marked.iter().for_each(|cell| pencil.remove(cell, digit));
        } else {
            wanted.iter().for_each(|cell| pencil.add(cell, digit, legal.contains(cell)));
        }
    });
    Ok(())
}

/// The same for a mark in the corners.
pub(super) fn toggle_corner(puzzle: &mut Puzzle, cells: CellSet, digit: Digit) -> Result<(), Refusal> {
    let open = writable(puzzle, cells)? - puzzle.entries.filled();
    let (allowed, shown) = (puzzle.rules.candidates(&puzzle.digits()), puzzle.corner_marks());
    let fitting = Vec::from_iter(open.iter().filter(|&cell| (allowed[cell] | shown[cell]).contains(digit)));
    if fitting.is_empty() {
        return Err(if open.is_empty() { Refusal::IsFilled } else { Refusal::RuledOut(digit) });
    }
    let (is_everywhere, mark) = (fitting.iter().all(|&cell| shown[cell].contains(digit)), DigitSet::only(digit));
    for cell in fitting {
        let written = puzzle.corners.get(&cell).copied().unwrap_or_default();
        puzzle.set_corners(cell, if is_everywhere { written - mark } else { written | mark });
    }
    puzzle.solution = None;
    Ok(())
}

/// Takes the top layer off `cells`: the player's digits if there are any, else what the pencil did, else the colours.
pub(super) fn erase(puzzle: &mut Puzzle, cells: CellSet) -> Result<(), Refusal> {
    if !(cells & puzzle.entries.filled()).is_empty() {
        puzzle.set_digits(puzzle.clues, puzzle.entries.without(cells));
        return Ok(());
    }
    let (before, open) = (puzzle.clone(), writable(puzzle, cells));
    if let Ok(open) = open {
        puzzle.change_pencil(|pencil| open.iter().for_each(|cell| pencil.erase(cell)));
        puzzle.corners.retain(|&cell, _| !open.contains(cell));
    }
    if (puzzle.marks(), &puzzle.corners) == (before.marks(), &before.corners) {
        puzzle.colours.retain(|&(cell, _), _| !cells.contains(cell));
    }
    if *puzzle == before { open.map(drop) } else { Ok(()) }
}

/// Colours `cells`, or their marks of one digit. Where all have that colour already, it is taken off.
pub(super) fn colour(puzzle: &mut Puzzle, cells: CellSet, mark: Option<Digit>, colour: Colour) -> Result<(), Refusal> {
    let marks = puzzle.marks();
    let has_mark = |&cell: &Cell| mark.is_none_or(|digit| marks[cell].contains(digit));
    let places = Vec::from_iter(cells.iter().filter(has_mark).map(|cell| (cell, mark)));
    if let Some(digit) = mark.filter(|_| places.is_empty()) {
        return Err(Refusal::NoSuchMark(digit));
    }
    if places.iter().all(|place| puzzle.colours.get(place) == Some(&colour)) {
        puzzle.colours.retain(|place, _| !places.contains(place));
    } else {
        puzzle.colours.extend(places.into_iter().map(|place| (place, colour)));
    }
    Ok(())
}

/// Makes the digits of `cells` the player's if any is a clue, and otherwise makes them clues.
pub(super) fn toggle_clues(puzzle: &mut Puzzle, cells: CellSet) -> Result<(), Refusal> {
    let (digits, clues) = (puzzle.digits(), puzzle.clues.filled());
    if (cells & digits.filled()).is_empty() {
        return Err(Refusal::NoDigit);
    }
    let clues = if (cells & clues).is_empty() { clues | cells } else { clues - cells };
    puzzle.set_digits(digits.restricted_to(clues), digits);
    Ok(())
}
