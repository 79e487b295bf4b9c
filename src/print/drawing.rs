//! The one description of a picture or page that every format renders: black on white, `y` pointing down.

use super::line::Line;

pub(super) struct Drawing {
    pub(super) width: f32,
    pub(super) height: f32,
    /// Filled rectangles, which are the lines of the grids.
    pub(super) bars: Vec<Bar>,
    pub(super) texts: Vec<Text>,
}

pub(super) struct Bar {
    pub(super) x: f32,
    pub(super) y: f32,
    pub(super) width: f32,
    pub(super) height: f32,
}

pub(super) struct Text {
    pub(super) line: Line,
    pub(super) size: f32,
    pub(super) anchor: Anchor,
    pub(super) x: f32,
    pub(super) baseline: f32,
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
        Self { width, height, bars: Vec::new(), texts: Vec::new() }
    }

    pub(super) fn write(&mut self, line: Line, size: f32, anchor: Anchor, x: f32, baseline: f32) {
        if !line.glyphs.is_empty() {
            self.texts.push(Text { line, size, anchor, x, baseline });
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
