//! Screenshots of imaginary sudoku apps.

use fastrand::Rng;
use sudoku_calc::grid::{Candidates, Cell, CellSet, Digit, Grid};

use super::sheet::{Colour, Fonts, Place, Sheet, mix};
use super::{Scene, between, puzzle, some_of};

/// What tells the cells apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ruling {
    Lines,
    NoBorder,
    /// Four lines between the boxes, and nothing else.
    BoxLines,
    /// Every other box is tinted, and there are no lines.
    ShadedBoxes,
    Tiles,
    /// Tiles, with wider gaps between the boxes.
    SpacedTiles,
    Discs,
}

impl Ruling {
    pub const ALL: [Self; 7] =
        [Self::Lines, Self::NoBorder, Self::BoxLines, Self::ShadedBoxes, Self::Tiles, Self::SpacedTiles, Self::Discs];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Device {
    /// A keypad lies below the grid.
    Phone,
    /// The grid is a small part of the picture, with a keypad and text beside it.
    Desktop,
    /// The grid fills the picture.
    Cropped,
}

#[derive(Clone)]
pub struct App {
    pub clues: Grid,
    /// The player's digits.
    pub entries: Grid,
    pub marked: CellSet,
    pub selected: Option<Cell>,
    pub ruling: Ruling,
    pub device: Device,
    pub fonts: Fonts,
    /// The side of a cell, in pixels.
    pub cell: f32,
    /// The height of a digit, in cells.
    pub digit: f32,
    pub ground: Colour,
    pub ink: Colour,
    pub accent: Colour,
    /// How strong the thin lines and tints are, from ground to ink.
    pub faint: f32,
    pub clues_are_tinted: bool,
}

impl App {
    /// Seeds take the rulings in turn; all else is random.
    pub fn new(seed: u64) -> Self {
        let rng = &mut Rng::with_seed(seed);
        let (clues, solution) = puzzle(rng);
        let (entered, marked) = (rng.f32().powi(3), if rng.bool() { rng.f32() } else { 0.0 });
        let entries = solution.restricted_to(some_of(!clues.filled(), entered, rng));
        let mut colour = |low: u8, high: u8| [(); 3].map(|()| rng.u8(low..=high));
        let (light, dark, pale, deep) = (colour(232, 255), colour(0, 60), colour(120, 255), colour(0, 170));
        let (ground, ink, accent) = if rng.bool() { (light, dark, deep) } else { (dark, light, pale) };
        Self {
            clues,
            entries,
            marked: some_of(!(clues.filled() | entries.filled()), marked, rng),
            selected: Cell::from_index(rng.usize(..120)),
            ruling: Ruling::ALL[seed as usize % Ruling::ALL.len()],
            device: [Device::Phone, Device::Desktop, Device::Cropped][rng.usize(..3)],
            fonts: Fonts::INTER,
            cell: between(rng, 32.0, 100.0),
            digit: between(rng, 0.3, 0.6),
            ground,
            ink,
            accent,
            faint: between(rng, 0.08, 0.3),
            clues_are_tinted: rng.u8(..3) == 0,
        }
    }

    /// The picture's size, and the grid's top left corner, in cells.
    fn layout(&self) -> (Place, Place) {
        match self.device {
            Device::Phone => ((9.5, 19.0), (0.25, 3.2)),
            Device::Desktop => ((30.0, 17.0), (4.3, 3.6)),
            Device::Cropped => ((9.0, 9.0), (0.0, 0.0)),
        }
    }

    /// The pixel for a place counted in cells from the grid's top left corner.
    pub fn at(&self, x: f32, y: f32) -> Place {
        let (left, top) = self.layout().1;
        ((left + x) * self.cell, (top + y) * self.cell)
    }

    pub fn screenshot(&self) -> Scene {
        let (width, height) = self.layout().0;
        let mut sheet = Sheet::new(width * self.cell, height * self.cell, self.ground);
        let grid = self.clues.filled_from(&self.entries);
        Cell::all().for_each(|cell| self.draw_cell(&mut sheet, cell, &grid));
        let (thin, thick): (&[u8], &[u8]) = match self.ruling {
            Ruling::Lines => (&[1, 2, 4, 5, 7, 8], &[0, 3, 6, 9]),
            Ruling::NoBorder => (&[1, 2, 4, 5, 7, 8], &[3, 6]),
            Ruling::BoxLines | Ruling::Discs => (&[], &[3, 6]),
            _ => (&[], &[]),
        };
        sheet.rule(self.at(0.0, 0.0), self.cell, 9, thin, (self.cell / 60.0).max(1.0), self.tint(1.3));
        sheet.rule(self.at(0.0, 0.0), self.cell, 9, thick, self.cell / 22.0, self.tint(3.0));
        self.draw_controls(&mut sheet);
        Scene { image: sheet.into_image(), grid, handwritten: CellSet::EMPTY }
    }

    fn tint(&self, strength: f32) -> Colour {
        mix(self.ground, self.ink, self.faint * strength)
    }

    fn draw_cell(&self, sheet: &mut Sheet, cell: Cell, grid: &Grid) {
        let squeeze = if self.ruling == Ruling::SpacedTiles { 0.045 } else { 0.0 };
        let middle = |line: usize| line as f32 + 0.5 - squeeze * ((line % 3) as f32 - 1.0);
        let (x, y) = (middle(cell.column()), middle(cell.row()));
        let (side, radius, mut tint) = match self.ruling {
            Ruling::Tiles => (0.92, 0.1, 0.6),
            Ruling::SpacedTiles => (0.89, 0.15, 0.6),
            Ruling::Discs => (0.88, 0.44, if grid.get(cell).is_some() { 0.6 } else { 0.0 }),
            Ruling::ShadedBoxes => (1.01, 0.0, (cell.box_index() % 2) as f32 * 0.6),
            _ => (1.01, 0.0, 0.0),
        };
        let is_clue = self.clues.get(cell).is_some();
        tint += if is_clue && self.clues_are_tinted { 0.4 } else { 0.0 };
        let (mut ground, mut ink) = (self.tint(tint), if is_clue { self.ink } else { self.accent });
        match self.selected {
            Some(selected) if selected == cell => (ground, ink) = (self.accent, self.ground),
            Some(selected) if selected.peers().contains(cell) => ground = mix(ground, self.accent, 0.15),
            _ => {}
        }
        sheet.block(self.at(x, y), (side * self.cell, side * self.cell), radius * self.cell, ground);
        if let Some(digit) = grid.get(cell) {
            let font = if is_clue && self.digit < 0.45 { self.fonts.bold } else { self.fonts.regular };
            sheet.text(&digit.to_string(), font, self.at(x, y), self.digit * self.cell, ink);
        } else if self.marked.contains(cell) {
            for digit in Candidates::of(grid)[cell] {
                let [across, down] =
                    [digit.index() % 3, digit.index() / 3].map(|step| (step as f32 - 1.0) * 0.29 * side);
                let place = self.at(x + across, y + down);
                sheet.text(&digit.to_string(), self.fonts.regular, place, 0.19 * self.cell, mix(ground, ink, 0.8));
            }
        }
    }

    fn draw_controls(&self, sheet: &mut Sheet) {
        let label = |sheet: &mut Sheet, text: &str, x: f32, y: f32, height: f32| {
            sheet.text(text, self.fonts.regular, self.at(x, y), height * self.cell, self.ink);
        };
        label(sheet, "Sudoku", 4.5, -2.0, 0.5);
        label(sheet, "Medium       Mistakes 0/3       12:47", 4.5, -0.5, 0.25);
        for digit in Digit::all() {
            let (x, y) = match self.device {
                Device::Desktop => (10.5 + (digit.index() % 3) as f32 * 1.2, 0.5 + (digit.index() / 3) as f32 * 1.2),
                _ => (digit.index() as f32 + 0.5, 9.8 + self.faint * 6.0),
            };
            sheet.block(self.at(x, y), (0.9 * self.cell, self.cell), 0.1 * self.cell, self.tint(0.6));
            label(sheet, &digit.to_string(), x, y, self.digit);
            label(sheet, "Fill each row, column and box with 1 to 9", 15.0, 4.5 + digit.index() as f32 * 0.5, 0.25);
        }
    }
}
