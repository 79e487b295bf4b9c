//! Pages of an imaginary newspaper.

use fastrand::Rng;
use image::RgbImage;
use sudoku_calc::grid::{Cell, CellSet, Digit, Grid};

use super::camera::{Camera, PAGE};
use super::sheet::{Colour, Fonts, Place, Sheet, mix};
use super::{Scene, Truth, between, puzzle, some_of};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pen {
    Blue,
    Black,
    Pencil,
    FaintPencil,
}

impl Pen {
    pub const ALL: [Self; 4] = [Self::Blue, Self::Black, Self::Pencil, Self::FaintPencil];

    fn colour(self, paper: Colour) -> Colour {
        match self {
            Self::Blue => [30, 50, 150],
            Self::Black => [25, 25, 30],
            Self::Pencil => [105, 105, 110],
            Self::FaintPencil => mix(paper, [60; 3], 0.33),
        }
    }
}

#[derive(Clone)]
pub struct Page {
    pub clues: Grid,
    pub solution: Grid,
    /// The digits that someone has written.
    pub written: Grid,
    pub pen: Pen,
    /// Those of them that are in faint pencil, whatever the pen.
    pub pencilled: CellSet,
    /// Cells with no digit but notes, a digit that is crossed out, or one that was erased.
    pub noted: CellSet,
    pub crossed_out: CellSet,
    pub erased: CellSet,
    /// Whether yesterday's solution stands beside the puzzle.
    pub has_neighbour: bool,
    /// How far above the grid, in cells, a grey panel behind it ends.
    pub grey_edge: Option<f32>,
    pub fonts: Fonts,
    pub seed: u64,
}

impl Page {
    pub fn new(seed: u64) -> Self {
        let rng = &mut Rng::with_seed(seed);
        let ((clues, solution), none) = (puzzle(rng), CellSet::EMPTY);
        Self {
            clues,
            solution,
            written: Grid::EMPTY,
            has_neighbour: rng.bool(),
            pen: Pen::ALL[rng.usize(..4)],
            pencilled: none,
            noted: none,
            crossed_out: none,
            erased: none,
            grey_edge: None,
            fonts: Fonts::INTER,
            seed,
        }
    }

    pub fn half_solved(seed: u64) -> Self {
        let page = Self::new(seed);
        Self {
            written: page.solution.restricted_to(some_of(!page.clues.filled(), 0.5, &mut Rng::with_seed(!seed))),
            ..page
        }
    }

    /// Half solved, with notes and second thoughts.
    pub fn untidy(seed: u64) -> Self {
        let page = Self::half_solved(seed);
        let mut open = Vec::from_iter(!(page.clues.filled() | page.written.filled()));
        Rng::with_seed(seed).shuffle(&mut open);
        let mut some = |count: usize| open.drain(..count).collect();
        Self { noted: some(5), crossed_out: some(2), erased: some(2), ..page }
    }

    /// `middle` gives the pixel in the middle of a cell, and `cell` is its side.
    fn write(&self, sheet: &mut Sheet, middle: impl Fn(Cell) -> Place, cell: f32, paper: Colour, rng: &mut Rng) {
        let pen = self.pen.colour(paper);
        let undone = self.solution.restricted_to(self.crossed_out | self.erased);
        for (at, digit) in self.written.filled_from(&undone).digits() {
            let (x, y) = middle(at);
            let (x, y) = (x + between(rng, -0.08, 0.08) * cell, y + between(rng, -0.08, 0.08) * cell);
            let colour = match () {
                () if self.erased.contains(at) => mix(paper, pen, 0.1),
                () if self.pencilled.contains(at) => Pen::FaintPencil.colour(paper),
                () => pen,
            };
            sheet.write(digit, (x, y), between(rng, 0.5, 0.75) * cell, colour, rng);
            for way in [-1.0, 1.0].into_iter().filter(|_| self.crossed_out.contains(at)) {
                let (across, down) = (between(rng, 0.25, 0.4) * cell, way * between(rng, 0.25, 0.4) * cell);
                sheet.line((x - across, y - down), (x + across, y + down), 0.045 * cell, pen);
            }
        }
        for (x, y) in self.noted.iter().map(middle) {
            for place in 0..rng.u8(1..4) {
                let (digit, left) = (Digit::new(rng.u8(1..=3) + 3 * place).unwrap(), 0.26 * f32::from(place) - 0.28);
                sheet.write(digit, (x + left * cell, y - 0.27 * cell), between(rng, 0.2, 0.3) * cell, pen, rng);
            }
        }
    }

    fn print(&self, cell: f32) -> RgbImage {
        let rng = &mut Rng::with_seed(self.seed + 1);
        let (paper, ink): (Colour, Colour) =
            ([rng.u8(200..240), rng.u8(200..230), rng.u8(170..225)], [rng.u8(20..70); 3]);
        let mut sheet = Sheet::new(PAGE * cell, PAGE * cell, paper);
        let (thin, thick) = (between(rng, 0.012, 0.03), between(rng, 0.03, 0.09));
        let (height, font) = (between(rng, 0.4, 0.68), if rng.bool() { self.fonts.bold } else { self.fonts.regular });
        let middle = |(left, top): Place, side: f32, at: Cell| {
            (left + (at.column() as f32 + 0.5) * side, top + (at.row() as f32 + 0.5) * side)
        };
        let is_shaded = rng.u8(..4) == 0;
        let print_grid = |sheet: &mut Sheet, grid: &Grid, corner: Place, side: f32| {
            for at in Cell::all().filter(|at| is_shaded && at.box_index() % 2 == 1) {
                sheet.block(middle(corner, side, at), (side + 0.5, side + 0.5), 0.0, mix(paper, ink, 0.2));
            }
            sheet.rule(corner, side, 9, &[1, 2, 4, 5, 7, 8], thin * side, ink);
            sheet.rule(corner, side, 9, &[0, 3, 6, 9], thick * side, ink);
            for (at, digit) in grid.digits() {
                sheet.text(&digit.to_string(), font, middle(corner, side, at), height * side, ink);
            }
        };
        let corner = (6.0 * cell, 6.0 * cell);
        if let Some(reach) = self.grey_edge {
            sheet.block((10.5 * cell, (10.5 - reach) * cell), (9.6 * cell, 9.0 * cell), 0.0, mix(paper, ink, 0.4));
            sheet.block((10.5 * cell, 10.5 * cell), (9.0 * cell, 9.0 * cell), 0.0, paper);
        }
        print_grid(&mut sheet, &self.clues, corner, cell);
        if self.has_neighbour {
            let beside = (between(rng, 15.3, 16.0) * cell, 6.0 * cell);
            print_grid(&mut sheet, &puzzle(rng).1, beside, between(rng, 0.45, 1.0) * cell);
        }
        self.write(&mut sheet, |at| middle(corner, cell, at), cell, paper, rng);
        sheet.text("SUDOKU 1482", self.fonts.bold, (10.5 * cell, 4.9 * cell), 0.7 * cell, ink);
        sheet.block((10.5 * cell, between(rng, 5.45, 5.75) * cell), (12.0 * cell, 0.08 * cell), 0.0, ink);
        for line in 0..30 {
            let words: String = (0..26).map(|_| if rng.u8(..6) == 0 { ' ' } else { rng.lowercase() }).collect();
            let (x, y) = if line < 22 { (2.8, 5.0 + line as f32 * 0.5) } else { (10.5, 4.6 + line as f32 * 0.5) };
            sheet.text(&words, self.fonts.regular, (x * cell, y * cell), 0.26 * cell, ink);
        }
        sheet.into_image()
    }

    pub fn photo(&self, camera: &Camera) -> Scene {
        let truth = Truth { digits: self.clues.filled_from(&self.written), clues: Some(self.clues), marks: None };
        Scene { image: camera.photo(self.seed, |cell| self.print(cell)), truth }
    }
}
