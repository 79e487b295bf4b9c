//! KSudoku's saves: XML with the clues and the history of moves. Its cells are numbered down the columns.

use super::game::{self, Game, Refusal};
use crate::format::node::Node;
use crate::format::variant::Variant;
use crate::grid::{Cell, Digit};
use crate::puzzle::Puzzle;

pub(super) fn is_save(node: &Node) -> bool {
    node.key == "ksudoku"
}

pub(super) fn read_save(node: &Node) -> Option<Vec<Game>> {
    is_save(node).then(|| vec![node.get("game").ok_or(Refusal::Damaged).and_then(game_of)])
}

fn game_of(saved: &Node) -> Game {
    let puzzle = saved.get("puzzle").ok_or(Refusal::Damaged)?;
    let graph = puzzle.get("graph").ok_or(Refusal::Damaged)?;
    let size = number(graph, "order")?;
    if size != 9 {
        return Err(Refusal::OtherSize(size.into()));
    }
    let kind = graph.get_str("type").ok_or(Refusal::Damaged)?;
    let name = graph.get_str("specific-type").filter(|&name| name != "Plain").or(graph.get_str("name")).unwrap_or(kind);
    let rule = (kind != "sudoku").then(|| Variant::called(name));
    let events = saved.get("history").map_or(&[][..], Node::members).iter().filter(|event| event.key == "simple-event");
    game::with_rules(play(puzzle.get_str("values").unwrap_or_default(), events), rule)
}

/// KSudoku too plays only the simple events when it loads a game.
fn play<'a>(values: &str, events: impl Iterator<Item = &'a Node>) -> Game {
    let mut puzzle = Puzzle::default();
    if values.trim().len() != 81 {
        return Err(Refusal::Damaged);
    }
    // `_` is a blank, and `b` is 1.
    for (index, symbol) in (0..).zip(values.trim().bytes()) {
        game::place(&mut puzzle, cell_at(index)?, if symbol == b'_' { 0 } else { symbol.wrapping_sub(b'a') }, true)?;
    }
    for event in events {
        let (cell, markers) = (cell_at(number(event, "index")?)?, event.get_str("markers"));
        let value = if markers.is_some() { 0 } else { number(event, "value")? };
        game::place(&mut puzzle, cell, value, event.get_str("given") == Some("true"))?;
        let markers = Digit::all().zip(markers.unwrap_or_default().chars());
        puzzle.marks[cell] = markers.filter_map(|(digit, marker)| (marker != '0').then_some(digit)).collect();
    }
    Ok(puzzle)
}

fn cell_at(index: u8) -> Result<Cell, Refusal> {
    game::cell((index % 9).into(), (index / 9).into())
}

fn number(element: &Node, attribute: &str) -> Result<u8, Refusal> {
    element.get_str(attribute).and_then(|text| text.parse().ok()).ok_or(Refusal::Damaged)
}
