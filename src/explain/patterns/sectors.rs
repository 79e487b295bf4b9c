//! Locked sets that span several houses: the argument behind Sue de Coq, the SK loop and multi-sector locked sets.
//!
//! Each candidate of some cells is counted towards one of its houses, where its digit can stand only once. If that
//! makes just as many pairs of a house and a digit as there are cells, then every pair is needed to fill them.

use std::collections::BTreeMap;

use crate::explain::argument::{Argument, Sector};
use crate::explain::board::Board;
use crate::explain::candidate::CandidateSet;
use crate::explain::deduction::Deduction;
use crate::explain::technique::COUNTED_CELL;
use crate::explain::wording::Focus;
use crate::explain::{Step, Technique};
use crate::grid::{CellSet, Digit, DigitSet, House, HouseKind, Union};

pub struct LockedSectors {
    cells: CellSet,
    /// In the order of their houses.
    sectors: Vec<Sector>,
}

impl LockedSectors {
    /// `shares` must account for every candidate of `cells`, and be as many as those.
    pub fn new(cells: CellSet, shares: impl IntoIterator<Item = (House, Digit)>) -> Self {
        let mut digits = BTreeMap::<House, DigitSet>::new();
        shares.into_iter().for_each(|(house, digit)| digits.entry(house).or_default().insert(digit));
        Self { cells, sectors: digits.into_iter().map(|(house, digits)| Sector { house, digits }).collect() }
    }

    /// What it removes, together with itself, unless that is nothing.
    pub fn deduction(self, technique: Technique, board: &Board) -> Option<(Deduction, Self)> {
        let mut victims = CandidateSet::EMPTY;
        for &Sector { house, digits } in &self.sectors {
            for digit in digits {
                victims |=
                    board.among_digit(board.layout.seeing_all(board.places_in(house, digit) & self.cells), digit);
            }
        }
        let effort = self.cells.len() * COUNTED_CELL;
        (!victims.is_empty()).then(|| (Deduction::removing(technique, victims).dearer_by(effort), self))
    }

    /// The candidates of rows, of columns and of boxes each get a colour.
    pub fn describe(&self, found: &Deduction, board: &Board) -> Step {
        let Self { cells, ref sectors } = *self;
        let of_kind = |kind: HouseKind| {
            let own = sectors.iter().filter(|sector| sector.house.kind() == kind);
            own.map(|sector| board.among(cells & sector.house.cells(), sector.digits)).union()
        };
        let classes = [HouseKind::Row, HouseKind::Column, HouseKind::Box, HouseKind::Extra].map(of_kind);
        let step = found.step(Focus::around(cells, board), Argument::LockedSectors { cells, sectors: sectors.clone() });
        step.colouring(classes.into_iter().filter(|class| !class.is_empty()))
    }
}
