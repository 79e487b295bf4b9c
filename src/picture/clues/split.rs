//! The ways in which one trait divides a grid's digits in two.

use super::look::Look;
use crate::grid::{Cell, CellSet, Grid, Union};
use crate::picture::digits::CellChances;
use crate::picture::geometry::{best_by, medians, quantile};
use crate::picture::mesh::Mesh;
use crate::picture::per_cell::PerCell;
use crate::picture::raster::{Colour, Pyramid, distance, grey};
use crate::rules::Rules;

/// In a screenshot, most grounds stray by less than this many levels.
const FLAT: f32 = 1.0;
/// Between this chance of handwriting and one minus it, a digit may be either.
const SURELY_PRINTED: f32 = 0.1;
/// A digit within 1 of a group's middle belongs to it, and one further than this is of another look.
const APART: f32 = 1.5;
/// What counts as 1 in each trait: about twice its scatter among digits that are alike.
const INK_HUE: f32 = 20.0;
const INK_BRIGHTNESS: f32 = 32.0;
const PAPER_HUE: f32 = 0.2;
const LOG_STROKE: f32 = 0.11;
const LOG_HEIGHT: f32 = 0.06;
const GROUND: f32 = 3.0;
/// How far, in those units, the ground round a digit may be from that of the blanks.
const TINGE: f32 = 3.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Trait {
    Handwriting,
    /// On a screen.
    Ink,
    /// The ink's colour in a photo, where a cheap camera scatters it widely.
    Hue,
    Weight,
    Height,
    Ground,
}

/// Digits that may be the clues, and those that plainly look different. The rest may be either.
#[derive(Clone, Copy, Debug)]
pub(super) struct Split {
    pub by: Trait,
    pub clues: CellSet,
    pub entries: CellSet,
    /// Digits that are more like the player's than like the clues, plainly or not.
    pub leaning: CellSet,
    /// Whether most apps would have it this way round: with the clues plainer in colour, bolder, larger or on a tint.
    pub is_usual: bool,
}

type Feature = [f32; 3];

/// A grid's digits, with how each cell looks.
struct ShownDigits<'a> {
    rules: &'a Rules,
    digits: &'a Grid,
    clashing: CellSet,
    looks: PerCell<Look>,
}

pub(super) fn splits(
    pyramid: &Pyramid,
    mesh: &Mesh,
    cells: &PerCell<CellChances>,
    rules: &Rules,
    digits: &Grid,
) -> Vec<Split> {
    let look = |cell: Cell| Look::of(pyramid, mesh, cell, digits.get(cell).map(|_| cells[cell].height));
    let shown =
        ShownDigits { rules, digits, clashing: rules.clashing(digits), looks: PerCell::from_fn(mesh.size, look) };
    let (looks, filled) = (&shown.looks, digits.filled());
    let mut splits = vec![by_handwriting(cells, digits)];
    if quantile(looks.iter().map(|look| look.grain), 0.5).is_some_and(|grain| grain > FLAT) {
        let hues = looks.map(Look::hue_on_paper).map(|[red, blue]| [0.0, red / PAPER_HUE, blue / PAPER_HUE]);
        splits.extend(shown.by_groups(Trait::Hue, &hues, filled, plainness));
        splits.extend(shown.by_plainness(Trait::Hue, &hues));
        return splits;
    }
    let heights = cells.map(|cell| [cell.height.ln() / LOG_HEIGHT, 0.0, 0.0]);
    let strokes = looks.map(|look| [(look.stroke + 1e-3).ln() / LOG_STROKE, 0.0, 0.0]);
    let inks = looks.map(|look| ink_feature(look.ink));
    splits.extend(shown.by_groups(Trait::Ink, &inks, filled, plainness));
    splits.extend(shown.by_plainness(Trait::Ink, &inks));
    splits.extend(shown.by_groups(Trait::Weight, &strokes, filled, |feature| feature[0]));
    splits.extend(shown.by_groups(Trait::Height, &heights, filled, |feature| feature[0]));
    splits.extend(shown.by_ground());
    splits
}

fn by_handwriting(cells: &PerCell<CellChances>, digits: &Grid) -> Split {
    let those =
        |is_one: fn(f32) -> bool| digits.filled().iter().filter(|&cell| is_one(cells[cell].handwritten)).collect();
    let (clues, entries) = (those(|chance| chance < SURELY_PRINTED), those(|chance| chance > 1.0 - SURELY_PRINTED));
    Split { by: Trait::Handwriting, clues, entries, leaning: those(|chance| chance > 0.5), is_usual: true }
}

fn ink_feature(ink @ [red, _, blue]: Colour) -> Feature {
    [grey(ink) / INK_BRIGHTNESS, (red - grey(ink)) / INK_HUE, (blue - grey(ink)) / INK_HUE]
}

/// Highest for black, white and grey.
fn plainness([_, red, blue]: Feature) -> f32 {
    -red.hypot(blue)
}

/// The cells in groups of like features, the largest first, each with its middle.
fn groups(features: &PerCell<Feature>, mut left: CellSet) -> Vec<(CellSet, Feature)> {
    let mut groups = Vec::new();
    let near = |middle: Feature, among: CellSet| -> CellSet {
        among.iter().filter(|&cell| distance(features[cell], middle) <= 1.0).collect()
    };
    while let Some(densest) = best_by(left, |&cell| near(features[cell], left).len() as f32) {
        let first = near(features[densest], left) | CellSet::only(densest);
        let middle = medians(first.iter().map(|cell| features[cell]));
        let members = near(middle, left) | CellSet::only(densest);
        groups.push((members, middle));
        left -= members;
    }
    groups
}

impl ShownDigits<'_> {
    /// The digits whose look comes from the app's pointing at them: at every 7, at a clash, or at the selected cell.
    fn highlighted(&self, group: CellSet) -> bool {
        let shown = group & self.digits.filled();
        // The selected cell often has a look of its own, so one of a digit may be missing from its group.
        let is_one_digit = self.digits.digits_in(shown).single().is_some_and(|digit| {
            let others = (self.digits.cells_with(digit) - shown).len();
            others == 0 || others == 1 && shown.len() > 1
        });
        is_one_digit || shown.is_subset(self.clashing) || shown.single().is_some_and(|cell| self.is_inverted(cell))
    }

    /// Whether the cell's digit is light on dark among digits that are dark on light, or the reverse.
    fn is_inverted(&self, cell: Cell) -> bool {
        let is_light = |cell: Cell| grey(self.looks[cell].ink) > grey(self.looks[cell].ground);
        let filled = self.digits.filled();
        4 * filled.iter().filter(|&other| is_light(other) == is_light(cell)).count() < filled.len()
    }

    /// Each of the two largest groups of the cells `among` as the clues. `usualness` is higher for the look that clues
    /// mostly have.
    fn by_groups(
        &self,
        by: Trait,
        features: &PerCell<Feature>,
        among: CellSet,
        usualness: fn(Feature) -> f32,
    ) -> Vec<Split> {
        let mut groups = groups(features, among);
        groups.retain(|&(group, _)| !self.highlighted(group));
        // A highlight changes colours beyond recognition, but shapes hardly.
        let telling = if matches!(by, Trait::Weight | Trait::Height) {
            among
        } else {
            groups.iter().map(|group| group.0).union()
        };
        let mut splits = Vec::new();
        for &(clues, middle) in groups.iter().take(2) {
            let from = |middle: Feature, cell: Cell| distance(features[cell], middle);
            let apart = |&(group, other): &(CellSet, Feature)| -> (CellSet, Feature) {
                (group.iter().filter(|&cell| from(middle, cell) > APART).collect(), other)
            };
            let others: Vec<_> = groups.iter().map(apart).filter(|(cells, _)| !cells.is_empty()).collect();
            let is_usual = others.first().is_none_or(|&(_, other)| usualness(middle) >= usualness(other));
            let is_nearer =
                |&cell: &Cell| others.first().is_some_and(|&(_, other)| from(other, cell) < from(middle, cell));
            let leaning = (telling - clues).iter().filter(is_nearer).collect();
            // A look that few digits have may come from something drawn over clues, such as a hint's arrow.
            let all = others.iter().take(if by == Trait::Hue { 1 } else { others.len() }).map(|other| other.0).union();
            let singly = others.iter().take(2).map(|other| other.0).filter(|&cells| cells != all);
            splits.extend(singly.chain([all]).map(|entries| Split { by, clues, entries, leaning, is_usual }));
        }
        splits
    }

    /// The digits in a plain colour as the clues of a killer, which may have few or none.
    fn by_plainness(&self, by: Trait, colours: &PerCell<Feature>) -> Option<Split> {
        let told = self.digits.filled().iter().filter(|&cell| !self.is_inverted(cell));
        let (entries, clues) = told.partition::<Vec<Cell>, _>(|&cell| plainness(colours[cell]) < -APART);
        let [entries, clues] = [entries, clues].map(CellSet::from_iter);
        let leaning = if clues.is_empty() { self.digits.filled() } else { entries };
        self.rules.draft().cages().next().map(|_| Split { by, clues, entries, leaning, is_usual: true })
    }

    /// The player's digits stand on the ground that they found, so the blank cells show which grounds are theirs.
    fn by_ground(&self) -> Vec<Split> {
        let (filled, features) = (self.digits.filled(), self.looks.map(|look| look.ground.map(|part| part / GROUND)));
        let mut groups = groups(&features, features.size.all_cells());
        // Compression tinges the ground round a digit, which is still the ground of the blanks.
        while let Some((from, to)) =
            (0..groups.len()).filter(|&from| groups[from].0.is_subset(filled)).find_map(|from| {
                let is_same = |other: &(CellSet, Feature)| {
                    !other.0.is_subset(filled) && distance(other.1, groups[from].1) < TINGE
                };
                Some((from, groups.iter().position(is_same)?))
            })
        {
            groups[to].0 = groups[to].0 | groups[from].0;
            groups.remove(from);
        }
        let groups = groups.into_iter().map(|(group, _)| group);
        let is_highlight = |group: CellSet| group.is_subset(filled) && (group.len() == 1 || self.highlighted(group));
        let telling: Vec<CellSet> = groups.filter(|&group| !is_highlight(group)).collect();
        // Apps tint the row, column and box of the selected cell. Some let the clues' own tint show through that.
        let is_round_a_cell = |group: &CellSet| {
            features.size.cells().any(|cell| group.is_subset(self.rules.peers(cell) | CellSet::only(cell)))
        };
        let shows_through = telling.iter().any(|group| is_round_a_cell(group) && group.is_subset(filled));
        let kept = telling.iter().copied().filter(|group| shows_through || !is_round_a_cell(group));
        let tinted = kept.clone().filter(|group| group.is_subset(filled)).union();
        let bare = (kept.union() & filled) - tinted;
        if bare.is_empty() {
            // The grid is full, or every digit has a tile.
            let unlit = telling.into_iter().filter(|group| !is_round_a_cell(group)).union();
            return self.by_groups(Trait::Ground, &features, unlit & filled, |_| 0.0);
        }
        let split =
            |clues, entries, is_usual| Split { by: Trait::Ground, clues, entries, leaning: CellSet::EMPTY, is_usual };
        vec![split(tinted, bare, true), split(bare, tinted, false)]
    }
}
