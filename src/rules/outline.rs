//! Drawing that follows the edges of cells: outlines, walls, and the tones of shaded areas.

use std::cmp::Reverse;

use super::decoration::Decoration;
use super::geometry::{HEADINGS, Heading};
use super::pen::{Pen, Point};
use crate::grid::{Cell, CellSet, Size};

/// Puts decorations in the order of drawing, with thin lines over thick ones and marks over both. It also gives each
/// shade the first tone that none of its neighbours has.
pub(super) fn arrange(decorations: &mut [Decoration]) {
    decorations.sort_by_key(|decoration| match decoration {
        Decoration::Shade { .. } => (0, None),
        Decoration::Line { pen: None, .. } | Decoration::Disc { pen: None, .. } => (1, None),
        Decoration::Line { pen: Some(pen), .. } => (2, Some(Reverse(pen.width))),
        Decoration::Disc { .. } => (3, None),
        Decoration::Text { .. } => (4, None),
        Decoration::Label { .. } => (5, None),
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

fn step(cell: Cell, (down, right): Heading) -> Option<Cell> {
    Size::LARGEST.offset(cell, down, right)
}

/// The closed lines that run `inset` inside the edge of `cells`: one round each piece, and one round each hole.
///
/// It walks along the edge with the outside on its left, and notes a point wherever it turns.
pub(super) fn outlines(cells: CellSet, inset: f32, pen: Pen) -> Vec<Decoration> {
    let inside = |cell: Cell, heading: usize| step(cell, HEADINGS[heading]).filter(|&next| cells.contains(next));
    let left_of = |heading: usize| (heading + 3) % 4;
    let (mut walked, mut lines) = ([CellSet::EMPTY; 4], Vec::new());
    for (mut cell, mut heading) in cells.iter().flat_map(|cell| (0..4).map(move |heading| (cell, heading))) {
        let mut points = Vec::new();
        while inside(cell, left_of(heading)).is_none() && !walked[heading].contains(cell) {
            walked[heading].insert(cell);
            let (forward, left, from) = (HEADINGS[heading], HEADINGS[left_of(heading)], cell);
            let turn_after = |distance: f32| {
                Point::new(
                    from.column() as f32 + 0.5 + distance * forward.1 as f32 + (0.5 - inset) * left.1 as f32,
                    from.row() as f32 + 0.5 + distance * forward.0 as f32 + (0.5 - inset) * left.0 as f32,
                )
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
            lines.push(Decoration::polygon(points, Some(pen), None));
        }
    }
    lines
}

/// The edge of the grid, and each straight run of wall between `regions` once.
pub(super) fn walls(size: Size, regions: &[CellSet]) -> Vec<Decoration> {
    let region_at =
        |(row, column)| size.cell(row, column).and_then(|cell| regions.iter().position(|region| region.contains(cell)));
    let mut walls = outlines(size.all_cells(), 0.0, Pen::WALL);
    for (line, is_across) in (1..size.side()).flat_map(|line| [(line, true), (line, false)]) {
        let place = |line: usize, along: usize| if is_across { (line, along) } else { (along, line) };
        let point = |along: usize| Point::crossing(place(line, along).0, place(line, along).1);
        let is_wall = (0..size.side()).map(|along| region_at(place(line - 1, along)) != region_at(place(line, along)));
        let mut start = 0;
        for run in Vec::from_iter(is_wall).chunk_by(|a, b| a == b) {
            if run[0] {
                walls.push(Decoration::line([point(start), point(start + run.len())], Pen::WALL));
            }
            start += run.len();
        }
    }
    walls
}
