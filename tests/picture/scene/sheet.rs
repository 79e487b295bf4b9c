//! Something to draw on.

use fastrand::Rng;
use image::RgbImage;
use skrifa::instance::{LocationRef, Size};
use skrifa::outline::OutlinePen;
use skrifa::{FontRef, MetadataProvider};
use sudoku_calc::grid::Digit;
use tiny_skia::{Color, FillRule, LineCap, LineJoin, Paint, Path, PathBuilder, Pixmap, Rect, Stroke, Transform};

use super::between;

pub type Colour = [u8; 3];
pub type Place = (f32, f32);

/// The font files for clues, and for everything else.
#[derive(Clone, Copy)]
pub struct Fonts {
    pub bold: &'static [u8],
    pub regular: &'static [u8],
}

impl Fonts {
    pub const INTER: Self = Self {
        bold: include_bytes!("../../../assets/fonts/Inter-Bold.otf"),
        regular: include_bytes!("../../../assets/fonts/Inter-Regular.otf"),
    };
}

/// The points that a pen steers by to write each digit, as "xy" on a 10 by 10 pad.
const HANDWRITING: [&str; 9] = [
    "23 60 60 59",
    "12 40 81 56 19 19 98",
    "11 70 73 34 34 85 78 19",
    "50 16 16 96 96 64 62 69",
    "80 20 20 24 24 83 88 19",
    "70 22 18 69 86 44 27",
    "11 90 90 54 49",
    "71 20 13 86 69 18 35 82 50",
    "82 50 11 25 82 82 78 29",
];

pub fn mix(from: Colour, to: Colour, share: f32) -> Colour {
    [0, 1, 2].map(|i| (f32::from(from[i]) + (f32::from(to[i]) - f32::from(from[i])) * share) as u8)
}

fn paint([red, green, blue]: Colour) -> Paint<'static> {
    let mut paint = Paint::default();
    paint.set_color_rgba8(red, green, blue, 255);
    paint
}

pub struct Sheet(Pixmap);

impl Sheet {
    pub fn new(width: f32, height: f32, [red, green, blue]: Colour) -> Self {
        let mut pixmap = Pixmap::new(width as u32, height as u32).unwrap();
        pixmap.fill(Color::from_rgba8(red, green, blue, 255));
        Self(pixmap)
    }

    pub fn into_image(self) -> RgbImage {
        let rgb = self.0.data().as_chunks().0.iter().map(|&[red, green, blue, _]| [red, green, blue]);
        RgbImage::from_raw(self.0.width(), self.0.height(), rgb.collect::<Vec<_>>().into_flattened()).unwrap()
    }

    fn fill(&mut self, path: &Path, colour: Colour, transform: Transform) {
        self.0.fill_path(path, &paint(colour), FillRule::Winding, transform, None);
    }

    fn stroke(&mut self, path: &Path, width: f32, colour: Colour) {
        let stroke = Stroke { width, line_cap: LineCap::Round, line_join: LineJoin::Round, ..Stroke::default() };
        self.0.stroke_path(path, &paint(colour), &stroke, Transform::identity(), None);
    }

    pub fn line(&mut self, from: Place, to: Place, width: f32, colour: Colour) {
        let mut path = PathBuilder::new();
        path.move_to(from.0, from.1);
        path.line_to(to.0, to.1);
        self.stroke(&path.finish().unwrap(), width, colour);
    }

    /// Fills a rectangle round `middle`, whose corners have this `radius`.
    pub fn block(&mut self, (x, y): Place, (width, height): (f32, f32), radius: f32, colour: Colour) {
        let (width, height) = ((width - 2.0 * radius).max(0.1), (height - 2.0 * radius).max(0.1));
        let core = PathBuilder::from_rect(Rect::from_xywh(x - width / 2.0, y - height / 2.0, width, height).unwrap());
        self.fill(&core, colour, Transform::identity());
        if radius > 0.0 {
            self.stroke(&core, 2.0 * radius, colour);
        }
    }

    /// Draws the lines with these numbers, across and down, of a square of `count` cells.
    pub fn rule(&mut self, (left, top): Place, cell: f32, count: u8, lines: &[u8], width: f32, colour: Colour) {
        let side = cell * f32::from(count);
        for at in lines.iter().map(|&line| cell * f32::from(line)) {
            self.block((left + at, top + side / 2.0), (width, side + width), 0.0, colour);
            self.block((left + side / 2.0, top + at), (side + width, width), 0.0, colour);
        }
    }

    /// Centres `text` on `middle`, with digits `height` high.
    pub fn text(&mut self, text: &str, font: &[u8], (x, y): Place, height: f32, colour: Colour) {
        let font = FontRef::new(font).unwrap();
        let glyph = |letter: char| font.charmap().map(letter).unwrap_or_default();
        let outline = |letter: char| {
            let mut outline = Outline(PathBuilder::new());
            font.outline_glyphs().get(glyph(letter))?.draw(Size::unscaled(), &mut outline).ok()?;
            outline.0.finish()
        };
        let scale = height / outline('8').unwrap().bounds().height();
        let metrics = font.glyph_metrics(Size::unscaled(), LocationRef::default());
        let advance = |letter: char| metrics.advance_width(glyph(letter)).unwrap_or(0.0) * scale;
        let mut left = x - text.chars().map(advance).sum::<f32>() / 2.0;
        for letter in text.chars() {
            if let Some(path) = outline(letter) {
                self.fill(&path, colour, Transform::from_row(scale, 0.0, 0.0, -scale, left, y + height / 2.0));
            }
            left += advance(letter);
        }
    }

    /// Writes a digit with a shaky pen.
    pub fn write(&mut self, digit: Digit, (x, y): Place, height: f32, colour: Colour, rng: &mut Rng) {
        let (slant, width) = (between(rng, -0.1, 0.35), between(rng, 0.55, 0.85));
        let mut shaky = |name: &str| {
            let [u, v] = [0, 1].map(|i| (f32::from(name.as_bytes()[i] - b'0') - 4.5 + between(rng, -0.6, 0.6)) / 8.5);
            (x + (u * width - v * slant) * height, y + v * height)
        };
        let points: Vec<Place> = HANDWRITING[digit.index()].split(' ').map(&mut shaky).collect();
        let mut path = PathBuilder::new();
        path.move_to(points[0].0, points[0].1);
        for pair in points[1..].windows(2) {
            path.quad_to(pair[0].0, pair[0].1, pair[0].0.midpoint(pair[1].0), pair[0].1.midpoint(pair[1].1));
        }
        path.line_to(points[points.len() - 1].0, points[points.len() - 1].1);
        self.stroke(&path.finish().unwrap(), height * between(rng, 0.05, 0.09), colour);
    }
}

struct Outline(PathBuilder);

impl OutlinePen for Outline {
    fn move_to(&mut self, x: f32, y: f32) {
        self.0.move_to(x, y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.0.line_to(x, y);
    }

    fn quad_to(&mut self, cx: f32, cy: f32, x: f32, y: f32) {
        self.0.quad_to(cx, cy, x, y);
    }

    fn curve_to(&mut self, ax: f32, ay: f32, bx: f32, by: f32, x: f32, y: f32) {
        self.0.cubic_to(ax, ay, bx, by, x, y);
    }

    fn close(&mut self) {
        self.0.close();
    }
}
