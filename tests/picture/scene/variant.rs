//! Variants and other sizes, as imaginary papers and apps show them.

use fastrand::Rng;
use image::{RgbImage, imageops};
use sudoku_calc::grid::{Cell, CellSet, Digit, Grid, HouseKind};
use sudoku_calc::rules::{Diagonal, Regions, Rule};

use super::camera::{Camera, PAGE};
use super::setting::{Setting, beside};
use super::sheet::{Colour, Fonts, Place, Sheet, mix};
use super::{Scene, Truth, between, some_of};

const HUES: [Colour; 6] = [[230, 60, 60], [60, 170, 60], [50, 110, 230], [240, 200, 0], [160, 70, 220], [0, 180, 190]];

/// How cages, regions and further houses are shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    Dashed,
    Dotted,
    /// Thin unbroken outlines inside the cages.
    Solid,
    Tinted,
    /// Thick walls on the grid's lines. A killer's boxes are shaded.
    Walled,
    /// Dashes on a screen, with a highlighted row and column, the player's digits and pencil marks.
    App,
    DashesAndDots,
    /// Each outline has its own colour, and its sum stands on a badge of that colour.
    Badges,
    DoubleLines,
    /// Pale dashes on strong tints.
    Stitched,
    /// Tints, and thin walls of one colour on the grid's lines.
    Patchwork,
}

impl Style {
    /// The styles that the reader was tuned with, and those that are only measured.
    pub const TUNED: [Self; 6] = [Self::Dashed, Self::Dotted, Self::Solid, Self::Tinted, Self::Walled, Self::App];
    pub const HELD_BACK: [Self; 5] =
        [Self::DashesAndDots, Self::Badges, Self::DoubleLines, Self::Stitched, Self::Patchwork];
}

/// A rule that is drawn, and is not among the setting's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Extra {
    Thermometers,
    Arrows,
    Dots,
    Letters,
    ShadedCells,
}

impl Extra {
    pub const ALL: [Self; 5] = [Self::Thermometers, Self::Arrows, Self::Dots, Self::Letters, Self::ShadedCells];
}

/// How the digits of a large grid are written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Symbols {
    Numbers,
    OneToG,
    ZeroToF,
    Letters,
}

#[derive(Clone)]
pub struct Print {
    pub setting: Setting,
    pub style: Style,
    pub extra: Option<Extra>,
    pub symbols: Symbols,
    /// The player's digits, which are written by hand unless it is an app.
    pub entries: Grid,
    pub fonts: Fonts,
    pub seed: u64,
}

/// A page with the grid in its middle. Places are counted in cells from the grid's top left corner.
struct Canvas {
    sheet: Sheet,
    corner: f32,
    cell: f32,
}

impl Canvas {
    fn at(&self, (x, y): Place) -> Place {
        (self.corner + x * self.cell, self.corner + y * self.cell)
    }

    fn block(&mut self, middle: Place, (width, height): Place, radius: f32, colour: Colour) {
        self.sheet.block(self.at(middle), (width * self.cell, height * self.cell), radius * self.cell, colour);
    }

    fn line(&mut self, from: Place, to: Place, width: f32, colour: Colour) {
        self.sheet.line(self.at(from), self.at(to), width * self.cell, colour);
    }

    fn disc(&mut self, middle: Place, radius: f32, colour: Colour) {
        self.block(middle, (2.0 * radius, 2.0 * radius), radius, colour);
    }

    fn text(&mut self, text: &str, font: &[u8], middle: Place, height: f32, colour: Colour) {
        self.sheet.text(text, font, self.at(middle), height * self.cell, colour);
    }
}

fn middle(cell: Cell) -> Place {
    (cell.column() as f32 + 0.5, cell.row() as f32 + 0.5)
}

impl Print {
    pub fn new(setting: Setting, style: Style, seed: u64) -> Self {
        let rng = &mut Rng::with_seed(!seed);
        let share = if style == Style::App || rng.u8(..4) == 0 { between(rng, 0.15, 0.5) } else { 0.0 };
        let share = if setting.clues.size().side() > 9 && style != Style::App { 0.0 } else { share };
        let entries = setting.solution.restricted_to(some_of(setting.clues.blanks(), share, rng));
        Self { setting, style, extra: None, symbols: Symbols::Numbers, entries, fonts: Fonts::INTER, seed }
    }

    fn scene(&self, image: RgbImage) -> Scene {
        let clues = self.setting.clues;
        Scene { image, truth: Truth { digits: clues.filled_from(&self.entries), clues: Some(clues), marks: None } }
    }

    /// A screenshot or a scan, in which the grid is so many pixels wide.
    pub fn screenshot(&self, width: f32) -> Scene {
        let unit = width / 9.0;
        let [start, side] = [5.2 * unit, 10.6 * unit].map(|length| length as u32);
        self.scene(imageops::crop_imm(&self.page(unit), start, start, side, side).to_image())
    }

    pub fn photo(&self, camera: &Camera) -> Scene {
        self.scene(camera.photo(self.seed, |unit| self.page(unit)))
    }

    /// The grid is nine times `unit` pixels wide.
    fn page(&self, unit: f32) -> RgbImage {
        let (rng, draft) = (&mut Rng::with_seed(self.seed), self.setting.rules.draft());
        let (size, side) = (draft.size, draft.size.side() as f32);
        let (light, dark) = ([rng.u8(235..), rng.u8(235..), rng.u8(220..)], [rng.u8(..50); 3]);
        let (paper, ink) =
            if matches!(self.style, Style::App | Style::Badges) && rng.bool() { (dark, light) } else { (light, dark) };
        let canvas = &mut Canvas {
            sheet: Sheet::new(PAGE * unit, PAGE * unit, paper),
            corner: 6.0 * unit,
            cell: 9.0 * unit / side,
        };
        canvas.text("Puzzle 27", self.fonts.bold, (side / 2.0, -0.05 * side), 0.04 * side, ink);

        let (cages, regions) = (Vec::from_iter(draft.cages().map(|cage| cage.cells)), draft.regions.cells(size));
        let is_tinted = matches!(self.style, Style::Tinted | Style::Stitched | Style::Patchwork);
        let is_jigsaw = matches!(draft.regions, Regions::Jigsaw(_));
        let houses = self.setting.rules.houses().iter().filter(|house| house.kind() == HouseKind::Extra);
        let is_shaded = is_tinted || draft.extra.iter().any(|rule| matches!(rule, Rule::Windoku(_)));
        let shaded: CellSet = houses.filter(|_| is_shaded).flat_map(|house| house.cells()).collect();
        let tinted = if is_jigsaw { &regions } else { &cages };
        let (hues, strength) =
            (self.hues(tinted), if self.style == Style::Stitched { 0.5 } else { between(rng, 0.15, 0.35) });
        let has_shaded_boxes = self.style == Style::Walled && !cages.is_empty();
        let selected = size.cell_at(rng.usize(..size.area())).filter(|_| self.style == Style::App);
        let ground = |cell: Cell| {
            let place_in = |groups: &[CellSet]| groups.iter().position(|group| group.contains(cell));
            let own = match place_in(tinted) {
                Some(index) if is_tinted => mix(paper, hues[index], strength),
                _ if shaded.contains(cell) || has_shaded_boxes && place_in(&regions).unwrap() % 2 == 1 => {
                    mix(paper, ink, strength * 0.7)
                }
                _ => paper,
            };
            let is_lit = selected.is_some_and(|lit| lit.row() == cell.row() || lit.column() == cell.column());
            mix(own, HUES[2], if selected == Some(cell) { 0.35 } else { 0.12 * f32::from(is_lit) })
        };
        size.cells().for_each(|cell| canvas.block(middle(cell), (1.01, 1.01), 0.0, ground(cell)));
        if let Some(extra) = self.extra.filter(|extra| !matches!(extra, Extra::Dots | Extra::Letters)) {
            self.draw_extra(canvas, extra, paper, ink, rng);
        }

        let (thin, thick) = (between(rng, 0.012, 0.025), between(rng, 0.045, 0.08));
        let faint = mix(paper, ink, between(rng, 0.25, if is_tinted && is_jigsaw { 1.0 } else { 0.8 }));
        size.cells().for_each(|cell| self.outline(canvas, CellSet::only(cell), 0.0, thin, &[], faint));
        let walled = match () {
            () if has_shaded_boxes => &cages[..],
            () if is_jigsaw && is_tinted => &[size.all_cells()],
            () => &regions,
        };
        walled.iter().for_each(|&cells| self.outline(canvas, cells, 0.0, thick, &[], ink));
        for (diagonal, from, to) in [(Diagonal::Falling, 0.0, side), (Diagonal::Rising, side, 0.0)] {
            if !is_shaded && draft.extra.contains(&diagonal.into()) {
                canvas.line((0.0, from), (side, to), thin * 1.5, mix(faint, HUES[2], 0.3));
            }
        }
        let sum_bottom = self.draw_cages(canvas, &hues, &ground, (paper, ink), rng);
        if let Some(extra @ (Extra::Dots | Extra::Letters)) = self.extra {
            self.draw_extra(canvas, extra, paper, ink, rng);
        }
        self.draw_digits(canvas, sum_bottom, ink, rng);
        std::mem::replace(&mut canvas.sheet, Sheet::new(1.0, 1.0, paper)).into_image()
    }

    /// A hue for each group, which differs from its neighbours' as far as six allow.
    fn hues(&self, groups: &[CellSet]) -> Vec<Colour> {
        let mut taken = [CellSet::EMPTY; HUES.len()];
        let hue_of = |&group: &CellSet| {
            let near = beside(self.setting.rules.size(), group);
            let hue = (0..HUES.len()).min_by_key(|&hue| ((near & taken[hue]).len(), taken[hue].len())).unwrap();
            taken[hue] |= group;
            HUES[hue]
        };
        groups.iter().map(hue_of).collect()
    }

    /// Draws the border of `cells`, `inset` from their sides. `dashes` are the lengths of strokes and gaps in turn.
    fn outline(&self, canvas: &mut Canvas, cells: CellSet, inset: f32, width: f32, dashes: &[f32], colour: Colour) {
        let has = |cell, down, right| {
            self.setting.rules.size().offset(cell, down, right).is_some_and(|next| cells.contains(next))
        };
        for (cell, (down, right)) in
            cells.iter().flat_map(|cell| [(0, 1), (1, 0), (0, -1), (-1, 0)].map(|way| (cell, way)))
        {
            if has(cell, down, right) {
                continue;
            }
            let reach = |way: isize| match (
                has(cell, way * right, way * down),
                has(cell, down + way * right, right + way * down),
            ) {
                (false, _) => 0.5 - inset,
                (true, false) => 0.5,
                (true, true) => 0.5 + inset,
            };
            let ((x, y), (dx, dy)) = (middle(cell), (right as f32, down as f32));
            let point = |along: f32| (x + dx * (0.5 - inset) + dy * along, y + dy * (0.5 - inset) + dx * along);
            let (mut along, end) = (-reach(-1), reach(1));
            for (index, length) in dashes.iter().copied().cycle().chain([2.0]).enumerate() {
                if along >= end {
                    break;
                } else if index % 2 == 0 {
                    canvas.line(point(along), point((along + length).min(end)), width, colour);
                }
                along += length;
            }
        }
    }

    /// Gives how far down their cells the sums reach.
    fn draw_cages(
        &self,
        canvas: &mut Canvas,
        hues: &[Colour],
        ground: &dyn Fn(Cell) -> Colour,
        (paper, ink): (Colour, Colour),
        rng: &mut Rng,
    ) -> f32 {
        let (inset, width, dash) = (between(rng, 0.07, 0.13), between(rng, 0.012, 0.028), between(rng, 0.04, 0.12));
        let (height, font) =
            (between(rng, 0.14, 0.24), if rng.u8(..3) == 0 { self.fonts.bold } else { self.fonts.regular });
        let is_outlined = !matches!(self.style, Style::Tinted | Style::Walled | Style::Patchwork);
        let breaks_outline = is_outlined && rng.u8(..3) > 0;
        let start = if breaks_outline {
            inset - 0.02
        } else if is_outlined {
            inset + 0.05
        } else {
            0.09
        };
        let line = mix(paper, ink, between(rng, 0.55, 1.0));
        for (cage, &hue) in self.setting.rules.draft().cages().zip(hues) {
            let mut outline =
                |inset, width, dashes: &[f32], colour| self.outline(canvas, cage.cells, inset, width, dashes, colour);
            match self.style {
                Style::Dashed | Style::App => outline(inset, width, &[dash, 0.6 * dash + width], line),
                Style::Dotted => outline(inset, 1.4 * width, &[0.001, 3.0 * width], line),
                Style::Solid => outline(inset, width, &[], line),
                Style::DashesAndDots => outline(inset, width, &[1.5 * dash, 0.06, 0.001, 0.06], line),
                Style::Badges => outline(inset, 1.3 * width, &[2.0 * dash, dash], hue),
                Style::DoubleLines => {
                    [inset - 0.015, inset + 0.02].into_iter().for_each(|inset| outline(inset, 0.011, &[], line))
                }
                Style::Stitched => outline(inset, 1.3 * width, &[dash, dash], paper),
                Style::Patchwork => outline(0.0, 0.035, &[], [40, 40, 140]),
                Style::Tinted | Style::Walled => {}
            }
            let (first, sum) = (cage.cells.first().unwrap(), cage.sum.map(|sum| sum.to_string()).unwrap_or_default());
            let length = 0.85 * height * sum.len() as f32;
            let place = (first.column() as f32 + start + length / 2.0, first.row() as f32 + start + height / 2.0);
            let is_badge = self.style == Style::Badges;
            if is_badge || breaks_outline {
                let (radius, colour) = if is_badge { (0.06, mix(hue, [0; 3], 0.3)) } else { (0.0, ground(first)) };
                canvas.block(place, (length + 0.04 + radius / 2.0, height + 0.05 + radius / 2.0), radius, colour);
            }
            canvas.text(&sum, font, place, height, if is_badge { [255; 3] } else { ink });
        }
        start + height
    }

    fn draw_digits(&self, canvas: &mut Canvas, sum_bottom: f32, ink: Colour, rng: &mut Rng) {
        let Setting { rules, clues, .. } = &self.setting;
        let is_caged = rules.draft().cages().next().is_some();
        let (height, lower) = if is_caged { (between(rng, 0.36, 0.48), 0.07) } else { (between(rng, 0.38, 0.54), 0.0) };
        let written = |digit: Digit| match self.symbols {
            Symbols::Numbers => digit.get().to_string(),
            Symbols::OneToG => digit.to_string(),
            Symbols::ZeroToF => format!("{:X}", digit.index()),
            Symbols::Letters => char::from(b'A' + digit.index() as u8).to_string(),
        };
        let (digits, font) =
            (clues.filled_from(&self.entries), if rng.bool() { self.fonts.bold } else { self.fonts.regular });
        for (cell, digit) in digits.digits() {
            let place = (middle(cell).0, middle(cell).1 + lower);
            match clues.get(cell) {
                Some(_) => canvas.text(&written(digit), font, place, height, ink),
                None if self.style == Style::App => {
                    canvas.text(&written(digit), font, place, height, mix(HUES[2], ink, 0.2))
                }
                None => canvas.sheet.write(digit, canvas.at(place), 0.55 * canvas.cell, mix(HUES[2], ink, 0.5), rng),
            }
        }
        let has_marks = self.style == Style::App && rules.size().side() <= 9;
        let (candidates, top) = (rules.candidates(&digits), if is_caged { sum_bottom + 0.03 } else { 0.08 });
        for cell in some_of(digits.blanks(), 0.3 * f32::from(has_marks), rng) {
            for digit in candidates[cell] {
                let (step, [across, down]) =
                    ((0.9 - top) / 3.0, [digit.index() % 3, digit.index() / 3].map(|place| place as f32));
                let place =
                    (cell.column() as f32 + 0.27 + 0.23 * across, cell.row() as f32 + top + step * (down + 0.5));
                canvas.text(&digit.to_string(), self.fonts.regular, place, 0.72 * step, mix(ink, [128; 3], 0.5));
            }
        }
    }

    fn draw_extra(&self, canvas: &mut Canvas, extra: Extra, paper: Colour, ink: Colour, rng: &mut Rng) {
        let (size, grey) = (self.setting.rules.size(), mix(paper, ink, between(rng, 0.2, 0.35)));
        for _ in 0..if matches!(extra, Extra::Thermometers | Extra::Arrows) { 5 } else { 12 } {
            let mut path = vec![size.cell_at(rng.usize(..size.area())).unwrap()];
            for _ in 0..3 {
                let open = beside(size, CellSet::only(path[path.len() - 1])) - path.iter().copied().collect();
                path.extend(rng.choice(Vec::from_iter(open)));
            }
            let (start, next) = (middle(path[0]), middle(path[1]));
            let border = (start.0.midpoint(next.0), start.1.midpoint(next.1));
            let mut stroke = |width, colour| {
                path.windows(2).for_each(|pair| canvas.line(middle(pair[0]), middle(pair[1]), width, colour))
            };
            match extra {
                Extra::Thermometers => {
                    stroke(0.26, grey);
                    canvas.disc(start, 0.38, grey);
                }
                Extra::Arrows => {
                    stroke(0.04, mix(grey, ink, 0.3));
                    [(0.41, mix(grey, ink, 0.3)), (0.37, paper)]
                        .into_iter()
                        .for_each(|(radius, colour)| canvas.disc(start, radius, colour));
                }
                Extra::Dots => [(0.12, ink), (0.1, if rng.bool() { ink } else { paper })]
                    .into_iter()
                    .for_each(|(radius, colour)| canvas.disc(border, radius, colour)),
                Extra::Letters => {
                    canvas.disc(border, 0.14, paper);
                    canvas.text(if rng.bool() { "X" } else { "V" }, self.fonts.regular, border, 0.24, ink);
                }
                Extra::ShadedCells => canvas.block(start, (0.8, 0.8), 0.0, grey),
            }
        }
    }
}
