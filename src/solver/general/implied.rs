//! What the rules imply without saying so. None of it changes the solutions, but it ends dead branches far sooner.

use super::domains::Domains;
use crate::grid::{CellSet, DigitSet, HouseKind, Size, Union};
use crate::rules::{Constraints, Leftovers, Pair, Rules, Sum, runs};

/// An implied sum is kept if its [`looseness`] is at most this.
const LOOSEST: f32 = 1.75;
/// No more implied sums are kept than this, since each costs time in every sweep.
const MOST_SUMS: usize = 16;
/// Of the first so many sums, so many combinations are kept for each end of the digits.
const MOST_TO_COMBINE: usize = 40;
const MOST_COMBINED: usize = 3;

fn houses(constraints: &Constraints, kind: HouseKind) -> Vec<CellSet> {
    constraints.houses.iter().filter(|house| house.kind() == kind).map(|house| house.cells()).collect()
}

/// Areas that are made of whole houses, so that their sum is known.
fn areas(constraints: &Constraints) -> Vec<CellSet> {
    let mut areas = houses(constraints, HouseKind::Extra);
    for kind in [HouseKind::Row, HouseKind::Column] {
        areas.extend(runs(&houses(constraints, kind)).map(|run| run.iter().copied().union()));
    }
    let regions = houses(constraints, HouseKind::Box);
    for (at, &region) in regions.iter().enumerate() {
        areas.extend(regions[..=at].iter().map(|&other| region | other));
    }
    areas.sort_unstable();
    areas.dedup();
    areas
}

/// By [`Cell::index`](crate::grid::Cell::index), the peers of each cell, with those of the cells that must equal it.
pub fn peers(rules: &Rules) -> Vec<CellSet> {
    let (mut peers, digits) = (rules.all_peers().to_vec(), rules.size().digits());
    let is_equality =
        |pair: &&Pair| digits.clone().all(|digit| pair.relation.0[digit.index()] == DigitSet::only(digit));
    for &Pair { cells: [a, b], .. } in rules.pairs().iter().filter(is_equality) {
        let both = (peers[a.index()] | peers[b.index()]) - CellSet::only(a) - CellSet::only(b);
        for cell in [a, b] {
            (both - peers[cell.index()]).by_index().for_each(|peer| peers[peer.index()].insert(cell));
            peers[cell.index()] |= both;
        }
    }
    peers
}

/// The rule of 45: an area's sum, less that of the cages in it, is the sum of the few cells that are left over.
///
/// A cage across the area's edge can be left out, which leaves its cells inside (innies), or taken in, which
/// subtracts its cells outside (outies).
pub fn innies_and_outies(constraints: &Constraints, domains: &Domains) -> Vec<Sum> {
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

/// Sums that say little each may say much together, since a house has only a few high digits for all of them, and only a
/// few low ones. This adds up those that are not cages, one by one, and keeps the tightest results.
pub fn combined_sums(constraints: &Constraints) -> Vec<Sum> {
    let side = constraints.size.side() as i32;
    let partitions = [HouseKind::Row, HouseKind::Column, HouseKind::Box].map(|kind| houses(constraints, kind));
    // How far a total is above the least that the cells can make. For the high end, the digits count from the top.
    let slack = |(cells, total): (CellSet, i32)| {
        let least_in = |house: &CellSet| (1..=(*house & cells).len() as i32).sum::<i32>();
        total - partitions.iter().map(|houses| houses.iter().map(least_in).sum()).max().unwrap_or(0)
    };
    let is_plain =
        |sum: &&Sum| sum.terms.iter().all(|term| term.1 == 1) && !constraints.distinct.contains(&sum.cells());
    let plain = Vec::from_iter(
        constraints.sums.iter().filter(is_plain).take(MOST_TO_COMBINE).map(|sum| (sum.cells(), sum.total)),
    );
    let mut combined = Vec::new();
    for is_high in [false, true] {
        let turned = |(cells, total): (CellSet, i32)| {
            (cells, if is_high { cells.len() as i32 * (side + 1) - total } else { total })
        };
        let sums =
            plain.iter().copied().map(turned).filter(|&(cells, total)| 2 * total <= cells.len() as i32 * (side + 1));
        let (sums, mut found) = (Vec::from_iter(sums), Vec::new());
        for mut union in sums.iter().copied() {
            let joined = |(cells, total): (CellSet, i32)| {
                sums.iter()
                    .filter(move |other| (other.0 & cells).is_empty())
                    .map(move |other| (other.0 | cells, other.1 + total))
            };
            let mut tightest = (slack(union).min(2 * side), None);
            while let Some((slack, larger)) = joined(union).map(|larger| (slack(larger), larger)).min() {
                (union, tightest) = (larger, tightest.min((slack, Some(larger))));
            }
            found.extend(tightest.1.map(|sum| (tightest.0, turned(sum))));
        }
        found.sort_unstable();
        found.dedup();
        combined.extend(
            found.into_iter().take(MOST_COMBINED).map(|(_, (cells, total))| Sum::new(cells, CellSet::EMPTY, total)),
        );
    }
    combined
}

/// The pairs of areas that hold the same digits by the law of leftovers.
pub fn leftovers(constraints: &Constraints) -> Vec<[CellSet; 2]> {
    let sides = Leftovers::of(constraints).into_iter().map(|found| found.sides);
    let mut found = Vec::from_iter(sides.map(|[one, other]| [one.min(other), one.max(other)]));
    found.sort_unstable();
    found
}
