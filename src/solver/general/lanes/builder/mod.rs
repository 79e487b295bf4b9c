//! From constraints to gates.

mod automata;
mod sums;

use super::circuit::Circuit;
use super::gate::{Cells, Gate, MOST_DIGITS, Partners, Pointing, Set};
use crate::grid::{Cell, CellSet, DigitSet, Union};
use crate::rules::{Case, Constraints, Pair, Shape};
use crate::solver::general::domains::{Domains, is_single};
use crate::solver::general::implied;

/// A sweep takes at most this many operations, which is a few milliseconds.
const MOST_COST: usize = 20_000_000;

struct Builder<'a> {
    constraints: &'a Constraints,
    domains: &'a Domains,
    /// The cells that have more than one digit.
    open: CellSet,
    circuit: Circuit,
    /// About how many operations on vectors a sweep of it takes.
    cost: usize,
}

impl Circuit {
    /// The gates for what is left to do in `domains`, where nothing may be left to follow up. `None` if they would
    /// be too many to sweep between two looks at the clock.
    pub fn new(constraints: &Constraints, domains: &Domains) -> Option<Self> {
        let size = constraints.size;
        let circuit = Self {
            size,
            gates: Vec::new(),
            scopes: Vec::new(),
            table_length: 1,
            houses_of: vec![Vec::new(); size.area()],
            houses: constraints.houses.len(),
        };
        let open = size.cells().filter(|&cell| !is_single(domains.get(cell))).collect();
        let mut builder = Builder { constraints, domains, open, circuit, cost: 0 };
        builder.add_all()?;
        Some(builder.circuit)
    }
}

impl Builder<'_> {
    fn listed(&self, cells: CellSet) -> Cells {
        cells.iter().map(|cell| self.position(cell)).collect()
    }

    fn position(&self, cell: Cell) -> u8 {
        self.circuit.size.position(cell) as u8
    }

    fn digits_in(&self, cells: CellSet) -> DigitSet {
        cells.iter().map(|cell| self.domains.get(cell)).union()
    }

    fn add(&mut self, gate: Gate, scope: CellSet) {
        if !(scope & self.open).is_empty() {
            self.cost += gate.cost(self.circuit.size.side());
            self.circuit.gates.push(gate);
            self.circuit.scopes.push(self.listed(scope & self.open));
        }
    }

    fn add_all(&mut self) -> Option<()> {
        let (constraints, size) = (self.constraints, self.circuit.size);
        let mut beyond_houses = Vec::from_iter(size.cells().map(|cell| self.domains.peers(cell) & self.open));
        for (index, house) in constraints.houses.iter().enumerate() {
            self.add(Gate::House { cells: self.listed(house.cells()), index }, house.cells());
            for position in house.cells().iter().map(|cell| size.position(cell)) {
                beyond_houses[position] -= house.cells();
                self.circuit.houses_of[position].push(index);
            }
        }
        for (cell, others) in size.cells().zip(beyond_houses) {
            if self.open.contains(cell) && !others.is_empty() {
                self.add(Gate::Peers { cell: self.position(cell), others: self.listed(others) }, CellSet::only(cell));
            }
        }
        for pair in &constraints.pairs {
            self.add_pair(pair, 0);
        }
        for pair in constraints.pairs.iter().rev() {
            self.add_pair(pair, 1);
        }
        let implied = [implied::combined_sums(constraints), implied::innies_and_outies(constraints, self.domains)];
        for sum in constraints.sums.iter().chain(implied.iter().flatten()) {
            self.add_sum(sum);
            self.is_affordable()?;
        }
        for condition in &constraints.conditions {
            self.is_affordable()?;
            let cells = CellSet::from_iter(condition.cells().iter().copied());
            match condition.shape(size) {
                Shape::Cases(cases) => self.add_division(condition.cells(), cases),
                Shape::Sets(sets) => {
                    let placed = self.digits_in(cells - self.open);
                    let rests = sets.into_iter().filter(|&set| placed.is_subset(set)).map(|set| set - placed);
                    self.add_cage(cells & self.open, rests.map(|set| self.spelled(set, 0)).collect());
                }
                Shape::Automaton(transition) => {
                    self.add_automaton(condition.cells(), &transition)?;
                    let mut digits = Vec::from_iter(condition.cells().iter().map(|&cell| self.domains.get(cell)));
                    self.add_needs(cells, condition.narrow(&mut digits));
                }
            }
        }
        for sides in implied::leftovers(constraints) {
            self.add(Gate::Same { sides: sides.map(|side| self.listed(side)) }, sides[0] | sides[1]);
        }
        for house in &constraints.houses {
            self.add_needs(house.cells(), size.all_digits());
        }
        self.is_affordable()
    }

    fn is_affordable(&self) -> Option<()> {
        (self.cost <= MOST_COST).then_some(())
    }

    /// The open cells outside `cells` that see two or more of them, grouped by which they see.
    fn pointing(&self, cells: CellSet) -> Vec<Pointing> {
        let mut groups: Vec<(CellSet, CellSet)> = Vec::new();
        for victim in self.open - cells {
            let seen = self.domains.peers(victim) & cells;
            if seen.len() >= 2 {
                match groups.iter_mut().find(|group| group.0 == seen) {
                    Some(group) => group.1.insert(victim),
                    None => groups.push((seen, CellSet::only(victim))),
                }
            }
        }
        let pointing = |(seen, victims)| Pointing { unseen: self.listed(cells - seen), victims: self.listed(victims) };
        groups.into_iter().map(pointing).collect()
    }

    fn add_needs(&mut self, cells: CellSet, digits: DigitSet) {
        let digits = digits - self.digits_in(cells - self.open);
        if !digits.is_empty() {
            self.add(Gate::Needs { digits, pointing: self.pointing(cells & self.open) }, cells);
        }
    }

    fn add_pair(&mut self, pair: &Pair, own: usize) {
        let (size, mut partners) = (self.circuit.size, [Partners::default(); MOST_DIGITS]);
        for digit in size.digits() {
            let mut digits = [size.all_digits(); 2];
            digits[own] = DigitSet::only(digit);
            let all = pair.narrowed(digits)[1 - own].bits();
            let below = all.trailing_ones();
            let from = size.side() as u32 - (all << (MOST_DIGITS - size.side())).leading_ones();
            let between = u32::from(all) >> below << below & ((1 << from) - 1);
            partners[digit.index()] =
                Partners { below: below as u8, from: from as u8, between: DigitSet::from_mask(between as u16) };
        }
        if pair.cells.iter().all(|&cell| self.open.contains(cell)) {
            let (cell, other) = (self.position(pair.cells[own]), self.position(pair.cells[1 - own]));
            self.add(Gate::Pair { cell, other, partners }, CellSet::from_iter(pair.cells));
        }
    }

    fn spelled(&self, set: DigitSet, total: usize) -> Set {
        let mut digits = set.iter().chain(self.circuit.size.all_digits() - set);
        Set { digits: std::array::from_fn(|_| digits.next().map_or(0, |digit| digit.index() as u8)), total }
    }

    fn add_division(&mut self, cells: &[Cell], cases: &[Case]) {
        let spelled = |case: &Case| {
            let mut sets = Vec::from_iter(case.sets.iter().map(|&set| self.spelled(set, 0)));
            let is_mark = |index: &u8| case.digits.iter().any(|digit| digit.index() == usize::from(*index));
            sets.iter_mut().for_each(|set| set.digits[..cells.len()].sort_by_key(is_mark));
            (case.clone(), sets)
        };
        let (positions, cases) =
            (cells.iter().map(|&cell| self.position(cell)).collect(), cases.iter().map(spelled).collect());
        self.add(Gate::Division { cells: positions, cases }, cells.iter().copied().collect());
    }

    /// The cells, which are open and all peers, hold one of the sets.
    fn add_cage(&mut self, cells: CellSet, sets: Vec<Set>) {
        let houses = self.constraints.houses.iter().filter(|house| (house.cells() & cells).len() >= 2);
        let rests_of_houses = houses.map(|house| self.listed(house.cells() - cells)).collect();
        let pointing = self.pointing(cells);
        self.add(Gate::Cage { cells: self.listed(cells), sets, rests_of_houses, pointing }, cells);
    }
}
