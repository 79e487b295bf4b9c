//! Finding the games in a node: the save of a program that we know, or else whatever has the shape of a grid.

use std::collections::HashSet;
use std::mem::discriminant;

use super::{cell_records, rule_fields, shapes};
use crate::format::found::{Part, Role};
use crate::format::node::{Node, TEXT_KEY};
use crate::format::own;
use crate::format::pairing::{self, add_assumption, add_rules, is_full};
use crate::format::programs::table;
use crate::format::record::{Item, Record};
use crate::format::variant::Variant;
use crate::format::words::NAME_KEYS;
use crate::puzzle::{Marks, Puzzle};
use crate::text::message;

/// A field of an object with the games in it.
struct Field<'a> {
    node: &'a Node,
    role: Role,
    games: Vec<Part>,
}

pub(super) fn games_in(node: &Node) -> Vec<Part> {
    let as_role = |role: Role, items: Vec<Item>| items.into_iter().map(|item| role.of(item)).collect();
    if node.is_scalar() {
        return as_role(Role::Unsaid, shapes::in_string(node));
    }
    if let Some(items) = own::read(node) {
        return as_role(Role::Own, items);
    }
    if let Some(items) = table::games_in_data(node) {
        return as_role(Role::Clues, items);
    }
    if let Some(error) = shapes::stray_row(node) {
        return vec![Role::Unsaid.of(Err(error))];
    }
    let siblings = shapes::like_members(node);
    match shapes::grid_of(&siblings) {
        Some(item) if node.is_list() => vec![Role::Unsaid.of(item)],
        None if node.is_list() => in_collection(node.members()),
        Some(item) => {
            let others = node.members().iter().filter(|field| !siblings.iter().any(|cell| std::ptr::eq(*cell, *field)));
            let grid = Field { node: siblings[0], role: Role::Clues, games: vec![Role::Unsaid.of(item)] };
            in_object(node, std::iter::once(grid).chain(others.map(Field::of)).collect())
        }
        None => in_object(node, node.members().iter().map(Field::of).collect()),
    }
}

/// The games in each of `elements`, with an error for one that is like the others but holds none.
fn in_collection(elements: &[Node]) -> Vec<Part> {
    let found: Vec<Vec<Part>> = elements.iter().map(games_in).collect();
    let with_games: Vec<&Node> =
        elements.iter().zip(&found).filter(|(_, games)| !games.is_empty()).map(|(node, _)| node).collect();
    let Some(model) = with_games.first() else { return Vec::new() };
    let is_majority = with_games.len() >= 2 && with_games.len() * 2 > elements.len();
    let is_damaged = |node: &Node| match node.members() {
        _ if discriminant(&node.content) != discriminant(&model.content) => {
            is_majority && node.word().is_some_and(|word| word == "null")
        }
        _ if node.is_scalar() => shapes::is_cut_grid(node, is_majority),
        elements if node.is_list() => is_majority || (3..=model.members().len()).contains(&elements.len()),
        fields => {
            is_majority || fields.iter().filter(|field| model.get(&field.key).is_some()).count() * 2 > fields.len()
        }
    };
    let or_error = |(node, games): (&Node, Vec<Part>)| {
        if games.is_empty() && is_damaged(node) { vec![Role::Unsaid.of(Err(shapes::no_grid_in(node)))] } else { games }
    };
    elements.iter().zip(found).flat_map(or_error).collect()
}

impl<'a> Field<'a> {
    fn of(node: &'a Node) -> Self {
        let games = games_in(node);
        let role = match Role::under(&node.key) {
            // The keys of a collection say nothing of one game.
            Role::Clues | Role::Progress if games.len() > 1 => Role::Unsaid,
            _ if games.is_empty() && node.is_scalar() => Role::Unsaid,
            role => role,
        };
        Self { node, role, games }
    }

    fn is_full(&self) -> bool {
        matches!(&self.games[..], [only] if only.grid().is_some_and(|grid| is_full(&grid)))
    }
}

fn in_object(object: &Node, mut fields: Vec<Field<'_>>) -> Vec<Part> {
    report_cut_grids(&mut fields);
    if fields.iter().all(|field| field.games.is_empty()) {
        return Vec::new();
    }
    let rules = take_rules(&mut fields);
    let has_lost_notes = read_notes(&mut fields);
    let parts = fields.into_iter().flat_map(|Field { node, role, games }| {
        // Only a bare grid takes its name from its key, or from a field beside it.
        let key = (games.len() == 1 && (node.is_list() || node.is_scalar())).then(|| node.name());
        games.into_iter().map(move |game| (key, if game.role == Role::Own { game } else { role.of(game.item) }))
    });
    let parts = pairing::pair_up(parts.collect());

    let name = NAME_KEYS.iter().find_map(|key| object.get_str(key)).filter(|_| parts.len() == 1);
    let keys = || parts.iter().filter_map(|(key, _)| *key);
    let keys_are_names = parts.len() > 1 && keys().collect::<HashSet<_>>().len() == keys().count();
    let rules_text = rule_fields::rules_text(object);
    let finish = |(key, Part { role, item }): (Option<&str>, Part)| {
        let name = key.and(name).or(key.filter(|&key| keys_are_names && key != TEXT_KEY));
        let mut item = item.map(|record| record.named(name.unwrap_or_default()));
        if let Some(record) = item.as_mut().ok().filter(|record| record.puzzle.rules_text.is_empty()) {
            record.puzzle.rules_text.clone_from(&rules_text);
        }
        if has_lost_notes {
            add_assumption(&mut item, message!("format-assumed-notes"));
        }
        add_rules(&mut item, &rules);
        if role == Role::Own { role } else { Role::Unsaid }.of(item)
    };
    parts.into_iter().map(finish).collect()
}

/// Adds an error for a puzzle too short to look like one, so that it neither vanishes nor leaves its solution
/// in its place.
fn report_cut_grids(fields: &mut [Field<'_>]) {
    let has_puzzle = |field: &&Field<'_>| !field.games.is_empty() && !field.is_full() && field.role != Role::Solution;
    let keys: Vec<&str> = fields.iter().filter(has_puzzle).map(|field| field.node.key.as_str()).collect();
    let has_solution = fields.iter().any(Field::is_full);
    let repeated: HashSet<&str> = keys.iter().copied().collect();
    for field in fields.iter_mut().filter(|field| field.games.is_empty()) {
        let is_for_puzzle = ["puzzle", "quiz", "quizzes", "game", "sudoku"].contains(&field.node.key.as_str());
        let is_cut = match keys.len() {
            _ if repeated.contains(field.node.key.as_str()) => is_for_puzzle,
            0 => (has_solution || is_for_puzzle) && shapes::is_cut_grid(field.node, has_solution && is_for_puzzle),
            count => count >= 2 && shapes::is_cut_grid(field.node, false),
        };
        if is_cut {
            field.games.push(Role::Unsaid.of(Err(shapes::no_grid_in(field.node))));
        }
    }
}

/// The extra rules of all the object's grids. A map of regions or cages is no puzzle.
fn take_rules(fields: &mut [Field<'_>]) -> Vec<Variant> {
    let (mut rules, has_several) = (Vec::new(), fields.iter().filter(|field| !field.games.is_empty()).count() > 1);
    for field in fields {
        // A map by itself is read as a puzzle without clues.
        let is_map = has_several
            && matches!(&field.games[..], [only] if only.variant().is_some_and(|puzzle| puzzle.clues.is_empty()))
            && rule_fields::rules_drawn_by(field.node).is_some();
        let is_puzzle =
            !field.games.is_empty() && field.games.iter().all(|game| game.item.is_ok()) && !field.is_full() && !is_map;
        match Some(rule_fields::rules_of(field.node)).filter(|named| !named.is_empty()) {
            // A puzzle under a key such as `diagonal` is a variant, and the others beside it are not.
            Some(named)
                if is_puzzle
                    && rule_fields::rules_drawn_by(field.node).is_none()
                    && !rule_fields::is_region_map(&field.node.key) =>
            {
                field.games.iter_mut().for_each(|game| add_rules(&mut game.item, &named));
            }
            Some(named) => {
                field.games.clear();
                rules.extend(named);
            }
            None if is_puzzle || field.is_full() || field.role.is_secondary() => {}
            None => match rule_fields::rules_drawn_by(field.node) {
                Some(drawn) => {
                    field.games.clear();
                    rules.extend(drawn);
                }
                None if rule_fields::is_region_map(&field.node.key) => field.games.clear(),
                None => rules.extend(rule_fields::rules_in_settings(field.node)),
            },
        }
    }
    rules
}

/// Reads the fields that hold pencil marks, if a puzzle stands beside them. True if some could not be read.
fn read_notes(fields: &mut [Field<'_>]) -> bool {
    let mut has_lost_some = false;
    if fields.iter().any(|field| !field.role.is_secondary() && !field.games.is_empty()) {
        for field in fields.iter_mut().filter(|field| field.role == Role::Notes) {
            let notes =
                shapes::cells_of(&shapes::like_members(field.node)).and_then(|cells| cell_records::notes(&cells));
            let is_digit = |leaf: &Node| {
                leaf.word().is_some_and(|word| word == "true" || word.parse::<u32>().is_ok_and(|n| n > 0))
            };
            has_lost_some |= notes.is_none() && field.node.leaves().into_iter().any(is_digit);
            let record = notes.map(|marks| {
                Record::new(Puzzle { marks: Marks::AsShown(marks), ..Puzzle::default() }, field.node.line)
            });
            field.games = Vec::from_iter(record.map(|record| Role::Notes.of(Ok(record))));
        }
    }
    has_lost_some
}
