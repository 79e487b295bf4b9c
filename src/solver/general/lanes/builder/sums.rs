//! The gates of a sum.
//!
//! A sum of peers is a cage. Any other is cut into parts whose cells are peers. One gate for each part finds the totals
//! that it can make, one gate keeps those that add up, and a cage for each part then keeps the digits that make them.

use super::Builder;
use crate::grid::HouseKind;
use crate::grid::{Cell, CellSet, DigitSet};
use crate::rules::{Combinations, Sum};
use crate::solver::general::domains::{highest, lowest};
use crate::solver::general::lanes::gate::{Gate, MOST_TOTALS, Step, Totals};
use crate::solver::general::sum;

/// A part with more sets of digits than this is taken cell by cell. No part of a 9×9 grid has.
const MOST_SETS: usize = 130;

impl Builder<'_> {
    /// Divides the terms of a sum into groups of peers, in the way that has the most pairs of peers.
    fn peer_groups(&self, terms: Vec<(Cell, i32)>) -> Vec<sum::Part> {
        let by_houses = |kind: HouseKind| {
            let houses = self.constraints.houses.iter().filter(|house| house.kind() == kind);
            let within = |cells: CellSet| terms.iter().copied().filter(|term| cells.contains(term.0)).collect();
            Vec::from_iter(houses.flat_map(|house| sum::parts(within(house.cells()), self.domains)))
        };
        let greedy = sum::parts(terms.clone(), self.domains);
        let kinds = [HouseKind::Row, HouseKind::Column, HouseKind::Box].into_iter().filter(|_| greedy.len() > 2);
        let ways = Vec::from_iter(kinds.map(by_houses)).into_iter().chain([greedy]);
        ways.max_by_key(|parts| parts.iter().map(|part| part.cells.len().pow(2)).sum::<usize>()).unwrap_or_default()
    }

    /// The sets of digits that some peers can hold, with one of these totals, lowest first.
    fn sets(&self, cells: CellSet, totals: impl Iterator<Item = i32>) -> impl Iterator<Item = DigitSet> {
        let (available, combinations) = (self.digits_in(cells), Combinations::of(self.circuit.size));
        let all = totals.flat_map(move |total| combinations.making(total, cells.len()));
        all.copied().filter(move |set| set.is_subset(available))
    }

    pub(super) fn add_sum(&mut self, sum: &Sum) {
        let (side, domains) = (self.circuit.size.side() as i32, self.domains);
        let (terms, placed): (Vec<_>, Vec<_>) = sum.terms.iter().partition(|term| self.open.contains(term.0));
        let total = sum.total - placed.iter().map(|&(cell, factor)| factor * lowest(domains.get(cell))).sum::<i32>();
        if terms.is_empty() {
            return;
        }
        let (all_cells, peer_groups) = (sum.cells() & self.open, self.peer_groups(terms));
        if let [sum::Part { factor: factor @ (1 | -1), .. }] = peer_groups[..] {
            let sets = self.sets(all_cells, [total * factor].into_iter()).map(|set| self.spelled(set, 0)).collect();
            return self.add_cage(all_cells, sets);
        }
        let mut parts = Vec::new();
        for sum::Part { factor, cells } in peer_groups {
            let cells = CellSet::from_iter(cells);
            let sets = Vec::from_iter(self.sets(cells, 0..=side * side).take(MOST_SETS + 1));
            let [least, most] = [sets.first(), sets.last()].map(|set| set.map_or(0, |set| set.sum() as i32));
            if cells.len() > 1 && sets.len() <= MOST_SETS && most - least < MOST_TOTALS as i32 {
                parts.push(Part { factor, cells, sets, least, most });
            } else {
                parts.extend(cells.iter().map(|cell| {
                    let (least, most) = (lowest(domains.get(cell)), highest(domains.get(cell)));
                    Part { factor, cells: CellSet::only(cell), sets: Vec::new(), least, most }
                }));
            }
        }
        // The table is shortest if the widest steps come first and last.
        parts.sort_by_key(|part| part.factor.abs() * (part.most - part.least));
        parts.rotate_right(1);
        if self.add_parts(parts, total, all_cells).is_none() {
            // No lane can make the total, as with a cage that has no set.
            self.add_cage(all_cells.first().into_iter().collect(), Vec::new());
        }
    }

    /// `None` if the parts cannot make the total.
    fn add_parts(&mut self, mut parts: Vec<Part>, total: i32, scope: CellSet) -> Option<()> {
        let side = self.circuit.size.side() as i32;
        let [least, most] = [0, 1].map(|end| parts.iter().map(|part| part.share()[end]).sum::<i32>());
        let (mut free, mut cages, mut totals) = (1, Vec::new(), Vec::new());
        (least..=most).contains(&total).then_some(())?;
        for part in &mut parts {
            if let Some(cell) = part.cells.single() {
                totals.push((Totals::Cell(self.position(cell)), [1, side]));
                continue;
            }
            let [rise, fall] =
                if part.factor > 0 { [total - least, most - total] } else { [most - total, total - least] };
            (part.least, part.most) = (
                part.least.max(part.most - fall / part.factor.abs()),
                part.most.min(part.least + rise / part.factor.abs()),
            );
            (part.least <= part.most).then_some(())?;
            let fitting = part.sets.iter().filter(|set| (part.least..=part.most).contains(&(set.sum() as i32)));
            let sets = Vec::from_iter(fitting.map(|&set| self.spelled(set, free + set.sum() - part.least as usize)));
            let places = free..free + (part.most - part.least + 1) as usize;
            let cells = self.listed(part.cells);
            self.add(Gate::Totals { cells, sets: sets.clone(), totals: places.clone() }, part.cells);
            free = places.end;
            totals.push((Totals::Table(places), [part.least, part.most]));
            cages.push((part.cells, sets));
        }

        // Each layer of partial sums has a margin of zeros round it, so that a step needs no tests at its ends.
        let reach = |(part, (_, [first, last])): (&Part, &(Totals, [i32; 2]))| part.factor.abs() * (last - first);
        let margin = parts.iter().zip(&totals).map(reach).max()?;
        let [mut least_left, mut most_left] = [0, 1].map(|end| parts.iter().map(|part| part.share()[end]).sum::<i32>());
        let (mut low, mut high, mut start, mut steps) = (0, 0, free as i32 + margin, Vec::new());
        for (part, (totals, [first, last])) in parts.iter().zip(totals) {
            let [least, most] = part.share();
            (least_left, most_left) = (least_left - least, most_left - most);
            let (next_low, next_high) = ((low + least).max(total - most_left), (high + most).min(total - least_left));
            (next_low <= next_high).then_some(())?;
            let (next_start, lowest_move) =
                (start + high - low + 1 + margin, (part.factor * first).min(part.factor * last));
            steps.push(Step {
                totals,
                stride: part.factor.unsigned_abs() as usize,
                is_reversed: part.factor < 0,
                before: start as usize..(start + high - low + 1) as usize,
                after: next_start as usize..(next_start + next_high - next_low + 1) as usize,
                shift: ((next_start - next_low) - (start - low) + lowest_move) as usize,
            });
            (low, high, start) = (next_low, next_high, next_start);
        }
        let partial_sums = free..(start + 1 + margin) as usize;
        self.circuit.table_length = self.circuit.table_length.max(partial_sums.end);
        self.add(Gate::Sum { steps, partial_sums }, scope);
        cages.into_iter().for_each(|(cells, sets)| self.add_cage(cells, sets));
        Some(())
    }
}

/// Cells of a sum that have one factor and are all peers, with the sets of digits that they can hold if they are several.
struct Part {
    factor: i32,
    cells: CellSet,
    sets: Vec<DigitSet>,
    /// What their digits can add up to.
    least: i32,
    most: i32,
}

impl Part {
    /// The least and the most that it adds to the sum.
    fn share(&self) -> [i32; 2] {
        let (one, other) = (self.least * self.factor, self.most * self.factor);
        [one.min(other), one.max(other)]
    }
}
