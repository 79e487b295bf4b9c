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
    /// Whether those lines make a grid of its size that goes no further.
    pub is_ruled: bool,
    /// The cells whose lines are missing though most others are there, as under a thumb or in a glare.
    pub hidden: CellSet,
    pub table: Table,
}

impl Proposal {
    /// The same cells, with the corner that lies so many further clockwise as the top left.
    pub fn turned(&self, turns: usize) -> Self {
        self.rearranged(|place| (0..turns).fold(place, |place, _| Point::new(self.mesh.side() - place.y, place.x)))
    }

    /// The same cells, from right to left.
    pub fn mirrored(&self) -> Self {
        self.rearranged(|place| Point::new(self.mesh.side() - place.x, place.y))
    }

    /// `former` takes a place in the new grid to the same in this one.
    fn rearranged(&self, former: impl Fn(Point) -> Point) -> Self {
        let size = self.mesh.size;
        let was_hidden = |&cell: &Cell| {
            let Point { x, y } = former(Mesh::middle_of(cell));
            size.cell(y as usize, x as usize).is_some_and(|cell| self.hidden.contains(cell))
        };
        let mesh = Mesh::new(size, |place| self.mesh.at(former(place)));
        Self { mesh, hidden: size.cells().filter(was_hidden).collect(), ..self.clone() }
    }
}
