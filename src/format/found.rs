//! What the readers find. Which of it are puzzles is decided after them.

use super::error::ReadError;
use super::programs::simple_sudoku::Move;
use super::record::Item;
use super::variant::Variant;
use super::words::{has_word, names_clues, names_solution, words};
use crate::grid::Grid;
use crate::puzzle::Puzzle;
use crate::rules::Rules;

/// The words of keys over a player's notes.
const NOTES: [&str; 9] =
    ["notes", "note", "marks", "pencilmarks", "candidates", "cands", "earmarks", "pencil", "possibilities"];
/// The words of keys over other grids that belong to a game.
const ASIDES: [&str; 9] = ["history", "undo", "redo", "steps", "moves", "states", "snapshots", "colors", "colours"];
/// What may stand beside those words in such a key. With any other word, as in `first_steps`, the key is a title.
const QUALIFIERS: [&str; 16] = [
    "board", "cell", "center", "centre", "corner", "data", "game", "grid", "list", "log", "move", "player", "solve",
    "solving", "stack", "user",
];
/// The words of keys over the clues together with the player's digits.
const PROGRESS: [&str; 6] = ["current", "state", "progress", "user", "player", "entries"];

pub(super) enum Found {
    Grid(Part),
    /// The rules that a map of regions or cages on this line draws.
    Map(Vec<Variant>, u64),
    /// One of Simple Sudoku's moves, with its line.
    Move(Move, u64),
    /// A row or two, which are a damaged grid if there are other grids, and may be mere numbers if not.
    LoneRows(ReadError),
    /// What counts only if the input holds nothing else.
    LastResort(Item),
    /// Grids that are no puzzles were passed over.
    PassedOver,
}

/// A grid, or the error in its place, with what the input says about it.
pub(super) struct Part {
    pub(super) role: Role,
    pub(super) item: Item,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Role {
    /// Nothing is said.
    Unsaid,
    /// Rows of text, which may be one of the three grids that some programs write for a game.
    Rows,
    /// A line in a list of puzzles.
    Listed,
    /// A link in a comment, which may only tell where the puzzle beside it came from.
    Cited,
    /// A puzzle that we saved ourselves. It is read as it is, whatever stands beside it.
    Own,
    Clues,
    /// The player's digits, with or without the clues.
    Progress,
    Notes,
    Solution,
    /// Something else that belongs to a game, such as its history.
    Aside,
}

impl Role {
    /// What a key or a column's heading says about the grids under it. Words are matched whole.
    pub(super) fn under(key: &str) -> Self {
        let is_known = |word: String| [&NOTES[..], &ASIDES, &QUALIFIERS].iter().any(|list| list.contains(&&*word));
        match () {
            // Most keys need no closer look.
            () if key.len() < 4 && key.is_ascii() => Self::Unsaid,
            () if names_solution(key) && words(key).count() <= 3 => Self::Solution,
            () if has_word(key, &NOTES) && words(key).all(is_known) => Self::Notes,
            () if has_word(key, &ASIDES) && words(key).all(is_known) => Self::Aside,
            () if names_clues(key) => Self::Clues,
            () if has_word(key, &PROGRESS) => Self::Progress,
            () => Self::Unsaid,
        }
    }

    /// Whether such a grid is no puzzle if one stands beside it.
    pub(super) fn is_secondary(self) -> bool {
        matches!(self, Self::Notes | Self::Solution | Self::Aside)
    }

    pub(super) fn of(self, item: Item) -> Part {
        Part { role: self, item }
    }
}

impl Part {
    /// The clues of a puzzle, or of a variant that was refused.
    pub(super) fn grid(&self) -> Option<Grid> {
        self.item.as_ref().map_or_else(ReadError::digits, |record| Some(&record.puzzle)).map(|puzzle| puzzle.clues)
    }

    /// The puzzle, if it has rules beside those of its size. It is then no solution, mask or map.
    pub(super) fn variant(&self) -> Option<&Puzzle> {
        let puzzle = &self.item.as_ref().ok()?.puzzle;
        Some(puzzle).filter(|puzzle| puzzle.rules != Rules::plain(puzzle.rules.size()))
    }
}

impl From<ReadError> for Found {
    fn from(error: ReadError) -> Self {
        Self::Grid(Role::Unsaid.of(Err(error)))
    }
}
