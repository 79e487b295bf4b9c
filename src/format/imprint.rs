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
    pub(crate) fn imprint(&self, puzzle: &Puzzle) -> String {
        const ESCAPED: &percent_encoding::AsciiSet = &percent_encoding::CONTROLS.add(b'%');
        let json = super::own::single_line(puzzle);
        format!("{FORMAT_NAME} {:.2} {}", self.0, percent_encoding::utf8_percent_encode(&json, ESCAPED))
    }

    /// The puzzle of an `imprint` that has this seal.
    #[cfg_attr(not(feature = "picture"), expect(dead_code, reason = "such a build only writes PDFs"))]
    pub(crate) fn puzzle_in(&self, imprint: &[u8]) -> Option<Puzzle> {
        let text = percent_decode(imprint).decode_utf8().ok()?;
        let (seal, json) = text.strip_prefix(FORMAT_NAME)?.trim_start().split_once(' ')?;
        let is_unchanged = (seal.parse::<f64>().ok()? - self.0).abs() < TOLERANCE;
        Some(Reader::new(json.as_bytes()).any_rules().next()?.ok()?.puzzle).filter(|_| is_unchanged)
    }
}
