//! The kinds of gate. Each takes digits out of a few cells, in every lane at once.

use std::ops::Range;

use crate::grid::{DigitSet, Size};
use crate::rules::Case;

pub const MOST_DIGITS: usize = Size::LARGEST.side();

/// Cells by their [position](Size::position).
pub type Cells = Vec<u8>;

/// A digit that some cells need, and that is in none of `unseen`, goes from the `victims`, which see all the others.
pub struct Pointing {
    pub unseen: Cells,
    pub victims: Cells,
}

/// The digits of one cell that go with a digit of another: all those below one, all from one on, and some between.
#[derive(Clone, Copy, Default)]
pub struct Partners {
    pub below: u8,
    pub from: u8,
    pub between: DigitSet,
}

/// A part of a sum has at most this many totals.
pub const MOST_TOTALS: usize = 32;

/// A set of digits for a cage.
#[derive(Clone)]
pub struct Set {
    /// The indices of its digits, followed by those of all the others.
    pub digits: [u8; MOST_DIGITS],
    /// Where the table has the lanes that allow its total. For a cage on its own that is the first place, with all.
    pub total: usize,
}

/// One part of a sum. Each of its totals, from the lowest or from the highest, moves the partial sum `stride` further.
pub struct Step {
    pub totals: Totals,
    pub stride: usize,
    pub is_reversed: bool,
    /// Where the partial sums before it and after it lie in the table.
    pub before: Range<usize>,
    pub after: Range<usize>,
    /// How far on in the table the same partial sum lies after it.
    pub shift: usize,
}

pub enum Totals {
    /// The digits of one cell.
    Cell(u8),
    /// Those of several cells, which an earlier gate puts in the table and a later one reads.
    Table(Range<usize>),
}

/// For each digit of a cell, the states that it leads from and to.
pub struct Layer {
    pub cell: u8,
    pub moves: Vec<Vec<[u32; 2]>>,
}

pub enum Gate {
    /// Every digit once.
    House { cells: Cells, index: usize },
    /// Each of these digits is in one of the cells.
    Needs { digits: DigitSet, pointing: Vec<Pointing> },
    /// The digit of a cell is not that of some peers which share no house with it.
    Peers { cell: u8, others: Cells },
    /// Different digits that make one of some sets.
    Cage { cells: Cells, sets: Vec<Set>, rests_of_houses: Vec<Cells>, pointing: Vec<Pointing> },
    /// A digit of `cell` needs a partner in `other`.
    Pair { cell: u8, other: u8, partners: [Partners; MOST_DIGITS] },
    /// Notes in the table which totals some different digits can make.
    Totals { cells: Cells, sets: Vec<Set>, totals: Range<usize> },
    /// Any sum. Its partial sums lie in this part of the table.
    Sum { steps: Vec<Step>, partial_sums: Range<usize> },
    /// The cells of a house fit one of some cases. Each comes with its sets, where the marks' digits are listed last.
    Division { cells: Cells, cases: Vec<(Case, Vec<Set>)> },
    /// An automaton, with a layer for each cell. Its states are places in the table from 1 on, and the last accepts.
    Automaton { layers: Vec<Layer>, states: usize },
    /// Every digit of one side is on the other too.
    Same { sides: [Cells; 2] },
}

impl Gate {
    /// About how many operations on vectors it takes.
    pub fn cost(&self, side: usize) -> usize {
        let of_pointing =
            |all: &[Pointing]| all.iter().map(|each| side * (each.unseen.len() + each.victims.len())).sum();
        match self {
            Self::House { .. } | Self::Same { .. } => 20 * side * side,
            Self::Needs { pointing, .. } => of_pointing(pointing),
            Self::Peers { others, .. } => side * (2 * others.len() + 5),
            Self::Cage { cells, sets, pointing, .. } => {
                7 * cells.len().pow(2) * (sets.len() + side) + of_pointing(pointing)
            }
            Self::Division { cases, .. } => cases.iter().map(|(_, sets)| side * side * (2 + sets.len())).sum(),
            Self::Automaton { layers, .. } => {
                layers.iter().flat_map(|layer| &layer.moves).map(|moves| 12 * moves.len()).sum()
            }
            Self::Pair { .. } => 12 * side,
            Self::Totals { cells, sets, .. } => sets.len() * (side + cells.len().pow(2)),
            Self::Sum { partial_sums, .. } => 6 * side * partial_sums.len(),
        }
    }
}
