//! The one description of a picture or page that every format renders: ink on white, `y` pointing down.

use std::ops::Range;

use super::line::Line;
use crate::format::imprint::Imprint;

/// Red, green, blue and opacity.
pub(super) type Colour = [u8; 4];
pub(super) const BLACK: Colour = [0, 0, 0, 255];

pub(super) type Place = (f32, f32);

pub(super) struct Drawing {
    pub(super) width: f32,
    pub(super) height: f32,
    /// From the bottom layer up. The texts lie on top of them all.
    pub(super) shapes: Vec<Shape>,
    pub(super) texts: Vec<Text>,
    pub(super) grids: Vec<DrawnGrid>,
}

/// The shapes and texts that make one grid, and the puzzle that they show.
pub(super) struct DrawnGrid {
    pub(super) shapes: Range<usize>,
    pub(super) texts: Range<usize>,
    pub(super) imprint: Imprint,
}

pub(super) enum Shape {
    Bar(Bar),
    Path(Path),
}

/// A black rectangle. The lines of grids are bars, since viewers keep those crisp and even.
pub(super) struct Bar {
    pub(super) x: f32,
    pub(super) y: f32,
    pub(super) width: f32,
    pub(super) height: f32,
}

pub(super) struct Path {
    pub(super) segments: Vec<Segment>,
    pub(super) fill: Option<Colour>,
    pub(super) stroke: Option<Stroke>,
}

#[derive(Clone, Copy)]
pub(super) enum Segment {
    Move(Place),
    Line(Place),
    /// Two control points and the end.
    Curve([Place; 3]),
    Close,
}

#[derive(Clone, Copy)]
pub(super) struct Stroke {
    pub(super) colour: Colour,
    pub(super) width: f32,
    /// Whether its ends and corners are round. If not, its ends are cut off straight.
    pub(super) is_round: bool,
}

pub(super) struct Text {
    pub(super) line: Line,
    pub(super) size: f32,
    pub(super) anchor: Anchor,
    pub(super) x: f32,
    pub(super) baseline: f32,
    pub(super) colour: Colour,
}

/// The part of a text that stands at its `x`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Anchor {
    Start,
    Middle,
    End,
}

impl Drawing {
    pub(super) const fn new(width: f32, height: f32) -> Self {
        Self { width, height, shapes: Vec::new(), texts: Vec::new(), grids: Vec::new() }
    }

    pub(super) fn write(&mut self, line: Line, size: f32, anchor: Anchor, x: f32, baseline: f32) {
        self.add_text(Text { line, size, anchor, x, baseline, colour: BLACK });
    }

    pub(super) fn add_text(&mut self, text: Text) {
        if !text.line.glyphs.is_empty() && text.size > 0.0 {
            self.texts.push(text);
        }
    }
}

impl Text {
    /// Where the first glyph starts.
    pub(super) fn left(&self) -> f32 {
        match self.anchor {
            Anchor::Start => self.x,
            Anchor::Middle => self.x - self.line.width() * self.size / 2.0,
            Anchor::End => self.x - self.line.width() * self.size,
        }
    }
}
