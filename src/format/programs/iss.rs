//! The notation of Interactive Sudoku Solver: one puzzle a line, one item a line, or a link with `?q=`.

use super::game::{self, Game, Refusal};
use super::link::{Link, unescaped};
use crate::format::record::Item;
use crate::format::variant::Unusable;
use crate::grid::FEWEST_PROPER_CLUES;
use crate::puzzle::Puzzle;
use crate::rules::iss;
use crate::text::message;

pub(super) const PROGRAM: &str = "Interactive Sudoku Solver";

pub(super) fn read_link(link: &Link<'_>) -> Option<Game> {
    link.after("Interactive-Sudoku-Solver/")?;
    link.parameter("q=").map(|query| read(&unescaped(query)))
}

fn read(text: &str) -> Game {
    let (rules, clues) = iss::read(text).map_err(|error| Refusal::Rules(Unusable::Impossible(error.message), None))?;
    Ok(Puzzle::new(rules, clues))
}

/// Whether a line is too little for a puzzle: a single item that is no classic's clues, or the rest of one.
fn is_piece(text: &str) -> bool {
    let mut items = text.split('.').filter(|item| !item.trim().is_empty());
    let is_classic = |item: &str| item.starts_with('~') && item.matches('~').count() >= FEWEST_PROPER_CLUES;
    text.starts_with('~')
        || items.next().is_some_and(|item| !is_classic(item) && item != "Shape~9x9") && items.next().is_none()
}

/// The line of a puzzle, which is not taken for a piece of its neighbours in a list.
pub(in crate::format) fn write(puzzle: &Puzzle) -> String {
    let line = iss::write(&puzzle.rules, &puzzle.clues);
    let side = puzzle.rules.size().side();
    if is_piece(&line) { format!(".Shape~{side}x{side}{line}") } else { line }
}

/// The lines of one puzzle, so far.
pub(in crate::format) struct Lines {
    text: String,
    name: String,
    line: u64,
    count: usize,
    has_piece: bool,
}

/// The notation in a line, and the remark after it.
fn split(line: &str) -> (&str, &str) {
    let line = line.trim().trim_start_matches(['"', '\'']);
    let end = [line.find(['\t', '"', '\'', '#']), line.find(" //")].into_iter().flatten().min();
    let (text, remark) = line.split_at(end.unwrap_or(line.len()));
    // Words that follow the last item are a name.
    let mut words =
        text.match_indices(' ').map(|(at, _)| at).filter(|&at| text[at + 1..].starts_with(char::is_alphabetic));
    let name = words.find(|&at| !text[at..].contains(['~', '_']) && !text[..at].trim_end().ends_with(['~', '.']));
    name.map_or((text, remark), |at| line.split_at(at))
}

impl Lines {
    pub(in crate::format) fn starting_with(line: &str, number: u64) -> Option<Self> {
        let (text, name) =
            Some(line.trim_start_matches([' ', '"', '\''])).filter(|line| iss::recognises(line)).map(split)?;
        Some(Self { text: text.to_owned(), name: name.to_owned(), line: number, count: 1, has_piece: is_piece(text) })
    }

    pub(in crate::format) fn looks_whole(&self) -> bool {
        !self.has_piece
    }

    /// Takes a line if it belongs to this puzzle, and tells whether it did.
    pub(in crate::format) fn take(&mut self, line: &str) -> bool {
        let text = split(line).0;
        let belongs = (iss::recognises(text) || text.starts_with('~')) && (self.has_piece || is_piece(text));
        if belongs && self.text.len() <= iss::MOST_BYTES {
            self.text.push_str(text);
            (self.count, self.has_piece) = (self.count + 1, true);
        }
        belongs
    }

    pub(in crate::format) fn item(self) -> Item {
        let record = game::item(read(&self.text), PROGRAM, self.line)?;
        Ok(match self.count {
            1 => record.titled(&self.name),
            count => record.assuming(message!("format-assumed-one-puzzle", count = count)),
        })
    }
}
