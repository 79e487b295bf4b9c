//! A grid with a value of its own for each cell: a digit, a list of candidates, or a record with fields.
//!
//! Each field of such records is a grid in its turn, and is paired with the others as the grids of any record are.

use crate::format::found::Role;
use crate::format::node::Node;
use crate::format::pairing::{self, add_rules, has_one_solution};
use crate::format::record::{Item, Record};
use crate::format::token::{self, Token};
use crate::format::words::has_word;
use crate::format::{unicode, variant};
use crate::grid::{Candidates, Cell, CellSet, Digit, DigitSet, FEWEST_PROPER_CLUES, Grid};
use crate::puzzle::Puzzle;

const ROW_KEYS: [&str; 6] = ["row", "r", "y", "i", "rowIndex", "line"];
const COLUMN_KEYS: [&str; 7] = ["column", "col", "c", "x", "j", "colIndex", "columnIndex"];
/// The words of keys that say that a cell is a clue, and of those that say that it is none.
const GIVEN: [&str; 10] =
    ["given", "fixed", "readonly", "only", "locked", "initial", "original", "clue", "prefilled", "preset"];
const EDITABLE: [&str; 3] = ["editable", "mutable", "changeable"];
/// The words of keys under which labels that lie together are a rule.
const AREAS: [&str; 7] = ["cage", "region", "group", "area", "zone", "block", "box"];

/// No cell has more fields that matter, and none is a longer word.
const MOST_FIELDS: usize = 30;
const LONGEST_WORD: usize = 39;

pub(super) type Placed<'a> = (Cell, &'a Node);

/// Whether a node is small enough for a cell. A row or a whole puzzle is not.
pub(super) fn may_be_cell(node: &Node) -> bool {
    match node.as_str() {
        Some(text) => text.len() <= LONGEST_WORD,
        None if node.is_scalar() => true,
        None if node.is_list() => marks_in(node).is_some(),
        None => {
            node.members().len() <= MOST_FIELDS
                && node.weight() <= 80
                && node.leaves().iter().all(|leaf| leaf.as_str().is_none_or(|text| text.len() < 81))
        }
    }
}

/// What a scalar or a list of candidates stands for.
pub(super) fn token_of(cell: &Node) -> Token {
    match (cell.word(), marks_in(cell).filter(|_| cell.is_list())) {
        (Some(word), _) => Token::of_word(&unicode::folded(&word)),
        (_, Some(DigitSet::EMPTY)) => Token::Empty,
        (_, Some(digits)) => digits.single().map_or(Token::Marks(digits), Token::Clue),
        _ => Token::Other("{…}".into()),
    }
}

/// Pencil marks: rising digits in a list or a string, or nine or ten flags. A number may be a digit or a mask.
fn marks_in(node: &Node) -> Option<DigitSet> {
    if let Some(word) = node.word() {
        let digits = node.as_str().map(|text| text.replace([',', ' '], "")).and_then(|digits| token::marks(&digits));
        return if Token::of_word(&word).is_blank() { Some(DigitSet::EMPTY) } else { digits };
    }
    let words: Vec<_> = node.members().iter().take(11).map(Node::word).collect::<Option<_>>()?;
    if matches!(words.len(), 9 | 10) && words.iter().all(|word| word == "true" || word == "false") {
        return Some(
            Digit::all()
                .zip(&words[words.len() - 9..])
                .filter(|(_, word)| *word == "true")
                .map(|(digit, _)| digit)
                .collect(),
        );
    }
    // A candidate that was removed may leave a null.
    let digits: String = words.iter().filter(|word| *word != "null").map(|word| &**word).collect();
    token::marks(&digits).filter(|marks| words.len() <= 9 && (marks.len() < 9 || digits.bytes().is_sorted()))
}

/// The row and the column that a cell's fields or its key give, as in `r1c2`, `0,1` and `A2`.
fn place_of(cell: &Node) -> Option<[usize; 2]> {
    let number = |node: &Node| node.word()?.trim().parse().ok();
    let field = |record: &Node, keys: &[&str]| keys.iter().find_map(|key| number(record.get(key)?));
    let of_fields = |record: &Node| match record.members() {
        [row, column] if record.is_list() && record.key.starts_with("pos") => Some([number(row)?, number(column)?]),
        _ => Some([field(record, &ROW_KEYS)?, field(record, &COLUMN_KEYS)?]),
    };
    let digits: Vec<usize> = cell.key.chars().filter_map(|c| Some(c.to_digit(10)? as usize)).collect();
    let of_key = || match (cell.key.as_bytes(), digits.as_slice()) {
        ([row @ (b'A'..=b'I' | b'a'..=b'i'), _], &[column]) => Some([usize::from(row & 0x1f), column]),
        // Two digits side by side are the number of a cell.
        ([.., between, _], &[row, column]) if !between.is_ascii_digit() => Some([row, column]),
        _ => None,
    };
    std::iter::once(cell).chain(cell.members()).find_map(of_fields).or_else(of_key)
}

/// Whether the cells in `group` say where they are.
pub(super) fn have_places(group: &Node) -> bool {
    !group.is_scalar() && group.members().iter().any(|cell| place_of(cell).is_some())
}

/// Nodes with their cells: where they say that they are, or else all 81 in reading order.
pub(super) fn placed<'a>(nodes: &[&'a Node]) -> Option<Vec<Placed<'a>>> {
    if !nodes.iter().all(|node| may_be_cell(node)) {
        return None;
    }
    let places: Option<Vec<[usize; 2]>> = nodes.iter().map(|node| place_of(node)).collect();
    let cells =
        places.as_deref().and_then(token::cells_at).or_else(|| (nodes.len() == 81).then(|| Cell::all().collect()))?;
    Some(cells.into_iter().zip(nodes.iter().copied()).collect())
}

pub(super) fn notes(cells: &[Placed<'_>]) -> Option<Candidates> {
    let mut notes = Candidates::EMPTY;
    for &(cell, node) in cells {
        notes[cell] = marks_in(node)?;
    }
    Some(notes)
}

/// The scalar under `key` in a cell's record, however deep. A cell that is no record stands for each of its fields.
fn field<'a>(cell: &'a Node, key: &str) -> Option<&'a Node> {
    if cell.is_scalar() || cell.is_list() {
        return Some(cell);
    }
    let mut inner = cell.members().iter().filter(|inner| !inner.is_scalar() && !inner.is_list());
    cell.members()
        .iter()
        .find(|own| own.key == key && own.is_scalar())
        .or_else(|| inner.find_map(|inner| field(inner, key)))
}

/// The game that `cells` hold, if they hold one.
pub(super) fn game(cells: &[Placed<'_>]) -> Option<Item> {
    let mut keys: Vec<&str> = Vec::new();
    for leaf in
        cells.iter().filter(|(_, node)| !node.is_list()).flat_map(|(_, node)| node.members()).flat_map(Node::leaves)
    {
        if !leaf.key.is_empty() && !keys.contains(&leaf.key.as_str()) && keys.len() < MOST_FIELDS {
            keys.push(&leaf.key);
        }
    }
    let are_records = !keys.is_empty();
    let grid_under = |key: &str| {
        let mut tokens = vec![(Token::Empty, cells[0].1.line); 81];
        for &(cell, node) in cells {
            tokens[cell.index()] = (field(node, key).map_or(Token::Empty, token_of), node.line);
        }
        let count = |is_counted: fn(&Token) -> bool| tokens.iter().filter(|(token, _)| is_counted(token)).count();
        let (digits, others) = (count(|token| matches!(token, Token::Clue(_))), count(Token::is_other));
        let item = token::assemble(tokens.iter().map(|(token, line)| (token, *line)));
        // Numbers of rows and boxes, levels and the like clash all over.
        let is_puzzle = |record: &Record| record.puzzle.clues.clashing().len() * 2 <= digits;
        let is_grid = match (are_records, cells.len()) {
            (false, 81) => {
                let is_plain = |node: &Node| node.is_scalar() || node.is_list() || !node.is_set();
                let is_written = digits > 0 || cells.iter().any(|(_, node)| node.is_set() || node.key.is_empty());
                others < 20 && is_written && cells.iter().all(|(_, node)| is_plain(node))
            }
            _ => digits >= FEWEST_PROPER_CLUES && others <= 2 && item.as_ref().map_or(others > 0, is_puzzle),
        };
        is_grid.then(|| ((), Role::under(key).of(item)))
    };
    if !are_records {
        return grid_under("").map(|(_, part)| part.item);
    }
    let grids = keys.iter().filter(|key| Role::under(key) != Role::Notes).filter_map(|key| grid_under(key));
    let mut item = pairing::pair_up(grids.collect()).into_iter().next()?.1.item;
    if let Ok(Record { puzzle, .. }) = &mut item {
        if let Some(clues) = clues_among(cells, &keys, puzzle).filter(|_| puzzle.entries == Grid::EMPTY) {
            pairing::keep_as_clues(puzzle, clues);
        }
        let open = !puzzle.digits().filled();
        for &(cell, node) in cells.iter().filter(|(cell, _)| open.contains(*cell)) {
            let notes = node.members().iter().filter(|field| Role::under(&field.key) == Role::Notes);
            notes.filter_map(marks_in).for_each(|marks| puzzle.marks_mut()[cell] |= marks);
        }
    }
    for key in keys.iter().filter(|key| has_word(key, &AREAS)) {
        let mut labels = vec![None; 81];
        cells.iter().for_each(|&(cell, node)| labels[cell.index()] = field(node, key).and_then(Node::word));
        add_rules(&mut item, &variant::drawn_by(&labels, Option::is_some).unwrap_or_default());
    }
    Some(item)
}

/// The cells that some field tells from the player's: by its key, or as the fewest alike that have one solution.
fn clues_among(cells: &[Placed<'_>], keys: &[&str], puzzle: &Puzzle) -> Option<CellSet> {
    let filled = puzzle.clues.filled();
    let cells_where = |key: &str, is_wanted: &dyn Fn(Option<&Node>) -> bool| -> CellSet {
        cells.iter().filter(|(_, node)| is_wanted(field(node, key))).map(|&(cell, _)| cell).collect::<CellSet>()
            & filled
    };
    let named = keys.iter().filter_map(|key| {
        let is_given = [(true, &GIVEN[..]), (false, &EDITABLE)].into_iter().find(|(_, words)| has_word(key, words))?.0;
        Some(cells_where(key, &|value| value.is_some_and(Node::is_set) == is_given))
    });
    let alike = keys.iter().flat_map(|key| {
        let word = move |node: Option<&Node>| node.and_then(Node::word).map(String::from);
        let mut values: Vec<Option<String>> = cells.iter().map(|(_, node)| word(field(node, key))).collect();
        values.sort();
        values.dedup();
        values.into_iter().take(4).map(move |value| cells_where(key, &|own| word(own) == value))
    });
    let proper = alike.filter(|&clues| clues != filled && has_one_solution(&puzzle.clues.restricted_to(clues)));
    named.into_iter().find(|clues| !clues.is_empty()).or_else(|| proper.min_by_key(|clues| clues.len()))
}
