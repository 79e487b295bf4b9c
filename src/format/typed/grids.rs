//! Finding the grids in a stretch of rows, among titles, headers and rules that look like rows too.

use std::collections::VecDeque;

use super::cells::Shape;
use super::columns;
use super::damage::{complaint, other_size};
use super::found::Found;
use super::grid_rows::split_into_grids;
use super::row::{Row, commonest, usual_width};
use crate::format::error::ReadError;
use crate::format::queue::is_full;
use crate::format::record::{Item, Record};
use crate::format::token::{self, Token};
use crate::grid::{Cell, CellSet};
use crate::text::message;

/// How often damaged rows are cut into smaller parts, each time at a narrower gap. Real files have three kinds of gap.
const MOST_CUTS: u32 = 8;

/// Reads every grid in `rows`, and reports the rest.
pub(super) fn read(rows: &[Row], found: &mut VecDeque<Found>) {
    read_within(rows, MOST_CUTS, found);
}

fn read_within(rows: &[Row], depth: u32, found: &mut VecDeque<Found>) {
    if let Some(grids) = whole_grids(rows, "") {
        return found.extend(grids);
    }
    let Some(parts) = cut(rows).filter(|_| depth > 0) else { return found.extend(complaint(rows)) };
    // Short parts next to each other are the bands of one grid.
    let mut start = 0;
    for group in parts.chunk_by(|part, next| part.len() < 7 && next.len() < 7) {
        let length: usize = group.iter().map(|part| part.len()).sum();
        read_within(&rows[start..start + length], depth - 1, found);
        start += length;
    }
}

/// Cuts rows with damage among them where that saves the other grids without the risk of a shifted one.
fn cut(rows: &[Row]) -> Option<Vec<&[Row]>> {
    if other_size(rows).is_some() {
        return None;
    }
    let widest = rows.iter().skip(1).map(|row| row.gap).max()?;
    let parts: Vec<&[Row]> = rows.chunk_by(|_, next| next.gap < widest).collect();
    if widest > 0 && parts.iter().any(|part| part.len() >= 7) {
        return Some(parts);
    }
    // A number, or a row of empty fields where blanks are written out, may stand between the grids.
    let width = usual_width(rows);
    let blanks_are_empty = rows.iter().any(|row| row.has_digit() && row.tokens.contains(&Token::Empty));
    let starts_grid = |row: &Row| row.tokens.len() * 2 <= width || row.is_padding() && !blanks_are_empty;
    let parts: Vec<&[Row]> = rows.chunk_by(|_, next| !starts_grid(next)).collect();
    if parts.len() > 1 {
        // Any other length means that the short row was one of a grid.
        let is_about_one_grid = |part: &&[Row]| (8..=11).contains(&part.len());
        let is_sound = |part: &&[Row]| part.len() >= 9 && part.len() % 9 <= 1;
        let are_grids = parts.iter().all(|part| is_about_one_grid(part) || is_sound(part));
        return (are_grids && parts.iter().any(is_sound)).then_some(parts);
    }
    let only_nines = rows.len() > 9
        && rows.len().is_multiple_of(9)
        && rows.iter().all(|row| row.gap == 0 || row.line == rows[0].line);
    (only_nines && width == 9 && !blanks_are_empty).then(|| rows.chunks(9).collect())
}

/// The grids in `rows`, if every row is part of one or is a title, a header or a rule.
pub(super) fn whole_grids(rows: &[Row], title: &str) -> Option<Vec<Found>> {
    let by_width = between_titles(rows, title, false);
    let by_look = || between_titles(rows, title, true);
    let mut with_digits = rows.iter().filter(|row| row.has_digit());
    let may_have_header = rows.len() > 9 && with_digits.next().is_some_and(Row::counts_columns);
    let found = match by_width {
        // The row from 1 to 9 can be read as the first of the puzzle, but is likelier to be a header.
        Some(mut found) if may_have_header && found.first().is_some_and(starts_with_count) => {
            let other = by_look();
            let is_doubtful = other.is_some() || with_digits.count() % 9 != 8;
            found = other.unwrap_or(found);
            if let Some(Found::Grid { record, .. }) = found.first_mut().filter(|_| is_doubtful) {
                record.assumption = Some(message!("format-assumed-header"));
            }
            Some(found)
        }
        found => found.or_else(by_look),
    };
    found
        .or_else(|| between_titles(&squeezed(rows)?, title, false))
        .or_else(|| Some(vec![wrapped(rows).or_else(|| by_place(rows))?]))
}

/// The rows without their empty fields, if there are any. Where every cell is written out, those are strays.
fn squeezed(rows: &[Row]) -> Option<Vec<Row>> {
    let squeeze = |row: &Row| {
        let mut row = row.clone();
        row.tokens.retain(|token| *token != Token::Empty);
        row
    };
    rows.iter().any(|row| row.tokens.contains(&Token::Empty)).then(|| rows.iter().map(squeeze).collect())
}

/// Reads the grids between rows of another width or, if `by_shape`, of another look.
fn between_titles<'a>(rows: &'a [Row], mut title: &'a str, by_shape: bool) -> Option<Vec<Found>> {
    let width = Some(usual_width(rows)).filter(|&width| width >= 9)?;
    let look = |row: &Row| (row.shape, by_shape && row.annotated);
    let usual_look = commonest(rows.iter().filter(|row| row.tokens.len() == width).map(look))?;
    let is_odd = |row: &Row| {
        let looks_odd = look(row) != usual_look || row.counts_columns() || row.is_date() || row.starts_with_word();
        row.has_digit() && (row.tokens.len() != width || by_shape && looks_odd)
    };
    let could_be_title = |row: &Row| {
        row.counts_columns()
            || look(row) != usual_look
            || row.is_date()
            || !matches!(row.shape, Shape::Delimited(_))
                && (row.tokens.len().abs_diff(width) > 2 || row.is_date_or_number())
            || row.starts_with_word()
    };
    let mut found = Vec::new();
    for piece in rows.chunk_by(|row, next| is_odd(row) == is_odd(next)) {
        if let Some(titled) = piece.iter().find(|row| !row.title.is_empty()) {
            title = &titled.title;
        }
        if is_odd(&piece[0]) {
            let is_damage = |row: &Row| !could_be_title(row) || row.is_cut_off(width);
            if piece.len() > 8
                || piece.iter().filter(|row| row.tokens.len() > 3).count() > 3
                || piece.iter().any(is_damage)
            {
                return None;
            }
            title = piece.iter().rfind(|row| !row.counts_columns()).map_or(title, |row| &row.text);
            continue;
        }
        for (nine, assumed) in split_into_grids(piece, width, !title.is_empty())? {
            let record =
                if nine.len() == 9 { columns::read(&nine)? } else { Err(columns::ambiguous_padding(nine[0].line)) };
            let bare =
                width == 9 && piece.len() == rows.len() && title.is_empty() && nine.iter().all(|row| !row.annotated);
            let record = if width == 9 && piece.len() == 9 {
                record.and_then(|record| check_labels(record, &nine))
            } else {
                record
            };
            found.push(match record.map(|record| record.titled(std::mem::take(&mut title))) {
                Ok(record) if assumed => Found::grid(columns::assume_padding(record), nine[0].shape, bare),
                Ok(record) => Found::grid(record, nine[0].shape, bare),
                Err(error) => Found::Damaged(error),
            });
        }
    }
    Some(found).filter(|found| !found.is_empty())
}

/// 81 cells in lines of another length than nine: one a line, a band a line, or a wrapped run.
fn wrapped(rows: &[Row]) -> Option<Found> {
    let (last, full) = rows.split_last()?;
    let width = full.first()?.tokens.len();
    let is_even = full.iter().all(|row| row.tokens.len() == width) && last.tokens.len() <= width + 1;
    let total = width * full.len() + last.tokens.len();
    if total != 81 || !is_even || width != 1 && width < 20 || !rows.iter().any(Row::has_digit) {
        return None;
    }
    let record = token::assemble(rows.iter().flat_map(|row| row.tokens.iter().map(|token| (token, row.line)))).ok()?;
    Some(Found::grid(record.titled(&rows[0].title), last.shape, false))
}

/// Nine lines of exactly nine places, side by side or one apart, in which a space can only be a blank.
fn by_place(rows: &[Row]) -> Option<Found> {
    let step = if rows.first()?.text.len() == 9 { 1 } else { 2 };
    let is_row = |row: &Row| {
        let keeps_apart = step == 1 || row.text.bytes().skip(1).step_by(2).all(|byte| byte == b' ');
        row.text.len() == 8 * step + 1 && row.has_only_digits_and_spaces() && keeps_apart
    };
    if rows.len() != 9 || !rows.iter().all(is_row) || rows[1..].iter().any(|row| row.gap > 0) {
        return None;
    }
    let tokens: Vec<Token> = rows.iter().flat_map(|row| Token::of_run(&row.text).step_by(step)).collect();
    let record = token::assemble(tokens.iter().map(|token| (token, rows[0].line))).ok()?;
    Some(Found::grid(record.titled(&rows[0].title), Shape::Compact, rows[0].title.is_empty()))
}

/// Whether it is a partly filled grid whose first row with a digit runs from 1 to 9, or from 0 to 8.
fn starts_with_count(found: &Found) -> bool {
    let Found::Grid { record, .. } = found else { return false };
    let first = record.puzzle.clues.values().chunks(9).find(|row| row.iter().any(|&value| value != 0));
    !is_full(&record.puzzle.clues) && first.is_some_and(|row| row.windows(2).all(|pair| pair[0] + 1 == pair[1]))
}

/// Doubts a grid whose first row or column counts up. A spreadsheet leaves out an empty last row, and a header
/// makes up for it.
fn check_labels(record: Record, rows: &[&Row]) -> Item {
    let counts = |first: usize| (first..first + 9).map(Some);
    let first_column = || rows.iter().map(|row| row.tokens[0].number());
    let has_header = rows[0].counts_columns();
    if !has_header && !first_column().eq(counts(1)) && !first_column().eq(counts(0)) {
        return Ok(record);
    }
    let labels: CellSet =
        Cell::all().filter(|cell| if has_header { cell.row() == 0 } else { cell.column() == 0 }).collect();
    let clues = record.puzzle.clues;
    let labels_clash = !(clues.clashing() & labels).is_empty();
    let is_trimmed =
        matches!(rows[0].shape, Shape::Delimited(_)) && rows.iter().any(|row| row.tokens.contains(&Token::Empty));
    match (labels_clash, is_trimmed) {
        (true, true) => Err(ReadError::damaged(record.line, message!("format-labels-for-clues", line = record.line))),
        (false, false) => Ok(record),
        _ => Ok(record.assuming(message!("format-assumed-labels"))),
    }
}
