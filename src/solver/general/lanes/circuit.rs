//! A puzzle as a list of gates.

use super::gate::{Cells, Gate};
use crate::grid::Size;

pub struct Circuit {
    pub size: Size,
    pub gates: Vec<Gate>,
    /// The cells to blame for a dead end at each gate.
    pub scopes: Vec<Cells>,
    /// How much of a board's table the longest sum needs.
    pub table_length: usize,
    /// How many houses there are, and those of each cell.
    pub houses: usize,
    pub houses_of: Vec<Vec<usize>>,
}
