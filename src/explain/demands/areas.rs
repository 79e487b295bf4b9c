//! The rule of 45: whole houses have a known sum, so the cages in and around them give the sum of a few other cells.

use std::sync::Arc;

use super::checks::Check;
use super::demand::Demand;
use super::origin::{AreaSum, Origin};
use crate::explain::candidate::Candidate;
use crate::grid::{Cell, CellSet, Grid, House, HouseKind, Union};
use crate::rules::{Cage, Rule, Rules, Sum, SumCage, runs};

/// People add up at most so many boxes, unless they are whole lines.
const MOST_BOXES: usize = 4;
/// The most blanks that a sum may have: if they all differ, if they lie on one side, and otherwise.
const MOST_DIFFERENT: usize = 6;
const MOST_ON_ONE_SIDE: usize = 5;
const MOST_ON_BOTH_SIDES: usize = 4;

/// Some houses that share no cell, and the cages that reach into them.
#[derive(Debug)]
pub struct Area {
    houses: Vec<House>,
    cells: CellSet,
    cages: Vec<SumCage>,
}

impl Area {
    /// The areas that people look at, the smallest first. There are none without cages.
    pub fn all_of(rules: &Rules) -> Vec<Self> {
        let mut cages = Vec::<SumCage>::new();
        for rule in &rules.draft().extra {
            let (&Rule::Cage(Cage { sum: Some(sum), cells }) | &Rule::SumCage(SumCage { sum, cells })) = rule else {
                continue;
            };
            if cages.iter().all(|other| (other.cells & cells).is_empty()) {
                cages.push(SumCage { sum, cells });
            }
        }
        let of_kind = |kind: HouseKind| {
            Vec::from_iter(rules.houses().iter().copied().filter(|house| house.kind() == kind && !cages.is_empty()))
        };
        let mut groups = touching_groups(&of_kind(HouseKind::Box));
        for lines in [HouseKind::Row, HouseKind::Column].map(of_kind) {
            groups.extend(runs(&lines).map(<[House]>::to_vec));
        }
        groups.extend(of_kind(HouseKind::Extra).into_iter().map(|house| vec![house]));
        groups.sort_by_key(Vec::len);
        let area = |houses: Vec<House>| {
            let cells = houses.iter().map(|house| house.cells()).union();
            Self {
                houses,
                cells,
                cages: cages.iter().copied().filter(|cage| !(cage.cells & cells).is_empty()).collect(),
            }
        };
        groups.into_iter().map(area).collect()
    }

    /// Adds the sums about few enough blanks of `digits`, unless there is one about the same blanks.
    pub fn add_sums(&self, rules: &Rules, digits: &Grid, blanks: CellSet, sums: &mut Vec<Arc<Demand>>) {
        // A cage across the edge is left out, which leaves its cells inside, or taken in, which leaves those outside.
        let choices: [fn(usize, usize) -> bool; 3] = [
            |_, outside| outside == 0,
            |inside, outside| inside > 0 || outside == 0,
            |inside, outside| inside > outside || outside == 0,
        ];
        for takes_in in choices {
            let is_taken = |cage: &&SumCage| match cage.cells & blanks {
                open if open.is_empty() => cage.cells.is_subset(self.cells),
                open => takes_in((open & self.cells).len(), (open - self.cells).len()),
            };
            let covered = self.cages.iter().filter(is_taken).map(|cage| cage.cells).union();
            let (innies, outies) = ((self.cells - covered) & blanks, (covered - self.cells) & blanks);
            let open = innies | outies;
            let most = match innies.is_empty() || outies.is_empty() {
                true if open.len() > MOST_DIFFERENT => MOST_DIFFERENT,
                true if open.iter().all(|cell| open - rules.peers(cell) == CellSet::only(cell)) => MOST_DIFFERENT,
                true => MOST_ON_ONE_SIDE,
                false => MOST_ON_BOTH_SIDES,
            };
            let is_new =
                || sums.iter().all(|sum| sum.area != open) && self.cages.iter().all(|cage| cage.cells & blanks != open);
            if (1..=most).contains(&open.len()) && !(covered & self.cells & blanks).is_empty() && is_new() {
                let cages = Vec::from_iter(self.cages.iter().filter(is_taken).copied());
                let known = ((self.cells ^ covered) - blanks).iter();
                let known = Vec::from_iter(known.filter_map(|cell| Some(Candidate::new(cell, digits.get(cell)?))));
                let signed = |known: &Candidate| {
                    i32::from(known.digit.get()) * if covered.contains(known.cell) { 1 } else { -1 }
                };
                let difference = (self.houses.len() * rules.size().house_sum()) as i32
                    - cages.iter().map(|cage| i32::from(cage.sum)).sum::<i32>()
                    + known.iter().map(signed).sum::<i32>();
                let sum = if innies.is_empty() {
                    Sum::new(outies, innies, -difference)
                } else {
                    Sum::new(innies, outies, difference)
                };
                let origin =
                    Origin::Area(AreaSum { houses: self.houses.clone(), cages, innies, outies, known, difference });
                sums.push(Demand::new(origin, [Check::Sum(sum)], rules));
            }
        }
    }
}

/// Every group of up to [`MOST_BOXES`] of the `boxes` that hangs together.
fn touching_groups(boxes: &[House]) -> Vec<Vec<House>> {
    let touch = |one: &House, other: &House| {
        let is_near =
            |a: Cell| other.cells().iter().any(|b| a.row().abs_diff(b.row()) + a.column().abs_diff(b.column()) <= 1);
        one.cells().iter().any(is_near)
    };
    let near = Vec::from_iter(boxes.iter().map(|one| Vec::from_iter(boxes.iter().filter(|other| touch(one, other)))));
    let mut groups = Vec::from_iter(boxes.iter().map(|&house| vec![house]));
    let mut next = 0;
    while let Some(group) = groups.get(next).filter(|group| group.len() < MOST_BOXES).cloned() {
        for &&house in group.iter().flat_map(|house| &near[house.position()]).filter(|house| !group.contains(house)) {
            let mut larger = [&group[..], &[house]].concat();
            larger.sort_unstable();
            if !groups[next..].contains(&larger) {
                groups.push(larger);
            }
        }
        next += 1;
    }
    groups
}
