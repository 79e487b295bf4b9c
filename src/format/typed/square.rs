//! Grids from 4×4 to 16×16 that are not 9×9. Lines that may be their rows are held until they end. Then they are read
//! as a whole, or else handed back to be read as 9×9 grids.

use std::ops::Range;

use super::cages::Cages;
use super::lines;
use super::row::Row;
use super::square_row::SquareRow;
use crate::format::error::{ReadError, SAMURAI_SIDE};
use crate::format::found::{Found, Role};
use crate::format::pairing::{add_rules, has_one_solution};
use crate::format::record::Record;
use crate::format::symbols::{self, Symbol};
use crate::format::variant::{self, Variant};
use crate::grid::{BoxShape, Size};
use crate::rules::Regions;
use crate::text::message;

/// The widest grid that is refused by its size.
const WIDEST: usize = 25;
/// So many grids with nothing between them are read at once.
const MOST_GRIDS: usize = 64;
const MOST_LINES: usize = 4 * WIDEST * MOST_GRIDS;

#[derive(Default)]
pub(super) struct Squares {
    /// Every line that is held, as it was written.
    lines: Vec<(String, u64)>,
    rows: Vec<HeldRow>,
    is_after_gap: bool,
}

struct HeldRow {
    row: SquareRow,
    line: u64,
    /// Whether a rule or an empty line stands above it.
    is_after_gap: bool,
}

/// What a square of cells is.
pub(super) enum Square {
    Found(Found),
    /// A map of cages, whose sums may follow.
    Cages(Cages),
}

impl Squares {
    #[inline]
    pub(super) fn is_empty(&self) -> bool {
        self.lines.is_empty()
    }

    fn width(&self) -> usize {
        self.rows.iter().rfind(|held| !held.row.is_all("-")).map_or(0, |held| held.row.cells.len())
    }

    /// Whether an empty line stands inside a grid. One row alone may be a title, and a padded table has fewer rows.
    fn lacks_rows(&self) -> bool {
        match &self.rows[..] {
            [] => false,
            [only] => only.row.is_in_table && !only.row.is_all(""),
            rows => rows.len() < self.width() && (!rows[0].row.is_in_table || !has_empty_edge_column(rows)),
        }
    }

    /// Holds a line if it may start or go on with a square, and tells whether it did.
    pub(super) fn hold(&mut self, written: &str, folded: &str, line: u64) -> bool {
        let (width, count) = (self.width(), self.rows.len());
        if self.lines.len() == MOST_LINES {
            return false;
        }
        let is_rule = |text: &str| lines::is_rule(text) && (text.contains(['+', '=', '~']) || text.contains("--"));
        // Most lines of a list start with a whole puzzle, and need no closer look.
        let may_be_row = folded.len() < 400 && !starts_with_run(folded);
        let row = may_be_row.then(|| SquareRow::parse(folded)).flatten();
        match row.filter(|row| !is_rule(folded.trim()) || row.is_all("-") || row.is_in_table) {
            Some(row) => {
                let length = row.cells.len();
                // A header has no label, and dashes may be a rule.
                let fits = match width {
                    _ if row.is_all("-") => true,
                    0 if length == 10 && Row::parse(folded, line).is_some_and(|row| row.is_date()) => false,
                    0 => (length != 9 || row.cells.join(",") == ",1,2,3,4,5,6,7,8") && length <= WIDEST,
                    _ => length == width && count < width * MOST_GRIDS || length == width + 1 && count == 1,
                };
                if !fits {
                    return false;
                }
                self.rows.push(HeldRow { row, line, is_after_gap: std::mem::take(&mut self.is_after_gap) });
            }
            None if count > 0 && is_rule(folded.trim()) => self.is_after_gap = true,
            None if folded.trim().is_empty() && self.lacks_rows() => self.is_after_gap = true,
            None => return false,
        }
        self.lines.push((written.to_owned(), line));
        true
    }

    /// The error for a samurai whose gaps are spaces, if `next` is its first row that runs across.
    pub(super) fn samurai_before(&self, next: &str) -> Option<ReadError> {
        let is_samurai =
            (self.rows.len(), self.width()) == (6, 18) && SquareRow::parse(next)?.cells.len() == SAMURAI_SIDE;
        is_samurai.then(|| ReadError::other_size(self.rows[0].line, SAMURAI_SIDE).into_fatal())
    }

    /// What the held lines are. If they are no squares, they are given back.
    pub(super) fn end(&mut self) -> Result<Vec<Square>, Vec<(String, u64)>> {
        let Self { lines, rows, .. } = std::mem::take(self);
        let mut rows = without_labels(without_rules(rows));
        let width = rows.first().map_or(0, |held| held.row.cells.len());
        if width == 0 || rows.iter().any(|held| held.row.cells.len() != width) {
            return Err(lines);
        }
        // Where the other rows make the square, empty ones are strays.
        if rows.iter().filter(|held| !held.row.is_all("")).count() == width && !has_empty_edge_column(&rows) {
            rows.retain(|held| !held.row.is_all(""));
        }
        let is_padded = rows.len() == width && has_padding(&rows);
        let whole = || rows.chunks(width).map(square).collect::<Option<Vec<_>>>().filter(|_| !is_padded);
        let padded = |rows: &[HeldRow]| Some(Square::Found(Found::Grid(Role::Rows.of(Ok(among_padding(rows)?)))));
        let parts = || rows.split(|held| held.row.is_all("")).filter(|part| !part.is_empty()).map(padded).collect();
        let in_table = || padded(&rows).map(|only| vec![only]).or_else(parts).filter(|all| !all.is_empty());
        whole().or_else(|| rows[0].row.is_in_table.then(in_table)?).ok_or(lines)
    }
}

/// Whether a line starts with more cells side by side than any row has.
fn starts_with_run(line: &str) -> bool {
    line.as_bytes().get(..=WIDEST).is_some_and(|start| start.iter().all(|&byte| byte == b'.' || byte.is_ascii_digit()))
}

fn has_empty_edge_column(rows: &[HeldRow]) -> bool {
    let is_empty = |edge: fn(&[String]) -> Option<&String>| {
        rows.iter().all(|held| edge(&held.row.cells).is_none_or(String::is_empty))
    };
    is_empty(<[String]>::first) || is_empty(<[String]>::last)
}

/// Whether a square of fields has digits, an empty edge each way, and no digit that shows it to be that large.
fn has_padding(rows: &[HeldRow]) -> bool {
    let (last, cells) = (rows.len() - 1, || rows.iter().flat_map(|held| &held.row.cells));
    [0, last].iter().any(|&edge| rows[edge].row.is_all(""))
        && has_empty_edge_column(rows)
        && cells().any(|word| !word.is_empty())
        && !cells().any(|word| Symbol::of(word).and_then(Symbol::value) == Some(rows.len()))
}

/// Rows of dashes are rules, unless they have the length of the others and those write blanks so.
fn without_rules(rows: Vec<HeldRow>) -> Vec<HeldRow> {
    let dashed = rows.iter().map(|held| &held.row).find(|row| !row.is_all("-") && row.cells.iter().any(|c| c == "-"));
    let (width, mut follows_rule) = (dashed.map(|row| row.cells.len()), false);
    let keep = |mut held: HeldRow| {
        let is_rule = held.row.is_all("-") && Some(held.row.cells.len()) != width;
        held.is_after_gap |= std::mem::replace(&mut follows_rule, is_rule);
        (!is_rule).then_some(held)
    };
    rows.into_iter().filter_map(keep).collect()
}

/// Takes off a header and a first column that count up, where the rest is then a square.
fn without_labels(mut rows: Vec<HeldRow>) -> Vec<HeldRow> {
    fn count_up<'a>(words: impl Iterator<Item = &'a String> + Clone) -> bool {
        let symbols = words.map(|word| Symbol::of(word));
        let is_run = |symbol: fn(u8) -> Symbol| symbols.clone().zip(0..).all(|(own, at)| own == Some(symbol(at)));
        is_run(Symbol::Number) || is_run(|at| Symbol::Number(at + 1)) || is_run(Symbol::Letter)
    }
    let width = rows.last().map_or(0, |held| held.row.cells.len());
    let is_header = |cells: &[String]| count_up(cells.iter().skip_while(|cell| cell.is_empty()));
    let has_labels = |rows: &[HeldRow]| rows.len() + 1 == width && count_up(rows.iter().map(|held| &held.row.cells[0]));
    if let [first, rest @ ..] = &rows[..]
        && rest.len() <= width
        && is_header(&first.row.cells)
        && (rest.len() == width || has_labels(rest))
    {
        rows.remove(0);
    }
    if has_labels(&rows) {
        rows.iter_mut().for_each(|held| _ = held.row.cells.remove(0));
    }
    rows
}

/// What rows are, if they are as many as they are long.
fn square(rows: &[HeldRow]) -> Option<Square> {
    let (side, line) = (rows[0].row.cells.len(), rows[0].line);
    let words: Vec<&str> = rows.iter().flat_map(|held| &held.row.cells).map(String::as_str).collect();
    if rows.len() != side || side == 9 {
        return None;
    }
    let is_written = |word: &&str| !matches!(Symbol::of(word), Some(Symbol::Blank | Symbol::Number(0)));
    let is_too_large = match side {
        SAMURAI_SIDE => {
            !words[9..12].iter().any(is_written) && words.iter().skip(9 * side).take(6).all(|w| !is_written(w))
        }
        WIDEST => words.iter().any(|word| matches!(Symbol::of(word), Some(Symbol::Number(10..) | Symbol::Letter(_)))),
        _ => false,
    };
    if is_too_large {
        return Some(Square::Found(ReadError::other_size(line, side).into()));
    }
    let size = Size::new(side)?;
    let with_marks = || rows[0].row.box_width.and_then(|_| symbols::record_with_marks(&words, line));
    let Some(record) = symbols::record(&words, line).or_else(with_marks) else {
        let rules = variant::drawn_by(&words, is_written)?;
        let is_killer = rules == [Variant::killer()];
        // Digits that lie together are more often a table of numbers than a map of cages.
        let is_lettered = words.iter().all(|word| word.chars().all(char::is_alphabetic) && !word.is_empty());
        return if is_killer {
            is_lettered.then(|| Square::Cages(Cages::of_map(size, &words, line)))
        } else {
            Some(Square::Found(Found::Map(rules, line)))
        };
    };
    let mut item = Ok(record);
    add_rules(
        &mut item,
        Vec::from_iter(boxes_shown(rows).map(|shape| Variant::Regions(Regions::Boxes(shape)))).as_slice(),
    );
    Some(Square::Found(Found::Grid(Role::Rows.of(item))))
}

/// The shape of the boxes, if a frame shows their width or their height.
fn boxes_shown(rows: &[HeldRow]) -> Option<BoxShape> {
    let side = rows.len();
    let is_height = |&height: &usize| (1..side).all(|at| rows[at].is_after_gap == at.is_multiple_of(height));
    let fits = |length: &usize| (2..side).contains(length) && side.is_multiple_of(*length);
    let (width, height) = (rows[0].row.box_width.filter(fits), (2..side).filter(fits).find(is_height));
    let columns = width.or(height.map(|height| side / height))?;
    Some(BoxShape { rows: height.unwrap_or(side / columns), columns })
}

/// The one puzzle in a table with empty rows or columns around it. Where its edges are unclear, they are those with
/// which it has one solution.
fn among_padding(rows: &[HeldRow]) -> Option<Record> {
    let word = |row: isize, column: isize| {
        let cells = &rows.get(usize::try_from(row).ok()?)?.row.cells;
        cells.get(usize::try_from(column).ok()?).map(String::as_str).filter(|word| !word.is_empty())
    };
    let (height, width) = (rows.len() as isize, rows[0].row.cells.len() as isize);
    let used = |count: isize, is_used: &dyn Fn(&isize) -> bool| {
        Some((0..count).find(is_used)?..(0..count).rfind(is_used)? + 1)
    };
    let down = used(height, &|&row| (0..width).any(|column| word(row, column).is_some()))?;
    let across = used(width, &|&column| (0..height).any(|row| word(row, column).is_some()))?;
    let least = down.len().max(across.len()) as isize;
    let starts = |span: &Range<isize>, side: isize| (span.end - side..=span.start).rev();
    let places =
        (least..=least + 1).filter(|side| down.len().min(across.len()) as isize + 2 >= *side).flat_map(|side| {
            let across = &across;
            starts(&down, side).flat_map(move |top| starts(across, side).map(move |left| (side, top, left)))
        });
    // A row outside the table may be a damaged one. A spreadsheet leaves out only an empty last column.
    let is_inside = |&(side, top, left): &(isize, isize, isize)| {
        top >= 0 && top + side <= height && left >= 0 && left + side <= width + 1
    };
    let mut readings = places.filter(is_inside).filter_map(|(side, top, left)| {
        let words: Vec<&str> =
            (0..side * side).map(|at| word(top + at / side, left + at % side).unwrap_or("")).collect();
        let record = symbols::record(&words, rows[down.start as usize].line)?;
        let (clues, has_edges) = (record.puzzle.clues, down.len() == across.len() && side == least);
        let doubted = |record: Record| record.assuming(message!("format-assumed-padding"));
        match has_edges {
            true if !words.contains(&"") => Some(record),
            true if has_one_solution(&clues) => Some(record),
            true if side != 8 && clues.digits_in(clues.filled()) == clues.size().all_digits() => Some(doubted(record)),
            _ => has_one_solution(&clues).then(|| doubted(record)),
        }
    });
    readings.next()
}

/// The puzzles of a line that holds grids of one other size, each as one word, or all of its cells apart.
pub(super) fn records_in_line(text: &str, line: u64) -> Vec<Result<Record, ReadError>> {
    let words = || text.split([' ', '\t', ',', ';', '"', '\'', '|']).filter(|word| !word.is_empty());
    let mut name = text.to_owned();
    let mut items = Vec::new();
    for word in words().filter(|word| word.len() >= 16 && word.len().isqrt().pow(2) == word.len()) {
        let cells = symbols::characters(word);
        let is_too_large = || cells.iter().all(|cell| Symbol::of(cell).is_some()) && word.contains(['.', '0']);
        match word.len().isqrt() {
            side @ (SAMURAI_SIDE | WIDEST) if is_too_large() => items.push(Err(ReadError::other_size(line, side))),
            _ if word.contains(['-', '*', '_']) && !word.contains(char::is_alphanumeric) => continue,
            _ if let Some(record) = symbols::record_in_line(&cells, line) => items.push(Ok(record)),
            _ => continue,
        }
        name = name.replacen(word, "", 1);
    }
    if items.is_empty() && (31..1500).contains(&text.len()) {
        let row = SquareRow::parse(text).filter(|row| !row.is_in_table || !row.cells.contains(&String::new()));
        let record = row.and_then(|row| symbols::record_in_line(&row.cells, line));
        return Vec::from_iter(record.filter(|record| !record.puzzle.clues.is_empty()).map(Ok));
    }
    let name = Some(name.as_str()).filter(|name| super::list::is_name(name)).unwrap_or_default();
    items.into_iter().map(|item| item.map(|record| record.titled(name))).collect()
}
