//! The choices for printing.

use crate::grid::{Numerals, Size};
use crate::text::Language;

/// The most puzzles that one booklet holds.
pub const MOST_PUZZLES: usize = 5000;

/// A kind of file to draw a puzzle in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Format {
    /// A picture 1200 pixels wide.
    Png,
    /// A vector picture with real text.
    Svg,
    /// A page with real text and embedded fonts.
    Pdf,
}

/// A size of paper, upright.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Paper {
    /// 210 × 297 mm.
    #[default]
    A4,
    /// 8½ × 11 inches.
    Letter,
    /// 148 × 210 mm.
    A5,
    /// 8½ × 14 inches.
    Legal,
}

impl Paper {
    /// The width and height in points.
    pub(super) const fn size(self) -> (f32, f32) {
        match self {
            Self::A4 => (595.276, 841.89),
            Self::Letter => (612.0, 792.0),
            Self::A5 => (419.528, 595.276),
            Self::Legal => (612.0, 1008.0),
        }
    }
}

/// How many puzzles share a page of a booklet.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum PerPage {
    /// One.
    One = 1,
    /// Two, one above the other.
    Two = 2,
    /// Two rows of two.
    #[default]
    Four = 4,
    /// Three rows of two.
    Six = 6,
}

impl PerPage {
    /// Every choice, fewest first.
    pub const ALL: &[Self] = &[Self::One, Self::Two, Self::Four, Self::Six];

    /// The number of puzzles.
    pub const fn count(self) -> usize {
        self as usize
    }

    /// As many as leave room to write in grids of these sizes.
    pub fn suiting(sizes: impl IntoIterator<Item = Size>) -> Self {
        match sizes.into_iter().max().unwrap_or_default().side() {
            ..=9 => Self::default(),
            10..=12 => Self::Two,
            _ => Self::One,
        }
    }

    /// The columns and rows of a page of puzzles.
    pub(super) const fn puzzles(self) -> (usize, usize) {
        match self {
            Self::One => (1, 1),
            Self::Two => (1, 2),
            Self::Four => (2, 2),
            Self::Six => (2, 3),
        }
    }

    /// The columns and rows of a page of solutions. Nobody writes in them, so they are smaller.
    pub(super) const fn solutions(self) -> (usize, usize) {
        match self {
            Self::One | Self::Two => (2, 3),
            Self::Four | Self::Six => (3, 4),
        }
    }
}

/// How to print. Start from [`Options::default`] and set the fields that matter.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Options {
    /// The language of headings and remarks.
    pub language: Language,
    /// The paper of a PDF.
    pub paper: Paper,
    /// The puzzles on each page of a booklet.
    pub per_page: PerPage,
    /// The heading of a booklet's pages. If it is empty they say "Sudoku".
    pub title: String,
    /// Whether a booklet ends with the solutions. By default it does.
    pub solutions: bool,
    /// How the digits of a grid larger than 9×9 are written.
    pub numerals: Numerals,
    /// Whether a single puzzle is drawn with its pencil marks. By default it is not.
    pub marks: bool,
}

impl Default for Options {
    fn default() -> Self {
        let (language, paper, per_page, numerals) = Default::default();
        Self { language, paper, per_page, numerals, title: String::new(), solutions: true, marks: false }
    }
}
