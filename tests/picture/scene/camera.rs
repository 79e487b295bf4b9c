//! Photos of a page.

use std::f32::consts::TAU;

use fastrand::Rng;
use image::{Rgb, RgbImage};

use super::between;
use super::sheet::Place;

/// The side of a page in cells. The puzzle is in its middle.
pub const PAGE: f32 = 21.0;
const TABLE: [f32; 3] = [90.0, 60.0, 40.0];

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

    /// A sharp photo of the whole grid, nearly level.
    pub fn careful(seed: u64) -> Self {
        Self { fill: 0.68, blur: 0.015, roll: 0.01, ..Self::new(seed) }
    }

    /// A phone's photo from close by, as one takes it of small print.
    pub fn close(seed: u64) -> Self {
        let any = Self::new(seed);
        Self { size: any.size.map(|side| side * 3 / 2), fill: any.fill / 2.0 + 0.38, blur: any.blur / 3.0, ..any }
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

    /// `print` draws the page with cells of so many pixels.
    pub fn photo(&self, seed: u64, print: impl FnOnce(f32) -> RgbImage) -> RgbImage {
        let cell = (self.cell() * 1.2).min(120.0);
        let page = (0..2).fold(print(cell), |page, _| smeared_and_flipped(&page, (self.blur * cell) as usize));
        let (rng, roll) = (&mut Rng::with_seed(seed), (self.roll * TAU).sin_cos());
        let edge = between(rng, -3.0, 3.0);
        RgbImage::from_fn(self.size[0], self.size[1], |x, y| {
            let (u, v) = self.place(x, y, roll);
            let colour = sample(&page, (u + PAGE / 2.0) * cell, (v + PAGE / 2.0) * cell).unwrap_or(TABLE);
            let light = 1.0 - self.shadow * ((u + 0.6 * v - edge) * 1.5).clamp(0.0, 1.0);
            let grain = (rng.f32() - rng.f32()) * self.grain;
            Rgb(colour.map(|value| (value * light + grain) as u8))
        })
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
