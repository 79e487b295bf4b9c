//! The open format ipuz: JSON whose `kind` lists addresses, of which only `http://ipuz.org/sudoku` is classic.

use serde::Deserialize;
use serde_json::Value;

use super::game::{self, Game, Refusal};
use crate::format::data::rule_fields;
use crate::format::node::Node;
use crate::format::variant::Variant;
use crate::puzzle::Puzzle;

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
    /// The nine symbols, if they are not the digits.
    charset: Option<String>,
}

pub(super) fn read_save(node: &Node) -> Option<Vec<Game>> {
    let is_sudoku = node.get("kind")?.members().iter().filter_map(Node::as_str).any(|kind| kind.contains(SUDOKU));
    let read = |save: Save| game::with_rules(game_of(&save, rule_fields::rules_text(node)), rules_of(&save));
    is_sudoku.then(|| vec![game::typed(node).and_then(read)])
}

fn game_of(save: &Save, rules_text: String) -> Game {
    let givens = game::nine_by_nine(&save.puzzle)?;
    if let Some(symbols) = save.charset.clone().filter(|symbols| symbols != "123456789") {
        return Err(Refusal::OtherSymbols(symbols));
    }
    let mut puzzle = Puzzle { name: save.title.clone().unwrap_or_default(), rules_text, ..Puzzle::default() };
    puzzle.has_unread_drawing = givens.iter().any(|(_, cell)| cell.get("style").is_some());
    // A cell is its value, or an object that has it beside a style.
    let number = |cell: &Value| {
        let value = if cell.is_object() {
            ["given", "guess", "value"].iter().find_map(|key| cell.get(key))
        } else {
            Some(cell)
        };
        value.filter(|&value| *value != save.empty).map_or(Ok(0), game::number)
    };
    for (cell, given) in givens {
        game::place(&mut puzzle, cell, number(given)?, true)?;
    }
    for (cell, guess) in save.saved.as_deref().map_or(Ok(Vec::new()), game::nine_by_nine)? {
        let marks = guess.as_array().or_else(|| guess.get("hints")?.as_array());
        puzzle.marks[cell] =
            marks.into_iter().flatten().map(|mark| game::digit(game::number(mark)?)).collect::<Result<_, Refusal>>()?;
        game::place(&mut puzzle, cell, if guess.is_array() { 0 } else { number(guess)? }, false)?;
    }
    Ok(puzzle)
}

fn rules_of(save: &Save) -> Vec<Variant> {
    let kinds = save.kind.iter().filter_map(|kind| kind.split_once(SUDOKU)?.1.split('#').next());
    let mut rules: Vec<Variant> =
        kinds.map(|kind| kind.trim_matches('/')).filter(|kind| !kind.is_empty()).map(Variant::called).collect();
    let zones = save.zones.as_deref().unwrap_or_default();
    rules.extend(save.cages.iter().flatten().next().map(|_| Variant::Killer));
    if rules.is_empty() {
        rules.extend(match (save.boxes == Some(false), zones.is_empty()) {
            _ if zones.iter().any(|zone| zone.get("value").is_some()) => Some(Variant::Killer),
            (true, false) => Some(Variant::Jigsaw),
            (true, true) => Some(Variant::NoBoxes),
            (false, false) => Some(Variant::called("zones")),
            (false, true) => None,
        });
    }
    rules
}
