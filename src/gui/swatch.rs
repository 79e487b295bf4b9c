//! The player's six colours. Each has a shape of its own, for those who cannot tell them apart.

use std::f32::consts::TAU;

use eframe::egui::{Color32, Painter, Pos2, Shape, Stroke, Vec2};

use super::theme::Palette;
use crate::puzzle::Colour;

/// The first five are from Okabe and Ito's palette for colour-blind readers.
pub(super) fn tint(colour: Colour) -> Color32 {
    let [_, red, green, blue] = match colour {
        Colour::Orange => 0xe69f00_u32,
        Colour::Blue => 0x56b4e9,
        Colour::Green => 0x1fb58a,
        Colour::Yellow => 0xf0e442,
        Colour::Pink => 0xe08fbc,
        Colour::Violet => 0x9a85f0,
    }
    .to_be_bytes();
    Color32::from_rgb(red, green, blue)
}

/// Text on any of the tints, in either theme.
pub(super) const INK: Color32 = Color32::from_gray(20);

/// The colour's shape, about as large as a circle of `radius`.
pub(super) fn shape(colour: Colour, centre: Pos2, radius: f32, fill: Color32, edge: Stroke) -> Shape {
    // Corners, where the first one points as a share of a turn from the top, and how far out they lie.
    let (corners, turn, reach): (u8, f32, f32) = match colour {
        Colour::Orange => (24, 0.0, 1.0),
        Colour::Blue => (4, 0.125, 1.22),
        Colour::Green => (3, 0.0, 1.35),
        Colour::Yellow => (4, 0.0, 1.22),
        Colour::Pink => (3, 0.5, 1.35),
        Colour::Violet => (5, 0.0, 1.12),
    };
    let corner =
        |index: u8| centre + Vec2::angled((f32::from(index) / f32::from(corners) + turn - 0.25) * TAU) * radius * reach;
    Shape::convex_polygon((0..corners).map(corner).collect(), fill, edge)
}

/// The shape in its colour.
pub(super) fn paint(painter: &Painter, palette: &Palette, colour: Colour, centre: Pos2, radius: f32) {
    let edge = Stroke::new((radius * 0.1).max(0.8), tint(colour).lerp_to_gamma(palette.text, 0.55));
    painter.add(shape(colour, centre, radius, tint(colour), edge));
}
