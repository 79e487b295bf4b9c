//! Opening a workbook, within the limits on what it may unpack to.

use std::io::{Cursor, Read};

use calamine::{Data, Ods, Reader, Xlsx, XlsxError};
use quick_xml::events::{BytesStart, Event};
use zip::ZipArchive;

use super::sheet::{Part, Sheet};
use crate::format::error::{ReadError, ReadErrorKind};
use crate::format::limits;
use crate::text::message;

/// From here on a number has lost digits, since a spreadsheet keeps only 15.
const ROUNDED: f64 = 1e15;

pub(in crate::format) fn too_large() -> ReadError {
    let (megabytes, cells) = (limits::DOCUMENT / limits::MEGABYTE, limits::CELLS);
    ReadError::too_large(None, message!("format-spreadsheet-too-large", megabytes = megabytes, cells = cells))
}

fn not_a_workbook<E>(_: E) -> ReadError {
    ReadError::fatal(ReadErrorKind::Unsupported, None, message!("format-packed"))
}

fn damaged<E>(_: E) -> ReadError {
    ReadError::fatal(ReadErrorKind::Damaged, None, message!("format-spreadsheet-damaged"))
}

/// What the sheets of a zip file hold, in their order.
pub(in crate::format) fn parts(bytes: &[u8]) -> Result<Vec<Part>, ReadError> {
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(not_a_workbook)?;
    let is_ods = archive.index_for_name("content.xml").is_some();
    if !is_ods && archive.index_for_name("[Content_Types].xml").or(archive.index_for_name("xl/workbook.xml")).is_none()
    {
        return Err(not_a_workbook(()));
    }
    check_size(&mut archive)?;
    let mut budget = Budget { bytes: limits::DOCUMENT, cells: limits::CELLS };
    let sheets = if is_ods { ods_sheets(bytes, &mut budget)? } else { xlsx_sheets(bytes, &mut budget)? };
    let mut parts = Vec::new();
    for sheet in sheets {
        budget.cells = budget.cells.checked_sub(sheet.area()).ok_or_else(too_large)?;
        parts.extend(sheet.parts());
        parts.push(Part::EndOfSheet);
    }
    Ok(parts)
}

/// What the rest of a workbook may still take up. One string or cell in the file can stand for any number of them.
struct Budget {
    bytes: usize,
    cells: usize,
}

impl Budget {
    fn add(&mut self, sheet: &mut Sheet, (row, column): (u32, u32), value: &Data) -> Result<(), ReadError> {
        let text = match value {
            Data::Float(number) if number.abs() >= ROUNDED => format!("{number:.5E}").replace('E', "E+"),
            other => other.to_string(),
        };
        if !text.trim().is_empty() {
            self.bytes = self.bytes.checked_sub(text.len() + size_of::<u64>()).ok_or_else(too_large)?;
            sheet.set(row, column, text);
        }
        Ok(())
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

fn ods_sheets(bytes: &[u8], budget: &mut Budget) -> Result<Vec<Sheet>, ReadError> {
    let mut workbook = Ods::new(Cursor::new(bytes)).map_err(not_a_workbook)?;
    let mut sheets = Vec::new();
    for name in workbook.sheet_names() {
        let (range, mut sheet) = (workbook.worksheet_range(&name).map_err(damaged)?, Sheet::default());
        let (top, left) = range.start().unwrap_or_default();
        for (row, column, value) in range.used_cells() {
            budget.add(&mut sheet, (top + row as u32, left + column as u32), value)?;
        }
        sheets.push(sheet);
    }
    Ok(sheets)
}

fn xlsx_sheets(bytes: &[u8], budget: &mut Budget) -> Result<Vec<Sheet>, ReadError> {
    let mut workbook = Xlsx::new(Cursor::new(bytes)).map_err(not_a_workbook)?;
    let mut sheets = Vec::new();
    for name in workbook.sheet_names() {
        let mut cells = match workbook.worksheet_cells_reader(&name) {
            Err(XlsxError::NotAWorksheet(_)) => continue,
            cells => cells.map_err(damaged)?,
        };
        let mut sheet = Sheet::default();
        while let Some(cell) = cells.next_cell().map_err(damaged)? {
            // Many sheets may name the same file, so even their empty cells count.
            budget.bytes = budget.bytes.checked_sub(1).ok_or_else(too_large)?;
            budget.add(&mut sheet, cell.get_position(), &cell.get_value().clone().into())?;
        }
        sheets.push(sheet);
    }
    if sheets.is_empty() { Err(not_a_workbook(())) } else { Ok(sheets) }
}
