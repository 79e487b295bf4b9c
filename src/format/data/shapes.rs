//! Which values have the shape of a grid: a string, or like siblings that are its rows or its cells.

use super::cell_records::{self, Placed};
use crate::format::error::{ReadError, ReadErrorKind};
use crate::format::node::{Node, TEXT_KEY};
use crate::format::pairing::{has_one_solution, is_mask};
use crate::format::record::{Item, Record};
use crate::format::token::{self, Token, is_cell};
use crate::format::typed::{self, NEARLY_WHOLE, Row, SquareRow, list, triples};
use crate::format::words::has_word;
use crate::format::{symbols, unicode};
use crate::grid::{Cell, Grid, Size};
use crate::text::message;

/// No link or packed string is shorter.
const SHORTEST_GAME: usize = 25;

/// The games in a string. A damaged grid counts only if the string is mostly cells.
pub(super) fn in_string(node: &Node) -> Vec<Item> {
    let (string, line) = (node.as_str().unwrap_or_default(), node.line);
    if string.len() < SHORTEST_GAME && string.len() != Size::SMALLEST.area() && !string.contains('\n') {
        return Vec::from_iter(list::is_rounded(string).then(|| list::damage_in(string, line).map(Err)).flatten());
    }
    if let Ok(grid) = string.replace(' ', ".").parse::<Grid>()
        && !string.trim().is_empty()
        && !(string.contains(' ') && string.contains(['.', '0']))
    {
        return vec![Ok(Record::new(grid, line))];
    }
    let may_be_damaged = string.len() >= 40 && (is_mostly_cells(string) || string.contains("://"));
    let counts = |error: &ReadError| match error.kind() {
        ReadErrorKind::Damaged | ReadErrorKind::OtherSize => may_be_damaged,
        // Under a key, a link with only an id is likelier to tell where a puzzle came from than to be one.
        ReadErrorKind::OnlyId => node.key.is_empty(),
        _ => true,
    };
    let mut items = typed::records_in(string, line);
    items.retain(|item| item.as_ref().err().is_none_or(counts));
    // A key may stand over any number with many zeros.
    items.retain(|item| item.as_ref().map_or(true, |record| !is_too_thin(record) || !is_mostly_cells(string)));
    items
}

fn is_mostly_cells(string: &str) -> bool {
    let letters = string.chars().filter(|&c| c.is_alphabetic() && !is_cell(c)).count();
    letters * 3 <= string.chars().filter(|&c| is_cell(c)).count()
}

/// Whether a string is what is left of a grid. Unless one `is_expected`, a number or a date is not.
pub(super) fn is_cut_grid(node: &Node, is_expected: bool) -> bool {
    let Some(text) = node.as_str() else { return is_expected && node.word().is_some_and(|word| word == "null") };
    let is_dotted = text.contains("..") && text.contains(|c: char| c.is_ascii_digit()) || text.starts_with("....");
    let has_zeros = text.len() > 14 && text.bytes().all(|byte| byte.is_ascii_digit()) && text.matches('0').count() > 5;
    is_expected && (is_mostly_cells(text) || text.len() >= 40) || (is_dotted || has_zeros) && is_mostly_cells(text)
}

/// The error for a node that should hold a grid.
pub(super) fn no_grid_in(node: &Node) -> ReadError {
    match node.as_str().filter(|text| is_mostly_cells(text)) {
        Some(text) => ReadError::cell_count(node.line, text.trim().chars().count(), 81),
        None => ReadError::damaged(node.line, message!("format-no-grid-in-record", line = node.line)),
    }
}

/// The elements of a list, or the largest group of fields whose keys differ only in their place, as `row1` and `row2`
/// or `A1` and `B2` do. Those come in the order of their keys.
pub(super) fn like_members(node: &Node) -> Vec<&Node> {
    let is_place = |c: char| c.is_ascii_digit() || c == ',' || c == '-' || c == '_';
    let stem = |field: &'_ Node| -> String {
        if field.key.len() == 1 || field.key.len() == 2 && field.key.ends_with(is_place) {
            String::new()
        } else {
            field.key.replace(is_place, "")
        }
    };
    let members = node.members();
    if node.is_list() || members.len() < 4 {
        // Brackets around a single list, as in `array([1, 2])`, change nothing.
        return match members {
            [only] if node.is_list() && only.is_list() && only.members().iter().all(Node::is_scalar) => {
                like_members(only)
            }
            _ => members.iter().collect(),
        };
    }
    let longest_run = members.chunk_by(|field, next| stem(field) == stem(next)).max_by_key(|run| run.len());
    let model = longest_run.map(|run| stem(&run[0])).filter(|stem| stem != TEXT_KEY);
    let mut siblings: Vec<&Node> = members.iter().filter(|field| Some(stem(field)) == model).collect();
    siblings.sort_by_key(|field| (field.key.len(), &field.key));
    siblings
}

/// A member that may be a row of a grid: a string, or like siblings, perhaps as the one part of it that is no attribute.
enum ListedRow<'a> {
    Written(Vec<Token>),
    Cells(Vec<&'a Node>),
}

impl<'a> ListedRow<'a> {
    fn of(node: &'a Node) -> Option<Self> {
        if let Some(text) = node.word() {
            let is_row = text.chars().filter(|&c| is_cell(c) || c == ' ' || c.is_numeric()).count() >= 4;
            return match text.len() {
                9 if text.chars().all(|c| c == ' ' || is_cell(c)) => {
                    Some(Self::Written(Token::of_run(&text).collect()))
                }
                _ if !is_row || text.len() >= NEARLY_WHOLE => None,
                _ => Row::parse(&unicode::folded(&text), 0).map(|row| Self::Written(row.tokens)),
            };
        }
        // The largest grids that are refused by their size have rows of 25.
        let cells = Some(node).filter(|node| node.members().len() < 40).map(like_members)?;
        if cells.len() <= 25
            && (cells.len() >= 4 || node.is_list())
            && cells.iter().all(|cell| cell_records::may_be_cell(cell))
        {
            return Some(Self::Cells(cells));
        }
        let mut parts = node.members().iter().filter(|part| part.key == TEXT_KEY || !part.is_scalar());
        parts.next().filter(|_| parts.next().is_none() && !node.is_list()).and_then(Self::of)
    }

    fn len(&self) -> usize {
        match self {
            Self::Written(tokens) => tokens.len(),
            Self::Cells(cells) => cells.len(),
        }
    }

    fn tokens(&self) -> Vec<Token> {
        match self {
            Self::Written(tokens) => tokens.clone(),
            Self::Cells(cells) => cells.iter().map(|cell| cell_records::token_of(cell)).collect(),
        }
    }
}

/// The nodes that stand for the cells of a grid, if like siblings are those or nine rows of them.
pub(super) fn cells_of<'a>(siblings: &[&'a Node]) -> Option<Vec<Placed<'a>>> {
    let nine_cells = |row: &&'a Node| match ListedRow::of(row)? {
        ListedRow::Cells(cells) if cells.len() == 9 => Some(cells),
        _ => None,
    };
    let rows: Option<Vec<Vec<&Node>>> = siblings.iter().map(nine_cells).take(10).collect();
    match rows {
        Some(rows) if rows.len() == 9 => cell_records::placed(&rows.concat()),
        _ => Some(siblings).filter(|cells| cells.len() <= 81).and_then(cell_records::placed),
    }
}

/// The grid that like siblings are, or were meant to be.
pub(super) fn grid_of(siblings: &[&Node]) -> Option<Item> {
    if !(4..=729).contains(&siblings.len()) {
        return None;
    }
    let line = siblings[0].line;
    if let Some(record) = of_other_size(siblings).filter(|record| !is_too_thin(record)) {
        return Some(Ok(record));
    }
    let item = cells_of(siblings).and_then(|cells| cell_records::game(&cells)).or_else(|| of_rows(siblings));
    let item = item.or_else(|| {
        let is_plain = |cell: &&&Node| cell.is_scalar() && !cell_records::token_of(cell).is_other();
        // Three quarters of the elements, and a count within a row or so of 81, tell a grid from other numbers.
        let are_cells = matches!(siblings.len(), 70..=80 | 82..=92 | 256 | 729)
            && siblings.iter().filter(is_plain).count() * 4 > siblings.len() * 3
            && (siblings[0].key.is_empty() || siblings.iter().any(|cell| cell.is_set()));
        are_cells.then(|| Err(ReadError::not_81_cells(line, siblings.len())))
    });
    // Flags for the cells matter only as the mask of the clues.
    let is_flag = |leaf: &&Node| leaf.word().is_some_and(|word| word == "true" || word == "false");
    let are_flags = || siblings[0].leaves().iter().all(is_flag) && !siblings[0].leaves().is_empty();
    let item = item.filter(|item| !are_flags() || item.as_ref().is_ok_and(|record| is_mask(&record.puzzle.clues)));
    let item = item.or_else(|| {
        let clues =
            siblings.iter().filter(|clue| clue.is_list() && clue.members().len() == 3).flat_map(|clue| clue.members());
        let clues = Some(clues).filter(|clues| clues.clone().count() == 3 * siblings.len())?;
        Some(Ok(Record::new(triples::grid(&clues.filter_map(Node::word).collect::<Vec<_>>().join(" "))?, line)))
    });
    Some(item?.map(|record| if siblings.len() == 9 { in_reading_order(record, siblings[0]) } else { record }))
}

/// The grid of another size than 9×9 that like siblings are the rows or the cells of.
fn of_other_size(siblings: &[&Node]) -> Option<Record> {
    let word = |cell: &Node| Some(unicode::folded(&cell.word()?).into_owned());
    let row = |row: &&Node| {
        let cells = match row.as_str() {
            Some(text) => SquareRow::parse(&unicode::folded(text))?.cells,
            None => like_members(row).into_iter().map(word).collect::<Option<_>>()?,
        };
        Some(cells).filter(|cells| cells.len() == siblings.len())
    };
    let line = siblings[0].line;
    let of_rows = || symbols::record(&siblings.iter().map(row).collect::<Option<Vec<_>>>()?.concat(), line);
    let of_cells = || symbols::record_in_line(&siblings.iter().copied().map(word).collect::<Option<Vec<_>>>()?, line);
    match siblings.len() {
        9 | 81 => None,
        count => Size::new(count).and_then(|_| of_rows()).or_else(|| Size::with_area(count).and_then(|_| of_cells())),
    }
}

/// Whether a grid of another size lacks two or more of its digits. Data has many such tables, and none is a puzzle.
fn is_too_thin(record: &Record) -> bool {
    let (clues, size) = (record.puzzle.clues, record.puzzle.clues.size());
    size != Size::CLASSIC && clues.digits_in(clues.filled()).len() + 1 < size.side()
}

/// Nine groups are rows, unless their key says otherwise or the rules show that they are boxes.
fn in_reading_order(mut record: Record, group: &Node) -> Record {
    let moved = |grid: &Grid, source: fn(Cell) -> usize| {
        Cell::all().fold(Grid::EMPTY, |moved, cell| moved.with(cell, grid.get(Cell::at(source(cell)))))
    };
    let in_boxes: fn(Cell) -> usize = |cell| 9 * cell.box_index() + cell.spot_in_box();
    let clues = &record.puzzle.clues;
    let source = match () {
        () if cell_records::have_places(group) => return record,
        () if has_word(&group.key, &["column", "col"]) => |cell: Cell| 9 * cell.column() + cell.row(),
        () if has_word(&group.key, &["box", "block"]) => in_boxes,
        () if clues.has_conflict() && has_one_solution(&moved(clues, in_boxes)) => {
            record.assume(message!("format-assumed-boxes"));
            in_boxes
        }
        () => return record,
    };
    let (marks, puzzle) = (record.puzzle.marks(), &mut record.puzzle);
    (puzzle.clues, puzzle.entries) = (moved(&puzzle.clues, source), moved(&puzzle.entries, source));
    Cell::all().for_each(|cell| puzzle.marks_mut()[cell] = marks[Cell::at(source(cell))]);
    record
}

/// The error for a row that stands beside whole grids. It has lost a bracket, and it is unclear where which grid ends.
pub(super) fn stray_row(list: &Node) -> Option<ReadError> {
    let elements = Some(list.members()).filter(|_| list.is_list())?;
    let is_row = |node: &&Node| {
        node.is_list()
            && node.members().len() == 9
            && node.members().iter().all(|cell| cell.is_scalar() && !cell_records::token_of(cell).is_other())
    };
    let is_grid = |node: &Node| node.is_list() && node.members().iter().filter(is_row).count() > 3;
    elements.iter().any(is_grid).then(|| elements.iter().find(is_row))?.map(|row| ReadError::malformed(row.line))
}

/// The grid that rows of plain cells are, or were meant to be.
fn of_rows(siblings: &[&Node]) -> Option<Item> {
    let is_rule = |row: &[Token]| siblings.len() != 9 && row.iter().all(|token| *token == Token::Blank('-'));
    let rows =
        siblings.iter().filter_map(|node| Some((ListedRow::of(node).filter(|row| row.len() > 0)?.tokens(), node.line)));
    let rows: Vec<(Vec<Token>, u64)> = rows.filter(|(row, _)| !is_rule(row)).collect();
    let line = rows.first().filter(|_| rows.len() * 2 > siblings.len() || rows.len() > 3 && siblings[0].is_list())?.1;
    let tokens = || rows.iter().flat_map(|(row, line)| row.iter().map(|token| (token, *line)));
    let with_width = |width: usize| rows.iter().filter(|(row, _)| row.len() == width).count();
    // Numbers such as years are no rows.
    if siblings[0].is_scalar() && with_width(9) < rows.len() && !tokens().any(|(token, _)| token.is_blank()) {
        return None;
    }
    if matches!(rows.len(), 4 | 6 | 12 | 16 | 25) && with_width(rows.len()) == rows.len() {
        let is_word = |(token, _): (&Token, u64)| matches!(token, Token::Other(word) if word.len() > 2);
        return (!tokens().any(is_word)).then(|| Err(ReadError::other_size(line, rows.len())));
    }
    // Most of the nine rows have about nine elements, and most of those are cells.
    let others = tokens().filter(|(token, _)| token.is_other()).count();
    if with_width(9) < 5 && (rows.len() != 9 || with_width(8) + with_width(10) < 5) || others > 2 * rows.len() {
        return None;
    }
    Some(match rows.iter().zip(1_usize..).find(|((row, _), _)| row.len() != 9) {
        Some(((row, line), number)) => {
            Err(ReadError::damaged(*line, message!("format-row-length", line = *line, row = number, found = row.len())))
        }
        None if rows.len() != 9 => Err(ReadError::row_count(line, rows.len())),
        None => token::assemble(tokens()),
    })
}
