//! A grid's boxes, or the regions of a jigsaw.

use super::RuleReading;
use crate::grid::{CellSet, Grid, Size, Union};
use crate::picture::borders::{self, Border, Weight};
use crate::picture::geometry::best_by;
use crate::rules::{Draft, Regions};

/// So many regions may be spoilt by a highlight or a blot. They are left for the user to draw.
const MOST_SPOILT: usize = 2;
/// The share of walls that may be faint, and of other sides that may be heavy.
const FAINT_WALLS: f32 = 0.05;
const HEAVY_SIDES: f32 = 0.15;

/// The regions that heavy lines or tints show, or else the boxes that suit the lines and `digits` best.
pub(super) fn read(borders: &[Border], digits: &Grid) -> RuleReading {
    let size = digits.size();
    let clashing = |regions: &[CellSet]| regions.iter().map(|&region| digits.repeated_in(region)).union().len();
    let fit = |regions: &Regions| {
        let cells = regions.cells(size);
        let is_shown = |weight: Weight| borders::stand_out(borders, weight, &cells, 0.25, 0.5);
        6.0 * f32::from(is_shown(|border| border.line) || is_shown(|border| border.tint))
            + f32::from(*regions == Regions::usual(size))
            - clashing(&cells) as f32
    };
    let boxes = best_by(size.box_shapes().map(Regions::Boxes), fit).unwrap_or(Regions::None);
    // An app's highlights can cut tints into regions by chance, but the digits do not keep to those.
    let is_kept_to = |regions: &Vec<CellSet>| clashing(regions) <= clashing(&boxes.cells(size));
    let colours: [Weight; 2] = [|border| border.hue, |border| border.tint];
    let coloured = colours.into_iter().filter_map(|weight| jigsaw(size, borders, weight)).filter(is_kept_to);
    let by_colours = || best_by(coloured, |regions| regions.len() as f32);
    let Some(regions) = jigsaw(size, borders, |border| border.line).or_else(by_colours) else {
        return RuleReading { draft: Draft { regions: boxes, ..Draft::plain(size) }, ..RuleReading::default() };
    };
    let spoilt = size.all_cells() - regions.iter().copied().union();
    let draft = Draft { regions: Regions::Jigsaw(regions), ..Draft::plain(size) };
    RuleReading { draft, overruled: spoilt, ..RuleReading::default() }
}

/// Whether heavy lines mark out boxes, as they do in no table or calendar.
pub(in crate::picture) fn has_boxes(size: Size, borders: &[Border]) -> bool {
    let is_shown =
        |boxes: Vec<CellSet>| borders::stand_out(borders, |side| side.line, &boxes, FAINT_WALLS, HEAVY_SIDES);
    size.box_shapes().any(|shape| is_shown(Regions::Boxes(shape).cells(size)))
}

/// The whole regions that the heavy borders enclose, unless they are boxes or lines.
fn jigsaw(size: Size, borders: &[Border], weight: Weight) -> Option<Vec<CellSet>> {
    let (side, sorted) = (size.side(), borders::lightest_first(borders, weight));
    let whole_with_wall = |wall: Option<&Border>| {
        let may_join =
            |cells: CellSet| cells.len() <= side && wall.is_none_or(|wall| !wall.both_cells().is_subset(cells));
        Vec::from_iter(borders::groups(size, &sorted, may_join).into_iter().filter(|group| group.len() == side))
    };
    let mut regions = whole_with_wall(None);
    if (side / 2..side).contains(&regions.len()) {
        // One faint wall spoils the regions on both sides of it.
        let walls = |regions: &Vec<CellSet>| borders.iter().filter(|border| border.parts(regions)).map(weight).sum();
        let mended = sorted.iter().map(|wall| whole_with_wall(Some(wall))).filter(|regions| regions.len() == side);
        regions = best_by(mended, walls).unwrap_or(regions);
    }
    let is_regular = |region: &CellSet| {
        let lines = (0..side).flat_map(|index| [size.row(index), size.column(index)]);
        size.box_shapes().flat_map(|shape| size.boxes(shape)).chain(lines).any(|house| house == *region)
    };
    let (spoilt, irregular) = (side - regions.len(), regions.iter().filter(|region| !is_regular(region)).count());
    let is_jigsaw = spoilt <= MOST_SPOILT && irregular >= 2 + spoilt;
    (is_jigsaw && borders::stand_out(borders, weight, &regions, FAINT_WALLS, HEAVY_SIDES)).then_some(regions)
}
