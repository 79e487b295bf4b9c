//! The data that each grid of our PDFs carries, since not every rule can be read from its drawing.
//!
//! It is the text `sudoku-calc SEAL JSON`. The seal is a sum over the grid's lines and digits, so the data counts only
//! while they are as we drew them. Releases read each other's PDFs, so the sum must never change.

use percent_encoding::percent_decode;

use super::Reader;
use super::own::FORMAT_NAME;
use crate::puzzle::Puzzle;

/// Rounding changes the sum by far less, and moving one dot or digit by far more.
const TOLERANCE: f64 = 0.5;

/// Before the JSON, this word marks a repeat.
const REPEAT: &str = "again ";

/// What one grid shows.
pub(crate) struct Imprint {
    pub(crate) puzzle: Puzzle,
    /// Whether it stands among a booklet's solutions, for a puzzle that has none to show.
    pub(crate) is_repeat: bool,
}

/// Places are in points from the top left corner of the page.
#[derive(Default)]
pub(crate) struct Seal(f64);

impl Seal {
    /// Adds a line, or a curve by its ends. The outline of a shape counts once if it is filled, and once if stroked.
    pub(crate) fn add_stretch(&mut self, (x0, y0): (f64, f64), (x1, y1): (f64, f64)) {
        self.0 += (x1 - x0).hypot(y1 - y0) * (x0 + x1 + 3.0 * (y0 + y1)) / 200.0;
    }

    /// Adds a glyph that stands for `text`. Only figures and Latin letters count.
    pub(crate) fn add_text(&mut self, text: &str, (x, y): (f64, f64)) {
        if let &[byte] = text.as_bytes()
            && byte.is_ascii_alphanumeric()
        {
            self.0 += f64::from(byte % 32) * (x + 3.0 * y) / 20.0;
        }
    }

    /// The data of a grid with this seal, in ASCII.
    #[cfg(feature = "print")]
    pub(crate) fn imprint(&self, Imprint { puzzle, is_repeat }: &Imprint) -> String {
        const ESCAPED: &percent_encoding::AsciiSet = &percent_encoding::CONTROLS.add(b'%');
        let json = if *is_repeat { REPEAT } else { "" }.to_owned() + &super::own::single_line(puzzle);
        format!("{FORMAT_NAME} {:.2} {}", self.0, percent_encoding::utf8_percent_encode(&json, ESCAPED))
    }

    /// What an `imprint` says, if it has this seal.
    #[cfg_attr(not(feature = "picture"), expect(dead_code, reason = "such a build only writes PDFs"))]
    pub(crate) fn read(&self, imprint: &[u8]) -> Option<Imprint> {
        let text = percent_decode(imprint).decode_utf8().ok()?;
        let (seal, json) = text.strip_prefix(FORMAT_NAME)?.trim_start().split_once(' ')?;
        let is_unchanged = (seal.parse::<f64>().ok()? - self.0).abs() < TOLERANCE;
        let puzzle = Reader::new(json.trim_start_matches(REPEAT).as_bytes()).any_rules().next()?.ok()?.puzzle;
        is_unchanged.then(|| Imprint { puzzle, is_repeat: json.starts_with(REPEAT) })
    }
}
