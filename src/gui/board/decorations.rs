//! Drawing the shapes that rules are made of, in the theme's colours.

use eframe::egui::{Color32, Pos2, Rect, Shape, Stroke, vec2};

use super::cell::Brush;
use crate::grid::Cell;
use crate::gui::theme::{Palette, Weight};
use crate::rules::{Decoration, Ends, Ink, Pen, Point};

/// Sums are never set smaller than this, so that they can be read on the smallest board.
const SMALLEST_LABEL: f32 = 8.0;
/// The hues of shaded areas. The first is the grey of a newspaper.
const SHADES: [Color32; 4] = [
    Color32::from_rgb(128, 131, 143),
    Color32::from_rgb(232, 176, 40),
    Color32::from_rgb(150, 100, 220),
    Color32::from_rgb(60, 170, 100),
];

/// In the dark a colour keeps its hue, and lies as far from the paper as it does from white.
fn colour(palette: &Palette, ink: Ink) -> Color32 {
    let [red, green, blue, opacity] = ink.on_white();
    let channels = [red, green, blue].map(f32::from);
    let ends = channels.into_iter().fold(255.0, f32::min) + channels.into_iter().fold(0.0, f32::max);
    if matches!(ink, Ink::White | Ink::Black) {
        return Color32::from_rgb(red, green, blue);
    }
    let is_dark = palette.text.r() > palette.paper.r();
    let (darkest, lightest, shift) =
        if is_dark { (palette.paper, palette.text, 255.0 - ends) } else { (palette.text, palette.paper, 0.0) };
    let [red, green, blue] = [0, 1, 2].map(|channel| {
        let (from, to) = (f32::from(darkest[channel]), f32::from(lightest[channel]));
        (from + (to - from) * (channels[channel] + shift) / 255.0).round() as u8
    });
    Color32::from_rgba_unmultiplied(red, green, blue, opacity)
}

impl Brush<'_> {
    /// A label hides the lines behind it with the colour that `ground` gives for its place.
    pub(super) fn decoration(&self, decoration: &Decoration, ground: impl Fn(Cell) -> Color32) {
        let (painter, geometry, palette) = (self.painter, &self.geometry, self.palette);
        let filling = |fill: &Option<Ink>| fill.map_or(Color32::TRANSPARENT, |ink| colour(palette, ink));
        match decoration {
            Decoration::Shade { .. } => {}
            Decoration::Line { points, is_closed, pen, fill } => {
                if fill.is_some() {
                    let corners = points.iter().map(|&point| geometry.point(point)).collect();
                    painter.add(Shape::convex_polygon(corners, filling(fill), Stroke::NONE));
                }
                // The edge of the grid is the one closed wall. The board has its own, with round corners.
                if let Some(pen) = pen.filter(|&pen| pen != Pen::WALL || !is_closed) {
                    self.line(&Vec::from_iter(Decoration::stretches(points, *is_closed)), pen);
                }
            }
            Decoration::Disc { centre, radius, pen, fill } => {
                let edge = pen.map_or(Stroke::NONE, |pen| self.stroke(pen));
                painter.circle(geometry.point(*centre), radius.cells() * geometry.pitch(), filling(fill), edge);
            }
            Decoration::Label { cell, corner, height, text } => {
                let size = (height.cells() * geometry.pitch()).clamp(SMALLEST_LABEL, 200.0);
                let galley = painter.layout_no_wrap(text.clone(), Weight::Medium.sized(size), palette.text);
                let (corner, ink) = (geometry.point(*corner), galley.mesh_bounds);
                let behind = Rect::from_min_size(corner, ink.size() + vec2(0.16, 0.16) * size);
                painter.rect_filled(behind, 0, ground(*cell));
                painter.galley(corner + vec2(0.04, 0.06) * size - ink.min.to_vec2(), galley, palette.text);
            }
            Decoration::Text { centre, height, ink, text } => {
                let size = (height.cells() * geometry.pitch()).clamp(1.0, 200.0);
                self.centred(geometry.point(*centre), text, Weight::Regular.sized(size), colour(palette, *ink));
            }
        }
    }

    /// The paper of a cell that is shaded in this tone.
    pub(super) fn shade(&self, tone: usize) -> Color32 {
        self.palette.wash(SHADES[tone % SHADES.len()], 0.24)
    }

    fn stroke(&self, pen: Pen) -> Stroke {
        match pen {
            Pen::WALL => Stroke::new(self.geometry.thick, self.palette.thick_line),
            Pen::CAGE => Stroke::new(self.geometry.thin, self.palette.thick_line),
            _ => Stroke::new((pen.width.cells() * self.geometry.pitch()).max(1.0), colour(self.palette, pen.ink)),
        }
    }

    fn line(&self, stretches: &[[Point; 2]], pen: Pen) {
        let (mut stroke, dashes) = (self.stroke(pen), pen.dashes_along(stretches));
        let is_round = pen.ends == Ends::Round && dashes.is_none();
        if is_round {
            // Its stretches and joints overlap, which would show in a colour that is not opaque.
            stroke.color = self.palette.paper.blend(stroke.color);
        }
        for ends in dashes.as_deref().unwrap_or(stretches) {
            let [from, to]: [Pos2; 2] = ends.map(|point| self.geometry.point(point));
            if pen.ends == Ends::Square && (from.x == to.x || from.y == to.y) {
                // A square end reaches past its point, and would close the gap after a dash.
                let back = (to - from).normalized() * if dashes.is_some() { stroke.width / 2.0 } else { 0.0 };
                self.painter.rect_filled(self.geometry.bar(from + back, to - back, stroke.width), 0, stroke.color);
                continue;
            }
            self.painter.add(Shape::line(vec![from, to], stroke));
            let joints = [from, to].into_iter().filter(|_| is_round);
            self.painter.extend(joints.map(|joint| Shape::circle_filled(joint, stroke.width / 2.0, stroke.color)));
        }
    }
}
