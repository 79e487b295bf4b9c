//! Pages of an imaginary puzzle book, with several puzzles.

use image::RgbImage;
use sudoku_calc::grid::{Cell, Grid};

use super::camera::PAGE;
use super::sheet::{Colour, Fonts, Place, Sheet};

const PAPER: Colour = [245, 242, 232];
const INK: Colour = [30; 3];

/// A square page, on which places are counted in 21sts of its side.
pub struct Book {
    sheet: Sheet,
    unit: f32,
}

impl Book {
    /// `unit` is in pixels.
    pub fn new(unit: f32) -> Self {
        Self { sheet: Sheet::new(PAGE * unit, PAGE * unit, PAPER), unit }
    }

    pub fn into_image(self) -> RgbImage {
        self.sheet.into_image()
    }

    /// A grid whose boxes have so many columns and rows, with `label` in each cell, by its column and row.
    pub fn grid(
        mut self,
        (left, top): Place,
        cell: f32,
        [across, down]: [u8; 2],
        mut label: impl FnMut(u8, u8) -> String,
    ) -> Self {
        let (left, top, cell, count) = (left * self.unit, top * self.unit, cell * self.unit, across * down);
        let side = cell * f32::from(count);
        for line in 0..=count {
            let (at, width) = (cell * f32::from(line), |step: u8| cell * if line % step == 0 { 0.07 } else { 0.025 });
            self.sheet.block((left + at, top + side / 2.0), (width(across), side), 0.0, INK);
            self.sheet.block((left + side / 2.0, top + at), (side, width(down)), 0.0, INK);
        }
        for (x, y) in (0..count).flat_map(|x| (0..count).map(move |y| (x, y))) {
            let middle = (left + (f32::from(x) + 0.5) * cell, top + (f32::from(y) + 0.5) * cell);
            self.sheet.text(&label(x, y), Fonts::INTER.regular, middle, 0.48 * cell, INK);
        }
        self
    }

    pub fn puzzle(self, corner: Place, cell: f32, clues: &Grid) -> Self {
        let digit = |x: u8, y: u8| clues.get(Cell::new(y.into(), x.into()).unwrap());
        self.grid(corner, cell, [3, 3], |x, y| digit(x, y).map(|digit| digit.to_string()).unwrap_or_default())
    }
}
