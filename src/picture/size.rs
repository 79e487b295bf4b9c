//! Noticing that nine by nine cells are part of a grid of another size, which is too large or was not made out.

use std::ops::Range;

use super::Point;
use super::borders;
use super::find::{Proposal, Table};
use super::mesh::Mesh;
use super::model::{self, Answer};
use super::patch::Patch;
use super::raster::Pyramid;
use crate::grid::Size;
use crate::rules::Regions;

/// A puzzle has something in about 40% of its cells. Blank paper round a 9×9 one has less than this share.
const LEAST_FILLED: f32 = 0.15;
const FEWEST_FILLED: usize = 3;
/// Rows of pencil marks pass for lines too, but for a smaller share of them than this.
const FEWEST_LINES: f32 = 0.7;

/// Whether the table of lines that the proposal lies in is a puzzle of another size, and not just graph paper or a
/// spreadsheet with a 9×9 puzzle on it.
pub(super) fn is_another_size(pyramid: &Pyramid, proposal: &Proposal) -> bool {
    let Table { columns, rows, .. } = &proposal.table;
    let holds_ink = |answer: &Answer| answer.inked() + answer.notes > 0.5;
    let filled_share = |wanted: &dyn Fn(i32, i32) -> bool, columns: Range<i32>, rows: Range<i32>| {
        let places = columns.flat_map(|x| rows.clone().map(move |y| (x, y))).filter(|&(x, y)| wanted(x, y));
        let (mesh, middle) = (&proposal.mesh, |(x, y): (i32, i32)| Point::new(x as f32 + 0.5, y as f32 + 0.5));
        let patches: Vec<_> = places.map(|place| Patch::cut(pyramid, mesh, middle(place), mesh.digit_area())).collect();
        let filled = model::read_digits(&patches).iter().filter(|answer| holds_ink(answer)).count();
        if filled < FEWEST_FILLED { 0.0 } else { filled as f32 / patches.len() as f32 }
    };
    // How many cells from the nine by nine a place lies.
    let beyond = |x: i32, y: i32| (-x).max(x - 8).max(-y).max(y - 8);
    match (columns.len(), rows.len()) {
        (side @ 4..=8, other) if side == other && !proposal.is_ruled => {
            // The lines of a 9×9 grid may fade out, but then its digits go on.
            let is_in_table = |x: i32, y: i32| columns.contains(&x) && rows.contains(&y);
            filled_share(&is_in_table, 0..9, 0..9) >= LEAST_FILLED
                && filled_share(&|x, y| !is_in_table(x, y), 0..9, 0..9) < LEAST_FILLED
        }
        (across @ 10..=25, down @ 10..=25) if proposal.lines >= FEWEST_LINES => {
            // The cells right beside a puzzle in a spreadsheet may be its headings.
            let ring = if across.min(down) >= 12 { 2 } else { 1 };
            filled_share(&|x, y| beyond(x, y) == ring, columns.clone(), rows.clone()) >= LEAST_FILLED
                && !shows_boxes(pyramid, &proposal.mesh)
        }
        _ => false,
    }
}

fn shows_boxes(pyramid: &Pyramid, mesh: &Mesh) -> bool {
    let boxes = Regions::usual(Size::CLASSIC).cells(Size::CLASSIC);
    borders::stand_out(&borders::borders(pyramid, mesh), |border| border.line, &boxes, 0.2, 0.3)
}
