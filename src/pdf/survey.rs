//! What a page draws: its straight lines, its letters, and the grids that we printed. Places are in pixels.

use std::panic::{self, AssertUnwindSafe};

use hayro::hayro_interpret::font::{Glyph, GlyphRun};
use hayro::hayro_interpret::hayro_cmap::BfString;
use hayro::hayro_interpret::{
    BlendMode, ClipPath, Context, Device, DrawMode, DrawProps, Image, ImageDrawProps, InterpreterCache,
    InterpreterSettings, Paint, SoftMask, interpret_page,
};
use hayro::hayro_syntax::object::{self, Dict};
use hayro::hayro_syntax::page::Page;
use hayro::kurbo::{Affine, BezPath, ParamCurve, PathEl, PathSeg, Point, Rect, Shape, Vec2};

use super::error::PdfError;
use super::integrity;
use super::pixels::grey;
use super::text::{Letter, Style};
use crate::format::imprint::{Imprint, Seal};

/// The most lines, curves, letters and pictures on a page.
const MOST_MARKS: usize = 1_000_000;
/// A filled shape that is no wider is a line.
const WIDEST_LINE: f64 = 14.0;
/// A smaller picture holds no grid that could be read.
const SMALLEST_PICTURE: f64 = 100.0;

#[derive(Default)]
pub(super) struct Survey {
    /// The level and upright ones, each as a rectangle with no breadth.
    pub(super) lines: Vec<Rect>,
    /// The middle of every line, curve and picture.
    pub(super) marks: Vec<Point>,
    /// Those that are drawn, and not under a picture, as the text of a scan may be.
    pub(super) letters: Vec<Letter>,
    /// The grids that came with their data, and still look as we printed them.
    pub(super) own: Vec<(Rect, Imprint)>,
    pub(super) has_picture: bool,
    /// Whether some text may be missing, since its font could not be used.
    pub(super) lacks_a_font: bool,
    /// Around all that is drawn, or since the start of a grid of ours.
    bounds: Option<Rect>,
    clips: Vec<Rect>,
    open: Option<OpenGrid>,
    work: usize,
    is_damaged: bool,
}

/// A grid of ours that is being drawn.
struct OpenGrid {
    imprint: Vec<u8>,
    seal: Seal,
    /// From pixels to the coordinates in which we drew it, wherever it has been put since.
    to_drawing: Option<Affine>,
    /// How many pieces of marked content are open inside it.
    depth: usize,
}

/// Unwinds the renderer's stack, which is the only way to stop it.
struct Crowded;

impl Survey {
    pub(super) fn of(page: &Page<'_>, number: usize, transform: Affine, sheet: Rect) -> Result<Self, PdfError> {
        let (mut survey, cache) = (Self { clips: vec![sheet], ..Self::default() }, InterpreterCache::new());
        let mut context = Context::new(transform, sheet, &cache, page.xref(), InterpreterSettings::default());
        let is_lost = page.raw().contains_key(b"Contents") && page.page_stream().is_none();
        match panic::catch_unwind(AssertUnwindSafe(|| interpret_page(page, &mut context, &mut survey))) {
            Ok(()) if !survey.is_damaged && !is_lost => Ok(survey),
            Err(cause) if cause.is::<Crowded>() => Err(PdfError::CrowdedPage(number)),
            _ => Err(PdfError::DamagedPage(number)),
        }
    }

    /// How many quarter turns clockwise make the most letters upright. Beside a picture, they may be a mere stamp.
    pub(super) fn turns_to_upright(&self) -> usize {
        let count = |turns: &usize| self.letters.iter().filter(|letter| letter.turns == *turns).count();
        (0..4)
            .rev()
            .filter(|&turns| turns == 0 || !self.has_picture && self.own.is_empty())
            .max_by_key(count)
            .unwrap_or(0)
    }

    pub(super) fn has_only_own_grids(&self) -> bool {
        let is_own = |mark: &Point| self.own.iter().any(|(grid, _)| grid.inflate(1.0, 1.0).contains(*mark));
        !self.own.is_empty() && self.marks.iter().all(is_own)
    }

    fn spend(&mut self, work: usize) {
        self.work += work;
        if self.work > MOST_MARKS {
            panic::resume_unwind(Box::new(Crowded));
        }
    }

    /// Notes that something is drawn in `area`, and tells whether it is on the page.
    fn draw_in(&mut self, area: Rect) -> bool {
        let is_shown = self.clips.last().is_none_or(|clip| clip.contains(area.center()));
        if self.clips.last().is_none_or(|clip| clip.overlaps(area)) {
            self.own.retain(|(grid, _)| !grid.overlaps(area));
        }
        if is_shown {
            self.bounds = Some(self.bounds.map_or(area, |bounds| bounds.union(area)));
        }
        is_shown
    }

    /// The seal of the grid that is being drawn, and the way from pixels to its coordinates.
    fn seal(&mut self, transform: Affine) -> Option<(&mut Seal, Affine)> {
        let open = self.open.as_mut()?;
        Some((&mut open.seal, *open.to_drawing.get_or_insert(transform.inverse())))
    }

    fn add_line(&mut self, area: Rect, breadth: f64) {
        if area.size().min_side() <= breadth {
            let is_level = area.width() > area.height();
            let size = if is_level { (area.width(), 0.0) } else { (0.0, area.height()) };
            self.lines.push(Rect::from_center_size(area.center(), size));
        }
    }
}

impl<'a> Device<'a> for Survey {
    fn draw_path(&mut self, path: &BezPath, props: DrawProps<'a>, mode: &DrawMode) {
        self.spend(path.elements().len());
        let path = props.transform * path;
        for part in path.elements().chunk_by(|_, next| !matches!(next, PathEl::MoveTo(_))) {
            let area = part.bounding_box();
            if !self.draw_in(area) {
                continue;
            }
            let is_bar = matches!(mode, DrawMode::Fill(_)) && area.size().min_side() <= WIDEST_LINE;
            if is_bar {
                self.add_line(area, WIDEST_LINE);
            }
            for segment in part.path_segments(0.1) {
                let (start, end) = (segment.start(), segment.end());
                self.marks.push(start.midpoint(end));
                if !is_bar && matches!(segment, PathSeg::Line(_)) {
                    self.add_line(Rect::from_points(start, end), 1.0);
                }
                if let Some((seal, to_drawing)) = self.seal(props.transform) {
                    seal.add_stretch((to_drawing * start).into(), (to_drawing * end).into());
                }
            }
        }
    }

    fn draw_glyph_run(&mut self, run: &GlyphRun<'_, 'a>, props: DrawProps<'a>, mode: &DrawMode) {
        self.spend(run.glyphs().len());
        let colour = if let Paint::Color(colour) = &props.paint { colour.to_rgba().to_rgba8() } else { [0, 0, 0, 255] };
        for glyph in run.glyphs().iter().filter(|_| !matches!(mode, DrawMode::Invisible) && colour[3] > 0) {
            let transform = props.transform * glyph.transform();
            let (ink, font, advance) = match &**glyph {
                Glyph::Outline(shape) => {
                    let ink = Some(transform * shape.outline()).filter(|outline| !outline.is_empty());
                    (ink.map(|outline| outline.control_box()), shape.identifier().font_key(), shape.advance_width())
                }
                Glyph::Type3(drawn) => {
                    let mut inner = Self { work: self.work, ..Self::default() };
                    drawn.interpret(&mut inner, props.transform, glyph.transform(), &props.paint);
                    self.work = inner.work;
                    (inner.bounds, 0, drawn.advance_width())
                }
            };
            let Some(ink) = ink.filter(|&ink| self.draw_in(ink)) else { continue };
            let text = match glyph.as_unicode() {
                Some(BfString::Char(character)) => character.to_string(),
                Some(BfString::String(text)) => text,
                None => char::REPLACEMENT_CHARACTER.to_string(),
            };
            let ([along_x, along_y, up_x, up_y, ..], origin) = (transform.as_coeffs(), transform * Point::ZERO);
            if let Some((seal, to_drawing)) = self.seal(props.transform) {
                seal.add_text(&text, (to_drawing * origin).into());
            }
            // A glyph is measured in thousandths of the size of its type.
            let style = Style { font, grey: grey(colour), size: (1000.0 * up_x.hypot(up_y)).round() as u32 };
            let turns = (-Vec2::new(along_x, along_y).angle() / std::f64::consts::FRAC_PI_2).round().rem_euclid(4.0);
            let end = origin.x + along_x * f64::from(advance.unwrap_or(500.0));
            self.letters.push(Letter { text, ink, origin, end, style, turns: turns as usize });
        }
    }

    fn draw_image(&mut self, image: Image<'a, '_>, props: ImageDrawProps<'a>) {
        let pixels = Rect::new(0.0, 0.0, image.width().into(), image.height().into());
        // Drawing it takes about as long as one letter for every thousand pixels.
        self.spend(1 + pixels.area() as usize / 1000);
        self.is_damaged |= !match &image {
            Image::Stencil(stencil) => integrity::is_sound_picture(stencil.stream(), pixels.area() as usize),
            Image::Raster(raster) => integrity::is_sound_picture(raster.stream(), pixels.area() as usize),
        };
        let area = props.transform.transform_rect_bbox(pixels);
        self.draw_in(area);
        self.marks.push(area.center());
        if area.size().min_side() >= SMALLEST_PICTURE {
            self.has_picture = true;
            self.letters.retain(|letter| !area.contains(letter.ink.center()));
        }
    }

    fn push_clip_path(&mut self, clip: &ClipPath) {
        self.spend(1);
        let area = clip.path.bounding_box().inflate(2.0, 2.0);
        self.clips.push(self.clips.last().map_or(area, |outer| outer.intersect(area)));
    }

    fn pop_clip(&mut self) {
        self.clips.pop();
    }

    fn push_transparency_group(&mut self, _: f32, _: Option<SoftMask<'a>>, _: BlendMode, _: bool, _: bool) {}

    fn pop_transparency_group(&mut self) {}

    fn begin_marked_content(&mut self, _: &[u8], properties: Option<&Dict<'_>>) {
        if let Some(open) = &mut self.open {
            open.depth += 1;
        } else if let Some(imprint) = properties.and_then(|properties| properties.get::<object::String<'_>>(b"E")) {
            let imprint = imprint.as_bytes().to_vec();
            self.open = Some(OpenGrid { imprint, seal: Seal::default(), to_drawing: None, depth: 0 });
            self.bounds = None;
        }
    }

    fn end_marked_content(&mut self) {
        if let Some(open) = self.open.as_mut().filter(|open| open.depth > 0) {
            open.depth -= 1;
        } else if let Some(open) = self.open.take()
            && let Some(grid) = self.bounds.zip(open.seal.read(&open.imprint))
        {
            self.own.push(grid);
        }
    }
}
