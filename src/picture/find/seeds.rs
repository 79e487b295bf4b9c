//! First guesses at a cell, from windows that show two sets of evenly spaced lines.

use std::array;
use std::f32::consts::PI;

use rayon::prelude::*;

use crate::picture::Point;
use crate::picture::geometry::{Perspective, best_by};
use crate::picture::raster::Level;

/// The side of a window, in the level's pixels. It holds two to eight lines of each set.
const WINDOW: usize = 72;
/// The spacings that are tried, in half pixels. They span over an octave, so even oblong cells have their level.
const SPACINGS: std::ops::RangeInclusive<usize> = 18..=62;
/// The directions that are told apart, in half a turn.
const DIRECTIONS: usize = 90;
/// A slope of this many grey levels a pixel counts half as much as the steepest. Faint lines matter too.
const SOFT_SLOPE: f32 = 2.5;
/// Below this, a set of lines is taken for chance.
const LEAST_REGULARITY: f32 = 0.04;

/// Which way, and how surely, a pixel's neighbourhood gets lighter.
#[derive(Clone, Copy, Default)]
struct Slope {
    /// Shorter than 1.
    vector: Point,
    strength: f32,
    direction: u8,
}

/// Parallel lines, at `offset + k × spacing` along `normal` from the middle of a window.
struct Ruling {
    normal: Point,
    offset: f32,
    spacing: f32,
    regularity: f32,
}

/// The guesses for one level, the best last. In each, the cell from (0, 0) to (1, 1) is the one that was seen.
///
/// Only the windows whose middle, in the picture, `is_wanted` are looked at.
pub(super) fn seeds(level: &Level, is_wanted: impl Fn(Point) -> bool + Sync) -> Vec<Perspective> {
    let slopes = slopes(level);
    let [width, height] = level.size();
    let starts = |length: usize| {
        let room = length.saturating_sub(WINDOW);
        let steps = room.div_ceil(WINDOW / 2).max(1);
        (0..=steps.min(room)).map(move |step| room * step / steps)
    };
    let (columns, rows) = (width.min(WINDOW), height.min(WINDOW));
    let half = Point::new(columns as f32, rows as f32) * 0.5;
    let seeds_of_row = |top: usize| {
        let (mut seeds, mut window) = (Vec::new(), Vec::new());
        for left in starts(width) {
            let middle = Point::new(left as f32, top as f32) + half;
            if !is_wanted(middle * level.scale) {
                continue;
            }
            window.clear();
            for y in 0..rows {
                let row = slopes[(top + y) * width + left..][..columns].iter().enumerate();
                let placed = |(x, &slope)| (Point::new(x as f32 + 0.5, y as f32 + 0.5) - half, slope);
                window.extend(row.filter(|(_, slope)| slope.strength > 0.0).map(placed));
            }
            seeds.extend(seed(&window, middle, level.scale));
        }
        seeds
    };
    let tops: Vec<usize> = starts(height).filter(|_| columns.min(rows) >= WINDOW / 2).collect();
    let mut seeds: Vec<_> = tops.into_par_iter().flat_map_iter(seeds_of_row).collect();
    seeds.sort_by(|a, b| b.0.total_cmp(&a.0));
    seeds.into_iter().rev().map(|(_, seed)| seed).collect()
}

/// Scharr's operator, which favours no direction.
fn slopes(level: &Level) -> Vec<Slope> {
    let [width, height] = level.size();
    let mut slopes = vec![Slope::default(); width * height];
    for y in 1..height.saturating_sub(1) {
        let row = |y: usize| level.greys[y * width..][..width].windows(3);
        for (x, ((above, beside), below)) in row(y - 1).zip(row(y)).zip(row(y + 1)).enumerate() {
            let side = |a: u8, b: u8, c: u8| 3 * i16::from(a) + 10 * i16::from(b) + 3 * i16::from(c);
            let right = side(above[2], beside[2], below[2]) - side(above[0], beside[0], below[0]);
            let down = side(below[0], below[1], below[2]) - side(above[0], above[1], above[2]);
            if right.abs() + down.abs() >= 12 {
                let slope = Point::new(right.into(), down.into()) * (1.0 / 32.0);
                let (steepness, angle) = (slope.length(), rough_angle(slope));
                let gain = (steepness + SOFT_SLOPE).recip();
                let direction = ((angle * DIRECTIONS as f32 / PI + 0.5) as usize % DIRECTIONS) as u8;
                slopes[y * width + x + 1] = Slope { vector: slope * gain, strength: steepness * gain, direction };
            }
        }
    }
    slopes
}

/// The angle of a slope or of its opposite, from 0 to π, to within a quarter of a degree. `atan2` is far slower.
#[inline]
fn rough_angle(Point { x, y }: Point) -> f32 {
    let ratio = x.abs().min(y.abs()) / x.abs().max(y.abs());
    let from_axis = ratio * (PI / 4.0 + 0.273 * (1.0 - ratio));
    let from_level = if y.abs() > x.abs() { PI / 2.0 - from_axis } else { from_axis };
    if x * y < 0.0 { PI - from_level } else { from_level }
}

fn seed(window: &[(Point, Slope)], middle: Point, scale: f32) -> Option<(f32, Perspective)> {
    let [first, second] = normals(window)?;
    let (first, second) = (ruling(window, first)?, ruling(window, second)?);
    if !(0.45..2.2).contains(&(first.spacing / second.spacing)) {
        return None;
    }
    // The steps that cross one set of lines while keeping to a line of the other.
    let sine = first.normal.cross(second.normal);
    let (across_first, across_second) = (second.normal.turned() * (-1.0 / sine), first.normal.turned() * sine.recip());
    let origin = (middle + across_first * first.offset + across_second * second.offset) * scale;
    let (mut right, mut down) = (across_first * (first.spacing * scale), across_second * (second.spacing * scale));
    // Of the four ways to name the sides, take the most upright.
    while right.x < down.x.abs() || right.x < 0.0 {
        (right, down) = (down, right * -1.0);
    }
    Some((first.regularity.min(second.regularity), Perspective::of_cell(origin, right, down)?))
}

/// The two commonest directions of slope that are roughly square to each other, the second clockwise of the first.
fn normals(window: &[(Point, Slope)]) -> Option<[Point; 2]> {
    let mut votes = [0.0; DIRECTIONS];
    for (_, slope) in window {
        votes[usize::from(slope.direction)] += slope.strength;
    }
    let near =
        |direction: usize| (0..7).map(move |i| (i as f32 - 3.0, votes[(direction + DIRECTIONS + i - 3) % DIRECTIONS]));
    let smooth: [f32; DIRECTIONS] = array::from_fn(|at| near(at).map(|(off, vote)| vote * (4.0 - off.abs())).sum());
    let first = best_by(0..DIRECTIONS, |&at| smooth[at])?;
    let second = best_by(first + DIRECTIONS / 3..=first + DIRECTIONS * 2 / 3, |&at| smooth[at % DIRECTIONS])?;
    (smooth[second % DIRECTIONS] > 20.0).then(|| {
        [first, second].map(|at| {
            let lean =
                near(at).map(|(off, vote)| off * vote).sum::<f32>() / near(at).map(|(_, vote)| vote).sum::<f32>();
            let (sine, cosine) = ((at as f32 + lean) * PI / DIRECTIONS as f32).sin_cos();
            Point::new(cosine, sine)
        })
    })
}

/// The comb that best fits the lines square to `normal`.
fn ruling(window: &[(Point, Slope)], normal: Point) -> Option<Ruling> {
    // Along a line the slopes agree and add up; across digits and grain they cancel.
    let mut sums = [0.0_f32; 2 * WINDOW];
    for (place, slope) in window {
        let at = place.dot(normal) + WINDOW as f32 - 0.5;
        let (bin, push) = (at as usize, slope.vector.dot(normal));
        sums[bin] += push * (1.0 - (at - bin as f32));
        sums[bin + 1] += push * (at - bin as f32);
    }
    let edge = |bin: usize| sums[bin + WINDOW / 2].abs() / WINDOW as f32;
    let profile: [f32; WINDOW] = array::from_fn(|bin| {
        let [a, b, c] = [bin.saturating_sub(1), bin, bin + 1].map(edge);
        (a + b + c) / 3.0
    });
    let at = |halves: usize| profile[(halves / 2).min(WINDOW - 1)];
    let combs = SPACINGS.flat_map(|spacing| (0..spacing).step_by(2).map(move |phase| (spacing, phase + 1)));
    let rated = combs.map(|(spacing, phase)| {
        let (mut count, mut teeth, mut weakest, mut gaps) = (0.0, 0.0, f32::MAX, 0.0);
        for tooth in (phase..2 * WINDOW).step_by(spacing) {
            let between = if tooth + spacing / 2 < 2 * WINDOW { tooth + spacing / 2 } else { tooth - spacing / 2 };
            (count, teeth, weakest, gaps) =
                (count + 1.0, teeth + at(tooth), weakest.min(at(tooth)), gaps + at(between));
        }
        let regularity = (0.6 * teeth - 0.7 * gaps) / count + 0.4 * weakest;
        (regularity, spacing, phase)
    });
    let (regularity, spacing, phase) = best_by(rated, |comb| comb.0).filter(|comb| comb.0 > LEAST_REGULARITY)?;
    let nearest_middle = phase + (WINDOW + spacing / 2 - phase) / spacing * spacing;
    let offset = (nearest_middle as f32 - WINDOW as f32) / 2.0;
    Some(Ruling { normal, offset, spacing: spacing as f32 / 2.0, regularity })
}
