//! Picking the 9×9 cells of a lattice that are the grid, and fitting the mesh to their lines.

use std::collections::BTreeMap;
use std::ops::{Range, RangeInclusive};

use super::growth::Growth;
use super::lattice::{Lattice, Side};
use super::stroke::Stroke;
use super::{Proposal, Table};
use crate::grid::Cell;
use crate::picture::Point;
use crate::picture::geometry::{Axis, Tie, quantile};
use crate::picture::mesh::Mesh;
use crate::picture::raster::Pyramid;

/// A frame with a smaller share of its lines is not proposed.
pub(super) const FEWEST_LINES: f32 = 0.45;
/// A frame with a larger share of its lines was drawn with all of them.
pub(super) const WELL_LINED: f32 = 0.8;
/// Frames whose scores are this close to the best are proposed too, for the digits to decide.
const CLOSE: f32 = 0.04;
/// A stroke within this many cells of a side is on it.
const NEAR: f32 = 0.11;
/// Lines are followed far enough to see the whole of a table with this many cells a side: the largest common sudoku.
const LARGEST_TABLE: i32 = 25;

/// 9×9 cells of a lattice, by the column and row of the first.
#[derive(Clone, Copy)]
pub(super) struct Frame(pub i32, pub i32);

impl Frame {
    /// The frames that hold all of these columns and rows, or lie within them.
    pub fn all_over(columns: RangeInclusive<i32>, rows: RangeInclusive<i32>) -> impl Iterator<Item = Self> {
        let starts =
            |span: RangeInclusive<i32>| *span.start().min(&(span.end() - 8))..=*span.start().max(&(span.end() - 8));
        let rows = starts(rows);
        starts(columns).flat_map(move |column| rows.clone().map(move |row| Self(column, row)))
    }

    pub fn origin(self) -> Point {
        Point::new(self.0 as f32, self.1 as f32)
    }

    fn side(self, axis: Axis, line: i32, step: i32) -> Side {
        let (first_line, first_step) = if axis == Axis::X { (self.0, self.1) } else { (self.1, self.0) };
        Side { axis, line: first_line + line, step: first_step + step }
    }

    /// The sides on these lines, at these steps along them, for both axes.
    fn sides(self, lines: &[i32], steps: RangeInclusive<i32>) -> Vec<Side> {
        let of_line = |axis, line| steps.clone().map(move |step| self.side(axis, line, step));
        Axis::BOTH.into_iter().flat_map(|axis| lines.iter().flat_map(move |&line| of_line(axis, line))).collect()
    }
}

const ALL_LINES: &[i32] = &[0, 1, 2, 3, 4, 5, 6, 7, 8, 9];
const INNER_LINES: &[i32] = &[1, 2, 3, 4, 5, 6, 7, 8];
const BOX_LINES: &[i32] = &[3, 6];
const CELL_LINES: &[i32] = &[1, 2, 4, 5, 7, 8];

/// The strokes at the sides of a lattice, each looked for once.
pub(super) struct Survey<'a> {
    pyramid: &'a Pyramid,
    lattice: Lattice,
    contrast: f32,
    strokes: BTreeMap<Side, Stroke>,
}

impl<'a> Survey<'a> {
    /// `contrast` is that of the lattice's fainter lines.
    pub fn new(pyramid: &'a Pyramid, lattice: Lattice, contrast: f32) -> Self {
        Self { pyramid, lattice, contrast, strokes: BTreeMap::new() }
    }

    fn stroke(&mut self, side: Side) -> Stroke {
        *self.strokes.entry(side).or_insert_with(|| Stroke::near(self.pyramid, &self.lattice, side))
    }

    fn share_seen(&mut self, sides: &[Side]) -> f32 {
        // Text and texture have strokes everywhere, but seldom just where a line should be.
        let contrast = self.contrast;
        let seen = |stroke: Stroke| stroke.presence(contrast) / (1.0 + (stroke.miss / NEAR).powi(4));
        sides.iter().map(|&side| seen(self.stroke(side))).sum::<f32>() / sides.len() as f32
    }

    /// The share of the frame's lines that are there, and a little more if those between its boxes are the heavier.
    pub fn score(&mut self, frame: Frame) -> f32 {
        let heavier = Axis::BOTH.map(|axis| {
            let [boxes, cells] = [BOX_LINES, CELL_LINES].map(|lines| {
                let sides = frame.sides(lines, 0..=8).into_iter().filter(|side| side.axis == axis);
                sides.map(|side| (self.stroke(side).contrast + 1.0).ln()).sum::<f32>() / (9 * lines.len()) as f32
            });
            (boxes - cells).clamp(-1.0, 1.0)
        });
        self.share_seen(&frame.sides(ALL_LINES, 0..=8)) + 0.05 * (heavier[0] + heavier[1])
    }

    /// Whether the inner lines cross every row and column of the frame, and then stop on most sides.
    fn is_ruled(&mut self, frame: Frame) -> bool {
        let mut crossed =
            |axis, step| self.share_seen(&[1, 2, 3, 4, 5, 6, 7, 8].map(|line| frame.side(axis, line, step)));
        let bands = Axis::BOTH.map(|axis| [-1, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9].map(|step| crossed(axis, step)));
        let goes_on = bands.iter().flat_map(|band| [band[0], band[10]]).filter(|&share| share > 0.7).count();
        goes_on <= 1 && bands.iter().flat_map(|band| &band[1..10]).all(|&share| share > 0.45)
    }

    /// The columns and rows, round the frame's middle one, that its middle lines run through without a break.
    fn table(&mut self, frame: Frame) -> Table {
        let [rows, columns] = Axis::BOTH.map(|axis| {
            let mut is_crossed =
                |&step: &i32| self.share_seen(&[3, 4, 5, 6].map(|line| frame.side(axis, line, step))) > 0.6;
            let end = (5..LARGEST_TABLE).find(|step| !is_crossed(step)).unwrap_or(LARGEST_TABLE);
            let before = (9 - LARGEST_TABLE..4).rfind(|step| !is_crossed(step)).unwrap_or(8 - LARGEST_TABLE);
            before + 1..end
        });
        let stretched = |span: &Range<i32>, at: f32| span.start as f32 + at * span.len() as f32 / 9.0;
        let place = |at: Point| frame.origin() + Point::new(stretched(&columns, at.x), stretched(&rows, at.y));
        Table { outline: Mesh::new(|at| self.lattice.at(place(at))), columns, rows }
    }

    fn is_hidden(&mut self, frame: Frame, cell: Cell) -> bool {
        let sides = Side::all_of((cell.column() as i32, cell.row() as i32));
        let inner = sides.into_iter().filter(|side| INNER_LINES.contains(&side.line));
        self.share_seen(&inner.map(|side| frame.side(side.axis, side.line, side.step)).collect::<Vec<_>>()) < 0.4
    }

    /// The survey of the lattice that fits these lines of the frame, where they miss by less than `slack` cells.
    fn refitted(&mut self, frame: Frame, lines: &[i32], slack: f32) -> Option<Self> {
        let mut ties = Vec::new();
        for (axis, &line) in Axis::BOTH.into_iter().flat_map(|axis| lines.iter().map(move |line| (axis, line))) {
            let strokes = [0, 1, 2, 3, 4, 5, 6, 7, 8].map(|step| self.stroke(frame.side(axis, line, step)));
            let near = strokes.into_iter().filter(|stroke| stroke.miss < slack);
            let weighed = near.map(|stroke| Tie { weight: stroke.presence(self.contrast), ..stroke.tie });
            let seen: Vec<Tie> = weighed.filter(|tie| tie.weight > 0.5).collect();
            // A line that is mostly missing, or a piece far from the rest of it, is something else.
            let offset = |tie: &Tie| axis.of(self.lattice.flat.in_grid(tie.point));
            if let Some(usual) = quantile(seen.iter().map(offset), 0.5).filter(|_| seen.len() >= 4) {
                ties.extend(seen.iter().filter(|tie| (offset(tie) - usual).abs() < 0.3));
            }
        }
        let lattice = self.lattice.refitted(&ties, frame.origin() + Point::new(4.5, 4.5), 4.5)?;
        Some(Self::new(self.pyramid, lattice, self.contrast))
    }

    pub fn proposal(&mut self, frame: Frame) -> Option<Proposal> {
        let mesh = Mesh::new(|place| self.lattice.at(frame.origin() + place));
        let (lines, is_ruled) = (self.score(frame), self.is_ruled(frame));
        let hidden = Cell::all().filter(|&cell| lines > WELL_LINED && self.is_hidden(frame, cell)).collect();
        mesh.is_sound().then(|| Proposal { mesh, lines, is_ruled, hidden, table: self.table(frame) })
    }

    /// The proposal for `frame`, after its mesh has settled on the lines.
    pub fn fitted_proposal(&mut self, frame: Frame) -> Option<Proposal> {
        // The inner lines come first, since a heading's rule or a neighbour's border may pass for an outer one.
        let mut inner = self.refitted(frame, INNER_LINES, 0.2)?.refitted(frame, INNER_LINES, 0.3)?;
        inner.refitted(frame, ALL_LINES, 0.14)?.proposal(frame)
    }
}

/// The best frame of a growth, and any that come close, if they have this share of their lines.
pub(super) fn proposals(pyramid: &Pyramid, growth: &Growth, fewest_lines: f32) -> Vec<Proposal> {
    let mut survey = Survey::new(pyramid, growth.lattice.clone(), growth.contrast);
    let frames = Frame::all_over(growth.span(Axis::X), growth.span(Axis::Y));
    let mut scored: Vec<(f32, Frame)> = frames.map(|frame| (survey.score(frame), frame)).collect();
    scored.sort_by(|a, b| b.0.total_cmp(&a.0));
    let least = scored.first().map_or(0.0, |best| best.0 - CLOSE).max(fewest_lines);
    let close = scored.into_iter().take(3).filter(|&(score, _)| score >= least);
    close.filter_map(|(_, frame)| survey.fitted_proposal(frame)).collect()
}
