//! Dividing a killer's grid into cages, so that each has one sum that fits it and all make the grid's total.
//!
//! A cost is the logarithm of the odds against something.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::ops::RangeInclusive;

use super::{RuleReading, Sum};
use crate::grid::{Cell, CellSet, Size, Union};
use crate::picture::borders::{self, Border, Weight};
use crate::picture::geometry::{best_by, quantile};
use crate::picture::per_cell::PerCell;
use crate::rules::{Cage, Draft};

/// What may show a cage's wall, which is a change of hue or tint, a heavy line or an outline, and by how much it must.
const CUES: [(Weight, f32); 4] = [
    (|border| border.hue, 0.01),
    (|border| border.tint, 0.02),
    (|border| border.line, 0.1),
    (|border| cost_of(1.0 - border.markings.outline), 2.0),
];
/// In a killer, at most this share of the sides disagree with the cages.
const MOST_DISAGREEING: f32 = 0.15;
/// Cages cover the grid if their sums make this share of its total.
const LEAST_OF_TOTAL: f32 = 0.7;
/// Fewer cages must have so many plain walls between them.
const FEWEST_WALLS: usize = 10;
/// No wall and no sum's presence is so plain that it costs more to overrule. One that costs less than the second is unsure.
const PLAINEST: f32 = 7.0;
const UNSURE: f32 = 3.0;
/// The cost of a sum that stands elsewhere than in its cage's first cell.
const OUT_OF_PLACE: f32 = 3.0;
/// The cost of sums that miss the total. A dearer mend is taken only if it gives one solution.
const MISPRINT: f32 = 4.0;
/// No reading is offered that costs so much more than the likeliest.
const DEAREST: f32 = 14.0;
/// How many divisions are looked at, and how many readings are kept.
const MOST_DIVISIONS: usize = 24;
const MOST_READINGS: usize = 24;

/// The cost of denying what has this chance.
fn cost_of(denial: f32) -> f32 {
    ((1.0 - denial) / denial).ln().clamp(-PLAINEST, PLAINEST)
}

/// The ways to add cages to `uncaged`, likeliest first. There are none if the grid shows no cages.
pub(super) fn read(uncaged: &RuleReading, borders: &[Border], sums: &PerCell<Sum>) -> Vec<RuleReading> {
    let partial = scattered(uncaged, borders, sums);
    let Some(walls) = walls(&uncaged.draft, borders, sums) else { return Vec::from_iter(partial) };
    let mut readings = covering(uncaged, walls, sums);
    // Cages may also cover most of the grid. Then every sum has its cage, and the rest takes more than one hidden sum.
    match partial.filter(|partial| partial.overruled.is_empty()) {
        Some(partial) if readings[0].overruled.len() > 1 => readings.insert(0, partial),
        partial => readings.extend(partial.map(|partial| RuleReading { cost: DEAREST, ..partial })),
    }
    readings
}

/// The ways to put every cell in a cage, likeliest first. There is at least one.
fn covering(uncaged: &RuleReading, walls: Walls, sums: &PerCell<Sum>) -> Vec<RuleReading> {
    let total = sums.size.side() * sums.size.house_sum();
    let mut killer = Killer { sums, walls, costs: HashMap::new() };
    let divisions = killer.divisions();
    let least = divisions[0].0;
    let mut readings = Vec::new();
    for (cost, cages) in &divisions {
        let choices = killer.sums_making(total, cages, DEAREST - (cost - least));
        readings.extend(choices.into_iter().map(|(more, sums)| (cost - least + more, cages, sums)));
    }
    let (cages, sums) = (&divisions[0].1, Vec::from_iter(divisions[0].1.iter().map(|&cage| killer.choices(cage)[0].1)));
    readings.extend((sums.iter().sum::<usize>() != total).then_some((MISPRINT, cages, sums)));
    readings.sort_by(|a, b| a.0.total_cmp(&b.0));
    readings.truncate(MOST_READINGS);
    let least = readings[0].0;
    readings.iter().map(|(cost, cages, sums)| killer.reading(uncaged, cost - least, cages, sums)).collect()
}

/// The walls by the cue that agrees best with the sums, if cages cover the grid.
pub(super) fn walls(uncaged: &Draft, borders: &[Border], sums: &PerCell<Sum>) -> Option<Walls> {
    let (size, summed) = (sums.size, sums.cells_where(|sum| sum.presence > 0.5));
    let seen: usize = summed.iter().map(|cell| sums[cell].likeliest()).sum();
    let covers = seen as f32 >= LEAST_OF_TOTAL * (size.side() * size.house_sum()) as f32;
    let regions = uncaged.regions.cells(size);
    let cues = CUES.into_iter().filter_map(|(cue, gap)| Walls::by(cue, gap, borders, &regions, size, summed));
    best_by(cues, |walls| -walls.disagreeing).filter(|walls| covers && walls.disagreeing <= MOST_DISAGREEING)
}

/// The outlined cages, however few they are.
fn scattered(uncaged: &RuleReading, borders: &[Border], sums: &PerCell<Sum>) -> Option<RuleReading> {
    let (mut reading, summed) = (uncaged.clone(), sums.cells_where(|sum| sum.presence > 0.5));
    for cells in borders::groups(sums.size, borders.iter().filter(|border| border.markings.outline < 0.5), |_| true) {
        let Some(first) = (cells & summed).single().filter(|&cell| cells.first() == Some(cell)) else { continue };
        let sum = sums[first].likeliest();
        if fitting(sums.size, cells).contains(&sum) {
            reading.draft.add(Cage { sum: Some(sum as u16), cells });
            reading.unsure |=
                if cost_of(1.0 - sums[first].of(sum)) < UNSURE { CellSet::only(first) } else { CellSet::EMPTY };
        }
    }
    reading.overruled |= summed - reading.draft.cages().map(|cage| cage.cells).union();
    // A tile with a pencil mark in its corner looks like a cage of one cell.
    let larger = reading.draft.cages().filter(|cage| cage.cells.len() > 1).count();
    // The lines on the back of a page may pass for a small one.
    let cages = Vec::from_iter(reading.draft.cages().map(|cage| cage.cells));
    let plain = borders.iter().filter(|border| border.parts(&cages) && cost_of(1.0 - border.markings.outline) > UNSURE);
    (2 * larger > summed.len() && plain.count() >= FEWEST_WALLS).then_some(reading)
}

/// The sums that different digits in these cells can make.
fn fitting(size: Size, cells: CellSet) -> RangeInclusive<usize> {
    let (count, least) = (cells.len(), cells.len() * (cells.len() + 1) / 2);
    least..=if count <= size.side() { count * (size.side() + 1) - least } else { 0 }
}

/// What one cue says of the walls.
pub(super) struct Walls {
    /// Each side, with the cost of taking it to lie within a cage. That is negative if it looks so.
    sides: Vec<(Border, f32)>,
    /// The cages that grow from the sums across the lightest sides.
    cages: Vec<CellSet>,
    /// The share of the sides that do not look as those cages have them.
    disagreeing: f32,
}

impl Walls {
    /// `None` if the walls do not exceed the other sides by `gap`. Those of `regions` do not count, since a classic with
    /// pencil marks in the corners of its cells has them too.
    fn by(cue: Weight, gap: f32, borders: &[Border], regions: &[CellSet], size: Size, summed: CellSet) -> Option<Self> {
        let sorted = borders::lightest_first(borders, cue);
        let cages = borders::groups(size, &sorted, |cells| cells.len() <= size.side() && (cells & summed).len() <= 1);
        let usual = |is_wall: bool, share: f32| {
            quantile(sorted.iter().filter(|side| side.parts(&cages) == is_wall && !side.parts(regions)).map(cue), share)
                .unwrap_or(0.0)
        };
        // Walls may be of several weights or tints, so it is the lighter ones that the other sides must differ from.
        let (open, wall) = (usual(false, 0.6), usual(true, 0.25));
        let cost =
            |side: &Border| PLAINEST * ((2.0 * cue(side) - open - wall) / (wall - open).max(1e-3)).clamp(-1.0, 1.0);
        let sides: Vec<(Border, f32)> = sorted.iter().map(|side| (*side, cost(side))).collect();
        let disagreeing = sides.iter().filter(|(side, cost)| side.parts(&cages) != (*cost > 0.0)).count();
        (wall - open > gap).then_some(Self { disagreeing: disagreeing as f32 / sides.len() as f32, sides, cages })
    }
}

struct Killer<'a> {
    sums: &'a PerCell<Sum>,
    walls: Walls,
    /// Of each cage that has been weighed, with its likeliest sum.
    costs: HashMap<CellSet, f32>,
}

impl Killer<'_> {
    /// The cell of a cage that holds its sum, and the cost of there being one.
    fn holder(&self, cage: CellSet) -> (Cell, f32) {
        let cost = |(index, cell): (usize, Cell)| {
            (cell, -cost_of(1.0 - self.sums[cell].presence) + OUT_OF_PLACE * f32::from(index > 0))
        };
        best_by(cage.iter().enumerate().map(cost), |holder| -holder.1).unwrap_or((Cell::FIRST, 0.0))
    }

    /// The cost of each sum that fits a cage, cheapest first.
    fn choices(&self, cage: CellSet) -> Vec<(f32, usize)> {
        let sum = &self.sums[self.holder(cage).0];
        let mut choices =
            Vec::from_iter(fitting(self.sums.size, cage).map(|value| (-(sum.of(value) + 1e-7).ln(), value)));
        choices.sort_by(|a, b| a.0.total_cmp(&b.0));
        choices
    }

    fn cost(&mut self, cage: CellSet) -> f32 {
        if let Some(&known) = self.costs.get(&cage) {
            return known;
        }
        let of_sum = self.choices(cage).first().map_or(f32::INFINITY, |choice| choice.0);
        let cost = self.within(cage).map(|side| side.1).sum::<f32>() + self.holder(cage).1 + of_sum;
        *self.costs.entry(cage).or_insert(cost)
    }

    /// The parts of `cells` that are joined across sides which are not `is_wall`.
    fn parts(&self, cells: CellSet, is_wall: impl Fn(&Border, f32) -> bool) -> Vec<CellSet> {
        let mut parts = Vec::from_iter(cells.iter().map(CellSet::only));
        for (side, _) in self.within(cells).filter(|(side, cost)| !is_wall(side, *cost)) {
            let joined = parts.extract_if(.., |part| side.bounds(*part)).union();
            parts.extend((!joined.is_empty()).then_some(joined));
        }
        parts
    }

    fn within(&self, cells: CellSet) -> impl Iterator<Item = &(Border, f32)> {
        self.walls.sides.iter().filter(move |(side, _)| cells.contains(side.cells[0]) && cells.contains(side.cells[1]))
    }

    /// The ways to change `cages` at one side: each is the cages that take the place of those beside it.
    fn changes(&self, cages: &[CellSet], side: &Border) -> Vec<Vec<CellSet>> {
        let [one, other] = side.cells.map(|cell| cages.iter().copied().filter(|cage| cage.contains(cell)).union());
        if one == other {
            return vec![self.parts(one, |other, _| other.cells == side.cells), self.parts(one, |_, cost| cost > 0.0)];
        }
        let handed = |cell: Cell, from: CellSet, to: CellSet| {
            [self.parts(from - CellSet::only(cell), |_, _| false), vec![to | CellSet::only(cell)]].concat()
        };
        vec![vec![one | other], handed(side.cells[0], one, other), handed(side.cells[1], other, one)]
    }

    /// The cheapest divisions of the grid, each with its cost, by changes from the cheapest so far.
    fn divisions(&mut self) -> Vec<(f32, Vec<CellSet>)> {
        let first = self.walls.cages.clone();
        let mut least: f32 = first.iter().map(|&cage| self.cost(cage)).sum();
        let (mut known, mut pending) = (HashSet::from([first.clone()]), vec![(least, first)]);
        let mut divisions = Vec::new();
        while divisions.len() < MOST_DIVISIONS
            && let Some((cost, cages)) = pending.pop()
        {
            least = least.min(cost);
            for new in Vec::from_iter(self.walls.sides.iter().flat_map(|(side, _)| self.changes(&cages, side))) {
                let cells = new.iter().copied().union();
                let (old, kept): (Vec<CellSet>, Vec<CellSet>) = cages.iter().partition(|cage| cage.is_subset(cells));
                let mut total = |cages: &[CellSet]| cages.iter().map(|&cage| self.cost(cage)).sum::<f32>();
                let cost = cost + total(&new) - total(&old);
                if cost < least + DEAREST {
                    let mut changed = [kept, new].concat();
                    changed.sort_by_key(|cage| cage.first());
                    pending.extend(known.insert(changed.clone()).then_some((cost, changed)));
                }
            }
            pending.sort_by(|a, b| b.0.total_cmp(&a.0));
            divisions.push((cost, cages));
        }
        divisions.sort_by(|a, b| a.0.total_cmp(&b.0));
        divisions
    }

    /// The cheapest sums for `cages` that make `total`, if they cost at most `dearest` more than the likeliest.
    fn sums_making(&self, total: usize, cages: &[CellSet], dearest: f32) -> Vec<(f32, Vec<usize>)> {
        let mut by_total = BTreeMap::from([(0, vec![(0.0, Vec::new())])]);
        for choices in cages.iter().map(|&cage| self.choices(cage)) {
            for (so_far, ways) in std::mem::take(&mut by_total) {
                for (cost, sums) in ways {
                    let costed = choices.iter().map(|&(more, sum)| (cost + more - choices[0].0, sum));
                    for (cost, sum) in costed.take_while(|&(cost, _)| cost <= dearest) {
                        by_total.entry(so_far + sum).or_default().push((cost, [&sums[..], &[sum]].concat()));
                    }
                }
            }
            for ways in by_total.values_mut() {
                ways.sort_by(|a, b| a.0.total_cmp(&b.0));
                ways.truncate(MOST_READINGS / 2);
            }
        }
        by_total.remove(&total).unwrap_or_default()
    }

    fn reading(&self, uncaged: &RuleReading, cost: f32, cages: &[CellSet], sums: &[usize]) -> RuleReading {
        let mut reading = RuleReading { cost, ..uncaged.clone() };
        // Each thing that was decided, with what it would have cost to decide otherwise.
        let mut margins = Vec::new();
        for (&cells, &sum) in cages.iter().zip(sums) {
            reading.draft.add(Cage { sum: Some(sum as u16), cells });
            let holder = self.holder(cells).0;
            margins
                .push((CellSet::only(holder), cost_of(1.0 - self.sums[holder].presence * self.sums[holder].of(sum))));
            // A corner of the outline may pass for a second sum, and one solution is proof enough that it was none.
            let others = cells - CellSet::only(holder);
            margins.extend(others.iter().map(|cell| (CellSet::only(cell), cost_of(self.sums[cell].presence).max(0.0))));
        }
        let walls = self.walls.sides.iter();
        margins.extend(walls.map(|&(side, cost)| (side.both_cells(), if side.parts(cages) { cost } else { -cost })));
        let below = |least: f32| margins.iter().filter(|margin| margin.1 < least).map(|margin| margin.0).union();
        reading.overruled |= below(0.0);
        reading.unsure |= below(UNSURE);
        reading
    }
}
