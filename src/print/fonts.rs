//! Which font draws a character: our own first, then any on the system.

use std::collections::HashMap;
use std::sync::{Arc, LazyLock};

use skrifa::instance::{LocationRef, Size};
use skrifa::{FontRef, GlyphId, MetadataProvider};

use crate::text::{Language, fonts};

/// The two weights of our Latin font come first among the faces.
const FIRST_FALLBACK: usize = 2;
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

/// The fonts of one document.
pub(super) struct Fonts {
    /// The two weights of our Latin font, in the order of [`Weight`], and then the fallbacks.
    pub(super) faces: Vec<Face>,
    /// The faces from here on are the system's.
    first_of_system: usize,
    known: HashMap<(char, Weight), Option<usize>>,
    fruitless_searches: usize,
}

impl Face {
    pub(super) fn font(&self) -> Option<FontRef<'_>> {
        FontRef::from_index((*self.data).as_ref(), self.index).ok()
    }

    /// The font as `harfrust` wants it, and how many of its units make an em.
    pub(super) fn for_shaping(&self) -> Option<(harfrust::Font, f32)> {
        let units = self.font()?.metrics(Size::unscaled(), LocationRef::default()).units_per_em;
        let font = harfrust::Font::new(harfrust::font::Blob::from(Arc::clone(&self.data)), self.index)?;
        (units > 0).then(|| (font, f32::from(units)))
    }

    fn has(&self, character: char) -> bool {
        self.font().is_some_and(|font| has_outline(&font, character))
    }
}

impl Fonts {
    pub(super) fn new(language: Language) -> Self {
        let ours = [fonts::REGULAR, fonts::BOLD].into_iter().chain(fonts::chinese(language));
        let faces: Vec<Face> = ours.map(|data| Face { data: Arc::new(data), index: 0 }).collect();
        Self { first_of_system: faces.len(), faces, known: HashMap::new(), fruitless_searches: 0 }
    }

    /// The position in [`Fonts::faces`] of the font for `character`, if any has it. `before` drew the one before it.
    pub(super) fn face_for(&mut self, character: char, weight: Weight, before: Option<usize>) -> Option<usize> {
        // Letters join, and marks find their place, only within one font.
        if matches!(character, '\u{200c}' | '\u{200d}') {
            return before.or(Some(weight as usize));
        }
        let continues = |&face: &usize| face >= self.first_of_system && self.faces[face].has(character);
        if let Some(face) = before.filter(|_| !character.is_ascii()).filter(continues) {
            return Some(face);
        }
        if let Some(&face) = self.known.get(&(character, weight)) {
            return face;
        }
        let mut in_turn = [weight as usize].into_iter().chain(FIRST_FALLBACK..self.faces.len());
        let face = in_turn.find(|&face| self.faces[face].has(character)).or_else(|| self.load_from_system(character));
        self.known.insert((character, weight), face);
        face
    }

    fn load_from_system(&mut self, character: char) -> Option<usize> {
        if self.fruitless_searches == MOST_FRUITLESS_SEARCHES {
            return None;
        }
        let Some(face) = system_face_with(character) else {
            self.fruitless_searches += 1;
            return None;
        };
        self.faces.push(face);
        Some(self.faces.len() - 1)
    }
}

/// Whether `font` can draw `character`. A font of coloured pictures has no outlines, and does not count.
fn has_outline(font: &FontRef<'_>, character: char) -> bool {
    let id = font.charmap().map(character).filter(|&id| id != GlyphId::NOTDEF);
    id.is_some_and(|id| font.outline_glyphs().get(id).is_some() && font.color_glyphs().get(id).is_none())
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
            let has_it = has_outline(&FontRef::from_index(data, index).ok()?, character);
            has_it.then(|| Face { data: Arc::new(data.to_vec()), index })
        })?
    })
}
