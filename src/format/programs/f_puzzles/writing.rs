//! From a game to a link that SudokuPad opens.

use serde_json::{Value, json};

use super::keys::{NEGATIVES, SLANTS, SWITCHES};
use crate::format::limits;
use crate::grid::{Cell, Digit, HouseKind, Size};
use crate::puzzle::Puzzle;
use crate::rules::{Arrow, DotColour, Draft, GreaterThan, Index, Ink, Negative, Outside, Regions, Rule, Rules};

const ADDRESS: &str = "https://sudokupad.app/fpuzzles";

/// The link to a puzzle's name, rules, clues and pencil marks. `None` if f-puzzles cannot say one of its rules, or the link would be
/// too long to read back.
pub(in crate::format) fn write(puzzle: &Puzzle) -> Option<String> {
    let (draft, size) = (puzzle.rules.draft(), puzzle.rules.size());
    let regions = draft.regions.cells(size);
    let marks = [("centerPencilMarks", puzzle.marks()), ("cornerPencilMarks", puzzle.corner_marks())];
    let saved = |cell: Cell| {
        let mut saved = puzzle.clues.get(cell).map_or(json!({}), |digit| json!({"value": digit.get(), "given": true}));
        for (key, marks) in marks.iter().filter(|(_, marks)| !marks[cell].is_empty()) {
            saved[key] = numbers(marks[cell]);
        }
        if draft.regions != Regions::usual(size) || regions.is_empty() {
            saved["region"] = json!(regions.iter().position(|region| region.contains(cell)));
        }
        saved
    };
    let grid: Vec<Vec<Value>> = (0..size.side()).map(|row| size.row(row).iter().map(saved).collect()).collect();
    let mut save = Save { json: json!({"size": size, "grid": grid}), size };
    let rules_text = if puzzle.rules_text.is_empty() { &sentences(draft) } else { &puzzle.rules_text };
    for (key, text) in [("title", &puzzle.name), ("ruleset", rules_text)].into_iter().filter(|pair| !pair.1.is_empty())
    {
        save.json[key] = json!(text);
    }
    if let Some(answer) = puzzle.solution.or(puzzle.answer).filter(|answer| answer.blanks().is_empty()) {
        save.json["solution"] = numbers(answer.digits().map(|(_, digit)| digit));
    }
    draft.extra.iter().try_for_each(|rule| save.add(rule, draft))?;
    let packed = lz_str::compress_to_base64(save.json.to_string().as_str());
    let escaped = packed.trim_end_matches('=').replace('+', "%2B").replace('/', "%2F");
    (packed.len() < limits::LZ_STRING).then(|| format!("{ADDRESS}{escaped}"))
}

/// The rules in words, unless there are none but the usual ones.
pub(super) fn sentences(draft: &Draft) -> String {
    let sentences = if draft.extra.is_empty() { Vec::new() } else { draft.sentences() };
    sentences.iter().map(ToString::to_string).collect::<Vec<_>>().join("\n")
}

fn name(cell: Cell) -> String {
    cell.to_string().to_uppercase()
}

fn names(cells: impl IntoIterator<Item = Cell>) -> Value {
    cells.into_iter().map(name).collect()
}

fn numbers(digits: impl IntoIterator<Item = Digit>) -> Value {
    digits.into_iter().map(Digit::get).collect()
}

fn lines(cells: &[Cell]) -> Value {
    json!({"lines": [names(cells.iter().copied())]})
}

fn group(cells: impl IntoIterator<Item = Cell>) -> Value {
    json!({"cells": names(cells)})
}

fn outside(place: Outside, number: u16) -> Value {
    with(json!({"cell": format!("R{}C{}", place.row, place.column)}), Some(number))
}

fn with(mut clue: Value, value: Option<impl ToString>) -> Value {
    if let Some(value) = value {
        clue["value"] = json!(value.to_string());
    }
    clue
}

struct Save {
    json: Value,
    size: Size,
}

impl Save {
    fn add(&mut self, rule: &Rule, draft: &Draft) -> Option<()> {
        let single = |cell: Cell| json!({"cell": name(cell)});
        let has_dots = || draft.extra.iter().any(|rule| matches!(rule, Rule::Dot(_)));
        match rule {
            Rule::Negative(Negative::NonConsecutive) if has_dots() => self.json["anticonsecutive"] = json!(true),
            _ if let Some((key, _)) = SWITCHES.iter().find(|switch| switch.1 == *rule) => self.json[key] = json!(true),
            Rule::Negative(Negative::WhiteDot) => self.json["nonconsecutive"] = json!(true),
            Rule::Negative(ban) => self.push("negative", json!(NEGATIVES.iter().find(|pair| pair.1 == *ban)?.0)),
            Rule::Windoku(_) => self.windows(rule),
            Rule::ExtraRegion(region) => self.push("extraregion", group(region.0)),
            Rule::Cage(cage) => self.push("killercage", with(group(cage.cells), cage.sum)),
            Rule::SumCage(cage) => self.shown_as("cage", "sumcage", with(group(cage.cells), Some(cage.sum))),
            Rule::Thermometer(line) if line.is_slow => self.line("slowthermometer", lines(&line.cells), Ink::Grey),
            Rule::Thermometer(line) => self.push("thermometer", lines(&line.cells)),
            Rule::Arrow(arrow) => self.arrow(arrow)?,
            Rule::Dot(dot) => {
                let key = if dot.colour == DotColour::White { "difference" } else { "ratio" };
                self.push(key, with(group(dot.cells), Some(dot.number).filter(|_| !dot.is_plain())));
            }
            Rule::Xv(xv) => self.push("xv", with(group(xv.cells), Some(if xv.is_x { 'X' } else { 'V' }))),
            Rule::GreaterThan(sign) => self.sign(sign),
            Rule::Fortress(fort) => self.push(if fort.is_maximum { "maximum" } else { "minimum" }, single(fort.cell)),
            Rule::Parity(parity) => self.push(if parity.is_odd { "odd" } else { "even" }, single(parity.cell)),
            Rule::GivenCandidates(given) => {
                let marks = &mut self.json["grid"][given.cell.row()][given.cell.column()]["givenPencilMarks"];
                std::mem::replace(marks, numbers(given.digits)).is_null().then_some(())?;
            }
            Rule::Quadruple(quad) => {
                self.push("quadruple", json!({"cells": names(rule.cells()), "values": numbers(quad.digits.clone())}));
            }
            Rule::Clones(pair) => {
                self.push(
                    "clone",
                    json!({"cells": names(pair.cells.clone()), "cloneCells": names(pair.copies.clone())}),
                );
            }
            Rule::Whisper(line) => self.line("whispers", with(lines(&line.cells), Some(line.difference)), Ink::Green),
            Rule::Renban(line) => self.line("renban", lines(&line.0), Ink::Purple),
            Rule::Palindrome(line) => self.push("palindrome", lines(&line.0)),
            Rule::Between(line) => self.push("betweenline", lines(&line.0)),
            Rule::RegionSum(line) => self.line("regionsumline", lines(&line.0), Ink::Blue),
            Rule::Entropic(line) => self.line("entropicline", lines(&line.0), Ink::Orange),
            Rule::Modular(line) => self.line("modularline", with(lines(&line.cells), Some(line.modulus)), Ink::Teal),
            Rule::Zipper(line) => self.line("zipperline", lines(&line.0), Ink::Red),
            Rule::Lockout(line) => self.line("lockout", with(lines(&line.cells), Some(line.difference)), Ink::Blue),
            Rule::DoubleArrow(line) => self.line("doublearrow", lines(&line.0), Ink::Grey),
            Rule::LittleKiller(clue) => {
                let mut json = outside(clue.place, clue.sum);
                json["direction"] = json!(SLANTS.iter().find(|pair| pair.1 == clue.slant)?.0);
                json["cells"] = names(clue.diagonal(self.size));
                self.push("littlekillersum", json);
            }
            Rule::Sandwich(clue) => self.push("sandwichsum", outside(clue.place, clue.sum)),
            Rule::XSum(clue) => self.shown_as("text", "xsum", outside(clue.place, clue.sum)),
            Rule::Skyscraper(clue) => self.shown_as("text", "skyscraper", outside(clue.place, clue.count)),
            Rule::Indexing(cell) if cell.index == Index::Row => self.shown_as("cage", "rowindexer", group([cell.cell])),
            Rule::Indexing(cell) => self.shown_as("cage", "columnindexer", group([cell.cell])),
            Rule::Diagonal(_) | Rule::Chess(_) | Rule::DisjointGroups(_) => return None,
        }
        Some(())
    }

    fn push(&mut self, key: &str, clue: Value) {
        match &mut self.json[key] {
            Value::Array(list) => list.push(clue),
            nothing => *nothing = json!([clue]),
        }
    }

    /// SudokuPad draws nothing for a key that scripts have added, so such a rule comes with a copy that is a drawing.
    fn push_copy(&mut self, form: &str, key: &str, mut drawing: Value) {
        drawing["fromConstraint"] = json!(key);
        self.push(form, drawing);
    }

    fn shown_as(&mut self, form: &str, key: &str, clue: Value) {
        let cells = clue.get("cells").cloned().unwrap_or_else(|| json!([clue["cell"]]));
        let colour = [("rowindexer", "#4080c0"), ("columnindexer", "#c04040")].into_iter().find(|pair| pair.0 == key);
        let colour = colour.map_or("#000000", |pair| pair.1);
        let copy = json!({"cells": cells, "outlineC": colour, "fontC": colour, "size": 0.7});
        self.push_copy(form, key, with(copy, clue["value"].as_str()));
        self.push(key, clue);
    }

    fn line(&mut self, key: &str, clue: Value, ink: Ink) {
        let [red, green, blue, _] = ink.on_white();
        let colour = format!("#{red:02x}{green:02x}{blue:02x}");
        self.push_copy("line", key, json!({"lines": clue["lines"], "outlineC": colour, "width": 0.3}));
        let cells = clue["lines"][0].as_array().map_or(&[][..], Vec::as_slice);
        let (form, ends, fill, angle, size) = match key {
            "slowthermometer" => ("circle", [cells.first(), None], colour.as_str(), 0, 0.8),
            "doublearrow" => ("circle", [cells.first(), cells.last()], "#ffffff", 0, 0.8),
            "lockout" => ("rectangle", [cells.first(), cells.last()], "#ffffff", 45, 0.6),
            _ => ("", [None; 2], "", 0, 0.0),
        };
        for end in ends.into_iter().flatten() {
            let copy = json!({"cells": [end], "baseC": fill, "outlineC": colour, "width": size, "height": size, "angle": angle});
            self.push_copy(form, key, copy);
        }
        self.push(key, clue);
    }

    fn windows(&mut self, windoku: &Rule) {
        let alone = Rules::as_drawn(Draft { extra: vec![windoku.clone()], ..Draft::plain(self.size) });
        for window in alone.houses().iter().filter(|house| house.kind() == HouseKind::Extra) {
            self.push("extraregion", group(window.cells()));
        }
    }

    /// The line starts in the cell of the bulb that is nearest to the shaft.
    fn arrow(&mut self, Arrow { bulb, shaft }: &Arrow) -> Option<()> {
        let first = shaft.first().filter(|&&first| !bulb.contains(first))?;
        let start =
            bulb.iter().min_by_key(|cell| cell.row().abs_diff(first.row()) + cell.column().abs_diff(first.column()))?;
        self.push("arrow", json!({"cells": names(*bulb), "lines": [names([start].into_iter().chain(shaft.clone()))]}));
        Some(())
    }

    fn sign(&mut self, &GreaterThan([larger, smaller]): &GreaterThan) {
        let (text, angle) =
            (if larger < smaller { ">" } else { "<" }, if larger.row() == smaller.row() { 0 } else { 90 });
        let copy =
            json!({"cells": names([larger, smaller]), "value": text, "fontC": "#000000", "size": 0.6, "angle": angle});
        self.push_copy("text", "greaterthan", copy);
        self.push("greaterthan", group([larger, smaller]));
    }
}
