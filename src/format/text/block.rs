//! Finding the grids in a stretch of rows, among titles, headers and rules that look like rows too.

use std::collections::VecDeque;

use super::blocks::EMPTY_LINE;
use super::row::{Row, Shape};
use super::table::{self, Nine};
use crate::format::slot::{self, Slot};
use crate::format::{ReadError, Record};
use crate::text::message;

pub(super) enum Found {
    Grid {
        record: Box<Record>,
        shape: Shape,
        /// Whether it came without labels, headers and remarks.
        bare: bool,
    },
    Damaged(ReadError),
    /// A line or two of digits that are probably no puzzle, with what to say if the input holds nothing else.
    Scrap(ReadError),
}

/// Reads every grid in `rows`, and reports the rest.
pub(super) fn read(rows: &[Row], found: &mut VecDeque<Found>) {
    read_within(rows, 8, found);
}

fn read_within(rows: &[Row], depth: u32, found: &mut VecDeque<Found>) {
    if let Some(grids) = whole_grids(rows, None) {
        return found.extend(grids);
    }
    // Something is damaged. Cutting at the widest gaps saves the grids around it, where they are set apart.
    let widest = rows[1..].iter().map(|row| row.gap).max().unwrap_or(0);
    let mut parts: Vec<&[Row]> = rows.chunk_by(|_, next| next.gap < widest).collect();
    let is_grid_sized = |parts: &[&[Row]]| parts.len() > 1 && parts.iter().any(|part| part.len() >= 7);
    let is_table = |row: &Row| matches!(row.shape, Shape::Delimited(_));
    if widest == 0 || !is_grid_sized(&parts) || other_size(rows).is_some() {
        let width = usual_width(rows);
        // A number or a row of empty fields may stand between the grids.
        parts =
            rows.chunk_by(|_, next| next.slots.len() * 2 > width && (next.has_digit() || !is_table(next))).collect();
        if rows.len() < 16 || other_size(rows).is_some() {
            parts.clear();
        } else if parts.len() == 1 && rows.len().is_multiple_of(9) && width == 9 && widest == 0 {
            parts = rows.chunks(9).collect();
        } else if !parts.iter().all(|part| part.len() >= 8)
            || rows.iter().any(|row| is_table(row) && row.has_digit() && row.slots.contains(&Slot::Empty))
        {
            parts.clear();
        }
    }
    if depth == 0 || !is_grid_sized(&parts) {
        return found.extend(complaint(rows));
    }
    // Short parts next to each other are the bands of one grid.
    let mut start = 0;
    for group in parts.chunk_by(|part, next| part.len() < 7 && next.len() < 7) {
        let length: usize = group.iter().map(|part| part.len()).sum();
        read_within(&rows[start..start + length], depth - 1, found);
        start += length;
    }
}

/// The grids in `rows`, if every row is part of one or is a title, a header or a rule.
pub(super) fn whole_grids(rows: &[Row], title: Option<String>) -> Option<Vec<Found>> {
    let squeezed = || {
        let mut rows = rows.to_vec();
        rows.iter_mut().for_each(|row| row.slots.retain(|slot| *slot != Slot::Empty));
        rows
    };
    let has_empty = || rows.iter().any(|row| row.slots.contains(&Slot::Empty));
    let title = title.as_deref().unwrap_or_default();
    between_titles(rows, title, false)
        .or_else(|| between_titles(rows, title, true))
        .or_else(|| has_empty().then(|| between_titles(&squeezed(), title, false))?)
        .or_else(|| wrapped(rows).map(|found| vec![found]))
}

/// The commonest value, the last of them if there is a tie.
fn commonest<T: Copy + PartialEq>(values: impl Iterator<Item = T> + Clone) -> Option<T> {
    let sample = values.take(40);
    sample.clone().max_by_key(|&value| sample.clone().filter(|&other| other == value).count())
}

fn usual_width(rows: &[Row]) -> usize {
    let widths =
        |of_digits: bool| rows.iter().filter(move |row| row.has_digit() == of_digits).map(|row| row.slots.len());
    let empty_grid = commonest(widths(false)).filter(|_| widths(true).count() < 2 && widths(false).count() >= 8);
    empty_grid.or_else(|| commonest(widths(true))).or_else(|| commonest(widths(false))).unwrap_or(0)
}

/// Whether a line is a date or a plain number, which is no row unless it has the width of one.
fn is_date_or_number(row: &Row) -> bool {
    let parts: Vec<&str> = row.text.trim_matches([' ', '\t', ',', ';']).split(['-', '/', '.']).collect();
    let is_date = parts.len() == 3 && parts.iter().any(|part| part.len() == 4);
    (parts.len() == 1 || is_date) && parts.iter().all(|part| part.parse::<u32>().is_ok())
}

/// Reads the grids between rows of another width or, if `by_shape`, of another look.
fn between_titles<'a>(rows: &'a [Row], mut title: &'a str, by_shape: bool) -> Option<Vec<Found>> {
    let width = Some(usual_width(rows)).filter(|&width| width >= 9)?;
    let look = |row: &Row| (row.shape, by_shape && row.annotated);
    let usual_look = commonest(rows.iter().filter(|row| row.slots.len() == width).map(look))?;
    let is_odd = |row: &Row| {
        let looks_odd =
            look(row) != usual_look || row.counts_columns() || row.text.contains(['-', '/']) && is_date_or_number(row);
        row.has_digit() && (row.slots.len() != width || by_shape && looks_odd)
    };
    let could_be_title = |row: &Row| {
        row.counts_columns()
            || look(row) != usual_look
            || row.slots.len().abs_diff(width) > 2
            || is_date_or_number(row)
            || row.slots.iter().any(Slot::is_other)
    };
    let mut found = Vec::new();
    for piece in rows.chunk_by(|row, next| is_odd(row) == is_odd(next)) {
        if let Some(titled) = piece.iter().find(|row| !row.title.is_empty()) {
            title = &titled.title;
        }
        if is_odd(&piece[0]) {
            let is_damage = |row: &Row| !could_be_title(row) || is_cut_off(row, width);
            if piece.len() > 3 || piece.iter().any(is_damage) {
                return None;
            }
            title = piece.iter().rfind(|row| !row.counts_columns()).map_or(title, |row| &row.text);
            continue;
        }
        for (nine, assumed) in nines(piece, width, !title.is_empty())? {
            let record =
                if nine.len() == 9 { table::read(&nine)? } else { Err(table::ambiguous_padding(nine[0].line)) };
            let bare = width == 9 && piece.len() == rows.len() && nine.iter().all(|row| !row.annotated);
            found.push(match record.map(|record| record.named(std::mem::take(&mut title))) {
                Ok(record) if assumed => Found::grid(table::assume_padding(record), nine[0].shape, bare),
                Ok(record) => Found::grid(record, nine[0].shape, bare),
                Err(error) => Found::Damaged(error),
            });
        }
    }
    Some(found).filter(|found| !found.is_empty())
}

/// Whether a lone line is what is left of a one-line puzzle, and so more than a title.
fn is_cut_off(row: &Row, width: usize) -> bool {
    let cells = row.slots.iter().filter(|slot| !slot.is_other() && **slot != Slot::Empty).count();
    let is_date = row.text.contains(['-', '/', '.']) && is_date_or_number(row);
    let in_list = row.follows_list && row.shape == Shape::Compact && cells >= 5 && cells == row.slots.len() && !is_date;
    !row.annotated && row.has_digit() && !row.counts_columns() && (in_list || cells >= width + 11 && !row.uneven_groups)
}

/// Sorts rows of one width into grids, each with whether padding had to be assumed.
///
/// The trouble is rows without a digit: `---------` is a rule or nine blanks, `,,,,,,,,` padding or nine
/// blanks. Fewer than nine rows in the answer mean that this cannot be told.
fn nines(piece: &[Row], width: usize, titled: bool) -> Option<Vec<(Vec<&Row>, bool)>> {
    let mut blanks: Vec<&Slot> = Vec::new();
    for slot in piece.iter().filter(|row| row.has_digit()).flat_map(|row| &row.slots).filter(|slot| slot.is_blank()) {
        if !blanks.contains(&slot) {
            blanks.push(slot);
        }
    }
    let is_dots = |row: &Row| row.slots.iter().any(|slot| matches!(slot, Slot::Blank(c) if !"-*_".contains(*c)));
    let is_padding = |row: &Row| row.slots.iter().all(|slot| *slot == Slot::Empty);
    let could_be_row = |row: &&Row| {
        let is_alike = blanks.is_empty() || row.slots.iter().all(|slot| blanks.contains(&slot)) || is_dots(row);
        row.has_digit() || row.slots.len() == width && is_alike
    };
    let rows: Vec<&Row> = piece.iter().filter(could_be_row).collect();
    let with_digits: Vec<&Row> = rows.iter().copied().filter(|row| row.has_digit()).collect();
    if with_digits.is_empty() && rows.len() < 9 {
        return Some(Vec::new());
    }
    if rows.len() == 9 {
        // Under a title, an empty row may as well be there for the looks.
        let doubtful = titled && is_padding(rows[0]);
        return Some(vec![(rows, doubtful)]);
    }
    let without = |is_rule: &dyn Fn(usize) -> bool| {
        let all_vacant = rows.iter().enumerate().all(|(at, row)| !is_rule(at) || !row.has_digit());
        let kept = rows.iter().enumerate().filter(|&(at, _)| !is_rule(at)).map(|(_, row)| *row);
        all_vacant.then(|| in_nines(&kept.collect::<Vec<_>>()))?
    };
    let mut digits_so_far = 0;
    let only_between_bands = rows.iter().all(|row| {
        digits_so_far += usize::from(row.has_digit());
        row.has_digit() || !is_dots(row) && digits_so_far.is_multiple_of(3)
    });
    let grids = (only_between_bands.then(|| in_nines(&with_digits)).flatten())
        .or_else(|| (rows.len() == 11).then(|| without(&|at| at % 4 == 3))?)
        .or_else(|| (rows.len() == 13).then(|| without(&|at| at % 4 == 0))?)
        .or_else(|| (rows.len() > 18 && matches!(rows.len() % 10, 0 | 9)).then(|| without(&|at| at % 10 == 9))?)
        .or_else(|| in_nines(&rows));
    if let Some(grids) = grids {
        return Some(grids.into_iter().map(|nine| (nine, false)).collect());
    }
    let pick = |nine: Vec<usize>| nine.into_iter().map(|at| rows[at]).collect();
    match Nine::among(0..rows.len(), |at| !rows[at].has_digit() && !is_dots(rows[at])) {
        Nine::Certain(nine) => Some(vec![(pick(nine), false)]),
        Nine::Assumed(nine) => Some(vec![(pick(nine), true)]),
        Nine::Ambiguous => Some(vec![(vec![rows[0]], false)]),
        Nine::None => None,
    }
}

/// The rows in nines, if the gaps between them agree with that.
fn in_nines<'a>(rows: &[&'a Row]) -> Option<Vec<Vec<&'a Row>>> {
    if rows.is_empty() || !rows.len().is_multiple_of(9) {
        return None;
    }
    let inner_gaps = |grid: &[&Row]| -> [u32; 8] { std::array::from_fn(|at| grid[at + 1].gap) };
    let alike = rows.chunks(9).all(|grid| inner_gaps(grid) == inner_gaps(rows));
    let parted = rows.chunks(9).skip(1).all(|grid| grid[0].gap >= EMPTY_LINE);
    (alike || parted).then(|| rows.chunks(9).map(<[_]>::to_vec).collect())
}

/// 81 cells in lines of another length than nine: one a line, a band a line, or a wrapped run.
fn wrapped(rows: &[Row]) -> Option<Found> {
    let (last, full) = rows.split_last()?;
    let width = full.first()?.slots.len();
    let is_even = full.iter().all(|row| row.slots.len() == width) && last.slots.len() <= width + 1;
    let total = width * full.len() + last.slots.len();
    if total != 81 || !is_even || width != 1 && width < 20 || !rows.iter().any(Row::has_digit) {
        return None;
    }
    let record = slot::assemble(rows.iter().flat_map(|row| row.slots.iter().map(|slot| (slot, row.line)))).ok()?;
    Some(Found::grid(record.named(&rows[0].title), last.shape, false))
}

/// The size of a square grid that is not ours.
fn other_size(rows: &[Row]) -> Option<usize> {
    let width = usual_width(rows);
    let count = rows.iter().filter(|row| row.slots.len() == width).count();
    let is_square = count == width || width >= 12 && count * 2 > width && count < width;
    let is_several = matches!(width, 4 | 6 | 16) && count > 0 && count.is_multiple_of(width);
    (width >= 4 && width != 9 && (is_square || is_several)).then_some(width)
}

/// What is wrong with rows that make no grid. `None` if they are only rules.
fn complaint(rows: &[Row]) -> Option<Found> {
    let width = usual_width(rows);
    let is_near = |row: &Row| row.slots.len().abs_diff(width) <= 2;
    let is_rule = |row: &Row| {
        !row.has_digit() && (!is_near(row) || row.slots.iter().all(|slot| matches!(slot, Slot::Blank('-' | '*' | '_'))))
    };
    let mut cells: Vec<&Row> = rows.iter().filter(|row| !is_rule(row)).collect();
    while cells.len() > 9 && (!is_near(cells[0]) || cells[0].counts_columns()) {
        cells.drain(..(cells.len() / 1000).max(1));
    }
    let first = *cells.first()?;
    let expected = if width > 9 && cells.iter().any(|row| row.slots.len() != width) { width } else { 9 };
    let spaces_only = cells.iter().all(|row| row.text.chars().all(|c| matches!(c, ' ' | '1'..='9')));
    let error = if let Some(size) = other_size(rows) {
        ReadError::other_size(first.line, size)
    } else if spaces_only
        && cells.len() > 4
        && cells.iter().filter(|row| row.slots.len() < 8).count() * 2 > cells.len()
        && width > 0
        && cells.iter().any(|row| row.text.contains("  "))
    {
        ReadError::damaged(first.line, message!("format-ambiguous-spaces", line = first.line))
    } else if cells.len() <= 2 && (first.slots.len() > 12 || first.follows_list) {
        ReadError::not_81_cells(first.line, first.slots.len())
    } else if let Some(row) = cells.iter().find(|row| row.slots.len() != expected) {
        ReadError::cell_count(row.line, row.slots.len(), expected)
    } else {
        ReadError::row_count(first.line, cells.len())
    };
    let with_digits = || cells.iter().filter(|row| row.has_digit() && !row.counts_columns());
    let is_row = |row: &&&Row| {
        row.slots.len() == 9 && !row.annotated && row.slots.iter().any(Slot::is_blank) && !is_date_or_number(row)
    };
    let is_grid = with_digits().filter(|row| row.slots.len() >= 4 || spaces_only && cells.len() > 4).count() >= 3;
    let is_damage = is_grid || with_digits().any(|row| is_row(&row) || is_cut_off(row, 9));
    Some(if is_damage { Found::Damaged(error) } else { Found::Scrap(error) })
}

impl Found {
    fn grid(record: Record, shape: Shape, bare: bool) -> Self {
        Self::Grid { record: Box::new(record), shape, bare }
    }
}
