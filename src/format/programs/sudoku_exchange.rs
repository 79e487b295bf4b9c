//! Sudoku Exchange's links. In the short form each character is a cell and up to five blanks after it.

use super::game::{self, Game, Refusal};
use super::link::{Link, leading_word};
use crate::grid::{Grid, Size};
use crate::puzzle::Puzzle;

pub(super) fn read_link(link: &Link<'_>) -> Option<Game> {
    // The long form is 81 cells, which are read as in any other link.
    let cells = link.after("sudokuexchange.com/").and(link.parameter("s="))?;
    let is_short = cells.len() < 81 && leading_word(cells) == cells;
    is_short.then(|| match short_form(cells)? {
        (clues, "") => Ok(Puzzle::from(clues)),
        _ => Err(Refusal::Damaged),
    })
}

/// The grid that `text` starts with, and what follows it.
pub(super) fn short_form(text: &str) -> Result<(Grid, &str), Refusal> {
    let (mut values, mut rest) = (Vec::new(), text.chars());
    while values.len() < 81 {
        // The units are the cell, and the tens are the blanks.
        let number = match rest.next() {
            Some(c @ '0'..='9') => c as u8 - b'0',
            Some(c @ 'A'..='Z') => c as u8 - b'A' + 10,
            Some(c @ 'a'..='x') => c as u8 - b'a' + 36,
            _ => return Err(Refusal::Damaged),
        };
        values.push(number % 10);
        values.resize(values.len() + usize::from(number / 10), 0);
    }
    Ok((game::grid_of_values(Size::CLASSIC, &values)?, rest.as_str()))
}
