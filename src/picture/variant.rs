//! Noticing the cages of a killer sudoku and the regions of a jigsaw.

use super::geometry::quantile;
use super::model::Answer;
use super::ruling::Border;
use crate::grid::{Cell, CellSet, House, HouseKind};
use crate::text::{Message, message};

/// A cage's outline runs through every cell of a killer, but is not seen in all. Thin lines that a camera or a reduction
/// has broken up pass for it in many.
const MANY_CAGED: usize = 20;
const MOST_CAGED: usize = 60;
/// A killer has about 30 sums. One with large cages has the second number, and half of those may be missed.
const SOME_SUMS: usize = 7;
const MANY_SUMS: usize = 14;
/// So many of the nine regions must be found whole. A highlight or a blot may spoil the others.
const WHOLE_REGIONS: usize = 7;
/// The lighter borders of regions must be this much heavier than the heavier sides within them, and heavier by this.
const HEAVIER: f32 = 1.3;
const LEAST_GAP: f32 = 0.02;

/// A kind of sudoku with other rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Variant {
    /// It has cages with sums.
    Killer,
    /// It has regions of other shapes than boxes.
    Jigsaw,
}

impl Variant {
    /// Its name, for people.
    pub fn message(self) -> Message {
        match self {
            Self::Killer => message!("format-rule-killer"),
            Self::Jigsaw => message!("format-rule-jigsaw"),
        }
    }

    /// The variant that a grid looks like. `is_proper` if its clues have one solution by the classic rules.
    pub(super) fn seen_in(answers: &[Answer], borders: &[Border], is_proper: bool) -> Option<Self> {
        let count = |chance: fn(&Answer) -> f32| answers.iter().filter(|answer| chance(answer) > 0.5).count();
        let (caged, sums) = (count(|answer| answer.cage), count(|answer| answer.corner_number));
        // Where cages are only tinted, their sums look like corner marks. But the first cell always starts a cage.
        let has_either = caged >= MOST_CAGED || sums >= MANY_SUMS && answers[0].corner_number > 0.5;
        if caged >= MANY_CAGED && sums >= SOME_SUMS || has_either && !is_proper {
            return Some(Self::Killer);
        }
        // An app's highlights can cut tints into nines by chance.
        let is_jigsaw = has_odd_regions(borders, |border| border.line)
            || !is_proper && has_odd_regions(borders, |border| border.tint);
        is_jigsaw.then_some(Self::Jigsaw)
    }
}

/// Whether the heavy borders cut the grid into regions of nine cells that are not all houses.
fn has_odd_regions(borders: &[Border], weight: fn(&Border) -> f32) -> bool {
    let mut lightest_first = borders.to_vec();
    lightest_first.sort_by(|a, b| weight(a).total_cmp(&weight(b)));
    let mut region_of: [CellSet; 81] = std::array::from_fn(|index| CellSet::only(Cell::at(index)));
    for Border { cells: [a, b], .. } in lightest_first {
        let joined = region_of[a.index()] | region_of[b.index()];
        if joined.len() <= 9 {
            joined.iter().for_each(|cell| region_of[cell.index()] = joined);
        }
    }
    let whole: Vec<CellSet> = Cell::all()
        .map(|cell| (cell, region_of[cell.index()]))
        .filter(|(cell, region)| region.len() == 9 && region.first() == Some(*cell))
        .map(|(_, region)| region)
        .collect();
    let is_box =
        |region: &&CellSet| House::all().any(|house| house.kind() == HouseKind::Box && house.cells() == **region);
    let at = |is_inner: bool, share: f32| {
        let those = borders.iter().filter(|Border { cells: [a, b], .. }| region_of[a.index()].contains(*b) == is_inner);
        quantile(those.map(weight), share).unwrap_or(0.0)
    };
    let stand_out = at(false, 0.05) > HEAVIER * at(true, 0.85) + LEAST_GAP;
    stand_out && whole.len() >= WHOLE_REGIONS && whole.len() - whole.iter().filter(is_box).count() >= 4
}
