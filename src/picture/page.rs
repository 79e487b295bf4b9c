//! All the grids of a picture, in reading order.

use super::candidate::GridCandidate;
use super::limits::MAX_GRIDS;
use super::mesh::Mesh;
use super::raster::Pyramid;
use super::search::Findings;
use super::{PictureError, Point, Reading};
use crate::solver::Deadline;
use crate::text::{Message, message};

/// A grid is what the picture was taken of if it is this much more prominent than any other. Equal grids on one page
/// differ by up to a quarter, through their distance from its middle.
const STANDS_OUT: f32 = 1.3;

/// What was read from all the grids of a picture.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Page {
    /// The grids, row by row and from left to right as their digits stand. There is at least one.
    pub readings: Vec<Reading>,
    /// The place in `readings` of the one that is largest and nearest the middle.
    pub main: usize,
    /// Whether that one stands out from the others.
    pub has_subject: bool,
    /// What else the picture holds, which was not read. The user should be told.
    pub remarks: Vec<Message>,
}

impl Page {
    pub(super) fn of(pyramid: &Pyramid, findings: &Findings, deadline: &Deadline) -> Result<Self, PictureError> {
        let chief = findings.main(pyramid)?;
        let grids = in_reading_order(findings.grids.iter().collect(), &chief.mesh);
        let main = grids.iter().position(|&grid| std::ptr::eq(grid, chief)).unwrap_or(0);
        let rivals = grids.iter().filter(|grid| STANDS_OUT * grid.prominence(pyramid) > chief.prominence(pyramid));
        let mut remarks: Vec<Message> = findings.other_sizes.iter().map(|table| table.remark()).collect();
        remarks.extend(findings.is_cut_short.then(|| message!("picture-too-many-grids", limit = MAX_GRIDS)));
        let readings = grids.iter().map(|grid| Reading::of(pyramid, grid, deadline)).collect::<Result<_, _>>()?;
        Ok(Self { readings, main, has_subject: rivals.count() == 1, remarks })
    }
}

/// Rows run as those of `main` do. A row holds the grids whose middles are within half a grid of its highest one's.
fn in_reading_order<'a>(mut grids: Vec<&'a GridCandidate>, main: &Mesh) -> Vec<&'a GridCandidate> {
    let [top_left, top_right, _, bottom_left] = main.corners();
    let (right, down) = (top_right - top_left, bottom_left - top_left);
    // In cells' own directions, which a tilt leaves not quite square to each other.
    let place = |grid: &GridCandidate| {
        let middle = grid.mesh.middle();
        Point::new(middle.cross(down), right.cross(middle)) * (down.length() / right.cross(down))
    };
    grids.sort_by(|a, b| place(a).y.total_cmp(&place(b).y));
    let mut rest = &mut grids[..];
    while let Some(first) = rest.first() {
        let bottom = place(first).y + first.mesh.width() / 2.0;
        let (row, below) = rest.split_at_mut(rest.partition_point(|grid| place(grid).y <= bottom).max(1));
        row.sort_by(|a, b| place(a).x.total_cmp(&place(b).x));
        rest = below;
    }
    grids
}
