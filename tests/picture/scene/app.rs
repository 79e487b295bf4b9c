//! Screenshots of imaginary sudoku apps.

use fastrand::Rng;
use sudoku_calc::grid::{Candidates, Cell, CellSet, Digit, DigitSet, Grid};

use super::sheet::{Colour, Fonts, Place, Sheet, mix};
use super::{Scene, Truth, between, puzzle, some_of};

const RED: Colour = [225, 40, 40];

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

/// What tells the player's digits from the clues.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Telling {
    Colour,
    Weight,
    /// The clues stand on a tint.
    Ground,
    /// The player's digits look written by hand.
    Script,
    Nothing,
}

/// Where the pencil marks stand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MarkLayout {
    Phone,
    Calculator,
    Centre,
    Corners,
}

impl MarkLayout {
    pub const ALL: [Self; 4] = [Self::Phone, Self::Calculator, Self::Centre, Self::Corners];

    /// The place, from the cell's middle, and the height of the mark that comes at `index` among `count`.
    fn place(self, digit: Digit, index: usize, count: usize) -> (Place, f32) {
        let [across, down] = [digit.index() % 3, digit.index() / 3].map(|step| (step as f32 - 1.0) * 0.29);
        let corners = [(-1, -1), (1, -1), (-1, 1), (1, 1), (0, -1), (0, 1), (-1, 0), (1, 0), (0, 0)];
        match self {
            Self::Phone => ((across, down), 0.19),
            Self::Calculator => ((across, -down), 0.19),
            Self::Corners => ((corners[index].0 as f32 * 0.31, corners[index].1 as f32 * 0.31), 0.19),
            Self::Centre => {
                let height = (1.0 / count as f32).min(0.21);
                (((index as f32 - (count - 1) as f32 / 2.0) * height * 0.85, 0.0), height)
            }
        }
    }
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
    pub telling: Telling,
    pub layout: MarkLayout,
    /// A candidate that the player has left out of the marks.
    pub unmarked: Option<(Cell, Digit)>,
    /// The digit whose cells are highlighted and whose marks are circled.
    pub lit: Option<Digit>,
    /// A wrong digit of the player's. It and the digits that it clashes with are shown in red.
    pub mistake: Option<Cell>,
    /// Whether the player's digits have an outline, and a mistake a dark red ground.
    pub is_outlined: bool,
    /// How many arrows a hint has drawn.
    pub arrows: usize,
    /// How far below the grid a phone's keypad lies, in cells.
    pub keypad_gap: f32,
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
        let app = Self {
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
            telling: Telling::Colour,
            layout: MarkLayout::Phone,
            unmarked: None,
            lit: None,
            mistake: None,
            is_outlined: false,
            arrows: 0,
            keypad_gap: 0.0,
        };
        Self { keypad_gap: 0.3 + app.faint * 6.0, ..app }
    }

    /// A game that is well under way, in an app that shows more of it.
    pub fn played(seed: u64) -> Self {
        let (app, rng) = (Self::new(seed), &mut Rng::with_seed(!seed));
        let solution = puzzle(&mut Rng::with_seed(seed)).1;
        let mut entries = solution.restricted_to(some_of(!app.clues.filled(), between(rng, 0.15, 0.7), rng));
        let mistake = rng.choice(Vec::from_iter(entries.filled())).filter(|_| rng.u8(..3) == 0);
        if let Some(cell) = mistake {
            entries.set(cell, entries.get(cell).and_then(|right| Digit::new(right.get() % 9 + 1)));
        }
        let tellings =
            [Telling::Colour, Telling::Colour, Telling::Colour, Telling::Weight, Telling::Ground, Telling::Script];
        let telling = tellings[rng.usize(..tellings.len())];
        // The accent is a clear blue, green or violet, so that it is neither the ink nor the red of a mistake.
        let accent = mix([[40, 100, 230], [0, 150, 100], [150, 70, 220]][rng.usize(..3)], app.ink, 0.25);
        let (layout, lit) = (MarkLayout::ALL[rng.usize(..4)], Digit::new(rng.u8(1..20)));
        Self {
            entries,
            mistake,
            telling,
            accent,
            layout,
            lit,
            digit: between(rng, 0.4, 0.6),
            cell: between(rng, 45.0, 100.0),
            ..app
        }
    }

    fn digits(&self) -> Grid {
        self.clues.filled_from(&self.entries)
    }

    fn marks(&self) -> Candidates {
        let mut marks = Candidates::of(&self.digits());
        (!self.marked).iter().for_each(|cell| marks[cell] = DigitSet::EMPTY);
        if let Some((cell, digit)) = self.unmarked {
            marks[cell].remove(digit);
        }
        marks
    }

    /// The picture's size, and the grid's top left corner, in cells.
    fn extent(&self) -> (Place, Place) {
        match self.device {
            Device::Phone => ((9.5, 19.0), (0.25, 3.2)),
            Device::Desktop => ((30.0, 17.0), (4.3, 3.6)),
            Device::Cropped => ((9.0, 9.0), (0.0, 0.0)),
        }
    }

    /// The pixel for a place counted in cells from the grid's top left corner.
    pub fn at(&self, x: f32, y: f32) -> Place {
        let (left, top) = self.extent().1;
        ((left + x) * self.cell, (top + y) * self.cell)
    }

    pub fn screenshot(&self) -> Scene {
        let (width, height) = self.extent().0;
        let mut sheet = Sheet::new(width * self.cell, height * self.cell, self.ground);
        let (digits, marks) = (self.digits(), self.marks());
        Cell::all().for_each(|cell| self.draw_cell(&mut sheet, cell, &digits, marks[cell]));
        let (thin, thick): (&[u8], &[u8]) = match self.ruling {
            Ruling::Lines => (&[1, 2, 4, 5, 7, 8], &[0, 3, 6, 9]),
            Ruling::NoBorder => (&[1, 2, 4, 5, 7, 8], &[3, 6]),
            Ruling::BoxLines | Ruling::Discs => (&[], &[3, 6]),
            _ => (&[], &[]),
        };
        sheet.rule(self.at(0.0, 0.0), self.cell, 9, thin, (self.cell / 60.0).max(1.0), self.tint(1.3));
        sheet.rule(self.at(0.0, 0.0), self.cell, 9, thick, self.cell / 22.0, self.tint(3.0));
        self.draw_controls(&mut sheet);
        let rng = &mut Rng::with_seed(self.arrows as u64);
        for _ in 0..self.arrows {
            let [from, to] = [(); 2].map(|()| self.at(between(rng, 0.0, 9.0), between(rng, 0.0, 9.0)));
            sheet.line(from, to, 0.03 * self.cell, RED);
        }
        Scene { image: sheet.into_image(), truth: Truth { digits, clues: Some(self.clues), marks: Some(marks) } }
    }

    fn tint(&self, strength: f32) -> Colour {
        mix(self.ground, self.ink, self.faint * strength)
    }

    fn draw_cell(&self, sheet: &mut Sheet, cell: Cell, grid: &Grid, marks: DigitSet) {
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
        tint += if is_clue && self.telling == Telling::Ground { 0.5 } else { 0.0 };
        let (mut ground, mut ink) =
            (self.tint(tint), if is_clue || self.telling != Telling::Colour { self.ink } else { self.accent });
        let digit = grid.get(cell);
        let is_in_mistake = |wrong: Cell| grid.get(wrong) == digit && (wrong == cell || wrong.peers().contains(cell));
        match self.selected {
            _ if self.is_outlined && !is_clue && digit.is_some() && cell.index().is_multiple_of(4) => {
                (ground, ink) = ([120, 0, 10], [255, 190, 190])
            }
            _ if self.mistake.is_some_and(is_in_mistake) => {
                (ground, ink) = (mix(ground, RED, 0.25), if is_clue { ink } else { RED })
            }
            Some(selected) if selected == cell => (ground, ink) = (self.accent, self.ground),
            _ if digit.is_some() && digit == self.lit => ground = mix(self.ground, self.accent, 0.35),
            Some(selected) if selected.peers().contains(cell) => ground = mix(ground, self.accent, 0.15),
            _ => {}
        }
        sheet.block(self.at(x, y), (side * self.cell, side * self.cell), radius * self.cell, ground);
        if let Some(digit) = digit {
            self.draw_digit(sheet, digit, is_clue, (x, y), ink);
        }
        let places = marks.iter().enumerate().map(|(index, mark)| (mark, self.layout.place(mark, index, marks.len())));
        let places = places.map(|(mark, ((across, down), height))| {
            (mark, self.at(x + across * side, y + down * side), height * self.cell)
        });
        for (_, place, height) in places.clone().filter(|&(mark, ..)| self.lit == Some(mark)) {
            sheet.block(place, (1.5 * height, 1.5 * height), 0.75 * height, mix(ground, self.accent, 0.45));
        }
        for (mark, place, height) in places {
            sheet.text(&mark.to_string(), self.fonts.regular, place, height, mix(ground, ink, 0.8));
        }
    }

    fn draw_digit(&self, sheet: &mut Sheet, digit: Digit, is_clue: bool, (x, y): Place, ink: Colour) {
        let (text, height) = (digit.to_string(), self.digit * self.cell);
        let is_bold = match self.telling {
            Telling::Colour => is_clue && self.digit < 0.45,
            telling => is_clue && telling == Telling::Weight,
        };
        let font = if is_bold { self.fonts.bold } else { self.fonts.regular };
        if !is_clue && self.telling == Telling::Script {
            // A font draws each digit the same way every time.
            return sheet.write(digit, self.at(x, y), 1.15 * height, ink, &mut Rng::with_seed(digit.get().into()));
        }
        for turn in (0..8_u8).filter(|_| self.is_outlined && !is_clue) {
            let (down, across) = (f32::from(turn) * std::f32::consts::FRAC_PI_4).sin_cos();
            sheet.text(&text, font, self.at(x + 0.025 * across, y + 0.025 * down), height, mix(ink, [128; 3], 1.7));
        }
        sheet.text(&text, font, self.at(x, y), height, ink);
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
                _ => (digit.index() as f32 + 0.5, 9.5 + self.keypad_gap),
            };
            sheet.block(self.at(x, y), (0.9 * self.cell, self.cell), 0.1 * self.cell, self.tint(0.6));
            label(sheet, &digit.to_string(), x, y, self.digit);
            label(sheet, "Fill each row, column and box with 1 to 9", 15.0, 4.5 + digit.index() as f32 * 0.5, 0.25);
        }
    }
}
