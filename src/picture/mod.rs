//! Reading a puzzle from a photo or a screenshot.
//!
//! ```no_run
//! use sudoku_calc::picture::Picture;
//! use sudoku_calc::solver::Deadline;
//!
//! let picture = Picture::decode(&std::fs::read("puzzle.jpg")?)?;
//! let reading = picture.read(&Deadline::default())?;
//! println!("{}, with {} cells to check", reading.puzzle.shown(), reading.doubtful.len());
//! // It may be a killer, a jigsaw or of another size, so it is solved with its rules.
//! println!("{}", reading.puzzle.solve(2, &Deadline::default()).verdict.name());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

// `find` proposes meshes. `search` keeps the best `candidate` of each grid, and drops what has an unread `size`. For a
// `reading`, `digits` weighs what each cell may hold, `variant` reads the rules, `clues` tells the player's digits
// apart, `settle` decides what is unsure, and `notes` reads the pencil marks.
mod alphabet;
mod borders;
mod candidate;
mod clues;
mod contents;
mod decode;
mod digits;
mod error;
mod find;
mod geometry;
mod handwriting;
mod limits;
mod mesh;
mod model;
mod network;
mod notes;
mod page;
mod patch;
mod per_cell;
mod raster;
mod reading;
mod scanned_tiff;
mod search;
mod settle;
mod size;
mod trial;
mod variant;

use std::fmt;

pub use decode::is_picture;
pub use error::PictureError;
pub use geometry::Point;
pub use limits::{MAX_BYTES, MAX_GRIDS, MAX_PIXELS};
pub use page::Page;
pub use raster::Pixels;
pub use reading::Reading;

use crate::solver::Deadline;
use crate::text::message;
use raster::Pyramid;

/// A decoded picture, turned as its rotation tag says.
#[derive(Clone)]
pub struct Picture {
    size: [usize; 2],
    pyramid: Pyramid,
    /// Whether its file has further pages or frames.
    is_first_of_several: bool,
}

impl Picture {
    /// Decodes a JPEG, HEIC, PNG, WebP, GIF, BMP or TIFF file of at most [`MAX_BYTES`] and [`MAX_PIXELS`].
    pub fn decode(bytes: &[u8]) -> Result<Self, PictureError> {
        let (raster, is_first_of_several) = decode::decode(bytes)?;
        Ok(Self { is_first_of_several, ..Self::new(raster) })
    }

    /// Takes rows of red, green, blue and alpha bytes, not premultiplied, as a clipboard gives them.
    pub fn from_rgba(width: usize, height: usize, rgba: &[u8]) -> Result<Self, PictureError> {
        decode::flatten(width, height, rgba).map(Self::new)
    }

    fn new(raster: raster::Raster) -> Self {
        Self { size: [raster.width, raster.height], pyramid: Pyramid::new(raster), is_first_of_several: false }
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
        let findings = search::search(&self.pyramid, deadline)?;
        Reading::of(&self.pyramid, findings.main(&self.pyramid)?, deadline)
    }

    /// Finds all the grids, up to [`MAX_GRIDS`], and reads them.
    pub fn read_page(&self, deadline: &Deadline) -> Result<Page, PictureError> {
        let mut page = Page::of(&self.pyramid, &search::search(&self.pyramid, deadline)?, deadline)?;
        page.remarks.extend(self.is_first_of_several.then(|| message!("picture-first-page-only")));
        Ok(page)
    }

    /// Reads the grid whose corners are roughly these, in any order.
    pub fn read_within(&self, corners: [Point; 4], deadline: &Deadline) -> Result<Reading, PictureError> {
        Reading::of(&self.pyramid, &search::within(&self.pyramid, corners, deadline)?, deadline)
    }
}

impl fmt::Debug for Picture {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Picture").field("size", &self.size).finish_non_exhaustive()
    }
}
