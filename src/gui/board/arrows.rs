//! Arrows between candidates, which keep clear of every digit on their way.

use eframe::egui::{Pos2, Rect, Shape, Stroke, vec2};

use super::cell::Brush;
use super::geometry::Geometry;
use super::scene::{Arrow, Scene};

/// The room that each digit and mark takes, the arrow's own ends aside.
fn obstacles(geometry: &Geometry, scene: &Scene, arrow: &Arrow) -> Vec<Rect> {
    let mut rects = Vec::new();
    for cell in geometry.plan.size.cells() {
        if scene[cell].digit.is_some() || scene[cell].trial.is_some() {
            rects.push(Rect::from_center_size(geometry.cell(cell).center(), vec2(0.5, 0.58) * geometry.side));
            continue;
        }
        let others = (scene[cell].marks - scene[cell].dimmed)
            .iter()
            .filter(|&digit| ![arrow.from, arrow.to].contains(&(cell, digit)));
        rects.extend(
            others.map(|digit| Rect::from_center_size(geometry.mark(cell, digit), vec2(0.22, 0.26) * geometry.side)),
        );
    }
    rects
}

/// Points from `from` to `to`, `spacing` apart, that swing out by `swing` near the ends and run level in between.
fn course(from: Pos2, to: Pos2, swing: f32, spacing: f32) -> Vec<Pos2> {
    let length = from.distance(to);
    let (aside, ramp) = ((to - from).rot90() / length * swing, (swing.abs() * 2.5).clamp(1.0, (length / 2.0).max(1.0)));
    let count = (length / spacing).ceil().max(1.0) as u16;
    let point = |step: u16| {
        let share = f32::from(step) / f32::from(count);
        let out = (share.min(1.0 - share) * length / ramp).min(1.0);
        from.lerp(to, share) + aside * out * (2.0 - out)
    };
    (0..=count).map(point).collect()
}

/// The stretches of the clearest course. Where even that meets a digit, it passes behind it.
fn stretches(geometry: &Geometry, scene: &Scene, arrow: &Arrow) -> Vec<Vec<Pos2>> {
    let [from, to] = [arrow.from, arrow.to].map(|(cell, digit)| geometry.mark(cell, digit));
    let mut near = obstacles(geometry, scene, arrow);
    near.retain(|rect| Rect::from_two_pos(from, to).expand(geometry.side).intersects(*rect));
    let is_hidden = |point: &Pos2| near.iter().any(|rect| rect.contains(*point));
    // The gentlest swings come first, and win a tie.
    let swings = [1.0, -1.0, 2.0, -2.0, 3.0, -3.0, 4.0, -4.0, 5.0, -5.0, 6.0, -6.0, 8.0, -8.0];
    let courses = swings.into_iter().map(|swing| course(from, to, swing * geometry.side / 12.0, geometry.side / 20.0));
    let cost = |points: &Vec<Pos2>| {
        points.iter().filter(|point| is_hidden(point) || !geometry.frame.contains(**point)).count()
    };
    let mut points = courses.min_by_key(cost).unwrap_or_default();
    points.retain(|point| point.distance(from).min(point.distance(to)) > geometry.mark_radius());
    points.split(is_hidden).filter(|stretch| stretch.len() > 1).map(<[Pos2]>::to_vec).collect()
}

pub(super) fn paint(brush: &Brush<'_>, scene: &Scene, arrow: &Arrow) {
    // Neighbours in one cell touch and leave no stretch. Their filled and hollow circles tell the link.
    let stretches = stretches(&brush.geometry, scene, arrow);
    for (index, points) in stretches.iter().enumerate() {
        stroke(brush, points, arrow.strong, index + 1 == stretches.len());
    }
}

/// One stretch: solid if `strong` and else dashed, with a head if it is the last.
pub(super) fn stroke(brush: &Brush<'_>, points: &[Pos2], strong: bool, has_head: bool) {
    let radius = brush.geometry.mark_radius();
    let stroke = Stroke::new(brush.geometry.thick * 0.7, brush.palette.accent);
    let Some(&tip) = points.last() else { return };
    let neck = points.iter().rposition(|point| point.distance(tip) > radius * 0.7).filter(|_| has_head);
    let shaft = &points[..=neck.unwrap_or(points.len() - 1)];
    if strong {
        brush.painter.line(shaft.to_vec(), stroke);
    } else {
        brush.painter.extend(Shape::dashed_line(shaft, stroke, radius * 0.5, radius * 0.4));
    }
    if let Some(neck) = neck.map(|index| points[index]) {
        let barb = (tip - neck).normalized().rot90() * radius * 0.36;
        brush.painter.add(Shape::convex_polygon(vec![tip, neck - barb, neck + barb], stroke.color, Stroke::NONE));
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::grid::{Candidates, Cell, Digit, Grid};

    #[test]
    fn an_arrow_along_a_full_row_goes_round_the_digits_in_one_piece() {
        let geometry = Geometry::fit(Rect::from_min_size(Pos2::ZERO, vec2(600.0, 600.0)), 1.0, Default::default());
        let clues: Grid = format!("{:.<81}", ".........123456789.1234678.").parse().unwrap();
        let scene = Scene::plain(&clues.into(), &clues, &Candidates::EMPTY);
        let arrow = Arrow { from: (Cell::at(18), Digit::at(4)), to: (Cell::at(26), Digit::at(4)), strong: true };
        let [points] = &stretches(&geometry, &scene, &arrow)[..] else { panic!("it is broken") };
        let clears = |point: &Pos2| {
            clues.filled().iter().all(|cell| geometry.cell(cell).center().distance(*point) > geometry.side * 0.28)
        };
        assert!(points.iter().all(clears) && points[0].distance(points[points.len() - 1]) > geometry.side * 7.0);
    }
}
