//! The free drawings of f-puzzles and SudokuPad, as decorations. They are shown, and no rule is guessed from them.

use serde_json::Value;

use super::game::text_of;
use crate::grid::{CellSet, Size};
use crate::rules::{Cage, Decoration, Draft, Ink, Length, Pen, Point, Regions};
use crate::text::one_line;

/// A longer text would not fit beside the grid.
const LONGEST_TEXT: usize = 100;

/// A colour in hexadecimal, with or without its `#` and its opacity. `None` for one that shows nothing.
pub(super) fn ink(colour: &Value) -> Option<Ink> {
    let text = text_of(colour).to_ascii_lowercase();
    let digits: Option<Vec<u8>> = text.trim_start_matches('#').chars().map(|c| Some(c.to_digit(16)? as u8)).collect();
    let mut bytes: Vec<u8> = match (digits.as_deref(), text.as_str()) {
        (_, "" | "none" | "transparent") => return None,
        (_, "white") => vec![255; 3],
        (_, "black") => vec![0; 3],
        (Some(&[all]), _) => vec![17 * all; 3],
        (Some(digits @ ([_, _, _] | [_, _, _, _])), _) => digits.iter().map(|digit| 17 * digit).collect(),
        (Some(digits), _) if matches!(digits.len(), 6 | 8) => {
            digits.chunks(2).map(|pair| 16 * pair[0] + pair[1]).collect()
        }
        _ => return Some(Ink::Grey),
    };
    bytes.resize(4, 255);
    match [bytes[0], bytes[1], bytes[2], bytes[3]] {
        [.., 0] => None,
        [0, 0, 0, 255] => Some(Ink::Text),
        [255, 255, 255, 255] => Some(Ink::Paper),
        colour => Some(Ink::Rgba(colour)),
    }
}

/// The same for a background, which is half as strong so that digits show on it.
pub(super) fn pale_ink(colour: &Value) -> Option<Ink> {
    let [red, green, blue, opacity] = ink(colour).filter(|&ink| ink != Ink::Paper)?.on_white();
    Some(Ink::Rgba([red, green, blue, opacity.min(128)]))
}

pub(super) fn number(value: &Value) -> Option<f32> {
    text_of(value).parse().ok().filter(|number: &f32| number.is_finite())
}

/// The radius of the largest circle that is taken for a dot.
const LARGEST_DOT: f32 = 0.2;

/// A rectangle, a circle or a text, or several of them in one place. Lengths are in cells.
pub(super) struct Shape {
    pub(super) centre: Point,
    pub(super) width: f32,
    pub(super) height: f32,
    /// Clockwise, in degrees.
    pub(super) angle: f32,
    pub(super) is_round: bool,
    pub(super) pen: Option<Pen>,
    pub(super) fill: Option<Ink>,
    pub(super) text: String,
    pub(super) text_height: f32,
    pub(super) text_ink: Ink,
}

impl Shape {
    /// The square of one cell.
    pub(super) fn tile(centre: Point, fill: Ink) -> Decoration {
        let corners = [(-0.5, -0.5), (0.5, -0.5), (0.5, 0.5), (-0.5, 0.5)];
        Decoration::polygon(corners.map(|(x, y)| Point::new(centre.x() + x, centre.y() + y)), None, Some(fill))
    }

    fn turned(&self, (x, y): (f32, f32)) -> Point {
        let (sine, cosine) = self.angle.to_radians().sin_cos();
        Point::new(self.centre.x() + x * cosine - y * sine, self.centre.y() + x * sine + y * cosine)
    }

    pub(super) fn decorations(&self) -> impl Iterator<Item = Decoration> + use<> {
        let (across, down) = (self.width / 2.0, self.height / 2.0);
        let radius = if self.is_round { across.min(down) } else { 0.0 };
        // Each corner is a quarter of a circle, in so many steps.
        let steps = if self.is_round { 6 } else { 0 };
        let corner = |(quarter, (x, y)): (u8, (f32, f32))| {
            (0..=steps).map(move |step: u8| {
                let (sine, cosine) = (90.0 * f32::from(quarter) + 15.0 * f32::from(step)).to_radians().sin_cos();
                (x * (across - radius) + radius * cosine, y * (down - radius) + radius * sine)
            })
        };
        let outline = (0..).zip([(1.0, 1.0), (-1.0, 1.0), (-1.0, -1.0), (1.0, -1.0)]).flat_map(corner);
        // A rules text names a dot by its colour. A white disc with no outline only hides the line behind a letter.
        let is_outlined = self.pen.is_some_and(|pen| pen.ink != Ink::Paper);
        let is_dot = self.is_round && across.max(down) <= LARGEST_DOT && is_outlined && self.fill.is_some();
        let kept = |ink: Ink| if is_dot { ink.in_any_theme() } else { ink };
        let body = (self.pen.is_some() || self.fill.is_some()).then(|| match self.is_round && across == down {
            true => Decoration::disc(self.centre, radius, self.pen, self.fill.map(kept)),
            false => Decoration::polygon(outline.map(|point| self.turned(point)), self.pen, self.fill),
        });
        let reach = self.text_height / 4.0;
        let sign = |tip: f32| [(-tip, -reach), (tip, 0.0), (-tip, reach)].map(|point| self.turned(point));
        let text = match self.text.as_str() {
            "" => None,
            // Text cannot be turned, and these signs mean nothing without it.
            ">" | "<" if self.angle != 0.0 => Some(Decoration::line(
                sign(if self.text == ">" { reach } else { -reach }),
                Pen::new(self.text_ink, 0.03),
            )),
            text => {
                let (centre, height) = (self.centre, Length::new(self.text_height));
                Some(Decoration::Text { centre, height, ink: kept(self.text_ink), text: one_line(text, LONGEST_TEXT) })
            }
        };
        body.into_iter().chain(text)
    }
}

/// The two strokes at the end of an arrow.
pub(super) fn arrow_head(shaft: &[Point], length: f32, pen: Pen) -> Option<Decoration> {
    let [.., from, tip] = *shaft else { return None };
    let back = (from.y() - tip.y()).atan2(from.x() - tip.x());
    let barb = |turn: f32| Point::new(tip.x() + length * (back + turn).cos(), tip.y() + length * (back + turn).sin());
    Some(Decoration::line([barb(0.7), tip, barb(-0.7)], pen))
}

/// The outline of a cage, with any text in its corner.
pub(super) fn cage(size: Size, cells: CellSet, text: &str) -> Vec<Decoration> {
    let cage = Cage { sum: (!text.is_empty()).then_some(0), cells };
    let mut decorations = of_rules(&Draft { size, regions: Regions::None, extra: vec![cage.into()] });
    for decoration in &mut decorations {
        if let Decoration::Label { text: label, .. } = decoration {
            *label = one_line(text, LONGEST_TEXT);
        }
    }
    decorations
}

/// How some rules look, without the edge of the grid.
pub(super) fn of_rules(draft: &Draft) -> Vec<Decoration> {
    let edge = Draft { size: draft.size, regions: Regions::None, extra: Vec::new() }.decorations();
    draft.decorations().into_iter().filter(|decoration| !edge.contains(decoration)).collect()
}
