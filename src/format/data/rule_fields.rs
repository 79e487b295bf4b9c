//! The extra rules that the fields beside a grid name, draw or describe.

use crate::format::limits;
use crate::format::node::Node;
use crate::format::token::Token;
use crate::format::variant::{self, Variant};
use crate::format::words::{is_rules_key, words};
use crate::grid::{CellSet, Size};
use crate::rules::Cage;

/// The keys of objects that say more about the grid beside them.
const SETTINGS: [&str; 7] = ["meta", "metadata", "info", "rules", "settings", "options", "config"];

/// The fields inside `field`, if it says more about the grid beside it.
fn settings_in(field: &Node) -> &[Node] {
    if SETTINGS.iter().any(|name| field.key.eq_ignore_ascii_case(name)) { field.members() } else { &[] }
}

pub(super) fn rules_in_settings(field: &Node) -> impl Iterator<Item = Variant> {
    settings_in(field).iter().flat_map(rules_of)
}

/// The rules that an object has written out for people, or nothing.
pub(in crate::format) fn rules_text(object: &Node) -> String {
    let fields = object.members().iter().flat_map(|field| std::iter::once(field).chain(settings_in(field)));
    let texts = fields.filter(|field| is_rules_key(&field.key)).flat_map(Node::leaves).filter_map(Node::as_str);
    let mut texts: Vec<&str> = texts.map(str::trim).filter(|text| !text.is_empty()).collect();
    texts.dedup();
    texts.join("\n").chars().take(limits::RULES_TEXT).collect()
}

/// The rules that a field stands for, going by its key.
pub(super) fn rules_of(field: &Node) -> Vec<Variant> {
    if is_region_map(&field.key) && field.is_set() {
        return regions_in(field).unwrap_or_else(|| vec![Variant::jigsaw()]);
    }
    let names: Option<Vec<&str>> = field.members().iter().map(Node::as_str).collect();
    // Any other list or object is set, unless it is empty.
    let value = field.word().map(String::from).or_else(|| Some(names?.join(",")).filter(|_| field.is_list()));
    let rules = Variant::of_field(&field.key, value.as_deref().unwrap_or(if field.is_set() { "…" } else { "" }));
    if rules == [Variant::killer()] { cages_in(field).unwrap_or(rules) } else { rules }
}

pub(super) fn is_region_map(key: &str) -> bool {
    ["regions", "regionmap", "jigmap"].contains(&words(key).collect::<String>().as_str())
}

/// The rules that a field draws, if it is a map of regions or cages. That is a label for each cell, by itself or as
/// letters in strings, or the cells of each region or cage.
pub(super) fn rules_drawn_by(field: &Node) -> Option<Vec<Variant>> {
    let groups = field.members();
    if groups.len() > 1 && groups.iter().all(|group| group.get("cells").is_some_and(Node::is_list)) {
        let has_sums = groups.iter().any(|group| sum_of(group).is_some());
        return has_sums.then(|| cages_in(field).unwrap_or_else(|| vec![Variant::killer()]));
    }
    let labels = labels_in(field);
    let rules = regions_listed(groups).or_else(|| {
        variant::drawn_by(&labels, |label| {
            label.len() <= 2 && label.chars().all(char::is_alphanumeric) && !Token::of_word(label).is_blank()
        })
    });
    // A short word or list has equal neighbours by chance.
    rules.filter(|rules| labels.len() == 81 || matches!(rules[..], [] | [Variant::Regions(_)]))
}

/// The scalars of a field if they are as many as a grid has cells, and else their characters.
fn labels_in(field: &Node) -> Vec<String> {
    let most = Size::LARGEST.area() + 1;
    let words: Vec<String> =
        field.leaves().into_iter().take(most).filter_map(|leaf| Some(leaf.word()?.into())).collect();
    if Size::with_area(words.len()).is_some() && words.iter().all(|word| word.len() < words.len().isqrt()) {
        return words;
    }
    words
        .iter()
        .flat_map(|word| word.chars())
        .filter(|c| c.is_alphanumeric() || *c == '.')
        .take(most)
        .map(String::from)
        .collect()
}

/// Regions that each list the numbers of their cells, counted from 0.
fn regions_listed(groups: &[Node]) -> Option<Vec<Variant>> {
    let size = Size::new(groups.len())?;
    let mut labels = vec![None; size.area()];
    for (label, group) in groups.iter().enumerate() {
        let numbers = group.deserialize::<Vec<usize>>().ok().filter(|numbers| numbers.len() == size.side())?;
        numbers.into_iter().try_for_each(|number| labels.get_mut(number).map(|own| *own = Some(label)))?;
    }
    (!labels.contains(&None)).then(|| variant::regions_labelled(size, &labels))
}

/// What a field of regions holds. Pairs of numbers may have the row or the column first, so only boxes are known.
fn regions_in(field: &Node) -> Option<Vec<Variant>> {
    let boxes_of_pairs = || {
        let (size, regions) = (Size::new(field.members().len())?, field.deserialize::<Vec<Vec<[usize; 2]>>>().ok()?);
        let cells_of = |region: &Vec<[usize; 2]>| region.iter().map(|&[row, column]| size.cell(row, column)).collect();
        let regions: Vec<CellSet> = regions.iter().map(cells_of).collect::<Option<_>>()?;
        size.boxes(size.usual_boxes()?).all(|cells| regions.contains(&cells)).then(Vec::new)
    };
    let labelled = || {
        let labels = labels_in(field);
        Some(variant::regions_labelled(Size::with_area(labels.len())?, &labels))
    };
    regions_listed(field.members()).or_else(boxes_of_pairs).or_else(labelled)
}

fn sum_of(cage: &Node) -> Option<&Node> {
    ["sum", "total", "value"].iter().find_map(|key| cage.get(key))
}

/// Cages whose cells are named as `r1c2`. Bare numbers may count from 0 or 1 and along rows or columns.
fn cages_in(field: &Node) -> Option<Vec<Variant>> {
    let cage = |cage: &Node| {
        let cells = cage.get("cells")?.members().iter().map(|name| Size::LARGEST.cell_named(name.as_str()?));
        let (cells, sum) = (cells.collect::<Option<_>>()?, sum_of(cage)?.word()?.parse().ok()?);
        (cage.get("operator").or(cage.get("op")).is_none()).then(|| Cage { sum: Some(sum), cells }.into())
    };
    Some(field.members()).filter(|cages| !cages.is_empty())?.iter().map(cage).collect()
}
