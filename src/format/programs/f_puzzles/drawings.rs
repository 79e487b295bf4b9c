//! What f-puzzles only draws.

use serde_json::{Value, json};

use crate::format::programs::game::{elements, text_of};
use crate::format::programs::setting::message_in;
use crate::format::programs::sketch::{self, Shape};
use crate::format::words::words;
use crate::puzzle::Puzzle;
use crate::rules::{Decoration, Ink, Pen, Point};

/// From the bottom layer up.
pub(super) const KEYS: [&str; 5] = ["line", "rectangle", "circle", "cage", "text"];

/// The row and the column of `R1C2`, counted from 1. They may lie outside the grid.
pub(super) fn place(name: &Value) -> Option<(i8, i8)> {
    let (row, column) = name.as_str()?.strip_prefix(['R', 'r'])?.split_once(['C', 'c'])?;
    row.parse().ok().zip(column.parse().ok())
}

fn points(names: &Value) -> Vec<Point> {
    let centre = |(row, column): (i8, i8)| Point::new(f32::from(column) - 0.5, f32::from(row) - 0.5);
    elements(names).iter().filter_map(place).map(centre).collect()
}

/// Adds the drawings, but for the copies that a script makes of the rules under `read_keys`.
pub(super) fn read(save: &Value, read_keys: &[&str], puzzle: &mut Puzzle) {
    let has_unread_keys = !puzzle.unread_rules.is_empty();
    let is_copy = |object: &Value| match object["fromConstraint"].as_str() {
        Some(name) if has_unread_keys => read_keys.contains(&words(name).collect::<String>().as_str()),
        Some(_) => !read_keys.is_empty(),
        None => {
            let is_marked =
                ["isNewConstraint", "isLLConstraint", "fromRangskSolver"].iter().any(|key| object[key] == true);
            is_marked && !has_unread_keys && !read_keys.is_empty()
        }
    };
    for key in KEYS {
        elements(&save[key]).iter().filter(|object| !is_copy(object)).for_each(|object| draw(key, object, puzzle));
    }
}

/// Draws a clue under a rule's `key` that could not be read, as near as its form allows.
pub(super) fn draw_unread(key: &str, clue: &Value, puzzle: &mut Puzzle) {
    if key == "killercage" {
        return draw("cage", clue, puzzle);
    }
    let cells =
        [&clue["cells"], &clue["lines"][0]].into_iter().find(|cells| cells.is_array() && clue.get("cell").is_none());
    let size = if key == "arrow" || clue.get("cells").is_none() { 0.8 } else { 0.4 };
    let outline = if clue.get("cell").is_some() { "none" } else { "#888" };
    let cells = cells.cloned().unwrap_or_else(|| json!([clue["cell"]]));
    let circle = json!({"cells": cells, "value": clue["value"], "width": size, "height": size, "outlineC": outline});
    draw("circle", &circle, puzzle);
}

fn draw(key: &str, object: &Value, puzzle: &mut Puzzle) {
    let (size, text, places) = (puzzle.clues.size(), text_of(&object["value"]), points(&object["cells"]));
    let number = |key: &str, default: f32| sketch::number(&object[key]).unwrap_or(default);
    let outline = sketch::ink(&object["outlineC"]);
    match key {
        "line" => {
            let pen = Pen::new(outline.unwrap_or(Ink::Grey), number("width", 0.3) / 2.0);
            puzzle.drawings.extend(elements(&object["lines"]).iter().map(|line| Decoration::line(points(line), pen)));
        }
        _ if places.is_empty() || message_in(&text).is_some() => {}
        "cage" => {
            let cells = elements(&object["cells"]).iter().filter_map(|name| size.cell_named(name.as_str()?));
            puzzle.drawings.extend(sketch::cage(size, cells.collect(), &text));
        }
        _ => {
            let mean = |part: fn(Point) -> f32| places.iter().copied().map(part).sum::<f32>() / places.len() as f32;
            let shape = Shape {
                centre: Point::new(mean(Point::x), mean(Point::y)),
                width: number("width", 0.0),
                height: number("height", 0.0),
                angle: number("angle", 0.0),
                is_round: key == "circle",
                pen: outline.map(|ink| Pen::new(ink, 0.02)),
                fill: sketch::ink(&object["baseC"]),
                text,
                text_height: 0.8 * number("size", number("height", 1.0).min(number("width", 1.0))),
                text_ink: sketch::ink(&object["fontC"]).unwrap_or(Ink::Text),
            };
            puzzle.drawings.extend(shape.decorations());
        }
    }
}
