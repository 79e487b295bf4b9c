//! The lines of a proof, as data. Each line's sentence and its picture are made from its [`Inference`].

use super::candidate::Candidate;
use super::constraint::Requirement;
use super::demands::Origin;
use super::group::{Ground, Group, StrongLink};
use super::wording::{all_cells, all_houses, digits_in_cells, listing, short};
use crate::grid::{Cell, CellSet, Digit, DigitSet, House};
use crate::text::{Message, Value, message};

/// One line of reasoning, with all that it takes to draw that line alone.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Reason {
    /// How far to indent it: the number of assumptions that it stands under.
    pub depth: usize,
    /// The line.
    pub text: Message,
    /// What the line says.
    pub inference: Inference,
    /// The trial digits on the board at this line, its own included, in the order in which they were placed. Those of a
    /// finished case or of a failed inner trial are gone.
    pub standing: Vec<Candidate>,
    /// The running number of each of those.
    numbers: Vec<usize>,
    /// The alternatives that the line needs to be gone, and that its causes rule out.
    pub ruled_out: Vec<Candidate>,
}

/// A line's part in a proof.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum ReasonKind {
    /// It opens a case or a trial.
    Supposition,
    /// It places a digit that has to follow, or follows a link of a chain.
    Forced,
    /// It removes candidates.
    Removal,
    /// It shows that the trial digits cannot all stand.
    Contradiction,
}

/// What a line of a proof says.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's comment names its fields")]
pub enum Inference {
    /// Suppose this.
    Suppose(Claim),
    /// The `causes` leave only `candidate` to meet `requirement`.
    Forced { candidate: Candidate, requirement: Requirement, causes: Causes },
    /// The `causes` make `pattern` appear, which `removes` these candidates.
    Pattern { pattern: Pattern, causes: Causes, removes: Vec<Candidate> },
    /// With the `causes`, the demand from `origin` `removes` these candidates.
    Demand { origin: Origin, causes: Causes, removes: Vec<Candidate> },
    /// With the `causes`, the demand from `origin` cannot be met.
    Broken { origin: Origin, causes: Causes },
    /// The trial digit `by` sees the candidates that it `removes`, which are what a case is out to remove.
    RulesOut { by: Candidate, removes: Vec<Candidate> },
    /// The inner trial of this candidate has just ended in a contradiction, so it is false.
    Refuted(Candidate),
    /// The `causes` leave nothing to meet `requirement`.
    Contradiction { requirement: Requirement, causes: Causes },
    /// The supposed digit already stands in `cell` of its `house`.
    Repeated { digit: Digit, house: House, cell: Cell },
    /// With the digits of `filling`, nothing is left for `cell`.
    FillingFails { filling: Vec<Candidate>, cell: Cell },
    /// What is `given` makes one end of `link` false, so the other is true. The first link of a chain is given nothing.
    Link { given: Option<Group>, link: StrongLink },
}

/// That a cell holds a digit, or that it does not.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Claim {
    /// The candidate is true.
    Is(Candidate),
    /// The candidate is false.
    IsNot(Candidate),
}

/// What a line takes from earlier lines. All else that it needs is on the board before the step.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Causes {
    /// Trial digits, in the order in which they were placed.
    pub digits: Vec<Candidate>,
    /// Candidates that earlier lines removed in so many words.
    pub removed: Vec<Candidate>,
}

/// A pattern that appears in the course of a proof.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's comment names its fields")]
pub enum Pattern {
    /// In `base`, `digit` can only go in `cover`.
    Locked { digit: Digit, base: House, cover: House },
    /// In `house`, the two `digits` can only go in the two `cells`.
    HiddenPair { house: House, cells: CellSet, digits: DigitSet },
    /// The two `cells` of `house` can only take the two `digits`.
    NakedPair { house: House, cells: CellSet, digits: DigitSet },
    /// In the `base` lines, `digit` can only go in the `cover` lines.
    XWing { digit: Digit, base: [House; 2], cover: [House; 2] },
}

impl Reason {
    pub(super) fn new(
        depth: usize,
        inference: Inference,
        numbered: &[(usize, Candidate)],
        ruled_out: Vec<Candidate>,
    ) -> Self {
        let (numbers, standing) = numbered.iter().copied().unzip();
        Self { depth, text: inference.message(), inference, standing, numbers, ruled_out }
    }

    /// The line's part in the proof.
    pub fn kind(&self) -> ReasonKind {
        match self.inference {
            Inference::Suppose(_) => ReasonKind::Supposition,
            Inference::Forced { .. } | Inference::Link { .. } => ReasonKind::Forced,
            Inference::Pattern { .. }
            | Inference::Demand { .. }
            | Inference::RulesOut { .. }
            | Inference::Refuted(_) => ReasonKind::Removal,
            Inference::Contradiction { .. }
            | Inference::Broken { .. }
            | Inference::Repeated { .. }
            | Inference::FillingFails { .. } => ReasonKind::Contradiction,
        }
    }

    /// The trial digit that the line places.
    pub fn places(&self) -> Option<Candidate> {
        self.inference.places()
    }

    /// The running number of that trial digit, from 1. No two lines of a proof have the same.
    pub fn number(&self) -> Option<usize> {
        self.places().and(self.numbers.last().copied())
    }

    /// The [`standing`](Self::standing) digits, each after the [`number`](Self::number) of the line that placed it.
    pub fn numbered_digits(&self) -> impl Iterator<Item = (usize, Candidate)> {
        self.numbers.iter().copied().zip(self.standing.iter().copied())
    }

    /// The candidates that the line removes in so many words.
    pub fn removes(&self) -> Vec<Candidate> {
        match &self.inference {
            Inference::Suppose(Claim::IsNot(candidate)) | Inference::Refuted(candidate) => vec![*candidate],
            Inference::Pattern { removes, .. }
            | Inference::Demand { removes, .. }
            | Inference::RulesOut { removes, .. } => removes.clone(),
            _ => Vec::new(),
        }
    }

    /// The trial digits that cause the line.
    pub fn causes(&self) -> Vec<Candidate> {
        match &self.inference {
            Inference::Forced { causes, .. }
            | Inference::Pattern { causes, .. }
            | Inference::Demand { causes, .. }
            | Inference::Broken { causes, .. }
            | Inference::Contradiction { causes, .. } => causes.digits.clone(),
            Inference::RulesOut { by, .. } => vec![*by],
            Inference::FillingFails { filling, .. } => filling.clone(),
            Inference::Repeated { .. } => self.standing.clone(),
            Inference::Suppose(_) | Inference::Refuted(_) | Inference::Link { .. } => Vec::new(),
        }
    }

    /// The house that the line argues in. At a contradiction it has no place left for a digit, or has a digit twice.
    pub fn house(&self) -> Option<House> {
        match self.inference {
            Inference::Forced { requirement: Requirement::House(house, _), .. }
            | Inference::Contradiction { requirement: Requirement::House(house, _), .. }
            | Inference::Repeated { house, .. }
            | Inference::Link { link: StrongLink { ground: Ground::House(house), .. }, .. }
            | Inference::Pattern {
                pattern:
                    Pattern::Locked { base: house, .. }
                    | Pattern::HiddenPair { house, .. }
                    | Pattern::NakedPair { house, .. },
                ..
            } => Some(house),
            _ => None,
        }
    }

    /// The cells that the line argues about: a pattern's, the one with a last digit or with none, or a digit's twin.
    pub fn cells(&self) -> CellSet {
        match self.inference {
            Inference::Forced { requirement: Requirement::Cell(cell), .. }
            | Inference::Contradiction { requirement: Requirement::Cell(cell), .. }
            | Inference::Repeated { cell, .. }
            | Inference::FillingFails { cell, .. } => CellSet::only(cell),
            Inference::Pattern { pattern, .. } => match pattern {
                Pattern::Locked { base, cover, .. } => base.cells() & cover.cells(),
                Pattern::HiddenPair { cells, .. } | Pattern::NakedPair { cells, .. } => cells,
                Pattern::XWing { base: [a, b], cover: [c, d], .. } => (a.cells() | b.cells()) & (c.cells() | d.cells()),
            },
            Inference::Demand { ref origin, .. } | Inference::Broken { ref origin, .. } => match origin {
                Origin::Area(sum) => sum.innies | sum.outies,
                _ => origin.area(),
            },
            Inference::Link { link, .. } => link.set().map_or(link.off.cells | link.on.cells, |set| set.cells),
            _ => CellSet::EMPTY,
        }
    }
}

impl Inference {
    pub(super) fn places(&self) -> Option<Candidate> {
        match *self {
            Self::Suppose(Claim::Is(candidate)) | Self::Forced { candidate, .. } => Some(candidate),
            _ => None,
        }
    }

    /// The sentence that says it.
    pub fn message(&self) -> Message {
        match *self {
            Self::Suppose(claim) => message!("explain-line-suppose", claim = claim.message()),
            Self::Forced { candidate, requirement, ref causes } => {
                let (claim, given) = (Claim::Is(candidate).message(), causes.phrase());
                match requirement {
                    Requirement::Cell(_) => message!("explain-line-last-digit", claim = claim, given = given),
                    Requirement::House(house, digit) => {
                        message!("explain-line-last-place", claim = claim, given = given, house = house, digit = digit)
                    }
                }
            }
            Self::Pattern { pattern, ref causes, ref removes } => {
                message!(
                    "explain-line-pattern",
                    given = causes.phrase(),
                    pattern = pattern.phrase(),
                    struck = list(removes)
                )
            }
            Self::Demand { ref origin, ref causes, ref removes } => {
                message!("explain-line-demand", given = causes.phrase(), rule = origin.title(), struck = list(removes))
            }
            Self::Broken { ref origin, ref causes } => {
                message!("explain-line-broken", given = causes.phrase(), rule = origin.title())
            }
            Self::RulesOut { by, ref removes } => {
                message!("explain-line-rules-out", digit = by.digit, cell = short(by.cell), struck = list(removes))
            }
            Self::Refuted(candidate) => message!("explain-line-refuted", claim = Claim::IsNot(candidate).message()),
            Self::Contradiction { requirement: Requirement::Cell(cell), ref causes } => {
                message!("explain-line-no-digit", given = causes.phrase(), cell = short(cell))
            }
            Self::Contradiction { requirement: Requirement::House(house, digit), ref causes } => {
                message!("explain-line-no-place", given = causes.phrase(), house = house, digit = digit)
            }
            Self::Repeated { digit, house, cell } => {
                message!("explain-line-repeated", house = house, digit = digit, cell = short(cell))
            }
            Self::FillingFails { ref filling, cell } => {
                message!("explain-line-emptied", filling = digits_in_cells(filling.iter().copied()), cell = short(cell))
            }
            Self::Link { given, link } => link.message(given),
        }
    }
}

impl Claim {
    /// The candidate that it is about.
    pub const fn candidate(self) -> Candidate {
        let (Self::Is(candidate) | Self::IsNot(candidate)) = self;
        candidate
    }

    /// "r1c2 is 5", or "r1c2 is not 5".
    pub(super) fn message(self) -> Message {
        match self {
            Self::Is(Candidate { cell, digit }) => message!("explain-is", cell = short(cell), digit = digit),
            Self::IsNot(Candidate { cell, digit }) => message!("explain-is-not", cell = short(cell), digit = digit),
        }
    }
}

impl Causes {
    /// "with 5 in r1c2 and 7 in r3c4".
    fn phrase(&self) -> Message {
        let (digits, removed) = (digits_in_cells(self.digits.iter().copied()), list(&self.removed));
        match (self.digits.is_empty(), self.removed.is_empty()) {
            (true, true) => message!("explain-given-nothing"),
            (false, true) => message!("explain-given-digits", digits = digits),
            (true, false) => message!("explain-given-removed", removed = removed),
            (false, false) => message!("explain-given-both", digits = digits, removed = removed),
        }
    }
}

impl Pattern {
    fn phrase(self) -> Message {
        match self {
            Self::Locked { digit, base, cover } => {
                message!("explain-inner-locked", digit = digit, base = base, cover = cover)
            }
            Self::HiddenPair { house, cells, digits } => {
                message!("explain-inner-hidden-pair", house = house, cells = all_cells(cells), digits = digits)
            }
            Self::NakedPair { house, cells, digits } => {
                message!("explain-inner-naked-pair", house = house, cells = all_cells(cells), digits = digits)
            }
            Self::XWing { digit, base, cover } => {
                message!("explain-inner-x-wing", digit = digit, base = all_houses(&base), cover = all_houses(&cover))
            }
        }
    }
}

fn list(candidates: &[Candidate]) -> Value {
    Value::all_of(listing(candidates.iter().copied().collect()))
}
