//! One item of the notation: `.Name~argument~argument`.

use std::borrow::Borrow;
use std::str::FromStr;

use crate::grid::{Cell, CellSet, Size};
use crate::rules::geometry::{are_adjacent, pairs_along};
use crate::rules::json::Cells;
use crate::rules::outside::Outside;
use crate::text::{Message, excerpt, message};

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

    /// Whether the item is written just so, with its dot.
    pub fn is_written(&self, text: &str) -> bool {
        text.strip_prefix('.') == Some(self.text)
    }

    /// The rule that `read` finds, if the item has this name.
    pub fn named<K>(&self, name: &str, read: impl FnOnce() -> Result<K, Message>) -> Option<Result<Vec<K>, Message>> {
        (self.name == name).then(|| Ok(vec![read()?]))
    }

    /// These rules, if this is the item `name`, which takes no arguments.
    pub fn flag<K: Clone>(&self, name: &str, rules: &[K]) -> Option<Result<Vec<K>, Message>> {
        (self.name == name).then(|| if self.arguments.is_empty() { Ok(rules.to_vec()) } else { Err(self.damaged()) })
    }

    /// The argument at `index`, as a number.
    pub fn number<T: FromStr>(&self, index: usize) -> Result<T, Message> {
        self.arguments.get(index).and_then(|text| text.parse().ok()).ok_or_else(|| self.damaged())
    }

    /// The arguments from `start` on, which must be one or more cells.
    pub fn path(&self, start: usize) -> Result<Vec<Cell>, Message> {
        let cells: Option<Vec<Cell>> = self.arguments.iter().skip(start).map(|name| cell_named(name)).collect();
        cells.filter(|cells| !cells.is_empty()).ok_or_else(|| self.damaged())
    }

    /// The same, where the cells must differ.
    pub fn cells(&self, start: usize) -> Result<CellSet, Message> {
        CellSet::from_list(self.path(start)?).ok_or_else(|| self.damaged())
    }

    /// A rule for each two of its cells that share an edge, with the cells in the order listed.
    pub fn edges<K>(&self, rule: impl Fn([Cell; 2]) -> K) -> Result<Vec<K>, Message> {
        let cells = self.cells(0).and(self.path(0))?;
        let pairs = (1..cells.len()).flat_map(|apart| pairs_along(&cells, apart));
        let rules = Vec::from_iter(pairs.filter(|&pair| are_adjacent(pair)).map(rule));
        if rules.is_empty() { Err(self.damaged()) } else { Ok(rules) }
    }

    /// The places at the start and the end of the row or column that the argument at `index` names, such as `R3`.
    pub fn ends_of_line(&self, index: usize) -> Result<[Outside; 2], Message> {
        let name = self.arguments.get(index).map_or(&[][..], |name| name.as_bytes());
        let &[axis, number] = name else { return Err(self.damaged()) };
        let number = char::from(number).to_digit(RADIX).ok_or_else(|| self.damaged())? as u8;
        let ends = [0, self.size.side() as u8 + 1];
        match axis {
            b'R' | b'r' => Ok(ends.map(|column| Outside { row: number, column })),
            b'C' | b'c' => Ok(ends.map(|row| Outside { row, column: number })),
            _ => Err(self.damaged()),
        }
    }

    /// The clues of an item such as `XSum~R3~left~right`, either of which may be left out.
    pub fn clues_at_ends<K>(&self, rule: impl Fn(Outside, u16) -> K) -> Result<Vec<K>, Message> {
        let ends = self.ends_of_line(0)?;
        let filled = (1..self.arguments.len()).filter(|&index| !self.arguments[index].is_empty());
        filled.map(|index| Ok(rule(*ends.get(index - 1).ok_or_else(|| self.damaged())?, self.number(index)?))).collect()
    }

    /// The name and the first line of an item that [`pair_item`] may have written.
    ///
    /// The reader checks that the rule which is made of them writes the very same item.
    pub fn pair_line(&self) -> Option<(&'a str, Vec<Cell>)> {
        let ("Pair", [_, name, cells @ ..]) = (self.name, &self.arguments[..]) else { return None };
        Some((name.strip_prefix('_')?, cells.iter().map_while(|name| cell_named(name)).collect()))
    }
}

/// ISS's general item for a rule that it has no name for: neighbours along each of the lines pass the test.
pub fn pair_item<L: AsRef<[Cell]>>(
    size: Size,
    name: &str,
    lines: impl IntoIterator<Item = L>,
    fit: impl Fn(u16, u16) -> bool,
) -> String {
    const BASE_64: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
    // The key has a bit for each pair of digits, six to a character with the first in the lowest.
    let values = || 1..=size.side() as u16;
    let bits = Vec::from_iter(values().flat_map(|a| values().map(move |b| (a, b))).map(|(a, b)| fit(a, b)));
    let character = |six: &[bool]| BASE_64[six.iter().rev().fold(0, |index, &bit| 2 * index + usize::from(bit))];
    let key = String::from_iter(bits.chunks(6).map(|six| char::from(character(six))));
    let lines = Vec::from_iter(lines.into_iter().map(|line| written(line.as_ref())));
    format!(".Pair~{}~_{name}{}", key.trim_end_matches('A'), lines.join("~"))
}

/// The row or column that a clue stands at, such as `R3`.
pub fn line_name(place: Outside, size: Size) -> String {
    let (axis, number) = if place.inwards(size).0 == 0 { ('R', place.row) } else { ('C', place.column) };
    String::from_iter([axis, char::from_digit(number.into(), RADIX).unwrap_or_default()])
}

/// The arguments that [`Item::clues_at_ends`] reads.
pub fn clue_at_end(place: Outside, size: Size, number: u16) -> String {
    let line = line_name(place, size);
    if place.row.min(place.column) == 0 { format!("~{line}~{number}~") } else { format!("~{line}~~{number}") }
}

/// The cell with a name such as `R1Ca`. It may lie outside the grid.
pub fn cell_named(name: &str) -> Option<Cell> {
    let [b'r' | b'R', row, b'c' | b'C', column] = *name.as_bytes() else { return None };
    let index = |byte: u8| (char::from(byte).to_digit(RADIX)? as usize).checked_sub(1);
    Size::LARGEST.cell(index(row)?, index(column)?)
}

/// The cells as arguments, each after its `~`.
pub fn written(cells: impl IntoIterator<Item: Borrow<Cell>>) -> String {
    let character = |index: usize| char::from_digit(index as u32 + 1, RADIX).unwrap_or_default();
    cells
        .into_iter()
        .map(|cell| *cell.borrow())
        .flat_map(|cell| ['~', 'R', character(cell.row()), 'C', character(cell.column())])
        .collect()
}
