//! A puzzle as it stands in our JSON files.

use std::collections::BTreeMap;

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::colours::Colour;
use super::game::{MOST_DRAWINGS, Puzzle};
use super::pencil::Pencil;
use crate::grid::{Candidates, Cell, Digit, DigitSet, Grid, Size};
use crate::rules::{Decoration, Draft, Rules};
use crate::text::{Message, message};

/// What is empty is left out.
#[derive(Serialize, Deserialize)]
pub(crate) struct Stored {
    #[serde(default, skip_serializing_if = "Option::is_none")]
    name: Option<String>,
    /// Left out for a classic.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    rules: Option<Draft>,
    clues: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    entries: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    marks: Option<DigitsByCell>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pencil: Option<StoredPencil>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    corner_marks: Option<DigitsByCell>,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    colours: BTreeMap<String, Colour>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    hints: Option<u32>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    seconds: Option<u32>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    marked: Option<Box<Stored>>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    solution: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    rules_text: Option<String>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    unread_rules: Vec<String>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    drawings: Vec<Decoration>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    answer: Option<String>,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct StoredPencil {
    automatic: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    notes: Option<DigitsByCell>,
    #[serde(skip_serializing_if = "Option::is_none")]
    illegal: Option<DigitsByCell>,
    #[serde(skip_serializing_if = "Option::is_none")]
    struck: Option<DigitsByCell>,
}

/// From a cell such as `r1c2` to its digits.
pub(crate) type DigitsByCell = BTreeMap<String, String>;

fn written(cell: Cell, digits: DigitSet) -> (String, String) {
    (cell.to_string(), digits.iter().map(Digit::to_char).collect())
}

pub(crate) fn by_cell(candidates: &Candidates) -> Option<DigitsByCell> {
    let marked = Size::LARGEST.cells().filter(|&cell| !candidates[cell].is_empty());
    let map: DigitsByCell = marked.map(|cell| written(cell, candidates[cell])).collect();
    Some(map).filter(|map| !map.is_empty())
}

fn candidates(map: Option<DigitsByCell>, size: Size) -> Result<Candidates, Message> {
    let mut candidates = Candidates::EMPTY;
    for (name, group) in map.unwrap_or_default() {
        let digits: Option<DigitSet> = group.chars().map(|c| size.digit_from_char(c)).collect();
        let digits = digits.filter(|digits| digits.len() == group.len());
        let (cell, digits) = size.cell_named(&name).zip(digits).ok_or(message!("format-json-marks"))?;
        candidates[cell] = digits;
    }
    Ok(candidates)
}

/// `r1c2` for a cell, and `r1c2:5` for its mark 5.
fn coloured_name((cell, mark): (Cell, Option<Digit>)) -> String {
    mark.map_or(cell.to_string(), |digit| format!("{cell}:{digit}"))
}

fn coloured_named(name: &str, size: Size) -> Option<(Cell, Option<Digit>)> {
    match name.split_once(':') {
        Some((cell, digit)) => Some((size.cell_named(cell)?, Some(size.digit_from_char(digit.parse().ok()?)?))),
        None => Some((size.cell_named(name)?, None)),
    }
}

impl From<&Puzzle> for Stored {
    /// Leaves out what could not be read back: an entry under a clue, a solution that does not fit.
    fn from(puzzle: &Puzzle) -> Self {
        let entries = puzzle.entries.restricted_to(puzzle.clues.blanks());
        Self {
            name: Some(puzzle.name.clone()).filter(|name| !name.is_empty()),
            rules: (!puzzle.rules.is_classic()).then(|| puzzle.rules.draft().clone()),
            clues: puzzle.clues.to_string(),
            entries: (!entries.is_empty()).then(|| entries.to_string()),
            marks: by_cell(&puzzle.marks()),
            pencil: puzzle.marks.hidden_pencil().map(|pencil| StoredPencil {
                automatic: pencil.automatic,
                notes: by_cell(&pencil.notes),
                illegal: by_cell(&pencil.illegal),
                struck: by_cell(&pencil.struck),
            }),
            corner_marks: Some(
                puzzle.corners.iter().map(|(&cell, &digits)| written(cell, digits)).collect::<DigitsByCell>(),
            )
            .filter(|map| !map.is_empty()),
            seconds: Some(puzzle.seconds).filter(|&seconds| seconds > 0),
            marked: puzzle.marked.as_deref().map(|marked| Box::new(marked.into())),
            colours: puzzle.colours.iter().map(|(&place, &colour)| (coloured_name(place), colour)).collect(),
            hints: Some(puzzle.hints_taken).filter(|&count| count > 0),
            solution: puzzle.solution.filter(|grid| puzzle.is_solved_by(grid)).map(|grid| grid.to_string()),
            rules_text: Some(puzzle.rules_text.clone()).filter(|text| !text.is_empty()),
            unread_rules: puzzle.unread_rules.clone(),
            drawings: puzzle.drawings.clone(),
            answer: puzzle.answer.filter(|grid| grid.size() == puzzle.clues.size()).map(|grid| grid.to_string()),
        }
    }
}

impl Stored {
    /// The puzzle, or what is wrong with it.
    pub(crate) fn into_puzzle(self) -> Result<Puzzle, Message> {
        let rules = self.rules.map(Rules::as_drawn).unwrap_or_default();
        let size = rules.size();
        let grid = |field: &str, text: &str| {
            let grid = Grid::parse_any_size(text.trim()).filter(|grid| grid.size() == size);
            grid.ok_or_else(|| message!("format-json-not-a-grid", field = field, count = size.area()))
        };
        let mut puzzle = Puzzle::new(rules, grid("clues", &self.clues)?);
        puzzle.name = self.name.unwrap_or_default();
        puzzle.entries = self.entries.map_or(Ok(puzzle.entries), |text| grid("entries", &text))?;
        puzzle.solution = self.solution.map(|text| grid("solution", &text)).transpose()?;
        *puzzle.marks_mut() = candidates(self.marks, size)?;
        puzzle.answer = self.answer.map(|text| grid("answer", &text)).transpose()?;
        puzzle.rules_text = self.rules_text.unwrap_or_default();
        (puzzle.unread_rules, puzzle.drawings) = (self.unread_rules, self.drawings);
        if puzzle.drawings.len() > MOST_DRAWINGS {
            return Err(message!("format-json-drawings", most = MOST_DRAWINGS));
        }
        puzzle.hints_taken = self.hints.unwrap_or_default();
        puzzle.seconds = self.seconds.unwrap_or_default();
        if let Some(corners) = self.corner_marks {
            let corners = candidates(Some(corners), size)?;
            size.cells().for_each(|cell| puzzle.set_corners(cell, corners[cell]));
        }
        let marked = self.marked.map(|marked| Self { marked: None, ..*marked }.into_puzzle()).transpose()?;
        puzzle.marked = marked.filter(|marked| marked.clues.size() == size).map(Box::new);
        for (name, colour) in self.colours {
            puzzle.colours.insert(coloured_named(&name, size).ok_or(message!("json-colours"))?, colour);
        }
        if let Some(StoredPencil { automatic, notes, illegal, struck }) = self.pencil {
            let (notes, illegal, struck) =
                (candidates(notes, size)?, candidates(illegal, size)?, candidates(struck, size)?);
            let pencil = Pencil { automatic, notes, illegal, struck };
            // Another program may have changed `marks` alone, and then they win.
            if pencil.shown(&puzzle.rules, &puzzle.digits()) == puzzle.marks() {
                puzzle.set_pencil(pencil);
            }
        }
        if let Some(cell) = (puzzle.clues.filled() & puzzle.entries.filled()).first() {
            return Err(message!("format-json-entry-on-clue", cell = cell));
        }
        if puzzle.solution.is_some_and(|solution| !puzzle.is_solved_by(&solution)) {
            return Err(message!("format-json-wrong-solution"));
        }
        Ok(puzzle)
    }
}

impl Serialize for Puzzle {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Stored::from(self).serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Puzzle {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Stored::deserialize(deserializer)?.into_puzzle().map_err(D::Error::custom)
    }
}
