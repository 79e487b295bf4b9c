//! From the notation to rules and clues.

use std::borrow::Cow;

use super::item::{Item, cell_named};
use crate::grid::{DigitSet, Grid, Size};
use crate::rules::compiled::Rules;
use crate::rules::draft::Draft;
use crate::rules::error::RuleError;
use crate::rules::kinds::{ExtraRegion, GivenCandidates, Parity};
use crate::rules::regions::Regions;
use crate::rules::rule::Rule;
use crate::text::{Message, excerpt, message};

/// The longest text that is read.
pub const MOST_BYTES: usize = 200_000;

/// Whether `text` starts like the notation: with dots, and then a `~` or the name of a constraint. No plain grid does.
pub fn recognises(text: &str) -> bool {
    let Some(items) = text.trim_start().strip_prefix('.') else { return false };
    let first = items.trim_start_matches('.').split(|c: char| c == '.' || c.is_whitespace()).next().unwrap_or_default();
    // A line of a large grid has letters too, but none past G.
    let is_name = |name: &str| {
        name.starts_with(|c: char| c.is_ascii_uppercase())
            && name.chars().all(|c| c.is_ascii_alphabetic())
            && name.contains(|c| matches!(c, 'h'..='w'))
    };
    first.split_once('~').map_or(is_name(first), |(name, _)| name.chars().all(|c| c.is_ascii_alphabetic()))
}

/// The rules and the clues of one puzzle. Blanks, line breaks and stray dots are skipped.
///
/// # Errors
/// A constraint that we do not know, a size past 16×16, a damaged item, a rule that cannot hold, or a text longer than
/// [`MOST_BYTES`]. The message names it.
pub fn read(text: &str) -> Result<(Rules, Grid), RuleError> {
    let (rules, clues) = read_as_drawn(text)?;
    rules.fault().cloned().map_or(Ok((rules, clues)), Err)
}

/// The same, but a rule that cannot hold is kept as the [fault](Rules::fault).
pub(crate) fn read_as_drawn(text: &str) -> Result<(Rules, Grid), RuleError> {
    if text.len() > MOST_BYTES {
        return Err(message!("iss-too-long", most = MOST_BYTES / 1000).into());
    }
    let is_tidy = text.bytes().all(|byte| byte.is_ascii_graphic());
    let text: Cow<'_, str> = if is_tidy { text.into() } else { text.split_whitespace().collect() };
    let texts = || text.split('.').filter(|item| !item.is_empty());
    if !text.starts_with('.') {
        return Err(message!("iss-damaged", text = excerpt(&text)).into());
    }
    let shapes = texts().filter(|text| text.starts_with("Shape")).map(|text| Item::new(text, Size::CLASSIC));
    let size = size_of(shapes.filter(|item| item.name == "Shape"))?;
    let (mut draft, mut clues, mut jigsaw) = (Draft::plain(size), Grid::empty(size), None);
    let mut to_confirm = Vec::new();
    for item in texts().map(|text| Item::new(text, size)) {
        match (item.name, item.arguments.as_slice()) {
            ("Shape", _) => {}
            ("" | "Given", givens) => givens.iter().try_for_each(|given| add_given(given, &mut draft, &mut clues))?,
            ("Jigsaw", [labels]) if jigsaw.is_none() && labels.is_ascii() && labels.len() == size.area() => {
                jigsaw = Some(Regions::labelled(size, labels.as_bytes()));
            }
            ("NoBoxes", []) => draft.regions = Regions::None,
            ("Jigsaw" | "NoBoxes", _) => return Err(item.damaged().into()),
            (name, _) => {
                let rules = Rule::from_iss(&item).ok_or_else(|| unknown(name))??;
                // What these items mean depends on more than their names.
                if matches!(name, "Pair" | "DisjointSets" | "StrictKropki") {
                    to_confirm.push((item, rules.clone()));
                }
                for rule in rules {
                    // A clone comes cell by cell.
                    if let (Some(Rule::Clones(shape)), Rule::Clones(next)) = (draft.extra.last_mut(), &rule)
                        && shape.absorb(next)
                    {
                        continue;
                    }
                    draft.extra.push(rule);
                }
            }
        }
    }
    match jigsaw {
        Some(regions) if draft.regions == Regions::None => draft.regions = regions,
        // Without `.NoBoxes`, the boxes hold too.
        Some(regions) => {
            draft.extra.extend(regions.cells(size).into_iter().map(|cells| Rule::from(ExtraRegion(cells))))
        }
        None => {}
    }
    let rules = Rules::as_drawn(draft);
    // Only rules that hold can be confirmed.
    if let Some(fault) = rules.fault().filter(|_| !to_confirm.is_empty()) {
        return Err(fault.clone());
    }
    for (item, read) in to_confirm {
        if !item.is_written(&String::from_iter(read.iter().map(|rule| rule.to_iss(rules.draft())))) {
            return Err(unknown(item.name).into());
        }
    }
    Ok((rules, clues))
}

fn unknown(name: &str) -> Message {
    message!("iss-unknown", name = excerpt(name))
}

/// The size that the `.Shape` items agree on.
fn size_of<'a>(shapes: impl Iterator<Item = Item<'a>>) -> Result<Size, Message> {
    let mut agreed = None;
    for item in shapes {
        let [shape] = item.arguments[..] else { return Err(item.damaged()) };
        let (rows, columns) = shape.split_once('x').ok_or_else(|| item.damaged())?;
        let size = rows.parse().ok().and_then(Size::new).filter(|_| rows == columns);
        let size = size.ok_or_else(|| message!("rule-other-size", size = excerpt(&format!("{rows}×{columns}"))))?;
        if *agreed.get_or_insert(size) != size {
            return Err(item.damaged());
        }
    }
    Ok(agreed.unwrap_or_default())
}

/// Adds a clue such as `R1C2_5`, or given candidates such as `R1C2_5_6`.
fn add_given(given: &str, draft: &mut Draft, clues: &mut Grid) -> Result<(), Message> {
    let damaged = || message!("iss-damaged", text = excerpt(given));
    let (name, values) = given.split_once('_').ok_or_else(damaged)?;
    let (cell, size) = (cell_named(name).ok_or_else(damaged)?, draft.size);
    let digits: Option<DigitSet> = values.split('_').map(|value| size.digit(value.parse().ok()?)).collect();
    let (Some(digits), Some(_)) = (digits, size.cell(cell.row(), cell.column())) else {
        return Err(message!("iss-given-does-not-fit", text = excerpt(given), size = size));
    };
    if values.contains('_') {
        let parity = [true, false].map(|is_odd| Parity { cell, is_odd }).into_iter().find(|p| p.digits(size) == digits);
        draft.extra.push(parity.map_or(GivenCandidates { cell, digits }.into(), Rule::from));
        return Ok(());
    }
    let digit = digits.first();
    if clues.get(cell).is_some_and(|earlier| Some(earlier) != digit) {
        return Err(message!("iss-two-givens", cell = cell));
    }
    clues.set(cell, digit);
    Ok(())
}
