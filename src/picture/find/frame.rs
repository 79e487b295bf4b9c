//! Picking the cells of a lattice that are the grid, and fitting the mesh to their lines.

use std::collections::BTreeMap;
use std::ops::{Range, RangeInclusive};

use super::growth::Growth;
use super::lattice::{Lattice, Side};
use super::stroke::Stroke;
use super::{Proposal, Table};
use crate::grid::{Cell, Size};
use crate::picture::Point;
use crate::picture::geometry::{Axis, Tie, best_by, quantile};
use crate::picture::mesh::Mesh;
use crate::picture::raster::Pyramid;

/// A frame with a smaller share of its lines is not proposed.
pub(super) const FEWEST_LINES: f32 = 0.45;
/// A frame with a larger share of its lines was drawn with all of them.
pub(in crate::picture) const WELL_LINED: f32 = 0.8;
/// Frames whose scores are this close to the best are proposed too, for the digits to decide.
const CLOSE: f32 = 0.04;
/// A stroke within this many cells of a side is on it.
const NEAR: f32 = 0.11;
/// Lines are followed far enough to see the whole of a table with this many cells a side: the largest common sudoku.
const LARGEST_TABLE: i32 = 25;

/// A lattice with fewer cells is no sign of a 9×9 grid.
const FEWEST_OF_CLASSIC: usize = 20;

/// A square of a lattice's cells, by the column and row of the first.
#[derive(Clone, Copy, Default)]
pub(super) struct Frame {
    pub size: Size,
    pub left: i32,
    pub top: i32,
}

impl Frame {
    /// The frames that hold all of these columns and rows, or lie within them.
    pub fn all_over(size: Size, columns: RangeInclusive<i32>, rows: RangeInclusive<i32>) -> impl Iterator<Item = Self> {
        let starts = |span: RangeInclusive<i32>| {
            let flush_with_end = span.end() + 1 - size.side() as i32;
            flush_with_end.min(*span.start())..=flush_with_end.max(*span.start())
        };
        let rows = starts(rows);
        starts(columns).flat_map(move |left| rows.clone().map(move |top| Self { size, left, top }))
    }

    fn origin(self) -> Point {
        Point::new(self.left as f32, self.top as f32)
    }

    /// The number of cells along a side.
    fn length(self) -> i32 {
        self.size.side() as i32
    }

    fn all_lines(self) -> Range<i32> {
        0..self.length() + 1
    }

    fn inner_lines(self) -> Range<i32> {
        1..self.length()
    }

    fn side(self, axis: Axis, line: i32, step: i32) -> Side {
        let (first_line, first_step) = if axis == Axis::X { (self.left, self.top) } else { (self.top, self.left) };
        Side { axis, line: first_line + line, step: first_step + step }
    }

    /// The sides along these lines, both across and down.
    fn sides_of(self, lines: Range<i32>) -> impl Iterator<Item = Side> {
        Axis::BOTH.into_iter().flat_map(move |axis| lines.clone().flat_map(move |line| self.sides_on(axis, line)))
    }

    /// The sides along one line.
    fn sides_on(self, axis: Axis, line: i32) -> impl Iterator<Item = Side> {
        (0..self.length()).map(move |step| self.side(axis, line, step))
    }
}

/// The inner lines of a classic.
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

    fn share_seen(&mut self, sides: impl Iterator<Item = Side>) -> f32 {
        // Text and texture have strokes everywhere, but seldom just where a line should be.
        let contrast = self.contrast;
        let seen = |stroke: Stroke| stroke.presence(contrast) / (1.0 + (stroke.miss / NEAR).powi(4));
        let (sum, count) = sides.fold((0.0, 0.0), |(sum, count), side| (sum + seen(self.stroke(side)), count + 1.0));
        sum / count
    }

    /// The share of the frame's lines that are there, and a little more if those between a classic's boxes are heavier.
    pub fn score(&mut self, frame: Frame) -> f32 {
        let heavier = |axis| {
            let [boxes, cells] = [BOX_LINES, CELL_LINES].map(|lines| {
                let sides = lines.iter().flat_map(|&line| frame.sides_on(axis, line));
                sides.map(|side| (self.stroke(side).contrast + 1.0).ln()).sum::<f32>() / (9 * lines.len()) as f32
            });
            (boxes - cells).clamp(-1.0, 1.0)
        };
        let heavier: f32 = Axis::BOTH.into_iter().filter(|_| frame.size == Size::CLASSIC).map(heavier).sum();
        self.share_seen(frame.sides_of(frame.all_lines())) + 0.05 * heavier
    }

    /// Whether the inner lines cross every row and column of the frame, and then stop on most sides.
    fn is_ruled(&mut self, frame: Frame) -> bool {
        let mut crossed = |axis, step| self.share_seen(frame.inner_lines().map(|line| frame.side(axis, line, step)));
        let beyond = Axis::BOTH.into_iter().flat_map(|axis| [(axis, -1), (axis, frame.length())]);
        beyond.filter(|&(axis, step)| crossed(axis, step) > 0.7).count() <= 1
            && Axis::BOTH.into_iter().all(|axis| (0..frame.length()).all(|step| crossed(axis, step) > 0.45))
    }

    /// The columns and rows, round the frame's middle one, that its middle lines run through without a break.
    fn table(&mut self, frame: Frame) -> Table {
        let middle = frame.length() / 2;
        let [rows, columns] = Axis::BOTH.map(|axis| {
            let mut is_crossed =
                |&step: &i32| self.share_seen((middle - 1..middle + 3).map(|line| frame.side(axis, line, step))) > 0.6;
            let end = (middle + 1..LARGEST_TABLE).find(|step| !is_crossed(step)).unwrap_or(LARGEST_TABLE);
            let before = (9 - LARGEST_TABLE..middle).rfind(|step| !is_crossed(step)).unwrap_or(8 - LARGEST_TABLE);
            before + 1..end
        });
        let stretched = |span: &Range<i32>, at: f32| span.start as f32 + at * span.len() as f32 / 4.0;
        let place = |at: Point| frame.origin() + Point::new(stretched(&columns, at.x), stretched(&rows, at.y));
        Table { outline: Mesh::new(Size::SMALLEST, |at| self.lattice.at(place(at))), columns, rows }
    }

    /// The best frame of another size than 9×9 that the lines through this cell fill.
    fn other_size(&mut self, column: i32, row: i32) -> Option<Frame> {
        let (left, top) = (column - 4, row - 4);
        let Table { columns, rows, .. } = self.table(Frame { size: Size::CLASSIC, left, top });
        let (shorter, longer) = (columns.len().min(rows.len()), columns.len().max(rows.len()));
        // A keypad or a neighbour may carry the lines on, and a faint row may end them early.
        let sizes =
            (shorter - 1..=(shorter + 2).min(longer + 1)).filter_map(Size::new).filter(|&size| size != Size::CLASSIC);
        let spans = |size| {
            Frame::all_over(size, left + columns.start..=left + columns.end - 1, top + rows.start..=top + rows.end - 1)
        };
        let ruled = Vec::from_iter(sizes.flat_map(spans).filter(|&frame| self.is_ruled(frame)));
        best_by(ruled.into_iter().map(|frame| (self.share_seen(frame.sides_of(frame.inner_lines())), frame)), |best| {
            best.0
        })
        .filter(|best| best.0 >= WELL_LINED)
        .map(|best| best.1)
    }

    fn is_hidden(&mut self, frame: Frame, cell: Cell) -> bool {
        let sides = Side::all_of((cell.column() as i32, cell.row() as i32));
        let inner = sides.into_iter().filter(|side| frame.inner_lines().contains(&side.line));
        self.share_seen(inner.map(|side| frame.side(side.axis, side.line, side.step))) < 0.4
    }

    /// The survey of the lattice that fits these lines of the frame, where they miss by less than `slack` cells.
    fn refitted(&mut self, frame: Frame, lines: Range<i32>, slack: f32) -> Option<Self> {
        let mut ties = Vec::new();
        for (axis, line) in Axis::BOTH.into_iter().flat_map(|axis| lines.clone().map(move |line| (axis, line))) {
            let strokes = Vec::from_iter(frame.sides_on(axis, line).map(|side| self.stroke(side)));
            let near = strokes.into_iter().filter(|stroke| stroke.miss < slack);
            let weighed = near.map(|stroke| Tie { weight: stroke.presence(self.contrast), ..stroke.tie });
            let seen: Vec<Tie> = weighed.filter(|tie| tie.weight > 0.5).collect();
            // A line that is mostly missing, or a piece far from the rest of it, is something else.
            let offset = |tie: &Tie| axis.of(self.lattice.flat.in_grid(tie.point));
            if let Some(usual) = quantile(seen.iter().map(offset), 0.5).filter(|_| seen.len() >= frame.size.side() / 2)
            {
                ties.extend(seen.iter().filter(|tie| (offset(tie) - usual).abs() < 0.3));
            }
        }
        let half = frame.length() as f32 / 2.0;
        let lattice = self.lattice.refitted(&ties, frame.origin() + Point::new(half, half), half)?;
        Some(Self::new(self.pyramid, lattice, self.contrast))
    }

    pub fn proposal(&mut self, frame: Frame) -> Option<Proposal> {
        let mesh = Mesh::new(frame.size, |place| self.lattice.at(frame.origin() + place));
        let (lines, is_ruled) = (self.score(frame), self.is_ruled(frame));
        let hidden = frame.size.cells().filter(|&cell| lines > WELL_LINED && self.is_hidden(frame, cell)).collect();
        mesh.is_sound().then(|| Proposal { mesh, lines, is_ruled, hidden, table: self.table(frame) })
    }

    /// The proposal for `frame`, after its mesh has settled on the lines.
    pub fn fitted_proposal(&mut self, frame: Frame) -> Option<Proposal> {
        // The inner lines come first, since a heading's rule or a neighbour's border may pass for an outer one.
        let mut inner = self.refitted(frame, frame.inner_lines(), 0.2)?.refitted(frame, frame.inner_lines(), 0.3)?;
        inner.refitted(frame, frame.all_lines(), 0.14)?.proposal(frame)
    }
}

/// The best frame of a growth, and any that come close, if they have this share of their lines. Then any fully
/// ruled frame of another size.
pub(super) fn proposals(pyramid: &Pyramid, growth: &Growth, fewest_lines: f32) -> Vec<Proposal> {
    let mut survey = Survey::new(pyramid, growth.lattice.clone(), growth.contrast);
    let [columns, rows] = Axis::BOTH.map(|axis| growth.span(axis));
    let [column, row] = [&columns, &rows].map(|span| span.start().midpoint(*span.end()));
    let frames = Frame::all_over(Size::CLASSIC, columns, rows).filter(|_| growth.cell_count() >= FEWEST_OF_CLASSIC);
    let mut scored: Vec<(f32, Frame)> = frames.map(|frame| (survey.score(frame), frame)).collect();
    scored.sort_by(|a, b| b.0.total_cmp(&a.0));
    let least = scored.first().map_or(0.0, |best| best.0 - CLOSE).max(fewest_lines);
    let close = scored.into_iter().take(3).filter(|&(score, _)| score >= least);
    let mut proposals: Vec<Proposal> = close.filter_map(|(_, frame)| survey.fitted_proposal(frame)).collect();
    proposals.extend(survey.other_size(column, row).and_then(|frame| survey.fitted_proposal(frame)));
    proposals
}
