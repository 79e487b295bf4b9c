//! Phrases that many steps share.

use super::board::houses_around;
use super::candidate::{Candidate, CandidateSet};
use crate::grid::{Cell, CellSet, Digit, DigitSet, House, HouseKind, Union};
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
        HouseKind::Box => cell.into(),
        HouseKind::Row => message!("explain-cell-in", house = cell.house(HouseKind::Column)).into(),
        HouseKind::Column => message!("explain-cell-in", house = cell.house(HouseKind::Row)).into(),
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

/// "rows 2 and 5", for two or more houses of one kind.
pub(super) fn all_houses(houses: &[House]) -> Message {
    // English names the kind once, and Chinese with each house.
    let listed = |house: &House| {
        let number = house.position() + 1;
        match house.kind() {
            HouseKind::Row => message!("explain-listed-row", number = number),
            HouseKind::Column => message!("explain-listed-column", number = number),
            HouseKind::Box => message!("explain-listed-box", number = number),
        }
    };
    let list = Value::all_of(houses.iter().map(listed));
    match houses.first().map(|house| house.kind()) {
        Some(HouseKind::Row) => message!("explain-rows", list = list),
        Some(HouseKind::Column) => message!("explain-columns", list = list),
        _ => message!("explain-boxes", list = list),
    }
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
        Self { text: message!("explain-look-house", house = house), region: house.cells() }
    }

    pub fn at_digit_in(digit: Digit, house: House) -> Self {
        Self { text: message!("explain-look-digit-in", digit = digit, houses = house), region: house.cells() }
    }

    /// At a digit in two or more houses, or all over the grid if none is given.
    pub fn at_digit(digit: Digit, houses: &[House]) -> Self {
        let region = houses.iter().map(|house| house.cells()).union();
        let text = match houses {
            [] => message!("explain-look-digit", digit = digit),
            [first, rest @ ..] if rest.iter().all(|house| house.kind() == first.kind()) => {
                message!("explain-look-digit-in", digit = digit, houses = all_houses(houses))
            }
            _ => message!("explain-look-digit-in", digit = digit, houses = Value::all_of(houses.iter().copied())),
        };
        Self { text, region }
    }

    /// At the cell in which a chain starts.
    pub fn from_cell(cell: Cell) -> Self {
        Self { text: message!("explain-look-chain", cell = cell), region: CellSet::only(cell) }
    }

    /// At the one house, or else the boxes, that `cells` lie in.
    pub fn around(cells: CellSet) -> Self {
        if let Some(house) = houses_around(cells).next() {
            return Self::at_house(house);
        }
        let touched = |house: &House| house.kind() == HouseKind::Box && !(house.cells() & cells).is_empty();
        let boxes: Vec<House> = House::all().filter(touched).collect();
        let region = boxes.iter().map(|house| house.cells()).union();
        Self { text: message!("explain-look-house", house = all_houses(&boxes)), region }
    }
}
