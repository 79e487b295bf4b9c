//! Workbooks of Excel (`.xlsx`, `.xls`) and of OpenDocument (`.ods`), within the limits on what they may unpack to.
//!
//! Each sheet is read as lines of text with tabs between the cells.

use std::collections::BTreeMap;
use std::io::{Cursor, Read};

use calamine::{Data, Ods, Reader, SheetVisible, Xls, XlsError, XlsOptions, Xlsx, XlsxError, XlsxFormulaMetadata};
use quick_xml::events::{BytesStart, Event};
use zip::ZipArchive;

use super::error::{ReadError, ReadErrorKind};
use super::found::Found;
use super::typed::{self, NEARLY_WHOLE};
use super::{csv, limits};
use crate::text::message;

/// So many empty rows part two grids, and more mean the same.
const MOST_EMPTY_ROWS: u32 = 8;

/// From here on a number has lost digits, since a spreadsheet keeps only 15.
const ROUNDED: f64 = 1e15;

pub(super) fn too_large() -> ReadError {
    let (megabytes, cells) = (limits::DOCUMENT / limits::MEGABYTE, limits::CELLS);
    ReadError::too_large(None, message!("format-spreadsheet-too-large", megabytes = megabytes, cells = cells))
}

fn not_a_workbook<E>(_: E) -> ReadError {
    ReadError::fatal(ReadErrorKind::Unsupported, None, message!("format-packed"))
}

fn damaged<E>(_: E) -> ReadError {
    ReadError::fatal(ReadErrorKind::Damaged, None, message!("format-spreadsheet-damaged"))
}

/// Whether a file starts as a zip file does, or as the files of Office before 2007.
pub(super) fn starts(head: &[u8]) -> bool {
    infer::archive::is_zip(head) || head.starts_with(b"\xd0\xcf\x11\xe0")
}

/// What the sheets hold, the visible ones first.
pub(super) fn read(bytes: &[u8]) -> Result<impl Iterator<Item = Found> + use<>, ReadError> {
    // `calamine` trusts some of the numbers in a file, and panics on them where overflow is checked.
    let sheets = std::panic::catch_unwind(|| sheets_of(bytes)).map_err(damaged)??;
    Ok(sheets.into_iter().flat_map(|sheet| typed::found_in(sheet.into_lines())))
}

fn sheets_of(bytes: &[u8]) -> Result<Vec<Sheet>, ReadError> {
    let mut book = Book { sheets: Vec::new(), bytes_left: limits::DOCUMENT, cells_left: limits::CELLS };
    if infer::archive::is_zip(bytes) {
        let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(not_a_workbook)?;
        let has = |name: &str| archive.index_for_name(name).is_some();
        let is_ods = has("content.xml");
        if !is_ods && !has("[Content_Types].xml") && !has("xl/workbook.xml") {
            return Err(not_a_workbook(()));
        }
        check_size(&mut archive)?;
        if is_ods {
            book.add_ranges(Ods::new(Cursor::new(bytes)).map_err(not_a_workbook)?)
        } else {
            book.add_xlsx(bytes)
        }?;
    } else {
        let mut options = XlsOptions::default();
        options.max_cells = limits::CELLS;
        book.add_ranges(Xls::new_with_options(Cursor::new(bytes), options).map_err(|error| match error {
            XlsError::CellLimitExceeded { .. } => too_large(),
            XlsError::Cfb(_) => not_a_workbook(()),
            _ => damaged(()),
        })?)?;
    }
    Ok(book.sheets)
}

/// The cells that hold something, by row and column.
#[derive(Default)]
struct Sheet(BTreeMap<(u32, u32), String>);

impl Sheet {
    /// The first and the last row, and the same of the columns.
    fn bounds(&self) -> [(u32, u32); 2] {
        let of = |place: fn(&(u32, u32)) -> u32| self.0.keys().map(place).min().zip(self.0.keys().map(place).max());
        [of(|place| place.0), of(|place| place.1)].map(Option::unwrap_or_default)
    }

    /// Its rows with their numbers. An empty lane on each side is among them, since it may be the edge of a grid.
    fn into_lines(self) -> impl Iterator<Item = (String, u64)> {
        let [(top, bottom), (left, right)] = self.bounds();
        let margin = u32::from(((right - left) as usize) < NEARLY_WHOLE);
        let columns = left.saturating_sub(margin)..=right.saturating_add(margin);
        (top.saturating_sub(1)..=bottom.saturating_add(1)).filter_map(move |row| {
            let is_near = self.0.range((row.saturating_sub(MOST_EMPTY_ROWS), 0)..=(row, u32::MAX)).next().is_some();
            let cells = columns.clone().map(|column| self.0.get(&(row, column)).map_or("", String::as_str));
            (is_near || row < top).then(|| (csv::tab_separated(cells), u64::from(row) + 1))
        })
    }
}

/// The sheets so far, and what the rest may still take up. One string or cell in the file can stand for any number.
struct Book {
    sheets: Vec<Sheet>,
    bytes_left: usize,
    cells_left: usize,
}

fn names_of<'a>(workbook: &impl Reader<Cursor<&'a [u8]>>) -> Vec<String> {
    let mut sheets = workbook.sheets_metadata().to_vec();
    sheets.sort_by_key(|sheet| sheet.visible != SheetVisible::Visible);
    sheets.into_iter().map(|sheet| sheet.name).collect()
}

impl Book {
    /// A formula with no stored value stands as it is written, so that it does not pass for a blank.
    fn set(
        &mut self,
        sheet: &mut Sheet,
        place: (u32, u32),
        value: &Data,
        formula: Option<&str>,
    ) -> Result<(), ReadError> {
        let text = match (value, formula) {
            (Data::Float(number), _) if number.abs() >= ROUNDED => format!("{number:.5E}").replace('E', "E+"),
            (Data::Empty, Some(formula)) => format!("={formula}"),
            (other, _) => other.to_string(),
        };
        // Many sheets may name the same file, so even empty cells count.
        self.bytes_left = self.bytes_left.checked_sub(text.len() + 1).ok_or_else(too_large)?;
        if !text.trim().is_empty() {
            sheet.0.insert(place, text);
        }
        Ok(())
    }

    fn add(&mut self, sheet: Sheet) -> Result<(), ReadError> {
        let [rows, columns] = sheet.bounds().map(|(first, last)| (last - first) as usize + 1);
        self.cells_left = self.cells_left.checked_sub(rows.saturating_mul(columns)).ok_or_else(too_large)?;
        self.sheets.push(sheet);
        Ok(())
    }

    fn add_ranges<'a>(&mut self, mut workbook: impl Reader<Cursor<&'a [u8]>>) -> Result<(), ReadError> {
        for name in names_of(&workbook) {
            let (values, mut sheet) = (workbook.worksheet_range(&name).map_err(damaged)?, Sheet::default());
            let place = |start: Option<(u32, u32)>, row: usize, column: usize| {
                start.map_or((0, 0), |(top, left)| (top + row as u32, left + column as u32))
            };
            for (row, column, value) in values.used_cells() {
                self.set(&mut sheet, place(values.start(), row, column), value, None)?;
            }
            // These formats store nothing for an empty result, so only formulas of which none has a value lack theirs.
            let range = workbook.worksheet_formula(&name).unwrap_or_default();
            let formulas =
                || range.used_cells().map(|(row, column, formula)| (place(range.start(), row, column), formula));
            if formulas().all(|(place, _)| values.get_value(place).is_none_or(|value| *value == Data::Empty)) {
                formulas().try_for_each(|(place, formula)| self.set(&mut sheet, place, &Data::Empty, Some(formula)))?;
            }
            self.add(sheet)?;
        }
        Ok(())
    }

    /// Goes cell by cell, since `calamine` would make room for all that lie between them.
    fn add_xlsx(&mut self, bytes: &[u8]) -> Result<(), ReadError> {
        let mut workbook = Xlsx::new(Cursor::new(bytes)).map_err(not_a_workbook)?;
        for name in names_of(&workbook) {
            let mut cells = match workbook.worksheet_cells_reader(&name) {
                Err(XlsxError::NotAWorksheet(_)) => continue,
                cells => cells.map_err(damaged)?,
            };
            let mut sheet = Sheet::default();
            while let Some(cell) = cells.next_cell_with_formula_metadata().map_err(damaged)? {
                let formula = cell.formula.as_ref().map(|formula| match formula {
                    XlsxFormulaMetadata::Normal { formula } | XlsxFormulaMetadata::Shared { formula, .. } => formula,
                    _ => "…",
                });
                self.set(&mut sheet, cell.pos, &cell.value.into(), formula)?;
            }
            self.add(sheet)?;
        }
        if self.sheets.is_empty() { Err(not_a_workbook(())) } else { Ok(()) }
    }
}

/// Unpacks everything once, since the sizes that an archive declares may be false.
fn check_size(archive: &mut ZipArchive<Cursor<&[u8]>>) -> Result<(), ReadError> {
    let (content, mut room) = (archive.index_for_name("content.xml"), limits::DOCUMENT);
    for index in 0..archive.len() {
        let mut unpacked = Vec::new();
        archive.by_index(index).map_err(damaged)?.take(room as u64 + 1).read_to_end(&mut unpacked).map_err(damaged)?;
        room = room.checked_sub(unpacked.len()).ok_or_else(too_large)?;
        if content == Some(index) {
            check_repeats(&String::from_utf8_lossy(&unpacked))?;
        }
    }
    Ok(())
}

/// Refuses an OpenDocument file whose repeated rows, cells or spaces come to too much. `calamine` expands them all.
fn check_repeats(content: &str) -> Result<(), ReadError> {
    let repeats = |tag: &BytesStart<'_>, key: &str| {
        let attribute = tag.attributes().flatten().find(|attribute| attribute.key.into_inner() == key);
        attribute.and_then(|attribute| attribute.value.parse::<f64>().ok()).unwrap_or(1.0).max(1.0)
    };
    // Floats cannot overflow. `copies` is how often the open cell stands in the sheet.
    let (mut rows, mut columns, mut row_repeats, mut copies, mut bytes) = (0.0, 0.0, 1.0, 1.0, 0.0);
    let (mut height, mut width, mut earlier_cells) = (0.0_f64, 0.0_f64, 0.0);
    let mut parser = quick_xml::Reader::from_str(content);
    loop {
        let size = match parser.read_event().map_err(damaged)? {
            Event::Start(tag) | Event::Empty(tag) => match tag.name().into_inner() {
                "table:table" => {
                    (earlier_cells, rows, height, width) = (earlier_cells + height * width, 0.0, 0.0, 0.0);
                    continue;
                }
                "table:table-row" => {
                    row_repeats = repeats(&tag, "table:number-rows-repeated");
                    (rows, columns) = (rows + row_repeats, 0.0);
                    continue;
                }
                "table:table-cell" | "table:covered-table-cell" => {
                    let column_repeats = repeats(&tag, "table:number-columns-repeated");
                    (columns, copies) = (columns + column_repeats, row_repeats * column_repeats);
                    if !tag.contains("value") && !tag.contains("formula") {
                        continue;
                    }
                    (height, width) = (rows, width.max(columns));
                    tag.len() as f64 / 8.0
                }
                "text:s" => repeats(&tag, "text:c"),
                _ => continue,
            },
            Event::Text(text) => text.trim().len() as f64,
            Event::Eof => return Ok(()),
            _ => continue,
        };
        bytes += size * copies;
        if bytes > limits::DOCUMENT as f64 || earlier_cells + height * width > limits::CELLS as f64 {
            return Err(too_large());
        }
    }
}
