//! One item of the notation: `.Name~argument~argument`.

use std::str::FromStr;

use crate::grid::{Cell, CellSet, Size};
use crate::rules::cell_names::excerpt;
use crate::text::{Message, message};

/// Rows and columns are one character each: 1 to 9, then `a` to `g`.
pub const RADIX: u32 = 17;

/// A constraint as it is written, with the size of its grid.
pub struct Item<'a> {
    pub name: &'a str,
    pub arguments: Vec<&'a str>,
    pub size: Size,
    text: &'a str,
}

impl<'a> Item<'a> {
    /// `text` is what stands between two dots.
    pub fn new(text: &'a str, size: Size) -> Self {
        let mut parts = text.split('~');
        Self { name: parts.next().unwrap_or_default(), arguments: parts.collect(), size, text }
    }

    /// The message for arguments that make no sense.
    pub fn damaged(&self) -> Message {
        message!("iss-damaged", text = excerpt(self.text))
    }

    /// Whether this is the item `name`, which takes no arguments.
    pub fn is_flag(&self, name: &str) -> Result<bool, Message> {
        if self.name == name && !self.arguments.is_empty() { Err(self.damaged()) } else { Ok(self.name == name) }
    }

    /// The argument at `index`, as a number.
    pub fn number<T: FromStr>(&self, index: usize) -> Result<T, Message> {
        self.arguments.get(index).and_then(|text| text.parse().ok()).ok_or_else(|| self.damaged())
    }

    /// The arguments from `start` on, which must be one or more different cells.
    pub fn cells(&self, start: usize) -> Result<CellSet, Message> {
        let names = self.arguments.get(start..).unwrap_or_default();
        let cells: Option<CellSet> = names.iter().map(|name| cell_named(name)).collect();
        cells.filter(|cells| !cells.is_empty() && cells.len() == names.len()).ok_or_else(|| self.damaged())
    }
}

/// The cell with a name such as `R1Ca`. It may lie outside the grid.
pub fn cell_named(name: &str) -> Option<Cell> {
    let [b'r' | b'R', row, b'c' | b'C', column] = *name.as_bytes() else { return None };
    let index = |byte: u8| (char::from(byte).to_digit(RADIX)? as usize).checked_sub(1);
    Size::LARGEST.cell(index(row)?, index(column)?)
}

/// The cells as arguments, each after its `~`.
pub fn written(cells: impl IntoIterator<Item = Cell>) -> String {
    let character = |index: usize| char::from_digit(index as u32 + 1, RADIX).unwrap_or_default();
    cells.into_iter().flat_map(|cell| ['~', 'R', character(cell.row()), 'C', character(cell.column())]).collect()
}
