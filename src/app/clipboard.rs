//! Copying the game, so that pasting it gives the same game.

use crate::format::{self, Layout};
use crate::puzzle::Puzzle;
use crate::text::{Message, message};

/// What Copy last put on the clipboard, and the game that it stands for.
#[derive(Default)]
pub(super) struct Clipboard(Option<(String, Puzzle)>);

impl Clipboard {
    /// The grid as one line. A plus sign stands before each of the player's digits, as in HoDoKu and Sudoku Studio.
    /// A variant is in ISS's notation, and a game or a rules text that fits neither is in our JSON.
    pub(super) fn copy(&mut self, puzzle: &Puzzle) -> String {
        let line = if puzzle.has_unread_rules() || (!puzzle.rules.is_classic() && puzzle.is_started()) {
            format::json_line(puzzle)
        } else if puzzle.rules.is_classic() {
            // A solution on show is copied as plain digits.
            format::line_with_plus_signs(&puzzle.solution.unwrap_or(puzzle.clues), &puzzle.shown())
        } else {
            Layout::Line.text(puzzle).trim_end().to_owned()
        };
        self.0 = Some((line.clone(), puzzle.clone()));
        line
    }

    /// The whole game, marks and colours too, if `text` is what was copied.
    pub(super) fn game_of(&self, text: &str) -> Option<Puzzle> {
        self.0.as_ref().filter(|(line, _)| line == text.trim()).map(|(_, puzzle)| puzzle.clone())
    }
}

/// The text for Copy as, and the status that goes with it.
pub(super) fn copy_as(layout: Layout, puzzle: &Puzzle) -> (String, Message) {
    let text = layout.text(puzzle);
    let game = Puzzle { solution: None, ..puzzle.clone() };
    let status = if layout == Layout::FPuzzles && !puzzle.entries.is_empty() {
        message!("copied-without-digits")
    } else if layout.is_for_a_program() && !layout.keeps(&game) {
        message!("copied-without-marks")
    } else {
        message!("copied")
    };
    (if layout.is_one_line() { text.trim_end().to_owned() } else { text }, status)
}
