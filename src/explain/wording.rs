//! Phrases that many steps share.

use super::board::Board;
use super::candidate::{Candidate, CandidateSet};
use crate::grid::{Cell, CellSet, Digit, DigitSet, House, HouseKind, HouseName, Union};
use crate::rules::{Cage, Rule, SumCage};
use crate::text::{Message, Value, message};

/// A line that tells a newcomer how to read the short names of cells, such as `r3c5`, that steps use.
pub fn notation() -> Message {
    message!("explain-notation")
}

/// A cell's short name.
pub(super) fn short(cell: Cell) -> String {
    cell.to_string()
}

/// A cell of a house that has just been named: "the cell in column 4" for a row.
pub(super) fn cell_within(house: House, cell: Cell) -> Value {
    match house.kind() {
        HouseKind::Box | HouseKind::Extra => cell.into(),
        HouseKind::Row => {
            message!("explain-cell-in", house = message!("house-column", number = cell.column() + 1)).into()
        }
        HouseKind::Column => message!("explain-cell-in", house = message!("house-row", number = cell.row() + 1)).into(),
    }
}

/// "r1c2 (row 1, column 2)": the first mention of a cell that a list of lines goes on to call by its short name.
pub(super) fn introduced(cell: Cell) -> Message {
    message!("explain-cell-introduced", short = short(cell), cell = cell)
}

/// "r1c2, r1c3 and r4c2".
pub(super) fn all_cells(cells: CellSet) -> Value {
    Value::all_of(cells.iter().map(short))
}

/// "r1c2, r1c3 or r4c2".
pub(super) fn any_cell(cells: CellSet) -> Value {
    Value::any_of(cells.iter().map(short))
}

/// "5 in r1c2 and 7 in r3c4".
pub(super) fn digits_in_cells(candidates: impl IntoIterator<Item = Candidate>) -> Value {
    let phrase =
        |Candidate { cell, digit }: Candidate| message!("explain-digit-in-cell", digit = digit, cell = short(cell));
    Value::all_of(candidates.into_iter().map(phrase))
}

/// "rows 2 and 5" for houses of one kind, and otherwise each by its name.
pub(super) fn all_houses(houses: &[House]) -> Value {
    // English names the kind once, and Chinese with each house.
    let list = |listed: fn(usize) -> Message| Value::all_of(houses.iter().map(|house| listed(house.position() + 1)));
    let shared = houses.first().map(|house| house.name());
    match shared.filter(|&name| houses.len() > 1 && houses.iter().all(|house| house.name() == name)) {
        Some(HouseName::Row) => message!("explain-rows", list = list(|n| message!("explain-listed-row", number = n))),
        Some(HouseName::Column) => {
            message!("explain-columns", list = list(|n| message!("explain-listed-column", number = n)))
        }
        Some(HouseName::Box) => message!("explain-boxes", list = list(|n| message!("explain-listed-box", number = n))),
        Some(HouseName::Region) => {
            message!("explain-regions", list = list(|n| message!("explain-listed-region", number = n)))
        }
        _ => return Value::all_of(houses.iter().copied()),
    }
    .into()
}

/// "the 12 cage at r1c2", "the thermometer at r4c2" or "the anti-knight rule".
pub(super) fn title(rule: &Rule) -> Message {
    match (rule, rule.cells().first()) {
        (&Rule::Cage(Cage { sum: Some(sum), .. }) | &Rule::SumCage(SumCage { sum, .. }), Some(cell)) => {
            message!("explain-cage", number = usize::from(sum), cell = short(cell))
        }
        (_, Some(cell)) => message!("rule-at", rule = rule.name(), cell = short(cell)),
        (_, None) => rule.title(),
    }
}

/// The sentences one after another.
pub(super) fn paragraph(first: Message, rest: impl IntoIterator<Item = Message>) -> Message {
    rest.into_iter().fold(first, |first, second| message!("format-two-sentences", first = first, second = second))
}

/// "3 and 5 from r1c2; 7 from r1c3 and r1c4", unless the set is empty.
pub(super) fn removals(candidates: CandidateSet) -> Option<Message> {
    grouped(candidates, |digits, cells| message!("explain-removal", digits = digits, cells = cells))
}

/// "3 and 5 in r1c2; 7 in r1c3 and r1c4", unless the set is empty.
pub(super) fn listing(candidates: CandidateSet) -> Option<Message> {
    grouped(candidates, |digits, cells| message!("explain-digit-in-cell", digit = digits, cell = cells))
}

/// One phrase for each group of digits that are in the same cells.
fn grouped(candidates: CandidateSet, phrase: impl Fn(DigitSet, Value) -> Message) -> Option<Message> {
    let mut groups: Vec<(DigitSet, CellSet)> = Vec::new();
    for digit in candidates.digits() {
        let cells = candidates.cells_with(digit);
        match groups.iter_mut().find(|group| group.1 == cells) {
            Some(group) => group.0.insert(digit),
            None => groups.push((DigitSet::only(digit), cells)),
        }
    }
    in_turn(groups.into_iter().map(|(digits, cells)| phrase(digits, all_cells(cells))))
}

/// The `phrases` with semicolons between them, unless there is none.
pub(super) fn in_turn(phrases: impl Iterator<Item = Message>) -> Option<Message> {
    phrases.reduce(|first, second| message!("explain-two-phrases", first = first, second = second))
}

/// The first stage of a hint.
pub(super) struct Focus {
    pub text: Message,
    pub region: CellSet,
}

impl Focus {
    pub fn at_house(house: House) -> Self {
        Self::at_houses(&[house])
    }

    pub fn at_digit_in(digit: Digit, house: House) -> Self {
        Self { text: message!("explain-look-digit-in", digit = digit, houses = house), region: house.cells() }
    }

    /// At a digit in two or more houses, or all over the grid if none is given.
    pub fn at_digit(digit: Digit, houses: &[House]) -> Self {
        let region = houses.iter().map(|house| house.cells()).union();
        let text = match houses {
            [] => message!("explain-look-digit", digit = digit),
            _ => message!("explain-look-digit-in", digit = digit, houses = all_houses(houses)),
        };
        Self { text, region }
    }

    /// At the cell in which a chain starts.
    pub fn from_cell(cell: Cell) -> Self {
        Self { text: message!("explain-look-chain", cell = cell), region: CellSet::only(cell) }
    }

    /// At whole houses.
    pub fn at_houses(houses: &[House]) -> Self {
        let region = houses.iter().map(|house| house.cells()).union();
        Self { text: message!("explain-look-house", house = all_houses(houses)), region }
    }

    /// At the one house, or else the boxes, that `cells` lie in. A grid without boxes has its rows instead.
    pub fn around(cells: CellSet, board: &Board) -> Self {
        if let Some(house) = board.layout.houses_around(cells).next() {
            return Self::at_house(house);
        }
        let boxes = Some(board.layout.houses_of(HouseKind::Box)).filter(|boxes| !boxes.is_empty());
        let houses = boxes.unwrap_or(board.layout.houses_of(HouseKind::Row)).iter().copied();
        Self::at_houses(&Vec::from_iter(houses.filter(|house| !(house.cells() & cells).is_empty())))
    }
}
