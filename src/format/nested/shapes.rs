//! Which strings and lists are grids.

use super::open_sudoku;
use crate::format::token::{self, Token, is_cell};
use crate::format::{ReadError, Record, text};
use crate::text::message;

/// A list of cells, which may be a row.
pub(super) struct Cells {
    pub(super) tokens: Vec<Token>,
    pub(super) line: u64,
}

/// The grids in a string. Damaged ones count only if the string is mostly cells.
pub(super) fn in_string(string: &str, line: u64) -> Vec<Result<Record, ReadError>> {
    if string.len() < 40 {
        return Vec::new();
    }
    if let Some(record) = open_sudoku::read(string, line) {
        return vec![record];
    }
    if string.len() == 81 && string.chars().all(|c| matches!(c, ' ' | '1'..='9')) && !string.trim().is_empty() {
        return vec![flat(&Token::of_run(string).collect::<Vec<_>>(), line)];
    }
    let mut records = text::read_embedded(string, line);
    let letters = string.chars().filter(|&c| c.is_alphabetic() && !is_cell(c)).count();
    if letters * 3 > string.chars().filter(|&c| is_cell(c)).count() {
        records.retain(Result::is_ok);
    }
    records
}

fn flat(tokens: &[Token], line: u64) -> Result<Record, ReadError> {
    token::assemble(tokens.iter().map(|token| (token, line)))
}

/// The grid that a list of words is, or was meant to be: 81 cells, or nine rows as strings.
pub(super) fn in_words(words: &[(String, u64)]) -> Result<Option<Result<Record, ReadError>>, Cells> {
    let line = words.first().map_or(0, |(_, line)| *line);
    if words
        .iter()
        .filter(|(word, _)| word.len() >= 4 && word.chars().filter(|&c| is_cell(c) || c == ' ').count() >= 4)
        .count()
        * 2
        > words.len()
    {
        let row = |(word, line): &(String, u64)| Some(Cells { tokens: text::row_in(word)?, line: *line });
        let rows: Vec<Cells> = words
            .iter()
            .filter_map(row)
            .filter(|row| row.tokens.iter().any(|token| *token != Token::Blank('-')) || words.len() == 9)
            .collect();
        if rows.iter().any(|row| row.tokens.iter().any(Token::is_blank)) || rows.iter().all(|row| row.tokens.len() == 9)
        {
            return Ok(in_rows(&rows));
        }
    }
    let tokens: Vec<Token> = words.iter().map(|(word, _)| Token::of_word(word)).collect();
    let plain = tokens.iter().filter(|token| matches!(token, Token::Clue(_)) || token.is_blank()).count();
    match tokens.len() {
        81 if plain > 60 => Ok(Some(flat(&tokens, line))),
        count @ (70..=92 | 256 | 729) if plain * 4 > count * 3 => Ok(Some(Err(ReadError::not_81_cells(line, count)))),
        _ => Err(Cells { tokens, line }),
    }
}

/// The grid that a list of rows is, or was meant to be.
pub(super) fn in_rows(rows: &[Cells]) -> Option<Result<Record, ReadError>> {
    let line = rows.first()?.line;
    let with_width = |width: usize| rows.iter().filter(|row| row.tokens.len() == width).count();
    if matches!(rows.len(), 4 | 6 | 12 | 16 | 25) && with_width(rows.len()) == rows.len() {
        let is_number = |token: &Token| !matches!(token, Token::Other(word) if word.len() > 2);
        let are_numbers = rows.iter().flat_map(|row| &row.tokens).all(is_number);
        return are_numbers.then(|| Err(ReadError::other_size(line, rows.len())));
    }
    let others = rows.iter().flat_map(|row| &row.tokens).filter(|token| token.is_other()).count();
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
