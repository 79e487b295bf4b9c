//! The almost locked sets of a board.

use crate::explain::board::Board;
use crate::explain::constraint::count;
use crate::explain::group::{AlmostLockedSet, Ground, Group, StrongLink};
use crate::explain::technique::{COUNTED_CELL, Effort};
use crate::grid::{CellSet, Digit, DigitSet, Size};

/// The most cells that a set can have.
pub const ANY_SIZE: usize = 8;
/// The most in a variant, whose open grid has far too many larger ones.
const MOST_IN_A_VARIANT: usize = 4;

/// An almost locked set, with what it does to the rest of the board.
pub struct Set {
    pub own: AlmostLockedSet,
    /// For each digit, its places in the set.
    pub places: [CellSet; Size::LARGEST.side()],
    /// For each digit of the set, the other places for it that see all of those.
    pub rivals: [CellSet; Size::LARGEST.side()],
    /// The digits that have such rivals. Only they can link the set to anything.
    pub contested: DigitSet,
}

impl Set {
    fn new(own: AlmostLockedSet, board: &Board) -> Self {
        let mut set =
            Self { own, places: [CellSet::EMPTY; _], rivals: [CellSet::EMPTY; _], contested: DigitSet::EMPTY };
        for digit in own.digits {
            let places = own.cells & board.places(digit);
            let rivals = board.layout.seeing_all(places) & board.places(digit);
            (set.places[digit.index()], set.rivals[digit.index()]) = (places, rivals);
            if !rivals.is_empty() {
                set.contested.insert(digit);
            }
        }
        set
    }

    /// The places for `digit` in the set.
    pub fn group(&self, digit: Digit) -> Group {
        Group { digit, cells: self.places[digit.index()] }
    }

    /// A set of one cell is plainer as that cell.
    pub fn ground(&self) -> Ground {
        if self.own.cells.single().is_some() { Ground::Cell } else { Ground::Set(self.own) }
    }

    /// Without `off`, the set needs `on`.
    pub fn link(&self, off: Digit, on: Digit) -> StrongLink {
        StrongLink { off: self.group(off), on: self.group(on), ground: self.ground() }
    }

    /// What a link through the set asks of its reader, beyond one through a single cell.
    pub fn effort(&self) -> Effort {
        (self.own.cells.len() - 1) * COUNTED_CELL
    }
}

/// Every choice of one or more of the blanks among `cells` that has at most `most_digits` candidates, with those.
pub fn subsets_of(cells: CellSet, most_digits: usize, board: &Board) -> Vec<(CellSet, DigitSet)> {
    let mut subsets = Vec::with_capacity(64);
    subsets.push((CellSet::EMPTY, DigitSet::EMPTY));
    // A cell with one candidate is a single, and takes no part.
    for cell in cells.iter().filter(|&cell| board.options(cell).len() >= 2) {
        for index in 0..subsets.len() {
            let (cells, digits) = (subsets[index].0 | CellSet::only(cell), subsets[index].1 | board.options(cell));
            if count(digits.bits()) <= most_digits {
                subsets.push((cells, digits));
            }
        }
    }
    subsets.swap_remove(0);
    subsets
}

/// The sets of at most `most_cells` that two digits can link to something, smallest first.
pub fn all(most_cells: usize, board: &Board) -> Vec<Set> {
    let most_cells = if board.layout.is_classic() { most_cells } else { most_cells.min(MOST_IN_A_VARIANT) };
    let mut found = Vec::new();
    for house in board.layout.houses() {
        for (cells, digits) in subsets_of(house.cells(), most_cells + 1, board) {
            if count(digits.bits()) == cells.len() + 1 && board.layout.houses_around(cells).next() == Some(house) {
                found.push(AlmostLockedSet { house, cells, digits });
            }
        }
    }
    found.sort_by_key(|set| count(set.digits.bits()));
    found.into_iter().map(|own| Set::new(own, board)).filter(|set| set.contested.len() >= 2).collect()
}
