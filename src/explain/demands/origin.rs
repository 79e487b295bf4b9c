//! Where a demand comes from, as data and in words.

use crate::explain::candidate::Candidate;
use crate::explain::wording::{all_cells, all_houses, paragraph, short, title};
use crate::grid::{Cell, CellSet, House, HouseName, Size, Union};
use crate::rules::{Rule, SumCage};
use crate::text::{Message, Value, message};

/// Why some cells cannot be filled at will.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Origin {
    /// What one rule demands of them, or two rules together.
    Parts(Vec<Part>),
    /// All that a line demands.
    Line(Rule),
    /// The rule of 45.
    Area(AreaSum),
}

/// One thing that a rule demands, such as a cage's sum, or the difference between two neighbours on a line.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Part {
    /// The rule.
    pub rule: Rule,
    /// The cells that it is about.
    pub cells: Vec<Cell>,
    pub(in crate::explain) size: Size,
}

/// Whole houses have a known sum. Taking that of some cages away leaves a sum about a few cells.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct AreaSum {
    /// The houses, which share no cell.
    pub houses: Vec<House>,
    /// The cages, which share no cell either.
    pub cages: Vec<SumCage>,
    /// The blanks of the houses that are in none of the cages.
    pub innies: CellSet,
    /// The blanks of the cages that are in none of the houses.
    pub outies: CellSet,
    /// The digits in the other cells that are left over on either side.
    pub known: Vec<Candidate>,
    /// What the innies add up to, less the outies.
    pub difference: i32,
}

impl Origin {
    /// The cells of the rules or of the cages.
    pub(in crate::explain) fn area(&self) -> CellSet {
        match self {
            Self::Parts(parts) => parts.iter().flat_map(|part| part.cells.iter().copied()).collect(),
            Self::Line(rule) => rule.cells(),
            Self::Area(sum) => sum.cages.iter().map(|cage| cage.cells).union(),
        }
    }

    /// What it demands, in a sentence or a few.
    pub(in crate::explain) fn statement(&self) -> Message {
        match self {
            Self::Parts(parts) => {
                let mut sentences = parts.iter().map(|part| part.rule.demand(part.size, &part.cells));
                paragraph(sentences.next().unwrap_or_else(|| self.title()), sentences)
            }
            Self::Line(rule) => paragraph(message!("explain-whole-line", rule = title(rule)), [rule.sentence()]),
            Self::Area(sum) => sum.statement(),
        }
    }

    /// What to call it in a sentence.
    pub(in crate::explain) fn title(&self) -> Message {
        match self {
            Self::Parts(parts) => {
                let mut titles = Vec::from_iter(parts.iter().map(|part| title(&part.rule)));
                titles.dedup();
                message!("explain-rules", rules = Value::all_of(titles))
            }
            Self::Line(rule) => title(rule),
            Self::Area(sum) => {
                message!("explain-area-title", equation = sum.equation(), houses = all_houses(&sum.houses))
            }
        }
    }
}

impl AreaSum {
    /// "r1c1 + r1c2 = 9", or "r1c1 = r4c2 + 3".
    fn equation(&self) -> String {
        let terms = |cells: CellSet, number: i32| {
            let number = (number > 0).then(|| number.to_string());
            Vec::from_iter(cells.iter().map(short).chain(number)).join(" + ")
        };
        let sides = [terms(self.innies, -self.difference), terms(self.outies, self.difference)];
        let [left, right] = if self.difference < 0 { [&sides[1], &sides[0]] } else { [&sides[0], &sides[1]] };
        format!("{left} = {right}")
    }

    fn statement(&self) -> Message {
        let (area, houses) = (self.houses.iter().map(|house| house.cells()).union(), all_houses(&self.houses));
        let (inside, across): (Vec<SumCage>, Vec<SumCage>) =
            self.cages.iter().partition(|cage| cage.cells.is_subset(area));
        let mut caged = self.cages.iter().map(|cage| usize::from(cage.sum)).sum::<usize>();
        let titles = |cages: &[SumCage]| Value::all_of(cages.iter().map(|&cage| title(&cage.into())));
        let is_covered = area.is_subset(self.cages.iter().map(|cage| cage.cells).union());
        let first = match (&inside[..], &across[..]) {
            _ if is_covered => message!("explain-area-covering", houses = houses.clone(), number = caged),
            (_, []) => message!("explain-area-inside", houses = houses.clone(), count = inside.len(), number = caged),
            ([], _) => message!("explain-area-across", cages = titles(&across), number = caged),
            _ => message!("explain-area-both", houses = houses.clone(), cages = titles(&across), number = caged),
        };
        let mut rest = Vec::new();
        for is_inside in [true, false] {
            let known = self.known.iter().filter(|known| area.contains(known.cell) == is_inside);
            let sum = known.clone().map(|known| usize::from(known.digit.get())).sum::<usize>();
            let cells: CellSet = known.map(|known| known.cell).collect();
            caged = if is_inside { caged + sum } else { caged.saturating_sub(sum) };
            let (count, cells) = (cells.len(), all_cells(cells));
            rest.extend((count > 0).then(|| match is_inside {
                true => message!("explain-area-with", cells = cells, count = count, number = caged),
                false => message!("explain-area-without", cells = cells, count = count, number = caged),
            }));
        }
        let (blanks, sum) = (self.innies | self.outies, self.difference.unsigned_abs() as usize);
        let result = match self.innies.is_empty() || self.outies.is_empty() {
            true => message!("explain-add-up", cells = all_cells(blanks), count = blanks.len(), number = sum).into(),
            false => Value::from(self.equation()),
        };
        let total = self.houses.iter().map(|house| (1..=house.cells().len()).sum::<usize>()).sum::<usize>();
        let name = match Vec::from_iter(self.houses.iter().map(|house| house.name()))[..] {
            [HouseName::Row] => "row",
            [HouseName::Column] => "column",
            [HouseName::Box] => "box",
            [HouseName::Region] => "region",
            _ => "other",
        };
        rest.push(message!("explain-area-total", name = name, houses = houses, number = total, result = result));
        paragraph(first, rest)
    }
}
