//! Drawings as the pages of a PDF, with real text in embedded fonts.

use std::collections::HashMap;
use std::collections::hash_map::Entry;

use krilla::Document;
use krilla::color::rgb;
use krilla::geom::{PathBuilder, Point, Rect};
use krilla::metadata::Metadata;
use krilla::num::NormalizedF32;
use krilla::page::PageSettings;
use krilla::paint::{Fill, LineCap, LineJoin, Stroke};
use krilla::surface::Surface;
use krilla::tagging::{ContentTag, SpanTag};
use krilla::text::{Font, GlyphId, KrillaGlyph};

use super::PrintError;
use super::drawing::{BLACK, Colour, Drawing, DrawnGrid, Place, Segment, Shape, Text};
use super::fonts::{Face, Fonts};
use super::lattice::rectangle;
use super::line::{Glyph, printable};
use crate::format::imprint::Seal;
use crate::text::Language;

pub(super) struct Pdf {
    document: Document,
    /// The faces used so far, by their position in [`Fonts::faces`].
    embedded: HashMap<usize, Font>,
}

impl Pdf {
    pub(super) fn new(title: &str, language: Language) -> Self {
        let mut document = Document::new();
        let metadata = Metadata::new().creator("Sudoku Calculator".to_owned()).language(language.tag().to_owned());
        document.set_metadata(metadata.title(printable(title)));
        Self { document, embedded: HashMap::new() }
    }

    pub(super) fn add_page(&mut self, drawing: &Drawing, fonts: &Fonts) -> Result<(), PrintError> {
        let settings = PageSettings::from_wh(drawing.width, drawing.height);
        let mut page = self.document.start_page_with(settings.ok_or_else(|| PrintError::encoding("empty page"))?);
        let mut surface = page.surface();
        let mut draw_some = |shapes: &[Shape], texts: &[Text], surface: &mut Surface<'_>| {
            for shape in shapes {
                draw(shape, surface);
            }
            surface.set_stroke(None);
            texts.iter().try_for_each(|text| write(text, fonts, &mut self.embedded, surface))
        };
        let (mut shapes_done, mut texts_done) = (0, 0);
        for DrawnGrid { shapes, texts, imprint } in &drawing.grids {
            draw_some(
                &drawing.shapes[shapes_done..shapes.start],
                &drawing.texts[texts_done..texts.start],
                &mut surface,
            )?;
            (shapes_done, texts_done) = (shapes.end, texts.end);
            let (shapes, texts) = (&drawing.shapes[shapes.clone()], &drawing.texts[texts.clone()]);
            // As the grid's "expanded form" the data stays with it when pages are taken out or merged.
            let imprint = seal(shapes, texts).imprint(imprint);
            surface.start_tagged(ContentTag::Span(SpanTag::empty().with_expanded(Some(&imprint))));
            let drawn = draw_some(shapes, texts, &mut surface);
            surface.end_tagged();
            drawn?;
        }
        draw_some(&drawing.shapes[shapes_done..], &drawing.texts[texts_done..], &mut surface)
    }

    pub(super) fn finish(self) -> Result<Vec<u8>, PrintError> {
        self.document.finish().map_err(PrintError::encoding)
    }
}

fn write(
    text: &Text,
    fonts: &Fonts,
    embedded: &mut HashMap<usize, Font>,
    surface: &mut Surface<'_>,
) -> Result<(), PrintError> {
    surface.set_fill(Some(fill(text.colour)));
    let mut x = text.left();
    for run in text.line.glyphs.chunk_by(|a, b| a.face == b.face) {
        let face = run[0].face;
        let font = match embedded.entry(face) {
            Entry::Occupied(known) => known.get().clone(),
            Entry::Vacant(new) => new.insert(embed(&fonts.faces[face])?).clone(),
        };
        let glyphs = run.iter().map(|Glyph { id, advance, offset: (right, up), bytes, .. }| {
            KrillaGlyph::new(GlyphId::new(id.to_u32()), *advance, *right, *up, 0.0, bytes.clone(), None)
        });
        let glyphs: Vec<KrillaGlyph> = glyphs.collect();
        surface.draw_glyphs(Point::from_xy(x, text.baseline), &glyphs, font, &text.line.text, text.size, false);
        x += run.iter().map(|glyph| glyph.advance * text.size).sum::<f32>();
    }
    Ok(())
}

/// The seal that a reader of the PDF will find for these shapes and texts.
fn seal(shapes: &[Shape], texts: &[Text]) -> Seal {
    let (mut seal, wide) = (Seal::default(), |(x, y): Place| (f64::from(x), f64::from(y)));
    for shape in shapes {
        let (segments, times) = match shape {
            Shape::Bar(bar) => (&rectangle((bar.x, bar.y), bar.width, bar.height)[..], 1),
            Shape::Path(path) => (&path.segments[..], u8::from(path.fill.is_some()) + u8::from(path.stroke.is_some())),
        };
        let (mut start, mut pen) = Default::default();
        for &segment in (0..times).flat_map(|_| segments) {
            let end = match segment {
                Segment::Move(place) => {
                    (start, pen) = (place, place);
                    continue;
                }
                Segment::Line(end) | Segment::Curve([.., end]) => end,
                Segment::Close => start,
            };
            seal.add_stretch(wide(std::mem::replace(&mut pen, end)), wide(end));
        }
    }
    for text in texts {
        let mut x = text.left();
        for Glyph { advance, offset: (right, up), bytes, .. } in &text.line.glyphs {
            seal.add_text(
                &text.line.text[bytes.clone()],
                wide((x + right * text.size, text.baseline - up * text.size)),
            );
            x += advance * text.size;
        }
    }
    seal
}

fn fill(colour: Colour) -> Fill {
    let [red, green, blue, opacity] = colour;
    let opacity = NormalizedF32::new(f32::from(opacity) / 255.0).unwrap_or(NormalizedF32::ONE);
    // The default is pure black, which a printer makes of black ink alone.
    let paint = if colour == BLACK { Fill::default().paint } else { rgb::Color::new(red, green, blue).into() };
    Fill { paint, opacity, ..Fill::default() }
}

/// `None` if the shape has no extent.
fn draw(shape: &Shape, surface: &mut Surface<'_>) -> Option<()> {
    let mut path = PathBuilder::new();
    let (inside, pen) = match shape {
        // Viewers snap a lone rectangle to pixels, and so keep thin lines even. They do not for a path of many.
        Shape::Bar(bar) => {
            path.push_rect(Rect::from_xywh(bar.x, bar.y, bar.width, bar.height)?);
            (Some(BLACK), None)
        }
        Shape::Path(shape) => {
            for &segment in &shape.segments {
                match segment {
                    Segment::Move((x, y)) => path.move_to(x, y),
                    Segment::Line((x, y)) => path.line_to(x, y),
                    Segment::Curve([(x1, y1), (x2, y2), (x, y)]) => path.cubic_to(x1, y1, x2, y2, x, y),
                    Segment::Close => path.close(),
                }
            }
            (shape.fill, shape.stroke)
        }
    };
    surface.set_fill(inside.map(fill));
    surface.set_stroke(pen.map(|pen| {
        let Fill { paint, opacity, .. } = fill(pen.colour);
        let (line_cap, line_join) = if pen.is_round { (LineCap::Round, LineJoin::Round) } else { Default::default() };
        Stroke { paint, opacity, width: pen.width, line_cap, line_join, ..Stroke::default() }
    }));
    surface.draw_path(&path.finish()?);
    Some(())
}

fn embed(face: &Face) -> Result<Font, PrintError> {
    Font::new(face.data.clone().into(), face.index).ok_or_else(|| PrintError::encoding("unreadable font"))
}
