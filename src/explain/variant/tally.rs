//! The argument of a step that goes through the ways to meet a demand, as data and in words.

use crate::explain::candidate::Candidate;
use crate::explain::demands::Origin;
use crate::explain::wording::{all_cells, any_cell, digits_in_cells, in_turn, paragraph, short};
use crate::grid::{Cell, CellSet, Digit, DigitSet, House};
use crate::text::{Message, Value, message};

/// What follows from the ways in which some cells can still meet a demand.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Tally {
    /// The demand.
    pub group: DemandGroup,
    /// The digits that stand in a cage, and what they leave of its sum.
    pub placed: Option<(Vec<Candidate>, usize)>,
    /// The digits or candidates of the cells that matter.
    pub known: Vec<(Cell, DigitSet)>,
    /// How little or how much the sides of a sum can make.
    pub extremes: Vec<Extreme>,
    /// Why some of the ways fail.
    pub failures: Vec<Failure>,
    /// What the other ways agree on.
    pub outcome: Outcome,
}

/// Blanks that a demand binds together.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct DemandGroup {
    /// Where the demand comes from.
    pub origin: Origin,
    /// The blanks.
    pub cells: CellSet,
    /// Every set of digits that they can still hold, if they must differ and those are few enough to list.
    pub combinations: Vec<DigitSet>,
    /// Whether those are told as sums.
    pub is_sum: bool,
}

/// A single blank, or the blanks of a demand.
#[derive(Clone, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "the type's comment says it")]
pub enum Neighbour {
    Cell(Cell),
    Group(DemandGroup),
}

/// The `cells` add up to at least `sum` if it `is_least`, and otherwise to at most that.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "the type's comment names its fields")]
pub struct Extreme {
    pub cells: CellSet,
    pub is_least: bool,
    pub sum: usize,
}

/// Why some ways to meet a demand cannot be.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's comment names its fields")]
pub enum Failure {
    /// `house` has these `digits` nowhere else, so a way needs them there.
    Lacking { house: House, digits: DigitSet },
    /// These `combinations` leave nothing for the `neighbour`.
    Conflict { combinations: Vec<DigitSet>, neighbour: Neighbour },
}

/// What all the ways that are left agree on.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's comment names its fields")]
pub enum Outcome {
    /// None of them has the step's eliminations.
    Removes,
    /// Each of these cells has only these digits in them.
    Leaves(Vec<(Cell, DigitSet)>),
    /// Each has `digit` in one of the `cells`.
    Needs { digit: Digit, cells: CellSet },
}

impl DemandGroup {
    /// "1+8 or 2+7".
    fn listing(&self, sets: &[DigitSet]) -> Value {
        let text = |set: &DigitSet| match self.is_sum {
            true => Vec::from_iter(set.iter().map(|digit| digit.get().to_string())).join("+"),
            false => Vec::from_iter(set.iter().map(|digit| digit.to_string())).join("-"),
        };
        Value::any_of(sets.iter().map(text))
    }
}

impl Neighbour {
    /// "r1c2", or "the 9 cage at r1c2 (1+8 or 2+7)".
    pub(in crate::explain) fn title(&self) -> Value {
        match self {
            Self::Cell(cell) => short(*cell).into(),
            Self::Group(group) if group.combinations.is_empty() => group.origin.title().into(),
            Self::Group(group) => {
                let combinations = group.listing(&group.combinations);
                message!("explain-with-combinations", rule = group.origin.title(), combinations = combinations).into()
            }
        }
    }

    pub(super) fn cells(&self) -> CellSet {
        match self {
            Self::Cell(cell) => CellSet::only(*cell),
            Self::Group(group) => group.cells,
        }
    }
}

impl Tally {
    pub(in crate::explain) fn message(&self) -> Message {
        let (group, mut sentences) = (&self.group, Vec::new());
        if let Some((placed, rest)) = &self.placed {
            sentences.push(message!(
                "explain-leaves",
                digits = digits_in_cells(placed.iter().copied()),
                number = *rest
            ));
        }
        sentences.extend(limits(&self.known, true).map(|facts| message!("explain-known", facts = facts)));
        let extreme = |&Extreme { cells, is_least, sum }: &Extreme| match is_least {
            true => message!("explain-sum-at-least", cells = all_cells(cells), count = cells.len(), number = sum),
            false => message!("explain-sum-at-most", cells = all_cells(cells), count = cells.len(), number = sum),
        };
        sentences
            .extend(in_turn(self.extremes.iter().map(extreme)).map(|facts| message!("explain-known", facts = facts)));
        let (count, combinations) = (group.combinations.len(), group.listing(&group.combinations));
        sentences
            .extend((count > 0).then(|| message!("explain-combinations", count = count, combinations = combinations)));
        sentences.extend(self.failures.iter().map(|failure| match failure {
            &Failure::Lacking { house, digits } => {
                message!("explain-trapped", house = house, digits = digits, count = digits.len())
            }
            Failure::Conflict { combinations, neighbour } => {
                message!("explain-conflict", combinations = group.listing(combinations), neighbour = neighbour.title())
            }
        }));
        sentences.extend(match self.outcome {
            // The rule of 45 has just given the digit.
            Outcome::Leaves(_) if matches!(group.origin, Origin::Area(_)) && group.cells.len() == 1 => None,
            // A step places a digit only if it is about one cell.
            Outcome::Leaves(ref left) => {
                limits(left, left.len() == 1).map(|facts| message!("explain-so", facts = facts))
            }
            Outcome::Needs { digit, cells } => Some(message!("explain-needs", digit = digit, cells = any_cell(cells))),
            Outcome::Removes => Some(message!("explain-unused")),
        });
        paragraph(group.origin.statement(), sentences)
    }
}

/// "r1c1 is 4; r1c2 and r1c3 can only be 8 or 9", unless there is no cell. It says "is" only if it `may_settle`.
fn limits(limits: &[(Cell, DigitSet)], may_settle: bool) -> Option<Message> {
    let firsts = limits.iter().enumerate().filter(|&(at, own)| limits[..at].iter().all(|earlier| earlier.1 != own.1));
    in_turn(firsts.map(|(_, &(_, digits))| {
        let cells: CellSet = limits.iter().filter(|other| other.1 == digits).map(|other| other.0).collect();
        match cells.single().zip(digits.single()).filter(|_| may_settle) {
            Some((cell, digit)) => message!("explain-is", cell = short(cell), digit = digit),
            None => message!("explain-can-only-be", cells = all_cells(cells), digits = Value::any_of(digits)),
        }
    }))
}
