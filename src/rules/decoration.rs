//! How rules and free drawings look, as shapes that the window and every kind of print share.

use serde::{Deserialize, Serialize};

use super::json;
use super::pen::{Ink, Length, Pen, Point};
use crate::grid::{Cell, CellSet, Size};

/// One thing to draw.
///
/// A painter draws those that are [backgrounds](Self::is_background), then the thin lines between cells, then the
/// others in their order, and last the digits and pencil marks. A fill goes under its pen.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
pub enum Decoration {
    /// Cells with a tinted background.
    Shade {
        /// The cells.
        #[serde(with = "json")]
        cells: CellSet,
        /// Which tint, counted from 0. Areas that touch or overlap have different ones. A painter that runs out of
        /// tints starts again.
        tone: usize,
    },
    /// Straight stretches from point to point.
    Line {
        /// Two or more, though a file may hold fewer.
        points: Vec<Point>,
        /// Whether the last point is joined to the first.
        #[serde(rename = "closed", default, skip_serializing_if = "std::ops::Not::not")]
        is_closed: bool,
        /// What draws the line.
        #[serde(skip_serializing_if = "Option::is_none")]
        pen: Option<Pen>,
        /// What fills it. Only a closed and convex line has a fill.
        #[serde(skip_serializing_if = "Option::is_none")]
        fill: Option<Ink>,
    },
    /// A circle.
    Disc {
        /// Its middle.
        centre: Point,
        /// The distance from there to the middle of the pen's line.
        radius: Length,
        /// What draws its edge.
        #[serde(skip_serializing_if = "Option::is_none")]
        pen: Option<Pen>,
        /// What fills it.
        #[serde(skip_serializing_if = "Option::is_none")]
        fill: Option<Ink>,
    },
    /// Small text in a corner, such as a cage's sum. It hides the lines behind it, and pencil marks should keep clear.
    Label {
        /// The cell that it stands in.
        #[serde(with = "json")]
        cell: Cell,
        /// Its top left corner.
        corner: Point,
        /// The size of its font.
        height: Length,
        /// What it says.
        text: String,
    },
    /// One line of text, which hides nothing.
    Text {
        /// Its middle, across and down.
        centre: Point,
        /// The size of its font.
        height: Length,
        /// Its colour.
        ink: Ink,
        /// What it says.
        text: String,
    },
}

impl Decoration {
    /// An open line.
    pub fn line(points: impl IntoIterator<Item = Point>, pen: Pen) -> Self {
        Self::Line { points: points.into_iter().collect(), is_closed: false, pen: Some(pen), fill: None }
    }

    /// A closed line.
    pub fn polygon(points: impl IntoIterator<Item = Point>, pen: Option<Pen>, fill: Option<Ink>) -> Self {
        Self::Line { points: points.into_iter().collect(), is_closed: true, pen, fill }
    }

    /// A circle whose radius is in cells.
    pub const fn disc(centre: Point, radius: f32, pen: Option<Pen>, fill: Option<Ink>) -> Self {
        Self::Disc { centre, radius: Length::new(radius), pen, fill }
    }

    /// Text in the colour of the clues, whose height is in cells.
    pub fn text(centre: Point, height: f32, text: impl ToString) -> Self {
        Self::Text { centre, height: Length::new(height), ink: Ink::Text, text: text.to_string() }
    }

    /// The straight stretches of a line through `points`.
    pub fn stretches(points: &[Point], is_closed: bool) -> impl Iterator<Item = [Point; 2]> {
        let closing = points.last().zip(points.first()).filter(|_| is_closed);
        points.iter().zip(points.iter().skip(1)).chain(closing).map(|(&from, &to)| [from, to])
    }

    /// Whether it lies under the thin lines between cells: a shade does, and so does a filled line with no pen.
    pub const fn is_background(&self) -> bool {
        matches!(self, Self::Shade { .. } | Self::Line { pen: None, .. })
    }

    /// Moves it so many cells right and down, unless it belongs to a cell.
    pub(super) fn shift(&mut self, x: f32, y: f32) {
        match self {
            Self::Line { points, .. } => points.iter_mut().for_each(|point| *point = point.moved(x, y)),
            Self::Disc { centre, .. } | Self::Text { centre, .. } => *centre = centre.moved(x, y),
            Self::Shade { .. } | Self::Label { .. } => {}
        }
    }

    /// Points of it, and how far it reaches from each, across and down.
    fn reach(&self) -> (&[Point], [f32; 2]) {
        /// About how wide a character is, for its height.
        const CHARACTER: f32 = 0.6;
        let half = |pen: &Option<Pen>| pen.map_or(0.0, |pen| pen.width.cells() / 2.0);
        match self {
            Self::Shade { .. } | Self::Label { .. } => (&[], [0.0; 2]),
            Self::Line { points, pen, .. } => (points, [half(pen); 2]),
            Self::Disc { centre, radius, pen, .. } => (std::slice::from_ref(centre), [radius.cells() + half(pen); 2]),
            Self::Text { centre, height, text, .. } => {
                let width = text.chars().map(|c| if c.is_ascii() { CHARACTER } else { 1.0 }).sum();
                (std::slice::from_ref(centre), [width, 1.0].map(|extent| extent * height.cells() / 2.0))
            }
        }
    }
}

/// The room that decorations need outside the grid, in cells.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Margin {
    /// Left of the first column.
    pub left: f32,
    /// Above the first row.
    pub top: f32,
    /// Right of the last column.
    pub right: f32,
    /// Below the last row.
    pub bottom: f32,
}

impl Margin {
    /// No margin is wider than this, so that a stray drawing cannot shrink the grid to nothing. Painters clip the rest.
    pub const WIDEST: f32 = 4.0;

    /// The margin for these decorations. A side where nothing reaches past the outer wall has none.
    pub fn around<'a>(size: Size, decorations: impl IntoIterator<Item = &'a Decoration>) -> Self {
        let (side, mut needed) = (size.side() as f32, [0.0_f32; 4]);
        for (points, [across, down]) in decorations.into_iter().map(Decoration::reach) {
            for (x, y) in points.iter().map(|point| (point.x(), point.y())) {
                let beyond = [across - x, down - y, x + across - side, y + down - side];
                needed = std::array::from_fn(|at| needed[at].max(beyond[at]));
            }
        }
        let [left, top, right, bottom] =
            needed.map(|room| if room > Pen::WALL.width.cells() { room.min(Self::WIDEST) } else { 0.0 });
        Self { left, top, right, bottom }
    }
}
