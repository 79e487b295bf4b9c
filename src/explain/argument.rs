//! What a step says, as data. Its sentences are made from this alone, so a program can check what a person reads.

use super::candidate::Candidate;
use super::constraint::Requirement;
use super::group::{AlmostLockedSet, Group};
use super::reason::Claim;
use super::variant::tally::{Neighbour, Tally};
use crate::grid::{Cell, CellSet, Digit, DigitSet, House};
use crate::rules::Rule;

/// Why a step is right. Those from [`Aligned`](Self::Aligned) on are spelled out in the step's reasons.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's comment names its fields")]
pub enum Argument {
    /// `house` has one blank and one missing digit: `candidate`.
    FullHouse { house: House, candidate: Candidate },
    /// In `house`, each other blank lies in one of the `blockers`, which have the digit, or has had it `struck`, or
    /// is `barred` from it by one of the further `rules`.
    HiddenSingle {
        house: House,
        candidate: Candidate,
        blockers: Vec<House>,
        struck: CellSet,
        barred: CellSet,
        rules: Vec<Rule>,
    },
    /// Each other digit is seen by the cell of `candidate`, or was `struck` from it.
    NakedSingle { candidate: Candidate, struck: DigitSet },
    /// The same in a variant, where the `houses` and the further `rules` rule out the digits that were not `struck`.
    LastCandidate { candidate: Candidate, struck: DigitSet, houses: Vec<House>, rules: Vec<Rule> },
    /// The ways in which a cage or another rule can still be met agree on something.
    Tally(Box<Tally>),
    /// The `bounds` are the highest digits that some cells of a thermometer can hold if they `are_upper`, and otherwise
    /// the lowest. They follow from the bound of the `anchor`, or else from the cells `beyond` the last of them.
    Thermometer { rule: Rule, are_upper: bool, anchor: Option<Candidate>, beyond: usize, bounds: Vec<Candidate> },
    /// In `house`, each of some cells and cages `needs` so many of the `digits`, and together they need them all.
    UsedUp { house: House, digits: DigitSet, needs: Vec<(Neighbour, usize)> },
    /// The `lines` and the `regions` differ by the cells `from` and `to`, which so hold the same digits. `from` lacks the
    /// `digits`, or else it has the one digit, for which `to` has only these `places`.
    Leftovers {
        lines: Vec<House>,
        regions: Vec<House>,
        from: CellSet,
        to: CellSet,
        digits: DigitSet,
        places: Option<CellSet>,
    },
    /// In `house`, `digit` can only go in `cells`, and in each of them it rules out the eliminations.
    CommonPeer { house: House, digit: Digit, cells: CellSet },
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
    /// `pair` has only the two `digits`. In the row and the column of `corner`, `digit` can only go in `cells`.
    HiddenRectangle { cells: CellSet, digits: DigitSet, pair: Cell, corner: Cell, digit: Digit },
    /// None of the four cells is a clue, so with the digits that they have `placed`, they cannot be given the `rest`.
    AvoidableRectangle { placed: Vec<Candidate>, rest: Vec<Candidate>, escape: Escape },
    /// One of the two `colours` takes one of the `digits` throughout, and the other the other.
    RemotePair { digits: DigitSet, colours: [CellSet; 2] },
    /// All cells of one of the `colours` are `digit`. With a `clash`, two cells of the first see each other.
    Colouring { digit: Digit, colours: [CellSet; 2], clash: Option<[Cell; 2]> },
    /// Two such pairs of colours. At `meeting`, the first colour of `first` sees the first of `second`, and at
    /// `other_meeting` it sees the other too.
    MultiColouring {
        digit: Digit,
        first: [CellSet; 2],
        second: [CellSet; 2],
        meeting: [Cell; 2],
        other_meeting: Option<[Cell; 2]>,
    },
    /// A fish of any houses. The `fins` are the places outside the `cover`, and those in two houses of the `base`.
    MixedFish { digit: Digit, base: Vec<House>, cover: Vec<House>, fins: CellSet },
    /// The `cells` have as many `digits`, of which only `z` can stand in two of them.
    BentSet { cells: CellSet, digits: DigitSet, z: Digit },
    /// Only one of the sets can take `x`, and both have `z`.
    TwoSets { first: AlmostLockedSet, second: AlmostLockedSet, x: Digit, z: Digit },
    /// Each of the two `digits` can go in only one of the sets.
    TwiceLinkedSets { first: AlmostLockedSet, second: AlmostLockedSet, digits: DigitSet },
    /// The `sectors` account for every candidate of the `cells`, and have as many digits as there are cells.
    LockedSectors { cells: CellSet, sectors: Vec<Sector> },
    /// The twelve `cells` cannot be filled with the three `digits`.
    Tridagon { cells: CellSet, digits: DigitSet, escape: Escape },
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
    /// If `first` is false, the links make `last` true.
    Chain { first: Group, last: Group },
    /// The links form a loop, which holds as it is told or else the other way round.
    Loop,
    /// Each of the `digits` of `stem` is given to one link, which ends in `z`.
    Blossom { stem: Cell, digits: DigitSet, z: Digit },
    /// A tridagon's other candidates are the `guardians`, and `conclusion` follows from each, but for any that fail.
    Guardians { cells: CellSet, digits: DigitSet, guardians: Vec<Candidate>, conclusion: Claim, some_fail: bool },
}

/// A house, and some digits that a pattern takes from it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sector {
    /// The house.
    pub house: House,
    /// The digits, each of which can stand there only once.
    pub digits: DigitSet,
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

/// What follows if a pattern cannot stand, as when it would give a second solution. The `exits` are the cells that have
/// a candidate outside the pattern.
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
    /// The `exits` are opposite corners, and in both `lines` only the rectangle has room for `digit`.
    Opposite { exits: CellSet, lines: [House; 2], digit: Digit },
}
