//! Where things go in a picture and on a page.

use super::Paper;
use super::board::{Figure, Frame};
use super::drawing::{Anchor, Drawing};
use super::fonts::Weight;
use super::line::Typesetter;

/// The margin of a page in points, wide enough for any printer.
const MARGIN: f32 = 48.0;
const HEADING_SIZE: f32 = 18.0;
/// Where the room below the heading starts.
const TOP: f32 = MARGIN + HEADING_SIZE * 2.0;
const PAGE_NUMBER_SIZE: f32 = 9.0;
const TEXT_SIZE: f32 = 10.5;
/// The same beside the large grids of a booklet that has one or two to a page.
const LARGE_TEXT_SIZE: f32 = 14.0;
/// From one line of text to the next, in ems.
const LEADING: f32 = 1.4;
/// A picture has at most this many lines below its grid, and then an ellipsis.
const MOST_LINES: usize = 200;

/// A picture just large enough for the figure. Every line of its grid lies on half units, so on whole pixels.
pub(super) fn picture(figure: &Figure<'_>, paragraphs: &[String], typesetter: &mut Typesetter) -> Drawing {
    let (margin, side, label_size) = (30.0, 540.0, 20.0);
    let has_caption = !figure.name.trim().is_empty() || figure.remark.is_some();
    let top = if has_caption { 2.0 * margin } else { margin };
    let size = label_size * 0.75;
    let mut lines = typesetter.wrap(paragraphs, side / size);
    if lines.len() > MOST_LINES {
        lines.splice(MOST_LINES.., [typesetter.set("…", Weight::Regular, 1.0)]);
    }
    let below = if lines.is_empty() { 0.0 } else { ((lines.len() as f32 + 0.5) * size * LEADING).round() };
    let mut drawing = Drawing::new(side + 2.0 * margin, top + side + below + margin);
    for (line, row) in lines.into_iter().zip(1_u16..) {
        drawing.write(line, size, Anchor::Start, margin, top + side + (f32::from(row) + 0.5) * size * LEADING);
    }
    figure.draw(Frame { left: margin, top, side, label_size }, &mut drawing, typesetter);
    drawing
}

/// A page with places for figures in columns and rows.
pub(super) struct Page<'a> {
    pub(super) paper: Paper,
    pub(super) heading: &'a str,
    pub(super) number: Option<usize>,
    pub(super) columns: usize,
    pub(super) rows: usize,
}

impl Page<'_> {
    /// The page with its figures, and so much `room` left free below the heading.
    fn draw(&self, figures: &[Figure<'_>], room: f32, typesetter: &mut Typesetter) -> Drawing {
        let (width, height) = self.paper.size();
        let mut drawing = Drawing::new(width, height);
        let heading = typesetter.set(self.heading, Weight::Bold, (width - 2.0 * MARGIN) / HEADING_SIZE);
        drawing.write(heading, HEADING_SIZE, Anchor::Middle, width / 2.0, MARGIN + HEADING_SIZE * 0.75);
        for (place, figure) in figures.iter().enumerate() {
            figure.draw(self.frame(place, room), &mut drawing, typesetter);
        }
        if let Some(number) = self.number {
            let line = typesetter.set(&number.to_string(), Weight::Regular, f32::INFINITY);
            drawing.write(line, PAGE_NUMBER_SIZE, Anchor::Middle, width / 2.0, height - MARGIN * 0.7);
        }
        drawing
    }

    /// A page with `paragraphs` above its figures. If they would take over a third of it, they get pages of their own.
    pub(super) fn draw_below_text(
        &self,
        figures: &[Figure<'_>],
        paragraphs: &[String],
        typesetter: &mut Typesetter,
    ) -> Vec<Drawing> {
        let ((width, height), size) = (self.paper.size(), if self.columns == 1 { LARGE_TEXT_SIZE } else { TEXT_SIZE });
        let (mut lines, mut pages) = (typesetter.wrap(paragraphs, (width - 2.0 * MARGIN) / size), Vec::new());
        let lines_to_a_page = ((height - MARGIN - TOP) / (size * LEADING)) as usize;
        loop {
            let (has_figures, count) = (lines.len() <= lines_to_a_page / 3, lines.len().min(lines_to_a_page));
            let room = if count == 0 { 0.0 } else { (count + 1) as f32 * size * LEADING };
            let page = Page { number: self.number.map(|number| number + pages.len()), ..*self };
            let mut page = page.draw(if has_figures { figures } else { &[] }, room, typesetter);
            for (line, row) in lines.drain(..count).zip(0_u16..) {
                page.write(line, size, Anchor::Start, MARGIN, TOP + size + f32::from(row) * size * LEADING);
            }
            pages.push(page);
            if has_figures {
                return pages;
            }
        }
    }

    /// A page with one figure and `paragraphs` below it, and as many more pages as those need.
    pub(super) fn draw_with_text(
        &self,
        figure: Figure<'_>,
        paragraphs: &[String],
        typesetter: &mut Typesetter,
    ) -> Vec<Drawing> {
        let ((width, height), frame) = (self.paper.size(), self.frame(0, 0.0));
        let (mut pages, mut page) = (Vec::new(), self.draw(&[figure], 0.0, typesetter));
        let mut baseline = frame.top + frame.side + TEXT_SIZE;
        for line in typesetter.wrap(paragraphs, frame.side / TEXT_SIZE) {
            baseline += TEXT_SIZE * LEADING;
            if baseline > height - MARGIN * 0.7 {
                pages.push(std::mem::replace(&mut page, Drawing::new(width, height)));
                baseline = MARGIN + TEXT_SIZE;
            }
            page.write(line, TEXT_SIZE, Anchor::Start, frame.left, baseline);
        }
        pages.into_iter().chain([page]).collect()
    }

    /// The grids are as large as fit. Spare width goes to the margins, and spare height mostly to the foot.
    fn frame(&self, place: usize, room: f32) -> Frame {
        let (width, height) = self.paper.size();
        let (columns, rows) = (self.columns as f32, self.rows as f32);
        let (label_size, gutter) = match self.columns {
            1 => (13.0, 0.0),
            2 => (10.5, 30.0),
            _ => (8.5, 22.0),
        };
        let (above, between) = (label_size * 1.6, label_size * 3.4);
        let top = TOP + room;
        let (room_across, room_down) = (width - 2.0 * MARGIN, height - MARGIN - top);
        let side = ((room_across - gutter * (columns - 1.0)) / columns).min(room_down / rows - between);
        let spare = (room_down / rows - between - side).min(side * 0.28);
        let gutter = gutter + ((room_across + gutter) / columns - side - gutter).min(16.0);
        let left = (width - columns * side - (columns - 1.0) * gutter) / 2.0;
        let (column, row) = ((place % self.columns) as f32, (place / self.columns) as f32);
        Frame {
            left: left + column * (side + gutter),
            top: top + above + spare / 2.0 + row * (side + between + spare),
            side,
            label_size,
        }
    }
}
