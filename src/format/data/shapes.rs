//! Which strings and lists have the shape of a grid.

use std::borrow::Cow;

use crate::format::error::{ReadError, ReadErrorKind};
use crate::format::node::{Content, Node};
use crate::format::record::{Item, Record};
use crate::format::token::{self, Token, is_cell};
use crate::format::typed::{Row, list};
use crate::format::{text, unicode};
use crate::grid::Grid;
use crate::text::message;

/// No link or packed string is shorter.
const SHORTEST_GAME: usize = 25;

/// A list of cells, which may be a row of a grid.
struct ListedRow {
    tokens: Vec<Token>,
    line: u64,
}

/// The games in a string. A damaged grid counts only if the string is mostly cells.
pub(super) fn in_string(string: &str, line: u64) -> Vec<Item> {
    if string.len() < SHORTEST_GAME {
        return Vec::from_iter(list::is_rounded(string).then(|| list::damage_in(string, line).map(Err)).flatten());
    }
    if let Ok(grid) = string.parse::<Grid>() {
        return vec![Ok(Record::new(grid, line))];
    }
    if string.len() == 81 && string.chars().all(|c| matches!(c, ' ' | '1'..='9')) && !string.trim().is_empty() {
        return vec![flat(&Token::of_run(string).collect::<Vec<_>>(), line)];
    }
    let mut items = text::read_string(string, line);
    if !is_mostly_cells(string) && !string.contains("://") || string.len() < 40 {
        items.retain(|item| {
            !item.as_ref().is_err_and(|error| matches!(error.kind(), ReadErrorKind::Damaged | ReadErrorKind::OtherSize))
        });
    }
    items
}

fn is_mostly_cells(string: &str) -> bool {
    let letters = string.chars().filter(|&c| c.is_alphabetic() && !is_cell(c)).count();
    letters * 3 <= string.chars().filter(|&c| is_cell(c)).count()
}

/// Whether a string is what is left of a grid. Unless one `is_expected`, a number or a date is not.
pub(super) fn is_remnant(node: &Node, is_expected: bool) -> bool {
    let Some(text) = node.as_str() else { return is_expected && node.word().is_some_and(|word| word == "null") };
    let is_dotted = text.contains("..") && text.contains(|c: char| c.is_ascii_digit()) || text.starts_with("....");
    let has_zeros = text.len() > 14 && text.bytes().all(|byte| byte.is_ascii_digit()) && text.matches('0').count() > 5;
    is_expected && (is_mostly_cells(text) || text.len() >= 40) || is_mostly_cells(text) && (is_dotted || has_zeros)
}

/// The error for a node that should hold a grid.
pub(super) fn no_grid_in(node: &Node) -> ReadError {
    match node.as_str().filter(|text| is_mostly_cells(text)) {
        Some(text) => ReadError::cell_count(node.line, text.trim().chars().count(), 81),
        None => ReadError::damaged(node.line, message!("format-no-grid-in-record", line = node.line)),
    }
}

fn flat(tokens: &[Token], line: u64) -> Item {
    token::assemble(tokens.iter().map(|token| (token, line)))
}

/// The grid that a list is, or was meant to be: 81 cells, or nine rows as lists or as strings.
pub(super) fn in_list(elements: &[Node]) -> Option<Item> {
    let rows: Vec<ListedRow> = elements.iter().filter_map(row_of_cells).collect();
    if rows.len() > 3 {
        return stray_row(elements).map(Err).or_else(|| in_rows(&rows));
    }
    let words: Vec<_> = elements.iter().map(|node| Some((node.word()?, node.line))).collect::<Option<_>>()?;
    // Longer strings are whole puzzles.
    if words.iter().any(|(word, _)| word.len() >= list::NEARLY_WHOLE) {
        return None;
    }
    let is_row = |word: &str| word.chars().filter(|&c| is_cell(c) || c == ' ' || c.is_numeric()).count() >= 4;
    if words.iter().filter(|(word, _)| is_row(word)).count() * 2 > words.len() {
        let is_rule = |row: &ListedRow| words.len() != 9 && row.tokens.iter().all(|token| *token == Token::Blank('-'));
        let rows =
            words.iter().filter_map(|(word, line)| Some(ListedRow { tokens: row_in_string(word)?, line: *line }));
        let rows: Vec<ListedRow> = rows.filter(|row| !is_rule(row)).collect();
        if rows.iter().any(|row| row.tokens.iter().any(Token::is_blank)) || rows.iter().all(|row| row.tokens.len() == 9)
        {
            return in_rows(&rows);
        }
    }
    let tokens: Vec<Token> = words.iter().map(|(word, _)| Token::of_word(&unicode::folded(word))).collect();
    let plain = tokens.iter().filter(|token| matches!(token, Token::Clue(_)) || token.is_blank()).count();
    // Three quarters of the elements, and a count within a row or so of 81, tell a grid from other numbers.
    match (tokens.len(), plain * 4 > tokens.len() * 3) {
        (81, true) => Some(flat(&tokens, words[0].1)),
        (count @ (70..=92 | 256 | 729), true) => Some(Err(ReadError::not_81_cells(words[0].1, count))),
        _ => None,
    }
}

/// The error for a row that stands beside whole grids. It has lost a bracket, and it is unclear where which grid ends.
pub(super) fn stray_row(elements: &[Node]) -> Option<ReadError> {
    let is_grid = |node: &Node| node.elements().iter().filter(|row| row.elements().len() == 9).count() > 3;
    let is_row = |row: &ListedRow| row.tokens.len() == 9 && !row.tokens.iter().any(Token::is_other);
    let mut rows = elements.iter().filter_map(row_of_cells);
    elements.iter().any(is_grid).then(|| rows.find(is_row))?.map(|row| ReadError::malformed(row.line))
}

fn row_of_cells(node: &Node) -> Option<ListedRow> {
    let Content::List(elements) = &node.content else { return None };
    // Brackets around a single row, as in `array([1, 2])`, change nothing.
    if let [only @ Node { content: Content::List(_), .. }] = elements.as_slice() {
        return row_of_cells(only);
    }
    let is_short = |word: &Cow<'_, str>| word.len() < 40;
    let token = |node: &Node| Some(Token::of_word(&unicode::folded(&node.word().filter(is_short)?)));
    // The largest grids that are refused by their size have rows of 25.
    let elements = Some(elements).filter(|elements| (1..=25).contains(&elements.len()))?;
    Some(ListedRow { tokens: elements.iter().map(token).collect::<Option<_>>()?, line: node.line })
}

fn row_in_string(text: &str) -> Option<Vec<Token>> {
    if text.len() == 9 && text.chars().all(|c| c == ' ' || is_cell(c)) {
        return Some(Token::of_run(text).collect());
    }
    Row::parse(&unicode::folded(text), 0).map(|row| row.tokens)
}

/// The grid that a list of rows is, or was meant to be.
fn in_rows(rows: &[ListedRow]) -> Option<Item> {
    let line = rows.first()?.line;
    let with_width = |width: usize| rows.iter().filter(|row| row.tokens.len() == width).count();
    if matches!(rows.len(), 4 | 6 | 12 | 16 | 25) && with_width(rows.len()) == rows.len() {
        let is_number = |token: &Token| !matches!(token, Token::Other(word) if word.len() > 2);
        let are_numbers = rows.iter().flat_map(|row| &row.tokens).all(is_number);
        return are_numbers.then(|| Err(ReadError::other_size(line, rows.len())));
    }
    let others = rows.iter().flat_map(|row| &row.tokens).filter(|token| token.is_other()).count();
    // Most of the nine rows have about nine elements, and most of those are cells.
    if with_width(9) < 5 && (rows.len() != 9 || with_width(8) + with_width(10) < 5) || others > 2 * rows.len() {
        return None;
    }
    Some(match rows.iter().zip(1_usize..).find(|(row, _)| row.tokens.len() != 9) {
        Some((row, number)) => {
            let cause = message!("format-row-length", line = row.line, row = number, found = row.tokens.len());
            Err(ReadError::damaged(row.line, cause))
        }
        None if rows.len() != 9 => Err(ReadError::row_count(line, rows.len())),
        None => token::assemble(rows.iter().flat_map(|row| row.tokens.iter().map(|token| (token, row.line)))),
    })
}
