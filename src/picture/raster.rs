//! Pixels, kept at several resolutions and sampled between their centres.

use std::fmt;

use super::Point;

/// Finer levels are dropped: no grid needs them, and the window keeps the picture in memory.
const MOST_KEPT_PIXELS: usize = 17_000_000;
/// The longer side of the coarsest level is below this.
const COARSEST_SIDE: usize = 128;
/// A pixel is sampled in so many steps across and down.
const STEPS: u64 = 64;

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
                let [red, green, blue] = colour(share);
                rgba.extend_from_slice(&[(red + 0.5) as u8, (green + 0.5) as u8, (blue + 0.5) as u8, 255]);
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

#[inline]
pub(super) fn grey(colour: Colour) -> f32 {
    dot(colour, [0.3, 0.59, 0.11])
}

#[inline]
pub(super) fn dot(a: Colour, b: Colour) -> f32 {
    a[0] * b[0] + a[1] * b[1] + a[2] * b[2]
}

#[inline]
pub(super) fn difference(a: Colour, b: Colour) -> Colour {
    [a[0] - b[0], a[1] - b[1], a[2] - b[2]]
}

pub(super) fn distance(a: Colour, b: Colour) -> f32 {
    dot(difference(a, b), difference(a, b)).sqrt()
}

#[inline]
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
    #[inline]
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

    /// The four pixels round `point`, blended. `pixel` gives one by its index, and the result is `STEPS²` times too large.
    #[inline(always)]
    fn blend(&self, point: Point, pixel: impl Fn(usize) -> u64) -> u64 {
        let (width, steps) = (self.raster.width, STEPS as f32 / self.scale);
        let stepped = |at: f32, size: usize| {
            ((at * steps - (STEPS - 1) as f32 / 2.0) as i32).max(0).min((size as i32 - 1).saturating_mul(STEPS as i32))
                as u64
        };
        let (x, y) = (stepped(point.x, width), stepped(point.y, self.raster.height));
        let (first, right, down) = ((y / STEPS) as usize * width + (x / STEPS) as usize, x % STEPS, y % STEPS);
        let along = |left: usize| pixel(left) * (STEPS - right) + pixel(left + usize::from(right > 0)) * right;
        along(first) * (STEPS - down) + along(first + width * usize::from(down > 0)) * down
    }

    #[inline(always)]
    pub fn grey(&self, point: Point) -> f32 {
        self.blend(point, |index| self.greys[index].into()) as i32 as f32 / (STEPS * STEPS) as f32
    }

    /// The three channels are blended at once, each in 20 bits of one number.
    #[inline(always)]
    pub fn colour(&self, point: Point) -> Colour {
        let pixels = self.raster.pixels();
        let blended = self.blend(point, |index| {
            let [red, green, blue] = pixels[index];
            u64::from(red) | u64::from(green) << 20 | u64::from(blue) << 40
        });
        let channel = |shift: u32| (blended >> shift & 0xf_ffff) as i32 as f32 / (STEPS * STEPS) as f32;
        [channel(0), channel(20), channel(40)]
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
        self.is_near(point, 0.0)
    }

    /// Whether `point` lies in the picture, or at most `margin` outside it.
    pub fn is_near(&self, point: Point, margin: f32) -> bool {
        (-margin..=self.extent.x + margin).contains(&point.x) && (-margin..=self.extent.y + margin).contains(&point.y)
    }
}
