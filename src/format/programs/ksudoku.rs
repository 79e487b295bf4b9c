//! KSudoku's saves: XML with the clues and the history of moves. Its cells are numbered down the columns.

use super::game::{self, Game, Refusal};
use crate::format::error::SAMURAI_SIDE;
use crate::format::node::{Node, TEXT_KEY};
use crate::format::variant::Variant;
use crate::grid::{Cell, CellSet, Grid, Size};
use crate::puzzle::Puzzle;
use crate::rules::{Cage, Regions};

/// The operator of a cage whose digits are added.
const ADD: u8 = 4;

pub(super) fn is_save(node: &Node) -> bool {
    node.key == "ksudoku"
}

pub(super) fn read_save(node: &Node) -> Option<Vec<Game>> {
    is_save(node).then(|| vec![node.get("game").ok_or(Refusal::Damaged).and_then(game_of)])
}

fn game_of(saved: &Node) -> Game {
    let puzzle = saved.get("puzzle").ok_or(Refusal::Damaged)?;
    let graph = puzzle.get("graph").ok_or(Refusal::Damaged)?;
    let size = game::size(number(graph, "order")?.into())?;
    let kind = graph.get_str("type").ok_or(Refusal::Damaged)?;
    let name = graph.get_str("specific-type").filter(|&name| name != "Plain").or(graph.get_str("name")).unwrap_or(kind);
    match number(graph, "sizeX").map_or(size.side(), usize::from) {
        SAMURAI_SIDE => return Err(Refusal::OtherSize(SAMURAI_SIDE)),
        width if width != size.side() || kind == "roxdoku" => return Err(game::unknown_kind(name)),
        _ => {}
    }
    let events = saved.get("history").map_or(&[][..], Node::members).iter().filter(|event| event.key == "simple-event");
    let rules = if kind == "sudoku" { Vec::new() } else { rules_of(graph, size, name)? };
    game::with_rules(play(size, puzzle.get_str("values").unwrap_or_default(), events), rules)
}

/// A graph lists each house and each cage, but one element may stand for all rows and columns, with or without boxes.
fn rules_of(graph: &Node, size: Size, name: &str) -> Result<Vec<Variant>, Refusal> {
    let elements = |key: &'static str| graph.members().iter().filter(move |element| element.key == key);
    let cells_of = |element: &Node| -> Result<CellSet, Refusal> {
        let indexes = element.as_str().or(element.get_str(TEXT_KEY)).unwrap_or_default().split_whitespace();
        indexes.map(|index| cell_at(size, index.parse().map_err(|_| Refusal::Damaged)?)).collect()
    };
    let houses: Vec<CellSet> = elements("clique").map(cells_of).collect::<Result<_, _>>()?;
    let mut rules = match graph.get("sudokugroups").map(|groups| groups.get_str("withblocks") != Some("0")) {
        None if houses.is_empty() => Vec::new(),
        Some(true) => Variant::of_groups(size, houses),
        _ => Variant::of_groups_without_boxes(size, houses),
    };
    // A Mathdoku has no boxes, and its cages may repeat a digit.
    let may_repeat = rules.contains(&Variant::Regions(Regions::None));
    for cage in elements("cage") {
        let (cells, sum) = (cells_of(cage)?, cage.get_str("value").and_then(|sum| sum.parse().ok()));
        if may_repeat || cells.len() > 1 && number(cage, "operator")? != ADD {
            return Err(game::unknown_kind(name));
        }
        rules.push(Cage { sum: Some(sum.ok_or(Refusal::Damaged)?), cells }.into());
    }
    Ok(if rules.is_empty() || name == "KillerSudoku" { [rules, Variant::called(name)].concat() } else { rules })
}

/// KSudoku too plays only the simple events when it loads a game.
fn play<'a>(size: Size, values: &str, events: impl Iterator<Item = &'a Node>) -> Game {
    let mut puzzle = Puzzle::from(Grid::empty(size));
    if values.trim().len() != size.area() {
        return Err(Refusal::Damaged);
    }
    // `_` is a blank, and `b` is 1.
    for (index, symbol) in values.trim().bytes().enumerate() {
        game::place(
            &mut puzzle,
            cell_at(size, index)?,
            if symbol == b'_' { 0 } else { symbol.wrapping_sub(b'a') },
            true,
        )?;
    }
    for event in events {
        let (cell, markers) = (cell_at(size, number(event, "index")?.into())?, event.get_str("markers"));
        let value = if markers.is_some() { 0 } else { number(event, "value")? };
        game::place(&mut puzzle, cell, value, event.get_str("given") == Some("true"))?;
        let markers = size.digits().zip(markers.unwrap_or_default().chars());
        puzzle.marks_mut()[cell] = markers.filter_map(|(digit, marker)| (marker != '0').then_some(digit)).collect();
    }
    Ok(puzzle)
}

fn cell_at(size: Size, index: usize) -> Result<Cell, Refusal> {
    size.cell(index % size.side(), index / size.side()).ok_or(Refusal::Damaged)
}

fn number(element: &Node, attribute: &str) -> Result<u8, Refusal> {
    element.get_str(attribute).and_then(|text| text.parse().ok()).ok_or(Refusal::Damaged)
}
