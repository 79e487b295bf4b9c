//! LibreSudoku's backups: JSON with a list of boards, and a list of the games that were played on them.

use std::collections::HashMap;

use serde::Deserialize;

use super::game::{self, Game, Refusal};
use crate::format::node::Node;
use crate::format::variant::Variant;
use crate::puzzle::Puzzle;

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Board {
    initial_board: String,
    /// `Default9x9`, `Killer9x9`, `Default6x6` and so on.
    #[serde(rename = "type")]
    kind: String,
    killer_cages: Option<String>,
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
    let cells = board.initial_board.len();
    if matches!(cells, 36 | 144) {
        return Err(Refusal::OtherSize(cells.isqrt()));
    }
    let mut puzzle = Puzzle::from(game::grid(&board.initial_board)?);
    if let Some(SavedGame { current_board, notes }) = saved.map(game::typed).transpose()? {
        puzzle.entries = game::grid(&current_board)?;
        for note in notes.split_terminator(';') {
            let [row, b',', column, b',', digit] = *note.as_bytes() else { return Err(Refusal::Damaged) };
            let [row, column, digit] = [row, column, digit].map(|byte| byte.wrapping_sub(b'0'));
            puzzle.marks[game::cell(row.into(), column.into())?].insert(game::digit(digit)?);
        }
    }
    let rule = (board.kind != "Default9x9").then(|| Variant::called(&board.kind));
    let has_cages = board.killer_cages.is_some_and(|cages| cages.contains('{'));
    game::with_rules(Ok(puzzle), rule.into_iter().chain(has_cages.then_some(Variant::Killer)))
}
