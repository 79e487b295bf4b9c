//! From rules and clues to the notation.

use super::item::{RADIX, written};
use crate::grid::{Cell, Grid, Size};
use crate::rules::compiled::Rules;
use crate::rules::regions::Regions;

/// The puzzle on one line, which [`read`](super::read) turns back into the same puzzle.
///
/// The notation does not keep everything about how a rule is drawn. A sandwich or little killer clue may come back at
/// the other end of its line, and a closed renban or region-sum line comes back open.
pub fn write(rules: &Rules, clues: &Grid) -> String {
    let (draft, size) = (rules.draft(), rules.size());
    let mut line = String::new();
    // An empty classic needs something to show for itself.
    if size != Size::CLASSIC || (rules.is_classic() && clues.is_empty()) {
        line += &format!(".Shape~{0}x{0}", size.side());
    }
    if draft.regions != Regions::usual(size) {
        line += ".NoBoxes";
        // Boxes of an unusual shape have no item of their own.
        let regions = draft.regions.cells(size);
        let label = |cell: Cell| char::from_digit(regions.iter().position(|cells| cells.contains(cell))? as u32, RADIX);
        if let Some(labels) = size.cells().map(label).collect::<Option<String>>() {
            line += &format!(".Jigsaw~{labels}");
        }
    }
    line.extend(draft.extra.iter().map(|rule| rule.to_iss(draft)));
    if !clues.is_empty() {
        line.push('.');
        line.extend(clues.digits().map(|(cell, digit)| format!("{}_{}", written([cell]), digit.get())));
    }
    line
}
