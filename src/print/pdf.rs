//! Drawings as the pages of a PDF, with real text in embedded fonts.

use std::collections::HashMap;
use std::collections::hash_map::Entry;

use krilla::Document;
use krilla::geom::{PathBuilder, Point, Rect};
use krilla::metadata::Metadata;
use krilla::page::PageSettings;
use krilla::paint::Fill;
use krilla::text::{Font, GlyphId, KrillaGlyph};

use super::PrintError;
use super::drawing::Drawing;
use super::fonts::{Face, Fonts};
use super::line::{Glyph, printable};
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
        surface.set_fill(Some(Fill::default()));
        // Viewers snap a lone rectangle to pixels, and so keep thin lines even. They do not for a path of many.
        for bar in drawing.bars.iter().filter_map(|bar| Rect::from_xywh(bar.x, bar.y, bar.width, bar.height)) {
            let mut path = PathBuilder::new();
            path.push_rect(bar);
            path.finish().inspect(|path| surface.draw_path(path));
        }
        for text in &drawing.texts {
            let mut x = text.left();
            for run in text.line.glyphs.chunk_by(|a, b| a.face == b.face) {
                let face = run[0].face;
                let font = match self.embedded.entry(face) {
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
        }
        Ok(())
    }

    pub(super) fn finish(self) -> Result<Vec<u8>, PrintError> {
        self.document.finish().map_err(PrintError::encoding)
    }
}

fn embed(face: &Face) -> Result<Font, PrintError> {
    Font::new(face.data.clone().into(), face.index).ok_or_else(|| PrintError::encoding("unreadable font"))
}
