//! Seeded pictures of puzzles whose right reading is known. They share no code with the trainer.

// The tests and the benchmark each use their own part of this.
#![allow(dead_code, unused_imports)]

mod app;
mod book;
mod camera;
mod newspaper;
pub mod real;
mod setting;
mod sheet;
mod tally;
mod variant;

use std::io::Cursor;

pub use app::{App, Device, MarkLayout, Ruling, Telling};
pub use book::Book;
pub use camera::Camera;
use fastrand::Rng;
use image::{ImageFormat, RgbImage};
pub use newspaper::{Page, Pen};
pub use real::Case;
pub use setting::{Kind, Setting};
pub use sheet::{Fonts, Sheet};
use sudoku_calc::grid::{Cell, CellSet, Digit, Grid};
use sudoku_calc::picture::{Picture, PictureError, Reading};
use sudoku_calc::solver::Deadline;

pub use tally::{Tally, Truth};
pub use variant::{Extra, Print, Style, Symbols};

use crate::common::{EASY, EASY_SOLVED, INKALA, INKALA_SOLVED, grid};

/// A picture, and what it shows.
pub struct Scene {
    pub image: RgbImage,
    pub truth: Truth,
}

impl Scene {
    /// A picture whose content the test knows itself.
    pub fn of(image: RgbImage) -> Self {
        Self { image, truth: Truth::default() }
    }

    pub fn file(&self, format: ImageFormat) -> Vec<u8> {
        let mut file = Cursor::new(Vec::new());
        self.image.write_to(&mut file, format).unwrap();
        file.into_inner()
    }

    pub fn picture(&self) -> Picture {
        let rgba: Vec<u8> = self.image.pixels().flat_map(|pixel| [pixel[0], pixel[1], pixel[2], 255]).collect();
        Picture::from_rgba(self.image.width() as usize, self.image.height() as usize, &rgba).unwrap()
    }

    /// Every large digit that is read.
    pub fn digits(&self) -> Grid {
        self.read().unwrap().puzzle.shown()
    }

    pub fn read(&self) -> Result<Reading, PictureError> {
        self.picture().read(&Deadline::never())
    }
}

/// A puzzle and its solution: a well-known pair with its digits, rows and columns shuffled.
pub fn puzzle(rng: &mut Rng) -> (Grid, Grid) {
    let mut lines = || {
        let mut bands = [[0, 1, 2], [3, 4, 5], [6, 7, 8]];
        rng.shuffle(&mut bands);
        bands.iter_mut().for_each(|band| rng.shuffle(band));
        bands.concat()
    };
    let (rows, columns, digits) = (lines(), lines(), lines());
    let shuffled = |line: &str| {
        grid(line).digits().fold(Grid::EMPTY, |grid, (cell, digit)| {
            let cell = Cell::new(rows[cell.row()], columns[cell.column()]).unwrap();
            grid.with(cell, Digit::new(digits[digit.index()] as u8 + 1))
        })
    };
    let (puzzle, solution) = if rng.u8(..4) == 0 { (INKALA, INKALA_SOLVED) } else { (EASY, EASY_SOLVED) };
    (shuffled(puzzle), shuffled(solution))
}

fn between(rng: &mut Rng, low: f32, high: f32) -> f32 {
    low + (high - low) * rng.f32()
}

fn some_of(cells: CellSet, share: f32, rng: &mut Rng) -> CellSet {
    cells.iter().filter(|_| rng.f32() < share).collect()
}
