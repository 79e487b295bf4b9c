//! What a step says, as data. Its sentences are made from this alone, so a program can check what a person reads.

use super::candidate::Candidate;
use super::constraint::Requirement;
use super::reason::Claim;
use super::wording::{self, all_cells, all_houses, any_cell, cell_within, digits_in_cells, introduced, short};
use crate::grid::{Cell, CellSet, Digit, DigitSet, House, HouseKind};
use crate::text::{Message, Value, message};

/// Why a step is right. Those from [`Aligned`](Self::Aligned) on are spelled out in the step's reasons.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's comment names its fields")]
pub enum Argument {
    /// `house` has one blank and one missing digit: `candidate`.
    FullHouse { house: House, candidate: Candidate },
    /// In `house`, each other blank lies in one of the `blockers`, which have the digit, or has had it `struck`.
    HiddenSingle { house: House, candidate: Candidate, blockers: Vec<House>, struck: CellSet },
    /// Each other digit is seen by the cell of `candidate`, or was `struck` from it.
    NakedSingle { candidate: Candidate, struck: DigitSet },
    /// In `base`, `digit` can only go in `cells`, which lie in `cover`.
    Locked { digit: Digit, base: House, cover: House, cells: CellSet },
    /// The same, which leaves the digit only `cell` in `house`.
    DirectLocked { digit: Digit, base: House, cover: House, cells: CellSet, house: House, cell: Cell },
    /// These `cells` of `house` can only take as many `digits`.
    NakedSubset { house: House, cells: CellSet, digits: DigitSet },
    /// In `house`, these `digits` can only go in as many `cells`.
    HiddenSubset { house: House, cells: CellSet, digits: DigitSet },
    /// The same, which leaves `candidate` as the only place for its digit there.
    DirectSubset { house: House, cells: CellSet, digits: DigitSet, candidate: Candidate },
    /// In the `base` lines, `digit` can only go in as many `cover` lines, or in the `fins` if there are any.
    Fish { digit: Digit, base: Vec<House>, cover: Vec<House>, fins: CellSet },
    /// The near ends of `first` and `second` share `joint`, so a far end is `digit`.
    TwoStrongLinks { digit: Digit, joint: House, first: TwoPlaces, second: TwoPlaces },
    /// In `block`, `digit` lies on the two arms. In `cell` it would block `near_arm`, and through `line` the other.
    EmptyRectangle { digit: Digit, block: House, near_arm: House, far_arm: House, line: TwoPlaces, cell: Cell },
    /// If `pivot` is `x`, then `first` is `z`, and if it is `y`, then `second` is. With `pivot_has_z` it may be `z`.
    Wing { pivot: Cell, first: Cell, second: Cell, x: Digit, y: Digit, z: Digit, pivot_has_z: bool },
    /// `first` and `second` are each `x` or `z`, and see the two places for `x` of `bridge`.
    WWing { first: Cell, second: Cell, x: Digit, z: Digit, bridge: TwoPlaces },
    /// If `cells` held only the two `digits`, there would be two solutions.
    Unique { cells: CellSet, digits: DigitSet, escape: Escape },
    /// Without the `extras`, there would be no solution or several.
    Grave { extras: Vec<Candidate>, escape: Escape },
    /// Every way to fill `cells` fails that has one of the removed candidates.
    Aligned { cells: CellSet },
    /// The claim leads to a contradiction.
    Contradiction(Claim),
    /// The candidate leads to a contradiction, with further trials on the way.
    Trial(Candidate),
    /// `conclusion` follows whether `candidate` is true or false. With `some_fail`, a case contradicts itself instead.
    EitherWay { candidate: Candidate, conclusion: Claim, some_fail: bool },
    /// `conclusion` follows from each of the `cases` that can meet `requirement`, but for any that fail.
    EveryCase { requirement: Requirement, cases: Vec<Candidate>, conclusion: Claim, some_fail: bool },
    /// Two `cases` can meet `requirement`. Each fills a loop, and both rule out the removed candidates.
    Cycle { requirement: Requirement, cases: Vec<Candidate> },
}

/// A house in which a digit has just two places: if it is not in `near`, it is in `far`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TwoPlaces {
    /// The house.
    pub house: House,
    /// The place at which the reasoning arrives.
    pub near: Cell,
    /// The place from which it goes on.
    pub far: Cell,
}

/// What follows from avoiding a second solution. The `exits` are the cells that have a candidate outside the pattern.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's comment names its fields")]
pub enum Escape {
    /// The only `exit` takes one of its `extras`.
    OneCell { exit: Cell, extras: DigitSet },
    /// One of the `exits` is `digit`.
    OneDigit { exits: CellSet, digit: Digit },
    /// One of the `exits` takes one of the `extras`, and with its `partners` uses up `digits` in `house`.
    NakedSubset { exits: CellSet, extras: DigitSet, house: House, partners: CellSet, digits: DigitSet },
    /// At most one of the `exits` takes a digit of the pattern, so in `house` the `digits` fill the `partners`.
    HiddenSubset { exits: CellSet, house: House, partners: CellSet, digits: DigitSet },
    /// The two `exits` are the only places for `digit` in `house`.
    Locked { exits: CellSet, house: House, digit: Digit },
}

impl Argument {
    /// The text of a step that argues so and makes these `eliminations`.
    pub fn message(&self, eliminations: &[Candidate]) -> Message {
        match wording::removals(eliminations.iter().copied().collect()) {
            Some(removals) => message!("explain-why-and-remove", why = self.why(), removals = removals),
            None => self.why(),
        }
    }

    fn why(&self) -> Message {
        match *self {
            Self::FullHouse { house, candidate: Candidate { cell, digit } } => {
                message!("explain-full-house", house = house, cell = cell_within(house, cell), digit = digit)
            }
            Self::HiddenSingle { house, candidate: Candidate { cell, digit }, ref blockers, struck } => {
                let (cell, because) = (cell_within(house, cell), other_blanks(digit, blockers, struck));
                message!("explain-hidden-single", house = house, cell = cell, digit = digit, because = because)
            }
            Self::NakedSingle { candidate: Candidate { cell, digit }, struck } => match struck.len() {
                0 => message!("explain-naked-single", cell = cell, digit = digit),
                n => message!("explain-naked-single-struck", cell = cell, digit = digit, struck = struck, count = n),
            },
            Self::Locked { digit, base, cover, cells } => {
                message!("explain-locked", digit = digit, base = base, cover = cover, cells = any_cell(cells))
            }
            Self::DirectLocked { digit, base, cover, cells, house, cell } => message!(
                "explain-direct-locked",
                digit = digit,
                base = base,
                cover = cover,
                cells = any_cell(cells),
                house = house,
                cell = cell_within(house, cell)
            ),
            Self::NakedSubset { house, cells, digits } => {
                let (count, cells, digits) = (cells.len(), all_cells(cells), Value::any_of(digits));
                message!("explain-naked-subset", house = house, cells = cells, digits = digits, count = count)
            }
            Self::HiddenSubset { house, cells, digits } => {
                message!("explain-hidden-subset", house = house, cells = all_cells(cells), digits = digits)
            }
            Self::DirectSubset { house, cells, digits, candidate } => message!(
                "explain-direct-subset",
                house = house,
                cells = all_cells(cells),
                digits = digits,
                digit = candidate.digit,
                cell = cell_within(house, candidate.cell)
            ),
            Self::Fish { digit, ref base, ref cover, fins } => {
                let by = if base.iter().all(|line| line.kind() == HouseKind::Row) { "rows" } else { "columns" };
                let (base, cover) = (all_houses(base), all_houses(cover));
                if fins.is_empty() {
                    message!("explain-fish", digit = digit, base = base, cover = cover, by = by)
                } else {
                    message!("explain-finned-fish", digit = digit, base = base, cover = cover, fins = any_cell(fins))
                }
            }
            Self::TwoStrongLinks { digit, joint, first, second } => message!(
                "explain-two-strong-links",
                digit = digit,
                joint = joint,
                first = first.house,
                first_near = short(first.near),
                first_far = short(first.far),
                second = second.house,
                second_near = short(second.near),
                second_far = short(second.far),
            ),
            Self::EmptyRectangle { digit, block, near_arm, far_arm, line, cell } => message!(
                "explain-empty-rectangle",
                digit = digit,
                block = block,
                near_arm = near_arm,
                far_arm = far_arm,
                line = line.house,
                near = short(line.near),
                far = short(line.far),
                cell = short(cell),
            ),
            Self::Wing { pivot, first, second, x, y, z, pivot_has_z } => {
                let [pivot, first, second] = [pivot, first, second].map(short);
                let digits = Value::any_of(DigitSet::from_iter([x, y].into_iter().chain(pivot_has_z.then_some(z))));
                let cases = message!(
                    "explain-wing",
                    pivot = pivot,
                    digits = digits,
                    first = first.clone(),
                    second = second.clone(),
                    x = x,
                    y = y,
                    z = z
                );
                if pivot_has_z {
                    message!("explain-xyz-wing", cases = cases, z = z)
                } else {
                    message!("explain-xy-wing", cases = cases, first = first, second = second, z = z)
                }
            }
            Self::WWing { first, second, x, z, bridge } => message!(
                "explain-w-wing",
                first = short(first),
                second = short(second),
                digits = Value::any_of(DigitSet::from_iter([x, z])),
                x = x,
                z = z,
                house = bridge.house,
                near = short(bridge.near),
                far = short(bridge.far),
            ),
            Self::Unique { cells, digits, escape } => {
                message!(
                    "explain-unique",
                    cells = all_cells(cells),
                    digits = digits,
                    escape = escape.phrase(Some(digits))
                )
            }
            Self::Grave { ref extras, escape } => {
                message!(
                    "explain-grave",
                    extras = digits_in_cells(extras.iter().copied()),
                    escape = escape.phrase(None)
                )
            }
            Self::Aligned { cells } => message!("explain-aligned", cells = all_cells(cells)),
            Self::Contradiction(Claim::Is(Candidate { cell, digit })) => {
                message!("explain-contradiction-true", cell = introduced(cell), digit = digit)
            }
            Self::Contradiction(Claim::IsNot(Candidate { cell, digit })) => {
                message!("explain-contradiction-false", cell = introduced(cell), digit = digit)
            }
            Self::Trial(Candidate { cell, digit }) => message!("explain-trial", cell = introduced(cell), digit = digit),
            Self::EitherWay { candidate: Candidate { cell, digit }, conclusion, some_fail } => in_every_case(
                message!("explain-either-way", cell = introduced(cell), digit = digit),
                conclusion,
                some_fail,
            ),
            Self::EveryCase { requirement, ref cases, conclusion, some_fail } => {
                in_every_case(list_cases(requirement, cases), conclusion, some_fail)
            }
            Self::Cycle { requirement, ref cases } => message!("explain-cycle", cases = list_cases(requirement, cases)),
        }
    }
}

impl Escape {
    /// `pair` is the two digits of a unique rectangle or loop. A grave has none.
    fn phrase(self, pair: Option<DigitSet>) -> Message {
        match (self, pair) {
            (Self::OneCell { exit, .. }, Some(_)) => message!("explain-unique-one-cell", cell = short(exit)),
            (Self::OneCell { exit, extras }, None) => {
                message!("explain-grave-one-cell", cell = short(exit), digits = Value::any_of(extras))
            }
            (Self::OneDigit { exits, digit }, _) => {
                message!("explain-extra-digit", cells = any_cell(exits), digit = digit)
            }
            (Self::NakedSubset { exits, extras, house, partners, digits }, _) => message!(
                "explain-extra-subset",
                cells = any_cell(exits),
                extras = Value::any_of(extras),
                partners = all_cells(partners),
                digits = digits,
                house = house
            ),
            (Self::HiddenSubset { exits, house, partners, digits }, pair) => message!(
                "explain-unique-hidden",
                cells = all_cells(exits),
                pair = Value::any_of(pair.unwrap_or_default()),
                partners = all_cells(partners),
                digits = digits,
                house = house
            ),
            (Self::Locked { exits, house, digit }, Some(pair)) => {
                let other = pair - DigitSet::only(digit);
                message!("explain-unique-locked", cells = any_cell(exits), house = house, digit = digit, other = other)
            }
            (Self::Locked { exits, house, digit }, None) => {
                message!("explain-grave-locked", cells = any_cell(exits), house = house, digit = digit)
            }
        }
    }
}

/// Why the other blanks of a house cannot take `digit`.
fn other_blanks(digit: Digit, blockers: &[House], struck: CellSet) -> Message {
    let (count, houses, cells) = (blockers.len(), Value::all_of(blockers.iter().copied()), all_cells(struck));
    match (blockers.is_empty(), struck.is_empty()) {
        (true, true) => message!("explain-because-last-blank"),
        (false, true) => message!("explain-because-blocked", digit = digit, houses = houses, count = count),
        (true, false) => message!("explain-because-struck", digit = digit, cells = cells),
        (false, false) => {
            message!("explain-because-blocked-and-struck", digit = digit, houses = houses, count = count, cells = cells)
        }
    }
}

fn list_cases(requirement: Requirement, cases: &[Candidate]) -> Message {
    match requirement {
        Requirement::Cell(cell) => {
            let digits = Value::any_of(cases.iter().map(|case| case.digit));
            message!("explain-every-digit", cell = introduced(cell), digits = digits)
        }
        Requirement::House(house, digit) => {
            let cells = any_cell(cases.iter().map(|case| case.cell).collect());
            message!("explain-every-place", house = house, digit = digit, cells = cells)
        }
    }
}

fn in_every_case(cases: Message, conclusion: Claim, some_fail: bool) -> Message {
    if some_fail {
        message!("explain-every-case-or-fails", cases = cases, claim = conclusion.message())
    } else {
        message!("explain-every-case", cases = cases, claim = conclusion.message())
    }
}
