//! OpenSudoku's exports: XML in which the `data` of a game is 81 digits, or a version and then fields for every cell.
//!
//! A cell's fields each end in a bar: its value, one or two sets of notes, in version 5 a colour, and whether
//! it is editable.

use super::game::{self, Game, Refusal};
use crate::format::node::Node;
use crate::grid::{Cell, DigitSet};
use crate::puzzle::Puzzle;

pub(super) fn read_save(node: &Node) -> Option<Vec<Game>> {
    // Later forks have other names for the element and the attribute.
    let mut values = node.members().iter().filter(|field| field.key.starts_with('@')).filter_map(Node::as_str);
    let (version, cells) = values
        .find_map(|data| data.trim_start().strip_prefix("version:")?.trim_start().split_once(char::is_whitespace))?;
    let named = |mut puzzle: Puzzle| {
        puzzle.name = node.get_str("note").unwrap_or_default().to_owned();
        puzzle
    };
    Some(vec![game_of(version, cells).map(named)])
}

/// Reads the fields without their version, as the first release wrote them and as they stand on a line of their own.
pub(super) fn read_line(line: &str) -> Option<Game> {
    // Each cell takes six characters at least.
    let count = Some(line).filter(|line| line.len() >= 81 * 6).map(|line| fields(line).count())?;
    let version = match count {
        243 if line.contains("|-|") || line.contains(',') => "1",
        243 => "3",
        324 => "4",
        405 => "5",
        _ => return None,
    };
    game_of(version, line).ok().map(Ok)
}

/// Version 2 has two bars after notes.
fn fields(cells: &str) -> impl Iterator<Item = &str> {
    cells.split('|').map(str::trim).filter(|field| !field.is_empty())
}

fn game_of(version: &str, cells: &str) -> Game {
    let (per_cell, sets_of_notes) = match version {
        "1" | "2" | "3" => (3, 1),
        "4" => (4, 2),
        "5" => (5, 2),
        _ => return Err(Refusal::Damaged),
    };
    let fields: Vec<&str> = fields(cells).take(81 * per_cell + 1).collect();
    if fields.len() != 81 * per_cell {
        return Err(Refusal::Damaged);
    }
    let mut puzzle = Puzzle::default();
    for (cell, fields) in Cell::all().zip(fields.chunks(per_cell)) {
        let editable: u8 = number(fields[per_cell - 1]).ok().filter(|&flag| flag <= 1).ok_or(Refusal::Damaged)?;
        game::place(&mut puzzle, cell, number(fields[0])?, editable == 0)?;
        for &notes in &fields[1..=sets_of_notes] {
            puzzle.marks_mut()[cell] |= match notes {
                "-" => DigitSet::EMPTY,
                _ if version == "1" => {
                    notes.split_terminator(',').map(|digit| game::digit(number(digit)?)).collect::<Result<_, _>>()?
                }
                _ => game::marks_of_mask(number(notes)?)?,
            };
        }
    }
    Ok(puzzle)
}

fn number<T: std::str::FromStr>(field: &str) -> Result<T, Refusal> {
    field.parse().map_err(|_| Refusal::Damaged)
}
