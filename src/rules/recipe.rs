//! A rule taken apart into what was drawn and typed for it, so that it can be changed whatever its kind.

use super::kinds::*;
use super::outside::Outside;
use super::rule::{Rule, Tool};
use crate::grid::{Cell, CellSet, Size};

/// A tool, with the arguments of [`Tool::make`].
#[derive(Clone, Debug)]
pub(crate) struct Recipe {
    pub tool: Tool,
    pub cells: Vec<Cell>,
    pub place: Option<Outside>,
    pub numbers: Vec<u16>,
}

impl Recipe {
    /// What makes `rule`, unless one use of its tool cannot.
    pub fn of(rule: &Rule, size: Size) -> Option<Self> {
        let cells = match rule {
            Rule::Thermometer(Thermometer { cells, .. })
            | Rule::Whisper(Whisper { cells, .. })
            | Rule::Lockout(Lockout { cells, .. })
            | Rule::Modular(Modular { cells, .. })
            | Rule::Renban(Renban(cells))
            | Rule::Palindrome(Palindrome(cells))
            | Rule::Between(Between(cells))
            | Rule::RegionSum(RegionSum(cells))
            | Rule::Entropic(Entropic(cells))
            | Rule::Zipper(Zipper(cells))
            | Rule::DoubleArrow(DoubleArrow(cells)) => cells.clone(),
            Rule::Arrow(arrow) => arrow.bulb.iter().chain(arrow.shaft.iter().copied()).collect(),
            Rule::GreaterThan(GreaterThan(cells)) => cells.to_vec(),
            Rule::LittleKiller(clue) => clue.diagonal(size),
            _ => rule.place().map_or_else(|| rule.cells().iter().collect(), |place| place.line(size)),
        };
        let numbers = match rule {
            Rule::Cage(cage) => Vec::from_iter(cage.sum),
            Rule::SumCage(SumCage { sum: number, .. })
            | Rule::LittleKiller(LittleKiller { sum: number, .. })
            | Rule::Sandwich(Sandwich { sum: number, .. })
            | Rule::XSum(XSum { sum: number, .. })
            | Rule::Skyscraper(Skyscraper { count: number, .. })
            | Rule::Whisper(Whisper { difference: number, .. })
            | Rule::Lockout(Lockout { difference: number, .. })
            | Rule::Modular(Modular { modulus: number, .. }) => vec![*number],
            Rule::Dot(dot) if !dot.is_plain() => vec![dot.number],
            Rule::Arrow(arrow) if arrow.bulb.len() > 1 => vec![arrow.bulb.len() as u16],
            Rule::Quadruple(quadruple) => quadruple.digits.iter().map(|digit| u16::from(digit.get())).collect(),
            Rule::GivenCandidates(given) => given.digits.iter().map(|digit| u16::from(digit.get())).collect(),
            _ => Vec::new(),
        };
        let recipe = Self { tool: rule.tool(), cells, place: rule.place(), numbers };
        (recipe.rule(size).as_ref() == Some(rule)).then_some(recipe)
    }

    /// The rule that it makes, if that is exactly one.
    pub fn rule(&self, size: Size) -> Option<Rule> {
        let mut rules = self.tool.make(size, &self.cells, self.place, &self.numbers).ok()?;
        rules.pop().filter(|_| rules.is_empty())
    }

    /// The same in other cells.
    pub fn in_cells(&self, cells: impl IntoIterator<Item = Cell>) -> Self {
        Self { cells: cells.into_iter().collect(), numbers: self.numbers.clone(), ..*self }
    }

    /// The same with another number at this index.
    pub fn with_number(&self, index: usize, number: u16) -> Self {
        let mut recipe = self.clone();
        recipe.numbers[index] = number;
        recipe
    }
}

impl Rule {
    /// Its [cells](Self::cells) on a grid of this size, or those that it points at from outside.
    pub(crate) fn cells_in_play(&self, size: Size) -> CellSet {
        let pointed_at = self.place().and_then(|_| Recipe::of(self, size)).map(|recipe| recipe.cells);
        pointed_at.map_or(self.cells(), CellSet::from_iter) & size.all_cells()
    }
}
