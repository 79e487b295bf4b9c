//! HoDoKu's library lines, `:technique:digits:grid:struck:…`, and Sudoku Studio's, `grid:struck`.
//!
//! In the grid, `+4` is the player's digit. A struck candidate is three digits: itself, its row and its column.

use super::game::{self, Game, Refusal};
use crate::format::token::Token;
use crate::grid::{Candidates, Cell, Digit, DigitSet, Grid};
use crate::puzzle::Puzzle;

pub(super) fn read_line(line: &str) -> Option<Game> {
    memchr::memchr(b':', line.as_bytes())?;
    let mut fields = line.split(':');
    let before_grid = fields.find(|field| field.len() >= 81)?;
    let grid = before_grid.rsplit([' ', '\t', '"', '`', ',', ';', ']']).next()?;
    let mut puzzle = game_of(grid)?;
    let field = fields.next()?;
    let strikes = field.split(|c: char| !c.is_ascii_digit() && c != ' ').next()?;
    let is_library_line = line[..line.find(grid)?].matches(':').count() >= 3;
    let struck: Option<Vec<(Cell, Digit)>> = strikes.split_whitespace().map(candidate).collect();
    // Other lists have `puzzle:count:solution`, and the count may have three digits.
    match struck {
        Some(struck) if !struck.is_empty() && (is_library_line || fields.next().is_none()) => {
            game::mark_all_but(&mut puzzle, struck);
            Some(Ok(puzzle))
        }
        _ if is_library_line && field.trim().is_empty() => Some(Ok(puzzle)),
        _ if is_library_line && fields.next().is_some() => Some(Err(Refusal::Damaged)),
        None if strikes.split_whitespace().filter_map(candidate).count() > 1 => Some(Err(Refusal::Damaged)),
        _ => None,
    }
}

fn game_of(grid: &str) -> Option<Puzzle> {
    let (mut puzzle, mut tokens) = (Puzzle::default(), Token::of_run(grid));
    for cell in Cell::all() {
        match tokens.next()? {
            Token::Clue(digit) => puzzle.clues.set(cell, Some(digit)),
            Token::Entry(digit) => puzzle.entries.set(cell, Some(digit)),
            Token::Blank(_) => {}
            _ => return None,
        }
    }
    tokens.next().is_none().then_some(puzzle)
}

fn candidate(group: &str) -> Option<(Cell, Digit)> {
    let [digit, row, column] = <[u8; 3]>::try_from(group.as_bytes()).ok()?.map(|byte| Digit::from_char(byte.into()));
    Some((Cell::new(row?.index(), column?.index())?, digit?))
}

/// Makes one game of the three grids of its text form: the clues in `puzzle`, perhaps those with the player's digits,
/// and the `candidates`, whose single digits were read as clues.
pub(in crate::format) fn add_candidates(puzzle: &mut Puzzle, played: Option<Grid>, candidates: &Puzzle) {
    *puzzle.marks_mut() = candidates.marks();
    for (cell, digit) in candidates.digits().restricted_to(!puzzle.clues.filled()).digits() {
        // Without a second grid, a digit was placed if it is gone from the candidates around it.
        let is_gone = || cell.peers().iter().all(|peer| !candidates.marks()[peer].contains(digit));
        if played.map_or_else(is_gone, |played| played.get(cell).is_some()) {
            puzzle.entries.set(cell, Some(digit));
        } else {
            puzzle.marks_mut()[cell] = DigitSet::only(digit);
        }
    }
}

/// The library line of the game as it is shown. A blank cell without marks keeps all its candidates.
pub(in crate::format) fn write(puzzle: &Puzzle) -> String {
    let (shown, marks) = (puzzle.shown(), game::shown_marks(puzzle));
    let legal = Candidates::of(&shown);
    let group = |cell: Cell, digit: Digit| format!("{digit}{}{}", cell.row() + 1, cell.column() + 1);
    let marked = || Cell::all().filter(|&cell| !marks[cell].is_empty());
    let mut struck: Vec<String> =
        marked().flat_map(|cell| (legal[cell] - marks[cell]).iter().map(move |digit| group(cell, digit))).collect();
    // A line without strikes is read without marks. Striking what a digit already rules out changes nothing else.
    if struck.is_empty() {
        struck.extend(marked().find_map(|cell| Some(group(cell, (!legal[cell]).first()?))));
    }
    format!(":0000:x:{}:{}::", line_with_plus_signs(&puzzle.clues, &shown), struck.join(" "))
}

/// The cells of `shown` in one line, with a plus sign before each digit that is none of the `clues`.
pub(crate) fn line_with_plus_signs(clues: &Grid, shown: &Grid) -> String {
    let symbol = |cell: Cell| match shown.get(cell) {
        Some(digit) if clues.get(cell).is_none() => format!("+{digit}"),
        Some(digit) => digit.to_string(),
        None => ".".to_owned(),
    };
    Cell::all().map(symbol).collect()
}
