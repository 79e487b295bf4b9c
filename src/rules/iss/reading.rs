//! From the notation to rules and clues.

use super::item::{Item, cell_named};
use crate::grid::{Grid, Size};
use crate::rules::cell_names::excerpt;
use crate::rules::compiled::Rules;
use crate::rules::draft::Draft;
use crate::rules::error::RuleError;
use crate::rules::kinds::ExtraRegion;
use crate::rules::regions::Regions;
use crate::rules::rule::Rule;
use crate::text::{Message, message};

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
    if text.len() > MOST_BYTES {
        return Err(message!("iss-too-long", most = MOST_BYTES / 1000).into());
    }
    let text: String = text.split_whitespace().collect();
    let texts = || text.split('.').filter(|item| !item.is_empty());
    if !text.starts_with('.') {
        return Err(message!("iss-damaged", text = excerpt(&text)).into());
    }
    let size = size_of(texts().map(|text| Item::new(text, Size::CLASSIC)).filter(|item| item.name == "Shape"))?;
    let (mut draft, mut clues, mut jigsaw) = (Draft::plain(size), Grid::empty(size), None);
    for item in texts().map(|text| Item::new(text, size)) {
        match (item.name, item.arguments.as_slice()) {
            ("Shape", _) => {}
            ("" | "Given", givens) => givens.iter().try_for_each(|given| add_given(given, &item, &mut clues))?,
            ("Jigsaw", [labels]) if jigsaw.is_none() && labels.is_ascii() && labels.len() == size.area() => {
                jigsaw = Some(Regions::labelled(size, labels.as_bytes()));
            }
            ("Jigsaw", _) => return Err(item.damaged().into()),
            _ if item.is_flag("NoBoxes")? => draft.regions = Regions::None,
            (name, _) => {
                draft
                    .extra
                    .extend(Rule::from_iss(&item)?.ok_or_else(|| message!("iss-unknown", name = excerpt(name)))?);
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
    Ok((Rules::new(draft)?, clues))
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

/// Adds a clue such as `R1C2_5`.
fn add_given(given: &str, item: &Item<'_>, clues: &mut Grid) -> Result<(), Message> {
    let damaged = || message!("iss-damaged", text = excerpt(given));
    let (name, value) = given.split_once('_').ok_or_else(damaged)?;
    let (cell, size) = (cell_named(name).ok_or_else(damaged)?, item.size);
    if value.contains('_') {
        return Err(message!("iss-candidates", cell = cell));
    }
    let digit = value.parse().ok().and_then(|value| size.digit(value));
    if digit.is_none() || size.cell(cell.row(), cell.column()).is_none() {
        return Err(message!("iss-given-does-not-fit", text = excerpt(given), size = size));
    }
    if clues.get(cell).is_some_and(|earlier| Some(earlier) != digit) {
        return Err(message!("iss-two-givens", cell = cell));
    }
    clues.set(cell, digit);
    Ok(())
}
