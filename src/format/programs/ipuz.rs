//! The open format ipuz: JSON whose `kind` lists addresses, of which only `http://ipuz.org/sudoku` is classic.

use serde::Deserialize;
use serde_json::Value;

use super::game::{self, Game, Refusal};
use crate::format::data::rule_fields;
use crate::format::node::Node;
use crate::format::variant::Variant;
use crate::grid::{CellSet, Digit, Grid, Size};
use crate::puzzle::Puzzle;
use crate::rules::{Cage, Decoration};

const SUDOKU: &str = "ipuz.org/sudoku";

#[derive(Deserialize)]
struct Save {
    kind: Vec<String>,
    title: Option<String>,
    puzzle: Vec<Vec<Value>>,
    /// The player's digits and marks.
    saved: Option<Vec<Vec<Value>>>,
    /// What stands for a blank, beside 0.
    #[serde(default)]
    empty: Value,
    boxes: Option<bool>,
    zones: Option<Vec<Value>>,
    cages: Option<Vec<Value>>,
    /// The symbols, if they are not the digits.
    charset: Option<String>,
}

pub(super) fn read_save(node: &Node) -> Option<Vec<Game>> {
    let is_sudoku = node.get("kind")?.members().iter().filter_map(Node::as_str).any(|kind| kind.contains(SUDOKU));
    let read = |save: Save| {
        let puzzle = game_of(&save, rule_fields::rules_text(node))?;
        let rules = rules_of(&save, puzzle.clues.size())?;
        game::with_rules(Ok(puzzle), rules)
    };
    is_sudoku.then(|| vec![game::typed(node).and_then(read)])
}

fn game_of(save: &Save, rules_text: String) -> Game {
    let size = game::size_of_rows(&save.puzzle)?;
    let digits: String = size.digits().map(Digit::to_char).collect();
    if let Some(symbols) = save.charset.clone().filter(|symbols| *symbols != digits) {
        return Err(Refusal::OtherSymbols(symbols));
    }
    let mut puzzle = Puzzle { name: save.title.clone().unwrap_or_default(), rules_text, ..Grid::empty(size).into() };
    let givens = || size.cells().zip(save.puzzle.iter().flatten());
    let styled: CellSet = givens().filter(|(_, given)| given.get("style").is_some()).map(|(cell, _)| cell).collect();
    puzzle.drawings.extend((!styled.is_empty()).then_some(Decoration::Shade { cells: styled, tone: 0 }));
    // A cell is its value, or an object that has it beside a style.
    let number = |cell: &Value| {
        let value = if cell.is_object() {
            ["given", "guess", "value"].iter().find_map(|key| cell.get(key))
        } else {
            Some(cell)
        };
        value.filter(|&value| *value != save.empty).map_or(Ok(0), game::number)
    };
    for (cell, given) in givens() {
        game::place(&mut puzzle, cell, number(given)?, true)?;
    }
    if save.saved.as_deref().map(game::size_of_rows).transpose()?.is_some_and(|saved| saved != size) {
        return Err(Refusal::Damaged);
    }
    for (cell, guess) in size.cells().zip(save.saved.iter().flatten().flatten()) {
        puzzle.marks_mut()[cell] = game::digits_in(size, guess.get("hints").unwrap_or(guess))?;
        game::place(&mut puzzle, cell, if guess.is_array() { 0 } else { number(guess)? }, false)?;
    }
    Ok(puzzle)
}

fn rules_of(save: &Save, size: Size) -> Result<Vec<Variant>, Refusal> {
    let kinds = save.kind.iter().filter_map(|kind| kind.split_once(SUDOKU)?.1.split('#').next());
    let mut rules: Vec<Variant> =
        kinds.map(|kind| kind.trim_matches('/')).filter(|kind| !kind.is_empty()).flat_map(Variant::called).collect();
    let mut zones = Vec::new();
    for (group, is_cage) in [(&save.zones, false), (&save.cages, true)].into_iter().flat_map(|(groups, is_cage)| {
        groups.iter().flatten().map(move |group| (group, is_cage || group.get("value").is_some()))
    }) {
        let (cells, sum) = (cells_of(group, size).ok_or(Refusal::Damaged)?, game::text_of(&group["value"]));
        match group["operator"].as_str() {
            _ if !is_cage => zones.push(cells),
            None | Some("+") if sum.is_empty() || sum.parse::<u16>().is_ok() => {
                rules.push(Cage { sum: sum.parse().ok(), cells }.into());
            }
            _ => rules.push(Variant::other("calcudoku")),
        }
    }
    let has_boxes = save.boxes.unwrap_or(!rules.contains(&Variant::jigsaw()));
    rules.extend(if has_boxes {
        Variant::of_groups(size, zones)
    } else {
        Variant::of_groups_without_boxes(size, zones)
    });
    Ok(rules)
}

/// The cells that a group lists, or those of its rectangle. Each is a column and a row, counted from 1.
fn cells_of(group: &Value, size: Size) -> Option<CellSet> {
    let cell = |[column, row]: [usize; 2]| size.cell(row.checked_sub(1)?, column.checked_sub(1)?);
    if let Ok([left, top, right, bottom]) = <[usize; 4]>::deserialize(&group["rect"]) {
        let (first, last) = (cell([left, top])?, cell([right, bottom])?);
        let (rows, columns) = (last.row().checked_sub(first.row())?, last.column().checked_sub(first.column())?);
        return Some(size.block(first.row(), first.column(), rows + 1, columns + 1));
    }
    Vec::deserialize(&group["cells"]).ok()?.into_iter().map(cell).collect()
}
