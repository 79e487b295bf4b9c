//! Pixels, kept at several resolutions and sampled between their centres.

use std::fmt;

use super::Point;

/// Finer levels are dropped: no grid needs them, and the window keeps the picture in memory.
const MOST_KEPT_PIXELS: usize = 17_000_000;
/// The longer side of the coarsest level is below this.
const COARSEST_SIDE: usize = 128;

/// An opaque picture to show.
#[derive(Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Pixels {
    /// The width and the height.
    pub size: [usize; 2],
    /// Red, green, blue and alpha bytes, row by row from the top.
    pub rgba: Vec<u8>,
}

impl Pixels {
    /// `colour` is given each pixel's centre, as shares of the width and height.
    pub(super) fn painted(size: [usize; 2], colour: impl Fn(Point) -> Colour) -> Self {
        let [width, height] = size;
        let mut rgba = Vec::with_capacity(width * height * 4);
        for y in 0..height {
            for x in 0..width {
                let share = Point::new((x as f32 + 0.5) / width as f32, (y as f32 + 0.5) / height as f32);
                let [red, green, blue] = colour(share).map(|value| (value + 0.5) as u8);
                rgba.extend([red, green, blue, 255]);
            }
        }
        Self { size, rgba }
    }
}

impl fmt::Debug for Pixels {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Pixels").field("size", &self.size).finish_non_exhaustive()
    }
}

/// Red, green and blue, each from 0 to 255.
pub(super) type Colour = [f32; 3];

pub(super) fn grey(colour: Colour) -> f32 {
    dot(colour, [0.3, 0.59, 0.11])
}

pub(super) fn dot(a: Colour, b: Colour) -> f32 {
    a[0] * b[0] + a[1] * b[1] + a[2] * b[2]
}

pub(super) fn difference(a: Colour, b: Colour) -> Colour {
    [0, 1, 2].map(|i| a[i] - b[i])
}

pub(super) fn distance(a: Colour, b: Colour) -> f32 {
    dot(difference(a, b), difference(a, b)).sqrt()
}

pub(super) fn luma([red, green, blue]: [u8; 3]) -> u8 {
    ((77 * u16::from(red) + 150 * u16::from(green) + 29 * u16::from(blue) + 128) >> 8) as u8
}

/// At least one pixel, as red, green and blue bytes.
#[derive(Clone)]
pub(super) struct Raster {
    pub width: usize,
    pub height: usize,
    pub rgb: Vec<u8>,
}

impl Raster {
    fn pixels(&self) -> &[[u8; 3]] {
        self.rgb.as_chunks().0
    }

    fn halved(&self) -> Self {
        let (width, height) = (self.width.div_ceil(2), self.height.div_ceil(2));
        let row = |y: usize| &self.pixels()[y.min(self.height - 1) * self.width..][..self.width];
        let mut pixels: Vec<[u8; 3]> = Vec::with_capacity(width * height);
        for y in 0..height {
            pixels.extend(row(2 * y).chunks(2).zip(row(2 * y + 1).chunks(2)).map(|(upper, lower)| {
                let block = [upper[0], upper[upper.len() - 1], lower[0], lower[lower.len() - 1]];
                let mean = |channel: usize| (block.iter().map(|pixel| u16::from(pixel[channel])).sum::<u16>() + 2) / 4;
                [mean(0) as u8, mean(1) as u8, mean(2) as u8]
            }));
        }
        Self { width, height, rgb: pixels.into_flattened() }
    }
}

/// The picture at one resolution. It is sampled in the whole picture's coordinates, and its edges go on for ever.
#[derive(Clone)]
pub(super) struct Level {
    /// The side of one of its pixels, in the picture's.
    pub scale: f32,
    pub greys: Vec<u8>,
    raster: Raster,
}

impl Level {
    pub fn size(&self) -> [usize; 2] {
        [self.raster.width, self.raster.height]
    }

    /// The four pixels round `point`, each with its weight.
    #[inline]
    fn around(&self, point: Point) -> [(usize, f32); 4] {
        let [width, height] = self.size();
        let between = |at: f32, size: usize| {
            let at = (at / self.scale - 0.5).clamp(0.0, (size - 1) as f32);
            let before = at as u32;
            ((before as usize).min(size - 1), (before as usize + 1).min(size - 1), at - before as f32)
        };
        let ((left, right, x), (top, bottom, y)) = (between(point.x, width), between(point.y, height));
        [
            (top * width + left, (1.0 - x) * (1.0 - y)),
            (top * width + right, x * (1.0 - y)),
            (bottom * width + left, (1.0 - x) * y),
            (bottom * width + right, x * y),
        ]
    }

    #[inline]
    pub fn grey(&self, point: Point) -> f32 {
        self.around(point).iter().map(|&(index, weight)| f32::from(self.greys[index]) * weight).sum()
    }

    #[inline]
    pub fn colour(&self, point: Point) -> Colour {
        let (pixels, mut colour) = (self.raster.pixels(), [0.0; 3]);
        for (index, weight) in self.around(point) {
            for (sum, value) in colour.iter_mut().zip(pixels[index]) {
                *sum += f32::from(value) * weight;
            }
        }
        colour
    }
}

/// The picture, halved again and again.
#[derive(Clone)]
pub(super) struct Pyramid {
    /// The bottom right corner of the picture.
    pub extent: Point,
    /// Finest first, and never empty.
    pub levels: Vec<Level>,
}

impl Pyramid {
    pub fn new(raster: Raster) -> Self {
        let extent = Point::new(raster.width as f32, raster.height as f32);
        let (mut levels, mut next, mut scale) = (Vec::new(), Some(raster), 1.0);
        while let Some(raster) = next {
            next = (raster.width.max(raster.height) >= COARSEST_SIDE).then(|| raster.halved());
            if raster.pixels().len() <= MOST_KEPT_PIXELS {
                levels.push(Level { scale, greys: raster.pixels().iter().copied().map(luma).collect(), raster });
            }
            scale *= 2.0;
        }
        Self { extent, levels }
    }

    /// The coarsest level whose pixels are no larger than `step`, or else the finest.
    pub fn level_for(&self, step: f32) -> &Level {
        self.levels.iter().rfind(|level| level.scale <= step).unwrap_or(&self.levels[0])
    }

    pub fn contains(&self, point: Point) -> bool {
        (0.0..=self.extent.x).contains(&point.x) && (0.0..=self.extent.y).contains(&point.y)
    }
}
