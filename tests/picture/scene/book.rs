//! Pages of an imaginary puzzle book: several puzzles, other sizes, killers and jigsaws.

use fastrand::Rng;
use image::RgbImage;
use sudoku_calc::grid::{Cell, CellSet, Grid};

use super::between;
use super::camera::PAGE;
use super::sheet::{Colour, Fonts, Place, Sheet};

const PAPER: Colour = [245, 242, 232];
const INK: Colour = [30; 3];
const TINTS: [Colour; 5] = [[255, 225, 225], [215, 240, 205], [205, 225, 255], [255, 245, 175], [232, 210, 250]];
const SIDES: [(isize, isize); 4] = [(0, 1), (1, 0), (0, -1), (-1, 0)];

/// How cages or regions are shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outline {
    Lines,
    Tints,
}

/// A square page, on which places are counted in 21sts of its side.
pub struct Book {
    sheet: Sheet,
    unit: f32,
}

impl Book {
    /// `unit` is in pixels.
    pub fn new(unit: f32) -> Self {
        Self { sheet: Sheet::new(PAGE * unit, PAGE * unit, PAPER), unit }
    }

    pub fn into_image(self) -> RgbImage {
        self.sheet.into_image()
    }

    /// A grid whose boxes have so many columns and rows, with `label` in each cell, by its column and row.
    pub fn grid(
        mut self,
        (left, top): Place,
        cell: f32,
        [across, down]: [u8; 2],
        mut label: impl FnMut(u8, u8) -> String,
    ) -> Self {
        let (left, top, cell, count) = (left * self.unit, top * self.unit, cell * self.unit, across * down);
        let side = cell * f32::from(count);
        for line in 0..=count {
            let (at, width) = (cell * f32::from(line), |step: u8| cell * if line % step == 0 { 0.07 } else { 0.025 });
            self.sheet.block((left + at, top + side / 2.0), (width(across), side), 0.0, INK);
            self.sheet.block((left + side / 2.0, top + at), (side, width(down)), 0.0, INK);
        }
        for (x, y) in (0..count).flat_map(|x| (0..count).map(move |y| (x, y))) {
            let middle = (left + (f32::from(x) + 0.5) * cell, top + (f32::from(y) + 0.5) * cell);
            self.sheet.text(&label(x, y), Fonts::INTER.regular, middle, 0.48 * cell, INK);
        }
        self
    }

    pub fn puzzle(self, corner: Place, cell: f32, clues: &Grid) -> Self {
        let digit = |x: u8, y: u8| clues.get(Cell::new(y.into(), x.into()).unwrap());
        self.grid(corner, cell, [3, 3], |x, y| digit(x, y).map(|digit| digit.to_string()).unwrap_or_default())
    }

    /// The pixel that lies so far from the middle of a cell, for a grid in the middle of the page.
    fn at(&self, cell: Cell, right: f32, down: f32) -> Place {
        ((6.5 + cell.column() as f32 + right) * self.unit, (6.5 + cell.row() as f32 + down) * self.unit)
    }

    /// Tints the groups so that neighbours differ, as far as five tints allow.
    fn tint(&mut self, groups: &[CellSet]) {
        let mut tinted = [CellSet::EMPTY; TINTS.len()];
        for &group in groups {
            let tint = (0..TINTS.len()).min_by_key(|&tint| (beside(group) & tinted[tint]).len()).unwrap();
            tinted[tint] |= group;
            for cell in group {
                self.sheet.block(self.at(cell, 0.0, 0.0), (self.unit + 0.5, self.unit + 0.5), 0.0, TINTS[tint]);
            }
        }
    }

    /// Draws the border of each group, `inset` from the cells' sides, in so many dashes a side.
    fn outline(&mut self, groups: &[CellSet], inset: f32, width: f32, dashes: u8) {
        for (group, cell) in groups.iter().flat_map(|&group| group.iter().map(move |cell| (group, cell))) {
            for (rows, columns) in SIDES {
                if cell.offset(rows, columns).is_some_and(|next| group.contains(next)) {
                    continue;
                }
                let (out, step) = (0.5 - inset, (1.0 - 2.0 * inset) / f32::from(dashes));
                let length = step * if dashes == 1 { 1.0 + width } else { 0.55 } * self.unit;
                for along in (0..dashes).map(|dash| (f32::from(dash) + 0.5) * step - out) {
                    let (middle, size) = match rows {
                        0 => (self.at(cell, columns as f32 * out, along), (width * self.unit, length)),
                        _ => (self.at(cell, along, rows as f32 * out), (length, width * self.unit)),
                    };
                    self.sheet.block(middle, size, 0.0, INK);
                }
            }
        }
    }

    /// A killer in the middle of the page.
    pub fn killer(mut self, clues: &Grid, solution: &Grid, outline: Outline, rng: &mut Rng) -> Self {
        let (mut cages, mut left) = (Vec::new(), CellSet::ALL);
        while let Some(first) = left.first() {
            let grow = |cage: CellSet, rng: &mut Rng| {
                cage | rng.choice(Vec::from_iter(beside(cage) & left)).into_iter().collect()
            };
            let cage = (0..rng.usize(1..4)).fold(CellSet::only(first), |cage, _| grow(cage, rng));
            cages.push(cage);
            left -= cage;
        }
        match outline {
            Outline::Lines => self.outline(&cages, between(rng, 0.07, 0.11), 0.02, rng.u8(4..9)),
            Outline::Tints => self.tint(&cages),
        }
        for cage in cages {
            let sum: u8 = solution.restricted_to(cage).values().iter().sum();
            let (place, unit) = (self.at(cage.first().unwrap(), -0.27, -0.33), self.unit);
            if outline == Outline::Lines {
                self.sheet.block(place, (0.36 * unit, 0.24 * unit), 0.0, PAPER);
            }
            self.sheet.text(&sum.to_string(), Fonts::INTER.regular, place, 0.18 * unit, INK);
        }
        self.puzzle((6.0, 6.0), 1.0, clues)
    }

    /// A jigsaw in the middle of the page. Its regions are boxes that have traded cells.
    pub fn jigsaw(mut self, clues: &Grid, outline: Outline, rng: &mut Rng) -> Self {
        let mut regions: [CellSet; 9] =
            std::array::from_fn(|index| Cell::all().filter(|cell| cell.box_index() == index).collect());
        for _ in 0..600 {
            let [one, other] = [(); 2].map(|()| rng.usize(..9));
            let mut given = |from: usize, to: usize| rng.choice(Vec::from_iter(regions[from] & beside(regions[to])));
            let traded: CellSet = given(one, other).into_iter().chain(given(other, one)).collect();
            if traded.len() == 2 && [one, other].into_iter().all(|index| is_joined(regions[index] ^ traded)) {
                (regions[one], regions[other]) = (regions[one] ^ traded, regions[other] ^ traded);
            }
        }
        match outline {
            Outline::Lines => self.outline(&regions, 0.0, between(rng, 0.06, 0.1), 1),
            Outline::Tints => self.tint(&regions),
        }
        let unit = self.unit;
        self.sheet.rule((6.0 * unit, 6.0 * unit), unit, 9, &Vec::from_iter(0..=9), 0.025 * unit, INK);
        for (cell, digit) in clues.digits() {
            self.sheet.text(&digit.to_string(), Fonts::INTER.regular, self.at(cell, 0.0, 0.0), 0.5 * unit, INK);
        }
        self
    }
}

/// The other cells that share a side with these.
fn beside(cells: CellSet) -> CellSet {
    let near = cells.iter().flat_map(|cell| SIDES.map(|(rows, columns)| cell.offset(rows, columns)));
    near.flatten().collect::<CellSet>() - cells
}

fn is_joined(cells: CellSet) -> bool {
    let start: CellSet = cells.first().into_iter().collect();
    cells.iter().fold(start, |reached, _| reached | beside(reached) & cells) == cells
}
