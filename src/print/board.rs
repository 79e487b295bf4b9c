//! One grid, with its caption above and its remark below.

use super::drawing::{Anchor, Bar, Drawing};
use super::fonts::{Fonts, Weight};
use crate::grid::Grid;
use crate::solver::Verdict;
use crate::text::{Message, message};

/// The size of the digits' type, in cells.
const DIGIT_SIZE: f32 = 0.62;
/// The height of a digit in our font, in ems.
const DIGIT_HEIGHT: f32 = 0.727;
/// The room that a caption or a remark takes, in ems.
pub(super) const LABEL_ROOM: f32 = 1.6;

/// A grid and what is said about it.
pub(super) struct Figure<'a> {
    pub(super) number: Option<usize>,
    pub(super) name: &'a str,
    pub(super) clues: Grid,
    /// The clues and any other digits.
    pub(super) shown: Grid,
    pub(super) remark: Option<Message>,
}

/// Where a grid goes.
#[derive(Clone, Copy)]
pub(super) struct Frame {
    pub(super) left: f32,
    pub(super) top: f32,
    pub(super) side: f32,
    /// The size of the type above and below it.
    pub(super) label_size: f32,
}

impl Figure<'_> {
    pub(super) fn draw(&self, frame: Frame, drawing: &mut Drawing, fonts: &mut Fonts) {
        let Frame { left, top, side, label_size } = frame;
        let cell_side = side / 9.0;
        let (thin, thick) = ((cell_side / 60.0).max(0.35), (cell_side / 20.0).max(1.1));
        for line in 0..=9_u8 {
            let width = if line % 3 == 0 { thick } else { thin };
            let (along, length) = (f32::from(line) * cell_side - width / 2.0, side + thick);
            drawing.bars.push(Bar { x: left + along, y: top - thick / 2.0, width, height: length });
            drawing.bars.push(Bar { x: left - thick / 2.0, y: top + along, width: length, height: width });
        }

        let (mut x, baseline) = (left - thick / 2.0, top - label_size * 0.7);
        if let Some(number) = self.number {
            let line = fonts.set(&number.to_string(), Weight::Bold, f32::INFINITY);
            let width = (line.width() + 0.7) * label_size;
            drawing.write(line, label_size, Anchor::Start, x, baseline);
            x += width;
        }
        let name = fonts.set(self.name, Weight::Regular, (left + side - x) / label_size);
        drawing.write(name, label_size, Anchor::Start, x, baseline);

        let size = cell_side * DIGIT_SIZE;
        for (cell, digit) in self.shown.digits() {
            let weight = if self.clues.get(cell).is_some() { Weight::Bold } else { Weight::Regular };
            let x = left + (cell.column() as f32 + 0.5) * cell_side;
            let baseline = top + (cell.row() as f32 + 0.5) * cell_side + size * DIGIT_HEIGHT / 2.0;
            drawing.write(fonts.set(&digit.to_string(), weight, f32::INFINITY), size, Anchor::Middle, x, baseline);
        }

        if let Some(remark) = &self.remark {
            let size = label_size * 0.85;
            let line = fonts.set(&remark.text(fonts.language()), Weight::Regular, side / size);
            drawing.write(line, size, Anchor::Start, left - thick / 2.0, top + side + label_size * 1.35);
        }
    }
}

/// What someone about to solve the puzzle should know.
pub(super) fn remark_on_puzzle(verdict: Verdict) -> Option<Message> {
    match verdict {
        Verdict::Unique => None,
        Verdict::Multiple => Some(message!("print-several")),
        Verdict::None | Verdict::Conflict => Some(message!("print-none")),
        Verdict::Timeout | Verdict::Solvable => Some(message!("print-unchecked")),
    }
}

/// What someone reading the solution should know, or why there is none to read.
pub(super) fn remark_on_solution(verdict: Verdict, is_solved: bool) -> Option<Message> {
    match verdict {
        Verdict::Multiple => Some(message!("print-one-of-several")),
        Verdict::Timeout if is_solved => Some(message!("print-maybe-others")),
        _ => remark_on_puzzle(verdict),
    }
}
