//! Finding the games in a node: the save of a program that we know, or else whatever has the shape of a grid.

use std::collections::HashSet;
use std::mem::discriminant;

use super::{html, shapes, variants};
use crate::format::node::{Content, Node, TEXT_KEY};
use crate::format::own;
use crate::format::programs::table;
use crate::format::queue::{RecordQueue, clues_of, is_full, is_solution};
use crate::format::record::Item;
use crate::format::rule::Rule;
use crate::format::words::{NAME_KEYS, has_word, names_clues, names_solution};
use crate::grid::Grid;
use crate::text::message;

/// The keys under which grids are no puzzles of their own, if a puzzle stands beside them.
const SIDE_KEYS: [&str; 9] = ["notes", "marks", "candidates", "colors", "colours", "history", "undo", "redo", "steps"];
/// The keys of the clues together with the player's digits.
const PROGRESS_KEYS: [&str; 6] = ["current", "state", "progress", "user", "player", "entries"];

/// A field of an object with the games in it.
struct FieldGames<'a> {
    key: &'a str,
    node: &'a Node,
    items: Vec<Item>,
}

/// The games in `node`, which stands under `key`.
pub(super) fn in_node(key: &str, node: &Node, queue: &mut RecordQueue) -> Vec<Item> {
    match &node.content {
        Content::Scalar(value) => {
            let mut items = value.as_str().map_or_else(Vec::new, |text| shapes::in_string(text, node.line));
            // Under a key, a link with only an id is likelier to tell where a puzzle came from than to be one.
            if !key.is_empty() {
                queue.set_ids_aside(&mut items);
            }
            items
        }
        _ if own::is_own(node.fields()) => own::read(node),
        _ if let Some(items) = table::games_in_data(key, node) => items,
        Content::List(elements) => {
            shapes::in_list(elements).map_or_else(|| in_collection(elements, queue), |item| vec![item])
        }
        Content::Object(_) => {
            let in_table = if key == "table" { html::read_table(node) } else { Vec::new() };
            if in_table.iter().any(Result::is_ok) {
                return in_table;
            }
            Some(in_object(node, queue)).filter(|items| !items.is_empty()).unwrap_or(in_table)
        }
    }
}

/// The games in each of `elements`, with an error for one that is like the others but holds none.
pub(super) fn in_collection(elements: &[Node], queue: &mut RecordQueue) -> Vec<Item> {
    if let Some(error) = shapes::stray_row(elements) {
        return vec![Err(error)];
    }
    let found: Vec<Vec<Item>> = elements.iter().map(|element| in_node("", element, queue)).collect();
    let with_games: Vec<&Node> =
        elements.iter().zip(&found).filter(|(_, items)| !items.is_empty()).map(|(node, _)| node).collect();
    let Some(model) = with_games.first() else { return Vec::new() };
    let is_majority = with_games.len() >= 2 && with_games.len() * 2 > elements.len();
    let is_damaged = |node: &Node| match &node.content {
        _ if discriminant(&node.content) != discriminant(&model.content) => {
            is_majority && node.word().is_some_and(|word| word == "null")
        }
        Content::Scalar(_) => shapes::is_remnant(node, is_majority),
        Content::List(elements) => is_majority || elements.len() >= 3 && elements.len() <= model.elements().len(),
        Content::Object(fields) => {
            is_majority || fields.iter().filter(|(key, _)| model.get(key).is_some()).count() * 2 > fields.len()
        }
    };
    let or_error = |(node, items): (&Node, Vec<Item>)| {
        if items.is_empty() && is_damaged(node) { vec![Err(shapes::no_grid_in(node))] } else { items }
    };
    elements.iter().zip(found).flat_map(or_error).collect()
}

/// A key with spaces is a title, such as "Mark's first steps", and its words mean nothing.
fn is_identifier(key: &str) -> bool {
    !key.contains(' ')
}

pub(super) fn holds_solutions(key: &str) -> bool {
    is_identifier(key) && names_solution(key)
}

fn in_object(object: &Node, queue: &mut RecordQueue) -> Vec<Item> {
    let mut fields: Vec<FieldGames<'_>> =
        object.fields().iter().map(|(key, node)| FieldGames { key, node, items: in_node(key, node, queue) }).collect();
    report_remnants(&mut fields);
    if fields.iter().all(|field| field.items.is_empty()) {
        return Vec::new();
    }
    let rules = take_rules(&mut fields);
    fields.retain(|field| !field.items.is_empty());
    let has_left_out = drop_side_grids(&mut fields);
    merge_progress(&mut fields);

    let count: usize = fields.iter().map(|field| field.items.len()).sum();
    let name = NAME_KEYS.iter().find_map(|key| object.get_str(key)).filter(|_| count == 1);
    let keys: HashSet<&str> = fields.iter().map(|field| field.key).collect();
    let keys_are_names = fields.len() > 1 && keys.len() == fields.len();
    let mut items = Vec::new();
    for field in fields {
        let key = Some(field.key.trim_start_matches('@'))
            .filter(|&key| keys_are_names && field.items.len() == 1 && key != TEXT_KEY);
        let name = name.or(key).filter(|_| field.node.fields().is_empty()).unwrap_or_default();
        items.extend(
            field.items.into_iter().map(|item| variants::refuse_if_any(item.map(|record| record.named(name)), &rules)),
        );
    }
    if let Some(record) = items.iter_mut().flatten().next().filter(|_| has_left_out) {
        record.assumption = Some(message!("format-assumed-other-grids"));
    }
    items
}

impl FieldGames<'_> {
    fn grids(&self) -> impl Iterator<Item = Grid> {
        self.items.iter().filter_map(clues_of)
    }

    /// Its grid, if it has just one.
    fn grid(&self) -> Option<Grid> {
        self.grids().next().filter(|_| self.items.len() == 1)
    }

    fn is_full(&self) -> bool {
        self.grid().is_some_and(|grid| is_full(&grid))
    }
}

/// Adds an error for a puzzle too short to look like one, so that it neither vanishes nor leaves its solution
/// in its place.
fn report_remnants(fields: &mut [FieldGames<'_>]) {
    let with_puzzles =
        fields.iter().filter(|field| !field.items.is_empty() && !field.is_full() && !holds_solutions(field.key));
    let keys: Vec<&str> = with_puzzles.map(|field| field.key).collect();
    let has_solution = fields.iter().any(FieldGames::is_full);
    let repeated: HashSet<&str> = keys.iter().copied().collect();
    for field in fields.iter_mut().filter(|field| field.items.is_empty()) {
        let is_for_puzzle = || ["puzzle", "quiz", "quizzes", "game", "sudoku"].contains(&field.key);
        let is_remnant = if repeated.contains(field.key) {
            is_for_puzzle()
        } else if keys.is_empty() {
            let is_expected = has_solution && is_for_puzzle();
            (has_solution || is_for_puzzle()) && shapes::is_remnant(field.node, is_expected)
        } else {
            keys.len() >= 2 && shapes::is_remnant(field.node, false)
        };
        if is_remnant {
            field.items.push(Err(shapes::no_grid_in(field.node)));
        }
    }
}

/// The extra rules of all the object's grids. A map of regions or cages is no puzzle.
fn take_rules(fields: &mut [FieldGames<'_>]) -> Vec<Rule> {
    let mut rules = Vec::new();
    for field in fields {
        if variants::is_region_map(field.key) || has_word(field.key, &["cages"]) {
            field.items.clear();
        }
        match variants::rule_of(field.key, field.node) {
            // A puzzle under a key such as `diagonal` is a variant, and the others beside it are not.
            Some(rule) if !field.items.is_empty() && !field.is_full() => {
                let (rules, items) = ([rule], std::mem::take(&mut field.items));
                field.items = items.into_iter().map(|item| variants::refuse_if_any(item, &rules)).collect();
            }
            Some(rule) => {
                field.items.clear();
                rules.push(rule);
            }
            None => rules.extend(variants::rules_in_settings(field.key, field.node)),
        }
    }
    rules
}

/// Takes out solutions, notes and the like beside a puzzle, and tells whether any grid but a solution went.
fn drop_side_grids(fields: &mut Vec<FieldGames<'_>>) -> bool {
    // Ones and zeros tell which cells are fixed, or the opposite.
    let is_flags = |grid: Grid| grid.values().iter().all(|&value| value <= 1) && grid.filled().len() > 9;
    let is_side = |field: &FieldGames<'_>| {
        let are_solutions =
            holds_solutions(field.key) && (field.items.len() == 1 || field.grids().all(|grid| is_full(&grid)));
        are_solutions
            || is_identifier(field.key) && has_word(field.key, &SIDE_KEYS)
            || field.grid().is_some_and(is_flags)
    };
    if fields.iter().all(is_side) {
        return false;
    }
    let side: Vec<FieldGames<'_>> = fields.extract_if(.., |field| is_side(field)).collect();
    if let [first, second] = fields.as_slice() {
        let is_spare = |full: &FieldGames<'_>, other: &FieldGames<'_>| {
            let solves = |grid: Grid| other.grid().is_none_or(|puzzle| is_solution(&grid, &puzzle));
            full.is_full()
                && other.items.len() == 1
                && full.grid().is_some_and(solves)
                && !has_word(full.key, &PROGRESS_KEYS)
        };
        if let Some(spare) = [is_spare(first, second), is_spare(second, first)].iter().position(|&is_spare| is_spare) {
            fields.remove(spare);
        }
    }
    let only = fields.first().and_then(FieldGames::grid).filter(|_| fields.len() == 1);
    let is_solved_by = |grid: Grid| is_full(&grid) && only.is_none_or(|puzzle| grid.solves(&puzzle));
    side.iter().any(|field| !field.grids().all(|grid| grid == Grid::EMPTY || is_solved_by(grid)))
}

/// Makes one game of the clues and a second grid that is named for the player's progress on them.
fn merge_progress(fields: &mut Vec<FieldGames<'_>>) {
    let is_progress = |field: &FieldGames<'_>, other: &FieldGames<'_>| {
        let is_named =
            has_word(field.key, &PROGRESS_KEYS) || has_word(field.key, &["board", "grid"]) && names_clues(other.key);
        let agrees = field.grid().zip(other.grid()).is_some_and(|(progress, clues)| {
            (progress.differences(&clues) & progress.filled() & clues.filled()).is_empty()
        });
        is_named && !names_clues(field.key) && agrees
    };
    let progress = match fields.as_slice() {
        [first, second] if is_progress(second, first) => fields.remove(1),
        [first, second] if is_progress(first, second) => fields.remove(0),
        _ => return,
    };
    if let (Some(Ok(record)), Some(digits)) = (fields[0].items.first_mut(), progress.grid()) {
        record.puzzle.entries = digits.restricted_to(!record.puzzle.clues.filled());
    }
}
