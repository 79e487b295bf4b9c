//! One sheet: a single grid that may stand anywhere, or else rows to be read as a table.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use crate::format::record::Item;
use crate::format::token::{self, Token};
use crate::format::typed::list::NEARLY_WHOLE;
use crate::format::{csv, unicode};
use crate::grid::Cell;
use crate::solver::{self, Verdict};
use crate::text::message;

/// Digits that span fewer rows or columns are no grid. With one solution, a puzzle has clues in six of each at least.
const SMALLEST_SPAN: u32 = 6;

/// More empty rows than a grid has all mean the same.
const MOST_EMPTY_ROWS: u32 = 10;

pub(in crate::format) enum Part {
    /// A row's number, and its cells with tabs between them.
    Row(u64, String),
    Grid(Box<Item>),
    EndOfSheet,
}

/// The cells that hold something, by row and column.
#[derive(Default)]
pub(super) struct Sheet(BTreeMap<(u32, u32), String>);

/// The rows and the columns that `places` span.
fn bounds<'a>(places: impl Iterator<Item = &'a (u32, u32)> + Clone) -> Option<[RangeInclusive<u32>; 2]> {
    let (rows, columns) = (places.clone().map(|place| place.0), places.map(|place| place.1));
    Some([rows.clone().min()?..=rows.max()?, columns.clone().min()?..=columns.max()?])
}

impl Sheet {
    pub(super) fn set(&mut self, row: u32, column: u32, text: String) {
        self.0.insert((row, column), text);
    }

    /// How many cells its filled part spans.
    pub(super) fn area(&self) -> usize {
        bounds(self.0.keys()).map_or(0, |[rows, columns]| rows.size_hint().0.saturating_mul(columns.size_hint().0))
    }

    pub(super) fn parts(&self) -> Vec<Part> {
        self.single_grid().map_or_else(|| self.rows(), |item| vec![Part::Grid(Box::new(item))])
    }

    fn text(&self, row: u32, column: u32) -> &str {
        self.0.get(&(row, column)).map_or("", String::as_str)
    }

    fn token(&self, row: u32, column: u32) -> Token {
        Token::of_word(&unicode::folded(self.text(row, column)))
    }

    fn rows(&self) -> Vec<Part> {
        let Some([rows, columns]) = bounds(self.0.keys()) else { return Vec::new() };
        let is_kept =
            |&row: &u32| self.0.range((row.saturating_sub(MOST_EMPTY_ROWS), 0)..=(row, u32::MAX)).next().is_some();
        let line = |row: u32| csv::tab_separated(columns.clone().map(|column| self.text(row, column)));
        rows.filter(is_kept).map(|row| Part::Row(u64::from(row) + 1, line(row))).collect()
    }

    /// The grid, if the sheet has one and nothing else but words. A sheet does not tell where empty edges end.
    fn single_grid(&self) -> Option<Item> {
        let is_puzzle = |text: &String| text.len() >= NEARLY_WHOLE && text.matches(char::is_numeric).count() > 9;
        let places: Vec<&(u32, u32)> = self.0.keys().filter(|place| !self.token(place.0, place.1).is_other()).collect();
        let [rows, columns] = bounds(places.iter().copied())?;
        let fits =
            |span: &RangeInclusive<u32>| (SMALLEST_SPAN..=9).contains(&(span.end() - span.start()).saturating_add(1));
        let counts = |number: &dyn Fn(u32) -> Option<usize>| {
            (0..9).map(number).eq((1..=9).map(Some)) || (0..9).map(number).eq((0..9).map(Some))
        };
        let (top, left) = (*rows.start(), *columns.start());
        if !fits(&rows) || !fits(&columns) || self.0.values().any(is_puzzle) || top.max(left) > u32::MAX - 9 {
            return None;
        }
        // Labels, and smaller grids, are for the reader of tables to judge.
        let has_labels =
            counts(&|at| self.token(top, left + at).number()) || counts(&|at| self.token(top + at, left).number());
        let is_smaller = places.iter().all(|place| self.token(place.0, place.1).number() <= Some(6));
        if has_labels || is_smaller && rows.end() - top < 6 && columns.end() - left < 6 {
            return None;
        }
        let starts = |span: &RangeInclusive<u32>| span.end().saturating_sub(8)..=*span.start();
        let corners = starts(&rows).flat_map(|top| starts(&columns).map(move |left| (top, left)));
        let (grids, errors): (Vec<_>, Vec<_>) =
            corners.map(|(top, left)| (top, left, self.grid_at(top, left))).partition(|(.., item)| item.is_ok());
        let is_certain = grids.len() == 1;
        // In the wrong place, a puzzle hardly ever has one solution. People tend to start at A1 or B2.
        let doubt = |(top, left, item): &(u32, u32, Item)| {
            let clues = item.as_ref().map(|record| record.puzzle.clues).unwrap_or_default();
            (clues.has_conflict(), !is_certain && solver::solve(&clues).verdict != Verdict::Unique, top.abs_diff(*left))
        };
        let (top, _, item) = grids.into_iter().min_by_key(doubt).or(errors.into_iter().last())?;
        let title = self.0.range(..(top, 0)).map(|(_, text)| text).find(|text| text.chars().count() > 2);
        let item = item.map(|record| record.titled(title.map_or("", String::as_str)));
        Some(if is_certain { item } else { item.map(|record| record.assuming(message!("format-assumed-padding"))) })
    }

    fn grid_at(&self, top: u32, left: u32) -> Item {
        let place = |cell: Cell| (top + cell.row() as u32, left + cell.column() as u32);
        let tokens: Vec<(Token, u64)> =
            Cell::all().map(place).map(|(row, column)| (self.token(row, column), u64::from(row) + 1)).collect();
        token::assemble(tokens.iter().map(|(token, line)| (token, *line)))
    }
}
