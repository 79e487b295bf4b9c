//! One grid, with its caption above it.

use super::drawing::{Anchor, Drawing, DrawnGrid};
use super::fonts::Weight;
use super::lattice::Lattice;
use super::line::Typesetter;
use crate::format::imprint::Imprint;
use crate::grid::{Grid, Numerals};
use crate::puzzle::{Marks, Puzzle};
use crate::rules::{Decoration, Margin};
use crate::solver::Verdict;
use crate::text::{Message, message};

/// A grid and what is said about it.
pub(super) struct Figure<'a> {
    pub(super) number: Option<usize>,
    pub(super) name: &'a str,
    pub(super) puzzle: &'a Puzzle,
    /// The clues and any other digits.
    pub(super) shown: Grid,
    /// Marks and the like, which lie on top of the rules.
    pub(super) annotations: Vec<Decoration>,
    pub(super) numerals: Numerals,
    pub(super) remark: Option<Message>,
    /// Whether it stands at the back of a booklet.
    pub(super) is_answer: bool,
}

/// Where a grid goes.
#[derive(Clone, Copy)]
pub(super) struct Frame {
    pub(super) left: f32,
    pub(super) top: f32,
    pub(super) side: f32,
    /// The size of the type above it.
    pub(super) label_size: f32,
}

impl Figure<'_> {
    pub(super) fn draw(&self, frame: Frame, drawing: &mut Drawing, typesetter: &mut Typesetter) {
        self.draw_caption(frame, drawing, typesetter);
        let (size, decorations) =
            (self.puzzle.rules.size(), [self.puzzle.decorations(), self.annotations.clone()].concat());
        let (square, margin) = (((frame.left, frame.top), frame.side), Margin::around(size, &decorations));
        let before = (drawing.shapes.len(), drawing.texts.len());
        let mut lattice = Lattice::within(square, (size, margin), drawing, typesetter);
        lattice.draw(&decorations);
        for (cell, digit) in self.shown.digits() {
            let weight = if self.puzzle.clues.get(cell).is_some() { Weight::Bold } else { Weight::Regular };
            lattice.digit(cell, &self.numerals.for_size(size).text(digit), weight);
        }
        let (shapes, texts) = (before.0..drawing.shapes.len(), before.1..drawing.texts.len());
        let is_repeat = self.is_answer && self.shown == self.puzzle.clues;
        drawing.grids.push(DrawnGrid { shapes, texts, imprint: Imprint { puzzle: self.puzzle_on_show(), is_repeat } });
    }

    /// The puzzle without any solution or work of the player's that the figure does not show.
    fn puzzle_on_show(&self) -> Puzzle {
        let Puzzle { name, rules, clues, rules_text, unread_rules, drawings, .. } = self.puzzle.clone();
        let set = Puzzle { name, rules_text, unread_rules, drawings, ..Puzzle::new(rules, clues) };
        let shows_marks = !self.annotations.is_empty() && self.shown == self.puzzle.digits();
        Puzzle { marks: if shows_marks { Marks::AsShown(self.puzzle.marks()) } else { Marks::default() }, ..set }
            .showing(self.shown)
    }

    /// The number and the name on the left, and the remark on the right. A long name gives way to the remark.
    fn draw_caption(
        &self,
        Frame { left, top, side, label_size }: Frame,
        drawing: &mut Drawing,
        typesetter: &mut Typesetter,
    ) {
        let (mut start, mut end, baseline) = (left, left + side, top - label_size * 0.7);
        if let Some(number) = self.number {
            let line = typesetter.set(&number.to_string(), Weight::Bold, f32::INFINITY);
            start += (line.width() + 0.7) * label_size;
            drawing.write(line, label_size, Anchor::Start, left, baseline);
        }
        if let Some(remark) = &self.remark {
            let size = label_size * 0.85;
            let line = typesetter.set(&remark.text(typesetter.language), Weight::Regular, (end - start) / size);
            end -= (line.width() + 1.2) * size;
            drawing.write(line, size, Anchor::End, left + side, baseline);
        }
        let name = typesetter.set(self.name, Weight::Regular, (end - start) / label_size);
        drawing.write(name, label_size, Anchor::Start, start, baseline);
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
