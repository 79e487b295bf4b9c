//! The extra rules that the fields beside a grid name.

use crate::format::error::ReadError;
use crate::format::node::{Field, Node};
use crate::format::record::Item;
use crate::format::rule::{Rule, are_boxes};
use crate::format::words::words;
use crate::grid::Cell;

/// The keys of objects that say more about the grid beside them.
const SETTINGS: [&str; 7] = ["meta", "metadata", "info", "rules", "settings", "options", "config"];

pub(super) fn rules_in(fields: &[Field]) -> Vec<Rule> {
    let is_for_all = |(_, node): &&Field| node.as_str().is_none_or(|text| text.len() < 81);
    let rules = |(key, node): &Field| rule_of(key, node).into_iter().chain(rules_in_settings(key, node));
    fields.iter().filter(is_for_all).flat_map(rules).collect()
}

pub(super) fn rules_in_settings(key: &str, node: &Node) -> Vec<Rule> {
    let is_settings = SETTINGS.iter().any(|name| key.eq_ignore_ascii_case(name));
    node.fields().iter().filter(|_| is_settings).filter_map(|(key, node)| rule_of(key, node)).collect()
}

pub(super) fn rule_of(key: &str, node: &Node) -> Option<Rule> {
    if is_region_map(key) {
        return (node.is_set() && !draws_boxes(node)).then_some(Rule::Jigsaw);
    }
    // A list or an object counts as a yes, unless it is empty.
    Rule::of_field(key, &node.word().unwrap_or(if node.is_set() { "true" } else { "" }.into()))
}

pub(super) fn is_region_map(key: &str) -> bool {
    ["regions", "regionmap", "jigmap"].contains(&words(key).collect::<String>().as_str())
}

/// Whether regions are the usual boxes, as a label for each cell or as the cells of each region.
fn draws_boxes(regions: &Node) -> bool {
    if let Some(labels) = regions.as_str() {
        return are_boxes(&labels.chars().filter(char::is_ascii_alphanumeric).collect::<Vec<_>>());
    }
    let words: Vec<_> = regions.leaves().into_iter().filter_map(Node::word).collect();
    let numbers: Vec<usize> = words.iter().filter_map(|word| word.parse().ok()).collect();
    let cells: Option<Vec<Cell>> = match numbers.len() {
        81 => numbers.iter().map(|&index| Cell::from_index(index)).collect(),
        162 => numbers.chunks(2).map(|place| Cell::new(place[0], place[1])).collect(),
        _ => None,
    };
    let are_cells_of_boxes = |cells: Vec<Cell>| {
        let is_box = |region: &[Cell]| region.iter().all(|cell| cell.box_index() == region[0].box_index());
        Cell::all().all(|cell| cells.contains(&cell)) && cells.chunks(9).all(is_box)
    };
    are_boxes(&words) || cells.is_some_and(are_cells_of_boxes)
}

/// Refuses a puzzle if there are `rules`.
pub(super) fn refuse_if_any(item: Item, rules: &[Rule]) -> Item {
    match item {
        Ok(record) if !rules.is_empty() => Err(ReadError::variant(record.line, rules, Some(record.puzzle))),
        other => other,
    }
}
