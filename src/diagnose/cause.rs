//! Contradictions that can be seen at a glance.

use super::slip::a_digit;
use crate::grid::{Cell, CellSet, Conflict, Digit, Grid, House};
use crate::text::{Message, message};

/// A simple reason why some clues cannot hold together.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Cause {
    /// The house or the single cell that the reason is about.
    pub cells: CellSet,
    /// The reason in plain words, such as "Row 3 has no place for a 7".
    pub message: Message,
}

/// A contradiction that needs no step of solving.
#[derive(Clone, Copy)]
pub(super) enum Contradiction {
    Duplicate(Conflict),
    NoPlace(House, Digit),
    NoDigit(Cell),
    /// Two digits have the same cell as their only place, each in a house of its own or in the same one.
    OneCellForTwo(Cell, [(House, Digit); 2]),
}

impl Contradiction {
    /// The simplest contradiction in a grid without duplicates.
    pub(super) fn find(grid: &Grid) -> Option<Self> {
        let mut places = [!grid.filled(); 9];
        let mut placed = [CellSet::EMPTY; 9];
        for (cell, digit) in grid.digits() {
            places[digit.index()] -= cell.peers();
            placed[digit.index()].insert(cell);
        }
        let mut claims: [Option<(House, Digit)>; 81] = [None; 81];
        let mut contested = None;
        for house in House::all() {
            for digit in Digit::all().filter(|digit| (placed[digit.index()] & house.cells()).is_empty()) {
                let left = places[digit.index()] & house.cells();
                if left.is_empty() {
                    return Some(Self::NoPlace(house, digit));
                }
                if let Some(cell) = left.single() {
                    let earlier = *claims[cell.index()].get_or_insert((house, digit));
                    if earlier.1 != digit {
                        contested.get_or_insert(Self::OneCellForTwo(cell, [earlier, (house, digit)]));
                    }
                }
            }
        }
        let stuck = places.iter().fold(!grid.filled(), |stuck, &open| stuck - open);
        stuck.first().map(Self::NoDigit).or(contested)
    }

    pub(super) fn cause(self) -> Cause {
        match self {
            Self::Duplicate(Conflict { house, digit, .. }) => {
                Cause { cells: house.cells(), message: message!("diagnose-duplicate", house = house, digit = digit) }
            }
            Self::NoPlace(house, digit) => Cause {
                cells: house.cells(),
                message: message!("diagnose-no-place", house = heading(house), digit = a_digit(digit)),
            },
            Self::NoDigit(cell) => {
                Cause { cells: CellSet::only(cell), message: message!("diagnose-no-digit", cell = cell) }
            }
            Self::OneCellForTwo(cell, [(house, digit), (other_house, other)]) => Cause {
                cells: house.cells() | other_house.cells(),
                message: if house == other_house {
                    message!("diagnose-one-cell-in-house", cell = cell, house = house, digit = digit, other = other)
                } else {
                    message!(
                        "diagnose-one-cell",
                        cell = cell,
                        house = house,
                        digit = digit,
                        other_house = other_house,
                        other = other
                    )
                },
            },
        }
    }
}

/// The name of a house at the start of a sentence.
fn heading(house: House) -> Message {
    message!("diagnose-house-heading", kind = house.kind() as usize, number = house.position() + 1)
}
