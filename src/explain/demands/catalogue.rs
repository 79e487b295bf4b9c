//! All the demands of one puzzle. The dearer lists are made when a technique first asks for them.

use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use super::areas::Area;
use super::checks::Check;
use super::demand::Demand;
use super::origin::{Origin, Part};
use crate::grid::{Cell, CellSet, Digit, DigitSet, Grid, Size};
use crate::rules::{Leftovers, Rule, Rules};

/// The most cells that two rules, or a whole line, may have to be looked at together.
const MOST_JOINED: usize = 9;
/// A puzzle with more drawn parts than this has too many pairs of them to go through.
const MOST_TO_JOIN: usize = 400;
/// The most blanks of a sum by the rule of 45 that a supposition may use.
const MOST_IN_A_PROOF: usize = 3;

type Sums = Arc<[Arc<Demand>]>;

/// A rule about two cells, as one of them sees it.
pub struct Tie {
    pub other: Cell,
    /// For each digit of the cell, those that the other may then hold.
    partners: [DigitSet; Size::LARGEST.side()],
    /// Whether the two always hold the same digit.
    pub is_equality: bool,
    /// Its place among the puzzle's rules.
    pub rule: usize,
}

impl Tie {
    pub fn partners(&self, digit: Digit) -> DigitSet {
        self.partners[digit.index()]
    }
}

pub struct Demands {
    rules: Rules,
    /// Each thing that a rule demands.
    pub parts: Vec<Arc<Demand>>,
    /// Those of them that belong to something drawn on their cells, and not to a rule about the whole grid.
    pub drawn: Vec<Arc<Demand>>,
    /// For each cell, the rules about it and one other.
    ties: Vec<Vec<Tie>>,
    /// Cells that differ by a rule that makes no house, and the place of that rule.
    groups: Vec<(CellSet, usize)>,
    /// Cells that a rule allows only some digits, and its place.
    limits: Vec<(Cell, DigitSet, usize)>,
    joined: OnceLock<Vec<Arc<Demand>>>,
    leftovers: OnceLock<Vec<Leftovers>>,
    areas: OnceLock<Vec<Area>>,
    /// The digits for which the sums of the areas were last worked out, and those sums.
    sums: Mutex<Option<(Grid, Sums)>>,
}

impl Demands {
    pub fn of(rules: &Rules) -> Self {
        let size = rules.size();
        let mut all = Self {
            rules: rules.clone(),
            parts: Vec::new(),
            drawn: Vec::new(),
            ties: (0..size.index_bound()).map(|_| Vec::new()).collect(),
            groups: Vec::new(),
            limits: Vec::new(),
            joined: OnceLock::new(),
            leftovers: OnceLock::new(),
            areas: OnceLock::new(),
            sums: Mutex::default(),
        };
        for (place, rule) in rules.draft().extra.iter().enumerate().filter(|_| rules.fault().is_none()) {
            let Some(own) = rules.constraints_of(rule) else { continue };
            all.groups.extend(own.distinct.into_iter().map(|cells| (cells, place)));
            all.limits.extend(own.limits.into_iter().map(|(cell, digits)| (cell, digits, place)));
            let checks = own.pairs.into_iter().map(Check::Pair).chain(own.sums.into_iter().map(Check::Sum));
            for check in checks.chain(own.conditions.into_iter().map(Check::Condition)) {
                let part = Part { rule: rule.clone(), cells: check.cells(), size };
                let demand = Demand::new(Origin::Parts(vec![part]), [check], rules);
                all.add_ties(&demand, place);
                if !matches!(rule, Rule::Negative(_) | Rule::Indexing(_)) {
                    all.drawn.push(Arc::clone(&demand));
                }
                all.parts.push(demand);
            }
        }
        all
    }

    fn add_ties(&mut self, demand: &Demand, rule: usize) {
        let size = self.rules.size();
        for (own, other) in [(0, 1), (1, 0)].into_iter().filter(|_| demand.cells.len() == 2) {
            let mut partners = [DigitSet::EMPTY; _];
            for digit in size.digits() {
                let mut digits = [size.all_digits(); 2];
                digits[own] = DigitSet::only(digit);
                partners[digit.index()] = if demand.narrow(&mut digits) { digits[other] } else { DigitSet::EMPTY };
            }
            let is_equality = size.digits().all(|digit| partners[digit.index()] == DigitSet::only(digit));
            self.ties[demand.cells[own].index()].push(Tie { other: demand.cells[other], partners, is_equality, rule });
        }
    }

    pub fn ties_of(&self, cell: Cell) -> &[Tie] {
        &self.ties[cell.index()]
    }

    /// The rules that keep two cells from holding the same digit without making a house of them.
    pub fn parting(&self, cells: CellSet) -> impl Iterator<Item = &Rule> {
        self.groups.iter().filter(move |(group, _)| cells.is_subset(*group)).map(|&(_, place)| self.rule(place))
    }

    /// A rule that makes no house and keeps `digit` out of `cell` at a glance, with the cell that has it already.
    pub fn barring(&self, cell: Cell, digit: Digit, digits: &Grid) -> Option<(&Rule, Option<Cell>)> {
        let limit = self.limits.iter().find(|limit| limit.0 == cell && !limit.1.contains(digit));
        limit.map(|limit| (self.rule(limit.2), None)).or_else(|| {
            let mut twins = (digits.cells_with(digit) & self.rules.peers(cell)).iter();
            twins.find_map(|twin| Some((self.parting(CellSet::from_iter([cell, twin])).next()?, Some(twin))))
        })
    }

    pub fn rule(&self, place: usize) -> &Rule {
        &self.rules.draft().extra[place]
    }

    /// Each two drawn parts that share a cell, and then each short line of three parts or more.
    pub fn joined(&self) -> &[Arc<Demand>] {
        self.joined.get_or_init(|| {
            let (mut joined, drawn) = (Vec::new(), &self.drawn[..self.drawn.len().min(MOST_TO_JOIN)]);
            let part_of =
                |demand: &Demand| if let Origin::Parts(parts) = &demand.origin { parts.clone() } else { Vec::new() };
            for (index, one) in drawn.iter().enumerate() {
                let joins = |other: &&Arc<Demand>| {
                    !(one.area & other.area).is_empty() && (one.area | other.area).len() <= MOST_JOINED
                };
                for other in drawn[index + 1..].iter().filter(joins) {
                    let origin = Origin::Parts([part_of(one), part_of(other)].concat());
                    joined.push(Demand::new(origin, one.checks().chain(other.checks()), &self.rules));
                }
            }
            joined.sort_by_key(|demand| demand.cells.len());
            let rule_of = |demand: &Demand| part_of(demand).pop().map(|part| part.rule);
            for line in drawn.chunk_by(|one, other| rule_of(one) == rule_of(other)).filter(|line| line.len() > 2) {
                let rule = rule_of(&line[0]).filter(|rule| (2..=MOST_JOINED).contains(&rule.cells().len()));
                let checks = line.iter().flat_map(|part| part.checks());
                joined.extend(rule.map(|rule| Demand::new(Origin::Line(rule), checks, &self.rules)));
            }
            joined
        })
    }

    pub fn leftovers(&self) -> &[Leftovers] {
        self.leftovers.get_or_init(|| Leftovers::of(self.rules.constraints()))
    }

    /// What the rule of 45 says about a few blanks of `digits`, from the smallest areas up.
    pub fn sums(&self, digits: &Grid) -> Sums {
        let mut last = self.sums.lock().unwrap_or_else(PoisonError::into_inner);
        let (_, sums) = match last.take().filter(|(known, _)| known == digits) {
            Some(known) => last.insert(known),
            None => {
                let (mut sums, blanks) = (Vec::new(), digits.blanks());
                let areas = self.areas.get_or_init(|| Area::all_of(&self.rules));
                areas.iter().for_each(|area| area.add_sums(&self.rules, digits, blanks, &mut sums));
                last.insert((*digits, sums.into()))
            }
        };
        Arc::clone(sums)
    }

    /// The demands that the lines of a proof may use.
    pub fn for_suppositions(&self, digits: &Grid) -> Vec<Arc<Demand>> {
        if self.parts.is_empty() {
            return Vec::new();
        }
        let (blanks, sums) = (digits.blanks(), self.sums(digits));
        let short = sums.iter().filter(|sum| sum.cells.len() <= MOST_IN_A_PROOF + usize::from(sum.all_differ(blanks)));
        self.parts.iter().filter(|part| !(part.area & blanks).is_empty()).chain(short).cloned().collect()
    }
}
