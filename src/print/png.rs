//! A drawing as PNG.

use skrifa::MetadataProvider;
use skrifa::instance::{LocationRef, Size};
use skrifa::outline::{DrawSettings, OutlinePen};
use tiny_skia::{Color, FillRule, LineCap, LineJoin, Paint, Path, PathBuilder, Pixmap, Rect, Stroke, Transform};

use super::PrintError;
use super::drawing::{BLACK, Colour, Drawing, Segment, Shape};
use super::fonts::Fonts;
use super::line::Glyph;

/// Pixels to one unit of the drawing.
const SCALE: f32 = 2.0;

pub(super) fn render(drawing: &Drawing, fonts: &Fonts) -> Result<Vec<u8>, PrintError> {
    let pixmap = Pixmap::new((drawing.width * SCALE) as u32, (drawing.height * SCALE) as u32);
    let mut pixmap = pixmap.ok_or_else(|| PrintError::encoding("empty picture"))?;
    pixmap.fill(Color::WHITE);
    for shape in &drawing.shapes {
        draw(shape, &mut pixmap);
    }
    for text in &drawing.texts {
        let mut x = text.left();
        for glyph in &text.line.glyphs {
            if let Some(path) = outline(glyph, text.size * SCALE, fonts) {
                let left = (x + glyph.offset.0 * text.size) * SCALE;
                let baseline = (text.baseline * SCALE).round() - glyph.offset.1 * text.size * SCALE;
                let upright = Transform::from_row(1.0, 0.0, 0.0, -1.0, left, baseline);
                pixmap.fill_path(&path, &paint(text.colour), FillRule::Winding, upright, None);
            }
            x += glyph.advance * text.size;
        }
    }
    pixmap.encode_png().map_err(PrintError::encoding)
}

fn paint([red, green, blue, opacity]: Colour) -> Paint<'static> {
    let mut paint = Paint::default();
    paint.set_color_rgba8(red, green, blue, opacity);
    paint
}

/// `None` if the shape has no extent.
fn draw(shape: &Shape, pixmap: &mut Pixmap) -> Option<()> {
    let scaled = Transform::from_scale(SCALE, SCALE);
    let shape = match shape {
        Shape::Bar(bar) => {
            pixmap.fill_rect(Rect::from_xywh(bar.x, bar.y, bar.width, bar.height)?, &paint(BLACK), scaled, None);
            return Some(());
        }
        Shape::Path(path) => path,
    };
    let mut path = PathBuilder::new();
    for &segment in &shape.segments {
        match segment {
            Segment::Move((x, y)) => path.move_to(x, y),
            Segment::Line((x, y)) => path.line_to(x, y),
            Segment::Curve([(x1, y1), (x2, y2), (x, y)]) => path.cubic_to(x1, y1, x2, y2, x, y),
            Segment::Close => path.close(),
        }
    }
    let path = path.finish()?;
    if let Some(colour) = shape.fill {
        pixmap.fill_path(&path, &paint(colour), FillRule::Winding, scaled, None);
    }
    if let Some(pen) = shape.stroke {
        let (line_cap, line_join) = if pen.is_round { (LineCap::Round, LineJoin::Round) } else { Default::default() };
        let stroke = Stroke { width: pen.width, line_cap, line_join, ..Stroke::default() };
        pixmap.stroke_path(&path, &paint(pen.colour), &stroke, scaled, None);
    }
    Some(())
}

/// The glyph's shape at this size in pixels, `y` pointing up. A space has none.
fn outline(glyph: &Glyph, size: f32, fonts: &Fonts) -> Option<Path> {
    let mut pen = Pen(PathBuilder::new());
    let settings = DrawSettings::unhinted(Size::new(size), LocationRef::default());
    fonts.faces[glyph.face].font()?.outline_glyphs().get(glyph.id)?.draw(settings, &mut pen).ok()?;
    pen.0.finish()
}

struct Pen(PathBuilder);

impl OutlinePen for Pen {
    fn move_to(&mut self, x: f32, y: f32) {
        self.0.move_to(x, y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.0.line_to(x, y);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.0.quad_to(x1, y1, x, y);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.0.cubic_to(x1, y1, x2, y2, x, y);
    }

    fn close(&mut self) {
        self.0.close();
    }
}
