//! Lengths, places, inks and pens: what decorations are made of.

use serde::{Deserialize, Serialize};

use crate::grid::Cell;

/// A distance, kept in thousandths of a cell. It reaches 32 cells either way.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Length(i16);

impl Length {
    /// The nearest length to so many cells.
    pub const fn new(cells: f32) -> Self {
        Self((cells * 1000.0).round() as i16)
    }

    /// The length in cells.
    pub const fn cells(self) -> f32 {
        self.0 as f32 / 1000.0
    }
}

/// A place in or around the grid, measured from its top left corner.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Point(Length, Length);

impl Point {
    /// The place `x` cells to the right and `y` cells down.
    pub const fn new(x: f32, y: f32) -> Self {
        Self(Length::new(x), Length::new(y))
    }

    /// The middle of a cell.
    pub const fn centre(cell: Cell) -> Self {
        Self::new(cell.column() as f32 + 0.5, cell.row() as f32 + 0.5)
    }

    /// Where the grid lines above `row` and left of `column` cross.
    pub(super) const fn crossing(row: usize, column: usize) -> Self {
        Self::new(column as f32, row as f32)
    }

    /// The place `x` cells further right and `y` cells further down.
    #[must_use]
    pub const fn moved(self, x: f32, y: f32) -> Self {
        Self::new(self.x() + x, self.y() + y)
    }

    /// How many cells it lies to the right.
    pub const fn x(self) -> f32 {
        self.0.cells()
    }

    /// How many cells it lies down.
    pub const fn y(self) -> f32 {
        self.1.cells()
    }
}

/// What a colour stands for. A painter gives each role a shade that suits its theme.
///
/// Digits stand on top of the named colours, so these must stay close to the paper: pale on white, and dim on black.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Ink {
    /// The colour of clues and walls.
    Text,
    /// Thin lines that cross cells, such as arrows and diagonals. It lies halfway to the paper.
    Faint,
    /// The background of a cell.
    Paper,
    /// White in the dark too, since players know a dot by its colour.
    White,
    /// Black in the dark too.
    Black,
    /// Thermometers, palindromes, and odd and even cells.
    Grey,
    /// Whispers.
    Green,
    /// Renbans.
    Purple,
    /// Region-sum lines.
    Blue,
    /// Entropic lines.
    Orange,
    /// Indexing cells.
    Red,
    /// Modular lines.
    Teal,
    /// A colour that another program chose for white paper: red, green, blue and opacity, not premultiplied.
    Rgba([u8; 4]),
}

impl Ink {
    /// The ink that looks on any paper as this one does on white, if it is that of the text or the paper.
    pub(crate) const fn in_any_theme(self) -> Self {
        match self {
            Self::Text => Self::Black,
            Self::Paper => Self::White,
            other => other,
        }
    }

    /// Its red, green, blue and opacity on white paper.
    pub const fn on_white(self) -> [u8; 4] {
        let rgb: u32 = match self {
            Self::Text | Self::Black => 0x000000,
            Self::Faint => 0x8c8c8c,
            Self::Paper | Self::White => 0xffffff,
            Self::Grey => 0xd2d2d2,
            Self::Green => 0x9ce6a0,
            Self::Purple => 0xe6bef5,
            Self::Blue => 0xa0d2fa,
            Self::Orange => 0xffcd96,
            Self::Red => 0xfab4b4,
            Self::Teal => 0x8cdcd7,
            Self::Rgba(colour) => return colour,
        };
        (rgb << 8 | 0xff).to_be_bytes()
    }
}

/// How a line ends and turns.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Ends {
    /// With half a disc, and round corners.
    Round,
    /// With half a square, and sharp corners, so that walls meet cleanly.
    Square,
}

/// How a line is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Pen {
    /// Its colour.
    pub ink: Ink,
    /// How thick it is.
    pub width: Length,
    /// The length of a dash and of the gap after it, unless the line is solid. Dashes are cut off straight.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub dashes: Option<[Length; 2]>,
    /// The ends and corners of a solid line.
    pub ends: Ends,
}

impl Pen {
    /// The edge of a box, of a region or of the grid.
    pub const WALL: Self = Self { ends: Ends::Square, ..Self::new(Ink::Text, 0.06) };
    /// The outline of a cage.
    pub const CAGE: Self = Self { ends: Ends::Square, ..Self::new(Ink::Text, 0.02) }.dashed(0.075, 0.05);
    /// Diagonals, arrows, and the circles at the ends of lines.
    pub const THIN: Self = Self::new(Ink::Faint, 0.03);

    /// A solid pen with round ends, `width` cells thick.
    pub const fn new(ink: Ink, width: f32) -> Self {
        Self { ink, width: Length::new(width), dashes: None, ends: Ends::Round }
    }

    /// The same pen with dashes and gaps of so many cells.
    #[must_use]
    pub const fn dashed(self, dash: f32, gap: f32) -> Self {
        Self { dashes: Some([Length::new(dash), Length::new(gap)]), ..self }
    }

    /// The dashes along `stretches`, unless the pen is solid. They are spread evenly, so that each corner has one.
    pub fn dashes_along(self, stretches: &[[Point; 2]]) -> Option<Vec<[Point; 2]>> {
        let [dash, gap] = self.dashes_in_cells()?;
        let of_stretch = |&[from, to]: &[Point; 2]| {
            let (across, down) = (to.x() - from.x(), to.y() - from.y());
            let count = ((across.hypot(down) + gap) / (dash + gap)).round().max(1.0);
            let whole = count * (dash + gap) - gap;
            let at = move |way: f32| Point::new(from.x() + across * way / whole, from.y() + down * way / whole);
            (0..count as u16).map(move |index| [0.0, dash].map(|on| at(f32::from(index) * (dash + gap) + on)))
        };
        Some(stretches.iter().flat_map(of_stretch).collect())
    }

    /// The dash and the gap in cells. A pattern that is too fine to draw, as a file may ask for, counts as solid.
    pub fn dashes_in_cells(self) -> Option<[f32; 2]> {
        self.dashes.map(|lengths| lengths.map(Length::cells)).filter(|lengths| lengths.iter().all(|&l| l >= 0.01))
    }
}
