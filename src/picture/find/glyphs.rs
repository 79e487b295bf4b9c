//! Finding a grid that has few lines or none, from marks of one height that stand in rows and columns.

use std::collections::BTreeMap;

use super::Proposal;
use super::frame::{Frame, Survey};
use super::lattice::Lattice;
use crate::grid::Size;
use crate::picture::Point;
use crate::picture::geometry::{Perspective, Tie, best_by};
use crate::picture::raster::{Level, Pyramid};

/// The step in grey between neighbouring pixels that makes an outline.
const OUTLINE: u8 = 20;
/// The heights of a digit, in the level's pixels.
const HEIGHTS: std::ops::RangeInclusive<usize> = 8..=110;
/// More marks than this are a texture, and only the tallest are kept.
const MOST_MARKS: usize = 3000;
/// The most pairs of marks that a lattice is grown from.
const MOST_PAIRS: usize = 300;
/// The most frames of a layout that are proposed. A keypad in line with the cells may fill two better than the grid does.
const MOST_FRAMES: usize = 4;
const FEWEST_DIGITS: usize = 14;
/// How far a digit may stand from the middle of its cell, in cells.
const SLACK: f32 = 0.14;

/// Something of a digit's shape, in the picture's coordinates.
#[derive(Clone, Copy)]
struct Mark {
    middle: Point,
    height: f32,
}

impl Mark {
    fn is_like(&self, other: &Self) -> bool {
        (0.8..1.25).contains(&(self.height / other.height))
    }

    fn distance(&self, other: &Self) -> f32 {
        (self.middle - other.middle).length()
    }
}

/// A lattice, and the marks in the middles of its cells by column and row.
struct Layout {
    view: Perspective,
    cells: BTreeMap<(i32, i32), Point>,
}

impl Layout {
    fn frames(&self) -> impl Iterator<Item = Frame> {
        let span =
            |values: Vec<i32>| values.iter().copied().min().unwrap_or(0)..=values.iter().copied().max().unwrap_or(0);
        let (columns, rows) = self.cells.keys().copied().unzip();
        Frame::all_over(Size::CLASSIC, span(columns), span(rows))
    }

    fn count_in(&self, Frame { left, top, .. }: Frame) -> usize {
        self.cells.keys().filter(|(x, y)| (left..left + 9).contains(x) && (top..top + 9).contains(y)).count()
    }
}

/// The likeliest frames of the fullest layouts.
pub(super) fn proposals(pyramid: &Pyramid, level: &Level) -> Vec<Proposal> {
    let marks = lone(&marks(level));
    let mut layouts: Vec<(usize, Layout)> = Vec::new();
    for (mark, neighbour) in marks.iter().filter_map(|mark| Some((mark, nearest(mark, &marks)?))).take(MOST_PAIRS) {
        let holds = |layout: &Layout, mark: &Mark| layout.cells.values().any(|&middle| middle == mark.middle);
        let pitch =
            |layout: &Layout| (layout.view.in_grid(mark.middle) - layout.view.in_grid(neighbour.middle)).length();
        if layouts.iter().any(|(_, layout)| holds(layout, mark) && holds(layout, neighbour) && pitch(layout) > 0.9) {
            continue;
        }
        if let Some(layout) = layout(mark, neighbour, &marks) {
            layouts.push((layout.frames().map(|frame| layout.count_in(frame)).max().unwrap_or(0), layout));
        }
    }
    layouts.sort_by_key(|&(count, _)| std::cmp::Reverse(count));
    let fullest = layouts.iter().take(2).filter(|(count, _)| *count >= FEWEST_DIGITS);
    fullest.flat_map(|(_, layout)| best_frames(pyramid, layout)).collect()
}

/// The frames with the most digits. Where an outer row is empty, whatever lines there are decide.
fn best_frames(pyramid: &Pyramid, layout: &Layout) -> Vec<Proposal> {
    let mut survey = Survey::new(pyramid, Lattice::flat(layout.view), 0.0);
    let scored = layout.frames().map(|frame| (layout.count_in(frame) as f32 + 30.0 * survey.score(frame), frame));
    let mut scored: Vec<(f32, Frame)> = scored.collect();
    scored.sort_by(|a, b| b.0.total_cmp(&a.0));
    scored.into_iter().take(MOST_FRAMES).filter_map(|(_, frame)| survey.proposal(frame)).collect()
}

/// The lattice in which these two marks are neighbours, widened ring by ring.
fn layout(mark: &Mark, neighbour: &Mark, marks: &[Mark]) -> Option<Layout> {
    let step = neighbour.middle - mark.middle;
    let right = best_by([step, step.turned(), step * -1.0, step.turned() * -1.0], |side| side.x)?;
    let view = Perspective::of_cell(mark.middle - (right + right.turned()) * 0.5, right, right.turned())?;
    let mut layout = Layout { view, cells: BTreeMap::new() };
    for reach in [2.0, 3.0, 5.0, 7.0, 9.0, 9.0] {
        layout.cells.clear();
        let mut ties = Vec::new();
        for other in marks.iter().filter(|other| other.is_like(mark)) {
            let place = layout.view.in_grid(other.middle);
            let cell = Point::new(place.x.floor(), place.y.floor());
            let middle = cell + Point::new(0.5, 0.5);
            if cell.x.abs().max(cell.y.abs()) <= reach && (place - middle).length() < SLACK {
                layout.cells.insert((cell.x as i32, cell.y as i32), other.middle);
                ties.extend(Tie::pin(other.middle, middle, 1.0));
            }
        }
        layout.view = Lattice::flat(layout.view).refitted(&ties, Point::default(), reach)?.flat;
    }
    (layout.cells.len() >= FEWEST_DIGITS).then_some(layout)
}

fn nearest<'a>(mark: &Mark, marks: &'a [Mark]) -> Option<&'a Mark> {
    let others = marks.iter().filter(|other| other.is_like(mark) && other.middle != mark.middle);
    best_by(others, |other| -mark.distance(other)).filter(|other| mark.distance(other) < 6.0 * mark.height)
}

/// The marks that are not letters of a word.
fn lone(marks: &[Mark]) -> Vec<Mark> {
    let is_lone = |mark: &&Mark| nearest(mark, marks).is_some_and(|other| mark.distance(other) > mark.height);
    marks.iter().filter(is_lone).copied().collect()
}

/// The joined outlines that are about as tall and wide as a digit, tallest first.
fn marks(level: &Level) -> Vec<Mark> {
    let [width, height] = level.size();
    let mut outline = vec![false; width * height];
    for (y, x) in (1..height.saturating_sub(1)).flat_map(|y| (1..width.saturating_sub(1)).map(move |x| (y, x))) {
        let at = y * width + x;
        outline[at] = [at + 1, at + width].iter().any(|&next| level.greys[at].abs_diff(level.greys[next]) >= OUTLINE);
    }
    let (mut marks, mut pending) = (Vec::new(), Vec::new());
    for start in 0..outline.len() {
        if !std::mem::take(&mut outline[start]) {
            continue;
        }
        let (mut left, mut right, top, mut bottom) = (width, 0, start / width, 0);
        pending.push(start);
        while let Some(at) = pending.pop() {
            (left, right, bottom) = (left.min(at % width), right.max(at % width), bottom.max(at / width));
            let around = [at - width, at, at + width].into_iter().flat_map(|row| row - 1..=row + 1);
            pending.extend(around.filter(|&next| std::mem::take(&mut outline[next])));
        }
        let (wide, tall) = (right - left, bottom - top);
        if HEIGHTS.contains(&tall) && wide * 8 >= tall && wide * 4 <= tall * 5 {
            let middle = Point::new((left + right) as f32 / 2.0 + 1.0, (top + bottom) as f32 / 2.0 + 1.0);
            marks.push(Mark { middle: middle * level.scale, height: tall as f32 * level.scale });
        }
    }
    marks.sort_by(|a, b| b.height.total_cmp(&a.height));
    marks.truncate(MOST_MARKS);
    marks
}
