//! Finding the grids in a stretch of rows, among titles, headers and rules that look like rows too.

use super::cells::Shape;
use super::damage::{complaint, other_size};
use super::row::{Row, commonest, usual_width};
use super::{table, triples};
use crate::format::found::{Found, Role};
use crate::format::record::{Item, Record};
use crate::format::token::{self, Token};

/// How often damaged rows are cut into smaller parts, each time at a narrower gap. Real files have three kinds of gap.
const MOST_CUTS: u32 = 8;

/// Reads every grid in `rows`, and reports the rest.
pub(super) fn read(rows: &[Row], found: &mut Vec<Found>) {
    read_within(rows, MOST_CUTS, found);
}

fn read_within(rows: &[Row], depth: u32, found: &mut Vec<Found>) {
    if let Some(grids) = whole_grids(rows, "") {
        return found.extend(grids);
    }
    let Some(parts) = cut(rows).filter(|_| depth > 0) else { return found.extend(complaint(rows)) };
    // Short parts next to each other are the bands of one grid.
    let mut start = 0;
    let is_short = |part: &[Row]| part.iter().filter(|row| row.has_digit() || row.tokens.len() == 9).count() < 7;
    for group in parts.chunk_by(|part, next| is_short(part) && is_short(next)) {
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
    let items = between_titles(rows, title).or_else(|| between_titles(&squeezed(rows)?, title)).or_else(|| {
        // Their number may stand before the clues.
        let lines: Vec<&str> =
            rows.iter().skip_while(|row| row.tokens.len() < 3).map(|row| row.text.as_str()).collect();
        let clues = || triples::grid(&lines.join(" ")).map(|grid| Record::new(grid, rows[0].line));
        Some(vec![Ok(wrapped(rows).or_else(|| by_place(rows)).or_else(clues)?.titled(&rows[0].title))])
    });
    Some(items?.into_iter().map(|item| Found::Grid(Role::Rows.of(item))).collect())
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

/// Reads the grids between rows of another width.
fn between_titles<'a>(rows: &'a [Row], mut title: &'a str) -> Option<Vec<Item>> {
    // A spreadsheet leaves out an empty last column.
    let width = Some(usual_width(rows)).filter(|&width| width >= 8)?;
    let usual_shape = commonest(rows.iter().filter(|row| row.tokens.len() == width).map(|row| row.shape))?;
    let is_odd = |row: &Row| row.has_digit() && row.tokens.len() != width;
    let could_be_title = |row: &Row| {
        let is_far_off = row.tokens.len().abs_diff(width) > 2 || row.is_date_or_number();
        let is_unlike = row.shape != usual_shape || !matches!(row.shape, Shape::Delimited(_)) && is_far_off;
        (is_unlike || row.counts_columns() || row.is_date() || row.starts_with_word()) && !row.is_cut_off(width)
    };
    let mut items = Vec::new();
    for piece in rows.chunk_by(|row, next| is_odd(row) == is_odd(next)) {
        if !is_odd(&piece[0]) {
            items.extend(table::grids(piece, width, std::mem::take(&mut title))?);
        } else if piece.len() > 8
            || piece.iter().filter(|row| row.tokens.len() > 3).count() > 3
            || !piece.iter().all(could_be_title)
        {
            return None;
        } else {
            title = piece.iter().rfind(|row| !row.counts_columns()).map_or(&piece[0].title, |row| &row.text);
        }
    }
    Some(items).filter(|items| !items.is_empty())
}

/// 81 cells in lines of another length than nine: one a line, a band a line, or a wrapped run.
fn wrapped(rows: &[Row]) -> Option<Record> {
    let (last, full) = rows.split_last()?;
    let width = full.first()?.tokens.len();
    let is_even = full.iter().all(|row| row.tokens.len() == width) && last.tokens.len() <= width + 1;
    let total = width * full.len() + last.tokens.len();
    if total != 81 || !is_even || width != 1 && width < 20 || !rows.iter().any(Row::has_digit) {
        return None;
    }
    token::assemble(rows.iter().flat_map(|row| row.tokens.iter().map(|token| (token, row.line)))).ok()
}

/// Nine lines of exactly nine places, side by side or one apart, in which a space can only be a blank.
fn by_place(rows: &[Row]) -> Option<Record> {
    let step = if rows.first()?.text.len() == 9 { 1 } else { 2 };
    let is_row = |row: &Row| {
        let keeps_apart = step == 1 || row.text.bytes().skip(1).step_by(2).all(|byte| byte == b' ');
        row.text.len() == 8 * step + 1 && row.has_only_digits_and_spaces() && keeps_apart
    };
    if rows.len() != 9 || !rows.iter().all(is_row) || rows[1..].iter().any(|row| row.gap > 0) {
        return None;
    }
    let tokens: Vec<Token> = rows.iter().flat_map(|row| Token::of_run(&row.text).step_by(step)).collect();
    token::assemble(tokens.iter().map(|token| (token, rows[0].line))).ok()
}
