//! LibreSudoku's backups: JSON with a list of boards, and a list of the games that were played on them.

use std::collections::HashMap;

use serde::Deserialize;

use super::game::{self, Game, Refusal};
use crate::format::node::Node;
use crate::format::variant::Variant;
use crate::grid::Grid;
use crate::puzzle::Puzzle;
use crate::rules::Cage;

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Board {
    initial_board: String,
    /// `Default9x9`, `Killer9x9`, `Default6x6` and so on.
    #[serde(rename = "type")]
    kind: String,
    /// JSON inside a string.
    killer_cages: Option<String>,
}

#[derive(Deserialize)]
struct SavedCage {
    sum: u16,
    cells: Vec<Place>,
}

#[derive(Deserialize)]
struct Place {
    row: usize,
    col: usize,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct SavedGame {
    /// The clues together with the player's digits.
    current_board: String,
    /// `row,column,digit;` for each mark.
    #[serde(default)]
    notes: String,
}

/// Whether an object is a backup, or the start of one.
pub(super) fn is_backup(node: &Node) -> bool {
    let first_has = |list: &str, key: &str| node.get(list).and_then(|list| list.members().first()?.get(key)).is_some();
    first_has("boards", "initialBoard") || first_has("savedGames", "currentBoard")
}

pub(super) fn read_save(node: &Node) -> Option<Vec<Game>> {
    let (boards, played) = (node.get("boards")?.members(), node.get("savedGames")?.members());
    let uid = |node: &Node| Some(node.get("uid")?.word()?.into_owned());
    let played: HashMap<String, &Node> = played.iter().filter_map(|saved| Some((uid(saved)?, saved))).collect();
    Some(boards.iter().map(|board| game_of(board, uid(board).and_then(|uid| played.get(&uid).copied()))).collect())
}

fn game_of(board: &Node, saved: Option<&Node>) -> Game {
    let board: Board = game::typed(board)?;
    let grid = |text: &str| Grid::parse_any_size(&text.trim().replace(['_', '-'], ".")).ok_or(Refusal::Damaged);
    let mut puzzle = Puzzle::from(grid(&board.initial_board)?);
    let size = puzzle.clues.size();
    let cell_at = |row: usize, column: usize| size.cell(row, column).ok_or(Refusal::Damaged);
    if let Some(SavedGame { current_board, notes }) = saved.map(game::typed).transpose()? {
        puzzle.entries = Some(grid(&current_board)?).filter(|grid| grid.size() == size).ok_or(Refusal::Damaged)?;
        for note in notes.split_terminator(';') {
            let numbers: Vec<Option<u8>> = note.split(',').map(|number| u8::from_str_radix(number, 13).ok()).collect();
            let [Some(row), Some(column), Some(digit)] = numbers[..] else { return Err(Refusal::Damaged) };
            puzzle.marks_mut()[cell_at(row.into(), column.into())?].insert(game::digit_in(size, digit)?);
        }
    }
    let mut rules = match board.kind.split(char::is_numeric).next().unwrap_or_default() {
        "Default" => Vec::new(),
        kind => Variant::called(kind),
    };
    let cages = board.killer_cages.filter(|cages| cages.contains('{')).map(|cages| serde_json::from_str(&cages));
    for SavedCage { sum, cells } in cages.transpose()?.unwrap_or_else(Vec::new) {
        let cells = cells.iter().map(|place| cell_at(place.row, place.col)).collect::<Result<_, _>>()?;
        rules.push(Cage { sum: Some(sum), cells }.into());
    }
    game::with_rules(Ok(puzzle), rules)
}
