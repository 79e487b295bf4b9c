//! sudoku.coach's strings: JSON, compressed with zlib, in base 32.
//!
//! `SCv7_32_` starts one state of a game. `32_` starts all its states, with the number of the one on show.

use std::collections::BTreeMap;
use std::io::Read;

use data_encoding::BASE32HEX_NOPAD;
use flate2::Compression;
use flate2::read::{ZlibDecoder, ZlibEncoder};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::game::{self, Game, Refusal};
use super::link::{Link, leading_word};
use crate::format::limits;
use crate::format::node::Node;
use crate::format::variant::{self, Variant};
use crate::format::words::{has_word, is_rules_key};
use crate::grid::{Candidates, Cell, DigitSet, Grid};
use crate::puzzle::Puzzle;
use crate::rules::Regions;

const STATE_PREFIX: &str = "SCv7_32_";
/// With the first byte of zlib's header, which tells it from a puzzle that starts with 3, 2 and a blank.
const PROGRESS_START: &str = "32_f";

#[derive(Default, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct State {
    grid_size: Option<usize>,
    given_digits: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    user_digits: Option<String>,
    /// 81 numbers joined by dashes, in which bit 1 stands for the digit 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    user_cell_candidates: Option<String>,
    #[serde(skip_serializing)]
    user_box_candidates: Option<String>,
    #[serde(skip_serializing)]
    given_constraints: Option<Vec<Constraint>>,
    #[serde(skip_serializing)]
    regions: Option<Vec<Value>>,
    #[serde(flatten, skip_serializing)]
    others: BTreeMap<String, Value>,
}

#[derive(Deserialize)]
struct Constraint {
    #[serde(rename = "type")]
    name: String,
}

#[derive(Deserialize)]
struct Progress {
    #[serde(rename = "i")]
    shown: usize,
    /// Each is JSON inside a string.
    #[serde(rename = "a")]
    states: Vec<String>,
}

pub(super) fn read_link(link: &Link<'_>) -> Option<Game> {
    if let Some(packed) = link.after(STATE_PREFIX) {
        return Some(unpack(packed).and_then(|json| game_of(serde_json::from_slice(&json)?)));
    }
    if link.text.starts_with(PROGRESS_START) {
        return Some(unpack(&link.text[3..]).and_then(|json| {
            let Progress { shown, states } = serde_json::from_slice(&json)?;
            game_of(serde_json::from_str(states.get(shown).ok_or(Refusal::Damaged)?)?)
        }));
    }
    // The earlier versions of the string are not read.
    if link.text.starts_with("SCv") && link.text.get(4..5) == Some("_") {
        return Some(Err(Refusal::Damaged));
    }
    let mut folders = link.after("sudoku.coach/")?.split('/');
    folders.any(|folder| folder == "s").then_some(Err(Refusal::OnlyId))
}

/// Reads a state that someone has unpacked.
pub(super) fn read_save(node: &Node) -> Option<Vec<Game>> {
    node.get("gridSize").and(node.get_str("givenDigits")).map(|_| vec![game::typed(node).and_then(game_of)])
}

fn unpack(packed: &str) -> Result<Vec<u8>, Refusal> {
    // The last character may have spare bits set. Zlib ignores the bytes that padding makes of them.
    let mut packed = leading_word(packed).to_ascii_uppercase().into_bytes();
    packed.resize(packed.len().next_multiple_of(8), b'0');
    let compressed = BASE32HEX_NOPAD.decode(&packed).map_err(|_| Refusal::Damaged)?;
    let mut json = Vec::new();
    let mut decoder = ZlibDecoder::new(compressed.as_slice()).take(limits::UNPACKED_LINK as u64 + 1);
    decoder.read_to_end(&mut json).map_err(|_| Refusal::Damaged)?;
    if json.len() > limits::UNPACKED_LINK { Err(Refusal::TooLarge) } else { Ok(json) }
}

fn game_of(state: State) -> Game {
    let size = game::size(state.grid_size.unwrap_or(9))?;
    let grid = |digits: &Option<String>| match digits.as_deref().map(str::trim) {
        None | Some("") => Ok(Grid::empty(size)),
        Some(digits) => Grid::parse_any_size(digits).filter(|grid| grid.size() == size).ok_or(Refusal::Damaged),
    };
    let mut puzzle = Puzzle::from(grid(&state.given_digits)?);
    puzzle.entries = grid(&state.user_digits)?;
    for masks in [&state.user_cell_candidates, &state.user_box_candidates].into_iter().flatten() {
        for (cell, mask) in size.cells().zip(masks.split('-')).filter(|(_, mask)| !mask.is_empty()) {
            let mask = mask.parse::<u32>().ok().map(|mask| mask >> 1).filter(|mask| mask >> size.side() == 0);
            puzzle.marks_mut()[cell] |= DigitSet::from_mask(mask.ok_or(Refusal::Damaged)? as u16);
        }
    }
    let text = state.others.iter().find(|(key, _)| is_rules_key(key)).and_then(|(_, text)| text.as_str());
    puzzle.rules_text = text.unwrap_or_default().to_owned();
    // Whatever else is given is drawn on the grid.
    let is_drawn = |value: &Value| {
        value.to_string().contains(|c: char| c.is_alphabetic() || ('1'..='9').contains(&c))
            && !value.is_null()
            && *value != false
    };
    let drawn = state.others.iter().filter(|(key, value)| has_word(key, &["given"]) && is_drawn(value));
    let constraints = state.given_constraints.iter().flatten().map(|constraint| &constraint.name);
    constraints.chain(drawn.map(|(key, _)| key)).for_each(|name| puzzle.add_unread_rule(name));
    let regions = match state.regions.as_deref() {
        None => Vec::new(),
        Some([]) => vec![Variant::Regions(Regions::None)],
        Some(labels) if labels.len() == size.area() => variant::regions_labelled(size, labels),
        Some(_) => vec![Variant::jigsaw()],
    };
    game::with_rules(Ok(puzzle), regions)
}

/// The string of the game as it is shown.
pub(in crate::format) fn write(puzzle: &Puzzle) -> String {
    let (entries, marks) = (game::shown_entries(puzzle), game::shown_marks(puzzle));
    let digits = |grid: Grid| grid.to_string().replace('.', "0");
    let masks: Vec<String> = Cell::all().map(|cell| (marks[cell].bits() << 1).to_string()).collect();
    let state = State {
        grid_size: Some(9),
        given_digits: Some(digits(puzzle.clues)),
        user_digits: (entries != Grid::EMPTY).then(|| digits(entries)),
        user_cell_candidates: (marks != Candidates::EMPTY).then(|| masks.join("-")),
        ..State::default()
    };
    // Neither step can fail: the state has only strings and numbers, and everything stays in memory.
    let (json, mut compressed) = (serde_json::to_vec(&state).unwrap_or_default(), Vec::new());
    let _ = ZlibEncoder::new(json.as_slice(), Compression::default()).read_to_end(&mut compressed);
    format!("{STATE_PREFIX}{}", BASE32HEX_NOPAD.encode(&compressed).to_ascii_lowercase())
}
