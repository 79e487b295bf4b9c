//! A puzzle as a list of gates.

use std::sync::Arc;

use super::gate::{Cells, Gate};
use crate::grid::Size;
use crate::rules::Condition;

pub struct Circuit {
    pub size: Size,
    pub gates: Vec<Gate>,
    /// What has no gate is checked lane by lane.
    pub conditions: Vec<(Arc<dyn Condition>, Cells)>,
    /// The cells to blame for a dead end at each gate, and then at each condition.
    pub scopes: Vec<Cells>,
    /// How much of a board's table the longest sum needs.
    pub table_length: usize,
    /// How many houses there are, and those of each cell.
    pub houses: usize,
    pub houses_of: Vec<Vec<usize>>,
}
