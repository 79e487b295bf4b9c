//! Pencil-mark puzzles, or Sukaku: 729 characters, nine for each cell, each its own digit or a blank.

use super::game::{self, Game};
use crate::grid::{Cell, Digit, DigitSet};
use crate::puzzle::Puzzle;
use crate::rules::GivenCandidates;

/// The candidates of each cell, if `text` is nothing but such groups of nine.
pub(in crate::format) fn cells_in(text: &str) -> Option<Vec<DigitSet>> {
    let (cells, []) = text.as_bytes().as_chunks::<9>() else { return None };
    let digits_of = |places: &[u8; 9]| {
        let written = Digit::all().zip(places).filter(|(_, place)| !matches!(place, b'.' | b'0'));
        let digits = written.map(|(digit, &place)| (char::from(place) == digit.to_char()).then_some(digit));
        digits.collect::<Option<DigitSet>>().filter(|digits| !digits.is_empty())
    };
    cells.iter().map(digits_of).collect()
}

/// A cell with one candidate has a clue.
pub(super) fn read_word(word: &str) -> Option<Game> {
    let cells = Some(word).filter(|word| word.len() == 729).and_then(cells_in)?;
    let (mut puzzle, mut rules) = (Puzzle::default(), Vec::new());
    for (cell, digits) in Cell::all().zip(cells) {
        puzzle.clues.set(cell, digits.single());
        rules.extend((2..9).contains(&digits.len()).then(|| GivenCandidates { cell, digits }.into()));
    }
    Some(game::with_rules(Ok(puzzle), rules))
}
