//! What a setter does to enter a rule.

use super::geometry::are_adjacent;
use super::outside::Outside;
use crate::grid::{Cell, CellSet, Digit, Size};
use crate::text::{Message, message};

/// How a setter shows where a rule goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Gesture {
    /// Not at all: the rule is about the whole grid, and is on or off.
    Switch,
    /// Two or more cells in order. A loop ends on its first cell.
    Path,
    /// One or more cells in any order.
    Cells,
    /// Two cells that share an edge, in order.
    Edge,
    /// The four cells round a corner, or just the top left one of them.
    Corner,
    /// A place beside the grid. A little killer also takes its first cell, which gives its direction.
    Outside,
}

/// What a setter types for a rule.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Numbers {
    /// Nothing.
    None,
    /// One number, or none for the usual rule.
    Optional,
    /// One number.
    Needed,
    /// One or more digits.
    Digits,
}

/// What the setter drew and typed.
pub(super) struct Input<'a> {
    pub size: Size,
    pub cells: &'a [Cell],
    pub place: Option<Outside>,
    pub numbers: &'a [u16],
}

impl Input<'_> {
    /// Says what is missing, if it does not fit the gesture or the numbers.
    pub fn check(&self, gesture: Gesture, numbers: Numbers) -> Result<(), Message> {
        match gesture {
            Gesture::Path if self.cells.len() < 2 => return Err(message!("tool-needs-path")),
            Gesture::Cells if self.cells.is_empty() => return Err(message!("tool-needs-cells")),
            Gesture::Edge if !self.cells.try_into().is_ok_and(are_adjacent) => {
                return Err(message!("tool-needs-edge"));
            }
            Gesture::Corner => self.corner().map(drop)?,
            Gesture::Outside => self.outside().map(drop)?,
            _ => {}
        }
        match (numbers, self.numbers.len()) {
            (Numbers::None, 1..) => Err(message!("tool-takes-no-number")),
            (Numbers::Optional, 2..) | (Numbers::Needed, 0 | 2..) => Err(message!("tool-needs-number")),
            (Numbers::Digits, _) => self.digits().map(drop),
            _ => Ok(()),
        }
    }

    pub fn path(&self) -> Vec<Cell> {
        self.cells.to_vec()
    }

    pub fn set(&self) -> CellSet {
        self.cells.iter().copied().collect()
    }

    /// The two cells of an edge, in reading order.
    pub fn edge(&self) -> [Cell; 2] {
        [self.cells[0].min(self.cells[1]), self.cells[0].max(self.cells[1])]
    }

    /// The top left of the four cells round a corner.
    pub fn corner(&self) -> Result<Cell, Message> {
        let fits = |first: &Cell| {
            let block = self.size.block(first.row(), first.column(), 2, 2);
            block.len() == 4 && (self.set().len() == 1 || self.set() == block)
        };
        self.set().first().filter(fits).ok_or_else(|| message!("tool-needs-corner"))
    }

    pub fn outside(&self) -> Result<Outside, Message> {
        self.place.filter(|place| place.is_beside(self.size)).ok_or_else(|| message!("tool-needs-place"))
    }

    pub fn number_or(&self, usual: u16) -> u16 {
        self.numbers.first().copied().unwrap_or(usual)
    }

    /// The numbers as digits, lowest first.
    pub fn digits(&self) -> Result<Vec<Digit>, Message> {
        let digits = self.numbers.iter().map(|&number| self.size.digit(number.try_into().ok()?));
        let digits = digits.collect::<Option<Vec<_>>>().filter(|digits| !digits.is_empty());
        let mut digits = digits.ok_or_else(|| message!("tool-needs-digits", most = self.size.side()))?;
        digits.sort_unstable();
        Ok(digits)
    }
}
