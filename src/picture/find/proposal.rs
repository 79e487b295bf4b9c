//! What the search for lines and digits hands to the model.

use super::Table;
use crate::grid::{Cell, CellSet};
use crate::picture::Point;
use crate::picture::mesh::Mesh;

/// A mesh that may be the grid.
#[derive(Clone)]
pub(in crate::picture) struct Proposal {
    pub mesh: Mesh,
    /// The share of its lines that were seen.
    pub lines: f32,
    /// Whether those lines make a 9×9 grid that goes no further.
    pub is_ruled: bool,
    /// The cells whose lines are missing though most others are there, as under a thumb or in a glare.
    pub hidden: CellSet,
    pub table: Table,
}

impl Proposal {
    /// The same cells, with the top right corner as the top left.
    pub fn turned(&self) -> Self {
        self.rearranged(|place| Point::new(9.0 - place.y, place.x))
    }

    /// The same cells, from right to left.
    pub fn mirrored(&self) -> Self {
        self.rearranged(|place| Point::new(9.0 - place.x, place.y))
    }

    /// `former` takes a place in the new grid to the same in this one.
    fn rearranged(&self, former: fn(Point) -> Point) -> Self {
        let was_hidden = |&cell: &Cell| {
            let Point { x, y } = former(Mesh::middle_of(cell));
            Cell::new(y as usize, x as usize).is_some_and(|cell| self.hidden.contains(cell))
        };
        let mesh = Mesh::new(|place| self.mesh.at(former(place)));
        Self { mesh, hidden: Cell::all().filter(was_hidden).collect(), ..self.clone() }
    }
}
