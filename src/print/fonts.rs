//! Text to glyphs: our own fonts first, then any on the system.
//!
//! Characters are set one by one from left to right, with no joining or reordering.

use std::collections::HashMap;
use std::ops::Range;
use std::sync::{Arc, LazyLock};

use skrifa::instance::{LocationRef, Size};
use skrifa::{FontRef, GlyphId, MetadataProvider};

use crate::text::{Language, fonts};

/// No line has room for more characters than this.
const MOST_CHARACTERS: usize = 300;
/// After so many characters that no font on the system has, the rest are not looked for.
const MOST_FRUITLESS_SEARCHES: usize = 64;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Weight {
    Regular,
    Bold,
}

/// A font file, and which of its fonts is meant.
pub(super) struct Face {
    pub(super) data: Arc<dyn AsRef<[u8]> + Send + Sync>,
    pub(super) index: u32,
}

/// The shape of one character.
#[derive(Clone, Copy)]
pub(super) struct Glyph {
    /// The position in [`Fonts::faces`].
    pub(super) face: usize,
    pub(super) id: GlyphId,
    /// The width in ems.
    pub(super) advance: f32,
}

/// A line of text, ready to draw.
pub(super) struct Line {
    pub(super) text: String,
    pub(super) weight: Weight,
    /// Each glyph with the bytes of `text` that it stands for.
    pub(super) glyphs: Vec<(Glyph, Range<usize>)>,
}

/// The fonts of one document.
pub(super) struct Fonts {
    language: Language,
    /// The two weights of our Latin font, in the order of [`Weight`], and then the fallbacks.
    pub(super) faces: Vec<Face>,
    known: HashMap<(char, Weight), Glyph>,
    fruitless_searches: usize,
}

impl Line {
    /// The width in ems.
    pub(super) fn width(&self) -> f32 {
        self.glyphs.iter().map(|(glyph, _)| glyph.advance).sum()
    }

    fn push(&mut self, character: char, glyph: Glyph) {
        let start = self.text.len();
        self.text.push(character);
        self.glyphs.push((glyph, start..self.text.len()));
    }
}

impl Face {
    pub(super) fn font(&self) -> Option<FontRef<'_>> {
        FontRef::from_index((*self.data).as_ref(), self.index).ok()
    }
}

impl Fonts {
    pub(super) fn new(language: Language) -> Self {
        let ours = [fonts::REGULAR, fonts::BOLD].into_iter().chain(fonts::chinese(language));
        let faces = ours.map(|data| Face { data: Arc::new(data), index: 0 }).collect();
        Self { language, faces, known: HashMap::new(), fruitless_searches: 0 }
    }

    pub(super) const fn language(&self) -> Language {
        self.language
    }

    /// Sets `text` on one line, cut short with an ellipsis if it is wider than `room` ems.
    pub(super) fn set(&mut self, text: &str, weight: Weight, room: f32) -> Line {
        let mut line = Line { text: String::new(), weight, glyphs: Vec::new() };
        for character in printable(text).chars() {
            let glyph = self.glyph(character, weight);
            // The fallbacks have no bold, and a line of mixed weights looks broken.
            if weight == Weight::Bold && glyph.face != Weight::Bold as usize {
                return self.set(text, Weight::Regular, room);
            }
            line.push(character, glyph);
            if line.width() > room {
                let ellipsis = self.glyph('…', weight);
                while (line.width() + ellipsis.advance > room || line.text.ends_with(' ')) && line.text.pop().is_some()
                {
                    line.glyphs.pop();
                }
                line.push('…', ellipsis);
                break;
            }
        }
        line
    }

    fn glyph(&mut self, character: char, weight: Weight) -> Glyph {
        if let Some(&glyph) = self.known.get(&(character, weight)) {
            return glyph;
        }
        let in_turn = [weight as usize].into_iter().chain(2..self.faces.len());
        let ours = { in_turn }.find_map(|face| self.glyph_in(face, character));
        let glyph = ours
            .or_else(|| self.glyph_from_system(character))
            .or_else(|| self.glyph_in(weight as usize, char::REPLACEMENT_CHARACTER))
            .unwrap_or(Glyph { face: weight as usize, id: GlyphId::NOTDEF, advance: 1.0 });
        self.known.insert((character, weight), glyph);
        glyph
    }

    fn glyph_in(&self, face: usize, character: char) -> Option<Glyph> {
        let (id, advance) = outlined_glyph(&self.faces[face].font()?, character)?;
        Some(Glyph { face, id, advance })
    }

    fn glyph_from_system(&mut self, character: char) -> Option<Glyph> {
        if self.fruitless_searches == MOST_FRUITLESS_SEARCHES {
            return None;
        }
        let Some(face) = system_face_with(character) else {
            self.fruitless_searches += 1;
            return None;
        };
        self.faces.push(face);
        self.glyph_in(self.faces.len() - 1, character)
    }
}

/// A user's text on one line, without the characters that draw nothing or that XML forbids.
pub(super) fn printable(text: &str) -> String {
    let is_invisible = |c: char| {
        c.is_control()
            || matches!(c, '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{206f}')
            || matches!(c, '\u{fe00}'..='\u{fe0f}' | '\u{feff}' | '\u{fffe}' | '\u{ffff}')
    };
    let spaced = text.split_whitespace().flat_map(|word| [' '].into_iter().chain(word.chars())).skip(1);
    spaced.filter(|&c| !is_invisible(c)).take(MOST_CHARACTERS).collect()
}

/// The glyph for `character` and its width in ems. A font of coloured pictures has no outlines, and does not count.
fn outlined_glyph(font: &FontRef<'_>, character: char) -> Option<(GlyphId, f32)> {
    let id = font.charmap().map(character).filter(|&id| id != GlyphId::NOTDEF)?;
    font.outline_glyphs().get(id).filter(|_| font.color_glyphs().get(id).is_none())?;
    let units = font.metrics(Size::unscaled(), LocationRef::default()).units_per_em;
    let advance = font.glyph_metrics(Size::unscaled(), LocationRef::default()).advance_width(id)?;
    (units > 0).then(|| (id, advance / f32::from(units)))
}

/// The installed font most like ours that has `character`. The list of fonts is read on the first call.
fn system_face_with(character: char) -> Option<Face> {
    static SYSTEM: LazyLock<(fontdb::Database, Vec<fontdb::ID>)> = LazyLock::new(|| {
        let mut database = fontdb::Database::new();
        database.load_system_fonts();
        let mut faces: Vec<&fontdb::FaceInfo> = database.faces().collect();
        faces.sort_by_key(|&face| {
            let name = &face.post_script_name;
            let is_plain = face.style == fontdb::Style::Normal && face.stretch == fontdb::Stretch::Normal;
            let is_sans = ["Inter", "Sans", "Segoe", "Helvetica", "Arial"].iter().any(|word| name.contains(word));
            (!is_plain, face.weight.0.abs_diff(400), face.monospaced, !is_sans, name)
        });
        let order = faces.iter().map(|face| face.id).collect();
        (database, order)
    });
    let (database, order) = &*SYSTEM;
    order.iter().find_map(|&id| {
        database.with_face_data(id, |data, index| {
            outlined_glyph(&FontRef::from_index(data, index).ok()?, character)?;
            Some(Face { data: Arc::new(data.to_vec()), index })
        })?
    })
}
