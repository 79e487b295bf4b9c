//! The notation of Interactive Sudoku Solver: one puzzle a line, one item a line, or a link with `?q=`.

use super::game::{self, Game, Refusal};
use super::link::{Link, unescaped};
use crate::format::error::Unusable;
use crate::format::record::{Item, without_punctuation};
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
    let (rules, clues) =
        iss::read_as_drawn(text).map_err(|error| Refusal::Rules(Unusable::Impossible(error.message), None))?;
    game::unless_faulty(Puzzle::new(rules, clues))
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

/// Lines of the notation that follow one another. They are one puzzle if at least half are pieces, and else a list.
#[derive(Default)]
pub(in crate::format) struct Lines {
    held: Vec<Line>,
    bytes: usize,
    pieces: usize,
    is_list: bool,
}

struct Line {
    text: String,
    name: String,
    number: u64,
}

/// The notation in a line, and the words before or after it. Without `may_follow_words` it must start the line.
fn split(line: &str, may_follow_words: bool) -> Option<(&str, &str)> {
    let line = line.trim().trim_start_matches(['"', '\'']).trim_start();
    let has_arguments = line.contains('~');
    let starts_here = |&at: &usize| line[..at].ends_with([' ', '\t', ',', ';', '"']) && iss::recognises(&line[at..]);
    let later = || line.match_indices('.').map(|(at, _)| at).take(100).find(starts_here);
    let is_first = line.starts_with('~') && line.contains(['R', 'r'])
        || iss::recognises(line) && (has_arguments || !line.starts_with(".."));
    let (before, line) =
        line.split_at(if is_first { 0 } else { (may_follow_words && has_arguments).then(later)?? });
    let end = [line.find(['\t', ',', ';', '"', '\'', '#']), line.find(" //")].into_iter().flatten().min();
    let text = &line[..end.unwrap_or(line.len())];
    // Words that follow the last item are a name.
    let last_item = text.rfind(['~', '_']).unwrap_or(0);
    let starts_name =
        |&at: &usize| text[at + 1..].starts_with(char::is_alphabetic) && !text[..at].ends_with(['~', '.']);
    let name = text[last_item..].match_indices(' ').map(|(at, _)| last_item + at).find(starts_name);
    let (text, after) = line.split_at(name.unwrap_or(text.len()));
    Some((text, if before.is_empty() { after } else { before.split(['\t', ',', ';']).next()? }))
}

impl Lines {
    #[inline]
    pub(in crate::format) fn have_begun(&self) -> bool {
        self.is_list || !self.held.is_empty()
    }

    /// Takes a line under `title` if it is in the notation, and tells whether it was.
    pub(in crate::format) fn take(&mut self, line: &str, number: u64, title: &str, may_follow_words: bool) -> bool {
        let Some((text, name)) =
            split(line, may_follow_words).filter(|(text, _)| self.have_begun() || text.starts_with('.'))
        else {
            return false;
        };
        self.pieces += usize::from(is_piece(text));
        // Past its limit a puzzle is refused, and the rest of it need not be kept.
        if self.bytes <= iss::MOST_BYTES || self.is_list {
            let name = if without_punctuation(name).is_empty() { title } else { name };
            self.held.push(Line { text: text.to_owned(), name: name.to_owned(), number });
            self.bytes += text.len();
        }
        self.is_list |= self.held.len() > 2 * self.pieces + 3 || self.bytes > iss::MOST_BYTES && !self.are_one();
        true
    }

    fn are_one(&self) -> bool {
        !self.is_list && self.held.len() > 1 && 2 * self.pieces >= self.held.len()
    }

    /// The puzzles that are known to be whole. Lines without a piece among them are, if the input `has_paused`.
    pub(in crate::format) fn ready(&mut self, has_paused: bool) -> Vec<Item> {
        let is_ready = self.is_list || has_paused && self.pieces == 0;
        let item = |Line { text, name, number }| Ok(game::item(read(&text), PROGRAM, number)?.titled(&name));
        if is_ready { self.held.drain(..).map(item).collect() } else { Vec::new() }
    }

    pub(in crate::format) fn is_waiting(&self) -> bool {
        !self.held.is_empty()
    }

    /// The puzzles that are left, since no more lines follow.
    pub(in crate::format) fn end(&mut self) -> Vec<Item> {
        let lines = std::mem::take(self);
        let ([first, ..], true) = (&lines.held[..], lines.are_one()) else {
            return Self { is_list: true, ..lines }.ready(false);
        };
        let text: String = lines.held.iter().map(|line| line.text.as_str()).collect();
        let assumption = message!("format-assumed-one-puzzle", count = lines.held.len());
        vec![
            game::item(read(&text), PROGRAM, first.number)
                .map(|record| record.titled(&first.name).assuming(assumption)),
        ]
    }
}
