//! A rendered page, and how dark it is where.

use hayro::kurbo::{Point, Rect};

/// Two greys that differ by less look alike.
pub(super) const CONTRAST: u8 = 20;

pub(super) struct Pixels {
    pub(super) size: [usize; 2],
    /// Opaque, row by row from the top.
    pub(super) rgba: Vec<u8>,
}

pub(super) fn grey([red, green, blue, _]: [u8; 4]) -> u8 {
    ((3 * u16::from(red) + 6 * u16::from(green) + u16::from(blue)) / 10) as u8
}

impl Pixels {
    /// The columns and the rows that `area` touches.
    fn span(&self, area: Rect) -> [std::ops::Range<usize>; 2] {
        let [width, height] = self.size;
        [(area.x0, area.x1, width), (area.y0, area.y1, height)]
            .map(|(from, to, most)| (from as usize).min(most)..(to.max(from).ceil() as usize).min(most))
    }

    /// The centre and the grey of each pixel in `area`.
    pub(super) fn greys(&self, area: Rect) -> impl Iterator<Item = (Point, u8)> {
        let ([columns, rows], pixels) = (self.span(area), self.rgba.as_chunks::<4>().0);
        let places = rows.flat_map(move |y| columns.clone().map(move |x| (x, y)));
        places.map(|(x, y)| (Point::new(x as f64 + 0.5, y as f64 + 0.5), grey(pixels[y * self.size[0] + x])))
    }

    /// The commonest grey in `area`.
    pub(super) fn ground(&self, area: Rect) -> u8 {
        let mut counts = [0_usize; 256];
        self.greys(area).for_each(|(_, grey)| counts[usize::from(grey)] += 1);
        (0..=u8::MAX).max_by_key(|&grey| counts[usize::from(grey)]).unwrap_or(u8::MAX)
    }

    pub(super) fn paint_white(&mut self, area: Rect) {
        let [columns, rows] = self.span(area);
        for start in rows.map(|y| y * self.size[0]) {
            self.rgba[4 * (start + columns.start)..4 * (start + columns.end)].fill(u8::MAX);
        }
    }
}
