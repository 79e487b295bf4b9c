//! The moves that follow the clues in Simple Sudoku's `.ss` files: a letter, a cell from 00 to 80, and a digit.

use super::game;
use crate::grid::{Cell, Digit};
use crate::puzzle::Puzzle;

#[derive(Clone, Copy)]
pub(in crate::format) enum Move {
    /// `I`: the player's digit, or with 0 none.
    Enter(Cell, Option<Digit>),
    /// `E`: a candidate that is struck. The digit is padded to three places.
    Strike(Cell, Digit),
}

impl Move {
    pub(in crate::format) fn parse(line: &str) -> Option<Self> {
        let [kind @ (b'I' | b'E'), digits @ ..] = line.as_bytes() else { return None };
        if !(3..=5).contains(&digits.len()) || !digits.iter().all(u8::is_ascii_digit) {
            return None;
        }
        let cell = Cell::from_index(line[1..3].parse().ok()?)?;
        let value = line[3..].parse().ok().filter(|&value| value <= 9)?;
        if *kind == b'I' {
            Some(Self::Enter(cell, Digit::new(value)))
        } else {
            Some(Self::Strike(cell, Digit::new(value)?))
        }
    }
}

/// Plays `moves` on `puzzle`. With strikes among them, its marks become the candidates that are left.
pub(in crate::format) fn play(puzzle: &mut Puzzle, moves: &[Move]) {
    let mut struck = Vec::new();
    for &step in moves {
        match step {
            Move::Enter(cell, digit) => puzzle.entries.set(cell, digit.filter(|_| puzzle.clues.get(cell).is_none())),
            Move::Strike(cell, digit) => struck.push((cell, digit)),
        }
    }
    if !struck.is_empty() {
        game::mark_all_but(puzzle, struck);
    }
}
