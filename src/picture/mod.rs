//! Reading a puzzle from a photo or a screenshot.
//!
//! ```no_run
//! use sudoku_calc::picture::Picture;
//! use sudoku_calc::solver::Deadline;
//!
//! let picture = Picture::decode(&std::fs::read("puzzle.jpg")?)?;
//! let reading = picture.read(&Deadline::default())?;
//! println!("{}, with {} cells to check", reading.grid, reading.doubtful.len());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

// `find` proposes meshes, `candidate` lets the model look at each and keeps the best, `digits` weighs what
// each of its cells may hold, and `rules` settles the unsure ones.
mod candidate;
mod decode;
mod digits;
mod error;
mod find;
mod geometry;
mod handwriting;
mod limits;
mod mesh;
mod model;
mod patch;
mod raster;
mod rules;

use std::fmt;

pub use decode::is_picture;
pub use error::PictureError;
pub use geometry::Point;
pub use limits::{MAX_BYTES, MAX_PIXELS};
pub use raster::Pixels;

use crate::grid::{CellSet, Grid};
use crate::solver::Deadline;
use candidate::GridCandidate;
use raster::Pyramid;

/// A decoded picture, turned as its rotation tag says.
#[derive(Clone)]
pub struct Picture {
    size: [usize; 2],
    pyramid: Pyramid,
}

/// What was read from a picture.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Reading {
    /// The large printed digits. Pencil marks and handwriting are left out.
    pub grid: Grid,
    /// The cells, filled or blank, that a person should compare with the picture.
    pub doubtful: CellSet,
    /// The grid's top left, top right, bottom right and bottom left corner, as its digits stand.
    /// A corner that was cut off lies outside the picture.
    pub corners: [Point; 4],
    /// The grid alone, upright and square, with its cells at exact ninths.
    pub straightened: Pixels,
}

impl Picture {
    /// Decodes a JPEG, PNG or WebP file of at most [`MAX_BYTES`] and [`MAX_PIXELS`].
    pub fn decode(bytes: &[u8]) -> Result<Self, PictureError> {
        decode::decode(bytes).map(Self::new)
    }

    /// Takes rows of red, green, blue and alpha bytes, not premultiplied, as a clipboard gives them.
    pub fn from_rgba(width: usize, height: usize, rgba: &[u8]) -> Result<Self, PictureError> {
        decode::flatten(width, height, rgba).map(Self::new)
    }

    fn new(raster: raster::Raster) -> Self {
        Self { size: [raster.width, raster.height], pyramid: Pyramid::new(raster) }
    }

    /// The width and height in pixels, which is the range of every [`Point`].
    pub fn size(&self) -> [usize; 2] {
        self.size
    }

    /// The whole picture, reduced if need be so that no side is longer than `longest_side`.
    pub fn preview(&self, longest_side: usize) -> Pixels {
        let [width, height] = self.size;
        let step = (width.max(height) as f32 / longest_side.max(1) as f32).max(1.0);
        let level = self.pyramid.level_for(step * 1.4);
        let size = self.size.map(|side| ((side as f32 / step).round() as usize).max(1));
        Pixels::painted(size, |share| level.colour(Point::new(share.x * width as f32, share.y * height as f32)))
    }

    /// Finds the grid and reads it. Of several grids, it takes the one that is largest and nearest the middle.
    pub fn read(&self, deadline: &Deadline) -> Result<Reading, PictureError> {
        self.reading(candidate::search(&self.pyramid, deadline)?, deadline)
    }

    /// Reads the grid whose corners are roughly these, in any order.
    pub fn read_within(&self, corners: [Point; 4], deadline: &Deadline) -> Result<Reading, PictureError> {
        self.reading(candidate::within(&self.pyramid, corners, deadline)?, deadline)
    }

    fn reading(&self, candidate: GridCandidate, deadline: &Deadline) -> Result<Reading, PictureError> {
        let cells = digits::weigh(&self.pyramid, &candidate);
        let (grid, doubtful) = rules::settle(&cells, deadline)?;
        let straightened = patch::straightened(&self.pyramid, &candidate.mesh);
        Ok(Reading { grid, doubtful, corners: candidate.mesh.corners(), straightened })
    }
}

impl fmt::Debug for Picture {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Picture").field("size", &self.size).finish_non_exhaustive()
    }
}
