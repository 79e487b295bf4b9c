//! How rules are drawn, as shapes that the window and every kind of print share.

use crate::grid::{Cell, CellSet, Size};

/// A place on the grid, measured in cells from its top left corner.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Point {
    /// To the right.
    pub x: f32,
    /// Down.
    pub y: f32,
}

impl Point {
    /// Where the grid lines above `row` and left of `column` cross.
    pub(super) const fn crossing(row: usize, column: usize) -> Self {
        Self { x: column as f32, y: row as f32 }
    }
}

/// What a line stands for. Whoever draws it chooses the colour by this.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Stroke {
    /// A long diagonal, paler than the digits.
    Diagonal,
    /// The outline of a cage.
    Cage,
    /// The edge of a box, of a region or of the grid. It needs square ends, to meet other walls cleanly.
    Wall,
}

impl Stroke {
    /// How thick the line is, in cells.
    pub const fn width(self) -> f32 {
        match self {
            Self::Diagonal => 0.03,
            Self::Cage => 0.02,
            Self::Wall => 0.06,
        }
    }

    /// The length of a dash and of the gap after it, in cells, unless the line is solid.
    pub const fn dashes(self) -> Option<(f32, f32)> {
        match self {
            Self::Cage => Some((0.075, 0.05)),
            Self::Diagonal | Self::Wall => None,
        }
    }
}

/// One thing to draw. Shades lie under the thin lines between cells, and everything lies under the digits.
#[derive(Clone, Debug, PartialEq)]
pub enum Decoration {
    /// Cells with a tinted background.
    Shade {
        /// The cells.
        cells: CellSet,
        /// Which tint, counted from 0. Areas that touch or overlap have different ones.
        tone: usize,
    },
    /// Straight stretches from point to point.
    Line {
        /// Two or more.
        points: Vec<Point>,
        /// Whether the last point is joined to the first.
        is_closed: bool,
        /// How it looks.
        stroke: Stroke,
    },
    /// Small text, such as a cage's sum. It hides the lines behind it, and pencil marks should keep clear of it.
    Label {
        /// The cell that it stands in.
        cell: Cell,
        /// Its top left corner.
        corner: Point,
        /// The size of its font, in cells.
        height: f32,
        /// What it says.
        text: String,
    },
}

impl Decoration {
    pub(super) fn straight(from: Point, to: Point, stroke: Stroke) -> Self {
        Self::Line { points: vec![from, to], is_closed: false, stroke }
    }
}

/// Puts decorations in the order of drawing, and gives each shade the first tone that none of its neighbours has.
pub(super) fn arrange(decorations: &mut [Decoration]) {
    decorations.sort_by_key(|decoration| match decoration {
        Decoration::Shade { .. } => (0, None),
        Decoration::Line { stroke, .. } => (1, Some(*stroke)),
        Decoration::Label { .. } => (2, None),
    });
    let mut by_tone: Vec<CellSet> = Vec::new();
    for decoration in decorations {
        let Decoration::Shade { cells, tone } = decoration else { break };
        let beside = cells.iter().flat_map(|cell| HEADINGS.map(|heading| step(cell, heading))).flatten();
        let near = *cells | beside.collect();
        *tone = by_tone.iter().position(|&taken| (taken & near).is_empty()).unwrap_or(by_tone.len());
        by_tone.resize(by_tone.len().max(*tone + 1), CellSet::EMPTY);
        by_tone[*tone] |= *cells;
    }
}

/// Rows down and columns right.
type Heading = (isize, isize);

/// Right, down, left and up: each is a right turn from the one before.
const HEADINGS: [Heading; 4] = [(0, 1), (1, 0), (0, -1), (-1, 0)];

fn step(cell: Cell, (down, right): Heading) -> Option<Cell> {
    Size::LARGEST.offset(cell, down, right)
}

/// The closed lines that run `inset` inside the edge of `cells`: one round each piece, and one round each hole.
///
/// It walks along the edge with the outside on its left, and notes a point wherever it turns.
pub(super) fn outlines(cells: CellSet, inset: f32, stroke: Stroke) -> Vec<Decoration> {
    let inside = |cell: Cell, heading: usize| step(cell, HEADINGS[heading]).filter(|&next| cells.contains(next));
    let left_of = |heading: usize| (heading + 3) % 4;
    let (mut walked, mut lines) = ([CellSet::EMPTY; 4], Vec::new());
    for (mut cell, mut heading) in cells.iter().flat_map(|cell| (0..4).map(move |heading| (cell, heading))) {
        let mut points = Vec::new();
        while inside(cell, left_of(heading)).is_none() && !walked[heading].contains(cell) {
            walked[heading].insert(cell);
            let (forward, left, from) = (HEADINGS[heading], HEADINGS[left_of(heading)], cell);
            let turn_after = |distance: f32| Point {
                x: from.column() as f32 + 0.5 + distance * forward.1 as f32 + (0.5 - inset) * left.1 as f32,
                y: from.row() as f32 + 0.5 + distance * forward.0 as f32 + (0.5 - inset) * left.0 as f32,
            };
            let ahead = inside(cell, heading);
            (cell, heading) = match (ahead, ahead.and_then(|ahead| inside(ahead, left_of(heading)))) {
                (Some(ahead), None) => (ahead, heading),
                (Some(_), Some(round_the_corner)) => {
                    points.push(turn_after(0.5 + inset));
                    (round_the_corner, left_of(heading))
                }
                (None, _) => {
                    points.push(turn_after(0.5 - inset));
                    (cell, (heading + 1) % 4)
                }
            };
        }
        if !points.is_empty() {
            lines.push(Decoration::Line { points, is_closed: true, stroke });
        }
    }
    lines
}

/// The edge of the grid, and each straight run of wall between `regions` once.
pub(super) fn walls(size: Size, regions: &[CellSet]) -> Vec<Decoration> {
    let region_at =
        |(row, column)| size.cell(row, column).and_then(|cell| regions.iter().position(|region| region.contains(cell)));
    let mut walls = outlines(size.all_cells(), 0.0, Stroke::Wall);
    for (line, is_across) in (1..size.side()).flat_map(|line| [(line, true), (line, false)]) {
        let place = |line: usize, along: usize| if is_across { (line, along) } else { (along, line) };
        let point = |along: usize| Point::crossing(place(line, along).0, place(line, along).1);
        let is_wall = (0..size.side()).map(|along| region_at(place(line - 1, along)) != region_at(place(line, along)));
        let mut start = 0;
        for run in Vec::from_iter(is_wall).chunk_by(|a, b| a == b) {
            if run[0] {
                walls.push(Decoration::straight(point(start), point(start + run.len()), Stroke::Wall));
            }
            start += run.len();
        }
    }
    walls
}
