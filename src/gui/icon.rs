//! A few icons, drawn as lines so that they are sharp at any scale and need no font.

use eframe::egui::{Color32, Painter, Pos2, Stroke, vec2};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Icon {
    Check,
    Close,
    Previous,
    Next,
    Erase,
    Blank,
    Several,
    Alert,
    NoColour,
    Pencil,
    List,
    Up,
    Down,
}

/// Lines through points on a square from -8 to 8.
type Strokes = &'static [&'static [(f32, f32)]];

impl Icon {
    fn strokes(self) -> Strokes {
        match self {
            Self::Check => &[&[(-4.5, 0.5), (-1.5, 3.5), (4.5, -3.5)]],
            Self::Close => &[&[(-4.0, -4.0), (4.0, 4.0)], &[(4.0, -4.0), (-4.0, 4.0)]],
            Self::Previous => &[&[(2.0, -5.0), (-3.0, 0.0), (2.0, 5.0)]],
            Self::Next => &[&[(-2.0, -5.0), (3.0, 0.0), (-2.0, 5.0)]],
            Self::Erase => &[
                &[(2.0, -6.0), (-4.0, -6.0), (-9.5, 0.0), (-4.0, 6.0), (8.5, 6.0), (8.5, -6.0), (2.0, -6.0)],
                &[(-1.0, -2.5), (4.0, 2.5)],
                &[(4.0, -2.5), (-1.0, 2.5)],
            ],
            Self::Blank => &[&[(-6.0, 0.0), (-6.0, 4.5), (6.0, 4.5), (6.0, 0.0)]],
            Self::Several => &[&[(0.0, 5.0), (0.0, 0.5), (-4.0, -4.0)], &[(0.0, 0.5), (4.0, -4.0)]],
            Self::NoColour => {
                &[&[(-5.5, -5.5), (5.5, -5.5), (5.5, 5.5), (-5.5, 5.5), (-5.5, -5.5)], &[(-5.5, 5.5), (5.5, -5.5)]]
            }
            Self::Pencil => &[&[(-4.5, 4.5), (-3.8, 1.6), (2.4, -4.6), (4.6, -2.4), (-1.6, 3.8), (-4.5, 4.5)]],
            Self::List => &[&[(-5.5, -4.0), (5.5, -4.0)], &[(-5.5, 0.0), (5.5, 0.0)], &[(-5.5, 4.0), (5.5, 4.0)]],
            Self::Up => &[&[(-4.5, 2.0), (0.0, -2.5), (4.5, 2.0)]],
            Self::Down => &[&[(-4.5, -2.0), (0.0, 2.5), (4.5, -2.0)]],
            Self::Alert => &[&[(0.0, -5.0), (0.0, 1.5)], &[(0.0, 3.3), (0.0, 5.2)]],
        }
    }

    pub(super) fn paint(self, painter: &Painter, centre: Pos2, size: f32, colour: Color32) {
        let scale = size / 16.0;
        for points in self.strokes() {
            let points = points.iter().map(|&(x, y)| centre + vec2(x, y) * scale).collect();
            painter.line(points, Stroke::new(1.7 * scale, colour));
        }
    }
}
