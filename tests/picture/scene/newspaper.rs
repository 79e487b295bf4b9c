//! Pages of an imaginary newspaper, and photos of them.

use std::f32::consts::TAU;

use fastrand::Rng;
use image::{Rgb, RgbImage};
use sudoku_calc::grid::{Cell, CellSet, Grid};

use super::sheet::{Colour, Fonts, Place, Sheet, mix};
use super::{Scene, between, puzzle, some_of};

/// The side of a page in cells. The puzzle is in its middle.
const PAGE: f32 = 21.0;
const TABLE: [f32; 3] = [90.0, 60.0, 40.0];

#[derive(Clone)]
pub struct Page {
    pub clues: Grid,
    pub solution: Grid,
    /// The cells that someone has filled with a pen.
    pub handwritten: CellSet,
    /// Whether yesterday's solution stands beside the puzzle.
    pub has_neighbour: bool,
    pub fonts: Fonts,
    seed: u64,
}

/// How a photo is taken.
#[derive(Clone, Copy, Debug)]
pub struct Camera {
    pub size: [u32; 2],
    /// The grid's side, as a share of the picture's shorter one.
    pub fill: f32,
    /// In whole turns.
    pub roll: f32,
    /// How much smaller the cells get from the middle of the grid to its right and bottom edges.
    pub tilt: [f32; 2],
    /// How far the paper bends the lines, in cells.
    pub curl: f32,
    /// The radius of the blur, in cells.
    pub blur: f32,
    /// The share of the light that a shadow takes.
    pub shadow: f32,
    /// The noise, in grey levels.
    pub grain: f32,
}

impl Camera {
    pub fn new(seed: u64) -> Self {
        let rng = &mut Rng::with_seed(!seed);
        Self {
            size: if rng.bool() { [960, 720] } else { [720, 960] },
            fill: between(rng, 0.35, 0.62),
            roll: if rng.bool() { rng.f32() } else { between(rng, -0.02, 0.02) },
            tilt: [between(rng, -0.15, 0.15), between(rng, -0.2, 0.2)],
            curl: between(rng, 0.0, 0.25),
            blur: between(rng, 0.0, 0.07),
            shadow: between(rng, 0.0, 0.55),
            grain: between(rng, 1.0, 9.0),
        }
    }

    /// The side of a cell in the middle of the photo, in pixels.
    fn cell(&self) -> f32 {
        self.size[0].min(self.size[1]) as f32 * self.fill / 9.0
    }

    /// The place that a pixel shows, in cells from the middle of the page.
    fn place(&self, x: u32, y: u32, (sin, cos): (f32, f32)) -> Place {
        let from_middle = |at: u32, side: u32| (at as f32 - side as f32 / 2.0) / self.cell();
        let (x, y) = (from_middle(x, self.size[0]), from_middle(y, self.size[1]));
        let depth = (1.0 - (self.tilt[0] * x + self.tilt[1] * y) / 4.5).max(0.01);
        let (u, v) = ((x * cos + y * sin) / depth, (y * cos - x * sin) / depth);
        let wave = |at: f32| {
            let phase = (at / 14.0 + 0.1).rem_euclid(1.0) * 2.0 - 1.0;
            4.0 * phase * (1.0 - phase.abs())
        };
        (u + 0.4 * self.curl * wave(v), v + self.curl * wave(u))
    }
}

impl Page {
    pub fn new(seed: u64) -> Self {
        let rng = &mut Rng::with_seed(seed);
        let (clues, solution) = puzzle(rng);
        Self { clues, solution, handwritten: CellSet::EMPTY, has_neighbour: rng.bool(), fonts: Fonts::INTER, seed }
    }

    pub fn half_solved(seed: u64) -> Self {
        let page = Self::new(seed);
        Self { handwritten: some_of(!page.clues.filled(), 0.5, &mut Rng::with_seed(!seed)), ..page }
    }

    fn print(&self, cell: f32) -> RgbImage {
        let rng = &mut Rng::with_seed(self.seed + 1);
        let (paper, ink): (Colour, Colour) =
            ([rng.u8(200..240), rng.u8(200..230), rng.u8(170..225)], [rng.u8(20..70); 3]);
        let mut sheet = Sheet::new(PAGE * cell, PAGE * cell, paper);
        let (thin, thick) = (between(rng, 0.012, 0.03), between(rng, 0.03, 0.09));
        let (height, font) = (between(rng, 0.4, 0.68), if rng.bool() { self.fonts.bold } else { self.fonts.regular });
        let middle = |(left, top): Place, side: f32, at: Cell| {
            (left + (at.column() as f32 + 0.5) * side, top + (at.row() as f32 + 0.5) * side)
        };
        let is_shaded = rng.u8(..4) == 0;
        let print_grid = |sheet: &mut Sheet, grid: &Grid, corner: Place, side: f32| {
            for at in Cell::all().filter(|at| is_shaded && at.box_index() % 2 == 1) {
                sheet.block(middle(corner, side, at), (side + 0.5, side + 0.5), 0.0, mix(paper, ink, 0.2));
            }
            sheet.rule(corner, side, 9, &[1, 2, 4, 5, 7, 8], thin * side, ink);
            sheet.rule(corner, side, 9, &[0, 3, 6, 9], thick * side, ink);
            for (at, digit) in grid.digits() {
                sheet.text(&digit.to_string(), font, middle(corner, side, at), height * side, ink);
            }
        };
        let corner = (6.0 * cell, 6.0 * cell);
        print_grid(&mut sheet, &self.clues, corner, cell);
        if self.has_neighbour {
            let beside = (between(rng, 15.3, 16.0) * cell, 6.0 * cell);
            print_grid(&mut sheet, &puzzle(rng).1, beside, between(rng, 0.45, 1.0) * cell);
        }
        let pen = [[30, 50, 150], [25, 25, 30], [105, 105, 110]][rng.usize(..3)];
        for (at, digit) in self.solution.restricted_to(self.handwritten).digits() {
            let (x, y) = middle(corner, cell, at);
            let place = (x + between(rng, -0.08, 0.08) * cell, y + between(rng, -0.08, 0.08) * cell);
            sheet.write(digit, place, between(rng, 0.5, 0.75) * cell, pen, rng);
        }
        sheet.text("SUDOKU 1482", self.fonts.bold, (10.5 * cell, 4.9 * cell), 0.7 * cell, ink);
        sheet.block((10.5 * cell, between(rng, 5.45, 5.75) * cell), (12.0 * cell, 0.08 * cell), 0.0, ink);
        for line in 0..30 {
            let words: String = (0..26).map(|_| if rng.u8(..6) == 0 { ' ' } else { rng.lowercase() }).collect();
            let (x, y) = if line < 22 { (2.8, 5.0 + line as f32 * 0.5) } else { (10.5, 4.6 + line as f32 * 0.5) };
            sheet.text(&words, self.fonts.regular, (x * cell, y * cell), 0.26 * cell, ink);
        }
        sheet.into_image()
    }

    pub fn photo(&self, camera: &Camera) -> Scene {
        let cell = (camera.cell() * 1.2).min(120.0);
        let page = self.print(cell);
        let page = (0..2).fold(page, |page, _| smeared_and_flipped(&page, (camera.blur * cell) as usize));
        let (rng, roll) = (&mut Rng::with_seed(self.seed), (camera.roll * TAU).sin_cos());
        let edge = between(rng, -3.0, 3.0);
        let image = RgbImage::from_fn(camera.size[0], camera.size[1], |x, y| {
            let (u, v) = camera.place(x, y, roll);
            let colour = sample(&page, (u + PAGE / 2.0) * cell, (v + PAGE / 2.0) * cell).unwrap_or(TABLE);
            let light = 1.0 - camera.shadow * ((u + 0.6 * v - edge) * 1.5).clamp(0.0, 1.0);
            let grain = (rng.f32() - rng.f32()) * camera.grain;
            Rgb(colour.map(|value| (value * light + grain) as u8))
        });
        Scene { image, grid: self.clues, handwritten: self.handwritten }
    }
}

/// Blurs a square picture along its rows and swaps them with its columns, so that twice is a whole blur.
fn smeared_and_flipped(page: &RgbImage, radius: usize) -> RgbImage {
    let side = page.width() as usize;
    let mut flipped = vec![0; side * side * 3];
    for (y, row) in page.as_raw().chunks(side * 3).enumerate() {
        for x in 0..side {
            let near = &row[x.saturating_sub(radius) * 3..(x + radius + 1).min(side) * 3];
            for channel in 0..3 {
                let sum: u32 = near[channel..].iter().step_by(3).map(|&value| u32::from(value)).sum();
                flipped[(x * side + y) * 3 + channel] = (sum * 3 / near.len() as u32) as u8;
            }
        }
    }
    RgbImage::from_raw(page.width(), page.height(), flipped).unwrap()
}

fn sample(page: &RgbImage, x: f32, y: f32) -> Option<[f32; 3]> {
    let inside = 0.0..page.width() as f32 - 1.0;
    (inside.contains(&x) && inside.contains(&y)).then(|| {
        let (left, top) = (x as u32, y as u32);
        let (right, down) = (x - left as f32, y - top as f32);
        let along =
            |y, i: usize| f32::from(page[(left, y)][i]) * (1.0 - right) + f32::from(page[(left + 1, y)][i]) * right;
        [0, 1, 2].map(|i| along(top, i) * (1.0 - down) + along(top + 1, i) * down)
    })
}
