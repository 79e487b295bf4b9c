//! The extra rules that the fields beside a grid name, draw or describe.

use crate::format::limits;
use crate::format::node::Node;
use crate::format::token::Token;
use crate::format::variant::{self, Variant, are_boxes};
use crate::format::words::{is_rules_key, words};
use crate::grid::Cell;

/// The keys of objects that say more about the grid beside them.
const SETTINGS: [&str; 7] = ["meta", "metadata", "info", "rules", "settings", "options", "config"];

/// The fields inside `field`, if it says more about the grid beside it.
fn settings_in(field: &Node) -> &[Node] {
    if SETTINGS.iter().any(|name| field.key.eq_ignore_ascii_case(name)) { field.members() } else { &[] }
}

pub(super) fn rules_in_settings(field: &Node) -> impl Iterator<Item = Variant> {
    settings_in(field).iter().filter_map(rule_of)
}

/// The rules that an object has written out for people, or nothing.
pub(in crate::format) fn rules_text(object: &Node) -> String {
    let fields = object.members().iter().flat_map(|field| std::iter::once(field).chain(settings_in(field)));
    let texts = fields.filter(|field| is_rules_key(&field.key)).flat_map(Node::leaves).filter_map(Node::as_str);
    let mut texts: Vec<&str> = texts.map(str::trim).filter(|text| !text.is_empty()).collect();
    texts.dedup();
    texts.join("\n").chars().take(limits::RULES_TEXT).collect()
}

/// The rule that a field stands for, going by its key.
pub(super) fn rule_of(field: &Node) -> Option<Variant> {
    if is_region_map(&field.key) {
        return (field.is_set() && !draws_boxes(field)).then_some(Variant::Jigsaw);
    }
    // Any other list or object counts as a yes, unless it is empty.
    let first = || field.members().first().and_then(Node::as_str).filter(|_| field.is_list());
    Variant::of_field(&field.key, field.as_str().or_else(first).unwrap_or(if field.is_set() { "true" } else { "" }))
}

pub(super) fn is_region_map(key: &str) -> bool {
    ["regions", "regionmap", "jigmap"].contains(&words(key).collect::<String>().as_str())
}

/// The rules that a field draws, if it is a map of regions or cages. That is 81 labels, each by itself or as letters
/// in strings, or the cells of each region or cage.
pub(super) fn rules_drawn_by(field: &Node) -> Option<Vec<Variant>> {
    let groups = field.members();
    if groups.len() > 1 && groups.iter().all(|group| group.get("cells").is_some_and(Node::is_list)) {
        let has_sums = groups.iter().any(|group| ["sum", "total", "value"].iter().any(|key| group.get(key).is_some()));
        return has_sums.then(|| vec![Variant::Killer]);
    }
    let words: Vec<_> = field.leaves().into_iter().take(82).filter_map(Node::word).collect();
    if words.len() == 81 && groups.len() == 9 && (0..81).all(|index| words.iter().any(|word| word.parse() == Ok(index)))
    {
        return Some(Vec::from_iter((!draws_boxes(field)).then_some(Variant::Jigsaw)));
    }
    if words.len() == 81 {
        return variant::drawn_by(&words, |word| word.len() <= 2 && !Token::of_word(word).is_blank());
    }
    let letters: Vec<char> =
        words.iter().flat_map(|word| word.chars()).filter(|c| !c.is_whitespace()).take(82).collect();
    variant::drawn_by(&letters, |&letter| letter.is_alphanumeric() && !Token::of_char(letter).is_blank())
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
