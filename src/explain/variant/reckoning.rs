//! From the ways that are left of a demand to a deduction, and from there to a step that shows its arithmetic.

use std::sync::Arc;

use super::tally::{DemandGroup, Extreme, Failure, Outcome, Tally};
use crate::explain::argument::Argument;
use crate::explain::board::Board;
use crate::explain::candidate::{Candidate, CandidateSet};
use crate::explain::collector::{CONTINUE, Flow, StepCollector};
use crate::explain::deduction::Deduction;
use crate::explain::demands::{Demand, Origin, Way, Ways};
use crate::explain::step::{Role, Step};
use crate::explain::technique::Technique;
use crate::explain::wording::Focus;
use crate::grid::{Cell, CellSet, Digit, DigitSet, Union};
use crate::text::message;

/// A step lists at most so many combinations.
pub const MOST_LISTED: usize = 8;

/// A demand with its ways on one board.
#[derive(Clone)]
pub struct Reckoning<'a> {
    pub board: &'a Board,
    pub demand: &'a Demand,
    pub ways: Arc<Ways>,
}

impl<'a> Reckoning<'a> {
    /// Those of the `demands` that have a blank, and can be met.
    pub fn all(demands: impl IntoIterator<Item = &'a Arc<Demand>>, board: &'a Board) -> impl Iterator<Item = Self> {
        let open = demands.into_iter().filter(move |demand| !(demand.area & board.blanks()).is_empty());
        open.map(move |demand| Self { board, demand, ways: board.ways(demand) })
            .filter(|found| !found.ways.each.is_empty())
    }

    /// The drawn demands, and the `sums` of areas, whose combinations are few enough to list.
    pub fn listed(sums: &'a [Arc<Demand>], board: &'a Board) -> Vec<Self> {
        let sums = sums.iter().filter(|sum| sum.total().is_some() && sum.all_differ(board.blanks()));
        let all = Self::all(board.layout.demands().drawn.iter().chain(sums), board);
        all.filter(|found| {
            found.ways.are_combinations && found.ways.each.len() <= MOST_LISTED && found.ways.blanks.len() > 1
        })
        .collect()
    }

    /// The blanks that have `digit` among these `digits` of the cells.
    pub fn places(&self, digits: &[DigitSet], digit: Digit) -> CellSet {
        let having = self.demand.cells.iter().zip(digits).filter(|(_, digits)| digits.contains(digit));
        having.map(|(&cell, _)| cell).collect::<CellSet>() & self.ways.blanks
    }

    pub fn group(&self) -> DemandGroup {
        let Ways { blanks, ref each, are_combinations, .. } = *self.ways;
        let is_listed = are_combinations && each.len() <= MOST_LISTED && blanks.len() > 1;
        let mut combinations = Vec::from_iter(each.iter().filter(|_| is_listed).map(|way| way.holds));
        combinations.sort_by(|one, other| one.iter().cmp(other.iter()));
        DemandGroup {
            origin: self.demand.origin.clone(),
            cells: blanks,
            combinations,
            is_sum: self.demand.total().is_some(),
        }
    }

    /// Offers the removal of the candidates that are not among the digits `left` of the cells.
    pub fn offer_narrowing(
        &self,
        technique: Technique,
        left: &[DigitSet],
        failures: impl FnOnce() -> Vec<Failure>,
        collector: &mut StepCollector<'_>,
    ) -> Flow {
        if left == self.ways.given {
            return CONTINUE;
        }
        let (board, cells) = (self.board, self.demand.cells.iter().copied().zip(left.iter().copied()));
        let mut narrowed = Vec::from_iter(cells.filter(|&(cell, digits)| digits != board.possible(cell)));
        narrowed.sort_unstable();
        let deduction = match narrowed[..] {
            [(cell, digits)] => Deduction::narrowing(technique, cell, digits, board),
            _ => Deduction::removing(
                technique,
                narrowed.iter().map(|&(cell, digits)| board.besides(CellSet::only(cell), digits)).union(),
            ),
        };
        collector.offer(deduction, |found| {
            let kept = narrowed.iter().map(|(_, digits)| digits.len()).sum::<usize>();
            let is_shorter = found.placement.is_some() || kept <= found.eliminations.len();
            self.describe(
                found,
                left,
                failures(),
                if is_shorter { Outcome::Leaves(narrowed.clone()) } else { Outcome::Removes },
            )
        })
    }

    /// Offers, for each digit that all of these `ways` hold, its removal from the cells that see all its places.
    pub fn offer_needed(
        &self,
        technique: Technique,
        ways: &[Way],
        failures: impl Fn() -> Vec<Failure>,
        collector: &mut StepCollector<'_>,
    ) -> Flow {
        for digit in ways.iter().map(|way| way.holds).reduce(|one, other| one & other).unwrap_or_default() {
            let cells = ways.iter().map(|way| self.places(&way.digits, digit)).union();
            let victims = self.board.layout.seeing_all(cells) & self.board.places(digit);
            if !victims.is_empty() {
                collector.offer(Deduction::removing(technique, CandidateSet::of_digit(victims, digit)), |found| {
                    let left = Way::digits_of(ways, self.demand.cells.len());
                    self.describe(found, &left, failures(), Outcome::Needs { digit, cells })
                })?;
            }
        }
        CONTINUE
    }

    /// Offers what follows if only the `ways` are left, unless it would follow from all of them too.
    pub fn offer_fewer(
        &self,
        technique: Technique,
        ways: &[Way],
        failures: impl Fn() -> Vec<Failure>,
        collector: &mut StepCollector<'_>,
    ) -> Flow {
        let left = Way::digits_of(ways, self.demand.cells.len());
        if ways.is_empty() || (left == self.ways.left && ways.len() == self.ways.each.len()) {
            return CONTINUE;
        }
        if left != self.ways.left {
            self.offer_narrowing(technique, &left, &failures, collector)?;
        }
        self.offer_needed(technique, ways, failures, collector)
    }

    fn describe(&self, found: &Deduction, left: &[DigitSet], failures: Vec<Failure>, outcome: Outcome) -> Step {
        let (board, demand, group) = (self.board, self.demand, self.group());
        let in_cells = |digits: &[DigitSet]| {
            let own = demand.cells.iter().zip(digits).map(|(&cell, &digits)| board.among(CellSet::only(cell), digits));
            own.union()
        };
        let filled = demand.area - group.cells;
        let placed =
            Vec::from_iter(filled.iter().filter_map(|cell| Some(Candidate::new(cell, board.digits().get(cell)?))));
        let rest = demand
            .total()
            .map(|total| (total - placed.iter().map(|own| i32::from(own.digit.get())).sum::<i32>()) as usize);
        let marks = match outcome {
            Outcome::Needs { digit, cells } => board.among_digit(cells, digit),
            _ => in_cells(left),
        };
        let is_plain = group.combinations.is_empty() && !matches!(outcome, Outcome::Needs { .. });
        // A digit that goes although a listed combination has it needs a reason of its own.
        let listed = group.combinations.iter().copied().union();
        let is_listed = |cell: Cell| !(found.eliminations & board.among(CellSet::only(cell), listed)).is_empty();
        let needs_facts = failures.is_empty() && group.cells.iter().any(is_listed);
        let mut known = if is_plain || needs_facts { self.facts_behind(left) } else { Vec::new() };
        // A sum tells what its digits leave. Any other demand names them with the rest.
        known.retain(|&(cell, _)| group.cells.contains(cell) || (rest.is_none() && is_plain));
        if rest.is_none() && !is_plain {
            known.extend(placed.iter().map(|own| (own.cell, DigitSet::only(own.digit))));
        }
        let extremes = if is_plain && group.cells.len() > 2 { self.extremes() } else { Vec::new() };
        let houses = match &demand.origin {
            Origin::Area(sum) => sum.houses.clone(),
            _ => Vec::new(),
        };
        let focus = match houses[..] {
            [] => Focus { text: message!("explain-look-house", house = demand.origin.title()), region: demand.area },
            _ => Focus::at_houses(&houses),
        };
        let (mut area, mut cells, mut trapping) = (demand.origin.area(), group.cells, Vec::new());
        let mut neighbours = CellSet::EMPTY;
        for failure in &failures {
            match failure {
                Failure::Lacking { house, .. } => trapping.push(*house),
                Failure::Conflict { neighbour, .. } => neighbours |= neighbour.cells(),
            }
        }
        (area, cells) = (area | neighbours, cells | found.eliminations.cells() & demand.area);
        let placed = rest.filter(|_| !placed.is_empty()).map(|rest| (placed, rest));
        let why = Argument::Tally(Box::new(Tally { group, placed, known, extremes, failures, outcome }));
        let step = Step { area, cells, witnesses: filled, ..found.step(focus, why) };
        let step = step.in_houses(houses).in_houses(trapping).marking(Role::Pattern, marks);
        step.marking(Role::Fin, board.within(neighbours))
    }

    /// The cells whose digits or candidates it takes to narrow the others to the digits `left`, with those.
    fn facts_behind(&self, left: &[DigitSet]) -> Vec<(Cell, DigitSet)> {
        let (given, all) = (&self.ways.given, self.board.layout.size.all_digits());
        let mut assumed = given.clone();
        let is_enough = |assumed: &[DigitSet]| {
            let found = self.demand.possible(assumed.to_vec()).unwrap_or_default();
            found.iter().zip(given).zip(left).all(|((&found, &given), &left)| (found & given).is_subset(left))
        };
        let mut places = Vec::from_iter((0..given.len()).filter(|&place| given[place] != all));
        places.sort_by_key(|&place| std::cmp::Reverse(given[place].len()));
        places.retain(|&place| {
            assumed[place] = all;
            let is_needed = !is_enough(&assumed);
            assumed[place] = if is_needed { given[place] } else { all };
            is_needed
        });
        let mut facts = Vec::from_iter(places.into_iter().map(|place| (self.demand.cells[place], given[place])));
        facts.sort_unstable();
        facts
    }

    /// If a sum is tight, how little its one side can make and how much the other.
    fn extremes(&self) -> Vec<Extreme> {
        let Some(sum) = self.demand.sum().filter(|sum| sum.terms.iter().all(|term| term.1.abs() == 1)) else {
            return Vec::new();
        };
        let side =
            |factor: i32| sum.terms.iter().filter(|term| term.1 == factor).map(|term| term.0).collect::<CellSet>();
        let extreme =
            |cells: CellSet, is_least: bool| Extreme { cells, is_least, sum: self.extreme_sum(cells, is_least) };
        let ways = [true, false].map(|is_least| [extreme(side(1), is_least), extreme(side(-1), !is_least)]);
        let slack = |[added, subtracted]: &[Extreme; 2]| {
            (added.sum as i32 - subtracted.sum as i32).abs_diff(sum.total) as usize
        };
        let tight = ways.into_iter().min_by_key(slack).filter(|way| slack(way) + 1 < self.board.layout.size.side());
        tight.into_iter().flatten().filter(|extreme| !extreme.cells.is_empty()).collect()
    }

    /// A bound on the sum of `cells`, from the lowest or highest digits of each group of them that must differ.
    fn extreme_sum(&self, mut cells: CellSet, is_least: bool) -> usize {
        let mut sum = 0;
        while !cells.is_empty() {
            let joins = |group: CellSet, cell: Cell| group.is_subset(self.board.layout.peers(cell));
            let group =
                cells.iter().fold(
                    CellSet::EMPTY,
                    |group, cell| if joins(group, cell) { group | CellSet::only(cell) } else { group },
                );
            let ends = |digits: DigitSet, count: usize| {
                let skipped = if is_least { 0 } else { digits.len().saturating_sub(count) };
                digits.iter().skip(skipped).take(count).collect::<DigitSet>().sum()
            };
            let apart = group.iter().map(|cell| ends(self.board.possible(cell), 1)).sum::<usize>();
            let together = ends(group.iter().map(|cell| self.board.possible(cell)).union(), group.len());
            sum += if is_least { apart.max(together) } else { apart.min(together) };
            cells -= group;
        }
        sum
    }
}
