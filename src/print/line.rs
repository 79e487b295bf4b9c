//! Setting a line of text: `unicode-bidi` orders it, and `harfrust` shapes each stretch that has one font.

use std::collections::HashMap;
use std::ops::Range;

use harfrust::{Buffer, Direction, ShapeOptions, ShaperFont};
use skrifa::GlyphId;
use unicode_bidi::ParagraphBidiInfo;

use super::fonts::{Fonts, Weight};
use crate::text::Language;

/// No line has room for more characters than this.
const MOST_CHARACTERS: usize = 300;

/// A shape from a font, and its place. Lengths are in ems.
#[derive(Clone)]
pub(super) struct Glyph {
    /// The position in [`Fonts::faces`].
    pub(super) face: usize,
    pub(super) id: GlyphId,
    pub(super) advance: f32,
    /// How far right and up it stands from the pen, as a vowel sign does.
    pub(super) offset: (f32, f32),
    /// The bytes of the line's text that it stands for, alone or with its neighbours.
    pub(super) bytes: Range<usize>,
}

/// A line of text, ready to draw.
#[derive(Clone)]
pub(super) struct Line {
    pub(super) text: String,
    pub(super) weight: Weight,
    /// From left to right.
    pub(super) glyphs: Vec<Glyph>,
}

impl Line {
    /// The width in ems.
    pub(super) fn width(&self) -> f32 {
        self.glyphs.iter().map(|glyph| glyph.advance).sum()
    }
}

/// Sets the lines of one document.
pub(super) struct Typesetter {
    pub(super) fonts: Fonts,
    pub(super) language: Language,
    /// A booklet has the same digits and headings thousands of times.
    known: HashMap<(String, Weight), Line>,
}

impl Typesetter {
    pub(super) fn new(language: Language) -> Self {
        Self { fonts: Fonts::new(language), language, known: HashMap::new() }
    }

    /// Sets `text` on one line, cut short with an ellipsis if it is wider than `room` ems.
    pub(super) fn set(&mut self, text: &str, weight: Weight, room: f32) -> Line {
        let fonts = &mut self.fonts;
        let key = (printable(text), weight);
        let whole = self.known.entry(key).or_insert_with_key(|(text, _)| shaped(fonts, text.clone(), weight));
        if whole.width() <= room.max(0.0) {
            return whole.clone();
        }
        // A cut between clusters keeps each letter with its marks.
        let mut cuts: Vec<usize> = whole.glyphs.iter().map(|glyph| glyph.bytes.start).collect();
        cuts.sort_unstable();
        let mut cut_at = |end: usize| shaped(fonts, format!("{}…", whole.text[..end].trim_end()), whole.weight);
        let fitting = cuts.partition_point(|&end| cut_at(end).width() <= room);
        cut_at(cuts[..fitting].last().copied().unwrap_or(0))
    }

    /// Sets each paragraph in lines of at most `room` ems. They break at spaces, and before any Chinese character.
    pub(super) fn wrap(&mut self, paragraphs: &[String], room: f32) -> Vec<Line> {
        let mut lines = Vec::new();
        for paragraph in paragraphs.iter().filter(|paragraph| !paragraph.trim().is_empty()) {
            let may_break = |&(_, c): &(usize, char)| c == ' ' || (c >= '\u{3040}' && c.is_alphabetic());
            let breaks = paragraph.char_indices().filter(may_break).map(|(at, _)| at).chain([paragraph.len()]);
            let (mut start, mut fitting) = (0, 0);
            for end in breaks {
                if fitting > start
                    && shaped(&mut self.fonts, printable(&paragraph[start..end]), Weight::Regular).width() > room
                {
                    lines.push(self.set(&paragraph[start..fitting], Weight::Regular, room));
                    start = fitting;
                }
                fitting = end;
            }
            lines.push(self.set(&paragraph[start..], Weight::Regular, room));
        }
        lines
    }
}

fn shaped(fonts: &mut Fonts, text: String, weight: Weight) -> Line {
    let mut faces: Vec<(usize, Option<usize>)> = Vec::new();
    for (start, character) in text.char_indices() {
        let before = faces.last().and_then(|&(_, face)| face);
        faces.push((start, fonts.face_for(character, weight, before)));
    }
    // The fallbacks have no bold, and a line of mixed weights looks broken.
    if weight == Weight::Bold && faces.iter().any(|&(_, face)| face.is_some_and(|face| face != Weight::Bold as usize)) {
        return shaped(fonts, text, Weight::Regular);
    }
    let mut glyphs = Vec::new();
    if !text.is_empty() {
        let (levels, runs) = ParagraphBidiInfo::new(&text, None).visual_runs(0..text.len());
        for run in runs {
            let is_rtl = levels[run.start].is_rtl();
            let inside: Vec<_> = faces.iter().filter(|(start, _)| run.contains(start)).collect();
            let mut starts: Vec<_> = inside.chunk_by(|a, b| a.1 == b.1).map(|same| *same[0]).collect();
            starts.push((run.end, None));
            let mut stretches: Vec<_> = starts.windows(2).map(|pair| (pair[0].0..pair[1].0, pair[0].1)).collect();
            if is_rtl {
                stretches.reverse();
            }
            for (bytes, face) in stretches {
                let stretch =
                    Stretch { bytes, face: face.unwrap_or(weight as usize), is_missing: face.is_none(), is_rtl };
                glyphs.extend(stretch.shape(&text, fonts).unwrap_or_default());
            }
        }
    }
    Line { text, weight, glyphs }
}

/// Part of a line that has one font and one direction.
struct Stretch {
    bytes: Range<usize>,
    face: usize,
    /// No font has its characters, so each is drawn as U+FFFD.
    is_missing: bool,
    is_rtl: bool,
}

impl Stretch {
    /// The glyphs from left to right, unless the font is unreadable.
    fn shape(&self, text: &str, fonts: &Fonts) -> Option<Vec<Glyph>> {
        let mut buffer = Buffer::new();
        for (offset, character) in text[self.bytes.clone()].char_indices() {
            let drawn = if self.is_missing { char::REPLACEMENT_CHARACTER } else { character };
            buffer.push(drawn.into(), (self.bytes.start + offset) as u32);
        }
        buffer.set_direction(if self.is_rtl { Direction::RightToLeft } else { Direction::LeftToRight });
        buffer.guess_segment_properties();
        let (font, units_per_em) = fonts.faces[self.face].for_shaping()?;
        harfrust::shape(&ShaperFont::new(&font), &mut buffer, ShapeOptions::new()).ok()?;

        let ems = |units: i32| units as f32 / units_per_em;
        let starts = || buffer.glyph_infos().iter().map(|info| info.cluster as usize);
        let glyphs = buffer.glyph_infos().iter().zip(buffer.glyph_positions()).map(|(info, position)| {
            let start = info.cluster as usize;
            Glyph {
                face: self.face,
                id: GlyphId::new(info.glyph_id),
                advance: ems(position.x_advance),
                offset: (ems(position.x_offset), ems(position.y_offset)),
                bytes: start..starts().filter(|&other| other > start).min().unwrap_or(self.bytes.end),
            }
        });
        Some(glyphs.collect())
    }
}

/// A user's text on one line, without the characters that draw nothing or that XML forbids.
///
/// The joiner and the non-joiner stay, since Persian and the Indic scripts spell with them.
pub(super) fn printable(text: &str) -> String {
    let is_invisible = |c: char| {
        c.is_control()
            || matches!(c, '\u{ad}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{206f}')
            || matches!(c, '\u{fe00}'..='\u{fe0f}' | '\u{feff}' | '\u{fffe}' | '\u{ffff}')
    };
    let spaced = text.split_whitespace().flat_map(|word| [' '].into_iter().chain(word.chars())).skip(1);
    spaced.filter(|&c| !is_invisible(c)).take(MOST_CHARACTERS).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn set(text: &str, room: f32) -> Line {
        Typesetter::new(Language::English).set(text, Weight::Regular, room)
    }

    #[test]
    fn right_to_left_words_are_reordered_but_their_numbers_are_not() {
        let line = set("אב 12 גד", f32::INFINITY);
        let from_the_left: String = line.glyphs.iter().map(|glyph| &line.text[glyph.bytes.clone()]).collect();
        assert_eq!(from_the_left, "דג 12 בא");
    }

    #[test]
    #[ignore = "needs an Arabic font on the system"]
    fn arabic_letters_join() {
        let shapes = |text: &str| set(text, f32::INFINITY).glyphs.iter().map(|glyph| glyph.id).collect::<Vec<_>>();
        let (alone, joined) = (shapes("ع")[0], shapes("ععع"));
        assert!(!joined.contains(&alone) && joined[0] != joined[1] && joined[1] != joined[2], "{joined:?}");
        assert!(shapes("ع\u{200c}ع").contains(&alone));
    }

    #[test]
    fn a_line_that_is_too_long_is_cut_to_fit() {
        for text in ["A long title for a small puzzle", "كلمات كثيرة في عنوان طويل", "数独数独数独数独数独"]
        {
            let line = set(text, 5.0);
            assert!((3.0..=5.0).contains(&line.width()), "{text}: {}", line.width());
            assert!(line.text.strip_suffix('…').is_some_and(|start| text.starts_with(start)), "{}", line.text);
        }
        assert_eq!((set("", -1.0).text.as_str(), set("abc", 0.0).text.as_str()), ("", "…"));
    }
}
