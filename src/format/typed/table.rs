//! The grids among rows of one width: anywhere, side by side or below one another, among labels, titles and totals.

use std::ops::Range;

use super::lanes::{Lane, Tiling, Window};
use super::row::{Row, commonest};
use crate::format::csv::{Fields, delimiter_of};
use crate::format::error::ReadError;
use crate::format::pairing::has_one_solution;
use crate::format::record::{Item, Record};
use crate::format::token::{self, Token};
use crate::grid::{Cell, Grid, Size};
use crate::text::message;

/// The rows and columns of a table that hold one grid, or several below one another.
struct Strip<'a> {
    rows: Vec<&'a Row>,
    /// How firmly each row is set apart from the one above.
    gaps: Vec<u32>,
    columns: Vec<usize>,
    /// Whether blanks are empty fields, so that nothing shows where a grid ends.
    is_sparse: bool,
}

/// One place for a grid, and what it reads as there.
struct Reading {
    item: Item,
    windows: [Window; 2],
}

/// The grids in `rows` in reading order. `None` if some digits make no grid.
pub(super) fn grids(rows: &[Row], width: usize, title: &str) -> Option<Vec<Item>> {
    let all: Vec<&Row> = rows.iter().filter(|row| row.tokens.len() == width).collect();
    let columns: Vec<Lane> = (0..width).map(|column| column_lane(&all, column)).collect();
    let strips = side_by_side(&columns);
    let mut items = Vec::new();
    for range in &strips {
        let name = |title: &str| if strips.len() == 1 { title.to_owned() } else { title_over(title, range) };
        items.extend(Strip::of(rows, width, range.clone(), &columns).grids(&columns, title, name)?);
    }
    items.sort_by_key(|item| item.as_ref().map_or_else(ReadError::line, |record| Some(record.line)));
    Some(items)
}

/// The columns of each grid that stands beside others, with the padding around it.
fn side_by_side(columns: &[Lane]) -> Vec<Range<usize>> {
    let used: Vec<usize> = (0..columns.len()).filter(|&at| columns[at].has_cells()).collect();
    let are_abutting = used.first().zip(used.last()).is_some_and(|(first, last)| (last + 1 - first).is_multiple_of(9));
    let (mut strips, mut from) = (Vec::from_iter(std::iter::once(0..columns.len())), 0);
    let Some(tiling) = Tiling::of(columns, &[], true).filter(|_| columns.len() > 16) else { return strips };
    while let Some(window) = tiling.windows_from(from).into_iter().min_by_key(|window| window.cost) {
        let next = used.partition_point(|&at| at < window.lanes[0]);
        if let (1.., 1.., Some(&first)) = (from, next, used.get(next)) {
            if first == used[next - 1] + 1 && !are_abutting {
                return Vec::from_iter(std::iter::once(0..columns.len()));
            }
            let last = strips.len() - 1;
            strips[last].end = first;
            strips.push(used[next - 1] + 1..columns.len());
        }
        from = window.lanes[8] + 1;
    }
    strips
}

/// The words of a line of titles that stand over `columns`.
fn title_over(line: &str, columns: &Range<usize>) -> String {
    let fields = Fields::of(line, delimiter_of(line));
    columns
        .clone()
        .filter_map(|column| fields.get(column))
        .find(|field| !field.is_empty())
        .unwrap_or_default()
        .to_owned()
}

/// Whether a token is a word, a number among blanks, or what follows a word beside a grid, as the 3 of `Level,3` does.
fn is_remark(row: &Row, column: usize) -> bool {
    let follows_word = || column > 9 && matches!(&row.tokens[column - 1], Token::Other(word) if word.len() > 3);
    match row.tokens[column] {
        Token::Empty => false,
        Token::Other(_) => true,
        Token::Marks(_) => row.tokens.iter().filter(|token| token.is_blank()).count() > 3,
        _ => follows_word(),
    }
}

/// What a lane is, going by its places. `before` gives the tokens that stand before a place, in the other lanes.
fn lane_of<'a, I: Iterator<Item = &'a Token>>(places: &[(&Row, usize)], before: impl Fn(usize) -> I) -> Lane {
    let tokens = || places.iter().map(|&(row, column)| &row.tokens[column]);
    let words = places.iter().filter(|&&(row, column)| is_remark(row, column)).count();
    let digits = tokens().filter(|token| !token.is_blank()).count().saturating_sub(words);
    let blanks = tokens().filter(|token| matches!(token, Token::Blank(c) if !"-*_".contains(*c))).count();

    let numbers: Vec<(usize, usize)> =
        tokens().enumerate().filter_map(|(at, token)| Some((at, token.number()?))).collect();
    let steps = numbers.windows(2).filter(|pair| pair[1].1 == pair[0].1 + 1).count();
    let is_total = |&&(at, number): &&(usize, usize)| {
        let nine = |gap: usize| before(at).skip(gap).take(9).filter_map(Token::number).filter(|&number| number > 0);
        number > 0 && (0..2).any(|gap| nine(gap).sum::<usize>() == number || nine(gap).count() == number)
    };
    let counts_up = steps >= 8 && steps * 5 >= numbers.len() * 4;
    let are_alike = numbers.iter().all(|&(_, number)| number > 9 && number == numbers[0].1);
    let are_totals =
        numbers.len() >= 7 && (are_alike || numbers.iter().filter(is_total).count() * 5 >= numbers.len() * 4);
    let is_title =
        |token: &Token| matches!(token, Token::Other(word) if word.len() > 2 && word.starts_with(char::is_alphabetic));
    match digits {
        0 if words >= 7 || words > 0 && blanks == 0 && tokens().all(|token| token.is_blank() || is_title(token)) => {
            Lane::Words
        }
        _ if counts_up || are_totals || words > 0 && words >= digits + blanks => Lane::Label,
        1 if tokens().filter(|token| **token != Token::Empty).count() == 1 => Lane::LoneDigit,
        0 if blanks == 0 => Lane::Vacant,
        _ => Lane::Cells,
    }
}

fn column_lane(rows: &[&Row], column: usize) -> Lane {
    let places: Vec<(&Row, usize)> = rows.iter().map(|&row| (row, column)).collect();
    lane_of(&places, |at| rows[at].tokens[..if column < 8 { 0 } else { column }].iter().rev())
}

impl<'a> Strip<'a> {
    /// Leaves out the rows and columns that are rules or padding for sure, since no cell has such a blank.
    fn of(rows: &'a [Row], width: usize, columns: Range<usize>, lanes: &[Lane]) -> Self {
        let is_digit = |token: &Token| matches!(token, Token::Clue(_) | Token::Marks(_));
        let of_width = || rows.iter().filter(|row| row.tokens.len() == width);
        let is_used = |&at: &usize| lanes[at].has_cells() && of_width().any(|row| is_digit(&row.tokens[at]));
        let used: Vec<usize> = columns.clone().filter(is_used).collect();
        let cells_of = |row: &'a Row| used.iter().map(|&column| &row.tokens[column]);
        let is_title = |row: &Row| row.starts_with_word() && used.first() == Some(&0);
        let with_digits: Vec<&Row> = of_width().filter(|row| cells_of(row).any(is_digit) && !is_title(row)).collect();
        let mut blanks: Vec<&Token> = Vec::new();
        for blank in with_digits.iter().flat_map(|row| cells_of(row)).filter(|token| token.is_blank()) {
            blanks.extend((!blanks.contains(&blank)).then_some(blank));
        }
        let is_no_cell = |token: &Token| token.is_blank() && !blanks.contains(&token) && !with_digits.is_empty();

        let mut columns: Vec<usize> = columns.collect();
        if columns.len() > 9 {
            columns.retain(|&at| with_digits.is_empty() || !with_digits.iter().all(|row| is_no_cell(&row.tokens[at])));
        }
        let (mut kept, mut gaps, mut gap) = (Vec::new(), Vec::new(), 0_u32);
        let is_one_grid = of_width().count() == 9;
        for row in rows {
            gap = gap.saturating_add(row.gap);
            if row.tokens.len() != width
                || !is_one_grid && !row.starts_with_word() && !used.is_empty() && cells_of(row).all(is_no_cell)
            {
                gap = gap.saturating_add(1);
            } else {
                kept.push(row);
                gaps.push(std::mem::take(&mut gap));
            }
        }
        Self { rows: kept, gaps, columns, is_sparse: blanks.contains(&&Token::Empty) }
    }

    fn row_lanes(&self, column_lanes: &[Lane]) -> Vec<Lane> {
        let look = |row: &Row| (row.shape, row.annotated);
        let usual_look = commonest(self.rows.iter().filter(|row| row.has_digit()).map(|row| look(row)));
        let columns: Vec<usize> = self
            .columns
            .iter()
            .copied()
            .filter(|&column| !column_lanes[column].is_label() || self.columns.len() == 9)
            .collect();
        let lane = |(index, &row): (usize, &&Row)| {
            let places: Vec<(&Row, usize)> = columns.iter().map(|&column| (row, column)).collect();
            let above = &self.rows[..if index < 8 || self.rows.len() == 9 { 0 } else { index }];
            let is_odd = row.has_digit() && (Some(look(row)) != usual_look || row.is_date() || row.counts_columns());
            if is_odd {
                Lane::Label
            } else {
                lane_of(&places, |at| {
                    let column = columns[at];
                    above.iter().rev().map(move |row| &row.tokens[column])
                })
            }
        };
        self.rows.iter().enumerate().map(lane).collect()
    }

    fn grids(&self, column_lanes: &[Lane], first_title: &str, name: impl Fn(&str) -> String) -> Option<Vec<Item>> {
        let lanes = self.row_lanes(column_lanes);
        let tiling = Tiling::of(&lanes, &self.gaps, self.is_sparse)?;
        let (mut items, mut from) = (Vec::new(), 0);
        while let windows @ [_, ..] = &tiling.windows_from(from)[..] {
            let Reading { item, windows: [rows, _] } =
                self.choose(windows.iter().flat_map(|&rows| self.readings(rows)).collect())?;
            let titles = (from..=rows.lanes[0]).rev().map(|at| match self.rows[at] {
                row if at < rows.lanes[0] && row.has_digit() && !row.counts_columns() => &row.text,
                row => &row.title,
            });
            let mut titles = titles.map(String::as_str).chain((from == 0).then_some(first_title)).map(&name);
            let title = titles.find(|title| !title.is_empty()).unwrap_or_default();
            items.push(item.map(|record| record.titled(&title)));
            from = rows.lanes[8] + 1;
        }
        Some(items)
    }

    /// The grid in these `rows`, for each choice of its columns.
    fn readings(&self, rows: Window) -> Vec<Reading> {
        let nine: Vec<&Row> = rows.lanes.iter().filter_map(|&at| self.rows.get(at).copied()).collect();
        let lanes: Vec<Lane> = self.columns.iter().map(|&column| column_lane(&nine, column)).collect();
        let Some(tiling) = Tiling::of(&lanes, &[], self.is_sparse) else { return Vec::new() };
        let read = |columns: Window| {
            let token =
                |row: usize, column: usize| Some(&nine.get(row)?.tokens[*self.columns.get(columns.lanes[column])?]);
            let line = |row: usize| nine[row.min(nine.len() - 1)].line;
            let tokens = (0..81).map(|at| (token(at / 9, at % 9).unwrap_or(&Token::Empty), line(at / 9)));
            Reading { item: token::assemble(tokens), windows: [rows, columns] }
        };
        let is_only_grid = |columns: &Window| tiling.windows_from(columns.lanes[8] + 1).is_empty();
        tiling.windows_from(0).into_iter().filter(is_only_grid).map(read).collect()
    }

    /// The right one of the places for a grid. In a wrong place, a puzzle hardly ever has one solution.
    fn choose(&self, mut readings: Vec<Reading>) -> Option<Reading> {
        readings.sort_by_key(Reading::cost);
        // With its padding, a 7×7 or 8×8 grid may be nine fields wide.
        if let Some(Ok(record)) = readings.first_mut().filter(|_| self.is_sparse).map(|first| &mut first.item)
            && let Some(smaller) = as_smaller(record).filter(has_one_solution)
        {
            record.puzzle = smaller.into();
            return Some(readings.swap_remove(0));
        }
        let is_only = readings.len() == 1;
        let is_sure =
            readings.first()?.windows.iter().all(|window| {
                !window.overhangs && !window.is_cramped && (window.has_edges || window.is_exact && is_only)
            });
        if is_only && is_sure {
            return readings.pop().map(|only| self.checked_for_labels(only));
        }
        let is_best = readings.get(1).is_none_or(|second| second.cost() > readings[0].cost());
        let is_proper =
            |reading: &Reading| reading.item.as_ref().is_ok_and(|record| has_one_solution(&record.puzzle.clues));
        if let Some(place) = readings.iter().position(is_proper) {
            let proper = readings.swap_remove(place);
            let is_plain = place == 0 && is_best && proper.windows.iter().all(|window| !window.overhangs);
            return Some(if is_plain { proper } else { proper.doubted() });
        }
        if is_sure && is_best {
            return Some(readings.swap_remove(0));
        }
        readings.retain(|reading| reading.windows.iter().all(|window| !window.overhangs && !window.is_cramped));
        let least = readings.first()?.cost();
        if let Some(damaged) = readings.iter().position(|reading| reading.item.is_err()) {
            return Some(readings.swap_remove(damaged));
        }
        readings.retain(|reading| reading.cost() == least);
        let record = |reading: &Reading| reading.item.clone().ok();
        if readings.iter().filter_map(record).any(|record| as_smaller(&record).is_some())
            && (self.rows.len(), self.columns.len()) != (9, 9)
        {
            return None;
        }
        let has_conflict = |reading: &Reading| record(reading).is_some_and(|record| record.puzzle.clues.has_conflict());
        readings.sort_by_key(has_conflict);
        let is_settled = readings.get(1).is_none_or(|second| has_conflict(second) && !has_conflict(&readings[0]));
        let mut chosen = self.checked_for_labels(readings.swap_remove(0)).doubted();
        if let (Ok(Record { line, .. }), false) = (&chosen.item, is_settled) {
            chosen.item = Err(ReadError::damaged(*line, message!("format-ambiguous-padding", line = *line)));
        }
        Some(chosen)
    }

    /// Doubts a grid that clashes with a first row or column that counts up. Labels may have made up for a lost lane.
    fn checked_for_labels(&self, mut reading: Reading) -> Reading {
        let Ok(record) = &mut reading.item else { return reading };
        let (values, line) = (record.puzzle.clues.values(), record.line);
        let counts_up = |step: usize| (0..8).all(|at| values[at * step] + 1 == values[(at + 1) * step]);
        let clues = record.puzzle.clues;
        match (counts_up(1) || counts_up(9), self.is_sparse, clues.has_conflict()) {
            (true, true, true) => {
                reading.item = Err(ReadError::damaged(line, message!("format-labels-for-clues", line = line)))
            }
            (true, true, _) | (true, _, true) if !has_one_solution(&clues) => {
                record.assume(message!("format-assumed-labels"))
            }
            _ => {}
        }
        reading
    }
}

/// The digits as a smaller grid, if they would fit one.
fn as_smaller(record: &Record) -> Option<Grid> {
    let clues = record.puzzle.clues;
    let span = |place: fn(Cell) -> usize| {
        let places = || clues.filled().iter().map(place);
        places().min().zip(places().max()).map_or(0..0, |(first, last)| first..last + 1)
    };
    let (rows, columns) = (span(Cell::row), span(Cell::column));
    let side = rows.len().max(columns.len());
    let size = Size::new(side).unwrap_or(Size::SMALLEST);
    let fits = side < 9 && clues.values().iter().all(|&value| usize::from(value) <= side);
    let digit = |cell: Cell| clues.get(Cell::new(rows.start + cell.row(), columns.start + cell.column())?);
    fits.then(|| size.cells().fold(Grid::empty(size), |grid, cell| grid.with(cell, digit(cell))))
}

impl Reading {
    fn cost(&self) -> u32 {
        self.windows[0].cost + self.windows[1].cost
    }

    fn doubted(self) -> Self {
        Self { item: self.item.map(|record| record.assuming(message!("format-assumed-padding"))), ..self }
    }
}
