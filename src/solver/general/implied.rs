//! What the rules imply without saying so. None of it changes the solutions, but it ends dead branches far sooner.

use super::domains::{Domains, Propagator};
use super::propagators::SameDigits;
use super::sum;
use crate::grid::{CellSet, Size, Union};
use crate::rules::{Constraints, HouseKind, Sum};

/// An implied sum is kept if its [`looseness`] is at most this.
const LOOSEST: f32 = 2.25;
/// No more implied sums are kept than this, since each costs time at every guess.
const MOST_SUMS: usize = 40;

/// The propagators worth adding to those of `constraints`.
pub fn propagators(constraints: &Constraints, domains: &Domains) -> Vec<Box<dyn Propagator>> {
    let sums = innies_and_outies(constraints, domains).into_iter().map(|sum| sum::propagator(&sum, domains));
    let same = |sides: [CellSet; 2]| Box::new(SameDigits(sides.map(Vec::from_iter))) as Box<dyn Propagator>;
    leftovers(constraints).into_iter().map(same).chain(sums).collect()
}

fn houses(constraints: &Constraints, kind: HouseKind) -> Vec<CellSet> {
    constraints.houses.iter().filter(|house| house.kind == kind).map(|house| house.cells).collect()
}

/// Every union of neighbours in the list.
fn runs(houses: &[CellSet]) -> impl Iterator<Item = CellSet> {
    (1..=houses.len()).flat_map(|length| houses.windows(length).map(|run| run.iter().copied().union()))
}

/// Areas that are made of whole houses, so that their sum is known.
fn areas(constraints: &Constraints) -> Vec<CellSet> {
    let mut areas = houses(constraints, HouseKind::Extra);
    for kind in [HouseKind::Row, HouseKind::Column] {
        areas.extend(runs(&houses(constraints, kind)));
    }
    let regions = houses(constraints, HouseKind::Region);
    for (at, &region) in regions.iter().enumerate() {
        areas.extend(regions[..=at].iter().map(|&other| region | other));
    }
    areas.sort_unstable();
    areas.dedup();
    areas
}

/// The rule of 45: an area's sum, less that of the cages in it, is the sum of the few cells that are left over.
///
/// A cage across the area's edge can be left out, which leaves its cells inside (innies), or taken in, which
/// subtracts its cells outside (outies).
fn innies_and_outies(constraints: &Constraints, domains: &Domains) -> Vec<Sum> {
    let (size, mut caged, mut cages) = (constraints.size, CellSet::EMPTY, Vec::new());
    for sum in constraints.sums.iter().filter(|sum| sum.terms.iter().all(|&(_, factor)| factor == 1)) {
        if (sum.cells() & caged).is_empty() {
            caged |= sum.cells();
            cages.push((sum.cells(), sum.total));
        }
    }
    if cages.is_empty() {
        return Vec::new();
    }
    let mut found = Vec::new();
    for area in areas(constraints) {
        let takes_in: [fn(usize, usize) -> bool; 3] =
            [|_, outside| outside == 0, |inside, outside| inside > outside, |inside, _| inside > 0];
        for takes_in in takes_in {
            let (mut covered, mut total) = (CellSet::EMPTY, (area.len() / size.side() * size.house_sum()) as i32);
            for &(cells, sum) in cages.iter().filter(|(cells, _)| !(*cells & area).is_empty()) {
                if takes_in((cells & area).len(), (cells - area).len()) {
                    (covered, total) = (covered | cells, total - sum);
                }
            }
            let (innies, outies) = (area - covered, covered - area);
            if !covered.is_empty() {
                // The same sum turns up from both sides of an edge, with the signs swapped.
                found.push(if innies > outies { (innies, outies, total) } else { (outies, innies, -total) });
            }
        }
    }
    found.sort_unstable();
    found.dedup();
    let mut rated = Vec::new();
    for (added, subtracted, total) in found {
        // A sum of different digits has few combinations, so it says more than its total shows.
        let is_cage = (added.is_empty() || subtracted.is_empty()) && domains.are_peers(added | subtracted);
        let looseness = looseness(size, added, subtracted, total) - if is_cage { 1.33 } else { 0.0 };
        if (added | subtracted).len() <= 2 * size.side() && looseness <= LOOSEST {
            rated.push((looseness, Sum::new(added, subtracted, total)));
        }
    }
    rated.sort_by(|a, b| a.0.total_cmp(&b.0));
    rated.into_iter().take(MOST_SUMS).map(|(_, sum)| sum).collect()
}

/// How far the total is from the least or the most that the cells could make, in units of the highest digit. The
/// nearer it is, the more the sum says.
fn looseness(size: Size, added: CellSet, subtracted: CellSet, total: i32) -> f32 {
    let (side, added, subtracted) = (size.side() as i32, added.len() as i32, subtracted.len() as i32);
    let (least, most) = (added - subtracted * side, added * side - subtracted);
    (total - least).min(most - total) as f32 / side as f32
}

/// The law of leftovers: some rows hold the same digits as that many regions. So the cells that are only in the rows
/// hold the same digits as those that are only in the regions. The same goes for columns.
fn leftovers(constraints: &Constraints) -> Vec<[CellSet; 2]> {
    let (regions, size) = (houses(constraints, HouseKind::Region), constraints.size);
    // Boxes, whose edges are straight, leave over nothing that the houses do not soon show.
    let is_box = |region: &CellSet| size.box_shapes().any(|shape| size.boxes(shape).any(|cells| cells == *region));
    if regions.iter().all(is_box) {
        return Vec::new();
    }
    let mut found = Vec::new();
    for kind in [HouseKind::Row, HouseKind::Column] {
        for lines in runs(&houses(constraints, kind)) {
            let mut nearest = regions.clone();
            nearest.sort_by_cached_key(|&region| (region - lines).len());
            let nearest = nearest.into_iter().take(lines.len() / size.side()).union();
            let (inside, outside) = (lines - nearest, nearest - lines);
            if !outside.is_empty() && outside.len() <= size.side() {
                found.push([inside.min(outside), inside.max(outside)]);
            }
        }
    }
    found.sort_unstable();
    found.dedup();
    found
}
