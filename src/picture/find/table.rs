//! How far the lines of a lattice run.

use std::ops::Range;

use crate::picture::PictureError;
use crate::picture::mesh::Mesh;
use crate::text::{Message, message};

/// The usual sizes of puzzles, other than 9.
const USUAL_SIDES: [usize; 7] = [4, 6, 8, 10, 12, 16, 25];

/// The ruled cells round the middle of a proposal, however many they are.
#[derive(Clone)]
pub(in crate::picture) struct Table {
    /// Counted from the proposal's first column and row, as it was before any turning.
    pub columns: Range<i32>,
    pub rows: Range<i32>,
    /// A mesh stretched over all of them.
    pub outline: Mesh,
}

impl Table {
    /// A sudoku is square, and a line or two may be lost at its edge.
    fn side(&self) -> usize {
        let seen = self.columns.len().max(self.rows.len());
        USUAL_SIDES.into_iter().find(|usual| (seen..=seen + 2).contains(usual)).unwrap_or(seen)
    }

    /// Whether `mesh` lies on these cells.
    pub fn holds(&self, mesh: &Mesh) -> bool {
        let cell = self.outline.width() / ((self.columns.len() * self.rows.len()) as f32).sqrt();
        self.outline.contains(mesh.middle()) && (0.6..1.6).contains(&(mesh.pitch() / cell))
    }

    /// Why it is not read.
    pub fn refusal(&self) -> PictureError {
        PictureError::OtherSize(self.side())
    }

    /// The same, where there is something else to read.
    pub fn remark(&self) -> Message {
        message!("picture-other-size-left-out", side = self.side())
    }
}
