//! Saying what is wrong with rows that make no grid.

use super::row::{Row, usual_width};
use crate::format::error::ReadError;
use crate::format::found::Found;
use crate::format::token::Token;
use crate::text::message;

/// So many rows are nearer to two grids than to one.
const SEVERAL_GRIDS: usize = 14;

/// The size of a square grid that is not ours.
pub(super) fn other_size(rows: &[Row]) -> Option<usize> {
    // A spreadsheet has padding around it.
    let width = usual_width(rows);
    let of_width = || rows.iter().filter(|row| row.tokens.len() == width);
    let columns = (0..width).filter(|&column| of_width().any(|row| row.tokens[column] != Token::Empty)).count();
    let with_digits = of_width().filter(|row| !row.is_padding()).count();
    let (width, count) = if columns == with_digits { (columns, columns) } else { (width, of_width().count()) };
    let is_square = count == width || width >= 12 && count * 2 > width && count < width;
    let is_several = matches!(width, 4 | 6 | 16) && count > 0 && count.is_multiple_of(width);
    (width >= 4 && width != 9 && (is_square || is_several)).then_some(width)
}

/// What is wrong with rows that make no grid. `None` if they are only rules.
pub(super) fn complaint(rows: &[Row]) -> Option<Found> {
    let width = usual_width(rows);
    let is_near = |row: &Row| row.tokens.len().abs_diff(width) <= 2;
    let is_rule = |row: &Row| {
        !row.has_digit()
            && (!is_near(row) || row.tokens.iter().all(|token| matches!(token, Token::Blank('-' | '*' | '_'))))
    };
    let mut cells: Vec<&Row> = rows.iter().filter(|row| !is_rule(row)).collect();
    let titles = cells.iter().take_while(|row| !is_near(row) || row.counts_columns()).count();
    cells.drain(..titles.min(cells.len().saturating_sub(9)));
    let first = *cells.first()?;
    let expected = if width > 9 && cells.iter().any(|row| row.tokens.len() != width) { width } else { 9 };
    let spaces_only = cells.iter().all(|row| row.has_only_digits_and_spaces());
    let error = if let Some(size) = other_size(rows) {
        ReadError::other_size(first.line, size)
    } else if spaces_only
        && cells.len() > 4
        && cells.iter().filter(|row| row.tokens.len() < 8).count() * 2 > cells.len()
        && width > 0
        && cells.iter().any(|row| row.text.contains("  "))
    {
        ReadError::damaged(first.line, message!("format-ambiguous-spaces", line = first.line))
    } else if cells.len() <= 2 && (first.tokens.len() > 12 || first.is_in_list) {
        ReadError::not_81_cells(first.line, first.tokens.len())
    } else if let Some((row, word)) =
        cells.iter().filter(|_| cells.len() <= 10).find_map(|row| Some((row, slip_in(row)?)))
    {
        ReadError::not_a_cell(row.line, word)
    } else if let Some(row) = cells.iter().find(|row| row.tokens.len() != expected) {
        ReadError::cell_count(row.line, row.tokens.len(), expected)
    } else {
        ReadError::row_count(first.line, cells.len())
    };
    let with_digits = || cells.iter().filter(|row| row.has_digit() && !row.counts_columns() && !row.starts_with_word());
    let is_row = |row: &&&Row| {
        row.tokens.len() == 9 && !row.annotated && row.tokens.iter().any(Token::is_blank) && !row.is_date_or_number()
    };
    let is_grid = with_digits().filter(|row| row.tokens.len() >= 4 || spaces_only && cells.len() > 4).count() >= 3;
    let is_damage = is_grid || with_digits().any(|row| is_row(&row)) || cells.iter().any(|row| row.is_cut_off(9));
    let has_a_row =
        with_digits().any(|row| row.tokens.len() == 9 && !row.annotated && !row.is_date() && slip_in(row).is_none());
    // One error cannot keep the places of an unknown number of grids, so nothing after them may be read.
    let are_several =
        cells.iter().filter(|row| row.tokens.len() == width).count() >= SEVERAL_GRIDS && matches!(width, 9..=11);
    Some(match (is_damage, has_a_row) {
        (true, _) if are_several => error.into_fatal().into(),
        (true, _) => error.into(),
        (false, true) => Found::LoneRows(error),
        (false, false) => Found::LastResort(Err(error)),
    })
}

/// Something in a row that is no cell, and too far in to be its label.
fn slip_in(row: &Row) -> Option<&str> {
    row.tokens.iter().skip(usize::from(row.tokens.len() > 9)).find_map(|token| match token {
        Token::Other(word) => Some(&**word),
        _ => None,
    })
}
