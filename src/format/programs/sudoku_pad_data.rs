//! SudokuPad's own data. Only clues, regions, cages and the chess rules are rules in it, and all else is drawn.
//!
//! It is JSON, which may be shortened: keys of a letter or two without quotes, and nothing at all for an empty cell.

use serde_json::Value;

use super::game::{self, Game, Refusal, elements, text_of};
use super::setting::{self, message_in};
use super::sketch::{self, Shape};
use crate::format::data::literal;
use crate::format::node::Node;
use crate::format::pairing::has_one_solution;
use crate::format::variant::Variant;
use crate::grid::{Cell, CellSet, Grid, Size};
use crate::puzzle::Puzzle;
use crate::rules::{Cage, Decoration, Ink, Pen, Point, Regions};
use crate::text::one_line;

/// The full keys and their short forms.
const SHORT_KEYS: [(&str, &str); 24] = [
    ("cells", "ce"),
    ("cellSize", "cs"),
    ("value", "v"),
    ("regions", "re"),
    ("cages", "ca"),
    ("title", "t"),
    ("lines", "l"),
    ("arrows", "a"),
    ("underlays", "u"),
    ("overlays", "o"),
    ("wayPoints", "wp"),
    ("color", "c"),
    ("thickness", "th"),
    ("headLength", "hl"),
    ("center", "ct"),
    ("width", "w"),
    ("height", "h"),
    ("rounded", "r"),
    ("borderColor", "c1"),
    ("backgroundColor", "c2"),
    ("text", "te"),
    ("fontSize", "fs"),
    ("pencilMarks", "pm"),
    ("centremarks", "cm"),
];

/// The size of a cell in the units of thicknesses and fonts.
const CELL: f32 = 64.0;

fn field<'a>(object: &'a Value, key: &str) -> &'a Value {
    object.get(key).unwrap_or_else(|| &object[SHORT_KEYS.iter().find(|keys| keys.0 == key).map_or(key, |keys| keys.1)])
}

/// In the shortened JSON, true is `t` and false is `f`.
fn flag(value: &Value) -> Option<bool> {
    value.as_bool().or_else(|| [("t", true), ("f", false)].iter().find(|(word, _)| value == word).map(|pair| pair.1))
}

pub(super) fn read_text(text: &str) -> Game {
    // Colours may stand bare too, and their `#` would start a comment.
    let shortened = |_| game::typed(&literal::node_of(&text.replace(":#", ":")).ok_or(Refusal::Damaged)?);
    game_of(&serde_json::from_str(text).or_else(shortened)?)
}

pub(super) fn read_save(node: &Node) -> Option<Vec<Game>> {
    let has_rows = node.get("cells")?.members().first()?.is_list();
    let is_ours = has_rows && node.get("regions").is_some() && node.get("cellSize").or(node.get("underlays")).is_some();
    is_ours.then(|| vec![game::typed(node).and_then(|root| game_of(&root))])
}

/// Where the puzzle lies among the cells. Some have a margin of further cells for clues outside the grid.
#[derive(Clone, Copy)]
struct Board {
    size: Size,
    top: usize,
    left: usize,
}

fn place(pair: &Value) -> Option<(usize, usize)> {
    Some((pair[0].as_u64()?.try_into().ok()?, pair[1].as_u64()?.try_into().ok()?))
}

impl Board {
    fn of(rows: &[Value], regions: &[Value]) -> Result<Self, Refusal> {
        let places: Vec<(usize, usize)> = regions.iter().flat_map(elements).filter_map(place).collect();
        let least = |part: fn(&(usize, usize)) -> usize| places.iter().map(part).min().unwrap_or(0);
        let inner =
            Size::with_area(places.len()).map(|size| Self { size, top: least(|at| at.0), left: least(|at| at.1) });
        let is_covered = |board: &Self| places.iter().all(|&at| board.cell(at).is_some());
        // A shortened row may lack its last hole.
        let width = rows.iter().map(|row| elements(row).len()).max().unwrap_or(0);
        let whole = || Ok(Self { size: game::size(rows.len().max(width))?, top: 0, left: 0 });
        inner.filter(is_covered).map_or_else(whole, Ok)
    }

    fn cell(self, (row, column): (usize, usize)) -> Option<Cell> {
        self.size.cell(row.checked_sub(self.top)?, column.checked_sub(self.left)?)
    }

    fn cells(self, list: &Value) -> CellSet {
        elements(list).iter().filter_map(|pair| self.cell(place(pair)?)).collect()
    }

    fn at(self, row: f32, column: f32) -> Point {
        Point::new(column - self.left as f32, row - self.top as f32)
    }

    fn point(self, pair: &Value) -> Option<Point> {
        Some(self.at(sketch::number(&pair[0])?, sketch::number(&pair[1])?))
    }
}

fn game_of(root: &Value) -> Game {
    let (rows, regions) = (elements(field(root, "cells")), elements(field(root, "regions")));
    let board = Board::of(rows, regions)?;
    let (size, cages, metadata) = (board.size, elements(field(root, "cages")), field(root, "metadata"));
    let mut puzzle = Puzzle::from(Grid::empty(size));
    let text_under = |key: &str| {
        let values = cages.iter().map(|cage| text_of(field(cage, "value")));
        let in_cages = values.filter_map(|value| Some(message_in(&value).filter(|pair| pair.0 == key)?.1.to_owned()));
        let beside = [field(metadata, key), field(root, key)]
            .into_iter()
            .flat_map(|text| [text].into_iter().chain(elements(text)));
        let mut texts: Vec<String> = beside.map(text_of).chain(in_cages).filter(|text| !text.is_empty()).collect();
        texts.dedup();
        texts.join("\n")
    };
    (puzzle.name, puzzle.rules_text) = (text_under("title"), text_under("rules"));
    let answer = setting::words_of_answer(&text_under("solution"));
    let width = answer.len() / rows.len().max(1);
    let on_board =
        answer.iter().enumerate().filter(|(at, _)| board.cell((at / width.max(1), at % width.max(1))).is_some());
    setting::keep_answer(&mut puzzle, &Vec::from_iter(on_board.map(|(_, word)| word)));

    draw(root, board, &mut puzzle.drawings);
    for (row, column, saved) in rows
        .iter()
        .enumerate()
        .flat_map(|(row, cells)| elements(cells).iter().enumerate().map(move |(column, saved)| (row, column, saved)))
    {
        let (text, centre) = (text_of(field(saved, "value")), board.at(row as f32 + 0.5, column as f32 + 0.5));
        let digit = game::number(field(saved, "value")).ok().and_then(|value| size.digit(value));
        match board.cell((row, column)).zip(digit) {
            Some((cell, digit)) => game::place(&mut puzzle, cell, digit.get(), flag(&saved["given"]) != Some(false))?,
            None if text.is_empty() => {}
            None => puzzle.drawings.push(Decoration::text(centre, 0.6, one_line(&text, 4))),
        }
        let marks: String =
            ["pencilMarks", "centremarks"].iter().flat_map(|key| elements(field(saved, key))).map(text_of).collect();
        puzzle.drawings.extend((!marks.is_empty()).then(|| Decoration::text(centre, 0.2, one_line(&marks, 16))));
    }

    let mut rules = read_cages(cages, board, &mut puzzle);
    let switches = metadata.as_object().into_iter().flatten().filter(|(_, value)| flag(value) == Some(true));
    for name in elements(&root["global"]).iter().map(text_of).chain(switches.map(|(key, _)| key.clone())) {
        // A dot lifts the ban on consecutive digits, and dots are only drawn.
        let has_dots = name == "nonconsecutive" && !elements(field(root, "overlays")).is_empty();
        match Variant::called(&name) {
            called if has_dots || called.iter().any(|rule| matches!(rule, Variant::Named(_))) => {
                puzzle.add_unread_rule(&name)
            }
            called => rules.extend(called),
        }
    }
    let regions: Vec<CellSet> = regions.iter().map(|region| board.cells(region)).collect();
    // Some tools leave the boxes out, whether they count or not.
    let may_have_boxes = field(root, "regions").is_null()
        && puzzle.answer.map_or_else(|| has_one_solution(&puzzle.clues), |answer| !answer.has_conflict());
    rules.push(Variant::Regions(match regions.is_empty() {
        true if may_have_boxes => Regions::usual(size),
        true => Regions::None,
        false => Regions::Jigsaw(regions),
    }));
    setting::finish(puzzle, rules)
}

/// A cage is a rule if it has a sum or says that its digits differ. Hidden ones stand for diagonals and the like.
fn read_cages(cages: &[Value], board: Board, puzzle: &mut Puzzle) -> Vec<Variant> {
    let (mut rules, mut groups) = (Vec::new(), Vec::new());
    for cage in cages {
        let (cells, text) = (board.cells(field(cage, "cells")), text_of(field(cage, "value")));
        let (is_unique, is_hidden) = (flag(&cage["unique"]), flag(&cage["hidden"]) == Some(true));
        match text.parse().or_else(|_| text_of(&cage["sum"]).parse::<u16>()).ok().filter(|&sum| sum > 0) {
            _ if cells.is_empty() || message_in(&text).is_some() => {}
            Some(sum) if is_unique != Some(false) => rules.push(Cage { sum: Some(sum), cells }.into()),
            None if is_unique == Some(true) && text.is_empty() => groups.push(cells),
            _ if is_hidden => {}
            _ => puzzle.drawings.extend(sketch::cage(board.size, cells, &text)),
        }
    }
    [rules, Variant::of_groups(board.size, groups)].concat()
}

fn draw(root: &Value, board: Board, drawings: &mut Vec<Decoration>) {
    let number = |object: &Value, key: &str| sketch::number(field(object, key));
    let pen = |object: &Value, colour: &str| {
        let thickness = number(object, "thickness").or(number(object, "borderSize")).unwrap_or(2.0);
        Some(Pen::new(sketch::ink(field(object, colour))?, thickness / CELL))
    };
    for layer in ["underlays", "lines", "arrows", "overlays"] {
        for object in elements(field(root, layer)) {
            let points: Vec<Point> =
                elements(field(object, "wayPoints")).iter().filter_map(|pair| board.point(pair)).collect();
            if let Some(pen) = pen(object, "color").filter(|_| points.len() > 1) {
                let head = sketch::arrow_head(&points, number(object, "headLength").unwrap_or(0.3) * 0.7, pen);
                drawings.extend([Decoration::line(points, pen)].into_iter().chain(head.filter(|_| layer == "arrows")));
            }
            let Some(centre) = board.point(field(object, "center")) else { continue };
            let background = field(object, "backgroundColor");
            let is_tile = number(object, "width") >= Some(0.95) && flag(field(object, "rounded")) != Some(true);
            let shape = Shape {
                centre,
                width: number(object, "width").unwrap_or(0.0),
                height: number(object, "height").unwrap_or(0.0),
                angle: number(object, "angle").unwrap_or(0.0),
                is_round: flag(field(object, "rounded")) == Some(true),
                pen: pen(object, "borderColor"),
                fill: if is_tile { sketch::pale_ink(background) } else { sketch::ink(background) },
                text: text_of(field(object, "text")),
                text_height: number(object, "fontSize").unwrap_or(24.0) / CELL,
                text_ink: sketch::ink(field(object, "color"))
                    .or(sketch::ink(&object["textColor"]))
                    .unwrap_or(Ink::Text),
            };
            drawings.extend(shape.decorations());
        }
    }
}
